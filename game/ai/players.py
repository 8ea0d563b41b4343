"""The computer players, by name. Each is handed a view and nothing else."""

from typing import Protocol

from game.ai.budget import Budget, live_budget
from game.ai.difficulty import MOST_USES, Beginner, ComputerPlayer, Expert, Scripted
from game.ai.games import TACTICS
from game.ai.lookahead.repeats import Repeats
from game.ai.player_name import PlayerName
from game.ai.script import load_script
from game.ai.tactics import Tactics
from game.content.files.errors import UnreadableError
from game.engine.flow.decisions import Option
from game.engine.message import say, series
from game.engine.rules import Rules
from game.engine.state.chance import Chance
from game.engine.state.view import View

__all__ = ["LEVELS", "NAMES", "Budget", "Player", "live_budget", "make_player", "tactics_for"]

_LEVELS: dict[str, type[ComputerPlayer]] = {
    "beginner": Beginner,
    "scripted": Scripted,
    "expert": Expert,
}
LEVELS = tuple(_LEVELS)
NAMES = ("random", "newcomer", *LEVELS)

_NEWCOMERS_WHIMS = 30  # in a hundred moves


class Player(Protocol):
    def choose(self, view: View) -> Option:
        """One of the options of `view.decision`, which must be this player's."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed)
        self._repeats = Repeats(MOST_USES)

    def choose(self, view: View) -> Option:
        assert view.decision is not None
        options = view.decision.options
        if len(options) == 1:
            return options[0]
        decision = self._repeats.narrowed(view.state.turn, view.decision)
        option = decision.options[self._chance.below(len(decision.options), view.seat, "choose")]
        self._repeats.note(decision, option)
        return option


class Newcomer:
    """Stands in for a person who has just learned: sensible, but for some moves made at random."""

    def __init__(self, sensible: Player, seed: int) -> None:
        self._sensible, self._random, self._chance = sensible, RandomPlayer(seed), Chance(seed)

    def choose(self, view: View) -> Option:
        is_whim = self._chance.below(100, view.seat, "whim") < _NEWCOMERS_WHIMS
        return (self._random if is_whim else self._sensible).choose(view)


def make_player(name: str, rules: Rules, seed: int, budget: Budget | None = None) -> Player:
    """`name` is one of `NAMES`, perhaps with a script: `scripted:rush`, `expert:mine.yaml`.

    `@20` at its end has it make a learner's mistake in 20% of its turns.
    """
    level, script, lapses = PlayerName.of(name)
    if level not in NAMES or (level == "random" and name != level):
        raise UnreadableError(say("ai.unknown_player", name=name, choices=series(NAMES, "or")))
    if level == "random":
        return RandomPlayer(seed)
    player = _LEVELS.get(level, Scripted)(tactics_for(rules, script), seed, budget or Budget())
    if lapses is not None:
        player.lapses = lapses
    return Newcomer(player, seed) if level == "newcomer" else player


def tactics_for(rules: Rules, style: str = "") -> Tactics:
    return TACTICS[rules.name](load_script(rules, style))
