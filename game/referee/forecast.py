"""How a fight would end if nobody responded: who would die, and what life would be left."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.engine.flow.decisions import NO, Option, offered_again
from game.engine.flow.events import Damaged, Destroyed, Event, LifeChanged, Moved
from game.engine.flow.match import Match, sample
from game.engine.state.pieces import BOTH_PLAYERS
from game.engine.state.view import View

_FURTHEST = 120  # Decisions.
_TRIALS = 12  # Where a roll, a hidden card or a choice has a say.
_ENDINGS = frozenset({"battle_ended", "phase_began", "game_ended"})
_CHANCES = frozenset({"rolled", "drew", "revealed"})


class Outcome(NamedTuple):
    dead: frozenset[int]
    damage: Mapping[int, int]  # Newly dealt to each piece.
    life: tuple[int, int]


class Forecast(NamedTuple):
    dead: frozenset[int]  # However it goes.
    at_risk: frozenset[int]  # In some of the trials only.
    damage: Mapping[int, int]  # The most that each of the others would take.
    life: tuple[int, int]  # Now.
    least_life: tuple[int, int]
    most_life: tuple[int, int]
    in_doubt: frozenset[int]  # Those that take less `damage`, or none, in some of the trials.


def forecast(view: View, aimed: Option | None = None) -> Forecast | None:
    """Of the fight in hand, with the `aimed` option taken first. None if there is no such fight.

    It is played on matches dealt from the view, so it learns nothing that is hidden.
    """
    is_aiming = aimed is not None and aimed.verb in ("attack", "block")
    if view.decider is None or not (is_aiming or view.state.rules.is_fighting(view.state)):
        return None
    outcomes = []
    for seed in range(_TRIALS):
        trial = _Trial(sample(view, seed, ask_forced=True), seed)
        outcomes.append(outcome_of(view, list(trial.events(aimed if is_aiming else None))))
        if trial.is_certain:
            break
    dead = frozenset.intersection(*(each.dead for each in outcomes))
    at_risk = frozenset.union(*(each.dead for each in outcomes)) - dead
    hurt = {piece for each in outcomes for piece in each.damage} - dead - at_risk
    damage = {piece: max(each.damage.get(piece, 0) for each in outcomes) for piece in hurt}
    in_doubt = frozenset(p for p in hurt if any(o.damage.get(p) != damage[p] for o in outcomes))
    first, second = zip(*(each.life for each in outcomes), strict=True)
    now = (view.state.life[0], view.state.life[1])
    return Forecast(
        dead, at_risk, damage, now, (min(first), min(second)), (max(first), max(second)), in_doubt
    )


def outcome_of(view: View, events: Sequence[Event]) -> Outcome:
    """What a fight's events do to the players, and to the pieces that are in play in the view."""
    state = view.state
    in_play = {piece.id for piece in state.pieces[2:] if state.in_play(piece)}
    life, dead, damage = list(state.life), set[int](), Counter[int]()
    for event in events:
        if isinstance(event, Damaged | LifeChanged) and event.piece in (0, 1):
            life[event.piece] += -event.amount if isinstance(event, Damaged) else event.amount
        elif isinstance(event, Damaged) and event.piece in in_play:
            damage[event.piece] += event.amount
        elif isinstance(event, Destroyed) and event.piece in in_play:
            dead.add(event.piece)
    return Outcome(frozenset(dead), dict(damage), (life[0], life[1]))


class _Trial:
    """The first declines whatever it may. The others also vary the choices that must be made."""

    def __init__(self, match: Match, seed: int) -> None:
        self._match, self._seed, self._choices = match, seed, 0
        self.is_certain = True

    def events(self, aimed: Option | None) -> Iterator[Event]:
        match = self._match
        for _ in range(_FURTHEST):
            if match.decision is None:
                return
            option = offered_again(match.decision.options, aimed) if aimed else None
            if aimed and option is None:
                return
            aimed = None
            for event in match.play(option or self._answer()):
                if event.kind in _ENDINGS:
                    return
                is_secret = isinstance(event, Moved) and event.seen_by != BOTH_PLAYERS
                self.is_certain &= not (is_secret or event.kind in _CHANCES)
                yield event

    def _answer(self) -> Option:
        decision = self._match.decision
        assert decision is not None
        options = decision.options
        usual = decision.question.usual(self._match.state, options)
        if usual is not None or len(options) == 1:
            return usual or options[0]
        if NO in options:
            return NO
        self.is_certain = False
        self._choices += 1
        # Between them the trials take every option, where chance alone would miss some.
        lap, place = divmod(self._seed, len(options))
        others = Random(f"{self._choices} {lap}").sample(options[1:], len(options) - 1)
        return [options[0], *others][place]
