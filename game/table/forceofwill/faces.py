"""Force of Will cards, and the die that Force rolls, in real pixels."""

import re
from functools import cache, lru_cache, partial

from pygame import Surface

from game.content.games import rules_for
from game.content.language.messages import render
from game.engine.message import say
from game.engine.state.cards import Card
from game.forceofwill.rules.cards import WillCard
from game.forceofwill.rules.will.costs import Cost
from game.scene.drawing.cube import Cube
from game.scene.geometry import Color, Size
from game.table import theme
from game.table.art.cards import gilded
from game.table.art.cards.backs import paint_back
from game.table.art.cards.gems import paint_gem
from game.table.art.cards.metalwork import Rank
from game.table.art.choice import emblem_for
from game.table.art.emblems import draw_svg, ink
from game.table.art.frames import CardWords, faces, painted
from game.table.art.prizes import paint_sleeve
from game.table.art.scenery.fantasy import Scene, scene_for

BACKS: dict[bool, tuple[Color, str]] = {
    False: ((52, 64, 168), "triquetra"),
    True: ((24, 124, 116), "cut-diamond"),
}
RANKS: dict[str, Rank] = {
    "resonator": "creature",
    "chant": "spell",
    "ruler": "ruler",
    "j_ruler": "awakened",
}
PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  # on a 3x3 grid


def card_face(
    card: WillCard,
    size: Size,
    lang: str,
    stats: tuple[int, int] | None = None,
    *,
    rested: bool = False,
    damage: int = 0,
) -> Surface:
    """The card as it lies on the table, with `stats` as they are now.

    A rested card is about to be turned clockwise, so its stats are set along its right edge.
    """
    design, words = _design(card), CardWords(by_hand=_by_hand(card, lang))
    paint = partial(gilded.field_card, design, words, stats=stats, rested=rested, damage=damage)
    return painted((design, words, stats, rested, damage), size, paint)


def hand_face(
    card: WillCard,
    size: Size,
    lang: str,
    *,
    laid_out: bool = False,
    price: Cost | None = None,
    shown: float = 1,
) -> Surface:
    """The card in a hand, with this share of its height `shown`, or else `laid_out` to be read.

    `price` is what effects have made of its cost.
    """
    design = _design(card, price)

    def paint(size: Size) -> Surface:
        words = CardWords(_type(card, lang), _text(card, lang), by_hand=_by_hand(card, lang))
        return gilded.hand_card(design, words, size, laid_out=laid_out, shown=shown)

    return painted(("hand", design, card.supported, lang, laid_out, shown), size, paint)


def card_zoom(card: WillCard, size: Size, lang: str, *, lens: bool = False) -> Surface:
    """The whole card, with its text, or with a `lens` if that is wanted for a text too long."""
    own = render(say("art.original"), lang) if card.original else card.id
    warning = "" if card.supported else render(say("art.unsupported"), lang)
    words = CardWords(
        kind=" · ".join(filter(None, (_type(card, lang), " / ".join(card.races)))),
        text=f"{warning}\n{_text(card, lang)}".strip(),
        footnote=f"{''.join(f'[{colour}]' for colour in card.colours)} {own}",
        by_hand=_by_hand(card, lang),
    )
    design = _design(card)
    paint = partial(gilded.full_card, design, words, lens=lens)
    return painted(("full", design, words, lens), size, paint)


def stone_token(card: WillCard, side: int, rested: bool) -> Surface:
    """A magic stone as a square gem, bright when ready and dull when rested. It is not turned."""
    return faces.get(
        ("stone", card.colours, card.basic, side, rested),
        lambda: paint_gem(card.colours, side, dull=rested, special=not card.basic),
    )


def card_in_standby(card: WillCard, size: Size, lang: str) -> Surface:
    """A face-down card as its controller sees it: the face shows through the back."""

    def paint() -> Surface:
        image, face = card_back(size).copy(), card_face(card, size, lang).copy()
        face.set_alpha(165)
        image.blit(face, (0, 0))
        return image

    return faces.get(("standby", _design(card), size, lang), paint)


def card_back(size: Size, *, stone: bool = False) -> Surface:
    return faces.get((__name__, size, stone), lambda: paint_back(size, *BACKS[stone]))


def sleeve(size: Size, name: str) -> Surface:
    return faces.get((__name__, size, name), lambda: paint_sleeve(size, name))


def face_or_back(card: Card | None, size: Size, lang: str, *, stone: bool = False) -> Surface:
    """A card that may be hidden from the viewer."""
    if isinstance(card, WillCard):
        return card_face(card, size, lang)
    return card_back(size, stone=stone)


@cache
def force_die() -> Cube:
    """Face n shows n + 1 pips."""
    pictures = [
        draw_svg(
            "".join(
                f'<circle cx="{24 + pip % 3 * 26}" cy="{24 + pip // 3 * 26}" r="10" '
                f'fill="{ink(theme.BLOOD if len(pips) == 1 else theme.INK)}"/>'
                for pip in pips
            ),
            (192, 192),
            (100, 100),
        )
        for pips in PIPS
    ]
    return Cube(pictures, theme.PAPER)


def _type(card: WillCard, lang: str) -> str:
    return render(say(f"forceofwill.card_type.{card.type}"), lang)


def _text(card: WillCard, lang: str) -> str:
    return render(rules_for("will").card_text(card), lang)


def _by_hand(card: WillCard, lang: str) -> str:
    return "" if card.supported else render(say("art.by_hand"), lang)


@lru_cache(maxsize=512)
def _scene(card_id: str, name: str, races: tuple[str, ...], kind: str, attribute: str) -> Scene:
    emblem = emblem_for(name, traits=(*races, kind))
    digits = re.findall("[0-9]{1,6}", card_id)
    number = int(digits[-1]) + 3 * (kind == "j_ruler") if digits else None
    magic = RANKS.get(kind, "spell") == "spell"
    return scene_for(name, emblem, attribute, magic=magic, number=number)


def _design(card: WillCard, price: Cost | None = None) -> gilded.Design:
    price = price or card.price
    total = str(len(price.coloured) + price.free) if card.cost else ""
    # Stones and rulers have no cost: their corner shows their attributes.
    pips = (price.symbols if price.coloured or price.xs else ()) if card.cost else card.colours
    return gilded.Design(
        card.id,
        card.name,
        _scene(card.id, card.name, card.races, card.type, card.colours[-1]),
        RANKS.get(card.type, "thing"),
        tuple(theme.SYMBOL_COLORS[colour] for colour in card.colours),
        "X" if price.xs else total,
        pips,
        None if card.attack is None else (card.attack, card.defense or 0),
        "quickcast" in card.keywords,
        price.total - card.price.total,
    )
