"""The start of a new match: a face-off, the toss for first player, and the deal."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from game.engine.message import say
from game.engine.state.cards import Setup
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Box, Point
from game.scene.node import Key, Node
from game.scene.particles import Particles
from game.scene.timeline import Clip, call, parallel, sequence, stagger, tween, wait
from game.scene.transform import IDENTITY, Transform
from game.scene.tween import ease_in, ease_in_out, linear, spring
from game.scene.widgets import Label
from game.table import theme
from game.table.match.add_on import AddOn
from game.table.match.parts import MatchParts
from game.table.match.staging.backdrop import Backdrop
from game.table.match.staging.cues import Cues
from game.table.match.staging.elements import sparks
from game.table.match.staging.layer import EffectLayer, Pose, fading, moving, over
from game.table.match.staging.portrait import Portrait, draw_portrait

_FACE, _COIN = 250, 150
_HALF_TURNS = 7
_TOSS_SECONDS = 1.0
_VERDICT_SECONDS = 1.1
_PARTING_SECONDS = 0.4
_DEAL_SECONDS = 0.9  # From the first piece's leaving to the last's.
_SKIPPING_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE)


class Contestant(Node):
    def __init__(self, parts: MatchParts, seat: int, deck: str) -> None:
        super().__init__()
        perspective = parts.perspective
        self._face = self.add(Portrait(perspective, seat))
        style = theme.TITLE.but(align="center", wrap=False, ellipsis=True)
        self._name = self.add(Label(perspective.name_of(seat), style))
        style = theme.LABEL.but(color=theme.SEATS[seat], align="center", ellipsis=True)
        self._deck = self.add(Label(literal(deck), style))

    def layout(self) -> None:
        face, rest = self.box.cut_top(_FACE, theme.M)
        name, deck = rest.cut_top(54)
        self._face.place(face.centered(_FACE, _FACE))
        self._name.place(name)
        self._deck.place(deck)


class Opening(AddOn):
    """Holds play until it is over. A click or a key skips it."""

    name = "opening"
    interactive = modal = True

    def __init__(self, parts: MatchParts, effects: EffectLayer, cues: Cues, setup: Setup) -> None:
        super().__init__()
        self._parts, self._effects, self._cues = parts, effects, cues
        perspective, view = parts.perspective, parts.perspective.view
        self._seats = (perspective.near, 1 - perspective.near)
        self._tossed = setup.first is None
        # In some games the toss wins only the choice of who goes first.
        chooses = self._tossed and not view.state.turn and view.decider is not None
        self._first = (view.decider or 0) if chooses else view.state.active
        self._is_private = perspective.has_secret_hands and all(
            seat.is_person for seat in perspective.seats
        )
        colors = [theme.SEATS[seat] for seat in self._seats]
        self._doors = [self.add(Backdrop(*colors)) for _ in range(2)]
        self._cast = self.add(Node())
        self._contestants = [
            self._cast.add(Contestant(parts, seat, setup.decks[seat].name)) for seat in self._seats
        ]
        style = theme.HERO.but(size=96, color=theme.GOLD, align="center", outline=theme.NIGHT)
        self._versus = self._cast.add(Label(say("staging.versus"), style))
        self._coin = self._cast.add(Portrait(perspective, self._first, theme.GOLD))
        key = "staging.chooses" if chooses else "staging.goes_first"
        verdict = say(key, name=perspective.name_of(self._first))
        self._verdict = self._cast.add(
            Label(verdict, theme.TITLE.but(size=30, color=theme.GOLD, align="center"))
        )
        self._open = 0.0
        parts.layer.pictures.is_covered = True

    def holds(self) -> bool:
        return True

    def layout(self) -> None:
        self._part(self._open)
        middle = self.box.centered(1100, 360).moved(0, -10)
        self._contestants[0].place(middle.cut_left(400)[0])
        self._contestants[1].place(middle.cut_right(400)[0])
        between = middle.cut_top(_FACE)[0]
        self._versus.place(between.centered(260, 130))
        self._coin.place(between.centered(_COIN, _COIN))
        self._verdict.place(Box(middle.x, middle.bottom + theme.L, middle.w, 56))

    def on_reload(self) -> None:
        self._coin.visible = False
        clip = wait(_VERDICT_SECONDS + 0.5)
        if not self._effects.still:
            clip = sequence(self._face_off(), self._toss(), self._curtain_up())
            self._rehearse()
        # The clip has waits, through which the table must not be taken to be at rest.
        busy = tween(clip.seconds, lambda progress: None)
        self.perform(parallel(clip, busy), self._finish, self._effects.speed, "opening").advance(0)

    def on_click(self, point: Point) -> None:
        self._skip()

    def on_key(self, key: Key) -> bool:
        if key.code in _SKIPPING_KEYS:
            self._skip()
        return True

    def _rehearse(self) -> None:
        """Only its first frame and the cloth are painted now. The rest is done as it plays."""
        for node in (*self._contestants, self._doors[0]):
            self.stage.rehearse(node)
        self._parts.layer.paint_cloth()
        self.stage.budget.soon(self._cast, self._rehearsing_the_cast(), first=True)

    def _rehearsing_the_cast(self) -> Iterator[object]:
        stage, sounds = self.stage, self._effects.host.sounds
        yield from stage.rehearsal(self._versus)
        yield from sounds.preparing("versus")
        stage.load_film()
        yield None
        for seat in self._seats:
            face = partial(draw_portrait, stage.canvas.unseen(), self._parts.perspective, seat)
            yield from stage.budget.painting(partial(face, self._coin.box, theme.GOLD))
        yield from stage.rehearsal(self._verdict)
        yield from sounds.preparing("coin", "turn", "shuffle", "deal")
        stage.budget.soon(self, self._rehearsing_the_table())  # After the pieces' own pictures.

    def _rehearsing_the_table(self) -> Iterator[object]:
        layer, frame = self._parts.layer, self._parts.frame
        yield from self.stage.rehearsal(*layer.children, *frame.children)
        yield from self._effects.host.sounds.preparing()

    def _skip(self) -> None:
        self._effects.reset()
        self._finish()

    def _finish(self) -> None:
        self.remove()
        self._parts.layer.pictures.uncover()
        self._parts.flow.resume()

    def _sound(self, name: str) -> Clip:
        return call(partial(self._effects.sound, name))

    def _burst(self, weight: float) -> None:
        particles = list(sparks(theme.GOLD, self._coin.box.center, self.stage.scale, weight))
        self.add(Particles(particles, self._effects.speed))

    def _face_off(self) -> Clip:
        entries = []
        for node, side in zip(self._contestants, (-1, 1), strict=True):
            node.transform = Transform((side * self.box.w / 2, 0))
            entries.append(moving(node, Pose(0.45, ease=spring)))
        self._verdict.opacity = self._versus.opacity = 0
        self._versus.transform = Transform(scale=2.6)
        slam = parallel(
            moving(self._versus, Pose(0.18, ease=ease_in)), fading(self._versus, 0, 1, 0.1)
        )
        return sequence(
            self._sound("swing"),
            parallel(*entries),
            slam,
            self._sound("versus"),
            call(partial(self._effects.shake, 12)),
            call(partial(self._burst, 1)),
            wait(0.7),
        )

    def _toss(self) -> Clip:
        """A coin with a player on each face. When the first player was picked, there is no toss."""
        first = self._contestants[self._seats.index(self._first)]
        verdict = parallel(
            self._sound("turn"),
            fading(self._verdict, 0, 1, 0.2),
            tween(
                0.3, lambda t: setattr(first, "transform", Transform(scale=1 + 0.08 * t)), spring
            ),
            wait(_VERDICT_SECONDS),
        )
        if not self._tossed:
            return verdict
        return sequence(
            self._sound("coin"),
            parallel(fading(self._versus, 1, 0, 0.12), tween(_TOSS_SECONDS, self._spin, linear)),
            call(partial(self._burst, 0.4)),
            verdict,
        )

    def _spin(self, progress: float) -> None:
        left = _HALF_TURNS * (1 - progress) ** 1.4
        height = 4 * progress * (1 - progress)
        self._coin.visible, self._coin.seat = True, (self._first + round(left)) % 2
        size = min(1, 0.3 + 6 * progress) * (1 + 0.3 * height)
        self._coin.transform = Transform((0, -110 * height), size, 0, abs(math.cos(math.pi * left)))

    def _curtain_up(self) -> Clip:
        """With two people and hidden hands, the table stays covered until the curtain is down."""
        between = self._coin if self._tossed else self._versus
        cast = (*self._contestants, between, self._verdict)
        leaving = parallel(*(fading(node, 1, 0, 0.15) for node in cast))
        if self._is_private:
            return leaving
        return sequence(
            leaving,
            call(self._deal),
            self._sound("shuffle"),
            tween(_PARTING_SECONDS, self._part, ease_in_out),
            wait(_DEAL_SECONDS + 0.2),
        )

    def _part(self, share: float) -> None:
        self._open = share
        height = self.box.h / 2 * (1 - share)
        self._doors[0].place(self.box.cut_top(height)[0] if share else self.box)
        self._doors[1].place(self.box.cut_bottom(height if share else 0)[0])

    def _deal(self) -> None:
        """Each piece flies to its place, from its deck or its player."""
        layer, effects = self._parts.layer, self._effects
        layer.pictures.uncover()
        self.stage.budget.drop(self)  # The deal needs all of its frames.
        nodes = [node for node in layer.pieces if not node.piece.is_player]
        gap = min(0.08, _DEAL_SECONDS / max(1, len(nodes)))
        for place, node in enumerate(nodes):
            seat, zone = node.piece.controller, self._cues.dealt_from(node.piece)
            if (origin := layer.box_of_zone(seat, zone) or layer.box_of(seat)) is None:
                continue
            node.transform = over(node, origin)._replace(scale=0.5, degrees=25)
            node.to_front()
            delay = _PARTING_SECONDS / 2 + place * gap
            effects.move(node, moving(node, Pose(0.36, IDENTITY)).delayed(delay))
            effects.fade(
                node, sequence(fading(node, 0, 0, 0), fading(node, 0, 1, 0.06).delayed(delay))
            )
        flicks = (self._sound("deal") for _ in range(min(len(nodes), 10)))
        self.perform(stagger(0.09, flicks).delayed(_PARTING_SECONDS / 2), None, effects.speed)
