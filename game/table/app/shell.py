"""The application: one window, a stack of screens, and the loop that drives them."""

from __future__ import annotations

import sys
import time
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import pygame
from pygame.event import Event

from game.content.files.notices import take_notices
from game.content.games import RULES
from game.content.language.messages import render
from game.content.persona import Persona, Personas
from game.content.settings import Settings, load_settings, save_settings
from game.engine.message import say
from game.scene import memory
from game.scene.geometry import Size
from game.scene.input.keys import Keys
from game.scene.node import Node
from game.scene.stage import Layers, Stage
from game.scene.widgets import Dialog, Toasts
from game.scene.window import Window
from game.scene.workers import Workers
from game.table import theme
from game.table.app.plugins import Plugins
from game.table.app.sounds import Sounds
from game.table.app.stack import StackEntry
from game.table.art import scans
from game.table.art.app_icon import app_icon
from game.table.art.symbols import icon
from game.teach.progress import Progress, load_progress

N = TypeVar("N", bound=Node)
S = TypeVar("S", bound=StackEntry)
FRAME_SECONDS = 1 / 60
_LONGEST_STEP = 0.05
_CHORE_SECONDS = 0.1


class App:
    """Make one with `game.table.assembly.make_app`."""

    def __init__(
        self,
        plugins: Callable[[App], Plugins],
        size: Size | None = None,
        *,
        hidden: bool = False,
        lang: str | None = None,
        settings: Settings | None = None,
    ) -> None:
        memory.keep_large_pictures_apart()
        self.window = Window("Playmat", size, hidden=hidden)
        self.settings = settings or load_settings()
        self.lang = lang or self.settings.lang
        self.running = True
        self.locked = False  # A store's counter: no way to quit or to change settings.
        self.watchers: list[Callable[[Event], bool]] = []  # True swallows the event.
        self.on_error: Callable[[Exception], None] = self.show_error
        self._keys = Keys()
        self.workers = Workers()
        theme.TYPESETTER.icons = icon
        self.window.set_icon(app_icon(64))
        self.stage = Stage(self.window.surface, theme.LOOK, theme.TYPESETTER, self.words)
        self.stage.density = self.window.density
        self.stage.budget.clock = None if hidden else time.perf_counter
        self.sounds = Sounds(budget=self.stage.budget)
        self.stage.play_sound = self.sounds.play
        self._screens = self.stage.root.add(Layers())
        self._dialogs = self.stage.root.add(Layers())
        self.overlay = self.stage.root.add(Layers())  # Above every screen and dialog.
        self._toasts = self.stage.root.add(Toasts(lambda: self.screen.in_use()))
        self.stage.root.refresh()
        self._apply_settings()
        self.plugins = plugins(self)
        self.routes = self.plugins.routes
        self.push(self.routes.menu())
        for hook in self.plugins.on_start:
            hook()

    def words(self, text: object) -> str:
        if isinstance(text, str):
            return text
        return render(self.screen.named(text) if self._screens.children else text, self.lang)

    @property
    def progress(self) -> Progress:
        """The current player's. In a store that is the visitor, who is kept in memory only."""
        return load_progress(visitor=self.locked)

    @property
    def people(self) -> Personas:
        return (self.progress.persona, Persona() if self.locked else self.settings.guest)

    @property
    def games(self) -> list[str]:
        """The games on offer, of which a store may hide all but one."""
        hidden = self.settings.store_hidden_games if self.locked else ()
        return [name for name in RULES if name not in hidden] or list(RULES)

    @property
    def screens(self) -> list[StackEntry]:
        return [node for node in self._screens.children if isinstance(node, StackEntry)]

    @property
    def screen(self) -> StackEntry:
        return self.screens[-1]

    @property
    def dialogs(self) -> list[Node]:
        return list(self._dialogs.children)

    def push(self, screen: S) -> S:
        """Shows a screen over the present one, which waits for `pop`."""
        self._clear_the_way()
        for covered in self.screens:
            covered.visible = False
        self._screens.add(screen).place(self.stage.box)
        screen.on_show()
        return screen

    def replace(self, screen: S) -> S:
        if len(self.screens) > 1:
            self.screen.remove()
        return self.push(screen)

    def pop(self) -> None:
        self._return_to(max(1, len(self.screens) - 1))

    def home(self) -> None:
        """Back to the menu."""
        self._return_to(1)

    def open(self, dialog: N) -> N:
        """Shows a dialog over the screen, until it closes or the screen changes."""
        self.stage.pointer.cancel()
        self._dialogs.add(dialog).place(self.stage.box)
        return dialog

    def tell(self, title: object, text: object) -> Dialog:
        dialog = Dialog(title, text).button(say("menu.ok"), kind="primary", name="ok")
        return self.open(dialog)

    def confirm(
        self,
        title: object,
        text: object,
        yes: object,
        action: Callable[[], object],
        *,
        risky: bool = False,
    ) -> Dialog:
        """When the action is `risky`, Cancel is the prominent button, and the one for Enter."""
        dialog = Dialog(title, text)
        dialog.button(say("menu.cancel"), kind="primary" if risky else "plain", name="no")
        return self.open(dialog.button(yes, action, "plain" if risky else "primary", name="yes"))

    def toast(self, text: object) -> None:
        self._toasts.say(text)

    def set_language(self, lang: str, *, remember: bool = True) -> None:
        self.lang = lang
        if remember and not self.locked:
            self.change_settings(language=lang)
        self.stage.root.refresh()

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        save_settings(self.settings)
        self._apply_settings()

    def set_locked(self, locked: bool) -> None:
        self.locked = locked
        self._apply_settings()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        """Draws while something changes, and otherwise sleeps until there is input."""
        sys.setswitchinterval(0.001)  # A thinking computer must hand the interpreter back soon.
        self.step((), 0)
        last = time.perf_counter()
        while self.running:
            patience = 0 if self.do_a_chore() else self.stage.quiet_for()
            events = self.window.events(patience)
            now = time.perf_counter()
            self.step(events, min(now - last, _LONGEST_STEP) if patience == 0 else now - last)
            last = now
            time.sleep(max(0, now + FRAME_SECONDS - time.perf_counter()))
        self.close()

    def do_a_chore(self) -> bool:
        """Only while nothing is about to move, and the computer is not thinking."""
        quiet = self.stage.quiet_for()
        if self.workers.busy or (quiet is not None and quiet < _CHORE_SECONDS):
            return False
        try:
            with self.stage.budget.frame():
                had_one = self.stage.chores.step()
                while self.stage.budget.is_kept and not self.stage.budget.is_full:
                    if not self.stage.chores.step():
                        break
            return had_one
        except Exception as error:
            self.on_error(error)
            return True

    def close(self) -> None:
        """Lets every screen leave, so that each can finish what it is saving."""
        self.stage.root.clear()

    def step(self, events: Iterable[Event], seconds: float) -> None:
        with self.stage.budget.frame():
            self.update(events, seconds)
            self.draw()
            self._guarded(self.stage.budget.use_up)

    def update(self, events: Iterable[Event], seconds: float) -> None:
        """Every unexpected error ends up at `on_error`, and the window stays open."""
        self._guarded(self._follow_window)
        self._guarded(self.stage.advance, seconds)
        for event in events:
            self._guarded(self._handle, event)
        self._guarded(self.workers.deliver)
        for notice in take_notices():
            self.toast(notice)

    def draw(self) -> None:
        self._guarded(self._draw)

    def show_error(self, error: Exception) -> None:
        traceback.print_exception(error)
        if not any(dialog.name == "error" for dialog in self.dialogs):
            cause = f"{type(error).__name__}: {error}"
            self.tell(say("menu.error.title"), say("menu.error.text", cause=cause)).name = "error"

    def _guarded(self, call: Callable[..., object], *arguments: object) -> None:
        try:
            call(*arguments)
        except Exception as error:
            self.on_error(error)

    def _draw(self) -> None:
        self._follow_window()
        if changed := self.stage.render():
            self.window.show(changed)

    def _follow_window(self) -> None:
        surface = self.window.surface
        if surface is not self.stage.canvas.surface or surface.get_size() != self.stage.pixels:
            self.stage.resize(surface)
            self.stage.density = self.window.density

    def _handle(self, raw: Event) -> None:
        event = self._keys.read(raw)
        if event is None or any(watch(event) for watch in tuple(self.watchers)):
            return
        if event.type == pygame.QUIT and not self.locked:
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11 and not self.locked:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.type == pygame.DROPFILE and not self.locked:
            self._open_file(Path(event.file))
        else:
            self.stage.handle(event)

    def _open_file(self, path: Path) -> None:
        openers = (self.screen.on_file_drop, *self.plugins.file_openers)
        if not any(opener(path) for opener in openers):
            self.toast(say("menu.cannot_open", file=path.name))

    def _apply_settings(self) -> None:
        self.sounds.enabled = self.settings.sound
        scans.use(self.settings.scans_folder, whole_cards=self.settings.scans_mode == "card")
        self.stage.reduced_motion = self.settings.reduced_motion
        self.window.set_full_screen(self.settings.full_screen or self.locked)
        self.window.set_unattended(self.locked)
        if theme.TYPESETTER.text_size != self.settings.text_size:
            theme.TYPESETTER.text_size = self.settings.text_size
            self.stage.root.refresh()

    def _clear_the_way(self) -> None:
        self.stage.pointer.cancel()
        self.stage.keyboard.give(None)
        self._dialogs.clear()

    def _return_to(self, depth: int) -> None:
        self._clear_the_way()
        for screen in reversed(self.screens[depth:]):
            screen.remove()
        self.screen.visible = True
        self.screen.on_show()
