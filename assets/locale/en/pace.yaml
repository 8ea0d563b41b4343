respond: Do you respond?
no_response: No response
look_at_hand: Look at my hand
pick_up: Back to you. Show your cards once the other player looks away.
pay_for_me: Pay for me
warning:
  lethal: 'This can lose you the game this turn. “{move}” is a way out.'
  unanswered: Unless you respond, you lose the game this turn.
  nothing_picked: You have picked nothing for {name}, so its effect will be lost.
  picks_left: '{name} lets you pick {count} more.'
  strength_unused: '{name} is stronger for this turn only, and has not attacked.'
  discard: You will have to discard, and you can still play {name}.
