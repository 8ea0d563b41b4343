zone:
  field: Field
  chase: Chase
  stones: Magic stones
  ruler_area: Ruler area
  standby: Standby
  deck: Deck
  stone_deck: Stones
  graveyard: Graveyard
  removed: Removed
chase:
  spell: Spell
  ability: Ability
  trigger: Triggered
  judgment: Judgment
  effect: '{effect!c}'
  idle: As things stand, it does nothing.
  read: Tap to read what it does
  note: 'On the chase: {effect!c}'
cancelled: Cancelled
astral: Astral
in_battle: Battle
will: '{will}'
no_will: No will
your_coin: your coin
coin_spent: '{name} spends the will coin.'
note:
  judgment: 'Judgment: In your main phase, drag your recovered ruler to your field to turn it over.'
  now: It is now {attack}/{defense}.
  damage: Has taken {count} damage this turn.
  counters:
    one: Has {count} {counter} counter.
    other: Has {count} {counter} counters.
  attached: Attached to {name}.
  astral: 'Astral: it can still call stones, but has lost Judgment.'
  just_arrived: '[asleep] Just arrived: it cannot attack, or rest to pay a cost, this turn.'
  locked: '[lock] It will stay rested in the recovery phase.'
  token: 'A token: it ceases to exist when it leaves the field.'
  standby: 'Face down in standby: the opponent cannot see it.'
  borrowed: Under the control of its owner's opponent.
items:
  gem: Gems {will}
  crystal: Crystals {will}
