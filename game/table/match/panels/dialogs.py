"""The pile viewer, and the dialogs for options that are not on the mat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.engine.flow.decisions import Option
from game.engine.message import counted, say
from game.engine.state.cards import UNKNOWN
from game.engine.state.pieces import NOBODY, Piece
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Color, Point
from game.scene.node import Node
from game.scene.widgets import Dialog, ScrollList
from game.table import theme
from game.table.art.cards.lens import is_on_lens
from game.table.match.host import ScreenHost
from game.table.match.input.answers import Answers
from game.table.match.input.number_dialog import NumberDialog
from game.table.match.input.option_menu import OptionList
from game.table.match.perspective import Perspective
from game.table.match.surface.mat import Area
from game.table.match.surface.piece_layer import PieceLayer

_CELL = (242, 334)
_LEAST_SCALE = 0.91  # In a smaller window a card keeps its pixels, for the sake of its text.
_DIE_CELL = (116, 124)
_MARGIN = 6  # Round a piece in its cell.
_FRAME = 60  # Of the dialog, beside its cells.
_TAG = theme.LABEL.but(size=16, color=theme.INK, align="center", wrap=False)


class GalleryPiece(Node):
    """A piece in a dialog. A click takes it if it can be taken, and otherwise zooms it."""

    interactive = focusable = True

    def __init__(
        self,
        layer: PieceLayer,
        piece: Piece,
        take: Callable[[], object] | None,
        zoom: Callable[[Piece], None],
        *,
        is_suggested: bool = False,
        taken: int = 0,
    ) -> None:
        """`taken` counts the copies of it that are already chosen."""
        super().__init__()
        self.is_suggested, self.taken = is_suggested, taken
        self._layer, self._piece, self._take, self._zoom = layer, piece, take, zoom
        self.name = f"gallery.{piece.id}"
        self.face: Surface | None = None

    def draw(self, canvas: Canvas) -> None:
        mat, mat_view = self._layer.mat, self._layer.mat_view
        piece, box = self._piece, self.box.inset(_MARGIN)
        if self._take is not None:
            color = theme.GOLD if self.hovered or self.is_suggested else theme.GO
            canvas.panel(box.inset(-4), theme.SUNKEN, theme.RADIUS + 2, color, 3)
        if mat.dice_are_pieces:
            label, above = box.cut_bottom(34)
            canvas.text(
                literal(piece.card.name), theme.SMALL.but(align="center", ellipsis=True), label
            )
            canvas.image(mat.picture(mat_view, piece, canvas.size(Box(0, 0, 52, 52))), above.center)
        else:
            self.face = mat.in_a_gallery(mat_view, piece, canvas.size(box))
            canvas.image(self.face, box.center)
        if self.is_suggested:
            self._tag(canvas, say("match.suggested"), theme.GOLD, 0.2)
        if self.taken:
            self._tag(canvas, say("match.taken", n=self.taken), theme.GO, 0.45)

    def _tag(self, canvas: Canvas, words: object, color: Color, down: float) -> None:
        box = self.box
        width = min(box.w, canvas.measure(words, _TAG)[0] + 2 * theme.M)
        tag = Box.around((box.center[0], box.y + box.h * down), width, 30)
        canvas.shadow(tag, 15, 8)
        canvas.panel(tag, color, 15, theme.INK, 2)
        canvas.text(words, _TAG, tag)

    def on_click(self, point: Point) -> None:
        if self._take is not None and not is_on_lens(self.face, self.box.inset(_MARGIN), point):
            self._take()
        else:
            self._zoom(self._piece)

    def on_long_press(self, point: Point) -> bool:
        self._zoom(self._piece)
        return True


class GalleryDialog(Dialog):
    def __init__(
        self,
        title: object,
        text: object,
        pieces: Sequence[Piece],
        node_for: Callable[[Piece], Node],
        cell: tuple[int, int],
        widest: float,
    ) -> None:
        w, h = cell
        columns = max(1, min(int(widest - _FRAME) // w, len(pieces)))
        grid = ScrollList(pieces, node_for, h, columns=columns, gap=0)
        grid.focusable = False
        self._grid = grid
        self._grid_width = columns * w + 12
        height, width = math.ceil(len(pieces) / columns) * h, max(520, columns * w + _FRAME)
        super().__init__(title, text, content=grid, content_height=height, width=width)

    def reveal(self, is_wanted: Callable[[Piece], bool]) -> None:
        """Scrolls to the first such piece, if there is one."""
        found = next((at for at, piece in enumerate(self._grid.items) if is_wanted(piece)), None)
        if found is not None:
            self.layout()
            self._grid.layout()
            self._grid.reveal(found)

    def layout(self) -> None:
        super().layout()
        assert self.content is not None
        self.content.place(self.content.box.centered(self._grid_width, self.content.box.h))


def gallery(
    layer: PieceLayer,
    title: object,
    text: object,
    pieces: Sequence[Piece],
    node_for: Callable[[Piece], Node],
) -> GalleryDialog:
    w, h = (math.ceil(side * max(1, _LEAST_SCALE / layer.stage.scale)) for side in _CELL)
    cell = _DIE_CELL if layer.mat.dice_are_pieces else (w, h)
    return GalleryDialog(
        title, text, pieces, node_for, cell, min(layer.box.w, 5 * _CELL[0] + _FRAME)
    )


class ListDialog(Dialog):
    def __init__(self, title: object, rows: OptionList, text: object = None) -> None:
        self._rows = rows
        super().__init__(title, text, content=rows, width=640)
        self.button(say("match.look"), name="look")

    def layout(self) -> None:
        self.content_height = self._rows.height_for(self.width - 2 * theme.L)
        super().layout()


@dataclass
class Dialogs:
    """Opens the dialogs that can hold a decision's options, and closes them with the decision."""

    host: ScreenHost
    perspective: Perspective
    layer: PieceLayer
    answers: Answers
    zoom: Callable[[Piece], None]

    def __post_init__(self) -> None:
        self.answers.on_suggestion = self._mark_suggestion

    def open_pile(self, area: Area) -> None:
        held = self.layer.contents(area)
        known = [piece for piece in reversed(held) if piece.card is not UNKNOWN]
        zone = self.layer.mat.zone_name(area.zone)
        owner = self.perspective.name_of(area.side) if area.side != NOBODY else None
        title = say("match.pile.title", zone=zone, name=owner, n=len(held)) if owner else zone
        hidden = len(held) - len(known)
        text = say("match.pile.hidden", count=hidden) if hidden else None
        dialog = self._gallery(title, text if held else say("match.pile.empty"), known)
        self.host.open(dialog.button(say("menu.close"), kind="primary", name="close"))

    def open_pick(self) -> None:
        """A choice among pieces that lie in piles, as in a search of the deck."""
        answers, pieces = self.answers, self.perspective.view.state.pieces
        ids = dict.fromkeys(option.piece for option in answers.choices.out_of_sight)
        picked = counted([pieces[at].card.name for at in sorted(answers.choices.picked)])
        title = say("match.chosen", names=picked) if picked.items else say("match.none_chosen")
        dialog = self._gallery(title, answers.question(), [pieces[at] for at in ids])
        dialog.button(say("match.look"), name="look")
        for option in answers.choices.loose[:2]:
            choose = partial(answers.choose, option)
            takes_none = option.verb == "done" and not picked.items
            words = say("match.choose_none") if takes_none else answers.describe(option)
            dialog.button(words, choose, name=f"option.{option.verb}")
        self._open_question(dialog)
        self._mark_suggestion()

    def open_list(self) -> None:
        """Every option that cannot be taken on the mat."""
        choices = self.answers.choices
        options = [*choices.out_of_sight, *choices.buttons]
        decision = choices.view.decision
        if decision is not None and decision.question.any_number:
            self.host.open(NumberDialog(self.answers, options, decision.question.any_number))
        else:
            self._open_options(say("match.choose"), options, self.answers.question())

    def open_all_moves(self) -> None:
        self._open_options(say("match.all_moves"), list(self.answers.choices.options))

    def close(self) -> None:
        for dialog in self.host.dialogs:
            if isinstance(dialog, GalleryDialog | ListDialog | NumberDialog):
                dialog.remove()

    def _mark_suggestion(self) -> None:
        """It may be worked out after the dialog has opened."""
        if (suggested := self.answers.suggested) is None:
            return
        for dialog in self.host.dialogs:
            rows = dialog.content if isinstance(dialog, GalleryDialog | ListDialog) else None
            if isinstance(rows, ScrollList):
                rows.show(rows.items, keep_place=True)
            if isinstance(dialog, GalleryDialog):
                dialog.reveal(self._is_suggested)
                for button in dialog.buttons:
                    if button.name == f"option.{suggested.verb}":
                        button.kind = "primary"

    def _is_suggested(self, piece: Piece) -> bool:
        return any(map(self.answers.is_suggested, self.answers.choices.allowed(piece)))

    def _open_options(self, title: object, options: list[Option], text: object = None) -> None:
        self._open_question(ListDialog(title, OptionList(self.host, self.answers, options), text))

    def _open_question(self, dialog: Dialog) -> None:
        """The dialog covers the table's own Cancel."""
        if self.perspective.view.draft:
            dialog.button(say("menu.cancel"), self.answers.cancel, name="cancel")
        self.host.open(dialog)

    def _gallery(self, title: object, text: object, pieces: Sequence[Piece]) -> GalleryDialog:
        return gallery(self.layer, title, text, pieces, self._gallery_piece)

    def _gallery_piece(self, piece: Piece) -> GalleryPiece:
        options = self.answers.choices.allowed(piece)
        take: Callable[[], None] | None = None
        if len(options) == 1:
            take = partial(self.answers.choose, options[0])
        elif options:
            take = partial(self._open_options, literal(piece.card.name), options)
        pieces = self.perspective.view.state.pieces
        picked = self.answers.choices.picked if take else ()
        taken = sum(pieces[each].card.id == piece.card.id for each in picked)
        return GalleryPiece(
            self.layer, piece, take, self.zoom, is_suggested=self._is_suggested(piece), taken=taken
        )
