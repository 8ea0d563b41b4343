title: What decided it
source: '{name} dealt {amount} of the {total} damage to {player}.'
turn: Turn {turn} hurt most, with {amount} damage.
good: 'You did well to choose {move} on turn {turn}.'
slip: There was a chance on turn {turn}. {better}
no_blows: No single blow stands out.
