import math

import pytest

from game.referee.seats import Seat
from tests.referee.positions import piece_named, written_match
from tests.table.seating import show_match
from tests.table.why.test_why import sit

GAIN_AT_THE_END = """
  - {id: T-6, name: Baker, type: resonator, cost: [fire], attack: 100, defense: 100,
     abilities: [{when: {at: end_of_turn}, do: {gain_life: 200}}]}
position:
  p1: {field: [Baker], deck: [3x Footman]}
  p2: {deck: [3x Footman]}
"""


@pytest.mark.parametrize("still", [False, True])
def test_a_number_fades_before_the_next_turn_begins(launch, still):
    window = launch(reduced_motion=still, drawing=False)
    parts = sit(window, "will", GAIN_AT_THE_END).parts
    turn, floated = parts.layer.mat_view.state.turn, set()
    for _ in range(200):
        if parts.flow.asking and parts.layer.mat_view.state.turn == turn:
            parts.flow.play(parts.perspective.view.usual())
        window.app.workers.wait()
        window.tick(0.05)
        now = parts.layer.mat_view.state.turn
        floated |= {(now, window.app.words(n.text)) for n in window.nodes("floating_text")}
        if now > turn:
            break
    assert now == turn + 1
    assert floated == {(turn, "+200")}


def blocking(view):
    return next((each for each in view.decision.options if each.verb == "block"), view.usual())


def test_the_word_for_a_knock_out_lies_where_the_die_fell_and_not_on_its_foe(launch):
    window = launch(drawing=False)
    match = written_match("dice", "position: {p1: {field: [Wall]}, p2: {field: [Ox]}}")
    screen = show_match(window.app, match, (Seat(), Seat("scripted", blocking)))
    window.settle()
    parts, wall = screen.parts, piece_named(screen.referee, "Wall")
    for _ in range(200):
        if labels := [n for n in window.nodes("floating_text") if window.app.words(n.text) == "KO"]:
            break
        stood = parts.layer.box_of(wall.id)
        if parts.flow.asking:
            view = parts.perspective.view
            attacks = (each for each in view.decision.options if each.verb == "attack")
            parts.flow.play(next(attacks, view.usual()))
        window.app.workers.wait()
        window.tick(0.05)
    assert math.dist(labels[0].box.center, stood.center) < stood.h / 4


def test_quick_blows_to_a_player_add_up_to_one_number(launch):
    window = launch(drawing=False)
    match = written_match("dice", "position: {phase: attack, p1: {field: [5x Sidekick]}}")
    parts = show_match(window.app, match, (Seat(), Seat("scripted", blocking))).parts
    seen = []
    while parts.layer.mat_view.state.life[1] > 15:
        if parts.flow.asking:
            view = parts.perspective.view
            attacks = (each for each in view.decision.options if each.verb == "attack")
            parts.flow.play(next(attacks, None) or view.usual())
        window.app.workers.wait()
        window.tick(0.05)
        seen.append([node.text for node in window.nodes("floating_text")])
        assert len(seen) < 400
    assert max(map(len, seen)) == 1 and seen[-1] == ["−5"]
