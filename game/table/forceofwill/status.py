"""What a card or a player shows beyond what is printed: damage, counters, keywords and will."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from game.engine.message import Message, say
from game.engine.state.pieces import NOBODY, Piece
from game.engine.state.state import State
from game.forceofwill.rules.actions.main_actions import JudgmentTerms
from game.forceofwill.rules.board import board_of
from game.forceofwill.rules.cards import WillCard
from game.forceofwill.rules.pieces import ASTRAL, can_battle, just_arrived
from game.forceofwill.rules.will.sources import COIN, Purse
from game.forceofwill.rules.zones import FIELD, STANDBY
from game.forceofwill.words.later.items import Item, held
from game.forceofwill.words.later.weather import weather_of
from game.table import theme
from game.table.match.surface.mat import Badge, Corner

# The keywords that matter while a card is in the field. The zoom explains each.
KEYWORD_ICONS = {
    "flying": "wing",
    "first_strike": "dagger",
    "pierce": "spear",
    "precision": "aim",
    "explode": "blast",
    "swiftness": "boot",
    "barrier": "ward",
    "bloodlust": "fangs",
    "imperishable": "ankh",
}
MOST_SYMBOLS = 4  # more will than this is counted, not listed
MOST_KINDS = 3  # and more kinds than this are counted as one
MOST_ICONS = 4


def badges(state: State, piece: Piece) -> Iterator[Badge]:
    if piece.is_player:
        yield from _plate_badges(state, piece)
        return
    if piece.damage:
        yield Badge(f"−{piece.damage}", "art", theme.BLOOD)
    for counter, count in piece.counters.items():
        yield Badge(_counter_label(counter, count), "art", theme.PAPER, theme.INK)
    if ASTRAL in piece.notes:
        yield Badge(say("will_mat.astral"), "top", theme.RAISED)
    if piece.zone == FIELD:
        keywords = state.keywords(piece)
        icons = ["asleep"] if _is_waiting(state, piece) else []
        icons += ["lock"] if _is_locked(state, piece) else []
        icons += [icon for keyword, icon in KEYWORD_ICONS.items() if keyword in keywords]
        corner: Corner = "top" if piece.rested else "top_right"  # Clear of the cost and the DEF.
        yield from (Badge(f"[{icon}]", corner) for icon in icons[:MOST_ICONS])


def notes(state: State, piece: Piece) -> Iterator[Message]:
    """The same facts as the badges, in sentences."""
    if now := changed_stats(state, piece):
        yield say("will_mat.note.now", attack=now[0], defense=now[1])
    if piece.damage:
        yield say("will_mat.note.damage", count=piece.damage)
    for counter, count in piece.counters.items():
        yield say("will_mat.note.counters", count=count, counter=counter)
    if piece.host != NOBODY and piece.zone == FIELD:
        yield say("will_mat.note.attached", name=state.name_of(piece.host))
    can_turn = any(isinstance(part, JudgmentTerms) for part in piece.card.parts)
    facts = {
        "judgment": can_turn and ASTRAL not in piece.notes,
        "astral": ASTRAL in piece.notes,
        "just_arrived": piece.zone == FIELD and _is_waiting(state, piece),
        "locked": piece.zone == FIELD and _is_locked(state, piece),
        "token": piece.token,
        "standby": piece.zone == STANDBY,
        "borrowed": piece.owner != piece.controller,
    }
    yield from (say(f"will_mat.note.{fact}") for fact, holds in facts.items() if holds)


def changed_stats(state: State, piece: Piece) -> tuple[int, int] | None:
    """ATK and DEF, if either is not as printed."""
    card = state.card(piece)
    if piece.zone != FIELD or not isinstance(card, WillCard) or not can_battle(state, piece):
        return None
    now = (state.stat(piece, "attack"), state.stat(piece, "defense"))
    return None if now == (card.attack, card.defense) else now


def will_at_hand(state: State, seat: int) -> Message:
    """All the will that the player could pay with now. A choice of three or more is wild."""
    units = Purse(state, seat).units
    kinds = ["_".join(unit.kinds) if len(unit.kinds) <= 2 else "wild" for unit in units]
    if not kinds:
        return say("will_mat.no_will")
    return say("will_mat.will", will=_symbols(sorted(kinds)))


def _plate_badges(state: State, player: Piece) -> Iterator[Badge]:
    if COIN in player.counters:
        yield Badge("[coin]", "bottom_left", theme.RAISED)
    for item in get_args(Item):
        if counts := held(state, player.id, item):
            will = _symbols([kind for kind, count in counts.items() for _ in range(count)])
            yield Badge(say(f"will_mat.items.{item}", will=will), "bottom_left", theme.RAISED)
    if (weather := weather_of(state, player.id)) != "clear":
        yield Badge(say(f"forceofwill_text.weather.{weather}"), "bottom_left", theme.RAISED)
    if floating := [each.will for each in board_of(state).will if each.player == player.id]:
        yield Badge(f"+{_symbols(floating)}", "top_right", theme.RAISED)


def _symbols(kinds: list[str]) -> str:
    if len(kinds) <= MOST_SYMBOLS:
        return "".join(f"[{kind}]" for kind in kinds)
    counts = Counter(kinds)
    if len(counts) > MOST_KINDS:
        return f"{len(kinds)}[wild]"
    return " ".join(f"{count}[{kind}]" for kind, count in counts.items())


def _counter_label(counter: str, count: int) -> str:
    """Four +100/+100 counters read "+100 ×4"."""
    if "/" not in counter:
        return f"{counter.title()} {count}"
    return f"{'/'.join(dict.fromkeys(counter.split('/')))} ×{count}"


def _is_locked(state: State, piece: Piece) -> bool:
    return piece.rested and bool(state.forbids("recover", piece))


def _is_waiting(state: State, piece: Piece) -> bool:
    return piece.controller == state.active and just_arrived(state, piece)
