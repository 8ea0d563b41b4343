"""A person's decision while it is on the table: taking an option, or being told why not."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.engine.flow.commands import Cancel
from game.engine.flow.decisions import Option
from game.engine.message import Message, say, series
from game.referee.preview import OptionPreview
from game.scene.clearing import Needed
from game.scene.geometry import Point
from game.scene.node import Node
from game.table import theme
from game.table.match.add_on import AddOns
from game.table.match.host import ScreenHost
from game.table.match.input.choices import Choices
from game.table.match.perspective import Perspective
from game.table.match.surface.effects import Bubble
from game.table.match.surface.piece_layer import PieceLayer

_REPEAT_SECONDS = 0.7
_REFUSAL_SECONDS = 6


class Moves(Protocol):
    """Where answers go."""

    asking: bool

    @property
    def pays_by_hand(self) -> bool: ...
    def warning(self, option: Option) -> Message | None: ...
    def play(self, option: Option, aim: int | None = None) -> None: ...
    def withdraw(self, piece: int) -> None: ...
    def command(self, command: Cancel) -> object: ...


class Answers:
    def __init__(
        self,
        host: ScreenHost,
        perspective: Perspective,
        layer: PieceLayer,
        add_ons: AddOns,
        moves: Moves,
        preview: Callable[[int, Option], OptionPreview],
        feedback: Node,
    ) -> None:
        self._host, self._perspective, self._layer = host, perspective, layer
        self._add_ons, self._moves, self._preview, self._feedback = (
            add_ons,
            moves,
            preview,
            feedback,
        )
        self._answered_at = -_REPEAT_SECONDS
        self.choices = self._choices(asking=False)
        self.suggested: Option | None = None  # By a coach. Lists and dialogs mark it.
        self.on_suggestion: Callable[[], None] = lambda: None
        self.in_sight: Callable[[], Sequence[Needed]] = tuple  # For a refusal to keep off.

    def suggest(self, option: Option | None) -> None:
        if option != self.suggested:
            self.suggested = option
            self.on_suggestion()

    def is_suggested(self, option: Option) -> bool:
        """Of twins, either will do."""
        return self.suggested is not None and _meaning(option) == _meaning(self.suggested)

    def glows(self, option: Option) -> bool:
        return self._layer.mat.glows(self._layer.mat_view, option)

    def open(self) -> None:
        """Offers the decision of the view on show, if a person is being asked."""
        choices = self.choices = self._choices(asking=self._moves.asking)
        self._layer.gestures.let_go()
        hint = say("match.flick" if choices.only_a_throw else "match.flick_again")
        tray = self._layer.tray_background
        tray.hint = hint if choices.throw else None
        tray.visible |= choices.throw is not None
        mat, mat_view = self._layer.mat, self._layer.mat_view
        tray.waiting = tuple(mat.dice_to_throw(mat_view, choices.throw)) if choices.throw else ()
        # What each move would spend and aim at is then known before a piece is dragged.
        previews = (choices.preview(option) for option in choices.options if option.pieces)
        self._host.stage.chores.set(self._feedback, previews)

    def close(self) -> None:
        self._host.stage.chores.drop(self._feedback)
        self.choices = self._choices(asking=False)
        self._layer.tray_background.hint, self._layer.tray_background.waiting = None, ()
        self._layer.gestures.let_go()
        self.dismiss_refusal()

    def choose(self, option: Option, near: Point | None = None, aim: int | None = None) -> None:
        view = self._perspective.view
        if view.decision is None or not self._is_offered(option) or self.is_repeat_click():
            return
        if (reason := self._add_ons.veto(option)) is not None:
            self._layer.gestures.let_go()
            self.refuse(reason, near)
        elif (warning := self._moves.warning(option)) is not None:
            self._layer.gestures.let_go()
            go_on = partial(self._answer, option, aim)
            text = self._perspective.named(warning)
            self._host.confirm(say("match.warning"), text, say("match.go_on"), go_on, risky=True)
        else:
            self._answer(option, aim)

    def unpick(self, piece: int) -> None:
        if any(option.piece == piece for option in self._perspective.view.draft):
            self._moves.withdraw(piece)

    def cancel(self) -> None:
        """Takes back a play that is half made."""
        self._moves.command(Cancel())

    def refuse(self, reason: Message, near: Point | None = None) -> None:
        self.dismiss_refusal()
        self._host.sounds.play("refuse")
        spec = self._add_ons.link(reason.key)
        link = (spec.text, spec.action) if spec else None
        near = near or self._host.stage.pointer.position
        bubble = Bubble(self._perspective.named(reason), near, theme.HARM, link, self.in_sight())
        bubble.name = "refusal"
        self._feedback.add(bubble).after(_REFUSAL_SECONDS, bubble.remove)

    def dismiss_refusal(self) -> None:
        for bubble in [node for node in self._feedback.children if node.name == "refusal"]:
            bubble.remove()

    def is_repeat_click(self) -> bool:
        """Whether this click is the second half of a double click that has already answered."""
        stage = self._host.stage
        return stage.pointer.repeated and stage.now - self._answered_at < _REPEAT_SECONDS

    def question(self) -> object:
        return self._perspective.named(self._layer.mat.prompt(self._perspective.view))

    def button_words(self, option: Option) -> object:
        return self._perspective.named(self._layer.mat.button_words(self._perspective.view, option))

    def describe(self, option: Option) -> object:
        return self._perspective.named(self._perspective.view.describe(option))

    def describe_with_price(self, option: Option) -> object:
        view = self._perspective.view
        spent = () if self._moves.pays_by_hand else self.choices.preview(option).spent
        price = None
        if spent:
            pieces = [view.state.pieces[piece] for piece in spent]
            price = say("match.pays", what=self._layer.mat.payment(self._layer.mat_view, pieces))
        return self._perspective.named(series([view.describe(option), price], "lines"))

    def _choices(self, *, asking: bool) -> Choices:
        view = self._perspective.view
        preview = partial(self._preview, view.seat)
        return Choices(view, self._layer, self._add_ons.veto, preview, asking=asking)

    def _is_offered(self, option: Option) -> bool:
        decision = self._perspective.view.decision
        return self._moves.asking and decision is not None and decision.offers(option)

    def _answer(self, option: Option, aim: int | None) -> None:
        if self._is_offered(option):
            self._answered_at = self._host.stage.now
            self._moves.play(option, aim)


def _meaning(option: Option) -> tuple[object, ...]:
    return (option.verb, option.name, option.value, option.target)
