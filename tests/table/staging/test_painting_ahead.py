import pytest

from game.scene.geometry import Box
from game.table.art.cards import gilded
from game.table.match.staging.spotlight import _CAPTION_HEIGHT, _RULER, Spotlight
from tests.table.mouse_player import sit_down


def test_no_card_of_the_opponents_is_painted_as_it_comes_into_the_spotlight(window, monkeypatch):
    screen = sit_down(window, "will")
    steps = sum(1 for _ in iter(window.app.do_a_chore, False))
    assert steps > 20 and not window.app.do_a_chore()

    def too_late(design, words, size):
        pytest.fail(f"{design.name} was painted at {size}")

    monkeypatch.setattr(gilded, "full_card", too_late)
    shown, show = [], screen.playback.effects.show

    def draw_at_once(node, clip):
        show(node, clip)
        if node.name == "spotlight":
            shown.append(node.draw(window.stage.canvas))
        return node

    monkeypatch.setattr(screen.playback.effects, "show", draw_at_once)
    while not shown:
        screen.parts.flow.play(screen.parts.answers.choices.usual)
        window.settle()


def test_chores_wait_while_anything_moves_and_go_with_their_screen(window):
    screen = sit_down(window, "dice")
    screen.animate(1, lambda progress: None)
    assert not window.app.do_a_chore()
    window.settle()
    assert window.app.do_a_chore()
    window.app.home()
    window.settle()
    assert not window.app.do_a_chore()


def test_both_sides_of_a_ruler_are_painted_before_judgment(window, monkeypatch):
    screen = sit_down(window, "will")
    screen.parts.flow.play(screen.parts.answers.choices.usual)
    window.settle()
    window.stage.chores.drop(screen)
    while window.app.do_a_chore():
        pass
    monkeypatch.setattr(gilded, "full_card", lambda design, *_: pytest.fail(design.name))
    effects = screen.playback.effects
    ruler = effects.state.zones[0]["ruler_area"][0]
    assert len(ruler.printed.sides) == 2
    for side in ruler.printed.sides:
        large = Spotlight(effects, ruler, side, "")
        large.place(Box(0, 0, _RULER[0], _RULER[1] + _CAPTION_HEIGHT))
        large.draw(window.stage.canvas)
