"""Puts a move into a sentence. Its words are those of a button, and read as an order."""

from game.engine.message import Message, Series, say, series

_DECLINED = ("no_block", "no_attack")


def quoted(move: Message | Series) -> Message | Series:
    if isinstance(move, Series):
        return series(quoted(part) for part in move.items)
    return move if move.key == "hint.ability" else say("card.quoted", text=move)


def better(move: Message | Series, *, as_well: bool = False) -> Message:
    """That it was the better move, or one to make `as_well` as those that were made."""
    verb = move.key.rpartition(".")[2] if isinstance(move, Message) else ""
    if verb in _DECLINED:
        return say(f"coach.review.better_{verb}")
    return say("coach.review.also" if as_well else "coach.review.better", move=quoted(move))
