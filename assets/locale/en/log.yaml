player: Player {number}
hidden: a card
turn_began: 'Turn {count}: {player}.'
moved:
  one: '{name!c} goes from the {origin} to the {zone}.'
  other: '{name!c} go from the {origin} to the {zone}.'
damaged: '{name} takes {count} damage.'
damaged_by: '{source} deals {count} damage to {name}.'
no_block: '{player} does not block.'
life_gained: '{name} gains {count} life.'
life_lost: '{name} loses {count} life.'
counters_added:
  one: '{name} gets {count} {counter} counter.'
  other: '{name} gets {count} {counter} counters.'
counters_removed:
  one: '{name} loses {count} {counter} counter.'
  other: '{name} loses {count} {counter} counters.'
control_changed: '{player} takes control of {name}.'
ability_used: The ability of {name} takes effect.
effect_began: '{source!c} alters {name}.'
edited:
  changed: The teacher's hand changes {name}.
  rested: The teacher's hand rests {name}.
  recovered: The teacher's hand recovers {name}.
  damage: The teacher's hand sets the damage on {name} to {count}.
won: '{player} wins: {reason}.'
drawn: 'The game is a draw: {reason}.'
reason:
  life: life has run out
  deck: a deck has run out
  concession: the opponent conceded
  loop: nobody can stop a loop
  card: a card says so
line: '{text}'
rule_began: '{source!c} ({player}): {text}'
rule_ended: 'No longer in force, from {source} ({player}): {text}'
change: '{name!c} {change}.'
ended:
  effect: the effect “{text}”
  loses:
    one: loses {what}
    other: lose {what}
  can_again: can {action} again
  can_no_longer: can no longer {action}
  need_not: need no longer {action}
damage_spared: '{source!c} saves {name} from {count} damage.'
damage_withstood: '{name!c} withstands {count} damage.'
damage_added: '{source!c} adds {count} to the damage to {name}.'
stays: '{name!c} stays in play.'
from: from {source}
ending:
  decided: '{cause!c} {result!c}'
  wins: '{player} wins.'
  lost:
    life: '{player} has no life left.'
    deck: '{player} has no card left to draw.'
    concession: '{player} concedes.'
    loop: '{player} cannot stop a loop.'
    card: '{player} is beaten by the text of a card.'
  drawn:
    life: Neither player has any life left. The game is a draw.
    deck: Both players lose at once. The game is a draw.
    concession: The game is given up as a draw.
    loop: Nobody can stop a loop. The game is a draw.
    card: A card makes the game a draw.
many:
  dicemasters:
    log:
      destroyed: '{name} are knocked out, to the Prep Area.'
      attacked: '{name} attack.'
  forceofwill:
    log:
      destroyed: '{name} are destroyed.'
      rested: '{name} are rested.'
      recovered: '{name} are recovered.'
put_under:
  one: '{name!c} goes to the bottom of the {zone}.'
  other: '{name!c} go to the bottom of the {zone}.'
put_on_top:
  one: '{name!c} goes to the top of the {zone}.'
  other: '{name!c} go to the top of the {zone}.'
out_of_play:
  one: '{name!c} goes Out of Play.'
  other: '{name!c} go Out of Play.'
and_others: '{name} and {count} others'
until:
  your_next_turn: until {player}'s next turn
  refielded: until {player} fields that card's die again
  next_card: until {player} plays another card this turn
  next_gods_art: until {player} uses a God's Art this turn
