"""What is printed on a mat's cloth: its zones, and the arrows of a die's journey."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import pairwise

import pygame
from pygame import Surface

from game.content.language.glosses import gloss_of
from game.content.language.messages import capitalise, render
from game.scene.damage import add_patch
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.text import TextStyle
from game.scene.geometry import Box, Color, Point, faded, mix, opacity
from game.scene.node import Node, Shown
from game.table import theme
from game.table.art.cloth import print_cloth
from game.table.match.surface.mat import Marking, Mat

LABEL_HEIGHT = 17
_ROOM_FOR_BOTH = 170  # In a narrower zone, a gloss goes along the foot and not beside the name.
_LOW_MAT = 760
_TICK = 9
_HEAD = 8
_STRIP_ROWS = 64


class MarkingNode(Node):
    bleed = LABEL_HEIGHT + 2  # A name with no zone of its own shares its line with a gloss.
    marking = Shown[Marking]()

    def __init__(self, marking: Marking) -> None:
        super().__init__()
        self.marking = marking
        self.place(marking.box)

    @property
    def name_boxes(self) -> Iterator[Box]:
        """Where its name and its gloss are printed."""
        canvas = self.stage.canvas
        for words, style, room in self._lettering(canvas):
            width = min(room.w, canvas.measure(words, style)[0])
            yield room.cut_left(width)[0] if style.align == "left" else room.centered(width, room.h)

    def invalidate(self) -> None:
        super().invalidate()
        if isinstance(self.parent, Markings):
            self.parent.print_again(self.bounds())

    def print(self, canvas: Canvas) -> None:
        box, marking = self.box, self.marking
        if marking.kind == "band":
            _draw_band(canvas, box, marking.ink, at_foot=marking.at_foot)
        elif marking.kind == "well":
            _draw_well(canvas, box, marking.ink)
        if marking.icon:
            room = self._label_and_rest[1] if marking.name else box
            side = min(52, room.w * 0.7, room.h * 0.7)
            canvas.icon(marking.icon, room.center, side, faded(marking.ink, 70))
        for words, style, room in self._lettering(canvas):
            canvas.text(words, style, room)

    @property
    def _label_and_rest(self) -> tuple[Box, Box]:
        cut = self.box.cut_bottom if self.marking.at_foot else self.box.cut_top
        return cut(min(self.box.h, LABEL_HEIGHT + 1))

    def _lettering(self, canvas: Canvas) -> Iterator[tuple[str, TextStyle, Box]]:
        name, kind = self.marking.name, self.marking.kind
        if not name:
            return
        at_left, (label, rest) = self.marking.at_left or kind == "band", self._label_and_rest
        style = theme.CAPTION.but(color=mix(self.marking.ink, theme.WHITE, 0.6), wrap=False)
        style = style.but(align="left" if at_left else "center")
        indent = theme.XS + 1 if kind == "well" else theme.S
        room = label.inset(indent if at_left else 0, 0)
        words, gloss = capitalise(canvas.words(name)), gloss_of(name, canvas.words)
        if gloss and self.marking.gloss_below:
            yield gloss, style, room.moved(0, LABEL_HEIGHT)
        elif gloss and self.box.w < _ROOM_FOR_BOTH:
            foot = rest.cut_bottom(LABEL_HEIGHT)[0]
            if rest.h <= 1:
                room, foot = (room.moved(0, shift * room.h) for shift in (-0.45, 0.45))
            yield gloss, style if kind == "band" else style.but(align="center"), foot
        elif gloss:
            words = f"{words} · {gloss}"
        yield words, style, room


def headroom(mat: Box) -> float:
    """For a zone's name above large pieces. On a low mat they need every unit."""
    return LABEL_HEIGHT + 3 if mat.h > _LOW_MAT else LABEL_HEIGHT - 4


def clear_of_labels(box: Box, name: object, lang: str) -> Box:
    """The part of a zone that its name and its gloss leave for pieces."""
    has_foot = box.w < _ROOM_FOR_BOTH and gloss_of(name, partial(render, lang=lang))
    return box.cut_top(LABEL_HEIGHT)[1].cut_bottom(LABEL_HEIGHT if has_foot else 0)[1]


def unnamed_under(cover: Box, marking: Marking) -> Marking:
    """A name is left out while it is covered, or its ends would show."""
    label = (marking.box.cut_bottom if marking.at_foot else marking.box.cut_top)(LABEL_HEIGHT)[0]
    return marking._replace(name="") if cover.overlaps(label.inset(0, theme.XS)) else marking


class Markings(Node):
    """The cloth with its zones printed on it, kept as one picture since they seldom change."""

    def __init__(self, mat: Mat) -> None:
        super().__init__()
        self._mat = mat
        self._nodes: dict[Hashable, MarkingNode] = {}
        self._printed: Surface | None = None
        self._stale: list[Box] = []
        self._names: list[Box] | None = None

    @property
    def names(self) -> list[Box]:
        if self._names is None:
            self._names = [box for node in self._nodes.values() for box in node.name_boxes]
        return self._names

    def layout(self) -> None:
        self._printed = self._names = None

    def on_leave(self) -> None:
        self._printed = None  # Megabytes, which should not wait for the garbage collector.

    def print_again(self, box: Box) -> None:
        add_patch(self._stale, box)
        self._names = None

    def draw(self, canvas: Canvas) -> None:
        if self._printed is None:
            self._printed = Surface(canvas.rect(self.box).bottomright, depth=32)
            self._stale = [self.box]
        while self._stale:
            stale = self._stale[-1]
            cloth = canvas.onto(self._printed)
            with cloth.clipped(stale):
                print_cloth(cloth, self.box, self._mat.cloth, self._mat.looks.mat)
                for node in self._nodes.values():
                    if node.bounds().overlaps(stale):
                        node.print(cloth)
            self._stale.pop()
        canvas.surface.blit(self._printed, (0, 0))

    def show(self, markings: Iterable[Marking], seconds: float) -> None:
        wanted = {marking.key: marking for marking in markings}
        for key in self._nodes.keys() - wanted.keys():
            self._nodes.pop(key).remove()
        for key, marking in wanted.items():
            if key not in self._nodes:
                self._nodes[key] = self.add(MarkingNode(marking))
            node = self._nodes[key]
            before, node.marking = node.marking, marking
            if seconds <= 0 and node.box != marking.box:
                self.stage.animator.cancel(node)
                node.place(marking.box)
            elif before.box != marking.box:
                node.glide(marking.box, seconds)


class Route(Node):
    """A dotted line through the points, with an arrowhead at the last."""

    name = "route"
    is_lit = Shown[bool]()

    def __init__(self, points: Sequence[Point]) -> None:
        super().__init__()
        self._points, self.is_lit = points, False
        self.place(reduce(Box.union, (Box(*point, 1, 1) for point in points)))

    def draw(self, canvas: Canvas) -> None:
        (x0, y0), (x, y) = self._points[-2:]
        length = math.hypot(x - x0, y - y0)
        dx, dy = (x - x0) / length * _HEAD, (y - y0) / length * _HEAD
        neck = (x - 1.3 * dx, y - 1.3 * dy)
        ink = theme.BRASS if self.is_lit else mix(theme.BRASS, theme.NIGHT, 0.62)
        for start, end in pairwise([*self._points[:-1], neck]):
            dots = max(1, round(math.dist(start, end) / 8))
            for dot in range(dots):
                where = Box(*start).toward(Box(*end), dot / dots)
                canvas.disc((where.x, where.y), 2.2 if self.is_lit else 1.6, ink)
        wings = [(neck[0] - dy, neck[1] + dx), (neck[0] + dy, neck[1] - dx)]
        canvas.polygon([(x, y), *wings], ink)


def _draw_band(canvas: Canvas, box: Box, ink: Color, *, at_foot: bool) -> None:
    """A wash of colour that fades at both ends, with a rule along the edge that bears its name."""
    rect = canvas.rect(box)
    wash = _fading_strip(rect.w, faded(ink, 30))
    for top in range(rect.top, rect.bottom, _STRIP_ROWS):
        canvas.surface.blit(wash, (rect.x, top), (0, 0, rect.w, rect.bottom - top))
    thickness = max(1, canvas.px(1))
    edge = rect.bottom - thickness if at_foot else rect.top
    rule = _fading_strip(rect.w, faded(ink, 150))
    canvas.surface.blit(rule, (rect.x, edge), (0, 0, rect.w, thickness))


def _draw_well(canvas: Canvas, box: Box, ink: Color) -> None:
    """A hollow in the cloth, with a stitch at each corner."""
    canvas.glow(box.inset(7), faded(theme.NIGHT, 95), theme.RADIUS, 9, hollow=False)
    stitch, inner = faded(ink, 150), box.inset(1)
    for x, across in ((inner.x, 0), (inner.right, 1)):
        for y, down in ((inner.y, 0), (inner.bottom, 1)):
            canvas.panel(Box(x - across * _TICK, y - down * 1.2, _TICK, 1.2), stitch)
            canvas.panel(Box(x - across * 1.2, y - down * _TICK, 1.2, _TICK), stitch)


@lru_cache(maxsize=24)
def _fading_strip(width: int, color: Color) -> Surface:
    shares = (0, 0.7, 1, 1, 1, 1, 1, 1, 0.7, 0)
    seed = Surface((len(shares), 1), pygame.SRCALPHA)
    for x, share in enumerate(shares):
        seed.set_at((x, 0), faded(color, round(opacity(color) * share)))
    row = pygame.transform.smoothscale(seed, (width, 1))
    return pygame.transform.scale(row, (width, _STRIP_ROWS))
