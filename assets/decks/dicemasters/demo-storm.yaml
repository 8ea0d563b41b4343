format: playmat-deck
version: 1
game: dice
name: 'Demo: Storm and Captain America'
deck_format: demo
cards:
  - {id: avx-021, count: 2}  # Storm: 'Ro
  - {id: avx-004, count: 2}  # Captain America: American Hero
  - {id: avx-027, count: 3}  # Force Beam
  - {id: avx-029, count: 3}  # Inner Rage
  - {id: avx-034, count: 3}  # Thrown Car
