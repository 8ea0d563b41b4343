"""Words on a card, in real pixels. None is set smaller than 12."""

from collections.abc import Sequence

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import smoothscale

from game.scene.drawing import shapes
from game.scene.drawing.text import SMALLEST_PIXELS, TextStyle
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Color, Size, faded
from game.table import theme

_SQUEEZES = (1, 0.92, 0.84, 0.76)
_TIGHTEST = 0.6
_TEXT_SHARE, _LARGE_TEXT_SHARE = 0.62, 0.84  # of the room that text shares with a picture
MARGIN = 4  # round a block of lettering, for outlines and accents


def style_of(font: str, pixels: float, colour: Color) -> TextStyle:
    return TextStyle(font, max(SMALLEST_PIXELS, round(pixels)), colour, min_size=SMALLEST_PIXELS)


def for_reading(font: str, pixels: float, colour: Color) -> TextStyle:
    """At the player's text size, wherever there is room."""
    return style_of(font, max(SMALLEST_PIXELS, pixels) * theme.TYPESETTER.text_size, colour)


def whole(text: str, style: TextStyle, width: int, lines: int) -> Surface:
    """All of the text, with `MARGIN` round it.

    To keep to `lines` it shrinks, and then narrows as printed cards do. Failing that it takes more.
    """
    text, width = literal(text), max(1, width)
    style, squeeze = _setting(text, style.but(line_height=1.04, min_size=None), width, lines)
    room = round(width / squeeze)
    needed = theme.TYPESETTER.measure(text, style, room)
    block = Surface((needed[0] + 2 * MARGIN, needed[1] + 2 * MARGIN), SRCALPHA)
    block.fill(faded(style.outline or style.color, 0))
    indent = round((needed[0] - room) * {"left": 0, "center": 0.5, "right": 1}[style.align])
    box = Rect(MARGIN + indent, MARGIN, room, needed[1])
    theme.TYPESETTER.draw(block, text, style.but(ellipsis=True), box)
    if needed[0] <= width:
        return block
    return smoothscale(block, (width + 2 * MARGIN, block.get_height()))


def lines_needed(text: str, style: TextStyle, width: int) -> int:
    """At the smallest and narrowest that `whole` likes."""
    small = style.but(size=SMALLEST_PIXELS, line_height=1.0)
    height = theme.TYPESETTER.measure(literal(text), small, round(width / _SQUEEZES[-1]))[1]
    return height // SMALLEST_PIXELS


def height_of(block: Surface) -> int:
    return block.get_height() - 2 * MARGIN


def one_line(target: Surface, text: str, style: TextStyle, box: Rect) -> None:
    """Shrunk and narrowed to fit, and only then cut short."""
    style = style.but(wrap=False, ellipsis=True)
    needed = theme.TYPESETTER.measure(text, style.but(size=SMALLEST_PIXELS))[0]
    if needed <= box.w or box.w < 1:
        theme.TYPESETTER.draw(target, text, style, box)
        return
    wide = Surface((min(needed, round(box.w / _SQUEEZES[-1])), box.h + 2 * MARGIN), SRCALPHA)
    wide.fill(faded(style.color, 0))
    theme.TYPESETTER.draw(wide, text, style.but(size=SMALLEST_PIXELS), wide.get_rect())
    target.blit(smoothscale(wide, (box.w, wide.get_height())), (box.x, box.y - MARGIN))


def _text_height(text: str, style: TextStyle, width: int) -> int:
    """Of abilities set apart at their full size."""
    return sum(_paragraph_heights(text, style, width))


def paper_height(text: str, style: TextStyle, width: int, room: int, pad: int) -> int:
    """The picture keeps its share of the room, unless even the smallest type needs that too."""
    if not text:
        return 0
    wanted = max(_text_height(text, style, width) + 2 * pad, round(room * 0.26))
    least = theme.TYPESETTER.measure(text, style.but(size=SMALLEST_PIXELS), width)[1] + pad + 1
    share = _LARGE_TEXT_SHARE if theme.TYPESETTER.text_size > 1 else _TEXT_SHARE
    return min(room, max(least, min(wanted, round(room * share))))


def abilities_fit(text: str, style: TextStyle, size: Size) -> bool:
    """Whether every word can be shown, short of the narrowest type, which is hard to read."""
    return _width_to_fit(text, style, size, _SQUEEZES[:-1]) is not None


def abilities_are_whole(text: str, style: TextStyle, size: Size) -> bool:
    """Whether `write_abilities` would show every word, in whatever type."""
    return theme.TYPESETTER.fits(text, style, size) or bool(
        _width_to_fit(text, style, size, _SQUEEZES)
    )


def write_abilities(card: Surface, text: str, style: TextStyle, paper: Rect) -> None:
    """Abilities are set apart while there is room; otherwise they close up, shrink and narrow."""
    heights = _paragraph_heights(text, style, paper.w)
    is_whole = theme.TYPESETTER.fits(text, style.but(min_size=None), paper.size)
    if is_whole and sum(heights) <= paper.h:
        top = paper.centery - sum(heights) // 2
        for ability, height in zip(text.split("\n"), heights, strict=True):
            theme.TYPESETTER.draw(card, ability, style, Rect(paper.x, top, paper.w, height))
            top += height
    elif theme.TYPESETTER.fits(text, style, paper.size):
        theme.TYPESETTER.draw(card, text, style, paper)
    elif min(paper.size) > 0:
        width = _width_to_fit(text, style, paper.size, _SQUEEZES) or paper.w
        wide = Surface((width, paper.h + 2 * MARGIN), SRCALPHA)
        wide.fill(faded(style.color, 0))
        theme.TYPESETTER.draw(wide, text, _smallest(style), Rect(0, MARGIN, width, paper.h))
        card.blit(smoothscale(wide, (paper.w, wide.get_height())), (paper.x, paper.y - MARGIN))


def by_hand_band(card: Surface, text: str, area: Rect) -> None:
    """Across the foot of an area, if there is anything to say."""
    if not text:
        return
    style = style_of("heading", min(card.get_size()) * 0.045, theme.INK).but(align="center")
    band = Rect(area.x, area.bottom - round(style.size * 1.3), area.w, round(style.size * 1.3))
    card.blit(shapes.panel(band.size, 0, faded(theme.GOLD, 240)), band)
    one_line(card, text, style, band.inflate(-4, 0))


def _smallest(style: TextStyle) -> TextStyle:
    return style.but(size=SMALLEST_PIXELS, line_height=1.1)


def _width_to_fit(text: str, style: TextStyle, size: Size, squeezes: Sequence[float]) -> int | None:
    """How wide the smallest type must be set, before it is narrowed to this size."""
    small = _smallest(style)
    widths = (round(size[0] / squeeze) for squeeze in squeezes)
    return next((w for w in widths if theme.TYPESETTER.fits(text, small, (w, size[1]))), None)


def _paragraph_heights(text: str, style: TextStyle, width: int) -> list[int]:
    space = round(style.size * 0.3)
    return [theme.TYPESETTER.measure(line, style, width)[1] + space for line in text.split("\n")]


def _setting(text: str, style: TextStyle, width: int, lines: int) -> tuple[TextStyle, float]:
    largest = round(style.size)
    sizes = sorted({max(SMALLEST_PIXELS, round(largest * share)) for share in (1, 0.9, 0.8, 0.68)})
    tries = [(size, squeeze) for size in reversed(sizes) for squeeze in _SQUEEZES[:2]]
    tries += [(sizes[0], squeeze) for squeeze in _SQUEEZES[2:]]
    more = [(sizes[0], squeeze, 99) for squeeze in (_SQUEEZES[-1], _TIGHTEST)]
    for size, squeeze, most in (*((*each, lines) for each in tries), *more):
        room = (round(width / squeeze), round(size * style.line_height) * most)
        if theme.TYPESETTER.fits(text, style.but(size=size), room):
            return style.but(size=size), squeeze
    small = style.but(size=sizes[0])  # However narrow it gets, a word stays in one piece.
    longest = max((theme.TYPESETTER.measure(word, small)[0] for word in text.split()), default=1)
    return small, min(_TIGHTEST, width / max(1, longest))
