"""A part of the stage drawn on a surface of its own, to be moved, turned or faded as one."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import pygame
from pygame import Rect, Surface

from game.scene.geometry import Box, Color, Point
from game.scene.transform import Transform


class ShiftedSurface(Surface):
    """Stands for one rectangle of the window, and takes blits in the window's own pixels."""

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect.size, pygame.SRCALPHA)
        self.origin = rect.topleft
        self._touched: list[Rect] = []

    def touch(self, rect: Rect) -> Rect:
        """Notes that these of its own pixels were drawn on, and gives them in the window's."""
        if rect:
            self._touched.append(rect)
        return rect.move(self.origin)

    def used(self) -> Rect:
        """The part that is not clear. Searching is slow, so it starts from what was touched."""
        touched = self._touched[0].unionall(self._touched) if self._touched else Rect(0, 0, 0, 0)
        if not (touched := touched.clip(self.get_rect())):
            return Rect(0, 0, 0, 0)
        return Surface.subsurface(self, touched).get_bounding_rect().move(touched.topleft)

    def blit(self, source: Surface, dest: Any, area: Any = None, special_flags: int = 0) -> Rect:
        corner = (dest[0] - self.origin[0], dest[1] - self.origin[1])
        return self.touch(super().blit(source, corner, area, special_flags))

    def blits(self, blit_sequence: Iterable[Any], doreturn: int = 1) -> list[Rect]:
        return [self.blit(*each) for each in blit_sequence]

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        return self.touch(super().fill(color, self._own(rect), special_flags))

    def get_clip(self) -> Rect:
        return super().get_clip().move(self.origin)

    def set_clip(self, rect: Any) -> None:
        super().set_clip(self._own(rect))

    def _own(self, rect: Any) -> Rect | None:
        return None if rect is None else Rect(rect).move(-self.origin[0], -self.origin[1])


class Offscreen:
    """The picture of a node and its children. It is painted again only after one has changed."""

    def __init__(self) -> None:
        self._flat: tuple[float, Surface, Point] | None = None  # Its scale, pixels and middle.
        self._posed: tuple[object, Surface] | None = None

    def forget(self) -> None:
        self._flat = self._posed = None

    def flat(
        self, extent: Box, scale: float, paint: Callable[[Surface], None]
    ) -> tuple[Surface, Point]:
        """What `paint` draws within the extent, cropped, and its middle in stage units."""
        if self._flat is None or self._flat[0] != scale:
            left, top = math.floor(extent.x * scale), math.floor(extent.y * scale)
            surface = ShiftedSurface(Rect(left, top, extent.w * scale + 2, extent.h * scale + 2))
            paint(surface)
            used = surface.used().inflate(2, 2).clip(surface.get_rect())
            image = Surface(used.size, pygame.SRCALPHA)
            image.blit(surface, (0, 0), used, pygame.BLEND_RGBA_MAX)
            middle = ((left + used.x + used.w / 2) / scale, (top + used.y + used.h / 2) / scale)
            self._flat, self._posed = (scale, image, middle), None
        return self._flat[1:]

    def posed(self, image: Surface, transform: Transform, flash: Color | None) -> Surface:
        """The flat picture, lit, scaled and turned. Moving or fading it costs nothing more."""
        key = (transform[1:4], flash)
        if self._posed is None or self._posed[0] != key:
            self._posed = (key, _posed(image, transform, flash))
        return self._posed[1]


def _posed(image: Surface, transform: Transform, flash: Color | None) -> Surface:
    if flash is not None:
        light = Surface(image.get_size(), pygame.SRCALPHA)
        light.fill(flash)
        image = image.copy()
        image.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    w, h = image.get_size()
    size = (round(w * transform.scale * transform.width), round(h * transform.scale))
    if min(size) <= 0:
        return Surface((0, 0), pygame.SRCALPHA)
    if transform.degrees and transform.width == 1:
        return pygame.transform.rotozoom(image, transform.degrees, transform.scale)
    if size != (w, h):
        image = pygame.transform.smoothscale(image, size)
    return pygame.transform.rotozoom(image, transform.degrees, 1) if transform.degrees else image
