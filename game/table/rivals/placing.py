"""Where a bubble can go on the table."""

from collections.abc import Sequence

from game.scene.clearing import clearest, weighing
from game.scene.geometry import Box, Point
from game.table import theme
from game.table.controls.speech import TAIL
from game.table.match.parts import MatchParts

_COVERING = ("note", "tip", "speech", "fight.life")  # What other add-ons lay on the table.
_REACH = 200
_PULL = 3


def beside(
    parts: MatchParts, anchor: Box, size: Point, avoided: Sequence[Box] = ()
) -> tuple[Box, bool]:
    """The place near the anchor that hides least, and whether it hides nothing."""
    notes = [node.box for node in parts.add_ons.walk() if node.name in _COVERING]
    pieces = [node.footprint for node in parts.layer.pieces]
    needed = [anchor.inset(-TAIL), *avoided, *notes, *pieces, *parts.frame.in_use]
    w, h = size
    room = anchor.inset(-_REACH - w, -_REACH - h).within(parts.layer.box.inset(theme.XS))
    box = clearest(anchor.centered(w, h), room, weighing(1, needed), _PULL).box
    return box, sum(map(box.shared_area, needed)) < 0.02 * w * h
