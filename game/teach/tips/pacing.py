"""Decides which tip is on show, and when the next may come."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.flow.events import Event
from game.engine.state.view import View
from game.referee.base import Update
from game.teach.pointing import Location
from game.teach.tips.catalogue import Tip
from game.teach.tips.noticing import Noticer, Sighting

READING_SECONDS = 5  # A tip stays at least so long, however quickly the player moves.
MOST_AT_A_CHOICE = 3  # Counting those that the player asks for.
MOST_IN_A_TURN = 3  # That come unasked, unless they cannot wait.
_TURNS_REMEMBERED = 2  # An older event is forgotten, and its tip waits for the next one.


class Met(NamedTuple):
    tip: Tip
    sighting: Sighting
    turn: int


class TipPacer:
    """One tip at a time. Play never waits for it."""

    def __init__(
        self, unknown: Sequence[Tip], mark_seen: Callable[..., None], *, discreet: bool = False
    ) -> None:
        self._unknown, self._mark_seen, self._discreet = list(unknown), mark_seen, discreet
        self._happened: dict[str, Met] = {}
        self.showing: Met | None = None
        self._shown_at = 0.0
        self.moved_since = False  # The player has moved since the tip on show came.
        self._is_choosing = False  # The player was asked, and their move is not yet whole.
        self._is_covered = False
        self._at_this_choice = 0
        self._unasked = (0, 0)  # A turn, and how many have come unasked in it.

    def on_step(self, on_show: View, update: Update, now: float) -> None:
        """The match has taken a step. The table has shown the one before it, and no more."""
        if not self._is_choosing:
            self._retire(now)
            pressing = [met for met in self._recent(on_show) if met.tip.at_once]
            if self.showing is None and pressing:
                self._show_unasked(pressing[0], on_show, now)
        elif not update.view.draft:
            self._is_choosing, self._at_this_choice = False, 0
            self.moved_since |= not self._is_covered
        self._notice(update.view, update.events)

    def at_a_choice(self, view: View, now: float, *, covered: bool = False) -> None:
        """A tip that is `covered` by a dialog stays for the next choice, to be read then."""
        self._is_choosing, self._is_covered = True, covered
        self._retire(now)
        if self.showing is None and not self._at_this_choice and (met := self._next(view)):
            self._at_this_choice += self._show_unasked(met, view, now)

    def has_more(self, view: View) -> bool:
        """Whether the player may ask for another now."""
        has_room = self._is_choosing and self._at_this_choice < MOST_AT_A_CHOICE
        return has_room and self._next(view) is not None

    def put_away(self, view: View, now: float) -> None:
        """The player has read the tip. The next follows if there is more."""
        self.showing = None
        if self.has_more(view) and (met := self._next(view)):
            self._show(met, now)
        self._at_this_choice += self._is_choosing

    def forget_events(self) -> None:
        """The match has jumped to another position."""
        self._happened.clear()
        self._is_choosing, self._at_this_choice = False, 0

    def keep_only(self, unknown: Sequence[Tip]) -> None:
        """A lesson may have been taken in mid-match."""
        self._unknown = list(unknown)

    def place(self, view: View) -> Location | None:
        """What the tip on show points at, for as long as that is still true."""
        if self.showing is None:
            return None
        tip, noticer = self.showing.tip, self._noticer(view)
        sighting = noticer.on_the_table(tip)
        if sighting is None and tip.id in self._happened:
            sighting = self.showing.sighting
        return sighting and noticer.place(tip, sighting)

    def _notice(self, view: View, events: Sequence[Event]) -> None:
        noticer, kinds = self._noticer(view), {event.kind for event in events}
        for tip in self._unknown:
            may_fit = any(sign.event in kinds for sign in tip.signs)
            if may_fit and (sighting := noticer.in_events(tip, events)):
                self._happened[tip.id] = Met(tip, sighting, view.state.turn)

    def _retire(self, now: float) -> None:
        if self.moved_since and now - self._shown_at >= READING_SECONDS:
            self.showing = None

    def _next(self, view: View) -> Met | None:
        noticer, recent = self._noticer(view), {met.tip.id: met for met in self._recent(view)}
        for tip in self._unknown:
            if sighting := noticer.on_the_table(tip):
                return Met(tip, sighting, view.state.turn)
            if tip.id in recent:
                return recent[tip.id]
        return None

    def _recent(self, view: View) -> list[Met]:
        oldest = view.state.turn - _TURNS_REMEMBERED
        happened = (self._happened.get(tip.id) for tip in self._unknown)
        return [met for met in happened if met and met.turn >= oldest]

    def _show_unasked(self, met: Met, view: View, now: float) -> bool:
        turn, count = self._unasked
        count = count if turn == view.state.turn else 0
        has_room = count < MOST_IN_A_TURN or met.tip.at_once
        if has_room:
            self._unasked = (view.state.turn, count + 1)
            self._show(met, now)
        return has_room

    def _show(self, met: Met, now: float) -> None:
        self.showing, self._shown_at, self.moved_since = met, now, False
        told = (met.tip.id, *met.tip.covers)
        self._unknown = [tip for tip in self._unknown if tip.id not in told]
        self._mark_seen(*told)

    def _noticer(self, view: View) -> Noticer:
        return Noticer(view, discreet=self._discreet)
