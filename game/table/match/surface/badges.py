"""The small labels on a piece or a pile, and where each goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.scene.clearing import Needed, clearest, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.text import TextStyle
from game.scene.geometry import Box, mix
from game.table import theme
from game.table.match.surface.mat import Badge

BADGE_HEIGHT, _LARGE_BADGE_HEIGHT = 18, 28
DIE_FRONT = 0.22  # The share of a die's picture that lies below its top face.
_ART, _ART_ON_ITS_SIDE = (0, -0.2), (0.18, -0.05)  # From a card's middle, in shares of it.
_OVERHANG = 3
_NUMBERS, _COST = 0.26, 0.22  # Of a card's shorter side.
_PULL = 4


def draw_badges(canvas: Canvas, badges: Sequence[Badge], box: Box) -> None:
    draw_pills(canvas, badges, badge_boxes(canvas, badges, box))


def draw_pills(canvas: Canvas, badges: Sequence[Badge], pills: Sequence[Box]) -> None:
    for badge, pill in zip(badges, pills, strict=True):
        canvas.panel(pill, badge.fill, pill.h / 2.6, mix(badge.fill, theme.WHITE, 0.45))
        canvas.text(badge.text, _style(badge), pill)


def worded(canvas: Canvas, badges: Sequence[Badge]) -> list[tuple[Badge, str]]:
    return [(badge, canvas.words(badge.text)) for badge in badges]


def badge_boxes(
    canvas: Canvas,
    badges: Sequence[Badge],
    box: Box,
    shelf_at: float = 0.5,
    name: Box | None = None,
) -> list[Box]:
    """`name` is where a card has its own, which no badge covers."""
    if name is None:
        return list(_in_their_corners(canvas, badges, box, shelf_at))
    # Measured from the card's corner, so that the answer keeps while it glides.
    card, name = (Box(*map(round, each.moved(-box.x, -box.y))) for each in (box, name))
    pills = _spread_out(tuple(_in_their_corners(canvas, badges, card, shelf_at)), card, name)
    return [pill.moved(box.x, box.y) for pill in pills]


def _in_their_corners(
    canvas: Canvas, badges: Sequence[Badge], box: Box, shelf_at: float
) -> Iterator[Box]:
    stacked: Counter[str] = Counter()
    # A stack on a card's picture grows upward, away from its name and its numbers.
    rise = (sum(badge.corner == "art" for badge in badges) - 1) * (BADGE_HEIGHT + 1)
    for badge in badges:
        corner, h = badge.corner, _LARGE_BADGE_HEIGHT if badge.is_large else BADGE_HEIGHT
        w = max(h, canvas.measure(badge.text, _style(badge))[0] + 0.45 * h)
        shift = stacked[corner]
        stacked[corner] += h + 1
        x, y = box.center[0] - w / 2, box.center[1] - h / 2 + shift
        if corner == "art":
            across, down = _ART_ON_ITS_SIDE if box.w > box.h else _ART
            x, y = x + box.w * across, y + box.h * down - rise
        if "left" in corner or "right" in corner:
            x = box.x - _OVERHANG if "left" in corner else box.right + _OVERHANG - w
        y = box.y - _OVERHANG + shift if "top" in corner else y
        y = box.bottom + _OVERHANG - h - shift if "bottom" in corner else y
        if "bottom" in corner and badge.hangs:
            y = max(y + shift, box.bottom - box.h * DIE_FRONT) + shift
        if "shelf" in corner:
            x, y = x - theme.S, y + box.h * (shelf_at - 0.5)
        yield Box(x, y, w, h)


@lru_cache(maxsize=128)
def _spread_out(pills: tuple[Box, ...], card: Box, name: Box) -> list[Box]:
    """On a small card they share the picture, and hang over its edge when that is full."""
    short = min(card.w, card.h)
    cost = card.cut_top(short * _COST)[0]
    cost = (cost.cut_right if card.w > card.h else cost.cut_left)(cost.h)[0]
    needed = [*weighing(200, (name.inset(-1), card.cut_bottom(short * _NUMBERS)[0])), Needed(cost)]
    room, placed = card.inset(-_OVERHANG, -BADGE_HEIGHT), list(pills)
    for at, pill in sorted(enumerate(pills), key=lambda each: each[1].w):
        placed[at] = clearest(pill, room, needed, _PULL).box
        needed.append(Needed(placed[at], 20))
    return placed


def _style(badge: Badge) -> TextStyle:
    return theme.NUMBER.but(size=22 if badge.is_large else 13, color=badge.ink)
