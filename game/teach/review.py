"""After a match: the few decisions that mattered most, judged from what the player could see."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from game.ai.advice import advise
from game.ai.budget import Budget
from game.ai.judgement.judge import Judge
from game.ai.lookahead.lines import Line
from game.ai.players import tactics_for
from game.engine.message import Message, Series
from game.engine.state.view import View
from game.referee.past import PastDecision
from game.referee.trials.survival import is_doomed, saving_move
from game.teach.hints import wording
from game.teach.hints.hinting import explain

MOST_KEY_DECISIONS = 3
LEAST_MISTAKE = 0.05  # A loss of winning chances that is always called a mistake.
_LEAST_SHARE, _LEAST_WHEN_BEHIND = 0.1, 0.02  # Of what was left, and of a win.
_CERTAIN, _MISSED_WIN = 0.999, 0.2  # A sure win let go counts, however far ahead the player is.
_HOPELESS = 0.1  # A slip that leaves less than this, with defeat a turn away, has lost the game.
_LAST_CHOICES = 6  # Before a defeat, so many are always looked at.
_MOST_SKIMMED, _SECOND_LOOKS, _GLANCED_AT = 80, 8, 10
_MOST_DOUBTS = 5  # Of the second looks.
_SKIM_STEPS, _STUDY_STEPS = 120, 1500


class KeyDecision(NamedTuple):
    start: int
    turn: int
    played: Message | Series
    better: Message | None  # None when the player's own choice was as good as any.
    reason: Series | None  # The facts behind the better move, or behind the good one.
    stake: float  # The winning chances that the mistake lost, or that the good choice kept.
    is_fatal: bool = False  # It lost the game.
    chance: float = 0.0  # Of winning, with the best move.
    is_doubted: bool = False  # Another move did better, though not clearly.


class TurnChance(NamedTuple):
    turn: int
    chance: float  # Of winning, once that turn was over.


def chances(turn_ends: Iterable[View]) -> list[TurnChance]:
    """How the player's chance of winning rose and fell. The last is the result."""
    views = list(turn_ends)
    judge = Judge(rules := views[0].state.rules, tactics_for(rules))
    by_turn = {view.state.turn: judge.as_seen(view) for view in views}
    return [TurnChance(*pair) for pair in by_turn.items()]


def review(
    decisions: Iterable[PastDecision],
    progress: Callable[[float], object] = lambda share: None,
    stopped: Callable[[], bool] = lambda: False,
    seconds: float | None = None,
) -> list[KeyDecision]:
    """Skims the choices, then studies those that matter most. Mistakes come before good moves.

    With no limit in `seconds`, the same match always gets the same review.
    """
    made = _with_next_options(list(decisions))
    fatal = _fatal_mistake(made)
    made = _most_eventful([each for each in made if not fatal or each.start != fatal.start])
    skim = Budget(_SKIM_STEPS, seconds and 0.6 * seconds / max(1, len(made)), stopped)
    study = Budget(_STUDY_STEPS, seconds and 0.4 * seconds / _SECOND_LOOKS, stopped)
    skimmed = []
    for done, choice in enumerate(made, 1):
        skimmed.append(_judge(choice, skim, in_words=False))
        progress(0.6 * done / len(made))
        if stopped():
            return []
    studied = [fatal] if fatal else []
    for done, key_decision in enumerate(_worth_studying(skimmed), 1):
        studied.append(_judge(made[skimmed.index(key_decision)], study))
        progress(0.6 + 0.4 * done / _SECOND_LOOKS)
    last = fatal or max(studied, key=lambda each: (each.is_fatal, each.start), default=None)
    studied = [each if each is last else each._replace(is_fatal=False) for each in studied]
    return sorted(
        _most_important(studied, MOST_KEY_DECISIONS), key=lambda key_decision: key_decision.start
    )


def is_mistake(loss: float, chance: float) -> bool:
    """A player who is behind has less `chance` to lose, so a smaller `loss` counts."""
    return loss >= min(LEAST_MISTAKE, max(_LEAST_WHEN_BEHIND, _LEAST_SHARE * chance))


def _worth_studying(skimmed: list[KeyDecision]) -> list[KeyDecision]:
    """A skim proves few mistakes, so the doubted choices before the steepest falls join them."""
    falls = [(a.chance - b.chance, a) for a, b in pairwise(skimmed) if a.is_doubted]
    doubts = [each for _, each in sorted(falls, key=lambda pair: -pair[0])[:_MOST_DOUBTS]]
    ranked = _most_important([each for each in skimmed if each not in doubts], _SECOND_LOOKS)
    mistakes, rest = [e for e in ranked if e.better], [e for e in ranked if not e.better]
    return [*mistakes, *doubts, *rest][:_SECOND_LOOKS]


def turning_point(decisions: Iterable[PastDecision], *, won: bool) -> KeyDecision | None:
    """At a glance: the best choice of a win, or the worst of a loss, if any stands out."""
    made = _with_next_options(list(decisions))
    if fatal := _fatal_mistake(made):
        return fatal
    made = _most_eventful(made, _GLANCED_AT)
    skimmed = [(_judge(choice, Budget(_SKIM_STEPS), in_words=False), choice) for choice in made]
    fitting = [pair for pair in skimmed if (pair[0].better is None) == won]
    if not fitting:
        return None
    studied = _judge(min(fitting, key=lambda pair: _rank(pair[0]))[1], Budget(_STUDY_STEPS))
    return studied if (studied.better is None) == won and studied.stake >= LEAST_MISTAKE else None


def _fatal_mistake(made: list[PastDecision]) -> KeyDecision | None:
    """The last choice that had another answer with which to live through the turn of the defeat.

    It is named however poor the player's chances would still have been.
    """
    for choice in reversed([each for each in made if each.lost_that_turn]):
        view, option = choice.view, choice.option
        was_decisive = option == view.usual() or is_doomed(view, option)
        if was_decisive and (saving := saving_move(view, option)):
            return _mistake(choice, (saving,), stake=1.0, is_fatal=True)
    return None


def _mistake(choice: PastDecision, better: Line, stake: float, *, is_fatal: bool) -> KeyDecision:
    view, hint = choice.view, explain(choice.view, better)
    stopped_short = bool(view.draft) and choice.option.verb == "done"
    words = wording.better(hint.move, as_well=stopped_short)
    played = explain(view, (choice.option, *choice.rest)).move
    turn = max(1, view.state.turn)
    return KeyDecision(choice.start, turn, played, words, hint.reason, stake, is_fatal)


def _with_next_options(made: list[PastDecision]) -> list[PastDecision]:
    for index, (choice, following) in enumerate(pairwise(made)):
        if following.view.decision and following.view.state.turn == choice.view.state.turn:
            made[index] = choice._replace(still_open=following.view.decision.options)
    for index, choice in enumerate(made):
        rest = tuple(each.option for each in made[index + 1 :] if each.start == choice.start)
        made[index] = choice._replace(rest=rest)
    return made


def _most_eventful(made: list[PastDecision], most: int = _MOST_SKIMMED) -> list[PastDecision]:
    """The choices after which the player's fortunes changed most, and the last before a defeat."""
    if len(made) <= most:
        return made
    tactics = tactics_for(made[0].view.state.rules)
    ratings = [tactics.win_chance(each.view.state, each.view.seat) for each in made]

    def swing(index: int) -> float:
        if _is_near_defeat(made[index]) and index >= len(made) - _LAST_CHOICES:
            return 1.0
        soon = made[index].view.state.turn + 2
        later = (at for at in range(index, len(made)) if made[at].view.state.turn >= soon)
        return abs(ratings[next(later, -1)] - ratings[index])

    return [made[index] for index in sorted(range(len(made)), key=swing)[-most:]]


def _is_near_defeat(choice: PastDecision) -> bool:
    return choice.lost_that_turn or choice.lost_next_turn


def _judge(choice: PastDecision, budget: Budget, *, in_words: bool = True) -> KeyDecision:
    """Finding the facts takes as long as a skim, so a skim is not put `in_words`."""
    view = choice.view
    advice = advise(view, budget)
    bare = KeyDecision(
        choice.start, max(1, view.state.turn), view.describe(choice.option), None, None, 0.0
    )
    loss, usual = advice.loss(choice.option), view.usual()
    # A good move that was only put off is no mistake yet. Stopping is always open, so it counts.
    put_off = advice.option != usual and advice.option in choice.still_open
    best, left = advice.values[advice.option], advice.values[choice.option]
    bare, missed_win = bare._replace(chance=best), best > _CERTAIN > left
    loss = max(loss, _MISSED_WIN) if missed_win else loss
    is_excused = put_off or choice.won_that_turn
    if is_mistake(loss, best) and not is_excused:
        is_fatal = _is_near_defeat(choice) and (missed_win or left < _HOPELESS)
        if in_words:
            return _mistake(choice, advice.line, loss, is_fatal=is_fatal)
        return bare._replace(better=view.describe(advice.option), stake=loss, is_fatal=is_fatal)
    # A good choice is weighed against doing nothing, where that was open.
    others = [usual] if usual else [option for option in advice.values if option != choice.option]
    good = bare._replace(stake=min(map(advice.loss, others)) - advice.loss(choice.option))
    good = good._replace(is_doubted=advice.option != choice.option and not is_excused)
    if not in_words:
        return good
    own = explain(view, (choice.option, *choice.rest))
    return good._replace(played=own.move, reason=own.reason)


def _rank(key_decision: KeyDecision) -> tuple[bool, bool, bool, float]:
    is_sound = key_decision.better is None
    return not key_decision.is_fatal, is_sound, key_decision.is_doubted, -key_decision.stake


def _most_important(key_decisions: list[KeyDecision], count: int) -> list[KeyDecision]:
    """Mistakes first. A second from the same turn, or the same praise again, goes last."""
    fresh: list[KeyDecision] = []
    stale: list[KeyDecision] = []
    for key_decision in sorted(key_decisions, key=_rank):
        repeats = any(
            each.turn == key_decision.turn
            or (_kind(each) == _kind(key_decision) and not key_decision.better)
            for each in fresh
        )
        (stale if repeats else fresh).append(key_decision)
    return (fresh + stale)[:count]


def _kind(key_decision: KeyDecision) -> str:
    played = key_decision.played
    first: Message = played.items[0] if isinstance(played, Series) else played
    return first.key
