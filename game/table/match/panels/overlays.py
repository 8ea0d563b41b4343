"""What covers the table: the game-over screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.engine.flow.events import Event
from game.engine.message import say
from game.scene import memory
from game.scene.stage import Layers
from game.table.match.add_on import ButtonSpec
from game.table.match.panels.result import GameOver, ResultExtras
from game.table.match.perspective import Perspective


class Overlays(Layers):
    blank = True

    def __init__(
        self,
        perspective: Perspective,
        leave: Callable[[], object],
        rematch: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        self._perspective, self._leave_match, self._rematch = perspective, leave, rematch

    def show_result(
        self, reason: str, history: Sequence[Event], extras: ResultExtras, speed: float
    ) -> None:
        if self._rematch is not None:
            leads = not any(spec.primary for spec in extras.buttons)
            again = ButtonSpec(
                say("match.rematch"), self._rematch, "redo", "rematch", primary=leads
            )
            extras = extras._replace(buttons=[again, *extras.buttons])
        self.clear()
        self.stage.release_film()
        memory.give_back()
        result = GameOver(self._perspective, reason, history, extras, self._leave_match, speed)
        with self.stage.postponing():
            self.add(result).place(self.box)
        result.rehearse()
