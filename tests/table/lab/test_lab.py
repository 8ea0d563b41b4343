from functools import partial
from threading import Event

import pytest

from game.ai.simulation.lab import LabReport, run_lab
from game.ai.simulation.results import Outcome, Results
from game.table.lab import screen as lab_screen
from tests.table.monkey import Monkey


def open_lab(window):
    for name in ("decks", "deck.demo-torch", "lab"):
        window.click(name)
    return window.screen


def test_real_games_give_a_report(window, monkeypatch):
    monkeypatch.setattr(lab_screen, "run_lab", partial(run_lab, jobs=1))
    screen = open_lab(window)
    for toggle in window.find("rivals").children:
        if toggle.value != (toggle.name == "rival.1"):
            window.click(toggle)
    for name in ("games.10", "player.beginner", "run"):
        window.click(name)
    window.settle()
    assert [tally.games for _, tally in screen.report.report.matchups] == [10]
    assert window.sees("From 10 games")


@pytest.mark.parametrize("lang", ["en", "th", "vi"])
def test_progress_cancel_and_failed_seeds(launch, monkeypatch, lang):
    halfway = Event()

    def slow_lab(*arguments, progress, cancelled):
        progress(100, 200)
        halfway.set()
        while not cancelled():
            Event().wait(0.005)
        won = [Outcome(seed, seed % 2, 0, turns=8) for seed in range(3)]
        tally = Results.of([*won, Outcome(3, 1, 1, turns=12), Outcome(4242, 0, error="KeyError")])
        return LabReport("Mine", (("Theirs", tally),), tally, cancelled=True)

    monkeypatch.setattr(lab_screen, "run_lab", slow_lab)
    window = launch(lang=lang)
    screen = open_lab(window)
    window.click("run")
    halfway.wait()
    window.wait(0.3)
    share = screen.bar.value
    window.click("cancel")
    window.settle()
    assert share == 0.5
    figures = [window.find(f"figure.{name}").text for name in ("wins", "first", "length")]
    assert figures == ["75%", "75%", "9.0"]
    assert window.sees("seed 4242: KeyError")
    assert window.nodes("run")
    assert window.text_faults == []


def test_random_input_does_not_upset_the_lab(window, monkeypatch):
    def brief_lab(rules, deck, rivals, *_, **hooks):
        return run_lab(rules, deck, rivals, 1, ("random", "random"), jobs=1, **hooks)

    monkeypatch.setattr(lab_screen, "run_lab", brief_lab)
    monkey = Monkey(window, seed=1)
    while monkey.events["LabScreen"] < 1500 and not monkey.faults:
        window.app.home()
        window.resize((1280, 720))
        window.tick(1)
        screen = open_lab(window)
        while window.screen is screen and monkey.events["LabScreen"] < 1500:
            monkey.gesture()
    monkey.check_the_way_home()
    assert monkey.faults == {}
