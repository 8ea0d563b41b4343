"""The table with a budget for each frame, as in a real window, on a clock that only counts."""

from itertools import count

import pygame
import pytest

from game.ai.players import make_player
from game.content.games import rules_for
from game.content.setups import make_setup
from game.engine.state.cards import UNKNOWN
from game.table.app.sounds import RECIPES, Sounds
from game.table.art.frames import faces
from game.table.dicemasters.mat import DiceMat
from game.table.levels.opening import level_screen
from game.table.match.opening import match_screen
from game.teach.catalogue import load_levels
from tests.table.mouse_player import sit_down


def hurry(window, milliseconds=2):
    """Each look at the clock takes this long."""
    window.stage.budget.clock = count(0, milliseconds / 1000).__next__
    faces.clear()


def run_until_still(window, seconds=0.25):
    app = window.app
    for _ in range(2000):
        app.workers.wait()
        app.step((), seconds)
        if not (app.workers.busy or app.screen.busy or app.stage.quiet_for() == 0):
            return
    pytest.fail("the table never came to rest")


def pixels(window):
    return pygame.image.tobytes(window.app.window.surface, "RGB")


def assert_sharp(window):
    layer = window.screen.parts.layer
    for node in layer.pieces:
        if not node.piece.is_player and node.piece.id not in layer.tray.dice:
            size = window.stage.canvas.size(node.spot.box)
            assert node.picture is layer.mat.picture(layer.mat_view, node.piece, size)
    shown = pixels(window)
    window.stage.root.invalidate()
    window.app.draw()
    assert pixels(window) == shown


@pytest.mark.parametrize("game", ["dice", "will"])
def test_a_still_table_is_sharp_and_wholly_drawn_at_every_choice(window, game):
    hurry(window)
    rules = rules_for(game)
    setup, adviser = make_setup(rules, seed=1, first=0), make_player("scripted", rules, 1)
    screen = window.app.push(match_screen(window.app, rules, setup, ("human", "scripted")))
    flow = screen.parts.flow
    for _ in range(10):
        run_until_still(window)
        assert flow.asking
        assert_sharp(window)
        option = adviser.choose(screen.parts.perspective.view)
        screen.after(0, lambda option=option: flow.play(option))
    assert screen.parts.perspective.view.state.turn > 1


def test_skipping_the_opening_finds_every_piece_painted(window):
    hurry(window, 10)
    rules = rules_for("dice")
    window.app.push(match_screen(window.app, rules, make_setup(rules, seed=1), ("human", "human")))
    cards = [node for node in window.screen.parts.layer.pieces if not node.piece.is_player]
    assert cards and not any(node.picture for node in cards)
    window.find("opening").on_click((0, 0))
    assert all(node.picture for node in cards)


def test_a_card_that_is_hidden_never_keeps_its_face_meanwhile(window):
    layer = sit_down(window, "will").parts.layer
    node = next(each for each in layer.pieces if each.picture and each.piece.card is not UNKNOWN)
    hidden = next(each for each in layer.mat_view.state.pieces if each.card is UNKNOWN)
    hurry(window)
    node.piece = hidden
    layer.pictures.show(node, layer.mat_view, may_wait=True)
    assert node.picture is layer.mat.stand_in(layer.mat_view, hidden)


def test_a_sound_that_is_not_made_yet_is_played_from_spare_time(window, monkeypatch):
    monkeypatch.setitem(RECIPES, "unheard", RECIPES["turn"])
    hurry(window)
    pygame.mixer.quit()
    Sounds(budget=window.stage.budget).play("unheard")
    assert not pygame.mixer.get_busy()
    while window.stage.budget.has_jobs:
        window.app.step((), 0)
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()


@pytest.mark.parametrize("kind", ["lesson", "ladder"])
def test_a_level_puts_the_other_games_pictures_away(window, monkeypatch, kind):
    sit_down(window, "dice")
    put_away = []
    monkeypatch.setattr(DiceMat, "put_away", staticmethod(lambda: put_away.append(True)))
    wanted = (rules_for("will").name, kind)
    level = next(each for each in load_levels().levels if (each.rules.name, each.kind) == wanted)
    window.app.push(level_screen(window.app, level))
    assert put_away == [True]
