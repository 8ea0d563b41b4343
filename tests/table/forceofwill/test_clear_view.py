"""Nothing hides what a player needs to see, and the next step says what it does."""

import pygame
import pytest

from game.content.language.messages import plain
from game.table.art.cards import metalwork
from game.table.art.frames import faces
from game.table.forceofwill.status import notes
from game.table.levels.note import Note, NoteContent
from game.table.match.mode import ScreenMode
from game.table.match.surface.effects import Arrow
from tests.referee.playing import offered
from tests.table import mouse_player
from tests.table.forceofwill.positions import table_at
from tests.table.forceofwill.test_guidance import POSITION, freezes, named, option_for, sit_down

BOARD = """
position:
  active: %s
  p1:
    ruler_area: [SDL1-009]
    stone_deck: [2x Light Magic Stone]
    hand: [Kid Puss In Boots, Magic Sweets, "Grimm, King of Fairy Tales"]
    field:
      - 2x Light Magic Stone
      - {card: Gourmand Gretel, rested: true}
      - {card: Confectioner Hansel, damage: 300, counters: {+100/+100: 3}}
    deck: [4x Gentle Goat]
  p2:
    hand: [Gentle Goat]
    field: [Fire Magic Stone, Gentle Goat, {card: SDL2-008, rested: true}, SDL2-008]
    deck: [4x Gentle Goat]
"""
MINE, THEIRS = BOARD % "p1", BOARD % "p2"


@pytest.fixture
def window(launch):
    return launch(reduced_motion=True, drawing=False)


def attacks(view):
    at_me = (o for o in view.decision.options if o.verb == "attack" and o.target == 0)
    return next(at_me, None) or view.usual() or view.decision.options[0]


def fighters(parts):
    state = parts.layer.mat_view.state
    return [node for node in parts.layer.pieces if "j_resonator" in state.tags(node.piece)]


def hides_a_fighter(parts, box):
    return any(box.overlaps(n.footprint) for n in fighters(parts) if n.piece.zone == "field")


def test_the_opponents_card_is_shown_beside_the_fighters(window):
    parts = table_at(window.app, THEIRS, freezes).parts
    for _ in range(100):
        window.app.workers.wait()
        window.tick(0.1)
        if window.nodes("spotlight"):
            break
    assert not hides_a_fighter(parts, window.find("spotlight").box)


def test_a_piece_that_a_menu_lay_over_is_not_zoomed_when_the_menu_goes(window):
    parts = sit_down(window, THEIRS, attacks)
    window.click(parts.layer.node(named(parts, "field", "Confectioner Hansel").id))
    stone = parts.layer.box_of(named(parts, "field", "Light Magic Stone").id)
    menu = window.find("options").parent
    menu.place(stone.centered(menu.box.w, menu.box.h))  # As on a table with no room for it.
    window.click(stone.center)
    window.wait(0.5)
    assert window.stage.pointer.hovered.box == stone and not parts.zoom.visible


def test_the_pause_before_a_block_says_that_the_block_is_still_to_come(window):
    window.app.change_settings(stop_everywhere=True)
    parts = sit_down(window, THEIRS, attacks)
    while not window.sees("An attack is coming"):
        mouse_player.take(window, offered(parts.perspective.view, "pass"))
    assert plain(parts.prompt.big.text) == "On to the block"
    window.click("next")
    window.settle()
    assert plain(parts.prompt.big.text) == "Do not block"


def test_an_attack_on_a_player_keeps_off_the_numbers_and_the_forecast(window):
    parts = sit_down(window, THEIRS, attacks)
    tail, tip = next(node for node in window.nodes() if isinstance(node, Arrow)).ends
    forecast = window.find("fight.life").box
    assert not forecast.inset(-16).contains(tip)
    assert not forecast.overlaps(parts.layer.box_of_zone(0, "stone_deck"))
    assert not any(parts.layer.mat.numbers_on(n.footprint).contains(tail) for n in fighters(parts))


def test_a_damaged_card_shows_the_def_that_it_has_left(window, monkeypatch):
    painted, paint = [], metalwork.stat_plate

    def record(stat, value, size, change=0):
        painted.append((stat, value, change))
        return paint(stat, value, size, change)

    parts = sit_down(window, MINE)
    hansel = named(parts, "field", "Confectioner Hansel")
    monkeypatch.setattr(metalwork, "stat_plate", record)
    monkeypatch.setattr(faces, "get", lambda key, paint: paint())
    parts.layer.mat.picture(parts.layer.mat_view, hansel, (100, 140))
    assert painted == [("attack", 500 + 300, 1), ("defense", 500 + 300 - 300, -1)]
    assert plain(next(notes(parts.layer.mat_view.state, hansel))) == "It is now 800/800."


def test_neither_a_held_card_nor_its_menu_nor_the_tray_hides_the_other_side(window):
    parts = sit_down(window, MINE)
    window.click(parts.layer.node(named(parts, "hand", "Kid Puss In Boots").id))
    menu, far = window.find("options").box, parts.layer.box_of_zone(1, "field")
    assert not any(box.overlaps(far) for box in (menu, parts.zoom.card))
    assert not menu.overlaps(parts.zoom.card)
    window.click("option.play")
    window.settle()
    while not parts.answers.choices.throw:
        mouse_player.take(window, offered(parts.perspective.view, "pass"))
    assert not hides_a_fighter(parts, window.find("tray").box)


def test_a_refusal_covers_neither_the_prompt_nor_the_card_that_it_is_about(window):
    parts = sit_down(window, THEIRS, attacks)
    for zone, name in (("hand", "Kid Puss In Boots"), ("field", "Gourmand Gretel")):
        window.click(parts.layer.node(named(parts, zone, name).id))
        refusal = window.find("refusal").box
        assert not refusal.overlaps(parts.prompt.box) and not refusal.overlaps(parts.zoom.card)


def test_why_not_gives_the_price_of_a_card_that_could_only_go_to_standby(window):
    parts = sit_down(window, MINE, mode=ScreenMode.MATCH)
    window.click("why")
    window.settle()
    window.click(parts.layer.node(named(parts, "hand", "Grimm, King of Fairy Tales").id))
    assert window.sees("costs") and not window.sees("You can!")
    window.key(pygame.K_ESCAPE)
    assert not window.nodes("note") and not window.app.dialogs


def test_calling_a_stone_leaves_no_hole_among_the_buttons(window):
    parts = sit_down(window, MINE)
    before = window.find("option.battle").box
    window.click("option.call_stone")
    window.settle()
    assert not window.nodes("option.call_stone")
    assert window.find("option.battle").box == before
    assert before.inset(-8).overlaps(parts.prompt.big.box)


def test_a_search_shows_five_cards_whole_and_marks_what_is_taken(window):
    parts = sit_down(window, POSITION.replace("[Confectioner Hansel,", "[2x Confectioner Hansel,"))
    mouse_player.take(window, option_for(parts, "play", "Summoning from the Fairy Tale World"))
    gallery = window.app.dialogs[-1].content

    def cards():
        return [node for node in window.nodes() if node.name.startswith("gallery.")]

    assert [gallery.box.inset(-1).covers(card.box) for card in cards()] == [True] * 5
    assert window.sees("Choose none")
    mouse_player.take(window, option_for(parts, "choose", "Confectioner Hansel"))
    assert sorted(card.taken for card in cards()) == [0, 0, 0, 0, 1]


def test_a_choice_of_modes_can_be_cancelled_from_its_dialog(window):
    parts = sit_down(window, POSITION)
    mouse_player.take(window, option_for(parts, "play", "Manifestation of Power"))
    window.click(next(each for each in window.app.dialogs[-1].buttons if each.name == "cancel"))
    window.settle()
    assert named(parts, "hand", "Manifestation of Power") and not window.app.dialogs


@pytest.mark.parametrize("is_open", [False, True])
def test_a_tip_keeps_off_the_log_and_its_caption(window, is_open):
    window.app.change_settings(log_pinned=is_open)
    parts = sit_down(window, POSITION)
    news = parts.frame.drawer.box if is_open else parts.frame.caption.box
    tip = window.screen.add(Note(parts, small=True))
    tip.place(news)
    tip.show(NoteContent("Tip", "Words."), ())
    assert not tip.content.docked and not tip.box.overlaps(news)


def test_a_die_that_waits_to_be_rolled_stays_when_the_log_moves_the_mat(window):
    parts = sit_down(window, MINE)
    mouse_player.take(window, option_for(parts, "play", "Kid Puss In Boots"))
    while not parts.answers.choices.throw:
        mouse_player.take(window, offered(parts.perspective.view, "pass"))
    window.click("open_log")
    assert window.nodes("tray")


def test_a_price_that_takes_the_coin_says_so(window):
    own = "{ruler_area: [SDL1-009], counters: {coin: 1}, hand: [Kid Puss In Boots]}"
    parts = sit_down(window, f"position: {{p1: {own}}}")
    price = parts.answers.describe_with_price(option_for(parts, "play", "Kid Puss In Boots"))
    assert plain(price).endswith("Pays with your coin")
