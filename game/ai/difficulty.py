"""The three levels. They differ only in how they find a line to play."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from game.ai.budget import Budget, Meter
from game.ai.lookahead.foresight import Foresight
from game.ai.lookahead.lines import Line, take
from game.ai.lookahead.playout import Known
from game.ai.lookahead.repeats import Repeats
from game.ai.lookahead.scripted import scripted_lines
from game.ai.lookahead.search import candidates_for, search
from game.ai.tactics import Tactics
from game.engine.flow.decisions import Decision, Option
from game.engine.state.chance import Chance
from game.engine.state.view import View

# More uses of one ability in one turn than any price could allow, so it must be a loop.
MOST_USES = 25


class ComputerPlayer(ABC):
    def __init__(self, tactics: Tactics, seed: int, budget: Budget) -> None:
        self.tactics, self.seed, self.budget = tactics, seed, budget
        self.lapses = 0.0  # the share of its turns in which it makes a learner's mistake
        self._played: Option | None = None
        self._rest: Line = ()
        self._repeats = Repeats(MOST_USES)

    @abstractmethod
    def think(self, view: View) -> Line: ...

    def choose(self, view: View) -> Option:
        assert view.decision is not None
        decision = self._repeats.narrowed(view.state.turn, view.decision)
        option = self._follow(replace(view, decision=decision), decision)
        self._repeats.note(decision, option)
        return option

    def _follow(self, view: View, decision: Decision) -> Option:
        """Carries on with the line that it has begun, or else finds a new one."""
        if len(decision.options) == 1:
            return decision.options[0]
        line = self._rest if self._played in view.draft else ()
        if not line or take(decision, line[0]) is None:
            line = self._lapse(view, decision) or self.think(view)
        self._played, self._rest = take(decision, line[0]) or decision.options[0], line[1:]
        return self._played

    def _lapse(self, view: View, decision: Decision) -> Line | None:
        if not self.lapses:
            return None
        # One throw for each kind of question in a turn, so that a mistake is carried through.
        kind = type(decision.question).__name__
        throw = Chance(self.seed, view.state.turn).below(100, view.seat, kind)
        return self.tactics.lapse(view.state, decision) if throw < 100 * self.lapses else None

    def seed_for(self, view: View) -> int:
        return Chance(self.seed, view.state.turn).below(10**9, view.seat, "think")


class Beginner(ComputerPlayer):
    """Goes by rules of thumb alone, and now and then makes a learner's mistake."""

    def __init__(self, tactics: Tactics, seed: int, budget: Budget) -> None:
        super().__init__(tactics, seed, budget)
        self.lapses = tactics.weights["lapses"]

    def think(self, view: View) -> Line:
        assert view.decision is not None
        return self.tactics.habit(view.state, view.decision, view.seat == view.state.active)


class Scripted(ComputerPlayer):
    def __init__(self, tactics: Tactics, seed: int, budget: Budget) -> None:
        super().__init__(tactics, seed, budget)
        self._win = Foresight()

    def think(self, view: View) -> Line:
        assert view.decision is not None
        if foreseen := self._win.next_move(view.state, view.decision):
            return (foreseen,)
        seed, meter = self.seed_for(view), Meter(self.budget)
        return scripted_lines(self.tactics, view, seed, meter, win=self._win)[0]


class Expert(ComputerPlayer):
    def __init__(self, tactics: Tactics, seed: int, budget: Budget) -> None:
        super().__init__(tactics, seed, budget)
        self._turn = -1
        self._memory: dict[int, Known] = {}  # of that turn alone

    def think(self, view: View) -> Line:
        seed, meter = self.seed_for(view), Meter(self.budget)
        candidates = candidates_for(self.tactics, view, seed, meter)
        if len({candidate.move for candidate in candidates}) == 1:
            return candidates[0].line
        if view.state.turn != self._turn:
            self._turn, self._memory = view.state.turn, {}
        return search(self.tactics, view, candidates, seed, meter, self._memory).line
