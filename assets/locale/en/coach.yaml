hint: Hint
thinking: Let me look…
why:
  short: Why?
  title: Why can't I?
  pick: Tap the piece that you are wondering about, or drag it to where you want it.
  you_can: You can! {moves}
review:
  open: Review the game
  title: The decisions that mattered most
  working: Looking back over your choices…
  nothing: The game ended before you had a real choice to make.
  slip: 'Turn {turn}, a slip: you chose {move}'
  good: 'Turn {turn}, well played: you chose {move}'
  fatal: 'Turn {turn} lost the game: you chose {move}'
  chance: Your chance of winning after each turn, as I rate it
  better: '{move} would have been better.'
  better_no_block: It was better not to block.
  better_no_attack: It was better not to attack.
  also: 'Adding {move} would have been better.'
  sound: I found nothing clearly better from what you could see.
  retry: Retry from here
