"""Gives each piece its picture. A moving piece makes do until there is time to paint a new one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Surface

from game.engine.state.cards import UNKNOWN
from game.scene.drawing.cache import if_cached
from game.scene.geometry import Size
from game.table.match.surface.mat import Mat, MatView
from game.table.match.surface.pieces import PieceNode

_TURN_SECONDS = 0.14


class _Likeness(NamedTuple):
    card: str
    picture: Surface
    fits: Size  # The piece that it was painted for, in pixels. A die's picture is wider.


class PiecePictures:
    def __init__(self, mat: Mat) -> None:
        self._mat = mat
        self.is_covered = False  # Nobody sees the table yet, so every picture can wait.
        self._last: WeakKeyDictionary[PieceNode, _Likeness] = WeakKeyDictionary()
        self._due: dict[PieceNode, Callable[[], object]] = {}

    def show(self, node: PieceNode, mat_view: MatView, *, may_wait: bool) -> None:
        size, budget = node.stage.canvas.size(node.spot.box), node.stage.budget
        paint = partial(self._mat.picture, mat_view, node.piece, size)
        keep = partial(self._keep, node, node.piece.card.id, size)
        budget.drop(node)
        self._due.pop(node, None)
        waits = budget.is_kept and (may_wait or self.is_covered)
        if picture := if_cached(paint) if waits else paint():
            keep(picture)
        elif self.is_covered:
            self._due[node] = lambda: keep(paint())
            budget.soon(node, self._painting(node, paint, keep, turns=False))
        elif (likeness := self._likeness(node, mat_view)) is None:
            keep(paint())
        else:
            node.picture, node.picture_fits = likeness.picture, likeness.fits
            turns = likeness.card != node.piece.card.id
            budget.soon(node, self._painting(node, paint, keep, turns=turns))

    def take_away(self, node: PieceNode) -> None:
        """From a die that the tray is drawing."""
        node.stage.budget.drop(node)
        self._due.pop(node, None)
        self._last.pop(node, None)
        node.picture = None

    def foresee(self, node: PieceNode, mat_view: MatView, size: Size) -> None:
        """Paints a die that lies in the tray, so that it has a picture to leave with."""
        piece, budget = mat_view.state.pieces[node.piece.id], node.stage.budget

        def steps() -> Iterator[None]:
            for picture in budget.painting(partial(self._mat.picture, mat_view, piece, size)):
                if picture is not None:
                    self._last[node] = _Likeness(piece.card.id, picture, size)
                yield

        if budget.is_kept and node.picture is None:
            budget.soon(node, steps())

    def uncover(self) -> None:
        self.is_covered = False
        while self._due:
            node, finish = self._due.popitem()
            if node.on_stage:
                node.stage.budget.drop(node)
                finish()

    def _likeness(self, node: PieceNode, mat_view: MatView) -> _Likeness | None:
        """Never the face of another card, nor of one that has just been hidden."""
        last = self._last.get(node)
        if last is not None and last.card in (node.piece.card.id, UNKNOWN.id):
            return last
        back = self._mat.stand_in(mat_view, node.piece)
        return None if back is None else _Likeness(UNKNOWN.id, back, back.get_size())

    def _painting(
        self,
        node: PieceNode,
        paint: Callable[[], Surface],
        keep: Callable[[Surface], None],
        *,
        turns: bool,
    ) -> Iterator[None]:
        for picture in node.stage.budget.painting(paint):
            if picture is not None:
                if turns and not node.shows_old_picture:
                    node.turn_over(_TURN_SECONDS)
                self._due.pop(node, None)
                keep(picture)
            yield

    def _keep(self, node: PieceNode, card: str, size: Size, picture: Surface) -> None:
        node.picture, node.picture_fits = picture, size
        self._last[node] = _Likeness(card, picture, size)
