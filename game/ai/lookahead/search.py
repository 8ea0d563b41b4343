"""The expert's search: every candidate meets the same sampled cards and rolls, round by round."""

from contextlib import suppress
from math import sqrt
from statistics import fmean

from msgspec import Struct

from game.ai.budget import Meter, OutOfTime
from game.ai.judgement.judge import Judge
from game.ai.lookahead.lines import Line, Plan
from game.ai.lookahead.playout import Known, play_out
from game.ai.lookahead.scripted import scripted_lines
from game.ai.tactics import Tactics
from game.engine.flow.match import sample
from game.engine.state.view import View

_MOST_CANDIDATES = 14
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 200
# By the turns played: what one sample is assumed to be out by, until the samples say otherwise.
_NOISE = {1: 0.02, 2: 0.05}
_SURE = 1.5  # standard errors behind the leader at which a candidate is dropped
_TRUST = 0.4  # standard errors by which the script's own move must be beaten
_FINEST = 0.004  # a smaller lead at the end of this turn may be the judge's own error
_ALIKE = 4  # rounds with the very same results, after which two candidates count as one


class Candidate(Struct, eq=False):
    line: Line
    all_in: bool = False  # the rest of the turn is spent on winning at once
    chances: list[float] = []  # of winning, in each sample
    noise: float = _NOISE[2]

    @property
    def move(self) -> Line:
        """What would be played before the player thinks again."""
        return self.line[:1] if isinstance(self.line, Plan) else self.line

    def lead_over(self, other: "Candidate") -> tuple[float, float]:
        """The mean difference on the samples that both have met, and its standard error."""
        leads = [a - b for a, b in zip(self.chances, other.chances, strict=False)]
        if not leads:
            return 0.0, self.noise
        mean = fmean(leads)
        spread = sum((lead - mean) ** 2 for lead in leads) + self.noise**2
        return mean, sqrt(spread) / len(leads)


def candidates_for(tactics: Tactics, view: View, seed: int, meter: Meter) -> list[Candidate]:
    """The script's own move comes first."""
    assert view.decision is not None
    lines = scripted_lines(tactics, view, seed, meter)
    plans = tactics.plans(view.state, view.decision)
    room = max(_MOST_CANDIDATES // 2, _MOST_CANDIDATES - len(plans))
    distinct: dict[object, Line] = {}
    for line in (*lines[:room], *plans):
        parts = frozenset((part.verb, part.piece, part.target, part.value) for part in line)
        distinct.setdefault(tuple(line) if isinstance(line, Plan) and line[1:] else parts, line)
    candidates = [Candidate(line) for line in distinct.values()][:_MOST_CANDIDATES]
    with suppress(OutOfTime):
        candidates += _finishing(tactics, view, seed, meter)
    return candidates


def _finishing(tactics: Tactics, view: View, seed: int, meter: Meter) -> list[Candidate]:
    """Going all in, if that wins in one sample."""
    state, decision = view.state, view.decision
    assert decision is not None
    if view.seat != state.active or decision.question.is_payment():
        return []
    if tactics.reach(state) < state.life[1 - view.seat]:
        return []
    line = tactics.finisher.habit(state, decision, True)
    chance = play_out(tactics, sample(view, seed), line, 1, True, meter, all_in=True)
    return [Candidate(line, all_in=True)] if chance == 1 else []


def search(
    tactics: Tactics,
    view: View,
    candidates: list[Candidate],
    seed: int,
    meter: Meter,
    memory: dict[int, Known] | None = None,
) -> Candidate:
    """Fills in the candidates' chances, and returns the best.

    A `memory` lets the searches of one turn share their work, sample by sample.
    """
    running, judge = candidates, Judge(view.state.rules, tactics)
    turns, memory = tactics.turns_ahead(view.state), {} if memory is None else memory
    for candidate in candidates:
        candidate.noise = _NOISE[turns]
    with suppress(OutOfTime):
        for round_ in range(1, _MOST_ROUNDS + 1):
            match, before = sample(view, seed + round_), meter.steps
            known = memory.setdefault(round_, {})
            chances = [
                play_out(tactics, match, c.line, turns, True, meter, c.all_in, None, judge, known)
                for c in running
            ]
            for candidate, chance in zip(running, chances, strict=True):
                candidate.chances.append(chance)
            cost = (meter.steps - before) // len(running)
            running = _survivors(running, round_)
            needed = cost * len(running) if round_ >= _FEWEST_ROUNDS else 0
            if len({each.move for each in running}) == 1 and round_ >= _FEWEST_ROUNDS:
                break
            if not meter.has_room_for(needed):
                break
    best = max(running, key=lambda candidate: sum(candidate.chances))
    if best.chances and min(best.chances) == 1:
        return best
    usual, (lead, error) = candidates[0], best.lead_over(candidates[0])
    may_be_luck = usual in running and lead <= _TRUST * error
    return usual if may_be_luck or (turns == 1 and abs(lead) < _FINEST) else best


def _survivors(running: list[Candidate], rounds: int) -> list[Candidate]:
    leader = max(running, key=lambda candidate: sum(candidate.chances))
    kept: list[Candidate] = []
    for candidate in running:
        lead, error = leader.lead_over(candidate)
        hopeless = rounds >= _FEWEST_ROUNDS and lead > _SURE * error
        alike = rounds >= _ALIKE and any(candidate.chances == other.chances for other in kept)
        if not hopeless and not alike:
            kept.append(candidate)
    return kept
