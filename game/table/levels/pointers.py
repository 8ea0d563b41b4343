"""Rings and arrows that show which piece or zone is meant."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

from game.engine.state.pieces import NOBODY
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded
from game.scene.node import Node
from game.scene.tween import linear
from game.table import theme
from game.table.match.parts import MatchParts
from game.table.match.surface.effects import Arrow
from game.teach.pointing import Location

_TIP = 20
_NODS, _NOD_SECONDS, _NOD_HEIGHT = 3, 0.55, 9


def box_of(parts: MatchParts, place: Location, *, to_drop_in: bool = False) -> Box | None:
    if place.piece != NOBODY:
        return parts.layer.box_of(place.piece)
    if place.step:
        return next(node.box for node in parts.frame.phases.steps if node.step == place.step)
    if not place.zone:
        return parts.prompt.big.box
    # A zone is shown by its pieces if it has no place, or they are laid out elsewhere.
    held = parts.perspective.view.state.zones[place.side].get(place.zone, ())
    boxes = [box for piece in held if (box := parts.layer.box_of(piece.id))]
    zone = parts.layer.box_of_zone(place.side, place.zone)
    if zone and to_drop_in:
        return zone
    pieces = reduce(Box.union, boxes) if boxes else None
    return pieces if pieces and not (zone and zone.contains(pieces.center)) else zone


class Ring(Node):
    name = "pointer"
    bleed = _TIP + _NOD_HEIGHT + 10

    def __init__(self, around: Box, color: Color, kept_clear: Sequence[Box]) -> None:
        """It has no tip where that would lie on something that is `kept_clear`."""
        super().__init__()
        self._lift, self._color = 0.0, color
        self.place(around.inset(-5))
        self._away = -1 if self.box.y > self.bleed else 1
        edge = self.box.y if self._away < 0 else self.box.bottom
        tip = Box.around((self.box.center[0], edge + self._away * _TIP), _TIP, _TIP)
        self.has_tip = not any(map(tip.overlaps, kept_clear))

    def on_enter(self) -> None:
        if not self.stage.reduced_motion:
            self.animate(_NODS * _NOD_SECONDS, self._nod, ease=linear)

    def _nod(self, progress: float) -> None:
        self._lift = _NOD_HEIGHT * abs(math.sin(progress * _NODS * math.pi))

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.glow(box, faded(self._color, 170), theme.RADIUS, 10)
        canvas.panel(box, None, theme.RADIUS, self._color, 3)
        if not self.has_tip:
            return
        away = self._away
        x, y = box.center[0], (box.y if away < 0 else box.bottom) + away * (3 + self._lift)
        for color, grow in ((theme.NIGHT, 2), (self._color, 0)):
            half, base = 0.6 * _TIP + 1.5 * grow, y + away * (_TIP + grow)
            canvas.polygon([(x, y - away * grow), (x - half, base), (x + half, base)], color)


class Pointers(Node):
    def __init__(self, parts: MatchParts, color: Color = theme.GOLD) -> None:
        super().__init__()
        self._parts, self._color = parts, color
        self._shown: tuple[list[Box], bool] = ([], False)

    @property
    def boxes(self) -> list[Box]:
        return self._shown[0]

    def point_at(self, places: Sequence[Location], *, as_drag: bool = False) -> None:
        """`as_drag` joins a piece to where it should go."""
        found = (box_of(self._parts, place, to_drop_in=as_drag) for place in places)
        boxes = list(filter(None, found))
        if (boxes, as_drag) == self._shown:
            return
        self._shown = (boxes, as_drag)
        self.clear()
        pieces = [node.footprint for node in self._parts.layer.pieces if node.on_show]
        hand = self._parts.layer.mat.hand_zone
        is_hand = bool(hand) and [place.zone for place in places] == [hand]
        for box in boxes:
            others = [each for each in pieces if not box.contains(each.center)]
            ring = self.add(Ring(box, self._color, [*self._parts.frame.in_use, *others]))
            ring.has_tip &= not is_hand  # It would seem to mean the middle card.
        if as_drag and len(boxes) == 2:
            others = self._parts.layer.bystanders(boxes[0], boxes[1])
            self.add(Arrow(self._color)).join(boxes[0], boxes[1], (), others)
