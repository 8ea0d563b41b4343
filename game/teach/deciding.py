"""What decided a match, in a few sentences."""

from collections import Counter
from collections.abc import Sequence

from game.engine.flow.events import Damaged, Event, TurnBegan, called
from game.engine.message import Message, say
from game.teach.hints.wording import quoted
from game.teach.review import KeyDecision


def deciding_blows(events: Sequence[Event], winner: int) -> list[Message]:
    """What hurt the loser most, and when. Nothing, unless the events go back to the first turn."""
    by_source: Counter[str] = Counter()
    by_turn: Counter[int] = Counter()
    turns = []
    for event in events:
        if isinstance(event, TurnBegan):
            turns.append(event.amount)
        elif isinstance(event, Damaged) and event.piece == 1 - winner and turns:
            by_source[event.source_name if event.source > 1 else ""] += event.amount
            by_turn[turns[-1]] += event.amount
    if 1 not in turns or not by_turn:
        return []
    loser, total = called(1 - winner, ""), by_turn.total()
    del by_source[""]
    lines = [
        say("decided.source", name=name, amount=amount, total=total, player=loser)
        for name, amount in by_source.most_common(1)
    ]
    turn, amount = by_turn.most_common(1)[0]
    return [*lines, say("decided.turn", turn=turn, amount=amount)]


def deciding_choice(choice: KeyDecision) -> Message:
    if choice.better is None:
        return say("decided.good", turn=choice.turn, move=quoted(choice.played))
    return say("decided.slip", turn=choice.turn, better=choice.better)
