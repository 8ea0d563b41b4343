"""The decks that training plays: mostly made up at random, so that every ability word is met."""

from collections.abc import Sequence
from random import Random
from typing import Any

from game.content.decks import load_deck
from game.content.library import built_in
from game.content.setups import make_setup
from game.dicemasters.rules.cards import DiceCard
from game.dicemasters.rules.deck_rules import BASIC_ACTION_DICE, FORMATS
from game.engine.rules import Rules
from game.engine.state.cards import Card, Deck, Entry, Setup
from game.engine.words.kinds import words_in
from game.forceofwill.rules.cards import WillCard
from game.forceofwill.rules.will.costs import ATTRIBUTES
from game.forceofwill.rules.will.sources import WillSource
from tools.cardtext.database import database, shipped

# No weight of `scripted` or `expert` was changed because of a game with any other ready deck.
TRAINING_DECKS = {
    "dice": ("demo-torch", "demo-beast", "casual-avengers", "widow-rush", "iron-wall"),
    "will": ("light", "fire", "water", "blades"),
}
_READY, _MIRROR, _BUILT_IN = 0.15, 0.5, 0.2  # shares of the games
_DICE_COSTS = ((1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (2, 4), (3, 5), (5, 9))
_RESONATOR_COSTS = ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4), (4, 6))
_SPELL_COSTS = ((0, 2), (1, 3), (1, 5))


def enforced_cards(rules: Rules) -> list[Card]:
    """The built-in cards, and those of the databases that are at hand."""
    cards = {card.id: card for card in database(rules).cards(shipped(rules))}
    cards |= built_in(rules).cards
    return [card for _, card in sorted(cards.items()) if all(s.supported for s in card.sides)]


class Dealer:
    def __init__(self, rules: Rules, cards: Sequence[Card]) -> None:
        self.rules, self.cards = rules, cards
        self._own = [card for card in cards if card.id in built_in(rules).cards]
        self._ready = [load_deck(rules, name) for name in TRAINING_DECKS[rules.short_name]]

    def setup(self, seed: int) -> Setup:
        chooser = Random(f"decks {seed}")
        if chooser.random() < _READY:
            first = chooser.choice(self._ready)
            second = chooser.choice([deck for deck in self._ready if deck.format == first.format])
            return make_setup(self.rules, (first, second), seed)
        cards: Any = self._own if chooser.random() < _BUILT_IN else self.cards
        if self.rules.short_name == "dice":
            format = chooser.choice(("tournament", "tournament", "casual"))
            decks = [_team(cards, format, chooser) for _ in range(2)]
        else:
            format, decks = next(iter(self.rules.formats)), [_deck(cards, chooser) for _ in "12"]
        pair = (decks[0], decks[chooser.random() >= _MIRROR])
        return Setup(pair, seed, format, self.rules.formats[format].switches)


def _team(cards: Sequence[DiceCard], format: str, chooser: Random) -> Deck:
    limits, chosen = FORMATS[format], dict[str, DiceCard]()
    own = [card for card in cards if card.kind in ("character", "action")]
    for least, most in _DICE_COSTS[: limits.cards]:
        card = chooser.choice([c for c in own if least <= c.cost <= most and c.name not in chosen])
        chosen[card.name] = card
    counts = {card: card.max if card.exact else 1 for card in chosen.values()}
    spare = [card for card, count in counts.items() for _ in range(min(card.max, 5) - count)]
    chooser.shuffle(spare)
    for card in spare[: max(0, limits.dice - sum(counts.values()))]:
        counts[card] += 1
    basics = {card.name: card for card in cards if card.kind == "basic_action"}
    for card in chooser.sample([*basics.values()], limits.basic_actions):
        counts[card] = BASIC_ACTION_DICE
    return Deck("made up", tuple(Entry(*each) for each in counts.items()), format=format)


def _deck(cards: Sequence[WillCard], chooser: Random) -> Deck:
    ruler = chooser.choice([card for card in cards if card.type == "ruler"])
    own = [each for each in ruler.colours if each in ATTRIBUTES] or [*ATTRIBUTES]
    colours = sorted({chooser.choice(own), chooser.choice((*own, *own, *ATTRIBUTES))})
    playable = [
        card
        for card in cards
        if card.type not in ("ruler", "j_ruler", "stone")
        and all(each in colours or isinstance(each, int) for each in card.cost)
    ]
    chosen: dict[str, WillCard] = {}
    for is_body, costs in ((True, _RESONATOR_COSTS), (False, _SPELL_COSTS)):
        for least, most in costs:
            left = [card for card in playable if card.name not in chosen]
            kind = [card for card in left if (card.type == "resonator") == is_body]
            card = chooser.choice([c for c in kind if least <= c.price.total <= most] or left)
            chosen[card.name] = card
    stones = {
        source.kinds[0]: card
        for card in cards
        if card.basic
        for source in words_in(card, WillSource)
    }
    entries = [Entry(card, 4) for card in chosen.values()]
    entries += [Entry(stones[colour], 10 // len(colours)) for colour in colours]
    return Deck("made up", (Entry(ruler, 1), *entries))
