"""The queries by which effects change a cost in will. Increases apply before reductions."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from game.engine.effects.hooks import Modification
from game.engine.state.pieces import Piece
from game.engine.state.state import State
from game.forceofwill.rules.will.costs import FREE, Cost

# What a cost is for. One that a keyword gives is for that keyword, and for an "ability" too.
Use = Literal[
    "card",
    "ability",
    "judgment",
    "standby",
    "awakening",
    "gods_art",
    "inheritance",
    "evolution",
    "shift",
    "bestow",
    "mobilize",
]
DECLINED = "declined"  # among the uses of a charge: the player turns optional prices down
PRICE, SURCHARGE, DISCOUNT = "price", "surcharge", "discount"
WILD_WILL, STAND_INS = "wild_will", "stand_ins"
COST_QUERIES = frozenset({PRICE, SURCHARGE, DISCOUNT})
REDUCING = frozenset({PRICE, DISCOUNT})


class Charge(Struct, frozen=True):
    """What those queries are asked about."""

    uses: tuple[str, ...]
    cost: Cost  # so far


def may_cost_less(state: State) -> Collection[int]:
    """The ids of the pieces whose costs an effect might lower."""
    if not state.concerns(REDUCING):
        return ()
    return {*state.within_reach(PRICE), *state.within_reach(DISCOUNT)}


def repriced(state: State, piece: Piece, cost: Cost, *uses: str) -> tuple[Cost, Cost]:
    """The cost with its increases, and what is then to come off it."""
    if not state.concerns(COST_QUERIES):
        return cost, FREE
    cost = state.query(PRICE, piece, cost, Charge(uses, cost))
    cost = state.query(SURCHARGE, piece, cost, Charge(uses, cost))
    return cost, state.query(DISCOUNT, piece, FREE, Charge(uses, cost))


def price_steps(state: State, piece: Piece, cost: Cost) -> list[tuple[Modification, Cost]]:
    """For telling a player: each effect on the cost of playing a card, and the cost after it."""
    steps: list[tuple[Modification, Cost]] = []
    for query in (PRICE, SURCHARGE):
        steps += state.steps_of(query, piece, cost, Charge(("card",), cost))
        cost = steps[-1][1] if steps else cost
    discounts = state.steps_of(DISCOUNT, piece, FREE, Charge(("card",), cost))
    return steps + [(each, cost - discount) for each, discount in discounts]
