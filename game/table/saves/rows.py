"""The rows of the lists of matches and of results."""

from collections.abc import Callable
from pathlib import Path

from game.ai.player_name import PlayerName
from game.content.files.errors import ContentError
from game.content.games import rules_for
from game.content.saves.summary import Score, Summary
from game.engine.message import Message, say, series
from game.referee.seats import HUMAN, recorded_seats
from game.scene.drawing.canvas import Canvas
from game.scene.drawing.wrapping import literal
from game.scene.geometry import Color, Point, mix
from game.scene.node import Node
from game.table import theme
from game.table.characters import cast

ROW_HEIGHT = 84
_NAME = theme.LABEL.but(wrap=False, ellipsis=True)
_DETAIL = theme.SMALL.but(size=14, color=theme.MUTED, wrap=False, ellipsis=True)


def title_of(summary: Summary) -> object:
    return literal(summary.header.name or summary.header.decks[summary.seat])


def decks_of(summary: Summary) -> Message:
    decks, seat = summary.header.decks, summary.seat
    if summary.header.name:
        return say("saves.versus", own=decks[seat], other=decks[1 - seat])
    return say("saves.against", other=decks[1 - seat])


def opponent_name(player: str) -> Message:
    if player == HUMAN:
        return say("saves.person")
    return say("saves.computer", level=PlayerName.of(player).level.capitalize())


def game_name(game: str) -> Message:
    return say(f"{rules_for(game).name}.title")


def outcome_of(summary: Summary) -> tuple[Message, Color]:
    standing, players = summary.standing, summary.header.players
    if not standing.over:
        return say("saves.turn", turn=standing.turn), theme.WHITE
    if standing.winner is None:
        return say("saves.drawn"), theme.WHITE
    if players.count(HUMAN) != 1:
        winner = cast(recorded_seats(summary.header))[standing.winner]
        return say("saves.won_by", name=winner.name), theme.SEATS[standing.winner]
    won = standing.winner == summary.seat
    return (say("saves.won"), theme.GO) if won else (say("saves.lost"), theme.HARM)


def details_of(summary: Summary) -> object:
    header, take_backs = summary.header, summary.standing.take_backs
    facts = [
        game_name(header.game),
        opponent_name(header.players[1 - summary.seat]),
        f"{summary.saved:%Y-%m-%d %H:%M}",
        say("saves.take_backs", count=take_backs) if take_backs else None,
    ]
    return series(facts, "comma")


class MatchRow(Node):
    interactive = focusable = True

    def __init__(
        self, item: Summary | ContentError, chosen: Callable[[], bool], choose: Callable[[], object]
    ) -> None:
        super().__init__()
        self.item, self._chosen, self._choose = item, chosen, choose
        self.name = "match_row"

    def on_click(self, point: Point) -> None:
        self.stage.play_sound("click")
        self._choose()

    def draw(self, canvas: Canvas) -> None:
        item, chosen = self.item, self._chosen()
        fill = theme.RAISED if chosen or self.hovered else theme.PANEL
        canvas.panel(self.box, fill, theme.RADIUS, theme.GOLD if chosen else theme.LINE, 1 + chosen)
        top, middle, bottom = self.box.inset(theme.M, 6).rows(3)
        if isinstance(item, ContentError):
            canvas.text(literal(Path(item.file or "").name), _NAME.but(color=theme.HARM), top)
            canvas.text(item.cause, _DETAIL.but(wrap=True), middle.union(bottom))
            return
        tag, top = top.cut_right(150, theme.S)
        outcome, color = outcome_of(item)
        canvas.text(outcome, _NAME.but(color=color, align="right"), tag)
        canvas.text(title_of(item), _NAME, top)
        canvas.text(decks_of(item), _DETAIL.but(color=theme.WHITE), middle)
        canvas.text(details_of(item), _DETAIL, bottom)


class ScoreRow(Node):
    name = "score_row"

    def __init__(self, score: Score) -> None:
        super().__init__()
        self.score = score
        self.text = say("saves.record", wins=score.wins, losses=score.losses, draws=score.draws)

    def draw(self, canvas: Canvas) -> None:
        score = self.score
        canvas.panel(self.box, theme.PANEL, theme.RADIUS, theme.LINE)
        tally, words = self.box.inset(theme.M, 6).cut_right(380, theme.M)
        top, middle, bottom = words.rows(3)
        canvas.text(score.deck, _NAME, top)
        against = say("saves.against", other=score.opposing_deck)
        canvas.text(against, _DETAIL.but(color=theme.WHITE), middle)
        details = series([game_name(score.game), opponent_name(score.opponent)], "comma")
        canvas.text(details, _DETAIL, bottom)
        top, bottom = tally.inset(0, theme.S).rows(2)
        played = score.wins + score.losses + score.draws
        canvas.text(self.text, _NAME.but(size=16), top.cut_right(70)[1])
        canvas.text(f"{score.wins / played:.0%}", _NAME.but(align="right"), top)
        bar = bottom.centered(bottom.w, 10)
        canvas.panel(bar, mix(theme.PANEL, theme.HARM, 0.55), 5)
        for count, color in ((score.wins + score.draws, theme.MUTED), (score.wins, theme.GO)):
            if count:
                canvas.panel(bar._replace(w=max(10, bar.w * count / played)), color, 5)
