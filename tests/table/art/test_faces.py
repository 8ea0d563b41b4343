from itertools import combinations

import pygame
import pytest

from game.content.games import rules_for
from game.content.library import library
from game.dicemasters.rules.cards import SIDEKICK
from game.forceofwill.rules.cards import WillCard
from game.table import theme
from game.table.art.cards.metalwork import frame, stat_plate
from game.table.art.choice import emblem_for
from game.table.art.frames import faces
from game.table.art.symbols import icon
from game.table.dicemasters import faces as dice
from game.table.dicemasters.faces import die_picture
from game.table.forceofwill import faces as will


@pytest.fixture(autouse=True)
def built_in_cards_only(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))
    theme.TYPESETTER.icons = icon
    theme.TYPESETTER.faults.clear()


def every_face(rules):
    cards = library(rules).cards.values()
    return list({side.id: side for card in cards for side in card.sides}.values())


def test_no_two_starter_cards_share_an_emblem():
    dice = [card for card in every_face(rules_for("dice")) if card.rarity == "starter"]
    will = [card for card in every_face(rules_for("will")) if card.id.startswith("SDL")]
    assert len(will) == 65
    assert len({emblem_for(card.name) for card in will}) == 65
    assert len({emblem_for(card.name, card.subtitle) for card in dice}) == len(dice)


def test_a_die_shows_which_face_is_up_and_any_changed_stat():
    pictures = [die_picture(SIDEKICK, face, 46) for face in (None, *range(6))]
    pictures += [die_picture(SIDEKICK, 5, 46, stats) for stats in ((2, 1), (1, 2))]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 9


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def resonator(name="Gentle Goat", **facts):
    usual = {"type": "resonator", "cost": ("fire",), "attack": 300, "defense": 300}
    return WillCard(id="T-1", name=name, **usual | facts)


@pytest.fixture
def lines_drawn(monkeypatch):
    """Each line of text that is drawn from now on, with its size in pixels."""
    faces.clear()
    drawn, draw_line = [], theme.TYPESETTER._line

    def watch(line, style, size):
        drawn.append((line, size))
        return draw_line(line, style, size)

    monkeypatch.setattr(theme.TYPESETTER, "_line", watch)
    return drawn


@pytest.mark.parametrize("face", [will.hand_face, will.card_face])
@pytest.mark.parametrize(
    "name",
    [
        "Nyarlathotep, the True False Legend",
        "Hino Kagutsuchino Mikoto, the Flaming God of Fate (Stranger)",
        "Pneumonoultramicroscopic",
    ],
)
def test_a_name_is_whole_and_never_under_12_pixels(lines_drawn, face, name):
    face(resonator(name), (104, 146), "en")
    assert name.replace(" ", "") in "".join(line for line, _ in lines_drawn).replace(" ", "")
    assert min(size for _, size in lines_drawn) >= 12


@pytest.mark.parametrize("size", [(140, 66), (94, 117), (170, 230), (300, 150)])
def test_a_dice_card_has_its_whole_name_and_subtitle_in_any_box(lines_drawn, size):
    card = library(rules_for("dice")).find("Captain America: Star-Spangled Avenger")
    assert dice.card_face(card, size, "en").get_size() == size
    words = " ".join(line for line, _ in lines_drawn)
    assert words.startswith("Captain America Star-Spangled Avenger")
    assert ("Sidekick" in words) == (size in ((170, 230), (300, 150)))
    assert min(size for _, size in lines_drawn) >= 12
    assert pygame.Rect((0, 0), size).contains(dice.dice_shelf(size))


@pytest.mark.parametrize("change", [{"attack": 400}, {"defense": 400}, {"cost": ("fire", "fire")}])
def test_a_hand_card_keeps_its_numbers_where_a_hand_cannot_hide_them(change):
    one, other = (
        will.hand_face(c, (120, 168), "en", shown=0.76) for c in (resonator(), resonator(**change))
    )
    assert pixels(one) != pixels(other)
    for hidden in ((103, 0, 17, 168), (0, 128, 120, 40)):
        assert pixels(one.subsurface(hidden)) == pixels(other.subsurface(hidden))


def test_a_changed_stat_differs_in_shape_and_not_only_in_colour():
    def dark_ink(change):
        plate = stat_plate("attack", 500, (54, 24), change)
        return pixels(pygame.mask.from_threshold(plate, theme.INK, (9, 9, 9, 255)).to_surface())

    assert len({dark_ink(change) for change in (-1, 0, 1)}) == 3


@pytest.mark.parametrize("attribute", ["light", "fire", "water", "wind", "darkness"])
def test_cards_of_one_attribute_seldom_share_their_whole_backdrop(attribute):
    cards = {c.name: c for c in every_face(rules_for("will")) if c.colours == (attribute,)}
    scenes = [will._design(card).scene for card in cards.values()]
    pairs = list(combinations([(s.palette, s.sky, s.land) for s in scenes], 2))
    assert sum(one == other for one, other in pairs) < 0.03 * len(pairs)


def test_neighbours_in_a_set_have_different_palettes():
    cards = [WillCard(id=f"SET1-{n:03}", name="A", type="chant", cost=("fire",)) for n in range(6)]
    assert len({will._design(card).scene.palette for card in cards}) == 6


def test_each_rank_has_a_frame_of_its_own():
    ranks = {*will.RANKS.values(), "thing"}
    assert len({pixels(frame((70, 98), rank, (theme.BLOOD,))) for rank in ranks}) == 5


def test_a_stone_shows_each_attribute_and_is_dull_when_rested():
    kinds = [("fire",), ("water",), ("fire", "water"), ("fire", "water", "wind"), ()]
    stones = [WillCard(id="S", name="S", type="stone", attributes=kind) for kind in kinds]
    assert len({pixels(will.stone_token(stone, 44, False)) for stone in stones}) == len(kinds)
    for stone in stones:
        ready, rested = (
            sum(pygame.transform.average_color(will.stone_token(stone, 44, state))[:3])
            for state in (False, True)
        )
        assert rested < 0.7 * ready


@pytest.mark.parametrize("size", [(1, 1), (8, 11), (30, 42), (57, 80), (90, 20)])
def test_a_face_can_be_painted_however_small_its_box(size):
    card = library(rules_for("dice")).find("Power Bolt")
    for face in (will.card_face, will.hand_face, will.card_zoom):
        assert face(resonator(), size, "en").get_size() == size
    for face in (dice.card_face, dice.card_zoom):
        assert face(card, size, "en").get_size() == size
    assert will.card_back(size).get_size() == size
    assert die_picture(card, 4, size[0]).get_width() >= size[0]
