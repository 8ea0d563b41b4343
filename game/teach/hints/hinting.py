"""Makes a hint of the computer's advice."""

from game.ai.advice import Advice, advise
from game.ai.budget import Budget
from game.ai.lookahead.lines import Line
from game.engine.flow.decisions import PASS
from game.engine.message import Message, say
from game.engine.state.view import View
from game.referee.trials.survival import saving_move
from game.teach.games import EXPLAINERS
from game.teach.hints.explainer import Explainer
from game.teach.hints.facts import Hint
from game.teach.hints.wording import quoted

_MOST_FACTS = 3
_MERE_STEPS = ("battle", "produce", "repeat")  # They only lead up to a move.


def hint(view: View, budget: Budget | None = None) -> Hint:
    """The view must hold a decision."""
    advice = _without_idle_battle(advise(view, budget))
    # However hopeless the game looks, living through the turn comes first.
    if advice.option == view.usual() and (saving := saving_move(view, advice.option)):
        return explain(view, (saving,))
    explained = explain(view, advice.line)
    return explained._replace(opinion=_opinion(view, advice, explained.line))


def explain(view: View, line: Line) -> Hint:
    """The facts behind any move, whoever chose it. The line need only begin the move."""
    explainer = _explainer(view, line)
    facts = tuple(explainer.facts()[:_MOST_FACTS])
    return Hint(explainer.line, explainer.move(), facts, brief=explainer.brief_move())


def _without_idle_battle(advice: Advice) -> Advice:
    """A battle begun with no attacker in mind can lead a short search by luck alone."""
    if advice.option.verb != "battle" or advice.wins:
        return advice
    others = [option for option in advice.values if option.verb not in _MERE_STEPS]
    best = max(others, key=advice.values.__getitem__)
    return Advice(best, advice.values, (best,))


def _opinion(view: View, advice: Advice, line: Line) -> Message | None:
    if len(advice.values) == 1:
        return say("hint.only")
    if advice.wins:
        return say("hint.wins")
    for equal in advice.equals:
        other = _explainer(view, equal)
        if _parts(other.line) != _parts(line) and other.option.verb not in _MERE_STEPS:
            # In a main phase, the one need not rule the other out.
            is_order = other.question.is_pause(view.state) and PASS in other.decision.options
            is_order = is_order and PASS not in (line[0], other.option)
            return say(
                "hint.equal_first" if is_order else "hint.equal", move=quoted(other.brief_move())
            )
    return None


def _parts(line: Line) -> list[str]:
    """The same for two moves that differ only in their order, or in which twin they take."""
    return sorted(map(str, line))


def _explainer(view: View, line: Line) -> Explainer:
    return EXPLAINERS[view.state.rules.name](view, line)
