"""Gives each seat the name and the portrait that the window shows for it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.player_name import PlayerName
from game.content.language.messages import as_typed, has_message
from game.content.language.second_person import YOU
from game.engine.message import Message, say
from game.referee.seats import HUMAN, Seat

_PEOPLE = ("knight", "witch")  # By seat, until they pick their own.
_COMPUTER_LEVELS = {"beginner": "fox", "scripted": "pirate", "expert": "queen"}
_STAND_INS = ("robot", "oni")  # For any other computer player, or one whose portrait is taken.


class Character(NamedTuple):
    name: object
    portrait: str


def character_name(portrait: str) -> Message:
    return say(f"characters.{portrait}")


def cast(seats: Sequence[Seat]) -> tuple[Character, Character]:
    """A lone person with no name is "You". Anyone else with none is called after their portrait."""
    is_lone = [seat.kind for seat in seats].count(HUMAN) == 1
    portraits = [seat.portrait if _is_known(seat.portrait) else "" for seat in seats]
    if portraits[0] == portraits[1] and seats[0].kind == seats[1].kind:
        portraits[1] = ""
    for at, seat in enumerate(seats):
        if not portraits[at]:
            wished = _wished_portraits(seat, 0 if is_lone else at)
            portraits[at] = next(each for each in wished if each not in portraits)

    def character(seat: Seat, portrait: str) -> Character:
        usual = YOU if is_lone and seat.kind == HUMAN else character_name(portrait)
        name = as_typed(seat.name.strip()) if isinstance(seat.name, str) else seat.name
        return Character(name or usual, portrait)

    first, second = map(character, seats, portraits)
    return (first, second)


def _wished_portraits(seat: Seat, place: int) -> tuple[str, ...]:
    if seat.kind == HUMAN:
        return (_PEOPLE[place], *_PEOPLE)
    return (_COMPUTER_LEVELS.get(PlayerName.of(seat.kind).level, _STAND_INS[0]), *_STAND_INS)


def _is_known(portrait: str) -> bool:
    return bool(portrait) and has_message(f"characters.{portrait}")
