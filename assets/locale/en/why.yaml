title: Why did that happen?
numbers_of: '{name}: why these numbers?'
life_of: Changes to {name}'s life
cause: Cause
then: At that moment
now: As it stands now
effects: Other effects
printed: Printed {stat}
stat: '{stat!c}'
unchanged: '{stat!c}, as printed'
as_printed: Nothing has changed this card.
from_until: from {source}, {duration}
counters:
  one: for a {counter} counter
  other: for {count} {counter} counters
cost_change: Cost {amount}
by_rule: by the rules' limits and rounding
damage: Damage taken
other_damage: Other changes to its damage
at_start: At the start
earlier: Before these
life: Life now
fight:
  dies:
    dicemasters: KO
    forceofwill: Dies
  maybe: '{word}?'
  life: If it goes ahead
  at_worst: It could be
  lethal: LETHAL
  maybe_lethal: LETHAL?
aside: ({text})
rule: The rule
moves:
  field:
    used: An attacker that is not blocked deals its damage, and then goes to the Used Pile.
    out_of_play: An attacker that is not blocked deals its damage, and then leaves the Field. It joins the Used Pile at Cleanup.
