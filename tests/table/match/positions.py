"""Positions of both games, from bare to crowded, for tests of how the table is laid out."""

from game.content.files.yamlfile import parse_yaml
from game.content.games import rules_for
from game.content.scenario.reading import ScenarioPart
from game.content.scenario.runner import ScenarioRun
from game.referee.seats import Seat
from tests.table.forceofwill.positions import CROWDED, passive
from tests.table.seating import show_match

_NEAR = "avx-129, avx-099, avx-012, avx-126, avx-039, avx-110, avx-130, avx-052, avx-031, avx-029"
_FAR = "avx-045, avx-040, avx-112, avx-060, avx-050, avx-047, avx-072, avx-044, avx-032, avx-026"
_SIX = "3x Sidekick, {card: avx-012, count: 2, face: level 2}, {card: avx-129, face: level 1}"
_ENERGY = "{card: Sidekick, face: wild, count: 4}, {card: avx-099, face: level 1, count: 2}"

SIX_DICE = f"""
position:
  p1: {{cards: [{_NEAR}], field: [{_SIX}], reserve: [{_ENERGY}], bag: [4x Sidekick]}}
  p2:
    cards: [{_FAR}]
    field: [4x Sidekick, {{card: avx-045, count: 2, face: level 3}}]
    reserve: [{{card: Sidekick, face: fist, count: 6}}]
    bag: [4x Sidekick]
"""
CROWDED_DICE = f"""
position:
  turn: 21
  p1:
    cards: [{_NEAR}]
    field: [{_SIX}, {{card: avx-126, count: 3, face: level 3}}, {{card: avx-039, face: level 1}}]
    reserve: [{_ENERGY}, {{card: avx-031, face: action, count: 3}}]
    used: [5x Sidekick, 3x avx-130, 3x avx-052, 2x avx-110]
    out_of_play: [3x avx-029]
    prep: [2x avx-129, 3x Sidekick]
    bag: [4x Sidekick]
  p2:
    cards: [{_FAR}]
    field:
      - 5x Sidekick
      - {{card: avx-045, count: 3, face: level 3}}
      - {{card: avx-040, count: 3, face: level 2}}
    reserve: [{{card: Sidekick, face: fist, count: 2}}]
    used: [6x Sidekick, 3x avx-112, 3x avx-060, 3x avx-050, 3x avx-032]
    prep: [2x avx-047]
    bag: [4x Sidekick]
"""
FIVE_AND_SEVEN = """
position:
  turn: 9
  p1:
    ruler_area: [SDL1-009]
    hand: [SDL1-003, SDL1-007, SDL1-008, SDL1-010, SDL1-005, SDL1-002, SDL1-004]
    deck: [12x SDL1-001]
    stone_deck: [5x SDL1-012]
    field: [5x SDL1-012, SDL1-002, SDL1-004, SDL1-005, {card: SDL1-001, count: 2, rested: true}]
  p2:
    ruler_area: [SDL2-007]
    hand: [4x SDL2-003]
    deck: [20x SDL2-004]
    field: [4x SDL2-012, {card: SDL2-004, count: 5, rested: true}]
"""
BUSY = {
    "six dice": ("dice", SIX_DICE),
    "crowded dice": ("dice", CROWDED_DICE),
    "five and seven": ("will", FIVE_AND_SEVEN),
    "crowded will": ("will", CROWDED),
}


def match_at(game, text):
    return ScenarioRun(rules_for(game), ScenarioPart(parse_yaml(text), "position", 1)).match


def show(window, name, **options):
    seats = (Seat(), Seat("scripted", passive))
    screen = show_match(window.app, match_at(*BUSY[name]), seats, **options)
    window.settle()
    return screen
