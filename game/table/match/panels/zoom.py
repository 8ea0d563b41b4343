"""A piece's card, large, with its keywords explained and the source of each change to it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import starmap
from operator import itemgetter

from pygame import Surface

from game.engine.message import Message, Series, say
from game.engine.state.cards import UNKNOWN
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.engine.words.vocabulary import Voice
from game.scene.clearing import Needed, clearest, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, faded
from game.scene.node import Node
from game.scene.widgets import Dialog, ScrollText
from game.table import theme
from game.table.match.add_on import ButtonSpec
from game.table.match.host import ScreenHost
from game.table.match.sight import VITAL, Sight
from game.table.match.surface.piece_layer import PieceLayer
from game.table.match.surface.pieces import PieceNode

CARD = (260, 364)
_NOTES_WIDTH = 220
LARGE_CARD = (340, 476)
_PEEK_SECONDS = 0.3
_NOTE = theme.SMALL.but(size=14, ellipsis=True)
_MOST_LINKS = 3
_PULL = 2500


def notes_on(layer: PieceLayer, piece: Piece) -> list[object]:
    state, mat = layer.mat_view.state, layer.mat
    keywords = [mat.keyword_note(keyword) for keyword in _keywords(state, piece)]
    return [*mat.notes(layer.mat_view, piece), *_changes(state, piece), *keywords]


def _keywords(state: State, piece: Piece) -> list[str]:
    """Those that it has, and then those that its text only names."""
    rules, own = state.rules, sorted(state.keywords(piece))
    said = set(_keys_in(rules.card_text(state.card(piece))))
    others = sorted(set(rules.vocabulary.terms["keyword"]).difference(own))
    return own + [name for name in others if f"{rules.name}.keyword.{name}" in said]


def _keys_in(words: object) -> Iterator[str]:
    if isinstance(words, Message):
        yield words.key
        for fact in words.facts.values():
            yield from _keys_in(fact)
    elif isinstance(words, Series):
        for item in words.items:
            yield from _keys_in(item)


def _changes(state: State, piece: Piece) -> list[object]:
    """Each modifier that reaches the piece, and the card that it comes from."""
    return [
        say(
            "match.change",
            change=each.modifier.phrase(Voice(state.rules.vocabulary, each.context.name)),
            source=each.context.name or say("log.hidden"),
        )
        for each in state.modifications_on(piece)
    ]


class Zoom(Node):
    """Shows a piece that is pointed at or held: in place if it is in a hand, or else beside it."""

    name = "zoom"
    bleed = 20

    def __init__(
        self,
        host: ScreenHost,
        sight: Sight,
        link: Callable[[str], ButtonSpec | None],
    ) -> None:
        super().__init__()
        self._host, self._sight, self._layer, self._link = host, sight, sight.layer, link
        self.wanted: Collection[int] = ()  # The pieces that the choice on the table needs.
        self.visible = False
        self._picture: Surface | None = None
        self.notes: list[object] = []
        self.card = self._notes_box = Box()

    def peek(self, node: PieceNode | None, *, at_once: bool = False) -> None:
        if not self.on_stage:
            return
        was_showing, self.visible = self.visible, False
        self.stage.animator.cancel(self)
        if node is not None and (at_once or was_showing or node.spot.rises):
            self._show(node)
        elif node is not None:
            self.after(_PEEK_SECONDS, lambda: self._show(node))

    def hold(self, node: PieceNode) -> None:
        """Shows a card that is held."""
        self.peek(None)
        if node.spot.rises:
            self._show(node, is_held=True)

    def pin(self, piece: Piece) -> None:
        """Opens the piece in a dialog, for a touch screen or for reading at leisure."""
        self.peek(None)
        if piece.is_player or piece.card is UNKNOWN:
            return
        detail = ZoomDetail(self._layer, piece)
        width = detail.natural_width + 2 * theme.L
        dialog = Dialog(
            literal(piece.card.title), content=detail, content_height=LARGE_CARD[1], width=width
        )
        for keyword in sorted(self._layer.mat_view.state.keywords(piece))[:_MOST_LINKS]:
            if (spec := self._link(f"keyword:{keyword}")) is not None:
                name = self._layer.mat.rules.vocabulary.term("keyword", keyword)
                dialog.button(name, spec.action, "quiet", name=f"keyword.{keyword}")
        self._host.open(dialog.button(say("menu.close"), kind="primary", name="close"))

    def _show(self, node: PieceNode, *, is_held: bool = False) -> None:
        piece = node.piece
        if piece.is_player or piece.card is UNKNOWN or self._host.dialogs:
            return
        size = self.stage.canvas.size(Box(0, 0, *CARD))
        self._picture = self._layer.mat.close_ups(self._layer.mat_view, piece, size)[0]
        self.notes = [] if is_held else notes_on(self._layer, piece)
        height = min(CARD[1], sum(height + theme.XS for height in self._heights()))
        self.card, self._notes_box = self._clearest_place(node, height, is_held=is_held)
        self.place(self.card.union(self._notes_box) if self.notes else self.card)
        self.visible = True

    def _clearest_place(self, node: PieceNode, height: float, *, is_held: bool) -> tuple[Box, Box]:
        """For the card, and for notes of this height on whichever side hides less."""
        room, piece = self._sight.room, node.footprint
        wanted = {*self.wanted} - {node.piece.id}
        card, inward = piece.centered(*CARD), 1 if piece.center[0] < room.center[0] else -1
        if node.spot.rises:
            needed = self._sight.table(wanted) if is_held else self._under_a_glance(wanted)
            homes = [(card._replace(y=room.bottom - card.h), side) for side in (inward, -inward)]
        else:
            needed = [*self._sight.table(wanted), Needed(piece.inset(-theme.S), 10 * VITAL)]
            gap = (piece.w + card.w) / 2 + theme.S + 2
            homes = [(card.moved(side * gap, 0), side) for side in (inward, -inward)]

        def best(card: Box, side: int) -> tuple[float, Box, Box]:
            x = card.right + theme.XS if side > 0 else card.x - theme.XS - _NOTES_WIDTH
            notes = Box(x, card.y, _NOTES_WIDTH, height) if height else card._replace(h=0)
            home = card.union(notes)
            harm, box = clearest(home, room, needed, _PULL, (card, notes))
            shift = (box.x - home.x, box.y - home.y)
            return harm, card.moved(*shift), notes.moved(*shift)

        return min(starmap(best, homes), key=itemgetter(0))[1:]

    def _under_a_glance(self, wanted: Collection[int]) -> list[Needed]:
        """A card that is only pointed at rises in place, unless the choice needs what is there."""
        boxes = (each.footprint for each in self._layer.pieces if each.piece.id in wanted)
        return [*weighing(VITAL, boxes), *self._sight.controls(with_prompt=bool(wanted))]

    def _heights(self) -> list[float]:
        measure = self.stage.canvas.measure
        return [measure(note, _NOTE, _NOTES_WIDTH - 20)[1] + 12 for note in self.notes]

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(self.card.inset(2), (0, 0, 0, 220), 14, 18)
        if self._picture is not None:
            canvas.image(self._picture, self.card.center)
        rest = self._notes_box
        for note, height in zip(self.notes, self._heights(), strict=True):
            if height > rest.h + 1:
                break
            box, rest = rest.cut_top(height, theme.XS)
            canvas.panel(box, theme.NIGHT, theme.S, faded(theme.BRASS, 150))
            canvas.text(note, _NOTE, box.inset(10, 4))


class ZoomDetail(Node):
    """Every side of a card that the viewer may see, and the notes on the piece."""

    def __init__(self, layer: PieceLayer, piece: Piece) -> None:
        super().__init__()
        self._layer, self._piece = layer, piece
        notes = [(note, theme.BODY) for note in notes_on(layer, piece)]
        self._notes = self.add(ScrollText(notes, gap=12))
        self._sides = self._pictures()
        across = len(self._sides) * (LARGE_CARD[0] + theme.M)
        self.natural_width = across + (320 if notes else -theme.M)

    def layout(self) -> None:
        self._sides = self._pictures()
        self._notes.visible = bool(self._notes.items)
        self._notes.place(self.box.cut_right(320)[0])

    def draw(self, canvas: Canvas) -> None:
        rest = self.box
        for side in self._sides:
            box, rest = rest.cut_left(LARGE_CARD[0], theme.M)
            canvas.image(side, box.center)

    def _pictures(self) -> Sequence[Surface]:
        size = self._layer.stage.canvas.size(Box(0, 0, *LARGE_CARD))
        return self._layer.mat.close_ups(self._layer.mat_view, self._piece, size)[:2]
