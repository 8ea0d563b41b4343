"""The rayed background of the opening and of the result."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, Size, mix
from game.scene.node import Node
from game.table import theme
from game.table.art.emblems import draw_svg, ink

_SHEET = (400, 225)  # It is drawn this small, since it is all soft light.
_RAYS = 18
_EDGE = 3


class Backdrop(Node):
    """A window onto one picture the size of the stage.

    It comes and goes by changing its box, since a fade would blend every pixel in every frame.
    """

    opaque = True
    bleed = 0

    def __init__(self, left: Color, right: Color) -> None:
        super().__init__()
        self._colors = (left, right)

    def place(self, box: Box) -> None:
        """Only the strips that its top and bottom edges have crossed are redrawn."""
        old = self.box
        if not self.on_stage or (old.x, old.w) != (box.x, box.w):
            super().place(box)
            return
        self._box, self._bounds = box, None
        for before, now in ((old.y, box.y), (old.bottom, box.bottom)):
            strip = Box(box.x, min(before, now), box.w, abs(now - before))
            if before != now:
                self.stage.damage(strip.inset(0, -_EDGE - 1))

    def painting(self) -> Iterator[object]:
        yield _sheet(*self._colors)
        yield _half(self.stage.pixels, *self._colors)
        yield _picture(self.stage.pixels, *self._colors)

    def draw(self, canvas: Canvas) -> None:
        if self.box.h <= 0:
            return
        rect, whole = canvas.rect(self.box), self.stage.box
        canvas.surface.blit(_picture(self.stage.pixels, *self._colors), rect, rect)
        if self.box.y > whole.y + 1:
            canvas.panel(self.box.cut_top(min(_EDGE, self.box.h))[0], theme.GOLD)
        if self.box.bottom < whole.bottom - 1:
            canvas.panel(self.box.cut_bottom(min(_EDGE, self.box.h))[0], theme.GOLD)

    def on_leave(self) -> None:
        _picture.cache_clear()


@lru_cache(maxsize=1)
def _picture(size: Size, left: Color, right: Color) -> Surface:
    half = _half(size, left, right)
    _half.cache_clear()
    return pygame.transform.scale(half, size)


@lru_cache(maxsize=1)
def _half(size: Size, left: Color, right: Color) -> Surface:
    return pygame.transform.smoothscale(_sheet(left, right), (size[0] // 2, size[1] // 2))


@lru_cache(maxsize=1)
def _sheet(left: Color, right: Color) -> Surface:
    w, h = _SHEET
    middle = Vector2(w / 2, h * 0.42)
    parts = [f'<rect width="{w}" height="{h}" fill="{ink(mix(theme.NIGHT, (0, 0, 0), 0.3))}"/>']
    for name, color, x in (("left", left, w * 0.2), ("right", right, w * 0.8)):
        parts.append(_light(name, color, Vector2(x, middle.y), w * 0.55, 0.62))
        parts.append(f'<rect width="{w}" height="{h}" fill="url(#{name})"/>')
    parts.append(
        _light("rays", mix(mix(left, right, 0.5), theme.WHITE, 0.5), middle, w * 0.85, 0.2)
    )
    for ray in range(_RAYS):
        tips = (middle + Vector2(w, 0).rotate((ray + side) * 360 / _RAYS) for side in (0, 0.45))
        points = " ".join(f"{x},{y}" for x, y in (middle, *tips))
        parts.append(f'<polygon points="{points}" fill="url(#rays)"/>')
    small = Surface(_SHEET, depth=32)
    small.blit(draw_svg("".join(parts), _SHEET, _SHEET), (0, 0))
    return small


def _light(name: str, color: Color, middle: Vector2, radius: float, strength: float) -> str:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{ink(color)}" stop-opacity="{strength * (1 - at) ** 2}"/>'
        for at in (0, 0.25, 0.5, 0.75, 1)
    )
    place = f'gradientUnits="userSpaceOnUse" cx="{middle.x}" cy="{middle.y}" r="{radius}"'
    return f'<defs><radialGradient id="{name}" {place}>{stops}</radialGradient></defs>'
