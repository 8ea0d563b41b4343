"""A cost that a card in the field has changed shows its cause, as a changed attack does."""

import pytest

from game.content.language.messages import plain
from game.content.settings import Settings
from game.referee.local import LocalReferee
from game.referee.log.causes import chain_to
from game.referee.log.sums import cost_of
from game.referee.seats import Seat
from tests.referee.positions import go_on, make, written_match
from tests.referee.test_log import check_wording, said
from tests.table.why.test_why import play, rows, sit

DICE = """
  - {id: t-agent, name: Agent, cost: 3, energy: fist, levels: *weak,
     abilities: {while_active: {static: {fielding_cost: 2}, on: {each: sidekick}}}}
  - {id: t-dealer, name: Dealer, cost: 3, energy: fist, levels: *weak,
     abilities: {while_active: {static: {purchase_cost: -1}, on: {each: die}}}}
  - {id: t-toll, name: Toll, cost: 3, energy: fist, levels: *weak,
     abilities: {while_active: {static: {tax: buy, life: 1}, on: opponent}}}
"""
WILL = """
  - {id: T-6, name: Taxman, type: resonator, cost: [fire], attack: 100, defense: 100,
     abilities: [{static: {costs_more: 2}, on: {each: chant}}]}
"""
DIE_TO_FIELD = "{p1: {reserve: [Agent, {card: Sidekick, face: level 1}]}}"
DIE_TO_BUY = "{p1: {reserve: [Dealer], cards: [Ox], supply: [2x Ox]}}"
CARD_IN_HAND = "{p1: {hand: [Taxman, Doom], field: [4x Fire Magic Stone], deck: [Footman]}}"


def referee_at(game, position):
    match = written_match(game, f"{DICE if game == 'dice' else WILL}position: {position}")
    return LocalReferee(match, (Seat(), Seat()), Settings())


def test_the_log_tells_when_it_begins_and_ends_and_what_led_to_that():
    referee = referee_at("will", CARD_IN_HAND)
    make(referee, "play Taxman", "play Doom")
    go_on(referee, lambda state: len(state.zones[0]["graveyard"]) == 2)
    lines = referee.log(1)
    began, ended = (at for at, text in enumerate(said(referee, 1)) if "more" in text)
    assert plain(lines[began].text) == "Taxman (Player 1): Each chant costs [2] more to play."
    assert plain(lines[ended].text).startswith("No longer in force, from Taxman (Player 1): Each")
    assert chain_to(lines, ended)[-2].kind == "destroyed"
    assert not lines[began].pieces, "the hand is hidden"
    check_wording(lines)


@pytest.mark.parametrize(("name", "words"), [("Agent", "2 more to field"), ("Toll", "1 life")])
def test_a_second_die_of_the_card_changes_nothing_and_gets_no_line(name, words):
    referee = referee_at("dice", f"{{p1: {{reserve: [2x {name}]}}}}")
    for _ in range(2):
        make(referee, f"field {name}")
        go_on(referee, lambda state: state.zones[0]["field"])
    assert sum(words in text for text in said(referee)) == 1
    check_wording(referee.log(0))


def test_a_card_that_changes_its_own_cost_has_a_sum_and_gives_no_hand_away():
    referee = referee_at("will", "{p1: {hand: [Ice Dragon of Altea, Wings, Doom, Footman], "
                         "field: [Fire Magic Stone]}}")  # fmt: skip
    make(referee, "play Footman")
    go_on(referee, lambda state: len(state.zones[0]["hand"]) == 3)
    state = referee.view(0).state
    dragon = next(piece for piece in state.zones[0]["hand"] if "Dragon" in piece.card.name)
    found = cost_of(state, dragon)
    assert (found.printed, found.total) == (9, 7)
    assert [(term.amount, term.source.name) for term in found.terms] == [(-2, dragon.card.name)]
    assert not any("Dragon" in text for text in said(referee, 1))


@pytest.mark.parametrize(
    ("game", "position", "move", "zone", "cost", "printed", "change"),
    [
        ("dice", DIE_TO_FIELD, "field Agent", "reserve", "fielding cost", 0, 2),
        ("dice", DIE_TO_BUY, "field Dealer", "cards", "purchase cost", 3, -1),
        ("will", CARD_IN_HAND, "play Taxman", "hand", "total cost", 1, 2),
    ],
)
def test_the_piece_shows_it_and_a_tap_gives_the_sum(
    window, monkeypatch, game, position, move, zone, cost, printed, change
):
    floated, joined, causes = [], [], "game.table.match.staging.causes"
    monkeypatch.setattr(f"{causes}.float_text", lambda _, text, *__: floated.append(plain(text)))
    monkeypatch.setattr(f"{causes}.light_up", lambda _, piece: joined.append(piece))
    parts = sit(window, game, f"{DICE if game == 'dice' else WILL}position: {position}").parts
    source, signed = move.split()[1], f"{change:+}".replace("-", "−")
    pieces = parts.perspective.view.state.zones[0][zone]
    node = parts.layer.node(next(each.id for each in pieces if each.card.name != source))
    play(window, move)
    assert floated == [f"Cost {signed}"]
    assert parts.layer.node(joined[-1]).piece.card.name == source
    mat, mat_view = parts.layer.mat, parts.layer.mat_view
    window.tap(mat.changed_numbers(mat_view, node.piece, node.footprint))
    assert rows(window)[:3] == [
        (str(printed), f"Printed {cost}"),
        (signed, f"from {source}"),
        (str(printed + change), cost.capitalize()),
    ]
    assert window.text_faults == []
