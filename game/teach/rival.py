"""What a ladder level says of its rival, beyond the match itself."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.ai.player_name import PlayerName
from game.content.language.messages import Translated
from game.content.scenario.reading import ScenarioPart
from game.engine.message import say
from game.teach.rewards import REWARDS, Reward

RIVAL_KEYS = ("guided", "hand", "lessons", "lines", "par", "reward")
# When the rival speaks: before the match, when either side is down to half life, and at the end.
MOMENTS = GREETING, AHEAD, BEHIND, WON, LOST = ("greeting", "ahead", "behind", "won", "lost")
USUAL_PAR = 16

_LONGEST_LINE = 90
_STYLES = ("beginner", "expert", "rush", "wall", "combo")


class Rival(NamedTuple):
    style: str = "balanced"
    lines: dict[str, Translated] = {}  # noqa: RUF012 (never changed)
    lessons: tuple[str, ...] = ()  # The names of those that are worth taking first.
    par: int = USUAL_PAR  # A win by this turn earns a star.
    reward: Reward | None = None
    is_guided: bool = False  # The coach suggests each move, until the rival is beaten.
    hand: tuple[tuple[str, int], ...] = ()  # The fewest of a card type in the player's first hand.


def read_rival(
    node: ScenarioPart,
    read_text: Callable[[ScenarioPart, int], Translated],
    card_types: Collection[str],
) -> Rival:
    name = PlayerName.of(node.get("opponent").get("player", "").of(str))
    hand = tuple((kind, _count(kind, n)) for kind, n in node.get("hand").fields(card_types))
    if hand and not node.has("first"):  # Until that is settled, no hand is dealt.
        raise node.get("hand").error(say("rivals.problem.hand_needs_first"))
    return Rival(
        next((word for word in (name.script, name.level) if word in _STYLES), "balanced"),
        {when: read_text(line, _LONGEST_LINE) for when, line in node.get("lines").fields(MOMENTS)},
        tuple(each.of(str) for each in node.get("lessons").items()),
        _count("par", node.get("par", USUAL_PAR)),
        _reward(node.get("reward")),
        node.get("guided", False).of(bool),
        hand,
    )


def _count(key: str, node: ScenarioPart) -> int:
    if (count := node.of(int)) < 1:
        raise node.error(say("rivals.problem.count", key=key))
    return count


def _reward(node: ScenarioPart) -> Reward | None:
    rewards = [Reward(kind, n.one_of(kind, REWARDS[kind])) for kind, n in node.fields(REWARDS)]
    if len(rewards) > 1:
        raise node.error(say("rivals.problem.one_reward"))
    return next(iter(rewards), None)
