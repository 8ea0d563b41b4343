format: playmat-deck
version: 1
game: dice
name: 'Demo: Storm and Thor'
deck_format: demo
cards:
  - {id: avx-021, count: 2}  # Storm: 'Ro
  - {id: avx-023, count: 2}  # Thor: Lord of Asgard
  - {id: avx-027, count: 3}  # Force Beam
  - {id: avx-029, count: 3}  # Inner Rage
  - {id: avx-034, count: 3}  # Thrown Car
