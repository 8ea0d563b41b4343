"""What the panel says about a line of the log, a piece's numbers or a player's life."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.content.language.messages import has_message
from game.engine.flow.events import Moved, called
from game.engine.message import Message, say, series
from game.engine.rules import Rules
from game.engine.state.pieces import NOBODY, Piece
from game.engine.state.state import State
from game.referee.log.causes import chain_to, damage_lines, life_changes
from game.referee.log.effects import claim, how_long
from game.referee.log.line import Line
from game.referee.log.sums import FIGHTING_STATS, Origin, Sum, Term, cost_of, influences_on, sum_of

_LIFE_CHANGES = 6


class Row(NamedTuple):
    kind: Literal["heading", "step", "term", "total"]
    text: object
    figure: str = ""  # Beside a term or a total.
    source: Origin = Origin()  # The card that a tap on the row shows.
    line: Line | None = None  # Of a step.
    is_cost: bool = False  # Less of it is better.


class Explanation(NamedTuple):
    title: object
    rows: Sequence[Row]
    subjects: Sequence[Origin]

    @property
    def sources(self) -> list[Origin]:
        """Those of the latest rows first."""
        return list(dict.fromkeys(row.source for row in reversed(self.rows) if row.source.name))


class Explainer:
    def __init__(self, state: State, lines: Sequence[Line], word: Callable[[Line], object]) -> None:
        self._state, self._lines, self._word = state, lines, word

    def line(self, place: int) -> Explanation:
        line, rules = self._lines[place], self._state.rules
        chain = chain_to(self._lines, place)
        rows = [
            Row("step", self._in_full(each), source=_card_behind(each, chain), line=each)
            for each in chain
        ]
        if line.defense is not None and not line.source.name and len(line.pieces) == 1:
            rows += [Row("heading", say("why.then")), *_sum_rows(rules, line.defense)]
            rows += [Row("total", say("why.damage"), str(line.damage))] * (line.damage > 0)
        elif line.text.key == "log.change" and len(line.pieces) == 1:
            piece = self._still_there(line.pieces[0])
            if piece is not None and (sums := list(self._sums(piece, only_changed=True))):
                rows += [Row("heading", say("why.now")), *sums]
        elif rule := _rule_behind(line):
            rows += [Row("heading", say("why.rule")), Row("term", rule)]
        return Explanation(say("why.title"), rows, line.pieces)

    def piece(self, piece: Piece) -> Explanation:
        subject = Origin(piece.id, piece.card.name)
        if piece.is_player:
            title = say("why.life_of", name=called(*subject))
            return Explanation(title, list(self._life(piece.id)), [subject])
        rows = [*self._sums(piece, only_changed=False), *self._damage(piece)]
        others = [each for each in influences_on(self._state, piece) if not any(each.adds)]
        others = [each for each in others if each.source != subject or each.until]
        if others:
            rows.append(Row("heading", say("why.effects")))
        for each in others:
            what = series([claim(self._state.rules, each)], "sentences")
            text = series(
                [what, _from(self._state.rules, each.source, each.until, each.player)], "lines"
            )
            rows.append(Row("term", text, source=each.source))
        title = say("why.numbers_of", name=subject.name)
        return Explanation(title, rows or [Row("term", say("why.as_printed"))], [subject])

    def _in_full(self, line: Line) -> object:
        source = line.unsaid_source and say("why.aside", text=line.unsaid_source)
        return series([self._word(line), source], "space")

    def _still_there(self, origin: Origin) -> Piece | None:
        pieces = self._state.pieces[origin.piece : origin.piece + 1]
        there = (each for each in pieces if each.card.name == origin.name)
        return next((each for each in there if self._state.in_play(each)), None)

    def _sums(self, piece: Piece, *, only_changed: bool) -> Iterator[Row]:
        if (cost := cost_of(self._state, piece)) is not None and cost.terms:
            yield from (row._replace(is_cost=True) for row in _sum_rows(self._state.rules, cost))
        for stat in FIGHTING_STATS:
            found = sum_of(self._state, piece, stat)
            if found is not None and (found.terms or not only_changed):
                yield from _sum_rows(self._state.rules, found)

    def _damage(self, piece: Piece) -> Iterator[Row]:
        if piece.damage:
            dealt = damage_lines(self._lines, piece.id)
            for line in dealt:
                yield Row("term", self._word(line), str(line.events[0].amount), line.source)
            if rest := piece.damage - sum(line.events[0].amount for line in dealt):
                yield Row("term", say("why.other_damage"), _signed(rest))
            yield Row("total", say("why.damage"), str(piece.damage))

    def _life(self, player: int) -> Iterator[Row]:
        changes, life = life_changes(self._lines, player), self._state.life[player]
        recent = changes[-_LIFE_CHANGES:]
        before = life - sum(amount for amount, _ in recent)
        is_start = recent == changes and before == self._state.rules.starting_life(
            self._state.format
        )
        yield Row("term", say("why.at_start" if is_start else "why.earlier"), str(before))
        for amount, line in recent:
            yield Row("term", self._in_full(line), _signed(amount), line.source)
        yield Row("total", say("why.life"), str(life))


def _rule_behind(line: Line) -> Message | None:
    """For a move that no card brought about."""
    move = line.events[0] if line.events else None
    if not isinstance(move, Moved) or line.source.name:
        return None
    key = f"why.moves.{move.origin}.{move.zone}"
    return say(key) if has_message(key) else None


def _card_behind(line: Line, chain: Sequence[Line]) -> Origin:
    """A blocker's line names the attacker as its source, but is the blocker's own deed."""
    cards = [each for each in line.pieces if each.name and each.piece > 1]
    involved = {each.source for each in chain} | set(chain[-1].pieces)
    own = min(cards, key=lambda card: card not in involved, default=Origin())
    return line.source if line.source.name and line.kind != "blocked" else own


def _sum_rows(rules: Rules, found: Sum) -> Iterator[Row]:
    stat = rules.vocabulary.term("stat", found.stat)
    if not found.terms:
        yield Row("total", say("why.unchanged", stat=stat), str(found.total))
        return
    yield Row("term", say("why.printed", stat=stat), str(found.printed))
    for term in found.terms:
        yield Row("term", _reason(rules, term), _signed(term.amount), term.source or Origin())
    yield Row("total", say("why.stat", stat=stat), str(found.total))


def _reason(rules: Rules, term: Term) -> object:
    if term.source is not None:
        return _from(rules, term.source, term.until, term.player)
    if term.counter:
        return say("why.counters", count=term.how_many, counter=term.counter)
    return say("why.by_rule")


def _from(rules: Rules, source: Origin, until: str, player: int) -> object:
    name = called(NOBODY, source.name)
    if not until:
        return say("log.from", source=name)
    return say("why.from_until", source=name, duration=how_long(rules, until, source, player))


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
