import pygame
import pytest

from game.scene.drawing.cube import AT_REST, Cube
from game.scene.geometry import Box
from game.scene.stage import Stage
from game.table import theme
from game.table.match.surface.tray import DiceTray

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255), (0, 255, 255)]
FELT = Box(100, 100, 560, 170)


def coloured_cube():
    faces = [pygame.Surface((32, 32), pygame.SRCALPHA) for _ in COLOURS]
    for face, colour in zip(faces, COLOURS, strict=True):
        face.fill(colour)
    return Cube(faces, (90, 90, 90))


@pytest.fixture
def heard():
    return []


@pytest.fixture
def tray(heard):
    stage = Stage(pygame.Surface((1280, 720)), theme.LOOK, theme.TYPESETTER)
    tray = stage.root.add(DiceTray(lambda name, strength: heard.append(name)))
    tray.place(FELT)
    return tray


def roll_to_rest(tray, faces):
    tray.throw({key: (coloured_cube(), face) for key, face in faces.items()})
    while tray.rolling:
        tray.stage.advance(1 / 60)
    tray.stage.render()


def face_on_screen(tray, key):
    x, y = tray.centre_of(key)
    seen = tray.stage.canvas.surface.get_at((round(x), round(y - tray.edge * 0.15)))
    return COLOURS.index(tuple(255 * (part > 128) for part in seen[:3]))


@pytest.mark.parametrize("count", [1, 8, 30])
def test_the_screen_shows_each_decided_face_inside_the_felt(tray, heard, count):
    faces = {key: key % 6 for key in range(count)}
    roll_to_rest(tray, faces)
    assert {key: face_on_screen(tray, key) for key in faces} == faces
    assert all(FELT.inset(tray.edge / 2).contains(tray.centre_of(key)) for key in faces)
    assert all(tray.die_at(tray.centre_of(key)) == key for key in faces)
    assert "thud" in heard


def test_a_reroll_leaves_the_kept_dice_where_they_lie(tray):
    roll_to_rest(tray, {"kept": 1, "again": 2})
    before = tray.centre_of("kept")
    roll_to_rest(tray, {"again": 5})
    assert tray.centre_of("kept") == pytest.approx(before)
    assert (face_on_screen(tray, "kept"), face_on_screen(tray, "again")) == (1, 5)


def test_a_die_flies_in_from_its_origin_and_skipping_ends_the_throw_once(tray):
    rests = []
    tray.throw({0: (coloured_cube(), 3)}, on_rest=lambda: rests.append(1), origins={0: (900, 600)})
    tray.stage.advance(0)
    assert tray.centre_of(0) == pytest.approx((900, 600))
    tray.skip()
    tray.stage.advance(5)
    assert rests == [1]
    assert FELT.contains(tray.centre_of(0))


@pytest.mark.parametrize("degrees", [8, 20, 37, 65])
def test_a_tumbling_die_has_a_smooth_outline_and_is_not_cut_off(degrees):
    axes = [pygame.Vector3(axis).rotate(degrees, (1, 2, 3)) for axis in AT_REST[0]]
    picture = coloured_cube().picture([tuple(map(tuple, axes))], 84, 0.5, sharp=False)
    seen, solid = (pygame.mask.from_surface(picture, alpha) for alpha in (0, 250))
    outline = seen.outline()
    assert sum(solid.get_at(pixel) for pixel in outline) < 0.25 * len(outline), "jagged is solid"
    assert solid.count() > seen.count() - 3 * len(outline), "only its rim is see-through"
    assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect())
