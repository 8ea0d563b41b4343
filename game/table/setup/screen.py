"""Match set-up: two seats that face each other, each with a player and a deck."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.ai.players import LEVELS
from game.ai.unsupported import nearest_enforced
from game.content.decks import decks_awaiting_cards
from game.content.games import rules_for
from game.content.language.messages import plain
from game.content.persona import Persona, seated
from game.content.setups import make_setup
from game.engine.message import say, series
from game.engine.state.cards import Deck
from game.referee.seats import HUMAN, Seat
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, faded
from game.scene.node import Node
from game.scene.widgets import Button, Dialog, Label
from game.table import theme
from game.table.app.screen import Page
from game.table.characters import Character, cast
from game.table.decks.card_download import offer_cards
from game.table.games import table_for
from game.table.match.opening import match_screen
from game.table.setup.decks import OfferedDeck, offered_decks, own_offer, visitor_decks
from game.table.setup.gallery import DeckGallery
from game.table.setup.options import MatchOptions, OptionsForm
from game.table.setup.seat import SeatPanel
from game.teach.progress import load_players

if TYPE_CHECKING:
    from game.table.app.shell import App

_BETWEEN_SEATS, _START_WIDTH = 56, 340


class Versus(Node):
    """The boss between the two portraits."""

    def draw(self, canvas: Canvas) -> None:
        radius = self.box.w / 2
        canvas.glow(self.box, faded(theme.GOLD, 120), radius, 14)
        canvas.panel(self.box, theme.GOLD, radius, shade=130)
        canvas.panel(self.box.inset(4), theme.BLOOD, radius, theme.NIGHT, 1.5, shade=130)
        canvas.icon("swords", self.box.center, radius * 1.15, theme.PAPER)


class SetupScreen(Page):
    """With a `deck`, the first seat starts on it."""

    def __init__(self, app: App, game: str, deck: Deck | None = None) -> None:
        rules = self.rules = rules_for(game)
        super().__init__(app, say(f"{rules.name}.title"))
        hidden = app.settings.store_hidden_decks
        self._offers = visitor_decks(rules, hidden) if app.locked else offered_decks(rules)
        self._people, self._progress = app.people, app.progress
        self.options = MatchOptions(rules)
        self.seats = [
            self.add(SeatPanel(self, seat, player, self._offers[seat % len(self._offers)]))
            for seat, player in enumerate((HUMAN, LEVELS[0]))
        ]
        self._versus = self.add(Versus())
        self._options = self.add(
            Button(
                say("setup.options"), self._set_options, "quiet", icon="settings", name="options"
            )
        )
        self._summary = self.add(Label("", theme.SMALL.but(size=14, color=theme.MUTED)))
        self._problems = self.add(
            Label("", theme.BODY.but(size=15, color=theme.HARM, ellipsis=True))
        )
        self._start = self.add(
            Button(say("setup.start"), self.start, "primary", name="start", style=theme.HEADING)
        )
        self._learn = self.add(Button(say("setup.learn"), self._teach, icon="book", name="learn"))
        waiting = decks_awaiting_cards(rules)
        why = say("collection.download.decks_wait", count=waiting)
        title, get = say("collection.download.title"), partial(offer_cards, app, rules, why)
        self._get_cards = self.add(Button(title, get, icon="cards", name="get_cards"))
        self._get_cards.visible = waiting > 0 and not app.locked
        self._even, self._is_other_chosen = table_for(rules).even_decks, False
        self.pick_deck(0, deck or (self._ready(next(iter(self._even))) or self._offers[0]).deck)

    # Who plays

    def is_person(self, seat: int) -> bool:
        return self.seats[seat].player.value == HUMAN

    def persona(self, seat: int) -> Persona:
        return seated(self._people, [self.is_person(0), self.is_person(1)])[seat]

    def character(self, seat: int) -> Character:
        personas = map(self.persona, (0, 1))
        seats = [
            Seat(panel.player.value, None, persona.name, persona.portrait)
            for panel, persona in zip(self.seats, personas, strict=True)
        ]
        return cast(seats)[seat]

    def set_persona(self, seat: int, persona: Persona) -> None:
        first, second = self._people
        is_second = seat == 1 and self.is_person(0)
        self._people = (first, persona) if is_second else (persona, second)
        self.review()

    def on_leave(self) -> None:
        self._remember_people()

    # With what

    @property
    def decks(self) -> list[Deck]:
        return [offer.deck for offer in self._offers]

    def deck(self, seat: int) -> Deck:
        return self.seats[seat].deck.offer.deck

    def browse_decks(self, seat: int) -> None:
        def taken(offer: OfferedDeck) -> None:
            self.pick_deck(seat, offer.deck)

        self.app.push(DeckGallery(self.app, self._offers, self.seats[seat].deck.offer, taken))

    def pick_deck(self, seat: int, deck: Deck) -> None:
        """The format follows the deck, and the other seat's deck follows the format.

        Until a deck is chosen for the second seat, it takes an even match for the first.
        """
        if deck not in self.decks:
            self._offers.append(own_offer(self._offers, deck))
        offer = self.seats[seat].deck.offer = self._offers[self.decks.index(deck)]
        self._is_other_chosen |= seat == 1
        if not self._is_other_chosen and (even := self._ready(self._even.get(offer.key))):
            self.seats[1].deck.offer = even
        wished = [deck.format, self.options.format, *self.rules.formats]
        fitting = (name for name in wished if name and not self.rules.deck_problems(deck, name))
        self._use_format(next(fitting, self.options.format), [1 - seat])

    def swap_in_enforced(self, seat: int) -> None:
        """Gives the seat a copy of its deck that the computer can play. The copy is not saved."""
        deck, app = self.deck(seat), self.app
        offer = nearest_enforced(self.rules, deck, self.options.format)
        if offer is None:
            app.tell(say("setup.swap"), say("setup.no_swap", name=deck.name))
            return
        name = plain(say("setup.swapped", name=deck.name), app.lang)
        self.pick_deck(seat, replace(offer.deck, name=name))
        swaps = series((swap.message for swap in offer.swaps), "lines")
        dialog = Dialog(say("setup.swaps"), swaps, width=900)
        app.open(dialog.button(say("menu.close"), kind="primary", name="close"))

    def on_cards_changed(self) -> None:
        """Decks that waited for those cards can now be chosen."""
        if self._get_cards.visible:
            self._remember_people()
            self.app.replace(SetupScreen(self.app, self.rules.name, self.deck(0)))

    # The whole

    def review(self) -> None:
        """After any change: says what keeps the match from starting, and shows it all afresh."""
        decks = [self.deck(0), self.deck(1)] if self.deck(0) != self.deck(1) else [self.deck(0)]
        problems = [
            say("setup.illegal", name=deck.name, problems=series(broken, "sentences"))
            for deck in decks
            if (broken := self.rules.deck_problems(deck, self.options.format))
        ]
        declined = [self.deck(seat).name for seat in (0, 1) if self.seats[seat].is_declined]
        problems += [say("setup.declined", name=name) for name in dict.fromkeys(declined)]
        self._problems.text, self._start.enabled = series(problems, "lines"), not problems
        self._summary.text = self.options.summary(self._names())
        self.refresh()

    def start(self) -> None:
        options = self.options
        setup = make_setup(
            self.rules,
            (self.deck(0), self.deck(1)),
            format=options.format,
            switches=sorted(options.switches),
            first=options.first,
        )
        players = (self.seats[0].player.value, self.seats[1].player.value)
        self._remember_people()
        self.app.replace(match_screen(self.app, self.rules, setup, players, self._people))

    def layout(self) -> None:
        super().layout()
        learn, header = self.header.cut_right(self._learn.natural_width(), theme.S)
        self._learn.place(learn)
        self._get_cards.place(header.cut_right(self._get_cards.natural_width())[0])
        body = self.body.inset(0, theme.XS)
        body = body.centered(min(body.w, 1232), min(body.h, 860))
        foot, seats = body.cut_bottom(66, theme.M)
        for panel, box in zip(self.seats, seats.columns(2, _BETWEEN_SEATS), strict=True):
            panel.place(box)
        self._versus.place(Box.around((seats.center[0], self.seats[0].eye_level), 72, 72))
        start = foot.centered(_START_WIDTH, foot.h)
        self._start.place(start)
        side = (foot.w - start.w) / 2 - theme.L
        options, summary = foot.cut_left(side)[0].cut_left(168, 12)
        self._options.place(options.centered(options.w, 48))
        self._summary.place(summary)
        self._problems.place(foot.cut_right(side)[0].inset(0, -theme.S))

    def _ready(self, key: str | None) -> OfferedDeck | None:
        """None if the store has hidden that ready-made deck."""
        return next((offer for offer in self._offers if offer.key == key), None)

    def _names(self) -> list[object]:
        return [self.character(seat).name for seat in (0, 1)]

    def _remember_people(self) -> None:
        own, guest = self._people
        if own != self._progress.persona:
            players = load_players(visitor=self.app.locked)
            if known := players.named(own.name):  # Typing a player's name seats that player.
                players.switch_to(known.id)
            if known is None or known.id == self._progress.player.id:
                self._progress.set_persona(own)
        if guest != self.app.people[1] and not self.app.locked:
            self.app.change_settings(guest=guest)

    def _set_options(self) -> None:
        pick_format = partial(self._use_format, seats_that_follow=[0, 1])
        form = OptionsForm(self.rules, self.options, self._names(), pick_format)
        self.app.open(form.in_dialog(self.review))

    def _teach(self) -> None:
        self._remember_people()
        self.app.push(self.app.routes.level_map(self.rules.name))

    def _use_format(self, name: str, seats_that_follow: list[int]) -> None:
        self.options.use_format(name)
        for seat in seats_that_follow:
            if self.rules.deck_problems(self.deck(seat), name):
                legal = [e for e in self._offers if not self.rules.deck_problems(e.deck, name)]
                taken = self.deck(1 - seat)
                legal.sort(key=lambda each: (each.deck == taken, each.deck.format != name))
                self.seats[seat].deck.offer = next(iter(legal), self.seats[seat].deck.offer)
        self.review()
