"""Keeps the table in step with the referee: shows each step, then asks for the next."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine.flow.commands import Command
from game.engine.flow.decisions import Option
from game.engine.flow.events import TurnBegan
from game.engine.message import Message
from game.referee.base import ComputerMove, Referee, Update
from game.referee.pace import Stops
from game.scene.node import Node
from game.table.match.add_on import AddOns
from game.table.match.host import ScreenHost
from game.table.match.perspective import Perspective
from game.table.match.surface.playback import Playback

_PAUSE_SECONDS = 0.4  # Before each move of the computer's that can be seen.


class FlowListener(Protocol):
    """What the flow has the rest of the screen do."""

    def refill_log(self) -> None: ...
    def clear_decision(self) -> None: ...
    def show_view(self) -> None: ...
    def show_waiting(self) -> None: ...
    def hand_over(self, seat: int) -> bool: ...
    def come_to_rest(self) -> None: ...


class Flow(Node):
    """It draws nothing. It is a node so that it stops with its screen, and waits while covered."""

    _listener: FlowListener

    def __init__(
        self,
        host: ScreenHost,
        referee: Referee,
        perspective: Perspective,
        playback: Playback,
        add_ons: AddOns,
    ) -> None:
        super().__init__()
        self._host, self._referee, self._perspective = host, referee, perspective
        self._playback, self._add_ons = playback, add_ons
        self.started = False
        self.asking = False  # A person's decision is on the table.
        self.thinking = False
        self._is_waiting = False  # The table shows that nobody is being asked.
        self._between_frames = False  # It goes on in the next one.
        self._rushing = False  # Nothing is animated until a person is asked, or the turn ends.
        self._request = 0  # A computer's answer to an earlier request is dropped.
        referee.lay_hands_down()
        if referee.hands_are_down:
            perspective.view = referee.view(perspective.seat)

    @property
    def hands_are_down(self) -> bool:
        return self._referee.hands_are_down

    @property
    def pays_by_hand(self) -> bool:
        return self._referee.pays_by_hand(self._perspective.seat)

    @property
    def held(self) -> bool:
        if self._perspective.watching or not self.showing or self._referee.is_paused:
            return True
        return any(add_on.holds() for add_on in self._add_ons)

    @property
    def busy(self) -> bool:
        return self._playback.playing or self.thinking or self._between_frames

    def start(self, listener: FlowListener) -> None:
        self._listener, self.started = listener, True
        self.reload()

    def reload(self) -> None:
        """Shows the match afresh, after a jump such as an undo."""
        self._playback.stop()
        self._listener.refill_log()
        for add_on in self._add_ons:
            add_on.on_reload()
        self.resume()

    def resume(self) -> None:
        """Looks again at what comes next: after a hold, or a change of veto, seats or view."""
        if self.started and not self._playback.playing:
            self._listener.clear_decision()
            self._go_on()

    def settle(self) -> None:
        """Cuts any animation short, and then resumes."""
        self._playback.hurry()
        self.resume()

    def look_from(self, seat: int) -> None:
        self._playback.hurry()
        self._perspective.seat = self._perspective.near = seat
        self._listener.refill_log()
        self.resume()

    def run(self, step: Callable[[int], Update | None]) -> None:
        """Has the referee take a step for the seat on show, shows it, and goes on."""
        self._listener.clear_decision()
        self._take(step)

    def play(self, option: Option, aim: int | None = None) -> None:
        """Takes an option with no veto and no warning. `aim` answers the next question too."""
        self._referee.aim_at(aim, lambda aimed: self._add_ons.veto(aimed) is None)
        self.run(lambda seat: self._referee.send(seat, option))

    def command(self, command: Command) -> None:
        if not self._referee.is_over:
            self.run(lambda seat: self._referee.send(seat, command))

    def withdraw(self, piece: int) -> None:
        self.run(lambda seat: self._referee.withdraw(seat, piece))

    def pass_turn(self) -> None:
        self._referee.pass_turn(self._perspective.seat)
        self.resume()

    def set_stops(self, stops: Stops) -> None:
        """For the seat on show. A question that is already on the table stays there."""
        remember = not self._host.locked
        self._referee.set_stops(self._perspective.seat, stops, remember=remember)
        if remember:
            self._host.change_settings()

    def set_pay_by_hand(self, by_hand: bool) -> None:
        self._referee.set_pay_by_hand(self._perspective.seat, by_hand)
        self.resume()

    def warning(self, option: Option) -> Message | None:
        return self._referee.warning(self._perspective.seat, option)

    def rush(self) -> None:
        self._rushing = True
        self._playback.skip()

    def _interrupt(self) -> None:
        self._request += 1
        self.asking = self.thinking = self._between_frames = False
        self.stage.animator.cancel(self, "pause")

    def _take(self, step: Callable[[int], Update | None]) -> None:
        self._playback.hurry()
        self._interrupt()
        self._go_on(step(self._perspective.seat))

    def _go_on(self, update: Update | None = None) -> None:
        self._interrupt()
        while self.on_stage:
            if update is not None and (self._show(update) or self._waits_a_frame()):
                return
            update = None if self.held else self._referee.advance(self._perspective.seat)
            if update is None:
                self._rest()
                return

    def _on_shown(self) -> None:
        if not self._waits_a_frame():
            self._go_on()

    def _waits_a_frame(self) -> bool:
        """A frame that has had one large step leaves the next to the frame after.

        Not between one question and the next, where the table would flicker.
        """
        self._between_frames = self._is_waiting and self.on_stage and self.stage.budget.is_busy
        if self._between_frames:
            self.after(0, self._go_on, "pause")
        return self._between_frames

    def _show(self, update: Update) -> bool:
        """Whether showing it takes time. If so, the flow goes on by itself afterwards."""
        for add_on in self._add_ons:
            add_on.on_move(update)
        if any(isinstance(event, TurnBegan) for event in update.events):
            self._rushing = False
        takes_time = bool(update.events) and self._playback.start(
            update, self._on_shown, self._listener.show_waiting, skipping=self._rushing
        )
        if takes_time:
            self._show_waiting()
        return takes_time

    def _show_waiting(self) -> None:
        self._is_waiting = True
        self._listener.show_waiting()

    def _rest(self) -> None:
        referee = self._referee
        referee.aim_at(None)
        self._is_waiting = False
        self._playback.rest()
        if (decider := referee.decider) is not None and not self.held:
            if (think := referee.computer_turn()) is not None:
                self._listener.show_view()
                self.thinking = True
                self._show_waiting()
                self._host.workers.run(think, partial(self._on_answer, self._request))
                return
            if not self._listener.hand_over(decider):
                return
            self.asking = True
        self._rushing = False
        self._listener.come_to_rest()

    def _on_answer(self, request: int, move: ComputerMove) -> None:
        if request != self._request or not self.on_stage:
            return
        pauses = move.is_visible and not self._rushing
        pause = _PAUSE_SECONDS / self._host.settings.animation_speed if pauses else 0
        self.after(pause, lambda: self._go_on() if self.held else self._take(move.make), "pause")
