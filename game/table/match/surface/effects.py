"""What is drawn over the pieces: arrows and bubbles."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple

from pygame import BLEND_RGBA_MULT

from game.scene.clearing import Needed, clearest
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.offscreen import ShiftedSurface
from game.scene.geometry import Box, Color, Point, mix
from game.scene.node import Node, Shown
from game.scene.widgets import Button
from game.table import theme

ArrowKind = Literal["attack", "block", "target"]

_BENDS = (0.12, -0.12, 0, 0.3, -0.3, 0.5, -0.5)  # In shares of its length, the usual one first.
_DETOUR = 4  # How many steps over a piece a bend of 1 is as bad as.
_UNDER = (255, 255, 255, 96)  # What is left of an arrow where a piece lies on it.
_LONGEST_STRAIGHT = 110
_CURVE_STEPS = 14
_WIDTH = 8  # Half of the shaft's, where it meets the head.
_CHEVRON_PITCH = 24
_GROWING_SECONDS = 0.2
_BUBBLE_WIDTH, _BUBBLE_PULL = 340, 100
# The left half of each head, from its neck to its tip, along and across in shaft widths.
_HEADS: dict[ArrowKind, tuple[Point, ...]] = {
    "attack": ((0, 0), (0, 1), (-0.9, 2.5), (1.6, 1.3), (4, 0)),
    "block": ((0, 0), (0, 1), (2, 0)),
    "target": ((0.6, 0), (-0.6, 2.2), (0.4, 2.2), (3.2, 0)),
}


class Curve(NamedTuple):
    start: Point
    end: Point
    bend: float

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def at(self, t: float, across: float = 0) -> Point:
        """The point at this share of the way, and this far to one side."""
        (x0, y0), (x2, y2), bend = self
        x1, y1 = (x0 + x2) / 2 + (y2 - y0) * bend, (y0 + y2) / 2 - (x2 - x0) * bend
        x = (1 - t) ** 2 * x0 + 2 * t * (1 - t) * x1 + t * t * x2
        y = (1 - t) ** 2 * y0 + 2 * t * (1 - t) * y1 + t * t * y2
        dx, dy = (1 - t) * (x1 - x0) + t * (x2 - x1), (1 - t) * (y1 - y0) + t * (y2 - y1)
        speed = math.hypot(dx, dy) or 1
        return (x - dy / speed * across, y + dx / speed * across)

    def steps(self) -> list[Point]:
        return [self.at(step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1)]


def _way_round(start: Point, end: Point, others: Sequence[Box], room: Box) -> Curve:
    """The gentlest curve of those that cross the fewest pieces. A short arrow is straight."""
    share = min(1, max(0, math.dist(start, end) / _LONGEST_STRAIGHT - 1))
    curves = [Curve(start, end, bend * share) for bend in _BENDS]
    near = [(b.x, b.right, b.y, b.bottom) for b in (box.inset(-_WIDTH) for box in others)]

    def is_lost(x: float, y: float) -> bool:
        for left, right, top, bottom in near:
            if left <= x < right and top <= y < bottom:
                return True
        return not room.contains((x, y))

    def harm(curve: Curve) -> float:
        lost = sum(is_lost(*at) for at in curve.steps())
        return lost + _DETOUR * max(0, abs(curve.bend) - _BENDS[0])

    return min(curves, key=harm) if others and harm(curves[0]) else curves[0]


def draw_arrow(canvas: Canvas, curve: Curve, color: Color, kind: ArrowKind) -> None:
    """A curved, bevelled arrow: a barbed blade, a shield on a shaft, or a row of chevrons."""
    length, goes_left = curve.length, curve.end[0] < curve.start[0]
    if length < 6:
        return
    width = min(_WIDTH, length / 7)

    def on_curve(along: float, across: float) -> Point:
        return curve.at(along / length, across)

    lit, shaded = mix(color, theme.WHITE, 0.3), mix(_deepened(color), theme.NIGHT, 0.12)
    for half in _halves(length, width, kind):
        left, right = ([on_curve(at, side * out) for at, out in half] for side in (1, -1))
        whole = [*left, *right[-2:0:-1]]
        canvas.polygon([(x + 1, y + 4) for x, y in whole], (0, 0, 0, 80))
        canvas.polygon(_widened(whole, 1.6), mix(color, theme.NIGHT, 0.85))
        canvas.polygon(whole, shaded)
        (tail, _), (tip, _) = half[0], half[-1]
        spine = [on_curve(tip + (tail - tip) * step / len(half), 0) for step in range(1, len(half))]
        canvas.polygon([*(left if goes_left else right), *spine], lit)
    if kind == "block":
        boss = Box.around(on_curve(length - 1.5 * width, 0), 4.4 * width, 4.4 * width)
        canvas.shadow(boss, boss.w / 2, 5)
        canvas.panel(boss, lit, boss.w / 2, mix(color, theme.NIGHT, 0.85), 2, shade=90)
        canvas.icon("ward", boss.center, 2 * round(1.5 * width), theme.NIGHT)


def _halves(length: float, width: float, kind: ArrowKind) -> list[list[Point]]:
    """Half the outline of each part, as distances along and across the arrow."""
    neck = length - _HEADS[kind][-1][0] * width
    head = [(neck + along * width, across * width) for along, across in _HEADS[kind]]
    if kind != "target":
        shares = [step / _CURVE_STEPS for step in range(_CURVE_STEPS)]
        shaft = [(neck * share, width * (0.22 + 0.78 * share**1.4)) for share in shares]
        return [[(-width / 3, 0), *shaft, *head[1:]]]
    parts = [head]
    for number in range(1, int(neck / _CHEVRON_PITCH) + 1):
        at = neck - number * _CHEVRON_PITCH
        out = width * (0.6 + 0.7 * at / length)
        parts.append([(at + out * 0.8, 0), (at, out), (at + 11, out), (at + 11 + out * 0.8, 0)])
    return parts


def _widened(outline: list[Point], margin: float) -> list[Point]:
    """An outline whose corners are each moved outward."""
    corners = []
    for place, (x, y) in enumerate(outline):
        (ax, ay), (bx, by) = outline[place - 1], outline[(place + 1) % len(outline)]
        before, after = math.hypot(x - ax, y - ay) or 1, math.hypot(bx - x, by - y) or 1
        dx, dy = (x - ax) / before + (bx - x) / after, (y - ay) / before + (by - y) / after
        reach = margin * 2 / max(dx * dx + dy * dy, 0.5)
        corners.append((x - dy * reach, y + dx * reach))
    return corners


def _deepened(color: Color) -> Color:
    red, green, blue = (round(255 * (part / 255) ** 2.2) for part in color[:3])
    return (red, green, blue)


class Arrow(Node):
    """Points from one box to another, from edge to edge. It shoots out when it first appears."""

    name = "arrow"
    color = Shown[Color]()
    kind = Shown[ArrowKind]()

    def __init__(self, color: Color, kind: ArrowKind = "target") -> None:
        super().__init__()
        self.color, self.kind = color, kind
        self.curve = Curve((0, 0), (0, 0), 0)
        self.under: list[Box] = []  # The pieces that it passes beneath.
        self._reach = Box()
        self._joined: object = None  # The table is laid out again after every blow.
        self._painted: tuple[object, ShiftedSurface] | None = None
        self._grown = 1.0

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.curve[:2]

    def on_enter(self) -> None:
        if not self.stage.reduced_motion:
            self._grown = 0
            self.animate(_GROWING_SECONDS, lambda share: setattr(self, "_grown", share))

    def join(
        self, source: Box, target: Box, clear_of: Sequence[Box] = (), others: Sequence[Box] = ()
    ) -> None:
        """An end that would lie on one of `clear_of` stops at the edge of its own box.

        It curves round the `others`, and passes under any that it must cross.
        """

        def end(box: Box, toward: Point, reach: float) -> Point:
            within, edge = _rim(box, toward, reach), _rim(box, toward, 1.04)
            crossed = Box(*within, 1, 1).union(Box(*edge, 1, 1))
            return edge if any(map(crossed.overlaps, clear_of)) else within

        if self._joined == (joined := (source, target, clear_of, others, self.stage.box)):
            return
        self._joined = joined
        ends = (end(source, target.center, 0.75), end(target, source.center, 0.8))
        curve = _way_round(*ends, others, self.stage.box)
        reach = [Box.around(at, 6 * _WIDTH, 6 * _WIDTH) for at in curve.steps()]
        legs = [first.union(second) for first, second in pairwise(reach)]
        whole, shaft = reduce(Box.union, legs), [leg.inset(2 * _WIDTH) for leg in legs]
        under = [box for box in others if box.overlaps(whole) and any(map(box.overlaps, shaft))]
        if (curve, under) != (self.curve, self.under):
            self.invalidate()
            self.curve, self.under = curve, under
            self.bleed = 32 + curve.length * abs(curve.bend) / 2
            self.place(Box(*ends[0], 1, 1).union(Box(*ends[1], 1, 1)))
            self._reach = whole
            self.invalidate()

    def draw(self, canvas: Canvas) -> None:
        (x, y), (to_x, to_y) = self.ends
        tip = (x + (to_x - x) * self._grown, y + (to_y - y) * self._grown)
        curve = self.curve._replace(end=tip)
        if not self.under:
            draw_arrow(canvas, curve, self.color, self.kind)
            return
        key = (curve, self.under, self.color, self.kind, canvas.scale)
        if self._painted is None or self._painted[0] != key:
            sheet = ShiftedSurface(canvas.rect(self._reach.inset(-theme.S)))
            draw_arrow(canvas.onto(sheet), curve, self.color, self.kind)
            for box in self.under:
                sheet.fill(_UNDER, canvas.rect(box).clip(sheet.get_clip()), BLEND_RGBA_MULT)
            canvas.onto(sheet).disc(curve.start, _WIDTH, self.color, theme.NIGHT, 2)  # Its source.
            self._painted = (key, sheet)
        canvas.surface.blit(self._painted[1], self._painted[1].origin)


def _rim(box: Box, toward: Point, reach: float) -> Point:
    (x, y), (dx, dy) = box.center, (toward[0] - box.center[0], toward[1] - box.center[1])
    share = reach * min(box.w / 2 / (abs(dx) or 1e-6), box.h / 2 / (abs(dy) or 1e-6), 0.5)
    return (x + dx * share, y + dy * share)


class Bubble(Node):
    """A note beside a point: why a drop was refused, or what it would cost."""

    def __init__(
        self,
        text: object,
        near: Point,
        color: Color,
        link: tuple[object, Callable[[], object]] | None = None,
        clear_of: Sequence[Needed] = (),
    ) -> None:
        super().__init__()
        self.text, self._near, self._color, self._clear_of = text, near, color, clear_of
        self._link = link and self.add(Button(*link, "quiet", name="link", style=theme.SMALL))

    def follow(self, point: Point) -> None:
        self._near = point
        self.on_enter()

    def on_enter(self) -> None:
        w, h = self.stage.canvas.measure(self.text, theme.BODY, _BUBBLE_WIDTH)
        w = max(w + 2, self._link.natural_width() if self._link else 0) + 2 * theme.M
        h += 2.5 * theme.S + (36 if self._link else 0)
        x, y = self._near
        top = y - h - 36 if y - h - 36 > 0 else y + 36
        room = self.stage.box.inset(theme.S)
        self.place(clearest(Box(x - w / 2, top, w, h), room, self._clear_of, _BUBBLE_PULL).box)

    def layout(self) -> None:
        if self._link:
            self._link.place(self.box.inset(theme.M, 10).cut_bottom(30)[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, theme.RADIUS, 10)
        canvas.panel(self.box, theme.SUNKEN, theme.RADIUS, self._color, 2)
        words = self.box.inset(theme.M, theme.S).cut_bottom(36 if self._link else 0)[1]
        canvas.text(self.text, theme.BODY.but(ellipsis=True), words)
