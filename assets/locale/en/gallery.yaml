all: All
search: Search by name or by card
nothing: Nothing here has that name or that card.
take: Play with this
by_hand: Partly by hand
hand: by hand
imported: Imported cards
pace:
  none: It has no cards to pay for yet.
  quick: Cheap cards, for a quick start. They cost {cost} on average.
  even: Neither cheap nor dear. Its cards cost {cost} on average.
  slow: Dear cards, for a long game. They cost {cost} on average.
plan:
  dicemasters:
    demo-torch: Two heroes who go on the attack. A good first team.
    demo-beast: Two heroes who hold the line. A good first team.
    demo-storm: One cheap hero and one sturdy one. A good first team.
    globals-torch: The attacking demo team, with Globals to try.
    globals-beast: The defending demo team, with Globals to try.
    casual-avengers: Sturdy Avengers who win a straight fight.
    casual-mutants: X-Men with a trick for every turn.
    widow-rush: Cheap attackers that hurt from the first turns.
    sidekick-army: Many Sidekicks, made stronger, and a Goblin who counts them.
    avengers-assemble: Nick Fury fields costly Avengers for nothing.
    villains: Shrinks everyone but Villains.
    mutant-control: Spins, rerolls and taxes the other side.
    iron-wall: Blocks, gains life, and forces bad attacks.
    sorcery: Actions, and characters that feed on them.
  forceofwill:
    light: Fairy Tales that help each other, and Force rolls.
    fire: Fast attackers with Limit, and direct damage.
    water: Freezes and returns resonators, then wins in the air.
    wind: Elves, extra will, and two cards a turn.
    darkness: Clears the field for its Vampires and Oni.
    blades: Fierce fighters with First Strike and Pierce, and traps.
    tide: Hides, copies, and takes what is not its own.
