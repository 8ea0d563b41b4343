"""Whether a chance to respond is worth stopping for.

It is, if some response does better in any way than not responding, and also better than the same
response made at the player's next chance. So one attack stops the table once, at the last moment
that will do, and an ability that could be used at any time waits for the end of the turn.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from game.ai.lookahead.answers import likely_answers
from game.ai.lookahead.lines import Line, take
from game.engine.flow.decisions import PASS, Decision, Option
from game.engine.flow.match import Match
from game.engine.flow.questions import AbilityQuestion
from game.engine.state.pieces import NOBODY
from game.engine.state.state import State
from game.engine.state.view import View
from game.referee.trials.outcome import Outcome, outcome
from game.referee.trials.survival import IDLE_VERBS, saving_move
from game.referee.trials.trial import Allowance, Choices, OutOfSteps, Trial, deals, tactics_of

Plan = Sequence[Line]  # Responses to make one after another. Any that is not on offer is left out.

MOST_STEPS = 1500  # For one chance to respond, over all of its trials.
_MOST_LINES = 40
_MOST_PILED = 6  # Responses in one plan.
_QUESTIONS_TRIED = 2  # Of those that one response asks: a mode and a target, say.


def is_own_play_next(state: State, seat: int) -> bool:
    """Whether what would resolve next is this player's."""
    return state.rules.next_to_resolve(state) == seat


def is_a_chance(state: State, decision: Decision) -> bool:
    """Whether the table would think of stopping at this priority."""
    seat = decision.player
    waits = seat != state.active and not is_own_play_next(state, seat)
    return waits or decision.question.invites_response(state)


def could_matter(view: View) -> bool:
    """The view's decision must offer a pass. It is safe to run on another thread.

    Where it would take too long to tell, the player is asked and not kept waiting.
    """
    try:
        return _is_shown_to_matter(view, Allowance(MOST_STEPS))
    except OutOfSteps:
        return True


def _is_shown_to_matter(view: View, allowance: Allowance) -> bool:
    assert view.decision is not None
    for match in deals(view):
        comparison = _Comparison(match, allowance)
        if comparison.finds_a_gain():
            return True
        if comparison.is_blind and view.decision.question.invites_response(view.state):
            return True
        if not comparison.rolled:
            break
    return comparison.is_fatal and saving_move(view, PASS, allowance) is not None


class _Comparison:
    """Responding and passing, in one deal."""

    def __init__(self, start: Match, allowance: Allowance) -> None:
        assert start.decision is not None
        self._start, self._seat = start, start.decision.player
        self._allowance, self._trial = allowance, partial(Trial, start, allowance=allowance)
        self.rolled = False  # Other luck might give another answer.
        self.is_blind = False  # A card that is played by hand came into it.
        self.is_fatal = False  # Passing loses.

    def finds_a_gain(self) -> bool:
        plans = _plans(self._start, self._allowance)
        if not plans:
            return False
        opponent = 1 - self._seat
        expected = self._trial().run()
        self.is_fatal = expected.is_lost_by(self._seat)
        if self._beats(expected, plans, None):
            return True
        # An opponent who does not attack after all gives no further chance.
        had_a_choice = any(
            each.player == opponent and option.verb in ("attack", "block")
            for each in expected.asked
            if PASS not in each.options
            for option in each.options
        )
        return had_a_choice and self._beats(self._trial(idle=opponent).run(), plans, opponent)

    def _beats(self, passing: Trial, plans: Sequence[Plan], idle: int | None) -> bool:
        baseline = self._outcome(passing)
        theirs, attacks = _of(passing.choices, 1 - self._seat), passing.attacks()
        for plan in plans:
            now = self._respond(self._trial(theirs, idle, attacks), plan)
            gained = self._outcome(now)
            if gained.gains_on(baseline):
                both = {**theirs, **_of(now.choices, self._seat)}
                later = self._trial(both, idle, attacks)
                if gained.gains_on(self._outcome(self._respond(later.play((PASS,)), plan))):
                    return True
        return False

    def _respond(self, trial: Trial, plan: Plan) -> Trial:
        """Carries the plan out at the player's first chance, and plays on."""

        def has_priority(decision: Decision) -> bool:
            return decision.player == self._seat and PASS in decision.options

        trial.run(lambda decision: has_priority(decision) and is_a_chance(trial.state, decision))
        for line in plan:
            if (decision := trial.run(has_priority).decision) is None:
                break
            if option := take(decision, line[0]) or _same_card(decision, line[0]):
                trial.play((option, *line[1:]))
        return trial.run()

    def _outcome(self, trial: Trial) -> Outcome:
        self.rolled |= trial.saw("rolled")
        self.is_blind |= trial.saw("hand_play_began")
        return outcome(trial, self._seat, self._start.state)


def _of(choices: Choices, seat: int) -> Choices:
    return {key: options for key, options in choices.items() if key[0] == seat}


def _same_card(decision: Decision, wish: Option) -> Option | None:
    """The option of another copy, once the first is spent."""
    meaning = (wish.verb, wish.name, wish.value)
    return next((o for o in decision.options if (o.verb, o.name, o.value) == meaning), None)


def _plans(start: Match, allowance: Allowance) -> list[Plan]:
    """Each response alone; then, for each target, all that can be piled on it."""
    assert start.decision is not None
    offers = (o for o in start.decision.options if o != PASS and o.verb not in IDLE_VERBS)
    ways = [_ways(start, (option,), allowance) for option in offers]
    in_turn = chain.from_iterable(zip_longest(*ways))
    lines = list(islice(filter(None, in_turn), _MOST_LINES))
    aims = {line: line[-1].piece if len(line) > 1 else NOBODY for line in lines}
    plans: list[Plan] = [[line] for line in lines]
    for target in sorted(set(aims.values()) - {NOBODY}) or [NOBODY] * bool(lines):
        pile = [line for line in lines if aims[line] in (target, NOBODY)]
        plans.append((pile * _MOST_PILED)[: max(_MOST_PILED, len(pile))])
    return plans


def _ways(before: Match, line: Line, allowance: Allowance) -> Iterator[Line]:
    """The line with each answer to what it goes on to ask, the likeliest first."""
    if len(line) > _QUESTIONS_TRIED:
        yield line
        return
    trial = Trial(before, allowance=allowance).play(line[-1:])
    asked = trial.run(lambda decision: not decision.question.is_payment()).decision
    assert before.decision is not None
    is_own = asked is not None and asked.player == before.decision.player
    if not (asked and is_own and isinstance(asked.question, AbilityQuestion)):
        yield line
        return
    likely = likely_answers(tactics_of(trial.state.rules), trial.state, asked)
    for answer in dict.fromkeys([*likely, *asked.options]):
        yield from _ways(trial.match, (*line, answer), allowance)
