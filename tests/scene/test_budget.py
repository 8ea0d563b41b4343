from itertools import count

import pygame
import pytest

from game.scene.budget import Budget
from game.scene.damage import Damage
from game.scene.drawing.cache import SurfaceCache
from game.scene.geometry import Box
from game.scene.node import Node


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def spend(self, milliseconds):
        self.now += milliseconds / 1000


@pytest.fixture
def clock(stage):
    stage.budget.clock = Clock()
    return stage.budget.clock


def frame(stage, spent=0):
    with stage.budget.frame():
        stage.budget.clock.spend(spent)
        changed = stage.render()
        stage.budget.use_up()
    return changed


def test_with_no_clock_a_job_is_done_at_once(stage):
    done = []
    stage.budget.soon("job", map(done.append, range(3)))
    assert done == [0, 1, 2] and stage.quiet_for() is None


def test_a_job_takes_only_what_frames_leave_and_keeps_the_loop_awake(stage, clock):
    done = []
    stage.budget.soon("job", (done.append(clock.spend(4)) for _ in range(3)))
    frame(stage, spent=10)
    assert not done
    frame(stage)
    assert len(done) == 2 and stage.quiet_for() == 0
    frame(stage)
    assert len(done) == 3 and stage.quiet_for() is None


def test_a_job_gets_done_where_every_frame_is_full(stage, clock):
    done = []
    stage.budget.call_soon("job", lambda: done.append(True))
    for _ in range(10):
        frame(stage, spent=30)
    assert done


@pytest.mark.parametrize(("megabytes", "most_parts"), [(1, 3), (0, 40)])
def test_a_picture_is_painted_over_frames_even_if_its_parts_cannot_be_kept(
    stage, clock, megabytes, most_parts
):
    cache, painted, shown = SurfaceCache(megabytes), [], []

    def part():
        painted.append(clock.spend(7))
        return pygame.Surface((1, 1))

    stage.budget.soon(
        "job", map(shown.append, stage.budget.painting(lambda: [cache.get(n, part) for n in "abc"]))
    )
    frame(stage)
    assert len(painted) == 1
    while stage.budget.has_jobs:
        frame(stage)
    assert len(shown[-1]) == 3 and len(painted) <= most_parts


def test_an_unhurried_node_waits_out_a_full_frame_but_not_for_ever(stage, clock):
    holder = stage.root.add(Node())
    holder.blank = holder.unhurried = True
    holder.add(Node()).place(Box(100, 100, 50, 50))
    assert not frame(stage, spent=10) and stage.quiet_for() == 0
    assert any(frame(stage, spent=10) for _ in range(4))


def test_what_is_postponed_is_drawn_next_and_holds_nothing_else_up(stage, clock):
    with stage.postponing():
        stage.damage(Box(0, 0, 10, 10))
    stage.damage(Box(600, 600, 10, 10))
    assert [[rect.x for rect in frame(stage)] for _ in range(3)] == [[600], [0], []]


def test_a_waiting_caption_is_not_torn_by_a_patch_that_crosses_it():
    budget, times = Budget(), count()
    budget.clock = lambda: next(times)  # every frame is full at once
    damage, crossed, clear = Damage(budget), Box(0, 0, 300, 30), Box(0, 600, 300, 30)
    for caption in (crossed, clear):
        damage.add(caption, unhurried=True)
    damage.add(piece := Box(250, 20, 100, 100), unhurried=False)
    with budget.frame():
        assert list(damage.due()) == [piece, crossed]
    assert list(damage.due()) == [clear]
