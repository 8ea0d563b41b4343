"""What is engraved on each side of a Dice Masters die."""

from pygame import SRCALPHA, Surface
from pygame.transform import smoothscale

from game.dicemasters.rules.cards import GENERIC, Face
from game.scene.drawing import shapes
from game.scene.geometry import Color, faded, mix
from game.table import theme
from game.table.art.cards.changes import arrow_chip, changed_cost
from game.table.art.colours import darker, lighter
from game.table.art.dyes import Dye
from game.table.art.emblems import emblem, glyph
from game.table.art.scenery import brushes
from game.table.art.symbols import numeral, stamp


def engraved(
    face: Face,
    picture: str,
    dye: Dye,
    side: int,
    stats: tuple[int, int] | None = None,
    fielding: int | None = None,
) -> Surface:
    """On a clear square. Each mark has a shadow along its top, and a lit lip beneath it."""
    marks = _marks(face, picture, dye, side, stats)
    depth = max(1, round(side / 64))
    stencil = brushes.add(marks.copy(), brushes.sheet((side, side), (255, 255, 255)))
    image = _clear(side, dye.ink)
    image.blit(brushes.tinted(stencil, lighter(dye.body, 0.42)), (depth / 2, depth))
    image.blit(brushes.tinted(stencil, darker(dye.body, 0.7)), (-depth / 2, -depth))
    image.blit(marks, (0, 0))
    if fielding is not None and fielding != face.fielding:
        image.blit(changed_cost(str(fielding), round(side * 0.5), fielding - face.fielding), (0, 0))
    return image


def flat_face(face: Face, picture: str, dye: Dye, side: int) -> Surface:
    """As a card prints it: on a small tile, where the numbers matter more than the emblem."""
    tile = shapes.panel((side, side), side // 6, dye.body, lighter(dye.body, 0.4)).copy()
    marks = _marks(face, picture, dye, 2 * side, None)
    stamp(tile, smoothscale(marks, (side - 2, side - 2)), side / 2, side / 2)
    return tile


def _clear(side: int, ink: Color) -> Surface:
    image = Surface((side, side), SRCALPHA)
    image.fill(faded(ink, 0))
    return image


def _marks(face: Face, picture: str, dye: Dye, side: int, stats: tuple[int, int] | None) -> Surface:
    body, ink = dye
    image = _clear(side, ink)

    def put(mark: Surface, across: float, down: float) -> None:
        stamp(image, mark, across * side, down * side)

    def share(part: float) -> int:
        return max(1, round(side * part))

    if face.energy == GENERIC:
        put(shapes.panel((share(0.8), share(0.8)), side, None, ink, share(0.07)), 0.5, 0.5)
        put(numeral(str(face.amount), share(0.42), ink), 0.5, 0.5)
    elif face.amount == 1:
        put(glyph(face.energy, share(0.72), ink), 0.5, 0.5)
    elif face.other:
        for symbol, place in zip(face.symbols, (0.29, 0.71), strict=True):
            put(glyph(symbol, share(0.54), ink), place, place)
    elif face.amount:
        wide = face.energy == "mask"
        for across, down in ((0.5, 0.28), (0.5, 0.72)) if wide else ((0.28, 0.3), (0.72, 0.7)):
            put(glyph(face.energy, share(0.72 if wide else 0.5), ink), across, down)
    elif not face.level:
        put(emblem(picture, share(0.72 if face.bursts else 0.8), ink), 0.52, 0.48)
    else:
        put(emblem(picture, share(0.55), mix(ink, body, 0.1)), 0.32, 0.67)
        put(shapes.panel((share(0.35), share(0.35)), side, ink), 0.21, 0.21)
        put(numeral(str(face.fielding), share(0.22), body), 0.21, 0.21)
        printed = (face.attack, face.defense)
        for down, now, before in zip((0.25, 0.75), stats or printed, printed, strict=True):
            height = share(0.34 if now < 10 else 0.24)
            if now == before:
                put(numeral(str(now), height, ink), 0.78, down)
                continue
            up = now > before
            put(arrow_chip(share(0.56), share(0.52), up=up, is_better=up), 0.72, down)
            put(
                numeral(str(now), round(height * 0.82), theme.INK),
                0.72,
                down + (0.04 if now > before else -0.04),
            )
    for burst in range(face.bursts):
        put(shapes.panel((share(0.3), share(0.3)), side, body), 0.15 + 0.25 * burst, 0.85)
        put(glyph("burst", share(0.28), ink), 0.15 + 0.25 * burst, 0.85)
    return image
