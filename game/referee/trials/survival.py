"""Whether a player can live through this turn, and how."""

from collections import deque
from collections.abc import Iterable

from game.engine.flow.decisions import Option
from game.engine.flow.match import Match
from game.engine.state.view import View
from game.referee.trials.trial import Allowance, Trial, deals

IDLE_VERBS = ("produce", "repeat")  # By themselves they change nothing.
_MOST_TRIALS = 120  # For one search, over all of its deals.


def saving_move(view: View, declined: Option, allowance: Allowance | None = None) -> Option | None:
    """Another option that gets the player through the turn, if taking this one gives that up.

    A block counts even if a card could still save them afterwards, since it is the plain way out.
    """
    assert view.decision is not None
    seat, others = view.seat, [each for each in view.decision.options if each != declined]
    is_block = any(option.verb == "block" for option in others)
    now, later = _Search(seat, allowance), _Search(seat, allowance)
    for match in deals(view) if others else ():
        assert match.decision is not None
        idle = Trial(match, idle=seat, allowance=allowance).play((declined,)).run()
        now.rolled = idle.saw("rolled")
        is_last = idle.is_lost_by(seat) and (is_block or not later.way_out(match, [declined]))
        if is_last and (found := now.way_out(match, filter(match.decision.offers, others))):
            return found
        if not now.rolled:
            break
    return None


def is_doomed(view: View, option: Option) -> bool:
    """Whether the turn is lost after this option, with sensible blocks but no card or ability."""
    return Trial(next(deals(view))).play((option,)).run().is_lost_by(view.seat)


class _Search:
    """Tries play by habit first, then with one departure from it, then with two, and so on."""

    def __init__(self, seat: int, allowance: Allowance | None) -> None:
        self._seat, self._trials_left, self._allowance = seat, _MOST_TRIALS, allowance
        self.rolled = False  # Whether other luck might give another answer.

    def way_out(self, start: Match, options: Iterable[Option]) -> Option | None:
        waiting = deque((option, start, option) for option in options)
        allowed = self._trials_left
        while waiting and allowed > 0:
            first, match, option = waiting.popleft()
            if option.verb in IDLE_VERBS:
                continue
            trial = Trial(match, allowance=self._allowance).play((option,))
            while decision := trial.run(lambda each: each.player == self._seat).decision:
                fork = trial.match.clone()
                taken = trial.step()
                if not decision.question.is_payment():
                    waiting += [(first, fork, each) for each in decision.options if each != taken]
            if not trial.is_lost_by(self._seat):
                return first
            self.rolled |= trial.saw("rolled")
            self._trials_left -= 1
            allowed -= 4 if self.rolled else 1  # Leaves some for the other deals.
        return None
