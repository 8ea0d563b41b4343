paragraphs: "{first}\n\n{second}"
only: This is your only move.
wins: In every trial that I played, this went on to win this turn.
equal: 'It is close. {move!c} would do about as well.'
equal_first: 'It is close. You could as well start with {move}.'
choose: Choose {name}
answer: Answer “{answer}” to {name}
ability: the ability of {name}
doubt: What comes of it depends on a roll, a hidden card or your opponent's choice.
arrives: '{name} arrives as {stats}.'
score: You have {life} life, and your opponent has {other}.
next: 'Next: {moves}'
spared: This move stops that.
text: '{name} reads: {text}'
stats: '{name} is {stats}.'
force: You have {attack} attack to hit with, and your opponent has {life} life.
incoming: '{attack} attack is coming at you, and you have {life} life.'
own: your {names}
opposing: their {names}
if:
  move: If nobody responds, {changes}.
  move_unblocked: Unblocked, {changes}.
  block: With the block, {changes}.
  no_block: Block, or {changes}.
  idle: If you do nothing more, {changes}.
  idle_unblocked: If you do nothing more and nobody blocks, {changes}.
change:
  life:
    kept: you stay at {life} life
    own: you go from {before} life to {after}
    opposing: your opponent goes from {before} life to {after}
  lethal:
    own: you take {amount} with {life} left, and lose
    opposing: your opponent takes {amount} with {life} left, and you win
  loses:
    own: you lose the game
    opposing: you win the game
  draw: {one: you draw a card, other: 'you draw {count} cards'}
  taken: {one: '{pieces} changes sides', other: '{pieces} change sides'}
  enters: {one: '{pieces} arrives as {stats}', other: '{pieces} arrive as {stats}'}
  stats: {one: '{pieces} goes from {before} to {after}', other: '{pieces} go from {before} to {after}'}
  moved: {one: '{pieces} goes to the {zone}', other: '{pieces} go to the {zone}'}
  damaged: {one: '{pieces} takes {amount} damage', other: '{pieces} take {amount} damage each'}
  counters: {one: 'the counters on {pieces} rise by {amount}', other: 'the counters on {pieces} rise by {amount} each'}
  rested: {one: '{pieces} is rested', other: '{pieces} are rested'}
  recovered: {one: '{pieces} recovers', other: '{pieces} recover'}
dicemasters:
  stats: '{attack}A/{defense}D'
  destroyed: {one: "{pieces} is KO'd", other: "{pieces} are KO'd"}
  reroll: Reroll {dice}
  roll:
    energy: This roll gives you {energy} energy.
    field: You have {energy} energy, and fielding {names} costs {cost}.
    field_short: Fielding {names} costs {cost}, and you have only {energy} energy.
    buy: Your {energy} energy can buy {name}, which costs {cost}.
    then_buy: The {energy} left can buy {name}, which costs {cost}.
    still_buy: The dice that you keep can still buy {name}, which costs {cost}.
    actions: You have rolled the action of {names}.
    for_character:
      one: '{names} has a {percent}% chance to show a character.'
      other: Rerolling {names} gives you a {percent}% chance of a character.
    for_action:
      one: '{names} has a {percent}% chance to show its action.'
      other: Rerolling {names} gives you a {percent}% chance of an action.
    for_either: Rerolling {names} gives you a {percent}% chance of a character or an action.
    for_energy: '{name} has energy on {count} of its 6 faces.'
    need_type: You need {symbols} to buy {name}. The reroll pays for it {percent}% of the time.
    need_more: '{name} costs {cost}, and you have {energy} energy. The reroll pays for it {percent}% of the time.'
    need_more_after: '{name} costs {cost}, and fielding leaves you {energy} energy. The reroll pays for it {percent}% of the time.'
  price: '{name} costs {cost} of your {energy} energy.'
  dearest: At {cost} of your {energy} energy, {name} is the dearest die that you can buy.
  levels: Its character faces run from {low} to {high}.
  in_bag:
    zero: Your bag is empty, so it goes in before your next draw.
    one: It joins your bag after you draw the 1 die still there.
    other: It joins your bag after you draw the {count} dice still there.
  fielding: Fielding it costs {cost} of your {energy} energy.
  free: Fielding it is free.
  unused: An action that you do not use is lost at the end of the turn.
  unfielded: A character that you do not field goes to the Used Pile.
  left_out:
    one: '{names} goes to the Used Pile, to be drawn again.'
    other: '{names} go to the Used Pile, to be drawn again.'
  ready:
    one: You have 1 character in the Field, with {attack} attack.
    other: You have {count} characters in the Field, with {attack} attack in all.
  spent: You have no energy left to spend.
  too_little: You have {energy} energy, and the cheapest die costs {cost}.
  nothing_buyable: No die can be bought with the {energy} energy that you have left.
  keeps_energy: You keep {energy} energy, which can pay for Globals until your next turn.
  no_blockers: Your opponent has no character to block with.
  outnumbered:
    one: Your opponent has {life} life and only 1 blocker, so at least {attack} of your attack goes unblocked.
    other: Your opponent has {life} life and only {count} blockers, so at least {attack} of your attack goes unblocked.
  sturdy:
    one: Their highest attack is {attack}, less than the defense of your {names}.
    other: Their highest attack is {attack}, less than the defense of each of your {names}.
  may_be_blocked:
    one: Your opponent has 1 character to block with. A KO'd die is rolled again on its owner's next turn.
    other: Your opponent has {count} characters to block with. A KO'd die is rolled again on its owner's next turn.
  stay_home: {one: 'Your {names} stays back to block.', other: 'Your {names} stay back to block.'}
  threat:
    one: Your opponent has 1 character with {attack} attack, against your {life} life.
    other: Your opponent has {count} characters with {attack} attack in all, against your {life} life.
  outmatched: Their {name} has {attack} attack, enough to KO your {names}.
  attackers_leave: An unblocked attacker goes to the Used Pile, so it is not there to block.
  comes_back: A KO'd die is rolled again on your next turn.
forceofwill:
  stats: '{attack}/{defense}'
  destroyed: {one: '{pieces} is destroyed', other: '{pieces} are destroyed'}
  first: The first player calls a stone first, but draws no card on that turn.
  slow:
    one: '{names} costs {cost}, and you call only one stone a turn.'
    other: '{names} cost at least {cost}, and you call only one stone a turn.'
  kept: {one: 'The card that you keep costs {costs}.', other: 'The cards that you keep cost {costs}.'}
  hand: Your cards cost {costs}.
  redraw: {one: You draw 1 new card., other: 'You draw {count} new cards.'}
  one_stone: You call one stone a turn, and each makes 1 will.
  stone:
    one: This is your first stone. Each one makes will on every turn.
    other: That makes {count} stones, and each makes will on every turn.
  stone_for: '{name} in your hand costs {cost}.'
  judgment: Your ruler turns over and enters the field, in place of calling a stone.
  price: '{name} costs {cost} of your {will} will.'
  its_price: It costs {cost} of your {will} will.
  swift: '{name} has Swiftness, so it need not wait a turn to attack.'
  standby: '{name} costs {cost} from your hand. From standby it is free, once its condition is met.'
  discard:
    one: '{name} costs {cost}, and you have 1 stone.'
    other: '{name} costs {cost}, and you have {count} stones.'
  no_blockers: Nothing in their field can block {name}.
  survives: '{name} survives a block by {names}.'
  beats: If {names} blocks, it is destroyed.
  risks: 'The risk: a block by {names} destroys {name}.'
  block_loses: If you block with {names}, it is destroyed.
  keeps:
    zero: You keep {will} will.
    one: You keep {will} will and 1 card in hand.
    other: You keep {will} will and {count} cards in hand.
  holds: You keep {will} will, so you can play {names} in their turn.
  empty_hand: Your hand is empty.
  spent: You have no will left to spend.
  too_little: You have {will} will, and your cheapest card costs {cost}.
  guards:
    one: You keep 1 fighter recovered, to block with.
    other: You keep {count} fighters recovered, to block with.
  no_foes: Your opponent has no fighter in the field.
  threat:
    one: Your opponent has 1 fighter with {attack} ATK, against your {life} life.
    other: Your opponent has {count} fighters with {attack} ATK in all, against your {life} life.
