"""Smooth-edged panels and glows in real pixels, cached."""

import pygame
from pygame import Rect, Surface

from game.scene.drawing.cache import SurfaceCache
from game.scene.geometry import Color, Size, faded, opacity

_OVERSAMPLE = 4
_WIDE_CURVE = 48  # From this radius, half as much looks as smooth.
_RING = 4
_CLEAR: Color = (0, 0, 0, 0)
_ROUND = 32  # A shape of this radius is slow for its size, so wide panels must not push it out.
_cache, _round_cache = SurfaceCache(megabytes=8), SurfaceCache(megabytes=4)


def panel(
    size: Size,
    radius: int,
    fill: Color | None,
    border: Color | None = None,
    width: int = 1,
    shade: int = 0,
) -> Surface:
    """A rounded rectangle. `shade` darkens it toward the bottom, by up to 255."""
    size = (max(1, size[0]), max(1, size[1]))
    radius = min(radius, min(size) // 2)

    def paint() -> Surface:
        image = _paint_panel(size, radius, fill, border, width)
        if shade:
            fade = gradient(size, (255, 255, 255), (255 - shade,) * 3)
            image.blit(fade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return image

    return _cache_for(radius).get(("panel", size, radius, fill, border, width, shade), paint)


def glow(size: Size, radius: int, color: Color, spread: int, hollow: bool = False) -> Surface:
    """A soft halo (or shadow) that reaches `spread` pixels past a rounded rectangle."""

    def paint() -> Surface:
        # All that differs is in the corners.
        core = (min(size[0], 2 * radius + 9), min(size[1], 2 * radius + 9))
        if core == size:
            return _paint_glow(size, radius, color, spread, hollow)
        small = glow(core, radius, color, spread, hollow)
        return _stretched(small, (size[0] + 2 * spread, size[1] + 2 * spread))

    return _cache_for(radius).get(("glow", size, radius, color, spread, hollow), paint)


def gradient(size: Size, top: Color, bottom: Color) -> Surface:
    seed = Surface((1, 2), pygame.SRCALPHA)
    seed.set_at((0, 0), top)
    seed.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(seed, (1, size[1])), size)


def _cache_for(radius: int) -> SurfaceCache:
    return _round_cache if radius >= _ROUND else _cache


def _paint_glow(size: Size, radius: int, color: Color, spread: int, hollow: bool) -> Surface:
    image = Surface((size[0] + 2 * spread, size[1] + 2 * spread), pygame.SRCALPHA)
    for step in range(spread + 1):
        alpha = round(opacity(color) * (step / max(spread, 1)) ** 2)
        ring = image.get_rect().inflate(-2 * step, -2 * step)
        # The next ring would cover the rest, but pygame draws the outline of a sliver unevenly.
        width = _RING if step < spread and min(size) > 4 * _RING else 0
        pygame.draw.rect(image, faded(color, alpha), ring, width, radius + spread - step)
    if hollow:
        pygame.draw.rect(image, _CLEAR, Rect((spread, spread), size).inflate(-2, -2), 0, radius)
    return image


def _stretched(image: Surface, size: Size) -> Surface:
    """The image made larger by repeating its middle column and its middle row."""

    def thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
        """Each part's start and length, before and after."""
        half, rest = short // 2, short - short // 2 - 1
        return [
            (0, half, 0, half),
            (half, 1, half, long - short + 1),
            (half + 1, rest, long - rest, rest),
        ]

    large = Surface(size, pygame.SRCALPHA)
    for x, w, left, across in thirds(image.get_width(), size[0]):
        for y, h, top, down in thirds(image.get_height(), size[1]):
            if w == h == 1:
                large.fill(image.get_at((x, y)), (left, top, across, down))
            elif w and h:
                part = large.subsurface(left, top, across, down)
                pygame.transform.scale(image.subsurface(x, y, w, h), (across, down), part)
    return large


def _paint_panel(
    size: Size, radius: int, fill: Color | None, border: Color | None, width: int
) -> Surface:
    """Only the corners are oversampled, so that a large panel costs little more than a fill."""
    inside = fill or faded(border or _CLEAR, 0)
    edge, width = (border, width) if border else (inside, 0)
    image = Surface(size, pygame.SRCALPHA)
    image.fill(edge)
    image.fill(inside, image.get_rect().inflate(-2 * width, -2 * width))
    if radius <= 0:
        return image
    oversample = _OVERSAMPLE if radius < _WIDE_CURVE else _OVERSAMPLE // 2
    reach = radius * oversample
    large = Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    large.fill(faded(edge, 0))
    pygame.draw.circle(large, edge, (reach, reach), reach)
    pygame.draw.circle(large, inside, (reach, reach), reach - width * oversample)
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    for column in (0, 1):
        for row in (0, 1):
            corner = Rect(column * (size[0] - radius), row * (size[1] - radius), radius, radius)
            image.fill(_CLEAR, corner)
            quarter = Rect(column * radius, row * radius, radius, radius)
            image.blit(disc, corner, quarter, pygame.BLEND_RGBA_MAX)
    return image
