import io
import re
import wave
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

import game
from game.table.app.sounds import RECIPES, Sounds
from game.table.app.synthesis import rendering
from game.table.art.backdrops import paint_picture
from game.table.art.cards import comic
from game.table.art.choice import art_book, colour_for, emblem_for
from game.table.art.colours import contrast, ink_on
from game.table.art.emblems import emblem, glyph
from game.table.art.symbols import SYMBOL_COLOURS, icon

WHITE = (255, 255, 255)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_every_emblem_that_the_art_file_names_draws_something():
    book = art_book()
    lists = (*book.words.values(), *book.hints.values(), *book.kinds.values())
    for name in {*book.emblems.values(), *book.spares}.union(*lists):
        assert emblem(name, 16, WHITE).get_bounding_rect().w > 4, name


def test_an_unknown_card_is_pictured_by_its_name_then_its_race_then_a_spare():
    words = art_book().words
    assert emblem_for("Sleepy Dragons", traits=["Elf"]) in words["dragon"]
    assert emblem_for("Ann", traits=["Elf", "Chant"]) in words["elf"]
    assert emblem_for("Fire Dragon of the Moon") in words["dragon"]
    assert emblem_for("Dark Ann", traits=["Elf"]) in words["elf"]
    assert emblem_for("Dark Ann", traits=["Human"]) in art_book().hints["dark"]
    assert emblem_for("Ann", traits=["Human"]) in art_book().kinds["human"]
    assert emblem_for("แอน") in art_book().spares


def test_a_picture_follows_from_its_id():
    def picture(card_id):
        return pixels(paint_picture(card_id, "goat", (200, 40, 40), (60, 40), 0.8))

    assert picture("a") == picture("a") != picture("b")


def test_each_symbol_has_a_shape_of_its_own():
    shapes = {pixels(glyph(name, 16, WHITE)) for name in SYMBOL_COLOURS}
    assert len(shapes) == len(SYMBOL_COLOURS)


def test_other_words_in_brackets_are_not_symbols():
    assert icon("12", 16) and icon("x", 16) and icon("menu", 16) and icon("bag", 16)
    assert icon("flying", 16) is None


def test_the_ink_on_every_die_can_be_read():
    for name in [*art_book().colours, *(f"Imported {number}" for number in range(400))]:
        colour = colour_for(name)
        assert contrast(ink_on(colour), colour) >= 4.5, name


def test_every_sound_that_the_source_names_has_a_recipe():
    call = re.compile(r'(?:sounds\.play|sound)\("(\w+)"|Cue\([\d.]+, "(\w+)"')
    source = "".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    named = {"".join(groups) for groups in call.findall(source)}
    assert "slide" in named
    assert named <= RECIPES.keys()


@pytest.mark.parametrize("name", RECIPES)
def test_every_sound_can_be_heard(name):
    *_, file = rendering(RECIPES[name])
    with wave.open(io.BytesIO(file)) as sound:
        assert max(memoryview(sound.readframes(sound.getnframes())).cast("h")) > 1000


@pytest.mark.parametrize(("driver", "playing"), [("dummy", True), ("no-such-device", False)])
def test_sound_plays_where_there_is_a_device_and_is_no_error_elsewhere(
    monkeypatch, driver, playing
):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    Sounds().play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == playing
    pygame.mixer.quit()


@pytest.mark.parametrize("room", [36, 48, 60, 120])
def test_an_energy_symbol_never_lies_on_the_digit_of_a_cost(room):
    def digit(energy):
        card = pygame.Surface((120, 120))
        design = SimpleNamespace(cost="2", energy=energy, cost_change=0)
        comic._put_cost(card, design, (0, 0), 36, under=room)
        return pygame.image.tobytes(card.subsurface(11, 9, 14, 18), "RGB")

    assert digit(("bolt",)) == digit(("bolt", "fist")) == digit(())
