"""Puts a view on show."""

from collections.abc import Callable
from contextlib import nullcontext

from game.engine.state.state import State
from game.engine.state.view import View
from game.table.match.host import ScreenHost, movement_seconds
from game.table.match.perspective import Perspective
from game.table.match.surface.mat import MatView
from game.table.match.surface.piece_layer import PieceLayer

GLIDE_SECONDS = 0.32


class Display:
    def __init__(
        self,
        host: ScreenHost,
        perspective: Perspective,
        layer: PieceLayer,
        show_turn: Callable[[State], None],
    ) -> None:
        self._host, self._perspective, self._layer = host, perspective, layer
        self.show_turn = show_turn

    def mat_view(self, view: View) -> MatView:
        return MatView(view, self._perspective.near, self._layer.box, self._host.lang)

    def show(self, view: View, *, at_once: bool = False, glide: float = GLIDE_SECONDS) -> None:
        self._perspective.view = view
        seconds = 0 if at_once else movement_seconds(self._host, glide)
        # Laying out and redrawing are both slow, and a glide only gets going in the next frame.
        with self._host.stage.postponing() if seconds else nullcontext():
            self._layer.show(self.mat_view(view), self._perspective, seconds)
        self.show_turn(view.state)
