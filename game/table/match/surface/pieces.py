"""The nodes that lie on the mat: pieces and zones."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, Protocol

import pygame
from pygame import Surface, Vector2

from game.engine.state.pieces import Piece
from game.scene.drawing import shapes
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.recording import Recording
from game.scene.geometry import Box, Color, Point, Size, faded, mix
from game.scene.node import Node, Shown
from game.scene.tween import Ease, ease_out, linear
from game.table import theme
from game.table.art.cards.named import name_on
from game.table.match.surface.badges import (
    BADGE_HEIGHT,
    badge_boxes,
    draw_badges,
    draw_pills,
    worded,
)
from game.table.match.surface.mat import Area, Badge, Spot

Mark = Literal["", "movable", "usable", "target", "chosen", "spent"]
MARK_COLORS: dict[Mark, Color] = {
    "movable": theme.GO,
    "usable": (214, 170, 255),
    "target": theme.TARGET,
    "chosen": theme.GOLD,
    "spent": theme.HARM,
}
# Colour is never the only signal: each mark but the plain ring has a sign of its own.
MARK_SIGNS: dict[Mark, str] = {
    "usable": "globe",
    "target": "aim",
    "chosen": "check",
    "spent": "minus",
}
_HALO = 10


class MatInput(Protocol):
    """Whatever turns gestures on the mat into moves."""

    def press(self) -> None: ...
    def click(self, node: PieceNode | AreaNode, point: Point) -> None: ...
    def hover(self, node: PieceNode, inside: bool) -> None: ...
    def inspect(self, node: PieceNode) -> None: ...
    def pick_up(self, node: PieceNode, point: Point) -> bool: ...
    def pull_from(self, node: AreaNode) -> bool: ...
    def carry(self, point: Point) -> None: ...
    def drop(self, point: Point, velocity: Point) -> None: ...
    def let_go(self) -> None: ...
    def start_flick(self, point: Point) -> None: ...
    def throw(self, flick: Point | None) -> None: ...


class PieceNode(Node):
    interactive = True
    mark: Mark = ""
    halo = Shown[Mark]()  # The mark as it is drawn, which follows within a few frames.
    picture = Shown[Surface | None]()
    picture_fits: Size = (1, 1)  # Its spot in pixels, unless the picture is only standing in.
    badges = Shown[Sequence[Badge]]()
    lifted = Shown[bool]()

    def __init__(self, gestures: MatInput, piece: Piece, spot: Spot) -> None:
        super().__init__()
        self.gestures, self.piece, self.spot = gestures, piece, spot
        self.halo, self.picture, self.badges, self.lifted = "", None, (), False
        self.on_show = True
        self.turning = False  # Its card has just changed.
        self._turn: tuple[Surface, Size, float] | None = None  # The old picture, and how far on.
        self.degrees = spot.degrees
        self._flat: tuple[object, Surface] | None = None
        self._sprite: tuple[object, Surface] | None = None
        self._lettering = Recording()
        self.place(spot.box)

    @property
    def footprint(self) -> Box:
        """The upright box around the piece where it is to lie."""
        return _turned(self.spot.box, self.spot.degrees)

    @property
    def shows_old_picture(self) -> bool:
        """It is in the first half of turning over."""
        return self._turn is not None and self._turn[2] < 0.5

    def bounds(self) -> Box:
        return _reach(self.box, self.degrees, len(self.badges))

    def hit(self, point: Point) -> bool:
        x, y = (Vector2(point) - self.box.center).rotate(self.degrees)
        if self.spot.in_tray and self.picture is None:  # It may lie at any angle.
            return math.hypot(x, y) <= self.box.w / 2
        return self.on_show and abs(x) <= self.box.w / 2 and abs(y) <= self.box.h / 2

    def travel(
        self, seconds: float, ease: Ease = ease_out, done: Callable[[], None] | None = None
    ) -> None:
        """Goes to its spot, and out of sight if it is not on show there."""
        start, turned = self.box, self.degrees

        def step(progress: float) -> None:
            self.invalidate()
            self.degrees = turned + (self.spot.degrees - turned) * progress
            self.place(start.toward(self.spot.box, progress))

        def arrive() -> None:
            self.visible = self.on_show
            if done:
                done()

        tween = self.animate(seconds, step, arrive, ease, "move")
        if seconds <= 0:
            tween.finish()

    def turn_over(self, seconds: float) -> None:
        """Narrows the present picture to an edge, then widens whichever follows it."""
        before, fits = self.picture, self.picture_fits

        def step(progress: float) -> None:
            self._turn = (before, fits, progress) if before and progress < 1 else None

        step(0)
        self.animate(seconds, step, None, linear, "turn")

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        if self.picture is None:
            self._draw_ring(canvas)
            return
        picture, fits = self.picture, self.picture_fits
        if self._turn and self.shows_old_picture:
            picture, fits, _ = self._turn
        zoom = canvas.size(box)[0] / fits[0] * (1.12 if self.lifted else 1)
        image = self._composed(canvas, picture, fits, round(zoom, 2))
        if self._turn:
            width = round(image.get_width() * abs(math.cos(math.pi * self._turn[2])))
            image = pygame.transform.scale(image, (width, image.get_height()))
        canvas.image(image, box.center)
        around = _turned(box, self.degrees)
        draw_sign(canvas, self.halo, (around.center[0], around.y + around.h * self.spot.sign_at))
        if badges := self.badges:
            key = (worded(canvas, badges), around, name_on(self.picture, around))
            self._lettering.draw(
                canvas, key, lambda on: draw_pills(on, badges, self.badge_boxes(around))
            )

    def badge_boxes(self, around: Box) -> list[Box]:
        """Where its badges are, when it fills this box."""
        name = name_on(self.picture, around)
        return badge_boxes(self.stage.canvas, self.badges, around, self.spot.shelf_at, name)

    def _draw_ring(self, canvas: Canvas) -> None:
        """Marks a die that the tray is drawing: a pool of light, and a ring once it is picked."""
        if not self.halo:
            return
        color, core = MARK_COLORS[self.halo], self.box
        canvas.glow(core, faded(color, 255 if self.hovered else 190), core.w / 2, 16, hollow=False)
        if self.halo == "chosen":
            canvas.disc(self.box.center, self.box.w * 0.7, faded(color, 130), color, 3.5)

    def _composed(self, canvas: Canvas, picture: Surface, size: Size, zoom: float) -> Surface:
        """The picture over its halo or shadow, turned and scaled."""
        lit = self.hovered and bool(self.halo)
        look = (picture, self.halo, lit, size)
        pose = (look, zoom, round(self.degrees, 1))
        if self._sprite is not None and self._sprite[0] == pose:
            return self._sprite[1]
        if self._flat is None or self._flat[0] != look:
            halo = _halo(canvas, size, self.halo, lit)
            across, down = map(max, halo.get_size(), picture.get_size())
            image = Surface((across, down), pygame.SRCALPHA)
            for layer in (halo, picture):
                image.blit(layer, layer.get_rect(center=image.get_rect().center))
            self._flat = (look, image)
        image = self._flat[1]
        if self.degrees % 90:
            image = pygame.transform.rotozoom(image, self.degrees, zoom)
        else:
            if zoom != 1:
                scaled = [max(1, round(side * zoom)) for side in image.get_size()]
                image = pygame.transform.smoothscale(image, scaled)
            if self.degrees:
                image = pygame.transform.rotate(image, self.degrees)
        if zoom == 1 and self.degrees == self.spot.degrees:
            self._flat = None  # It is only worth its memory while the pose changes.
        self._sprite = (pose, image)
        return image

    def on_press(self, point: Point) -> None:
        self.gestures.press()

    def on_click(self, point: Point) -> None:
        self.gestures.click(self, point)

    def on_hover(self, inside: bool) -> None:
        self.gestures.hover(self, inside)

    def on_focus(self, gained: bool) -> None:
        self.gestures.hover(self, gained)

    def on_long_press(self, point: Point) -> bool:
        self.gestures.inspect(self)
        return True

    def on_drag_start(self, point: Point) -> bool:
        return self.gestures.pick_up(self, point)

    def on_drag(self, point: Point) -> None:
        self.gestures.carry(point)

    def on_drop(self, point: Point, velocity: Point) -> None:
        self.gestures.drop(point, velocity)

    def on_drag_cancel(self) -> None:
        self.gestures.let_go()


class AreaNode(Node):
    """A zone. It lights up as a place to drop, and a pile shows its count over its pieces."""

    interactive = True
    mark: Mark = ""
    halo = Shown[Mark]()

    def __init__(self, gestures: MatInput, area: Area) -> None:
        super().__init__()
        self.gestures, self.area, self.halo = gestures, area, ""
        self.name = f"{area.zone}.{area.side}"
        self.place(area.box)

    def draw(self, canvas: Canvas) -> None:
        if self.halo:
            color, box = MARK_COLORS[self.halo], self.box.inset(0, -2)  # Clear of the name.
            canvas.glow(box, faded(color, 130), theme.RADIUS, 10)
            width = 3.5 if self.halo == "chosen" else 1.5
            canvas.panel(box, faded(color, 30), theme.RADIUS, color, width)

    def on_press(self, point: Point) -> None:
        self.gestures.press()

    def on_click(self, point: Point) -> None:
        self.gestures.click(self, point)

    def on_drag_start(self, point: Point) -> bool:
        return self.gestures.pull_from(self)

    def on_drag(self, point: Point) -> None:
        self.gestures.carry(point)

    def on_drop(self, point: Point, velocity: Point) -> None:
        self.gestures.drop(point, velocity)

    def on_drag_cancel(self) -> None:
        self.gestures.let_go()


class CountNode(Node):
    count = Shown[int]()

    def __init__(self, area: Area) -> None:
        super().__init__()
        self.area, self.count = area, 0
        self.place(area.box.inset(1, 3))

    @property
    def badges(self) -> list[Badge]:
        return [Badge(str(self.count), self.area.count_at)] if self.count else []

    def draw(self, canvas: Canvas) -> None:
        draw_badges(canvas, self.badges, self.box)


def draw_sign(canvas: Canvas, mark: Mark, center: Point) -> None:
    if mark in MARK_SIGNS:
        canvas.disc(center, 11, MARK_COLORS[mark], theme.NIGHT, 1.5)
        canvas.icon(MARK_SIGNS[mark], center, 15, theme.INK)


def _halo(canvas: Canvas, size: tuple[int, int], mark: Mark, lit: bool) -> Surface:
    radius = round(min(size) * (0.2 if size[0] > size[1] * 0.95 else 0.09))
    if not mark:
        return shapes.glow(size, radius, (0, 0, 0, 110), canvas.px(5))
    color, rim = MARK_COLORS[mark], canvas.px(3.5 if lit or mark == "chosen" else 2)
    outer = (size[0] + 2 * rim, size[1] + 2 * rim)
    image = shapes.glow(outer, radius + rim, faded(color, 200), canvas.px(_HALO - 2)).copy()
    # A green ring would be lost on a green card.
    ink = mix(color, theme.WHITE, 0.7) if mark == "movable" else color
    ring = shapes.panel(outer, radius + rim, ink)
    image.blit(ring, ring.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=512)
def _reach(box: Box, degrees: float, badges: int) -> Box:
    """All that a piece may draw on: its halo, its growth when lifted, and its badges."""
    stack = max(0, badges * (BADGE_HEIGHT + 1) - box.h / 2)
    return _turned(box, degrees).scaled(1.3).inset(-48 if badges else -16, -16 - stack)


@lru_cache(maxsize=512)
def _turned(box: Box, degrees: float) -> Box:
    if not degrees:
        return box
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    return box.centered(box.w * cos + box.h * sin, box.w * sin + box.h * cos)
