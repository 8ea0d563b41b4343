"""Sitting down: names, portraits, and the gallery of decks."""

import pygame
import pytest
from msgspec.structs import replace

from game.content.decklists.files import DECK, stored_form
from game.content.decks import deck_names, load_deck
from game.content.files.paths import data_folder
from game.content.games import all_rules, rules_for
from game.content.language.messages import plain
from game.content.persona import Persona
from game.content.settings import load_settings, settings_path
from game.table.games import table_for
from game.table.setup.decks import offered_decks, own_offer
from game.teach.progress import load_progress

WILL = rules_for("will")


def press(window, *names):
    for name in names:
        window.click(name)


def seated(window):
    perspective = window.screen.parts.perspective
    return [(plain(perspective.name_of(seat)), perspective.portrait_of(seat)) for seat in (0, 1)]


def tiles(window):
    return [node.name for node in window.nodes() if node.name.startswith("deck.")]


def test_two_people_name_themselves_and_are_remembered(window):
    window.drawing = False
    press(window, "dicemasters", "player.1.human", "face.0", "portrait.elf", "face.1")
    assert not window.nodes("portrait.elf")
    press(window, "portrait.cat", "name.1")
    window.type("น้ำ")
    window.click("start")
    assert seated(window) == [("Liora", "elf"), ("น้ำ", "cat")]
    assert load_progress().persona == Persona("", "elf")
    assert load_settings().guest == Persona("น้ำ", "cat")


def test_a_lone_person_is_themselves_in_either_seat(launch):
    load_progress().set_persona(Persona("Mai", "elf"))
    window = launch(guest=Persona("Guest", "cat"))
    window.drawing = False
    press(window, "dicemasters", "player.0.beginner", "player.1.human", "start")
    assert seated(window) == [("Pip", "fox"), ("Mai", "elf")]


def test_a_visitor_neither_gets_the_owners_name_nor_leaves_their_own(launch):
    owner = Persona("Owner", "wizard")
    load_progress().set_persona(owner)
    window = launch()
    window.drawing, window.app.locked = False, True
    press(window, "dicemasters", "name.0")
    window.type("Vi")
    window.click("start")
    assert seated(window)[0] == ("Vi", "knight")
    assert load_progress().persona == owner and not settings_path().exists()


def test_settings_from_before_names_and_text_size_still_load(window):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text("format: playmat-settings\nversion: 1\nsound: false\n", "utf-8")
    settings = load_settings()
    assert (settings.sound, settings.text_size, settings.guest) == (False, 1, Persona())


def test_the_gallery_shows_a_list_and_the_format_follows_the_deck(window):
    window.drawing = False
    press(window, "dicemasters", "decks.0", "deck.avengers-assemble")
    assert window.sees("Nick Fury: Mr. Anger")
    press(window, "card.avx-051", "close", "take")
    screen = window.screen
    assert (screen.deck(0).name, screen.options.format) == ("Assemble", "tournament")
    assert screen.deck(1) != screen.deck(0) and window.find("start").enabled
    press(window, "decks.0", "deck.demo-torch", "back")
    assert screen.deck(0).name == "Assemble"


def test_a_hundred_decks_are_searched_and_reached_by_keys(window):
    fire = load_deck(WILL, "fire")
    for number in range(100):
        deck = replace(fire, name=f"Mine {number:02}" if number else "ชุดไฟ")
        DECK.save(data_folder() / "decks" / WILL.name / f"{number}.yaml", stored_form(WILL, deck))
    window.drawing = False
    press(window, "forceofwill", "decks.1", "origin.own")
    assert tiles(window)[0] == "deck.Mine 01" and len(tiles(window)) <= 12
    window.stage.keyboard.give(window.find("deck.Mine 01"))
    for key in [pygame.K_DOWN] * 32 + [pygame.K_RETURN] * 2:
        window.key(key)
    assert window.screen.deck(1).name == "Mine 97"
    press(window, "decks.0", "search")
    window.type("ไฟ")
    assert tiles(window) == ["deck.ชุดไฟ"]
    window.find("search").take_focus()
    window.type("tinker bell")
    assert tiles(window) == ["deck.light"]
    window.type("!z")
    assert not tiles(window) and window.sees("Nothing here")


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.name)
def test_every_ready_made_deck_has_a_cover_attributes_and_a_plan_of_its_own(window, rules):
    offers = offered_decks(rules)
    assert all(len(offer.cover) == 3 and offer.colours and offer.format for offer in offers)
    assert len({offer.plan.key for offer in offers}) == len(offers)
    assert not any("pace" in offer.plan.key for offer in offers)


def test_a_players_deck_is_described_by_its_costs(window):
    offers, fire = offered_decks(WILL), load_deck(WILL, "fire")
    main = offers[1].parts["main"]
    cheap, dear = (own_offer(offers, replace(fire, entries=(e,))) for e in (main[0], main[-1]))
    assert plain(cheap.plan) == "Cheap cards, for a quick start. They cost 1.0 on average."
    assert plain(dear.plan).startswith("Dear cards")
    empty = own_offer(offers, replace(fire, entries=()))
    assert (empty.cover, empty.format, empty.plan.key) == ([], None, "gallery.pace.none")
    assert not cheap.has_imported_cards


@pytest.mark.parametrize("game", all_rules(), ids=lambda rules: rules.name)
def test_every_ready_deck_is_offered_a_match_in_its_own_format(game):
    even = table_for(game).even_decks
    assert set(even) == set(deck_names(game))
    assert all(load_deck(game, a).format == load_deck(game, b).format for a, b in even.items())


def test_the_other_deck_is_an_even_match_until_one_is_chosen(window):
    def pick(seat, name):
        window.screen.pick_deck(seat, load_deck(WILL, name))
        return [panel.deck.offer.key for panel in window.screen.seats]

    window.drawing = False
    window.click("forceofwill")
    assert [panel.deck.offer.key for panel in window.screen.seats] == ["light", "darkness"]
    assert pick(0, "fire") == ["fire", "fire"]
    assert pick(1, "tide") == ["fire", "tide"]
    assert pick(0, "light") == ["light", "tide"]
