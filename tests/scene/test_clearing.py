from game.scene.clearing import Needed, clearest
from game.scene.geometry import Box

ROOM, HOME = Box(0, 0, 1000, 100), Box(450, 0, 100, 100)


def test_a_box_stays_at_home_if_that_is_clear_and_comes_into_the_room():
    assert clearest(HOME, ROOM, [Needed(Box(0, 0, 450, 100))], 1) == (0, HOME)
    assert clearest(HOME.moved(900, 0), ROOM, [], 1).box == Box(900, 0, 100, 100)


def test_it_finds_a_gap_that_is_only_just_wide_enough():
    walls = [Needed(Box(0, 0, 713, 100)), Needed(Box(813, 0, 187, 100))]
    assert clearest(HOME, ROOM, walls, 1) == (263, Box(713, 0, 100, 100))


def test_with_no_gap_it_hides_what_matters_least():
    things = [Needed(Box(0, 0, 200, 100), 1), Needed(Box(200, 0, 800, 100), 50)]
    assert clearest(HOME, ROOM, things, 1).box == Box(100, 0, 100, 100)


def test_it_would_rather_hide_a_little_than_go_far():
    things = [Needed(Box(0, 0, 900, 1))]
    assert clearest(HOME, ROOM, things, 1).box == HOME


def test_only_its_parts_hide_anything():
    parts = [HOME.cut_left(20)[0], HOME.cut_right(20)[0]]
    assert clearest(HOME, ROOM, [Needed(HOME.inset(20, 0))], 1, parts) == (0, HOME)
