"""Lays out a gilded fantasy card: for the field, for the hand, or in full."""

import re
from functools import partial
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.scene.drawing import shapes
from game.scene.drawing.cache import SurfaceCache
from game.scene.drawing.text import TextStyle
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Color, Size, faded
from game.table import theme
from game.table.art import scans
from game.table.art.cards import lettering, metalwork
from game.table.art.cards.changes import changed_cost
from game.table.art.cards.lens import Abridged
from game.table.art.cards.lettering import MARGIN, for_reading, height_of, style_of
from game.table.art.cards.metalwork import RIM, SHADOW, Rank
from game.table.art.cards.named import Named
from game.table.art.colours import darker
from game.table.art.frames import CardWords, cut_out
from game.table.art.scenery import brushes
from game.table.art.scenery.fantasy import Scene, paint_scene
from game.table.art.symbols import stamp, symbol

NARROWEST_NAMED = 56  # pixels; a narrower card has no room for a name that can be read
HAND_SHOWS = 0.85  # the share of a card's width that its neighbour in a hand leaves in sight
_STATS_HEIGHT = 0.2  # of a field card's width
_PARCHMENT: tuple[Color, ...] = ((252, 244, 222), (244, 232, 202), (232, 214, 176))
_NAME: Color = (255, 250, 236)
_pictures = SurfaceCache(megabytes=3)

Stats = tuple[int, int]


class Design(NamedTuple):
    """What a card shows at every size."""

    id: str
    name: str
    scene: Scene
    rank: Rank
    colours: tuple[Color, ...]
    total: str  # its whole cost; empty if it has none
    pips: tuple[str, ...]  # the symbols of its cost, or else of its attributes
    printed: Stats | None
    quick: bool
    cost_change: int = 0  # how far `total` is from the printed one


def field_card(
    design: Design, words: CardWords, size: Size, stats: Stats | None, rested: bool, damage: int = 0
) -> Surface:
    """Mostly picture. A rested card is turned clockwise, so its stats run up its right edge."""
    width, height = size
    inner, named = _inner(size), width >= NARROWEST_NAMED
    stats = (stats or design.printed) if named else None
    strip = Surface((width, max(16, round(width * _STATS_HEIGHT))), SRCALPHA)
    if stats:
        _put_stats(strip, design, stats, strip.get_rect().inflate(-2, 0), damage)
    card, lettered = scans.whole_card(design.id, design.name, size), None
    if card is None:
        beside = strip.get_height() - inner.x if stats and rested else 0
        under = strip.get_height() - inner.x if stats and not rested else 0
        name = _field_name(design.name, width, inner.w - beside - 4) if named else None
        tall = height_of(name) + max(5, width // 20) + under if name else 0
        band = Rect(inner.x, inner.bottom - tall, inner.w, tall)
        card = _pictured(design, size, Rect(0, 0, width, band.y + 1))
        if name:
            card.blit(metalwork.plate(band.size, design.rank, design.colours), band)
        card.blit(metalwork.frame(size, design.rank, design.colours), (0, 0))
        if name:
            middle = (band.centerx - beside / 2, band.centery - under / 2)
            stamp(card, name, *middle)
            lettered = Box.around(middle, name.get_width() - 2 * MARGIN, height_of(name))
        picture = Rect(0, 0, width, band.y)
        _put_cost(card, design, round(width * 0.22), picture, with_pips=not design.total)
        inner.h = band.y - inner.y
    lettering.by_hand_band(card, words.by_hand if named else words.by_hand and "!", inner)
    if rested:
        card.blit(
            pygame.transform.rotate(strip, 90), (width - strip.get_height(), (height - width) // 2)
        )
    else:
        card.blit(strip, (0, height - strip.get_height()))
    return Named(cut_out(card), lettered) if lettered else cut_out(card)


def hand_card(
    design: Design, words: CardWords, size: Size, *, laid_out: bool, shown: float
) -> Surface:
    """The type and stats end the share of its height that is `shown`, below the picture.

    A card that is `laid_out` is seen whole. Its picture gives way to its text, if all of that fits.
    """
    width, height = size
    inner = _inner(size)
    right = inner.right - 2 if laid_out else round(width * HAND_SHOWS)
    if scan := scans.whole_card(design.id, design.name, size):
        lettering.by_hand_band(scan, words.by_hand, Rect(inner.topleft, (inner.w, height // 2)))
        return cut_out(scan)
    gem = round(width * 0.215)
    left = gem + 1
    name = lettering.whole(
        design.name, _name_style(width * 0.112), right - left, _lines(design.name, right - left)
    )
    head = Rect(0, 0, width, max(gem, height_of(name) + inner.y + 4))
    line = max(17, round(width * 0.145))
    body = for_reading("text", width * 0.085, theme.INK).but(line_height=1.1)
    pad, corners = max(4, width // 30), width // 30  # The frame's corners reach over the paper.
    across, room = inner.w - 2 * pad, inner.bottom - corners - head.bottom - 2 * line
    tall = 0
    if laid_out and words.text and lettering.abilities_fit(words.text, body, (across, room - pad)):
        tall = lettering.paper_height(words.text, body, across, room, pad) + corners
    kind = Rect(0, 0, width, line)
    kind.bottom = min(inner.bottom - (tall or corners), height if laid_out else int(height * shown))
    window = Rect(0, head.bottom, width, kind.y - head.bottom)
    if tall:
        card = _pictured(design, size, window, sunk=0.24)
        card.blit(_parchment((inner.w, tall)), (inner.x, kind.bottom))
        paper = Rect(inner.x, kind.bottom, inner.w, tall - corners)
        lettering.write_abilities(card, words.text, body, paper.inflate(-2 * pad, -pad))
    else:  # The picture runs on under the type, and its figure stays above.
        whole = Rect(window.topleft, (width, inner.bottom - window.y))
        card = _pictured(design, size, whole, sunk=1.08 * window.h / max(1, whole.h) - 1)
    for band in (head, kind):
        card.blit(metalwork.plate(band.size, design.rank, design.colours), band)
    lettering.by_hand_band(card, words.by_hand, window)
    card.blit(metalwork.frame(size, design.rank, design.colours), (0, 0))
    card.blit(name, (left - MARGIN, (head.h + inner.y - name.get_height()) // 2 - 1))
    label = Rect(inner.x + 2, kind.y, right - inner.x - 2, line)
    if design.printed:
        plate = (round(width * 0.28), line)
        for row, stat in enumerate(("attack", "defense")):
            place = (right - plate[0], kind.y + (row - 1) * (line - 1))
            card.blit(metalwork.stat_plate(stat, design.printed[row], plate), place)
        label.w -= plate[0] + 1
    lettering.one_line(card, literal(words.kind), style_of("heading", width * 0.09, _NAME), label)
    _put_cost(card, design, gem, window)
    if laid_out and words.text and not tall:
        return Abridged(cut_out(card), window.clip(inner), "topright")
    return cut_out(card)


def full_card(design: Design, words: CardWords, size: Size, *, lens: bool = False) -> Surface:
    """The picture gives up its room to a long text before the text shrinks.

    With `lens`, it has one in place of a text that would be cut short.
    """
    width, height = size
    unit, inner = width / 100, _inner(size)
    if scan := scans.whole_card(design.id, design.name, size):
        lettering.by_hand_band(scan, words.by_hand, Rect(inner.topleft, (inner.w, height // 2)))
        return cut_out(scan)
    gem = round(17 * unit)
    name = lettering.whole(
        design.name, _name_style(6.6 * unit), inner.right - gem - round(6 * unit), 2
    )
    head = Rect(0, 0, width, max(gem - round(unit), height_of(name) + inner.y + round(2 * unit)))
    line = max(16, round(7 * unit))
    foot = Rect(0, 0, width, line + (height - inner.bottom))
    foot.bottom = height
    body = for_reading("text", 5.1 * unit, theme.INK).but(line_height=1.18)
    pad, room = round(2.8 * unit), foot.y - head.bottom - line
    paper = Rect(
        inner.x, 0, inner.w, lettering.paper_height(words.text, body, inner.w - 2 * pad, room, pad)
    )
    written = paper.inflate(-2 * pad, -pad).size
    if lens and words.text and not lettering.abilities_are_whole(words.text, body, written):
        picture = Rect(inner.x, head.bottom, inner.w, room)
        return Abridged(full_card(design, words._replace(text=""), size), picture, "bottomright")
    paper.bottom = foot.y
    kind = Rect(0, paper.y - line, width, line)
    window = Rect(0, head.bottom, width, kind.y - head.bottom)
    card = _pictured(design, size, window)
    card.blit(_parchment(paper.size), paper)
    for band in (head, kind, foot):
        card.blit(metalwork.plate(band.size, design.rank, design.colours), band)
    if window.h >= line:
        lettering.by_hand_band(card, words.by_hand, window)
    card.blit(metalwork.frame(size, design.rank, design.colours), (0, 0))
    card.blit(name, (gem + unit - MARGIN, (head.h + inner.y - name.get_height()) // 2 - 1))
    label = style_of("heading", 4.5 * unit, _NAME)
    lettering.one_line(card, literal(words.kind), label, kind.inflate(-16 * unit, 0))
    if words.text:
        lettering.write_abilities(card, words.text, body, paper.inflate(-2 * pad, -pad))
    note = Rect(14 * unit, foot.y + 1, 72 * unit, line)
    if design.printed:
        stats = Rect(45 * unit, foot.y + 1, 53 * unit, foot.h - 2)
        _put_stats(card, design, design.printed, stats)
        note.w = stats.x - note.x - 2
    lettering.one_line(card, words.footnote, style_of("text", 3.8 * unit, _NAME), note)
    _put_cost(card, design, gem, window, pip=round(9 * unit))
    return cut_out(card)


def _inner(size: Size) -> Rect:
    rim = max(2, round(size[0] * RIM))
    return Rect((0, 0), size).inflate(-2 * rim, -2 * rim)


def _name_style(pixels: float) -> TextStyle:
    return style_of("heading", pixels, _NAME).but(outline=SHADOW)


def _lines(name: str, width: int) -> int:
    return max(2, lettering.lines_needed(name, _name_style(0), width))


def _field_name(name: str, card_width: int, width: int) -> Surface:
    """A crowded card drops what follows the comma of a name that would hide its picture."""
    style = _name_style(card_width * 0.115).but(align="center")
    if card_width < 96 and _lines(name, width) > 2:
        name = re.split("[,:(]", name)[0].strip() or name
    return lettering.whole(name, style, width, 2)


def _pictured(design: Design, size: Size, window: Rect, sunk: float = 0) -> Surface:
    """A dark card with its picture in the window. The figure is `sunk` past the window's foot."""
    card, window = brushes.sheet(size, darker(design.colours[0], 0.85)), window.clip(_inner(size))
    if window.h > 8:
        # In a low window, the figure is seen close up rather than tiny.
        focus = Rect(
            0, 0, window.w, max(window.h * (1 + sunk), min(window.w * 0.42, window.h * 1.6))
        )
        focus.inflate_ip(-window.w // 16, -focus.h // 16)
        # The picture is kept, since a card is painted again whenever it rests or a stat changes.
        paint = partial(paint_scene, design.scene, window.size, focus)
        scan = scans.picture(design.id, design.name, window.size)
        card.blit(scan or _pictures.get((design.scene, window.size, focus.h), paint), window)
        metalwork.put_flourishes(card, window, design.rank, design.colours)
    return card


def _parchment(size: Size) -> Surface:
    paper = brushes.ramp((size[0], max(1, size[1])), _PARCHMENT)
    brushes.vignette(paper, 0.14)
    paper.blit(shapes.gradient((size[0], 4), faded(SHADOW, 110), faded(SHADOW, 0)), (0, 0))
    return paper


def _put_cost(
    card: Surface, design: Design, gem: int, window: Rect, pip: int = 0, *, with_pips: bool = True
) -> None:
    """The whole cost in the corner, and each symbol down the picture, or else along its top."""
    pip = pip or round(gem * 0.72)
    top = (gem - pip) // 2
    if design.total:
        jewel = metalwork.medallion(design.total, gem, design.colours[0], charged=design.quick)
        change = design.cost_change
        card.blit(changed_cost(design.total, gem, change) if change else jewel, (0, 0))
        top = gem
    marks = [(name, 1.0) for name in design.pips if with_pips]
    marks += [("bolt", 0.8)] * design.quick  # Smaller, since it is no part of the cost.
    x, y, across, down = gem / 2, top + pip / 2, 0.0, pip - 1
    if top + len(marks) * down > window.bottom + pip // 4 and (design.total or len(marks) > 1):
        pip = round(pip * 0.8)
        y, down = max(top, window.y) + pip / 2, 0
        across = min(pip, card.get_width() * 0.56 / max(1, len(marks)))
        if window.h < pip:  # A long text has taken the picture's room, so they follow the type.
            x = card.get_width() - pip - across * (len(marks) - 0.5)
            y = max(window.y, window.bottom) + pip / 2
    for index, (name, share) in enumerate(marks):
        stamp(card, symbol(name, round(pip * share)), x + index * across, y + index * down)


def _put_stats(target: Surface, design: Design, stats: Stats, strip: Rect, damage: int = 0) -> None:
    """A damaged card shows the DEF that it has left, and always as a loss."""
    size = (strip.w // 2, strip.h)
    places = {"attack": strip.x, "defense": strip.right - size[0]}
    for (stat, left), now, before in zip(
        places.items(), stats, design.printed or stats, strict=True
    ):
        change = (now > before) - (now < before)
        hurt = damage if stat == "defense" else 0
        shown = (max(0, now - hurt), size, -1) if hurt else (now, size, change)
        target.blit(metalwork.stat_plate(stat, *shown), (left, strip.y))
