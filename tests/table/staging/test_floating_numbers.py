import pytest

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
