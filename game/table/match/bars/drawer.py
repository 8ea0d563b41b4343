"""The drawer that holds the log, and the caption that stands in for it while it is shut."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.engine.message import say
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Point, faded
from game.scene.node import Node, Shown
from game.scene.widgets import Button
from game.table import theme
from game.table.match.host import ScreenHost, movement_seconds
from game.table.match.panels.log import Log

DOCK_WIDTH = 220
_HEAD = 34
_SLIDE_SECONDS = 0.18
_WIDE_PIXELS, _WIDE_UNITS = 1900, 1500  # A window of either width has room for the log.
_EVENT = theme.SMALL.but(size=14, line_height=1.15, ellipsis=True)


class Drawer(Node):
    """Open, it lies over the mat. Pinned, the mat makes room for it."""

    name = "drawer"
    interactive = True

    def __init__(self, host: ScreenHost, log: Log) -> None:
        super().__init__()
        self._host, self.log = host, self.add(log)
        self.on_change: Callable[[], None] = lambda: None
        self.dock = Box()  # The room that add-ons have asked for, above the log.
        self.dock_height = 0.0
        self._home = Box()
        self._peeking = False
        self._is_lent = False  # Pinned for an add-on, and not by the player.
        self._pinned: bool | None = host.settings.log_pinned  # None leaves it to the window.
        self._pin = self.add(Button("", self._toggle_pin, "quiet", icon="lock", name="pin_log"))
        self._shut = self.add(Button("", self.toggle, "quiet", icon="close", name="shut_log"))

    @property
    def is_pinned(self) -> bool:
        if self._is_lent:
            return True
        if self._pinned is None:
            return self.stage.pixels[0] >= _WIDE_PIXELS or self.stage.box.w >= _WIDE_UNITS
        return self._pinned

    @property
    def is_open(self) -> bool:
        return self._peeking or self.is_pinned

    def lay_out(self, home: Box) -> None:
        self._home, self.visible = home, self.is_open
        self.stage.animator.cancel(self)
        self.place(home)

    def toggle(self) -> None:
        if self.dock_height:
            return
        if self.is_pinned:
            self._remember(pinned=False)
        else:
            self._peeking = not self._peeking
        self.on_change()
        if self.is_open and (seconds := movement_seconds(self._host, _SLIDE_SECONDS)):
            self.place(self._home.moved(self._home.w, 0))
            self.glide(self._home, seconds)

    def make_room(self, height: float) -> bool:
        """Whether that changed anything. It stays pinned until `give_back`."""
        if height == self.dock_height:
            return False
        self.dock_height = height
        if not self.is_pinned:
            self._is_lent = True
            self.on_change()
        self.refresh()
        return True

    def give_back(self) -> None:
        """If only an add-on had pinned it, it goes back to how the player left it."""
        if self._is_lent and not self.dock_height:
            self._is_lent = False
            self.on_change()

    def layout(self) -> None:
        rest = self.box.inset(theme.S)
        height = min(self.dock_height, rest.h)
        self.dock, rest = rest.cut_top(height, theme.XS if height else 0)
        self._head, rest = rest.cut_top(_HEAD, theme.XS)
        self.log.visible = rest.h > 48
        self.log.place(rest._replace(h=max(48, rest.h)))
        buttons = self._head.cut_right(2 * _HEAD + theme.XS)[0].columns(2, theme.XS)
        for button, box in zip((self._pin, self._shut), buttons, strict=True):
            button.visible = not height
            button.place(box)
        self._pin.kind = "chosen" if self.is_pinned else "quiet"

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(self.box, (0, 0, 0, 150), theme.RADIUS, 14)
        canvas.panel(self.box, theme.SUNKEN, theme.RADIUS, faded(theme.BRASS, 130))
        if self.log.visible:
            style = theme.LABEL.but(size=16, color=theme.MUTED, wrap=False)
            canvas.text(say("table.log"), style, self._head.cut_right(80)[1].inset(theme.XS, 0))

    def _toggle_pin(self) -> None:
        was_pinned = self.is_pinned
        self._remember(pinned=not was_pinned)
        self._peeking = was_pinned
        self.on_change()

    def _remember(self, *, pinned: bool) -> None:
        self._pinned, self._peeking, self._is_lent = pinned, False, False
        self._host.change_settings(log_pinned=pinned)


class Caption(Node):
    """The last event, and the one before it if there is room. A tap opens the log."""

    name = "caption"
    interactive = True
    lines = Shown[Sequence[object]]()

    def __init__(self, drawer: Drawer) -> None:
        super().__init__()
        self._drawer, self.lines = drawer, ()
        drawer.log.on_change = self._follow

    def on_click(self, point: Point) -> None:
        self._drawer.toggle()

    def draw(self, canvas: Canvas) -> None:
        room, shown = self.box.inset(theme.S + 2, 6), list[tuple[object, float]]()
        left = room.h
        for line in reversed(self.lines):
            height = canvas.measure(line, _EVENT, room.w)[1] + 2
            if shown and height > left:
                break
            shown.insert(0, (line, min(height, left)))
            left -= shown[0][1] + theme.XS
        if not shown:
            return
        panel = self.box.centered(self.box.w, self.box.h - left - theme.XS)
        canvas.panel(panel, faded(theme.NIGHT, 170), theme.S)
        canvas.panel(panel.inset(0, 6).cut_left(2)[0], theme.BRASS)
        rest = panel.inset(theme.S + 2, 6)
        for age, (line, height) in enumerate(shown, 1 - len(shown)):
            box, rest = rest.cut_top(height, theme.XS)
            canvas.text(line, _EVENT.but(color=theme.MUTED) if age else _EVENT, box)

    def _follow(self) -> None:
        self.lines = self._drawer.log.recent(2)
