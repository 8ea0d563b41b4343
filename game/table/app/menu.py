"""The title screen: a poster for each game, one first step, and the entries that plug in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.message import Message, say
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Color, faded, mix
from game.scene.node import Node, Shown
from game.scene.widgets import Button, Label
from game.scene.widgets.basic import ButtonKind
from game.scene.widgets.relief import draw_key
from game.table import theme
from game.table.app.logo import Logo
from game.table.app.plugins import MenuEntry
from game.table.app.posters import FOOT
from game.table.app.screen import Screen
from game.table.art.emblems import emblem
from game.table.controls.language_choice import LanguageChoice
from game.table.games import POSTERS
from game.table.players.chip import PlayerChip

if TYPE_CHECKING:
    from game.table.app.shell import App

_WIDEST, _TALLEST, _WIDEST_TILE = 1200, 860, 760
_RADIUS = 18
_STEP_HEIGHT, _STEPS_WIDTH, _ENTRY_WIDTH = 64, 470, 168
_AFTER_THE_FIRST_FRAME, _FADE_SECONDS = 0.05, 0.35
_STEP = theme.HEADING.but(size=22)
_ENTRY = theme.LABEL.but(size=16, align="center", wrap=False)
_NOTE = theme.BODY.but(color=theme.MUTED, align="center")


class GameTile(Button):
    """It opens as a plain board. Its picture needs the game's cards, so that fades in after."""

    bleed = 28
    developed = Shown[float]()

    def __init__(self, app: App, game: str, action: Callable[[], object], verb: Message) -> None:
        super().__init__(POSTERS[game].title, action, name=game)
        self._app, self._poster, self._verb, self.developed = app, POSTERS[game], verb, 0

    def develop(self) -> None:
        def step(progress: float) -> None:
            self.developed = 1 if self.stage.reduced_motion and progress else progress

        self.animate(_FADE_SECONDS, step)

    def draw(self, canvas: Canvas) -> None:
        poster = self._poster
        box = self.box.moved(0, 1 if self.pressed else -4 if self.hovered else 0)
        halo: Color = faded(theme.GOLD, 130) if self.hovered else (0, 0, 0, 190)
        canvas.glow(box, halo, _RADIUS, 20)
        if self.developed < 1:
            canvas.panel(box, mix(poster.color, theme.NIGHT, 0.55), _RADIUS, shade=210)
            sign = emblem(poster.emblem, canvas.px(190), faded(theme.WHITE, 40))
            canvas.image(sign, box.cut_bottom(FOOT)[1].center)
        if self.developed > 0:
            picture = poster.picture(canvas, box, _RADIUS, self._app.lang)
            canvas.image(picture, box.center, round(255 * self.developed))
        canvas.panel(box, None, _RADIUS, theme.GOLD if self.hovered else theme.BRASS, 2.5)
        canvas.panel(box.inset(7), None, _RADIUS - 6, faded(theme.BRASS, 80))
        slot, words = box.cut_bottom(FOOT)[0].inset(28, 8).cut_right(136, theme.S)
        title, blurb = words.cut_top(44, 2)
        canvas.text(self.text, theme.TITLE.but(wrap=False), title)
        canvas.text(poster.blurb, theme.BODY.but(size=15, color=theme.MUTED, valign="top"), blurb)
        fill = mix(poster.color, theme.NIGHT, 0.12)
        face = draw_key(canvas, slot.centered(slot.w, 58), fill, down=self.pressed)
        taken = canvas.text(self._verb, _STEP.but(align="center"), face.cut_left(26)[1])
        canvas.icon("play", (taken.x - 18, face.center[1]), 24, theme.WHITE)


class EntryButton(Button):
    """An icon over a word."""

    def draw_content(self, canvas: Canvas, box: Box, ink: Color) -> None:
        words, sign = box.inset(theme.XS, 2).cut_bottom(26)
        canvas.icon(self.icon, (sign.center[0], sign.center[1] + 2), 24, ink)
        canvas.text(self.text, _ENTRY.but(color=ink), words)


class MenuScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = self.add(Logo("Playmat"))
        self._tagline = self.add(Label(say("menu.tagline"), _NOTE.but(size=17)))
        self._tiles = [
            self.add(GameTile(app, game, partial(self._set_up, game), say("menu.play")))
            for game in POSTERS
        ]
        self._blank, self._is_reading = list(self._tiles), False
        self._steps = self.add(Node())
        self._entries = self.add(Node())
        self._corner = self.add(Node())
        self._language = self.add(LanguageChoice(app))
        self._player = self.add(PlayerChip(app.progress.player, self._show_players, "players"))
        self._footer = self.add(Label(say("menu.unofficial"), _NOTE.but(size=13)))

    @property
    def busy(self) -> bool:
        return self._is_reading

    def on_show(self) -> None:
        app = self.app
        self.after(_AFTER_THE_FIRST_FRAME, self._read_next_game, "read")
        self.title.text = literal(app.settings.store_name) or "Playmat"
        self._player.player, self._player.visible = app.progress.player, not app.locked
        for tile in self._tiles:
            tile.visible = tile.name in app.games
        self._steps.clear()
        self._entries.clear()
        self._corner.clear()
        for entry in app.plugins.menu:
            if (app.locked and not entry.in_store) or not entry.shown_if():
                continue
            if entry.prominent:
                self._add_step(entry)
            elif entry.in_corner:
                self._corner.add(Button(say(entry.text), entry.open, "flat", name=entry.name))
            else:
                text, icon = say(entry.text), entry.icon
                self._entries.add(
                    EntryButton(text, entry.open, "quiet", icon=icon, name=entry.name)
                )
        if not app.locked:
            self._entries.add(
                EntryButton(say("menu.quit"), app.quit, "quiet", icon="close", name="quit")
            )
        self.refresh()

    def on_back(self) -> None:
        """There is nothing behind the menu."""

    def layout(self) -> None:
        top = self.box.inset(theme.L, theme.M).cut_top(theme.CONTROL_HEIGHT)[0]
        self._language.place(top.cut_right(300)[0])
        self._player.place(Box(top.x, top.y - theme.XS, 240, 62))
        footer, page = self.box.cut_bottom(40)
        self._footer.place(footer.inset(180, theme.XS))
        for button in self._corner.children:
            spot, footer = footer.inset(0, 1).cut_right(150)
            button.place(spot.moved(-theme.S, 0))
        page = page.inset(0, theme.XS)
        title, rest = page.centered(_WIDEST, min(page.h, _TALLEST)).cut_top(104, -theme.S)
        self.title.place(title.centered(620, title.h))
        tagline, rest = rest.cut_top(28, theme.M)
        self._tagline.place(tagline)
        row, tiles = rest.cut_bottom(_STEP_HEIGHT, theme.L)
        shown = [tile for tile in self._tiles if tile.visible]
        tiles = tiles.centered(min(tiles.w, _WIDEST_TILE * len(shown)), tiles.h)
        for tile, spot in zip(shown, tiles.columns(len(shown), 32), strict=True):
            tile.place(spot)
        self._place_entries(row)

    def _add_step(self, entry: MenuEntry) -> None:
        kind: ButtonKind = "plain" if self._steps.children else "primary"
        button = Button(say(entry.text), entry.open, kind, icon=entry.icon, name=entry.name)
        self._steps.add(button).style = _STEP.but(ellipsis=True)
        if find_words := entry.detail():
            button.text, button.icon = say("path.go_on"), "flag"
            find = partial(self.app.workers.run, find_words, partial(setattr, button, "text"))
            button.after(_AFTER_THE_FIRST_FRAME, find)

    def _set_up(self, game: str) -> None:
        self.app.push(self.app.routes.match_setup(game))

    def _show_players(self) -> None:
        self.app.push(self.app.routes.players())

    def _read_next_game(self) -> None:
        """Reads a poster's cards on another thread, so that the menu answers meanwhile."""
        if not self._blank or self._is_reading or not self.showing:
            return
        tile, self._is_reading = self._blank.pop(0), True

        def read(_: None) -> None:
            self._is_reading = False
            if self.on_stage:
                tile.develop()
                self._read_next_game()
                if not self._is_reading:  # The first match then opens sooner.
                    self.app.workers.run(self.app.plugins.add_ons, lambda _: None)

        self.app.workers.run(partial(_read_cards, tile.name), read)

    def _place_entries(self, row: Box) -> None:
        """The first steps go in the middle, with half of the other entries on either side."""
        middle, steps = row.centered(_STEPS_WIDTH, row.h), self._steps.children
        for button, spot in zip(steps, middle.columns(len(steps), 12), strict=True):
            button.place(spot)
        entries, side = self._entries.children, row
        half, room = len(entries) // 2, (row.w - middle.w) / 2 - theme.L
        pitch = min(_ENTRY_WIDTH + theme.S, (room + theme.S) / max(1, len(entries) - half))
        for number, button in enumerate(entries):
            start = middle.x - theme.L + theme.S if number < half else middle.right + theme.L
            button.place(side._replace(x=start + (number - half) * pitch, w=pitch - theme.S))


def _read_cards(game: str) -> None:
    from game.content.games import rules_for
    from game.content.library import built_in

    built_in(rules_for(game))
