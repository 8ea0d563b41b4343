"""Plays a dealt match on to the end of the turn, with nobody starting anything new."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from game.ai.lookahead.lines import Line, take
from game.ai.players import tactics_for
from game.ai.tactics import Tactics
from game.engine.flow.decisions import PASS, Decision, Option
from game.engine.flow.events import Event
from game.engine.flow.match import Match, sample
from game.engine.rules import Rules
from game.engine.state.pieces import NOBODY
from game.engine.state.state import State
from game.engine.state.view import View

# Each player's answers to each kind of question, in order. Passes and payments are left out.
Choices = Mapping[tuple[int, type], Sequence[Option]]

MOST_DEALS = 6  # When a die decides.
_MOST_STEPS = 300


@cache
def tactics_of(rules: Rules) -> Tactics:
    return tactics_for(rules)


def deals(view: View) -> Iterator[Match]:
    """Matches that agree with the view and rest at its decision, each with other luck."""
    for seed in range(MOST_DEALS):
        match = sample(view, seed, ask_forced=True)
        match.ask_forced = False
        yield match


class OutOfSteps(Exception):
    pass


class Allowance:
    """The steps that several trials may take between them."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self) -> None:
        if self._left <= 0:
            raise OutOfSteps
        self._left -= 1


class Trial:
    """Players pass when they can. Otherwise they repeat their `earlier` choices, or go by habit.

    The one who is `idle` takes the usual step instead, so never attacks or blocks. Any of the
    `attacks` is made if it is on offer, as by a player who is asked afresh and is not put off.
    """

    def __init__(
        self,
        start: Match,
        earlier: Choices | None = None,
        idle: int | None = None,
        attacks: Sequence[Option] = (),
        allowance: Allowance | None = None,
    ) -> None:
        self.match = start.clone()
        self.match.on_turn = self._end_turn
        self.state = self.match.state
        self.events: list[Event] = []
        self.asked: list[Decision] = []
        self.choices: dict[tuple[int, type], list[Option]] = {}
        self._earlier = {key: list(options) for key, options in (earlier or {}).items()}
        self._idle, self._attacks, self._allowance = idle, attacks, allowance
        self._line: Line = ()  # The rest of a move that has several parts.
        self._turn_ended = False

    @property
    def decision(self) -> Decision | None:
        return self.match.decision if len(self.asked) < _MOST_STEPS else None

    @property
    def has_ended_the_match(self) -> bool:
        return self.state.over and not self._turn_ended

    def is_lost_by(self, seat: int) -> bool:
        return self.state.winner == 1 - seat

    def attacks(self) -> list[Option]:
        made = (event for event in self.events if event.kind == "attacked")
        return [Option("attack", e.piece, target=getattr(e, "target", NOBODY)) for e in made]

    def saw(self, kind: str) -> bool:
        return any(event.kind == kind for event in self.events)

    def play(self, line: Line) -> "Trial":
        """Starts a move. Its other parts answer the questions that follow, while they fit."""
        assert self.match.decision is not None
        if self._allowance is not None:
            self._allowance.spend()
        self.asked.append(self.match.decision)
        self.events += self.match.play(line[0])
        self._line = line[1:]
        return self

    def run(self, until: Callable[[Decision], bool] = lambda decision: False) -> "Trial":
        while (decision := self.decision) is not None and not until(decision):
            self.step()
        return self

    def step(self) -> Option:
        decision = self.match.decision
        assert decision is not None
        question, options = decision.question, decision.options
        if question.is_payment():
            line = (question.usual(self.state, options) or options[0], *self._line)
        elif PASS in options:
            line = (PASS,)
        else:
            key = (decision.player, type(question))
            line = self._answer(decision, self._earlier.get(key, []))
            self.choices.setdefault(key, []).append(line[0])
        self.play(line)
        return line[0]

    def _answer(self, decision: Decision, earlier: list[Option]) -> Line:
        goes_on = self._line and self.asked[-1].player == decision.player
        if goes_on and (option := take(decision, self._line[0])):
            return (option, *self._line[1:])
        while earlier:
            if option := take(decision, earlier.pop(0)):
                return (option,)
        if option := next(filter(None, (take(decision, each) for each in self._attacks)), None):
            return (option,)
        is_idle = decision.player == self._idle
        if is_idle and (option := decision.question.usual(self.state, decision.options)):
            return (option,)
        first, *rest = tactics_of(self.state.rules).habit(self.state, decision, False)
        return (take(decision, first) or decision.options[0], *rest)

    def _end_turn(self, state: State) -> None:
        self._turn_ended = state.over = True
