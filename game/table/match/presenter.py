"""Sets the screen for each state of play: a person's choice, a wait, a hand-over or the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.message import say
from game.referee.base import Referee
from game.referee.shared_screen import Handover
from game.table.match.add_on import AddOns, ButtonSpec
from game.table.match.bars.frame import Frame
from game.table.match.flow import Flow
from game.table.match.host import ScreenHost
from game.table.match.input.answers import Answers
from game.table.match.mode import ScreenMode
from game.table.match.panels.curtain import Curtain
from game.table.match.panels.overlays import Overlays
from game.table.match.panels.prompter import Prompter
from game.table.match.panels.result import ResultExtras
from game.table.match.perspective import Perspective
from game.table.match.surface.display import Display


@dataclass
class Presenter:
    """The flow's listener."""

    host: ScreenHost
    referee: Referee
    perspective: Perspective
    flow: Flow
    display: Display
    frame: Frame
    answers: Answers
    prompter: Prompter
    overlays: Overlays
    add_ons: AddOns
    own_tools: Callable[[], Sequence[ButtonSpec]]  # The screen's, after the add-ons'.

    def refill_log(self) -> None:
        self.frame.drawer.log.start_over(self.referee)

    def clear_decision(self) -> None:
        self.answers.close()
        self.overlays.clear()
        self.prompter.close_dialogs()

    def show_view(self, *, at_once: bool = False) -> None:
        self.display.show(self.referee.view(self.perspective.seat), at_once=at_once)

    def show_waiting(self) -> None:
        self.prompter.wait(self.referee.decider)
        self.show_tools()

    def show_tools(self) -> None:
        """Asks the add-ons afresh for their buttons and their room."""
        tools = [spec for add_on in self.add_ons for spec in add_on.toolbar()]
        self.frame.show_tools(tools, self.own_tools())
        wanted = max((add_on.side_height() for add_on in self.add_ons), default=0)
        if self.frame.drawer.make_room(wanted):
            self.add_ons.refresh()
        # A lesson's notes come and go, and the mat should move only once for them all.
        if not self.add_ons.sheets and self.prompter.mode is not ScreenMode.LESSON:
            self.frame.drawer.give_back()

    def hand_over(self, seat: int) -> bool:
        """Turns the table to a person. False means that they must first ask for their hand."""
        perspective, referee = self.perspective, self.referee
        were_down, handover = referee.hands_are_down, referee.hand_over()
        perspective.seat = seat
        if handover is Handover.NONE:
            if perspective.has_secret_hands and perspective.near != seat:
                perspective.near = seat
                self.refill_log()
            return True
        if not were_down:
            self.refill_log()
        self.show_view(at_once=not were_down)
        if handover is Handover.OPEN:
            return True
        self.show_tools()
        self.prompter.offer_hand(seat, partial(self._look_at_hand, seat))
        if handover is Handover.CURTAIN:
            self._look_at_hand(seat)
        return False

    def come_to_rest(self) -> None:
        self.show_view()
        self.answers.open()
        self.show_tools()
        keyboard = self.host.stage.keyboard
        if keyboard.focus is not None and not keyboard.focus.focusable:
            keyboard.give(None)
        if self.flow.asking:
            look = partial(self._look_at_hand, self.perspective.seat)
            self.prompter.ask(look if self.referee.hands_are_down else None)
        elif self._is_concluded:
            result = ButtonSpec(say("match.over.result"), self._show_result, primary=True)
            self.prompter.conclude(result)
        else:
            self.prompter.wait(self.referee.decider)
        for add_on in self.add_ons:
            add_on.on_rest()
        if self._is_concluded:
            winner = self.referee.winner
            won = winner is not None and self.perspective.seats[winner].is_person
            self.host.sounds.play("win" if won else "lose")
            self._show_result()

    @property
    def _is_concluded(self) -> bool:
        return self.referee.is_over and not self.flow.held

    def _show_result(self) -> None:
        extras = ResultExtras(
            [spec for add_on in self.add_ons for spec in add_on.game_over()],
            [card for add_on in self.add_ons for card in add_on.result_cards()],
            next(filter(None, (add_on.last_words() for add_on in self.add_ons)), None),
        )
        history = [e for batch in self.referee.history(self.perspective.seat) for e in batch]
        speed = self.host.settings.animation_speed
        self.overlays.show_result(self.referee.ending, history, extras, speed)

    def _look_at_hand(self, seat: int) -> None:
        if self.referee.needs_curtain(seat):
            curtain = Curtain(self.perspective, seat, partial(self._show_hand, seat))
            self.overlays.add(curtain).place(self.overlays.box)
        else:
            self._show_hand(seat)

    def _show_hand(self, seat: int) -> None:
        self.referee.show_hand(seat)
        self.perspective.seat = self.perspective.near = seat
        self.show_view(at_once=True)
        self.flow.look_from(seat)
