"""The coach's look back over a finished match."""

from collections.abc import Callable
from functools import partial

from game.engine.message import say, series
from game.referee.local import LocalReferee
from game.scene.drawing.canvas import Canvas
from game.scene.node import Node
from game.scene.widgets import Button, Choice, Dialog, Label, ProgressBar
from game.scene.workers import Workers
from game.table import theme
from game.table.levels.chance_chart import BADGE, ChanceChart, color_of, draw_badge
from game.table.match.parts import MatchParts
from game.table.match.perspective import Perspective
from game.teach.hints.wording import quoted
from game.teach.review import MOST_KEY_DECISIONS, KeyDecision, TurnChance, chances, review

_ROW, _CHART = 116, 168
_POLL_SECONDS, _MOST_SECONDS = 0.1, 10


class KeyDecisionRow(Node):
    name = "key_decision"

    def __init__(
        self,
        perspective: Perspective,
        key_decision: KeyDecision,
        number: int,
        retry: Callable[[], None],
    ) -> None:
        super().__init__()
        self._color, self._number = color_of(key_decision), number
        kind = "fatal" if key_decision.is_fatal else "slip" if key_decision.better else "good"
        key = f"coach.review.{kind}"
        heading = perspective.named(
            say(key, turn=key_decision.turn, move=quoted(key_decision.played))
        )
        reason = key_decision.reason or say("coach.review.sound")
        words = perspective.named(series((key_decision.better, reason), "lines"))
        self._heading = self.add(Label(heading, theme.LABEL.but(color=self._color, ellipsis=True)))
        self._words = self.add(Label(words, theme.BODY.but(size=15, valign="top", ellipsis=True)))
        self._retry = self.add(Button(say("coach.review.retry"), retry, icon="undo", name="retry"))

    def layout(self) -> None:
        button, rest = self.box.inset(theme.M, theme.S).cut_right(190, theme.M)
        heading, words = rest.cut_left(2 * BADGE, theme.M)[1].cut_top(28, 2)
        self._heading.place(heading)
        self._words.place(words)
        self._retry.place(button.centered(button.w, theme.CONTROL_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, theme.SUNKEN, theme.RADIUS, self._color)
        center = (self.box.x + theme.M + BADGE, self.box.y + theme.S + 14)
        draw_badge(canvas, center, self._number, self._color)


class ReviewDialog(Dialog):
    """Between two people it starts with the loser's decisions, and can turn to the other's."""

    def __init__(self, workers: Workers, referee: LocalReferee, parts: MatchParts) -> None:
        self._workers, self._referee, self._body = workers, referee, Node()
        self._perspective, self._flow = parts.perspective, parts.flow
        people = [seat for seat in (0, 1) if referee.seats[seat].is_person]
        self._seat = min(people, key=lambda seat: seat == referee.winner)
        self._share, self._request = 0.0, 0
        self._rows = self._body.add(Node())
        self._chart = self._body.add(ChanceChart())
        self._status = self._body.add(Label("", theme.BODY.but(size=18, align="center")))
        self._bar = self._body.add(ProgressBar())
        height = _CHART + MOST_KEY_DECISIONS * (_ROW + theme.S)
        super().__init__(say("coach.review.title"), content=self._body, content_height=height)
        self.width = 1100
        names = [(seat, self._perspective.name_of(seat)) for seat in people]
        self._whose = self.add(Choice(names, self._seat, self._look, name="whose"))
        self._whose.visible = len(people) > 1
        self.button(say("menu.close"), kind="primary", name="close")

    def on_enter(self) -> None:
        self._look(self._seat)

    def on_leave(self) -> None:
        self._request += 1

    def layout(self) -> None:
        super().layout()
        chart, body = self._body.box.cut_top(_CHART, theme.S)
        self._chart.place(chart)
        self._whose.place(self.sheet.box.inset(theme.L).cut_bottom(44)[0].cut_left(340)[0])
        self._status.place(body.centered(body.w, 60).moved(0, -40))
        self._bar.place(body.centered(420, 14).moved(0, 10))
        for row, box in zip(
            self._rows.children, body.rows(MOST_KEY_DECISIONS, theme.S), strict=False
        ):
            row.place(box)

    def _look(self, seat: int) -> None:
        self._request += 1
        request = self._request
        self._rows.clear()
        self._share, self._status.text, self._bar.visible = 0, say("coach.review.working"), True
        note_share = partial(setattr, self, "_share")
        decisions, turn_ends = self._referee.past_decisions(seat), self._referee.turn_ends(seat)
        self._chart.show([], [])

        def stopped() -> bool:
            return request != self._request

        def plot(points: list[TurnChance]) -> None:
            if not stopped():
                self._chart.show(points, [])
                work = partial(review, decisions, note_share, stopped, _MOST_SECONDS)
                self._workers.run(work, partial(self._show, request, points))

        self._workers.run(partial(chances, turn_ends), plot)
        self._poll()

    def _poll(self) -> None:
        self._bar.value = self._share
        if self._bar.visible:
            self.after(_POLL_SECONDS, self._poll, "poll")

    def _show(
        self, request: int, points: list[TurnChance], key_decisions: list[KeyDecision]
    ) -> None:
        if request == self._request:
            self._status.text = "" if key_decisions else say("coach.review.nothing")
            self._bar.visible = False
            self._chart.show(points, key_decisions)
            for number, key_decision in enumerate(key_decisions, 1):
                retry = partial(self._retry, key_decision)
                self._rows.add(KeyDecisionRow(self._perspective, key_decision, number, retry))
            self.refresh()

    def _retry(self, key_decision: KeyDecision) -> None:
        self.close()
        self._referee.retry(key_decision.start)
        self._flow.reload()
