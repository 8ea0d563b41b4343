"""Starts a match from a set-up."""

from functools import cache

from msgspec.structs import replace

from game.content.persona import Personas
from game.engine.rules import Rules
from game.engine.state.cards import Setup
from game.engine.state.chance import Chance
from game.referee.opening import begin_match
from game.scene.memory import freeze_loaded_objects
from game.table.app.shell import App
from game.table.match.screen import MatchScreen
from game.table.match.staging.opening import Opening
from game.table.saves.folder import autosaves

_freeze_once = cache(freeze_loaded_objects)


def match_screen(
    app: App, rules: Rules, setup: Setup, players: tuple[str, str], people: Personas | None = None
) -> MatchScreen:
    """A screen for a new match, ready to be pushed. The people are by default the usual ones."""

    def rematch() -> None:
        seed = Chance(setup.seed).below(10**9, 0, "rematch")
        app.replace(match_screen(app, rules, replace(setup, seed=seed), players, people))

    _freeze_once()
    referee = begin_match(
        rules, setup, players, app.settings, autosaves(app), people=people or app.people
    )
    screen = MatchScreen(app, referee, rematch=rematch)
    screen.leave = app.home
    add_face_off(screen, setup)
    return screen


def add_face_off(screen: MatchScreen, setup: Setup) -> None:
    playback = screen.playback
    screen.parts.add_ons.attach(Opening(screen.parts, playback.effects, playback.cues, setup))
