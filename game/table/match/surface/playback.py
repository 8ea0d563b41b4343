"""Shows events one beat at a time: pieces glide, dice tumble, moments are staged, the log grows."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import copy
from typing import Protocol

from msgspec.structs import replace

from game.engine.flow.events import Event, TurnBegan
from game.engine.state.view import View
from game.referee.base import Update
from game.scene.drawing.cube import Cube
from game.scene.geometry import Point
from game.scene.node import Node
from game.scene.timeline import Clip
from game.table.games import table_for
from game.table.match.host import ScreenHost, movement_seconds
from game.table.match.perspective import Perspective
from game.table.match.sight import Sight
from game.table.match.staging.beat import Beat
from game.table.match.staging.causes import read_numbers, show_changes
from game.table.match.staging.labels import Banner, show_banner
from game.table.match.staging.layer import EffectLayer
from game.table.match.staging.routine import routine
from game.table.match.staging.spotlight import paint_turning_faces
from game.table.match.surface.beats import advance, beats
from game.table.match.surface.display import Display

_READING_SECONDS = 0.45  # After a throw that the viewer has no say in.


class Skippable(Protocol):
    """What a person's input needs of the playback."""

    flick: Point | None

    @property
    def playing(self) -> bool: ...
    def skip(self) -> None: ...


class Playback(Node):
    """It keeps its own copy of the view, to which it applies each event as that is shown."""

    def __init__(
        self,
        host: ScreenHost,
        perspective: Perspective,
        sight: Sight,
        display: Display,
        log: Callable[[Sequence[Event]], None],
    ) -> None:
        super().__init__()
        self._host, self._perspective, self._layer = host, perspective, sight.layer
        self._display, self._log = display, log
        table = table_for(perspective.rules)
        self.cues = table.cues
        self.effects = EffectLayer(host, perspective, sight, table.cues.element_of, table.card_zoom)
        self.add(self.effects)
        self.flick: Point | None = None  # For the next throw.
        self.skipping = False
        self._beats: deque[list[Event]] = deque()
        self._beat: Beat | None = None  # The one that is being staged.
        self._moment: Iterator[Clip] = iter(())
        self._has_waited = False  # For a frame, before the next beat.
        self._in_the_air: list[Event] = []  # The log must not give a roll away.
        self._done: Callable[[], None] | None = None
        self._on_turn: Callable[[], None] = lambda: None
        self._shown: View | None = None
        self._final: View | None = None

    @property
    def playing(self) -> bool:
        return self._done is not None

    def start(
        self,
        update: Update,
        done: Callable[[], None],
        on_turn: Callable[[], None],
        *,
        skipping: bool,
    ) -> bool:
        """Whether it takes time to show. If it does, `done` is called at the end."""
        before = self._shown or self._perspective.view
        self._shown = replace(before, state=before.state.clone(), decision=None, draft=())
        self._final, self._on_turn = update.view, on_turn
        self._beats.extend(beats(update.events))
        before_skipping, self.skipping = self.skipping, skipping
        self._done = done if self._play_on() else None
        self.skipping = before_skipping
        return self.playing

    def rest(self) -> None:
        """The true view is on show again."""
        self._shown = None
        self.effects.restore_arrows()
        self.stage.chores.set(self, paint_turning_faces(self.effects))

    def skip(self) -> None:
        """Jumps to the end of what has been played so far."""
        self.skipping = True
        try:
            self._layer.tray.skip()
            self.effects.reset()
            self._next()
        finally:
            self.skipping = False

    def hurry(self) -> None:
        """Finishes the beats without going on, because a command has come in the middle."""
        if self.playing:
            self._done = lambda: None
            self.skip()

    def stop(self) -> None:
        self._done = self._shown = self._beat = None
        self._beats.clear()
        self._moment, self._in_the_air = iter(()), []
        self.stage.animator.cancel(self, "beat")
        self._layer.tray.empty()
        self.effects.reset()

    def announce(self, player: int) -> None:
        """Shows whose turn it is, unless that would take the place of a question."""
        banner = Banner(self.effects, player)
        if not banner.replaces_prompt:
            show_banner(self.effects, banner)

    def _next(self) -> None:
        if self._done is None:
            return
        self.stage.animator.cancel(self, "beat")
        for key in [key for key in self._layer.tray.dice if isinstance(key, tuple)]:
            self._layer.tray.take(key)
        if not self._play_on():
            done, self._done = self._done, None
            done()

    def _play_on(self) -> bool:
        """Plays on to the first thing that takes time, and says whether there was one."""
        assert self._final is not None
        while not self._wait_for_moment():
            if not self._beats:
                if self.skipping:
                    self._layer.tray.empty()
                self._shown = replace(self._final, decision=None)
                return False
            if self._waits_a_frame():
                return True
            events, self._has_waited = self._beats.popleft(), False
            if not self.skipping and self._throw(events):
                self._in_the_air = events
                return True
            self._begin(events)
        return True

    def _waits_a_frame(self) -> bool:
        """A moment starts with a large redraw, which the engine's step leaves no time for."""
        if self.skipping or self._has_waited or not self.stage.budget.is_busy:
            return False
        self._has_waited = any(map(self._is_staged, self._beats[0]))
        if self._has_waited:
            self.after(0, self._next, "beat")
        return self._has_waited

    def _begin(self, events: list[Event]) -> None:
        assert self._shown is not None and self._final is not None
        cues = [self.cues.cue(self._shown.state, event) for event in events]
        if self.skipping or not any(cue.is_staged for cue in cues):
            self._apply(events)
            self._log(events)
            return
        later = [event for beat in self._beats for event in beat]
        self._beat = Beat(events, cues, later, self._final, self._land)
        self._moment = (cues[0].moment or routine)(self.effects, self._beat)

    def _wait_for_moment(self) -> bool:
        """Runs the next clip of the moment on stage. With none left, it closes the beat."""
        for clip in () if self.skipping else self._moment:
            if clip.seconds > 0 or clip.spans:
                self.perform(clip, self._next, self.effects.speed, "beat")
                return True
        beat, self._beat, self._moment = self._beat, None, iter(())
        if beat is not None and beat.waiting:
            self._apply(beat.waiting)
            self._log(beat.waiting)
        return False

    def _apply(self, events: Sequence[Event]) -> None:
        assert self._shown is not None and self._final is not None
        for event in events:
            self.cues.catch_up(self._shown.state, event)
            advance(self._shown.state, copy(event), self._final.state)  # Applying may change it.

    def _land(self, events: Sequence[Event], glide: float) -> None:
        assert self._shown is not None and self._final is not None and self._beat is not None
        if not events:
            return
        before = read_numbers(self._shown.state)
        self._apply(events)
        self._log(events)
        # The true view has what no event tells, such as what a spell on the chase is aimed at.
        is_last = not self._beat.waiting and not any(map(self._is_staged, self._beat.later))
        view = replace(self._final, decision=None, draft=()) if is_last else self._shown
        self._display.show(view, glide=glide)
        if any(isinstance(event, TurnBegan) for event in events):
            if self.playing:
                self._on_turn()
            return
        explained = {e.piece for e, cue in self._beat if cue.flies and e.source >= 0}
        show_changes(self.effects, before, read_numbers(view.state), explained)

    def _is_staged(self, event: Event) -> bool:
        assert self._shown is not None
        if self.cues.cue(self._shown.state, event).is_staged:
            return True
        return self._layer.mat.thrown(self._display.mat_view(self._shown), event) is not None

    def _throw(self, events: list[Event]) -> bool:
        layer = self._layer
        assert self._shown is not None
        mat_view = self._display.mat_view(self._shown)
        dice: dict[Hashable, tuple[Cube, int]] = {}
        origins: dict[Hashable, Point] = {}
        for number, event in enumerate(events):
            if (thrown := layer.mat.thrown(mat_view, event)) is not None:
                own = layer.node(event.piece) if layer.mat.dice_are_pieces else None
                dice[event.piece if own else ("die", number)] = thrown
                if own is not None and event.piece not in layer.tray.dice:
                    origins[event.piece] = own.box.center
                elif own is None and layer.tray_background.visible:
                    origins["die", number] = layer.tray_background.place_of(number, len(events))
        if not dice:
            return False
        self._apply(events)
        layer.open_tray(movement_seconds(self._host, 0.2))  # First, since it paints the dice again.
        for key in dice:
            if isinstance(key, int) and (node := layer.node(key)):
                layer.pictures.take_away(node)
                node.badges = ()
        self._display.show_turn(mat_view.state)
        flick, self.flick = self.flick, None
        speed = self.effects.speed
        layer.tray.throw(dice, flick, mat_view.state.clock, self._dice_landed, speed, origins)
        return True

    def _dice_landed(self) -> None:
        landed, self._in_the_air = self._in_the_air, []
        self._log(landed)
        if self._done is not None and not self.skipping:
            asked = not self._beats and self._final is not None and self._final.decision
            self.after(0 if asked else _READING_SECONDS / self.effects.speed, self._next, "beat")
            if not asked:
                self.after(0, self._foresee_dice)

    def _foresee_dice(self) -> None:
        layer = self._layer
        for key in layer.tray.dice:
            if self._shown and isinstance(key, int) and (node := layer.node(key)):
                size = self.stage.canvas.size(layer.tray.box_of(key))
                layer.pictures.foresee(node, self._display.mat_view(self._shown), size)
