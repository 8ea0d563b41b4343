"""Force of Will, part by part."""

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
    "light": "darkness",
    "darkness": "light",
    "water": "water",
    "tide": "darkness",
    "fire": "fire",
    "wind": "wind",
    "blades": "blades",
}


def _rules() -> Rules:
    from game.forceofwill.rules.ruleset import RULES

    return RULES


def _importer() -> Importer:
    from game.forceofwill.cardtext.importer import IMPORTER

    return IMPORTER


def _list_style() -> ListStyle:
    from game.forceofwill.list_style import STYLE

    return STYLE


def _tactics() -> type[Tactics]:
    from game.ai.forceofwill.tactics import WillTactics

    return WillTactics


def _explainer() -> type[Explainer]:
    from game.teach.hints.forceofwill import WillExplainer

    return WillExplainer


def _poster() -> Poster:
    from game.table.forceofwill.poster import POSTER

    return POSTER


def _table() -> GameTable:
    from game.table.forceofwill.collection import WillCollection
    from game.table.forceofwill.cues import WillCues
    from game.table.forceofwill.edits import WillEdits
    from game.table.forceofwill.faces import card_face, card_zoom
    from game.table.forceofwill.hand_actions import WillHandActions
    from game.table.forceofwill.mat import WillMat

    return GameTable(
        WillMat,
        card_face,
        card_zoom,
        WillCollection(),
        WillEdits(),
        WillHandActions,
        WillCues(),
        _EVEN_DECKS,
    )


FORCE_OF_WILL = Game(
    "forceofwill", _rules, _importer, _list_style, _tactics, _explainer, _poster, _table
)
