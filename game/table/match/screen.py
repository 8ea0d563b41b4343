"""The match screen: gesture → option → referee → events → animation, for any game."""

from collections.abc import Callable

import pygame

from game.engine.message import say
from game.referee.base import Referee
from game.scene.clearing import Needed, weighing
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box
from game.scene.node import Key, Node
from game.table import theme
from game.table.app.screen import Screen
from game.table.app.shell import App
from game.table.games import table_for
from game.table.match.add_on import AddOns, ButtonSpec
from game.table.match.bars.frame import Frame
from game.table.match.flow import Flow
from game.table.match.host import movement_seconds
from game.table.match.input.answers import Answers
from game.table.match.input.gestures import Gestures
from game.table.match.mode import ScreenMode
from game.table.match.painting_ahead import paint_ahead
from game.table.match.panels.dialogs import Dialogs
from game.table.match.panels.log import Log
from game.table.match.panels.menu import MatchMenu
from game.table.match.panels.overlays import Overlays
from game.table.match.panels.prompter import Prompter
from game.table.match.panels.zoom import Zoom
from game.table.match.parts import MatchParts
from game.table.match.perspective import Perspective
from game.table.match.presenter import Presenter
from game.table.match.sight import VITAL, Sight
from game.table.match.surface.display import Display
from game.table.match.surface.piece_layer import PieceLayer
from game.table.match.surface.pieces import PieceNode
from game.table.match.surface.playback import Playback
from game.teach.rewards import Looks

FOOT_HEIGHT = 60
_MAKE_ROOM_SECONDS = 0.25


class MatchScreen(Screen):
    """Builds the parts, places them and routes keys to them. It holds no logic of play."""

    def __init__(
        self,
        app: App,
        referee: Referee,
        mode: ScreenMode = ScreenMode.MATCH,
        *,
        seat: int | None = None,
        rematch: Callable[[], object] | None = None,
    ) -> None:
        """It looks from `seat`, or else from the first person's."""
        super().__init__(app)
        self.referee, self.mode = referee, mode
        self.leave: Callable[[], object] = app.pop
        if seat is None:
            seat = next((at for at, each in enumerate(referee.seats) if each.is_person), 0)
        perspective = Perspective(referee, referee.view(seat), watching=mode is ScreenMode.REPLAY)
        mat = table_for(referee.rules).mat(referee.rules)
        if mode is ScreenMode.MATCH:
            mat.looks = Looks.of(seat, app.progress.player.rewards)

        # What shows the match
        layer = PieceLayer(mat, app.sounds.play)
        frame = Frame(app, referee, perspective, layer, Log(app, perspective, mat))
        add_ons, feedback = AddOns(), Node()
        prompt, sight = frame.prompt, Sight(layer, frame, add_ons)
        overlays = Overlays(perspective, lambda: self.leave(), rematch)
        zoom = Zoom(app, sight, add_ons.link)
        display = Display(app, perspective, layer, frame.phases.show_turn)
        playback = Playback(app, perspective, sight, display, frame.drawer.log.append)
        flow = Flow(app, referee, perspective, playback, add_ons)

        # What takes a person's moves
        answers = Answers(app, perspective, layer, add_ons, flow, referee.preview, feedback)
        answers.in_sight = self._in_sight
        dialogs = Dialogs(app, perspective, layer, answers, zoom.pin)
        gestures = Gestures(
            app, perspective, sight, answers, add_ons, playback, zoom, dialogs, feedback
        )
        layer.connect(gestures)
        layer.always_shows_routes = mode is ScreenMode.LESSON
        frame.phases.set_stops, frame.drawer.on_change = flow.set_stops, self._make_room
        prompter = Prompter(
            app, perspective, prompt, flow, playback, answers, dialogs, gestures.select_piece, mode
        )

        self._presenter = Presenter(
            app, referee, perspective, flow, display, frame, answers, prompter, overlays, add_ons,
            self._own_tools,
        )  # fmt: skip
        self.parts = MatchParts(
            mode, referee, perspective, flow, answers, layer, frame, prompt, zoom, add_ons,
            self._presenter.show_tools,
        )  # fmt: skip
        self.gestures, self.playback, self._sight = gestures, playback, sight
        self._display, self._dialogs, self._overlays = display, dialogs, overlays
        for node in (flow, layer, frame, playback, add_ons, zoom, feedback, overlays):
            self.add(node)

    @property
    def busy(self) -> bool:
        return self.parts.flow.busy

    @property
    def foot(self) -> Box:
        """A bar under the mat, for the controls of a match that nobody here is playing."""
        has_one = self.mode in (ScreenMode.REPLAY, ScreenMode.DEMO)
        return self.box.cut_bottom(FOOT_HEIGHT if has_one else 0)[0]

    def on_show(self) -> None:
        parts = self.parts
        parts.layer.mat.take_out()
        if not parts.flow.started:
            self._start()
        elif not self._overlays.children:
            parts.flow.resume()

    def on_leave(self) -> None:
        self.referee.close()

    def in_use(self) -> list[Needed]:
        return [*self._sight.table(), Needed(self.foot, VITAL)]

    def named(self, text: object) -> object:
        return self.parts.perspective.named(text)

    def layout(self) -> None:
        parts = self.parts
        mat = self.box.cut_bottom(self.foot.h)[1]
        parts.frame.place(mat)
        parts.layer.place(mat)
        self._display.show(parts.perspective.view, at_once=True)
        parts.add_ons.place(self.box)
        self._overlays.place(self.box)
        self.gestures.let_go()
        chips = parts.frame.drawer.log.chips
        self.stage.chores.set(self, paint_ahead(parts.layer, parts.perspective, chips))

    def draw(self, canvas: Canvas) -> None:
        """The mat covers the screen, but for any foot."""
        canvas.surface.fill(theme.SUNKEN, canvas.rect(self.foot))

    def on_back(self) -> None:
        self.gestures.let_go()
        self.app.open(MatchMenu(self.app, self.parts, self._dialogs.open_all_moves, self.leave))

    def on_key(self, key: Key) -> bool:
        parts, focus = self.parts, self.stage.keyboard.focus or self.stage.pointer.hovered
        if key.code == pygame.K_SPACE and self.playback.playing:
            self.playback.skip()
        elif key.code == pygame.K_SPACE and not self._overlays.children:
            parts.prompt.big.on_click(parts.prompt.big.box.center)
        elif key.code == pygame.K_i and isinstance(focus, PieceNode):
            parts.zoom.pin(focus.piece)
        elif key.code == pygame.K_ESCAPE and self.gestures.held is not None:
            self.stage.pointer.cancel()
            self.gestures.let_go()
        elif key.code == pygame.K_ESCAPE and parts.flow.asking and parts.perspective.view.draft:
            parts.answers.cancel()
        else:
            return any(each.on_shortcut(key) for each in parts.add_ons) or super().on_key(key)
        return True

    def _make_room(self) -> None:
        """The drawer has opened or shut."""
        self.parts.frame.refresh()
        self.parts.layer.show_again(movement_seconds(self.app, _MAKE_ROOM_SECONDS))
        self.parts.add_ons.refresh()

    def _in_sight(self) -> list[Needed]:
        zoom = self.parts.zoom
        return [*self._sight.controls(), *weighing(VITAL, [zoom.box] if zoom.visible else [])]

    def _own_tools(self) -> list[ButtonSpec]:
        return [ButtonSpec(say("match.menu"), self.on_back, "menu", "menu")]

    def _start(self) -> None:
        parts = self.parts
        for join in self.app.plugins.add_ons():
            if (add_on := join(parts)) is not None:
                parts.add_ons.attach(add_on)
        self._display.show(parts.perspective.view, at_once=True)  # An add-on may rename a seat.
        parts.flow.start(self._presenter)
        self.stage.chores.set(self.app.sounds, self.app.sounds.preparing())
        state = self.referee.view(parts.perspective.seat).state
        if self.mode is ScreenMode.MATCH and state.turn and not (state.over or parts.flow.held):
            self.playback.announce(state.active)
