"""Holds the controls that lie round the mat, and puts each where the mat wants it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.message import say
from game.referee.base import Referee
from game.scene.geometry import Box
from game.scene.node import Node
from game.table import theme
from game.table.match.add_on import ButtonSpec
from game.table.match.bars.drawer import Caption, Drawer
from game.table.match.bars.phase_strip import PhaseStrip
from game.table.match.bars.prompt_bar import PromptBar
from game.table.match.bars.toolbar import Tool, Toolbar
from game.table.match.host import ScreenHost
from game.table.match.input.hand_order import sort_hand
from game.table.match.panels.log import Log
from game.table.match.perspective import Perspective
from game.table.match.surface.piece_layer import PieceLayer


class Margin(Node):
    """The strip that the mat gives up to a pinned drawer. Marks keep off it, as off any control."""

    interactive = blank = True


class Frame(Node):
    blank = unhurried = True

    def __init__(
        self,
        host: ScreenHost,
        referee: Referee,
        perspective: Perspective,
        layer: PieceLayer,
        log: Log,
    ) -> None:
        super().__init__()
        self._layer = layer
        self.drawer = Drawer(host, log)
        self.phases = self.add(PhaseStrip(host, referee, perspective, layer.mat))
        self.caption = self.add(Caption(self.drawer))
        self.prompt = self.add(PromptBar())
        sort: Callable[[], None] = partial(sort_hand, layer)
        self._sort = self.add(Tool("", sort, name="sort_hand"))
        self._sort.show(ButtonSpec(say("table.sort_hand"), sort, "cards"))
        self._margin, self._has_caption = self.add(Margin()), True
        self.add(self.drawer)
        self.tools = self.add(Toolbar())

    @property
    def in_use(self) -> list[Box]:
        """What nothing should cover."""
        nodes = (self.phases, self.prompt, *self.prompt.buttons, *self.tools.children)
        return [node.box for node in nodes]

    def show_tools(self, specs: Sequence[ButtonSpec], own: Sequence[ButtonSpec]) -> None:
        log = ButtonSpec(say("table.log"), self.drawer.toggle, "log", "open_log")
        self.tools.show([*specs, log, *own])
        self._has_caption = self._layer.mat.shows_caption(self._layer.mat_view)
        self.caption.visible = self._has_caption and not self.drawer.is_open

    def layout(self) -> None:
        controls = self._layer.mat.controls(self.box)
        taken = self.box.right - controls.drawer.x + theme.XS if self.drawer.is_pinned else 0
        self._layer.drawer_width = taken
        if controls.prompt.y < controls.drawer.bottom:
            controls = controls._replace(prompt=controls.prompt.cut_right(taken)[1])
        self.phases.place(controls.phases)
        self.tools.place(controls.tools)
        self.caption.place(controls.caption)
        self.caption.visible = self._has_caption and not self.drawer.is_open
        self._margin.visible = self.drawer.is_pinned
        self._margin.place(controls.drawer.inset(-theme.XS))
        self.prompt.lay_out(controls)
        self.drawer.lay_out(controls.drawer)
        self._sort.visible = controls.sort is not None and self.prompt.visible
        self._sort.place(controls.sort or Box())
