"""The result of a match: who won and why, a few figures, and one large button to go on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import pygame

from game.engine.flow.events import Event
from game.engine.message import Message, say
from game.scene import packing
from game.scene.drawing import sprites
from game.scene.drawing.canvas import Canvas
from game.scene.geometry import Box, Color, faded
from game.scene.node import Key, Node
from game.scene.particles import Particle, Particles
from game.scene.timeline import Clip, call, parallel, sequence, stagger, tween
from game.scene.transform import Transform
from game.scene.tween import ease_in_out, spring
from game.scene.widgets import Label
from game.table import theme
from game.table.controls.speech import Speech
from game.table.games import table_for
from game.table.match.add_on import ButtonSpec
from game.table.match.panels.buttons import button_for
from game.table.match.panels.figures import FigureTable, figures_of
from game.table.match.perspective import Perspective
from game.table.match.staging import elements
from game.table.match.staging.backdrop import Backdrop
from game.table.match.staging.layer import Pose, fading, moving
from game.table.match.staging.portrait import draw_portrait

WINNERS_FACE, OTHER_FACE = 200, 160
_LEAD_SECONDS = 0.1  # For painting the backdrop.
_COLD: Color = (70, 96, 170)


class ResultExtras(NamedTuple):
    """What the add-ons bring."""

    buttons: Sequence[ButtonSpec]
    cards: Sequence[Node]
    last_words: object


class Finisher(Node):
    """The winner is larger and crowned, and the loser is in shadow."""

    bleed = 30

    def __init__(self, perspective: Perspective, seat: int) -> None:
        super().__init__()
        self._perspective, self._seat, winner = perspective, seat, perspective.view.state.winner
        self.won, self._lost = winner == seat, winner == 1 - seat
        self.text = perspective.name_of(seat)

    @property
    def face(self) -> Box:
        side = WINNERS_FACE if self.won else OTHER_FACE
        return self.box.cut_bottom(40, theme.S)[1].cut_bottom(side)[0].centered(side, side)

    def draw(self, canvas: Canvas) -> None:
        name, face, side = self.box.cut_bottom(40)[0], self.face, self.face.w
        if self.won:
            canvas.glow(face, faded(theme.GOLD, 150), side / 2, 28)
        draw_portrait(canvas, self._perspective, self._seat, face, theme.GOLD if self.won else None)
        if self.won:
            canvas.icon("crown", (face.center[0], face.y - 18), 64, theme.GOLD)
        if self._lost:
            canvas.disc(face.center, side / 2, faded(theme.NIGHT, 130))
        canvas.text(self.text, theme.HEADING.but(align="center", wrap=False, ellipsis=True), name)


class GameOver(Node):
    interactive = modal = blank = True
    name = "game_over"

    def __init__(
        self,
        perspective: Perspective,
        reason: str,
        history: Sequence[Event],
        extras: ResultExtras,
        leave: Callable[[], object],
        speed: float,
    ) -> None:
        super().__init__()
        state, seats = perspective.view.state, (perspective.near, 1 - perspective.near)
        headline, self._color = _verdict(perspective)
        self._speed, self._open = speed, 1.0
        lights = [self._color if seat == state.winner else _COLD for seat in seats]
        self._backdrop = self.add(Backdrop(*lights))
        style = theme.HERO.but(
            size=68, color=self._color, align="center", ellipsis=True, wrap=False
        )
        self._title = self.add(Label(headline, style))
        summary = say("match.over.summary", cause=cause(perspective, reason), turn=state.turn)
        self._text = self.add(Label(summary, theme.BODY.but(size=20, align="center")))
        self._players = [self.add(Finisher(perspective, seat)) for seat in seats]
        figures = figures_of(state, history, table_for(perspective.rules).cues.figures)
        self._figures = self.add(FigureTable(figures, seats))
        self._speech = self.add(Speech(extras.last_words))
        self._speech.visible = extras.last_words is not None
        self._cards = [self.add(card) for card in extras.cards]
        specs = [*extras.buttons, ButtonSpec(say("match.look"), self.remove, "eye", "look")]
        specs.append(ButtonSpec(say("match.leave"), leave, "back", "leave"))
        first = next((spec for spec in specs if spec.primary), specs[-1])
        self._large = self.add(button_for(first._replace(primary=True)))
        self._large.style = theme.HEADING.but(ellipsis=True)
        self._small = [self.add(button_for(spec)) for spec in specs if spec is not first]
        for button in self._small:
            button.kind, button.style = "quiet", theme.LABEL.but(size=16)

    def on_enter(self) -> None:
        if not self.stage.reduced_motion:
            self._entrance = self.perform(self._entering(), speed=self._speed, key="entrance")
            self._entrance.advance(0)

    def rehearse(self) -> None:
        """Paints each part in the frames before it arrives."""
        if not self.stage.reduced_motion:
            parts = [node for node in self.children if node is not self._backdrop]
            steps = chain(self._backdrop.painting(), self.stage.rehearsal(*parts))
            self.stage.budget.soon(self, steps, first=True)

    def on_press(self, point: tuple[float, float]) -> None:
        if not self.stage.reduced_motion:
            self._entrance.finish()

    def on_key(self, key: Key) -> bool:
        if key.code == pygame.K_ESCAPE:
            self.remove()
        return key.code == pygame.K_ESCAPE

    def layout(self) -> None:
        self._widen(self._open)
        title, rest = self.box.centered(1200, min(self.box.h - theme.L, 780)).cut_top(88, -theme.XS)
        text, rest = rest.cut_top(36, theme.S)
        row, rest = rest.cut_bottom(46, 14)
        large, rest = rest.cut_bottom(64, theme.M)
        cards, rest = rest.cut_bottom(150 if self._cards else 0, 12)
        self._title.place(title.centered(560 if self._speech.visible else 900, title.h))
        self._text.place(text.centered(600 if self._speech.visible else text.w, text.h))
        self._figures.place(rest.centered(460, rest.h))
        for player, side in zip(self._players, (-1, 1), strict=True):
            player.place(rest.centered(310, 280).moved(side * 440, 0))
        rival = self._players[1]
        w, h = self._speech.size_within(270)
        foot = rival.face.y - (64 if rival.won else 22)
        self._speech.place(
            Box(rival.box.center[0] - w / 2, max(theme.S, foot - h), w, min(h, foot - theme.S))
        )
        self._speech.speaker = rival.face.center
        cards = cards.centered(600 * len(self._cards), cards.h)
        for card, box in zip(
            self._cards, cards.columns(len(self._cards) or 1, theme.M), strict=False
        ):
            card.place(box)
        self._large.place(large.centered(520, large.h))
        w = min(220, (row.w + theme.S) / len(self._small) - theme.S)
        spots = packing.row(row, len(self._small), w, row.h, theme.S)
        for button, spot in zip(self._small, spots, strict=True):
            button.place(spot)

    def _widen(self, share: float) -> None:
        self._open = share
        self._backdrop.place(self.box.centered(self.box.w, self.box.h * share))

    def _entering(self) -> Clip:
        """The buttons cannot be pressed until they are seen, so a skipping click presses none."""
        buttons = [self._large, *self._small]
        later = [self._speech, *self._cards]
        for node in (self._title, self._text, self._figures, *self._players, *later, *buttons):
            node.opacity = 0
        self._figures.filled = self._open = 0

        def popping(node: Node, start: Transform) -> Clip:
            node.transform = start
            return parallel(fading(node, 0, 1, 0.12), moving(node, Pose(0.35, ease=spring)))

        filling = tween(0.6, lambda share: setattr(self._figures, "filled", share))
        arrivals = [
            popping(self._title, Transform(scale=1.5)),
            fading(self._text, 0, 1, 0.2),
            *(
                popping(each, Transform((0, 40)))
                for each in sorted(self._players, key=lambda p: p.won)
            ),
            sequence(fading(self._figures, 0, 1, 0), filling),
            parallel(*(popping(each, Transform((0, 24))) for each in later)),
            parallel(*(fading(button, 0, 1, 0.15) for button in buttons)),
        ]
        shower = call(
            lambda: self.add(Particles(list(self._shower()), self._speed)), unless_skipped=True
        )
        widening = tween(0.3, self._widen, ease_in_out)
        lead = tween(_LEAD_SECONDS, lambda progress: None)  # A wait would pass for being at rest.
        return sequence(lead, widening, stagger(0.14, arrivals), shower)

    def _shower(self) -> Iterator[Particle]:
        """Confetti from behind a winner who is cheered, or embers under one who is not."""
        chance, scale = elements.chance, self.stage.scale
        for box in (player.box for player in self._players if player.won):
            for _ in range(70):
                if self._color == theme.GOLD:
                    color = chance.choice((theme.GOLD, theme.GO, theme.TARGET, theme.HARM))
                    frames = elements.shape("scrap", color, round(9 * scale), 500)
                    x, y = elements.outward(150, 640)
                    start, life = (box.center[0], box.y + 40), chance.uniform(1.1, 1.9)
                    yield Particle(
                        frames, start, (x, y - 160), life, chance.uniform(0, 0.25), 260, 3
                    )
                else:
                    start = (box.x + chance.uniform(0, box.w), box.bottom - chance.uniform(0, 120))
                    frames = sprites.spark((255, 110, 50), round(8 * scale))
                    rise = (chance.uniform(-20, 20), -chance.uniform(60, 170))
                    yield Particle(frames, start, rise, 1.2, chance.uniform(0, 0.9))


def cause(perspective: Perspective, reason: str) -> Message:
    """Why the match ended, as a sentence."""
    winner = perspective.view.state.winner
    if winner is None:
        keys = {"loop": "staging.drawn.loop", "": "match.over.drawn"}
        return say(keys.get(reason, "staging.drawn.both"))
    if reason == "card":
        return say("staging.won_by_card", name=perspective.name_of(winner))
    return say(f"match.over.reason.{reason or 'life'}", name=perspective.name_of(1 - winner))


def _verdict(perspective: Perspective) -> tuple[object, Color]:
    winner, people = perspective.view.state.winner, [seat.is_person for seat in perspective.seats]
    if winner is None:
        return say("match.over.draw"), theme.WHITE
    if sum(people) != 1:
        return say("match.over.wins", name=perspective.name_of(winner)), theme.GOLD
    if people[winner]:
        return say("match.over.victory"), theme.GOLD
    return say("match.over.defeat"), theme.HARM
