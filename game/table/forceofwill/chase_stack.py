"""The chase as a fan of cards, the newest on top. A spell's own card lies on its entry."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.message import Message, say
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.forceofwill.rules.board import ChaseItem, board_of
from game.forceofwill.rules.zones import CHASE
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Point, faded
from game.scene.node import Node
from game.scene.packing import row
from game.table import theme
from game.table.art.frames import ASPECT
from game.table.forceofwill.faces import face_or_back
from game.table.forceofwill.layout import WillLayout
from game.table.match.surface.markings import LABEL_HEIGHT

WIDEST_CARD = 124
EFFECT_HEIGHT = 76
MOST_ENTRIES = 8  # Of a longer chase, the newest.
_KIND_HEIGHT = 16
_WORDS = theme.SMALL.but(align="center", line_height=1.1)


class ChaseEntry(NamedTuple):
    """`item` is None for a spell in the moment before it is paid for, or after it resolves."""

    source: Piece
    item: ChaseItem | None
    card: Box
    words: Box | None  # Only the newest has room to say what it will do.

    @property
    def is_spell(self) -> bool:
        return self.item is None or self.item.kind == "spell"


def chase_entries(state: State, layout: WillLayout) -> list[ChaseEntry]:
    """Oldest first."""
    items = board_of(state).chase
    listed = {item.source for item in items if item.kind == "spell"}
    entries: list[tuple[Piece, ChaseItem | None]] = [(state.pieces[i.source], i) for i in items]
    entries += [(piece, None) for piece in state.both(CHASE) if piece.id not in listed]
    entries = entries[-MOST_ENTRIES:]
    newest = entries[-1][1] if entries else None
    cards, words = chase_places(layout, len(entries), says_more=_says_more(newest))
    return [
        ChaseEntry(source, item, card, words if card is cards[-1] else None)
        for (source, item), card in zip(entries, cards, strict=True)
    ]


def chase_places(layout: WillLayout, count: int, *, says_more: bool) -> tuple[list[Box], Box]:
    """Where so many cards lie, and the words under them."""
    said = EFFECT_HEIGHT if says_more else _KIND_HEIGHT + 4
    words, room = layout.chase.cut_top(LABEL_HEIGHT)[1].cut_bottom(said, 2)
    width = min(WIDEST_CARD, room.h * ASPECT)
    cards = row(room.inset(4, 0), count, width, width / ASPECT, -width * 0.4)
    return cards, words._replace(y=room.center[1] + width / ASPECT / 2 + 2)


def _says_more(item: ChaseItem | None) -> bool:
    """Than the name of its kind."""
    return item is not None and bool(item.effects) and item.kind != "judgment"


def _effect(item: ChaseItem, state: State) -> Message:
    if item.is_idle(state):
        return say("will_mat.chase.idle")
    return say("will_mat.chase.effect", effect=item.phrase(state))


def chase_notes(state: State, piece: Piece) -> list[Message]:
    """In full, what the piece's abilities on the chase will do. A spell's own card says that."""
    items = (i for i in board_of(state).chase if i.source == piece.id and i.kind != "spell")
    return [say("will_mat.chase.note", effect=i.phrase(state)) for i in items if _says_more(i)]


class ChaseEntryNode(Node):
    """Pointing at it zooms the card that it comes from."""

    interactive = True

    def __init__(
        self, entry: ChaseEntry, state: State, lang: str, zoom: Callable[[int, bool], None]
    ):
        super().__init__()
        self.entry, self._lang, self._zoom = entry, lang, zoom
        self.name = f"chase_entry.{entry.source.id}"
        item = entry.item
        self._player = item.player if item else entry.source.controller
        self._kind = say(f"will_mat.chase.{item.kind if item else 'spell'}")
        self._effect = _effect(item, state) if item and _says_more(item) else None
        self.place(entry.card.union(entry.words or entry.card))

    def draw(self, canvas: Canvas) -> None:
        entry, colour = self.entry, theme.SEATS[self._player]
        canvas.glow(entry.card, colour, 6, 7)
        if not (entry.is_spell and entry.source.zone == CHASE):
            paint = partial(face_or_back, entry.source.card, canvas.size(entry.card), self._lang)
            if face := self.once_painted(paint):
                canvas.image(face, entry.card.center)
        if entry.words is None:
            return
        canvas.panel(entry.words, faded(theme.NIGHT, 235), theme.S, colour, 1.2)
        kind, effect = entry.words.inset(5, 2).cut_top(_KIND_HEIGHT)
        style = theme.CAPTION.but(color=colour, align="center", wrap=False, ellipsis=True)
        canvas.text(self._kind, style, kind)
        if self._effect is not None:
            fits = canvas.measure(self._effect, _WORDS, effect.w)[1] <= effect.h
            canvas.text(self._effect if fits else say("will_mat.chase.read"), _WORDS, effect)

    def on_hover(self, inside: bool) -> None:
        self._zoom(self.entry.source.id, inside)

    def on_click(self, point: Point) -> None:
        self._zoom(self.entry.source.id, True)
