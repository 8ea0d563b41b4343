# The usual way to play. Every other script starts from this one and gives only what differs.
# Worth is counted in points: a point is about 200 life while life is plentiful.
format: playmat-script
version: 1
game: will

# The order of a main phase. "ability" covers chants too, and "play" the cards that stay.
# A card that would make an attack better is played before it in any case.
priorities: [judgment, call_stone, ability, attack, play, standby]

weights:
  life: 0.25         # each 200 life
  last_life: 6       # how much dearer life becomes as it runs out
  aggression: 1      # the opponent's life, as against its own
  caution: 0.5       # from 0 to 1: how much of the opponent's next attack it counts as done
  patience: 20       # the turn after which it grows ever keener to attack
  attack: 0.7        # each 200 ATK
  defense: 0.6       # each 200 DEF
  presence: 1        # being a J/resonator in the field at all
  abilities: 0.6     # a card's text, as the words below add up
  card: 1.3          # a card in hand
  stone: 1.5         # a magic stone in the field
  will: 0.3          # each will that a chant or an ability takes
  response: 0.4      # the share of a Quickcast chant's worth that having will left for it adds
  counter: 0.3       # each counter that an ability could spend
  judgment: 2        # a ruler that can still do Judgment
  stones_wanted: 5   # it calls this many stones before it does Judgment
  opening_cost: 3    # it puts dearer cards than this back from its opening hand
  lapses: 0.7        # from 0 to 1: how often the beginner makes a learner's mistake

# What each ability word and keyword is worth. A word that holds other words, such as "may" or
# "awakening", is worth what they are. Any other word that is not listed is worth 0.5.
words:
  # Life and damage, for each 200
  damage: 0.8
  divide_damage: 0.9
  gain_life: 0.4
  lose_life: 0.7
  pay_life: 0.7
  set_life: 2
  prevent: 1
  prevent_damage: 1
  increase: 1
  redirect: 1.5
  target_instead: 1
  clear_damage: 0.3
  win: 6

  # The field
  destroy: 4
  remove: 4
  banish: 3
  must_banish: 3
  return: 2
  move: 2
  gain_control: 5
  fight: 1.5
  rest: 0.6
  recover: 0.6
  token: 3
  addition_token: 1
  add_onto: 1
  add_counters: 0.6
  remove_counters: 0.6
  shift: 1
  divert: 0.5
  enter_rested: -0.5

  # Cards and the chase
  draw: 1.6          # for each card
  discard: 1.3
  pick_discard: 1.8
  discard_this: -1.3
  search: 2
  look_at: 1.6
  mill: 0.1
  arrange: 0.3
  cancel: 3
  cancel_item: 2
  play_free: 3

  # Will and costs
  add_stone: 2
  produce: 1.5
  produce_by_hand: 1.5
  pays_any_attribute: 0.3
  will: -0.3
  costs: 0.5
  costs_less: 0.8
  costs_more: 0.8
  other_cost: 0.5
  playable: 1.3
  gain_item: 0.5
  banish_item: -0.5

  # Lasting changes
  boost: 0.6         # for each 200
  set: 1
  double: 2
  cannot: 1.5
  must: 0.7
  can: 0.8
  lose: 1
  lose_abilities: 1.5
  borrow: 1.2
  copy: 2
  under_your_control: 5
  count_as: 0.1
  become: 0.1
  per_piece: 1
  weather: 0.5

  # Keywords
  flying: 1.8
  first_strike: 1.5
  precision: 1.2
  barrier: 1
  swiftness: 0.8
  pierce: 0.7
  eternal: 2
  bane: 1.8
  drain: 1.2
  explode: 1.5
  imperishable: 0.8
  remnant: 0.8
  evolution: 0.3
  incarnation: 0.5
  mastery: 0.5
  solarisation: 0.3
  mana: 0.5
  quickcast: 0.2
  bloodlust: -0.7
  limit: -0.5
  mobilize: -1.5
  additional_cost: -1
  mythic: -0.2

  # Words that only prepare for others, or say how a card is played
  select: 0
  let: 0
  choose_number: 0
  only_if: 0
  name: 0
  note: 0
  link: 0
  force: 0
  look: 0
  reveal: 0
  reveal_top: 0
  shuffle: 0
  by_hand: 0
  trigger: 0
  stealth: 0
  energize: 0
  bestow: 0
  add_to: 0
  label: 0
  also_named: 0
  deck_rule: 0
  any_number: 0
