"""The games, as the window knows them. Importing this loads no pygame."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from game.content.games import PerGame

if TYPE_CHECKING:
    from pygame import Surface

    from game.engine.rules import Rules
    from game.scene.geometry import Size
    from game.table.app.posters import Poster
    from game.table.builder.collection import Collection
    from game.table.by_hand.hand_actions import HandActions
    from game.table.editor.edits import Edits
    from game.table.match.staging.cues import Cues
    from game.table.match.surface.mat import Mat


class GameTable(NamedTuple):
    """How one game looks, and what it tells each screen."""

    mat: Callable[[Rules], Mat]
    # Each takes one of the game's own cards, a size in pixels and a language.
    card_face: Callable[[Any, Size, str], Surface]
    card_zoom: Callable[[Any, Size, str], Surface]
    collection: Collection
    edits: Edits
    hand_actions: type[HandActions]
    cues: Cues
    # The ready-made deck that gives each the closest game. Match set-up opens on the first pair.
    even_decks: Mapping[str, str]


POSTERS: PerGame[Poster] = PerGame()  # apart from the rest, since the menu needs them at launch
TABLES: PerGame[GameTable] = PerGame()


def table_for(rules: Rules) -> GameTable:
    return TABLES[rules.name]
