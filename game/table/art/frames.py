"""What every card shares: its shape, the cache of painted faces, and what it can show."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import BLEND_RGBA_MIN, SRCALPHA, Surface
from pygame.transform import smoothscale

from game.scene.drawing import shapes
from game.scene.drawing.cache import SurfaceCache
from game.scene.geometry import Color, Size
from game.table import theme

ASPECT = 5 / 7
CORNER = 0.07  # of the shorter side
BRASS: Color = (226, 190, 112)
_LEAST_SIDE = 30

faces = SurfaceCache(megabytes=30)


class CardWords(NamedTuple):
    """What a card says, in the player's language. A face leaves out what it has no room for."""

    kind: str = ""
    text: str = ""
    footnote: str = ""
    by_hand: str = ""  # the band on a card that is played by hand


def painted(key: Hashable, size: Size, paint: Callable[[Size], Surface]) -> Surface:
    """A face, cached. One that is too tiny to lay out is painted larger, and scaled down."""

    def make() -> Surface:
        if min(size) >= _LEAST_SIDE:
            return paint(size)
        return smoothscale(
            paint((max(size[0], _LEAST_SIDE), max(size[1], _LEAST_SIDE * 7 // 5))), size
        )

    return faces.get((key, size, theme.TYPESETTER.text_size), make)


def cut_out(sheet: Surface) -> Surface:
    """A card with its corners rounded."""
    size = sheet.get_size()
    card = Surface(size, SRCALPHA)
    card.blit(sheet, (0, 0))
    stencil = shapes.panel(size, round(min(size) * CORNER), (255, 255, 255))
    card.blit(stencil, (0, 0), None, BLEND_RGBA_MIN)
    return card
