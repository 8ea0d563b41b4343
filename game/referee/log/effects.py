"""Sentences for effects that begin, end or change what was about to happen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.language.messages import has_message
from game.engine.by_hand.events import duration_name
from game.engine.flow.events import Damaged, Destroyed, Moved, called
from game.engine.message import Message, say, series
from game.engine.rules import Rules
from game.engine.words.kinds import Modifier
from game.engine.words.shared.abilities import Static, explained, predicate
from game.engine.words.shared.lasting import Establish
from game.engine.words.shared.modifiers import Boost
from game.engine.words.vocabulary import Phrase, Voice
from game.referee.log.line import Line, names_of
from game.referee.log.sums import CostRule, Influence, Origin, is_change_of_control
from game.referee.log.witness import Amendment, Begun, Survey

# The line that began such an effect has already said when it would end.
_PLAIN_ENDINGS = ("end_of_turn", "end_of_battle")


def begun_sentence(rules: Rules, begun: Begun, pieces: Sequence[Origin]) -> Message | None:
    """None if the effect comes to nothing, as +0/+0 does."""
    lasting, source, player = begun.lasting, begun.source, begun.lasting.context.player
    labels: dict[str, Phrase] = {
        label: series([names_of(named)]) for label, named in begun.named.items() if named
    }
    ability = lasting.ability
    if not (isinstance(ability, Static) and pieces):
        text = Establish(ability, lasting.until, lasting.once).phrase(_voice(rules, source, labels))
        text, owner = series([text], "sentences"), called(player, "")
        return say("log.rule_began", source=called(*source), player=owner, text=text)
    modifiers = [
        each for each in ability.modifiers if each != Boost() and not is_change_of_control(each)
    ]
    if not modifiers:
        return None
    duration = "" if lasting.until == "ever" else how_long(rules, lasting.until, source, player)
    return _gains(_voice(rules, source, labels), pieces, modifiers, duration)


def how_long(rules: Rules, until: str, source: Origin, player: int) -> Phrase:
    """A card says "until your next turn", but the log is read by both players."""
    if has_message(key := f"log.until.{until}"):
        return say(key, player=called(player, ""))
    return duration_name(until, source.name, rules)


def amendment_sentence(amendment: Amendment, source: Origin) -> Message | None:
    """None where the lines that follow tell it all."""
    proposed, amount = amendment
    facts = {"source": called(*source), "name": called(proposed.piece, proposed.name)}
    if isinstance(proposed, Damaged) and (more := (amount or 0) - proposed.amount):
        if more < 0 and source.piece == proposed.piece:
            return say("log.damage_withstood", count=-more, **facts)
        return say(
            "log.damage_added" if more > 0 else "log.damage_spared", count=abs(more), **facts
        )
    if isinstance(proposed, Destroyed | Moved) and amount is None:
        return say("log.stays", **facts)
    return None


def claim(rules: Rules, influence: Influence) -> Phrase:
    """What an effect says of its piece: "gains Flying"."""
    return influence.modifier.phrase(_voice(rules, influence.source))


class _Change(NamedTuple):
    source: Origin
    player: int
    has_ended: bool
    modifiers: tuple[Modifier, ...]


def continuous_lines(rules: Rules, before: Survey, after: Survey) -> Iterator[Line]:
    """The effects that have begun or ended unannounced. Pieces that fare alike share a line."""
    alike: dict[_Change, list[Origin]] = {}
    for ref, now in after.pieces.items():
        then = before.pieces.get(ref)
        old = then.influences if then else []
        if then and then.name != now.name:  # It has turned over, and its old side's text with it.
            then, old = None, [each for each in old if each.source.piece != ref[0]]
        if old == now.influences:
            continue
        found: dict[tuple[Origin, bool], list[Modifier]] = {}
        for influence, has_ended, modifier in _differences(old, now.influences):
            was_announced = influence.lasting and influence.lasting not in before.lasting
            is_printed = not then and influence.source.piece == ref[0] and not any(influence.adds)
            ran_out = has_ended and influence.until in _PLAIN_ENDINGS
            if not (was_announced or is_printed or ran_out):
                found.setdefault((influence.source, has_ended), []).append(modifier)
        for (source, has_ended), modifiers in found.items():
            change = _Change(source, now.controller, has_ended, tuple(modifiers))
            alike.setdefault(change, []).append(Origin(ref[0], now.name))
    for change, pieces in alike.items():
        voice = _voice(rules, change.source)
        text = (_loses if change.has_ended else _gains)(voice, pieces, change.modifiers)
        yield Line(text, change.player, tuple(pieces), change.source)
    yield from _cost_lines(rules, "log.rule_ended", before.costs, after.costs)
    yield from _cost_lines(rules, "log.rule_began", after.costs, before.costs)


def _cost_lines(
    rules: Rules, key: str, these: Sequence[CostRule], others: Sequence[CostRule]
) -> Iterator[Line]:
    """For each of these that the others lack."""
    more = Counter(each.identity for each in these) - Counter(each.identity for each in others)
    for rule in these:
        if rule not in others and more[rule.identity] > 0:
            more[rule.identity] -= 1
            clause = predicate(rule.group, [rule.modifier], _voice(rules, rule.source))
            facts = {"source": called(*rule.source), "player": called(rule.player, "")}
            text = say(key, text=series([clause], "sentences"), **facts)
            yield Line(text, rule.player, source=rule.source)


def _differences(
    old: Sequence[Influence], new: Sequence[Influence]
) -> Iterator[tuple[Influence, bool, Modifier]]:
    """Each with whether it was lost. A bonus is told by what it comes to, not by its formula."""
    sources = [{each.identity: each for each in side} for side in (old, new)]
    for identity, influence in (sources[0] | sources[1]).items():
        had, has = (_total(side, identity) for side in (old, new))
        if identity in sources[0]:  # Of two copies of a card, name the one that came or went.
            odd = [e for e in (*old, *new) if e.identity == identity and (e in old) != (e in new)]
            influence = odd[0] if odd else influence
        if not isinstance(influence.modifier, Boost):
            if (identity in sources[0]) != (identity in sources[1]):
                yield influence, identity in sources[0], influence.modifier
        elif sum(map(abs, has)) < sum(map(abs, had)):
            yield influence, True, Boost(had[0] - has[0], had[1] - has[1])
        elif has != had:
            yield influence, False, Boost(has[0] - had[0], has[1] - had[1])


def _total(influences: Sequence[Influence], identity: object) -> tuple[int, int]:
    adds = [each.adds for each in influences if each.identity == identity]
    return sum(each[0] for each in adds), sum(each[1] for each in adds)


def _gains(
    voice: Voice, pieces: Sequence[Origin], modifiers: Sequence[Modifier], duration: object = ""
) -> Message:
    def change(count: int) -> Phrase:
        clause: Phrase = series(each.phrase(voice, count) for each in modifiers)
        if duration:
            clause = say("card.until", clause=clause, duration=duration)
        return explained(clause, modifiers, voice)

    # "You" takes the same verb as a plural.
    return say("log.change", name=names_of(pieces), change=change(len(pieces)), plural=change(2))


def _loses(voice: Voice, pieces: Sequence[Origin], modifiers: Sequence[Modifier]) -> Message:
    def change(count: int) -> Phrase:
        return series(_undone(each.phrase(voice, count), count) for each in modifiers)

    return say("log.change", name=names_of(pieces), change=change(len(pieces)), plural=change(2))


def _undone(claimed: Phrase, count: int) -> Message:
    match claimed:
        case Message("card.gets", {"stats": what}) | Message("card.gains", {"abilities": what}):
            return say("log.ended.loses", what=what, count=count)
        case Message("card.cannot", {"action": action}):
            return say("log.ended.can_again", action=action)
        case Message("card.can", {"action": action}):
            return say("log.ended.can_no_longer", action=action)
        case Message("card.must", {"action": action}):
            return say("log.ended.need_not", action=action)
    return say("log.ended.loses", what=say("log.ended.effect", text=claimed), count=count)


def _voice(rules: Rules, source: Origin, labels: dict[str, Phrase] | None = None) -> Voice:
    return Voice(rules.vocabulary, source.name, labels=labels or {})
