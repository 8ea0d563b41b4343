"""Dice Masters, part by part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.games.descriptor import Game
from game.table.games import GameTable

if TYPE_CHECKING:
    from game.ai.tactics import Tactics
    from game.cardtext.importer import Importer
    from game.engine.list_style import ListStyle
    from game.engine.rules import Rules
    from game.table.app.posters import Poster
    from game.teach.hints.explainer import Explainer

# From `tests/benchmarks/ratings.py`. A deck that has no even match meets itself.
_EVEN_DECKS = {
    "demo-torch": "demo-storm",
    "demo-storm": "demo-torch",
    "globals-torch": "globals-torch",
    "globals-beast": "globals-beast",
    "demo-beast": "demo-beast",
    "casual-avengers": "casual-avengers",
    "casual-mutants": "casual-mutants",
    "avengers-assemble": "sorcery",
    "sorcery": "avengers-assemble",
    "iron-wall": "widow-rush",
    "widow-rush": "iron-wall",
    "sidekick-army": "widow-rush",
    "mutant-control": "villains",
    "villains": "mutant-control",
}


def _rules() -> Rules:
    from game.dicemasters.rules.ruleset import RULES

    return RULES


def _importer() -> Importer:
    from game.dicemasters.cardtext.importer import IMPORTER

    return IMPORTER


def _list_style() -> ListStyle:
    from game.dicemasters.list_style import STYLE

    return STYLE


def _tactics() -> type[Tactics]:
    from game.ai.dicemasters.tactics import DiceTactics

    return DiceTactics


def _explainer() -> type[Explainer]:
    from game.teach.hints.dicemasters import DiceExplainer

    return DiceExplainer


def _poster() -> Poster:
    from game.table.dicemasters.poster import POSTER

    return POSTER


def _table() -> GameTable:
    from game.table.dicemasters.collection import DiceCollection
    from game.table.dicemasters.cues import DiceCues
    from game.table.dicemasters.edits import DiceEdits
    from game.table.dicemasters.faces import card_face, card_zoom
    from game.table.dicemasters.hand_actions import DiceHandActions
    from game.table.dicemasters.mat import DiceMat

    return GameTable(
        DiceMat,
        card_face,
        card_zoom,
        DiceCollection(),
        DiceEdits(),
        DiceHandActions,
        DiceCues(),
        _EVEN_DECKS,
    )


DICE_MASTERS = Game(
    "dicemasters", _rules, _importer, _list_style, _tactics, _explainer, _poster, _table
)
