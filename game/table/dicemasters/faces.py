"""Dice Masters cards and dice, in real pixels. Without a `dye`, each has its usual colours."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import cast

from pygame import Rect, Surface

from game.content.games import rules_for
from game.content.language.messages import render
from game.dicemasters.rules.board import CARDS, is_die
from game.dicemasters.rules.cards import SIDEKICK, DiceCard, Face
from game.dicemasters.words.paid import Global
from game.dicemasters.words.reactive_globals import Answering
from game.engine.message import say, series
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.scene.drawing.cube import AT_REST, PICTURE, Cube
from game.scene.geometry import Color, Size
from game.table import theme
from game.table.art.cards import comic
from game.table.art.cards.backs import paint_back
from game.table.art.cards.die_faces import engraved, flat_face
from game.table.art.choice import colour_for, emblem_for
from game.table.art.dyes import Dye, Kind, dyes_for, inked, usual_dye
from game.table.art.frames import CardWords, faces, painted
from game.table.art.prizes import PRIZE_DICE
from game.teach.rewards import USUAL_LOOKS, Looks

FACE_PIXELS = 192  # enough for a die on a 4K screen
AFFILIATIONS = {"xmen": "X-Men", "fantastic4": "Fantastic Four"}
RARITY_STRIPES: dict[str, Color] = {
    "uncommon": theme.SYMBOL_COLORS["wind"],
    "rare": theme.GOLD,
    "super_rare": theme.SYMBOL_COLORS["fist"],
    "promo": theme.SYMBOL_COLORS["shield"],
}


def dye_of(state: State, piece: Piece, looks: Looks = USUAL_LOOKS) -> Dye:
    """The colours of this die, or of this card's dice, in this match."""
    prize = PRIZE_DICE.get(looks.dice)
    if prize and piece.owner == looks.seat and piece.printed.id == SIDEKICK.id:
        return inked(prize)
    named = _kinds(cast(DiceCard, card.printed) for card in state.both(CARDS))
    if dye := dyes_for(named, (), prize).get(piece.printed.id):
        return dye
    dice = (each.printed for each in state.pieces if is_die(each) or each.id == piece.id)
    latecomers = dict.fromkeys((kind.id, kind.name) for kind in dice)
    return dyes_for(named, tuple(latecomers), prize)[piece.printed.id]


def dyes_among(cards: Iterable[DiceCard], prize: str) -> dict[str, Dye]:
    """By card id, the colours that a match with these cards will have."""
    return dyes_for(_kinds(cards), (), PRIZE_DICE.get(prize))


def _kinds(cards: Iterable[DiceCard]) -> tuple[Kind, ...]:
    """Characters choose first, whatever the seating, so that they look the same in each match."""
    ranked = sorted(cards, key=lambda card: (card.is_action, card.id))
    return tuple((kind.id, kind.name) for kind in (SIDEKICK, *ranked))


def dice_shelf(size: Size) -> Rect:
    """The part of a `card_face` that is kept clear for its unbought dice and their count."""
    return comic.shelf(size)


def card_face(
    card: DiceCard,
    size: Size,
    lang: str,
    dye: Dye | None = None,
    *,
    lens: bool = False,
    cost: int | None = None,
) -> Surface:
    """The card as it lies on the table, in a layout that suits the size, with its `cost` now."""
    design = _design(card, dye)
    if cost is not None and cost != card.cost:
        design = design._replace(cost=str(cost), cost_change=cost - card.cost)

    def paint(size: Size) -> Surface:
        die_faces = partial(_flat_faces, card, design.dye)
        return comic.table_card(design, _words(card, lang), size, die_faces, lens=lens)

    return painted((design, card.faces, card.supported, lang, lens), size, paint)


def cover_face(card: DiceCard, size: Size, dye: Dye | None = None) -> Surface:
    """For a poster or a deck's cover, where cards overlap and nobody reads them."""
    return comic.cover_card(_design(card, dye), CardWords(), size)


def card_zoom(card: DiceCard, size: Size, lang: str, dye: Dye | None = None) -> Surface:
    """The whole card, with its text and its die's six faces."""
    design, words = _design(card, dye), _words(card, lang)
    if not card.supported:
        words = words._replace(text=f"{render(say('art.unsupported'), lang)}\n{words.text}".strip())
    paint = partial(
        comic.full_card, design, words, die_faces=partial(_flat_faces, card, design.dye)
    )
    return painted((design, words, card.faces), size, paint)


def card_back(size: Size) -> Surface:
    return faces.get((__name__, size), lambda: paint_back(size, theme.BLOOD, "rolling-dices"))


def die_cube(card: DiceCard, dye: Dye | None = None) -> Cube:
    """The die for the tray, with its faces in the order of `card.faces`."""
    return _cube(_emblem(card), dye or usual_dye(card.name), card.faces)


def die_picture(
    card: DiceCard,
    face: int | None,
    edge: int,
    stats: tuple[int, int] | None = None,
    dye: Dye | None = None,
    fielding: int | None = None,
) -> Surface:
    """The die at rest, centred on a clear square. With no face it shows its emblem alone.

    `stats` are its attack and defense now, and `fielding` its cost. Any not as printed is marked.
    """
    shown = Face("unrolled") if face is None else card.faces[face]
    below = card.faces[0 if face is None else face - 1]
    picture, colours = _emblem(card), dye or usual_dye(card.name)

    def paint() -> Surface:
        top = engraved(shown, picture, colours, round(2 * edge * PICTURE), stats, fielding)
        front = engraved(below, picture, colours, max(1, edge // 2))
        return Cube([top, front], colours.body).picture(AT_REST, edge)

    return faces.get((picture, colours, shown, below, edge, stats, fielding), paint)


def _emblem(card: DiceCard) -> str:
    kinds = ("action",) if card.is_action else (*card.traits, *card.energy)
    return emblem_for(card.name, card.subtitle, kinds)


def _by_hand(card: DiceCard, lang: str) -> str:
    return "" if card.supported else render(say("art.by_hand"), lang)


def _words(card: DiceCard, lang: str) -> CardWords:
    teams = [AFFILIATIONS.get(team, team.replace("_", " ").title()) for team in card.affiliations]
    teams += [trait.title() for trait in (card.alignment, *card.traits) if trait]
    teams += ["Equip"] * card.takes_gear
    limit = say("art.use" if card.exact else "art.max", count=card.max)
    return CardWords(
        kind=" · ".join([card.kind.replace("_", " ").title(), *teams]),
        text=render(rules_for("dice").card_text(card), lang),
        footnote=render(series((card.id.upper(), "·", limit), "space"), lang),
        by_hand=_by_hand(card, lang),
    )


def _design(card: DiceCard, dye: Dye | None) -> comic.Design:
    return comic.Design(
        card.id,
        card.name,
        card.subtitle,
        _emblem(card),
        colour_for(card.name),
        dye or usual_dye(card.name),
        "" if card.kind in ("sidekick", "token") else str(card.cost),
        card.energy,
        any(isinstance(part, Global | Answering) for part in card.parts),
        RARITY_STRIPES.get(card.rarity, theme.MUTED),
    )


def _flat_faces(card: DiceCard, dye: Dye, side: int) -> list[Surface]:
    return [flat_face(face, _emblem(card), dye, side) for face in card.faces]


def forget_cubes() -> None:
    _cube.cache_clear()


@lru_cache(maxsize=24)
def _cube(picture: str, dye: Dye, sides: tuple[Face, ...]) -> Cube:
    pictures = {face: engraved(face, picture, dye, FACE_PIXELS) for face in set(sides)}
    return Cube([pictures[face] for face in sides], dye.body)
