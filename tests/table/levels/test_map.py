"""The level map as a journey."""

from itertools import combinations

import pytest

from game.content.games import rules_for
from game.scene.geometry import Box
from game.table.levels.map.journey import Journey
from game.table.levels.map.route import MOST_STOPS, plan_route
from game.table.levels.map.stops import LevelStop
from game.teach.catalogue import load_levels, own_folder
from game.teach.level import LADDER, LESSON, PUZZLE
from game.teach.progress import load_progress

DICE = rules_for("dice")


def stops(window):
    return [node for node in window.nodes() if isinstance(node, LevelStop)]


def finish(levels):
    progress = load_progress()
    for level in levels:
        progress.finish(level.id)


@pytest.mark.parametrize("count", range(MOST_STOPS + 1))
def test_the_road_goes_through_every_stop_in_order(count):
    land = Box(0, 256, 1280, 372)
    route = plan_route(land, count)
    lengths = [len(route.road_to(stop)) for stop in range(count + 1)]
    assert len(route.stops) == count and lengths == sorted(set(lengths))
    medals = [Box.around(stop, 98, 98) for stop in route.stops]
    assert all(land.covers(medal) for medal in medals)
    assert not any(a.overlaps(b) for a, b in combinations(medals, 2))


def test_the_map_opens_on_what_is_due_and_one_button_starts_it(window):
    window.drawing = False
    puzzles = load_levels().of(DICE, PUZZLE)
    finish([*load_levels().of(DICE, LESSON), *puzzles[:2], puzzles[4]])
    window.click("learn")
    assert [stop.name for stop in stops(window) if stop.is_due] == ["dice/ladder/nok"]
    window.click("path.puzzle")
    assert [stop.name for stop in stops(window) if stop.is_due] == [puzzles[2].id]
    assert sum(stop.finished for stop in stops(window)) == 3
    assert window.find("path.puzzle").score == f"3/{len(puzzles)}"
    window.click("path.lesson")
    assert not window.nodes("go")
    window.click("path.puzzle")
    window.click("go")
    assert window.screen.referee.lesson.level.id == puzzles[2].id


def test_levels_that_do_not_fit_go_on_further_sheets(window, pytestconfig):
    window.drawing = False
    first = min((pytestconfig.rootpath / "levels/dicemasters/puzzles").iterdir())
    own_folder().mkdir(parents=True)
    for number in range(10):
        (own_folder() / f"own{number}.yaml").write_bytes(first.read_bytes())
    window.click("learn")
    window.click("path.puzzle")
    seen = stops(window)
    window.click("later")
    assert not window.nodes("later") and window.nodes("earlier")
    expected = [level.id for level in load_levels().of(DICE, PUZZLE)]
    assert [stop.name for stop in seen + stops(window)] == expected


@pytest.mark.parametrize("kind", [LESSON, PUZZLE, LADDER])
def test_the_players_marker_is_clear_of_every_name_wherever_it_stands(launch, kind):
    window = launch(lang="vi", drawing=False)
    levels = load_levels().of(rules_for("will"), kind)
    for reached in range(min(len(levels), MOST_STOPS)):
        stars = {level.id: 1 for level in levels[:reached]}
        journey = window.screen.add(Journey(kind, "will", levels, 0, stars, "knight", print))
        journey.place(window.stage.box.cut_top(66)[1])
        (due,) = (stop for stop in journey.children if stop.is_due)
        assert not any(due.marker.overlaps(stop.plate) for stop in journey.children)
        assert due.marker.overlaps(due.medal.inset(-12))
        journey.remove()
