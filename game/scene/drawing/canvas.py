"""Draws in stage units on a surface of real pixels."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pygame import BLEND_RGBA_MULT, Rect, Surface, gfxdraw

from game.scene.drawing import shapes
from game.scene.drawing.offscreen import ShiftedSurface
from game.scene.drawing.text import TextStyle, Typesetter
from game.scene.geometry import Box, Color, Point, Size
from game.scene.style import WidgetStyle


class Canvas:
    """`words` turns whatever stands for text (a string, a message) into the string to show."""

    def __init__(
        self,
        surface: Surface,
        scale: float,
        look: WidgetStyle,
        typesetter: Typesetter,
        words: Callable[[object], str],
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.look = look
        self.typesetter = typesetter
        self.words = words

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def size(self, box: Box) -> Size:
        return (max(1, self.px(box.w)), max(1, self.px(box.h)))

    def rect(self, box: Box) -> Rect:
        return Rect((self.px(box.x), self.px(box.y)), self.size(box))

    def onto(self, surface: Surface) -> "Canvas":
        """A canvas of the same scale on another surface, for painting something once."""
        return Canvas(surface, self.scale, self.look, self.typesetter, self.words)

    def unseen(self) -> "Canvas":
        """A canvas that shows nothing, for filling the caches ahead of time."""
        return self.onto(Surface((1, 1), depth=32))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.rect(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def panel(
        self,
        box: Box,
        fill: Color | None,
        radius: float = 0,
        border: Color | None = None,
        width: float = 1,
        shade: int = 0,
    ) -> None:
        rect, thickness = self.rect(box), max(1, self.px(width))
        image = shapes.panel(rect.size, self.px(radius), fill, border, thickness, shade)
        if fill is None:
            self._blit_rim(image, rect.topleft, max(self.px(radius), thickness))
        else:
            self.surface.blit(image, rect)

    def disc(
        self,
        center: Point,
        radius: float,
        fill: Color | None,
        border: Color | None = None,
        width: float = 1,
    ) -> None:
        self.panel(Box.around(center, 2 * radius, 2 * radius), fill, radius, border, width)

    def veil(self, box: Box, color: Color) -> None:
        """A flat translucent sheet of any size, laid from one small cached strip."""
        area = self.rect(box).clip(self.surface.get_clip())
        strip = shapes.panel((self.surface.get_width(), 64), 0, color)
        for top in range(area.top, area.bottom, 64):
            self.surface.blit(strip, (area.x, top), (0, 0, area.w, min(64, area.bottom - top)))

    def dim(self, box: Box, darkness: int) -> None:
        """Darkens what is there, by up to 255. It is quicker than a black veil."""
        area = self.rect(box).clip(self.surface.get_clip())
        strip = shapes.panel((self.surface.get_width(), 64), 0, (255 - darkness,) * 3)
        for top in range(area.top, area.bottom, 64):
            part = (0, 0, area.w, min(64, area.bottom - top))
            self.surface.blit(strip, (area.x, top), part, BLEND_RGBA_MULT)

    def glow(
        self, box: Box, color: Color, radius: float = 0, spread: float = 8, hollow: bool = True
    ) -> None:
        rect, reach = self.rect(box), self.px(spread)
        image = shapes.glow(rect.size, self.px(radius), color, reach, hollow)
        corner = (rect.x - reach, rect.y - reach)
        if hollow:
            self._blit_rim(image, corner, reach + self.px(radius) + 2)
        else:
            self.surface.blit(image, corner)

    def shadow(self, box: Box, radius: float = 0, spread: float = 8) -> None:
        self.glow(box.inset(1).moved(0, spread / 3), (0, 0, 0, 130), radius, spread, hollow=False)

    def image(self, image: Surface, center: Point, alpha: int = 255) -> None:
        """Blits a surface that is already in real pixels, centred on a point."""
        left = round(center[0] * self.scale - image.get_width() / 2)
        top = round(center[1] * self.scale - image.get_height() / 2)
        if alpha >= 255:
            self.surface.blit(image, (left, top))
            return
        before = image.get_alpha()
        image.set_alpha(alpha)
        self.surface.blit(image, (left, top))
        image.set_alpha(before)

    def icon(self, name: str, center: Point, side: float, tint: Color | None = None) -> None:
        image = self.typesetter.icons(name, self.px(side))
        if image is not None and tint is not None:
            image = image.copy()
            image.fill(tint, special_flags=BLEND_RGBA_MULT)
        if image is not None:
            self.image(image, center)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        left, top = self.surface.origin if isinstance(self.surface, ShiftedSurface) else (0, 0)
        pixels = [(self.px(x) - left, self.px(y) - top) for x, y in points]
        gfxdraw.filled_polygon(self.surface, pixels, color)
        gfxdraw.aapolygon(self.surface, pixels, color)
        if isinstance(self.surface, ShiftedSurface):
            xs, ys = zip(*pixels, strict=True)
            outline = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            self.surface.touch(outline.inflate(4, 4))

    def line(self, start: Point, end: Point, color: Color, width: float = 2) -> None:
        length = math.dist(start, end) or 1
        nx = (start[1] - end[1]) / length * width / 2
        ny = (end[0] - start[0]) / length * width / 2
        corners = ((start, 1), (end, 1), (end, -1), (start, -1))
        self.polygon([(x + nx * side, y + ny * side) for (x, y), side in corners], color)

    def text(self, text: object, style: TextStyle, box: Box, alpha: int = 255) -> Box:
        """Draws text within a box, and gives the part of the box that it took."""
        rect, style = self.rect(box), self.typesetter.enlarged(style, self.scale)
        taken = self.typesetter.draw(self.surface, self.words(text), style, rect, self.scale, alpha)
        return Box(*(side / self.scale for side in taken))

    def measure(self, text: object, style: TextStyle, width: float = 10**5) -> Point:
        """The units that the text needs when wrapped to a width."""
        style = self.typesetter.enlarged(style, self.scale)
        w, h = self.typesetter.measure(self.words(text), style, self.px(width), self.scale)
        return ((w + 1) / self.scale, h / self.scale)

    def _blit_rim(self, image: Surface, corner: tuple[int, int], rim: int) -> None:
        """Blits an image that is clear but for its rim, without blending all of its middle."""
        (x, y), (w, h) = corner, image.get_size()
        if min(w, h) < 3 * rim:
            self.surface.blit(image, corner)
            return
        for left, top, across, down in (
            (0, 0, w, rim),
            (0, h - rim, w, rim),
            (0, rim, rim, h - 2 * rim),
            (w - rim, rim, rim, h - 2 * rim),
        ):
            self.surface.blit(image, (x + left, y + top), (left, top, across, down))
