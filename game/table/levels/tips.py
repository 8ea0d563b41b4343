"""Shows a tip at the table, the first time that the player meets its idea."""

from __future__ import annotations

from functools import partial

from game.content.files.errors import ContentError
from game.engine.message import say
from game.engine.state.view import View
from game.referee.base import Update
from game.table import theme
from game.table.app.shell import App
from game.table.levels.note import Note, NoteContent, docked_height
from game.table.levels.pointers import Pointers
from game.table.levels.tutor import Tutor
from game.table.match.add_on import AddOn, ButtonSpec
from game.table.match.mode import ScreenMode
from game.table.match.parts import MatchParts
from game.table.match.screen import MatchScreen
from game.teach.catalogue import load_levels
from game.teach.level import Level
from game.teach.referee import LessonReferee
from game.teach.tips.catalogue import Tip, unknown_tips
from game.teach.tips.pacing import TipPacer


class Tips(AddOn):
    def __init__(self, app: App, parts: MatchParts) -> None:
        super().__init__()
        self._app, self._parts, self._progress = app, parts, app.progress
        self._pointers = self.add(Pointers(parts, theme.GO))
        self._note = self.add(Note(parts, small=True))
        self._note.name = "tip"
        two_people = all(seat.is_person for seat in parts.referee.seats)
        self.pacer = TipPacer(self._unknown(), self._progress.see_tips, discreet=two_people)
        self._stands_aside = False  # For a tool that needs the table, such as play by hand.

    def menu(self) -> list[ButtonSpec]:
        on = self._progress.tips_on
        text = say("tips.switch_off" if on else "tips.switch_on")
        return [ButtonSpec(text, partial(self._switch, on=not on), "hint", "switch_tips")]

    def side_height(self) -> float:
        """It docks under any other note."""
        own, above = self._note.side_height, docked_height(self._parts, small=False)
        return own and own + (above and above + theme.XS)

    def has_the_floor(self) -> bool:
        return self._note.visible or (self.pacer.showing is not None and self._is_on)

    def on_reload(self) -> None:
        self.pacer.forget_events()

    def on_move(self, update: Update) -> None:
        if self._is_on:
            self.pacer.on_step(self._view, update, self.stage.now)
        self.stage.budget.call_soon(self, self._show)

    def on_rest(self) -> None:
        self._stands_aside = self._parts.add_ons.taking_pieces() is not None
        if self._is_on and self._parts.flow.asking:
            self.pacer.keep_only(self._unknown())
            self.pacer.at_a_choice(self._view, self.stage.now, covered=bool(self._app.dialogs))
        self.stage.budget.call_soon(self, self._show)

    def layout(self) -> None:
        if self._note.visible:
            self._show()

    @property
    def _is_on(self) -> bool:
        """A lesson does its own teaching, until it turns into a whole game."""
        referee = self._parts.referee
        in_a_lesson = isinstance(referee, LessonReferee) and not referee.lesson.step.is_free_play
        return self._progress.tips_on and not (in_a_lesson or referee.is_over or self._stands_aside)

    @property
    def _view(self) -> View:
        return self._parts.perspective.view

    def _unknown(self) -> list[Tip]:
        progress = self._progress
        return unknown_tips(self._parts.referee.rules, progress.tips_seen, progress.finished)

    def _show(self) -> None:
        met = self.pacer.showing
        if met is None or not self._is_on:
            self._hide()
            return
        place, layer = self.pacer.place(self._view), self._parts.layer
        if place and place.zone and not layer.mat.is_marked(layer.mat_view, place.zone):
            place = None
        if self.pacer.moved_since and not self._parts.flow.asking:
            place = None  # What it would ring is on the move.
        self._pointers.point_at([place] if place else [])
        more = self.pacer.has_more(self._view)
        buttons = [
            ButtonSpec(say("tips.tips_off"), partial(self._switch, on=False), name="tips_off"),
            *filter(None, [self._link(met.tip)]),
            ButtonSpec(say("tips.next" if more else "tips.done"), self._put_away, name="tip_read"),
        ]
        title, words = say("tips.title", title=met.tip.title), met.tip.words(met.sighting.name)
        # The card that it speaks of is there to be read, so that stays in sight too.
        read = [node for node in layer.pieces if layer.mat.is_only_read(layer.mat_view, node.piece)]
        cards = [node.footprint for node in read if node.piece.card.name == met.sighting.name]
        content = NoteContent(title, words, buttons, theme.GO)
        self._note.show(content, [*self._pointers.boxes, *cards])

    def _hide(self) -> None:
        if self._note.visible:
            self._note.visible = False
            self._pointers.point_at(())
            self._parts.show_tools()
            self._parts.add_ons.refresh()

    def _link(self, tip: Tip) -> ButtonSpec | None:
        if tip.lesson:
            return ButtonSpec(say("tips.lesson"), partial(self._learn, tip), name="tip_link")
        found = self._parts.add_ons.link(tip.topic)
        return found and ButtonSpec(say("reference.title"), found.action, name="tip_link")

    def _put_away(self) -> None:
        self.pacer.put_away(self._view, self.stage.now)
        self._show()

    def _switch(self, *, on: bool) -> None:
        self._progress.switch_tips(on)
        self.pacer.showing = None
        self.on_rest()
        if not on:
            self._app.toast(say("tips.now_off"))

    def _learn(self, tip: Tip) -> None:
        """The match waits underneath."""
        level = next((each for each in load_levels().levels if each.id == tip.lesson), None)
        try:
            if level is not None:
                self._app.push(_lesson_screen(self._app, level))
        except ContentError as error:  # A level of the player's own has taken the lesson's place.
            self._app.tell(say("levels.broken", count=1), error.message)


def _lesson_screen(app: App, level: Level) -> MatchScreen:
    """A lesson that leads back to the match, and nowhere else."""
    referee = LessonReferee(level, app.settings, people=app.people)
    screen = MatchScreen(app, referee, ScreenMode.LESSON)
    back = ButtonSpec(say("tips.back"), app.pop, "back", "back_to_match", primary=True)

    def restart() -> None:
        app.replace(_lesson_screen(app, level))

    screen.parts.add_ons.attach(Tutor(app, screen.parts, referee, restart, lambda: [back]))
    return screen


def join(app: App, parts: MatchParts) -> Tips | None:
    referee = parts.referee
    if isinstance(referee, LessonReferee):
        wanted = parts.mode is ScreenMode.LESSON and referee.lesson.level.steps[-1].is_free_play
    else:
        wanted = parts.mode is ScreenMode.MATCH and any(seat.is_person for seat in referee.seats)
    return Tips(app, parts) if wanted else None
