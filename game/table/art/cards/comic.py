"""Lays out a comic card in a box of any shape. Its border and its banner are its die's colour."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.scene.drawing import shapes
from game.scene.drawing.text import TextStyle
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Color, Size
from game.table import theme
from game.table.art import scans
from game.table.art.cards import lettering
from game.table.art.cards.changes import changed_cost
from game.table.art.cards.lens import Abridged
from game.table.art.cards.lettering import MARGIN, for_reading, height_of, style_of
from game.table.art.colours import WHITE, darker, lighter
from game.table.art.dyes import Dye
from game.table.art.emblems import draw_svg
from game.table.art.frames import CORNER, CardWords, cut_out, faces
from game.table.art.scenery import brushes, svg
from game.table.art.scenery.comic import paint_panel
from game.table.art.scenery.figures import INK
from game.table.art.symbols import numeral, stamp, symbol

_NEWSPRINT: Color = (252, 247, 230)
_CAPTION: Color = (255, 224, 84)
_SUBTITLE_HEIGHT = 92
_LEAST_FOR_A_LENS = 104  # On a narrower card it would take taps that were meant to buy.
_PAD = 4  # round the text of a card on the table

FacePainter = Callable[[int], list[Surface]]
"""Gives the die's six faces, with sides of this many pixels."""


class Design(NamedTuple):
    """What a card shows at every size."""

    id: str
    name: str
    subtitle: str
    emblem: str
    costume: Color
    dye: Dye
    cost: str  # empty if it cannot be bought
    energy: tuple[str, ...]
    has_global: bool
    rarity: Color
    cost_change: int = 0  # how far `cost` is from the printed one


def has_text(size: Size) -> bool:
    """Whether there is room for the abilities and the die's faces."""
    width, height = size
    return (width >= 280 and height >= 136) if width > height else (width >= 130 and height >= 200)


def shelf(size: Size) -> Rect:
    """Where the unbought dice lie."""
    width, height = size
    if width > height:
        shares = (0.01, 0.66, 0.31, 0.31) if has_text(size) else (0.58, 0.44, 0.4, 0.53)
    elif has_text(size):  # Just under the names, which leaves the rest to the text.
        shares = (0.56, max(0.16, 0.245 * width / height), 0.41, 0.185)
    else:
        shares = (0.36, 0.68, 0.61, 0.3)
    return Rect([round(share * side) for share, side in zip(shares, size * 2, strict=True)])


def table_card(
    design: Design, words: CardWords, size: Size, die_faces: FacePainter, *, lens: bool
) -> Surface:
    """A tile or a narrow card, with its text if all of it fits. The `shelf` is only picture.

    With `lens`, a tall card that is large enough has one in place of text that is left out.
    """
    width, height = size
    scan = (
        scans.whole_card(design.id, design.name, size, design.subtitle) if width < height else None
    )
    if scan:
        return _bordered(scan, design, words)
    card, inner = _blank(design, size)
    picture = None
    if width > height and has_text(size):
        _wide_with_text(card, inner, design, words, die_faces)
    elif has_text(size):
        picture = _tall_with_text(card, inner, design, words, die_faces)
    else:
        _without_text(card, inner, design, words)
        picture = inner if _LEAST_FOR_A_LENS <= width < height else None
    if lens and words.text and picture:
        return Abridged(cut_out(card), picture, "bottomleft")
    return cut_out(card)


def cover_card(design: Design, words: CardWords, size: Size) -> Surface:
    """The name and the picture alone, however large."""
    if scan := scans.whole_card(design.id, design.name, size, design.subtitle):
        return _bordered(scan, design, words)
    card, inner = _blank(design, size)
    _without_text(card, inner, design, words)
    return cut_out(card)


def full_card(design: Design, words: CardWords, size: Size, die_faces: FacePainter) -> Surface:
    """The picture gives up its room to a long text before the text shrinks."""
    if scan := scans.whole_card(design.id, design.name, size, design.subtitle):
        return _bordered(scan, design, words)
    card, inner = _blank(design, size)
    unit = size[0] / 100
    badge = round(15 * unit)
    left = _put_cost(card, design, (inner.x, inner.y), badge) + round(unit)
    head = Rect(left, inner.y, inner.right - left, 0)
    top = max(inner.y + badge + round(unit), _put_names(card, design, head, 8.4 * unit, 5 * unit))
    line = max(15, round(6.2 * unit))
    footer = Rect(inner.x + unit, inner.bottom - line + 2, inner.w - 2 * unit, line)
    fine = style_of("bold", 3.9 * unit, design.dye.ink)
    lettering.one_line(card, words.footnote, fine, footer)
    stripe = shapes.panel((round(14 * unit), round(3 * unit)), round(unit), design.rarity, INK)
    card.blit(stripe, stripe.get_rect(midright=footer.midright))
    strip = Rect(inner.x, footer.y - round(16.4 * unit), inner.w, round(16.4 * unit))
    _put_faces(card, strip, die_faces)

    body = for_reading("text", 5.1 * unit, theme.INK).but(line_height=1.18)
    pad, room = round(2.4 * unit), strip.y - top - line
    tall = lettering.paper_height(words.text, body, inner.w - 2 * pad, room, pad)
    paper = Rect(inner.x, strip.y - tall, inner.w, tall)
    kind = Rect(inner.x, paper.y - line, inner.w, line)
    window = Rect(inner.x, top, inner.w, kind.y - top)
    if window.h > line:
        _put_picture(card, design, window, window.inflate(0, -window.h // 8))
        lettering.by_hand_band(card, words.by_hand, window.inflate(-2, -2))
    card.blit(shapes.panel(kind.size, 0, _CAPTION, INK), kind)
    label = style_of("heading", 4.3 * unit, theme.INK)
    lettering.one_line(card, literal(words.kind), label, kind.inflate(-2 * pad, 0))
    _put_text(card, words.text, body, paper, pad)
    return cut_out(card)


def _without_text(card: Surface, inner: Rect, design: Design, words: CardWords) -> None:
    width, height = card.get_size()
    wide, dice = width > height, shelf(card.get_size())
    pixels = min(height * 0.185, width * 0.1) if wide else width * 0.14
    top = inner.y
    if width >= 56:
        head = Rect(inner.x + 2, inner.y - 1, inner.w - 4, 0)
        # On a thumbnail, a subtitle would leave no room for the picture.
        named = design if wide or height >= _SUBTITLE_HEIGHT else design._replace(subtitle="")
        top = _put_names(card, named, head, pixels, pixels * 0.76, lines=1 if wide else 2)
    window = Rect(inner.x, top, inner.w, max(1, inner.bottom - top))
    badge = round(min(window.h * 0.62, width * 0.17) if wide else width * 0.25)
    if wide:
        focus = Rect(window.x + badge, window.y, dice.x - window.x - badge + 4, window.h)
    else:
        focus = Rect(window.x + badge // 3, window.y + 2, window.w - badge // 3, window.h * 0.8)
    _put_picture(card, design, window, focus)
    corner = (window.x - 1, window.y - 1)
    _put_cost(card, design, corner, badge, under=window.bottom)
    mark = max(16, round(badge * 0.74))
    if design.has_global:
        place = (
            (dice.x - mark / 2, window.bottom - mark / 2)
            if wide
            else (window.right - mark / 2, window.y + mark / 2)
        )
        stamp(card, _global_mark(mark), *place)
    if words.by_hand:
        band = Rect(window.x, window.y, dice.x - window.x, window.h)
        lettering.by_hand_band(card, words.by_hand if wide else "!", band)


def _wide_with_text(
    card: Surface, inner: Rect, design: Design, words: CardWords, die_faces: FacePainter
) -> None:
    height, dice = card.get_height(), shelf(card.get_size())
    window = Rect(inner.x, inner.y, dice.right - inner.x, inner.h)
    badge = round(height * 0.2)
    _put_picture(card, design, window, Rect(window.x, window.y + badge // 2, window.w, window.w))
    _put_marks(card, design, window, badge)
    lettering.by_hand_band(card, words.by_hand, Rect(window.topleft, (window.w, dice.y - window.y)))
    column = Rect(window.right + 3, inner.y - 1, inner.right - window.right - 3, inner.h)
    top = _put_names(card, design, column.inflate(-4, 0), height * 0.115, height * 0.08)
    _put_rules(card, words, Rect(column.x, top, column.w, inner.bottom - top), die_faces)


def _tall_with_text(
    card: Surface, inner: Rect, design: Design, words: CardWords, die_faces: FacePainter
) -> Rect | None:
    """Gives the picture, if it has taken the place of the text."""
    width, dice = card.get_width(), shelf(card.get_size())
    top = _put_names(card, design, inner.inflate(-4, 2), width * 0.1, width * 0.07)
    rules = Rect(inner.x, dice.bottom + 1, inner.w, inner.bottom - dice.bottom - 1)
    window = Rect(inner.x, top, inner.w, _put_rules(card, words, rules, die_faces) - top)
    badge = round(width * 0.17)
    is_all_picture = window.bottom > rules.y
    if is_all_picture:
        focus = Rect(window.x, dice.centery, window.w * 0.9, window.bottom - dice.centery - 2)
    else:
        focus = Rect(window.x + badge, window.y + 2, dice.x - window.x - badge + 8, window.h - 4)
    _put_picture(card, design, window, focus)
    _put_marks(card, design, window, badge)
    lettering.by_hand_band(card, words.by_hand, Rect(window.topleft, (dice.x - window.x, dice.h)))
    return window if is_all_picture else None


def _put_rules(card: Surface, words: CardWords, area: Rect, die_faces: FacePainter) -> int:
    """The faces at the foot, and over them all of the text or none. Gives the y of their top."""
    strip = Rect(area.x, 0, area.w, min(area.w // 6, round(area.h * 0.28)))
    strip.bottom = area.bottom + 1
    body = for_reading("text", area.w * 0.072, theme.INK).but(line_height=1.1)
    paper, text = Rect(area.topleft, (area.w, strip.y - area.y)), words.text
    if not lettering.abilities_fit(text, body, paper.inflate(-2 * _PAD, -_PAD).size):
        text = ""
    _put_faces(card, strip, die_faces)
    _put_text(card, text, body, paper, _PAD)
    return paper.y if text else strip.y


def _blank(design: Design, size: Size) -> tuple[Surface, Rect]:
    """The stock, and the part of it that is inside the border."""
    body, ink = design.dye
    # The shading moves away from the ink's colour, so that names read at least as well on it.
    shades = (lighter(body, 0.1), body, body) if sum(ink) < 300 else (body, body, darker(body, 0.3))
    card, short = brushes.ramp(size, shades), min(size)
    radius, edge = round(short * CORNER), max(1, short // 110)
    card.blit(shapes.panel(size, radius, None, lighter(body, 0.45), 2 * edge), (0, 0))
    card.blit(shapes.panel(size, radius, None, INK, edge), (0, 0))
    border = max(3, round(short * 0.034))
    return card, card.get_rect().inflate(-2 * border, -2 * border)


def _bordered(scan: Surface, design: Design, words: CardWords) -> Surface:
    size = scan.get_size()
    lettering.by_hand_band(scan, words.by_hand, Rect(0, 0, size[0], size[1] // 2))
    border = shapes.panel(size, round(size[0] * CORNER), None, design.dye.body, size[0] // 40 + 1)
    scan.blit(border, (0, 0))
    return cut_out(scan)


def _put_names(
    card: Surface, design: Design, head: Rect, large: float, small: float, lines: int = 1
) -> int:
    """Gives the y at which they end."""
    top = head.y
    for text, font, pixels in ((design.name, "display", large), (design.subtitle, "bold", small)):
        if text:
            style = style_of(font, pixels, design.dye.ink)
            most = min(lines, lettering.lines_needed(text, style, head.w))
            block = lettering.whole(text, style, head.w, most if design.subtitle else lines)
            card.blit(block, (head.x - MARGIN, top - MARGIN + 1))
            top += height_of(block)
    return top + max(3, round(small / 4))


def _put_picture(card: Surface, design: Design, window: Rect, focus: Rect) -> None:
    picture = scans.picture(design.id, design.name, window.size, design.subtitle) or paint_panel(
        design.name + design.subtitle,
        design.emblem,
        design.costume,
        window.size,
        focus.move(-window.x, -window.y),
    )
    card.blit(picture, window)
    pygame.draw.rect(card, INK, window, max(1, min(card.get_size()) // 110))


def _put_marks(card: Surface, design: Design, window: Rect, badge: int) -> None:
    _put_cost(card, design, (window.x - 1, window.y - 1), badge, under=window.bottom)
    if design.has_global:
        mark = round(badge * 0.7)
        card.blit(_global_mark(mark), (window.right - mark - 1, window.y + 1))


def _put_cost(
    card: Surface, design: Design, corner: tuple[int, int], badge: int, under: int = 0
) -> int:
    """With energy beside it, or beneath it if `under` leaves room. Gives the x where they end."""
    if not design.cost:
        return corner[0]
    x, y = corner
    pip, count = round(badge * 0.74), len(design.energy)
    change = design.cost_change
    cost = changed_cost(design.cost, badge, change) if change else _cost_burst(design.cost, badge)
    card.blit(cost, corner)
    fits_beneath = under - y - pip >= badge * 0.75  # Any higher, it would hide the digit.
    for index, name in enumerate(design.energy):
        if fits_beneath:
            down = min(badge * 0.9 + index * pip, under - y - pip + 1)
            across = index * pip * 0.7 if down < badge * 0.9 + index * pip else 0
            card.blit(symbol(name, pip), (x + (badge - pip) / 2 + across, y + down))
        else:
            card.blit(
                symbol(name, pip), (x + badge + (index - 0.15) * pip * 0.8, y + (badge - pip) / 2)
            )
    return x + badge + round(count * pip * 0.8 + 2)


def _cost_burst(cost: str, side: int) -> Surface:
    def paint() -> Surface:
        turns = ((point * math.tau / 20, 47 if point % 2 else 38) for point in range(20))
        star = svg.polygon((50 + far * math.cos(t), 50 + far * math.sin(t)) for t, far in turns)
        body = svg.gradient("burst", (0, 10), (0, 90), WHITE, _CAPTION)
        image = draw_svg(
            body + svg.stroke(star, INK, 8) + svg.shape(star, "burst"), (side, side), (100, 100)
        )
        tall = max(9, round(side * (0.5 if len(cost) == 1 else 0.38)))
        stamp(image, numeral(cost, tall, INK), side / 2, side / 2)
        return image

    return faces.get(("cost", cost, side), paint)


def _global_mark(side: int) -> Surface:
    """A globe, in lines that are bold enough for a small tile."""
    lines = svg.circle(50, 50, 34) + "M16 50H84M50 16Q20 50 50 84M50 16Q80 50 50 84"
    body = svg.shape(svg.circle(50, 50, 50), INK) + svg.shape(svg.circle(50, 50, 38), theme.BLOOD)
    return draw_svg(body + svg.stroke(lines, WHITE, 8), (side, side), (100, 100))


def _put_text(card: Surface, text: str, style: TextStyle, paper: Rect, pad: int) -> None:
    if text:
        card.blit(shapes.panel(paper.size, 0, _NEWSPRINT, INK, shade=12), paper)
        lettering.write_abilities(card, text, style, paper.inflate(-2 * pad, -pad))


def _put_faces(card: Surface, strip: Rect, die_faces: FacePainter) -> None:
    card.fill(INK, strip)
    step = strip.w / 6
    for index, face in enumerate(die_faces(max(4, round(min(step, strip.h)) - 2))):
        stamp(card, face, strip.x + step * (index + 0.5), strip.centery)
