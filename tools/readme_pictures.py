"""Draws the README's pictures from seeded matches: `python -m tools.readme_pictures`.

It looks for its moments, since any change to a computer player changes what a seed gives.
It needs Pillow, which `.[lint]` brings, and no display.
"""

import argparse
import io
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path

import pygame
from PIL import Image

from game.ai.players import make_player
from game.content.games import rules_for
from game.content.settings import Settings
from game.content.setups import make_setup
from game.engine.state.state import State
from game.referee.log.line import Line
from game.table.assembly import make_app
from game.table.match.opening import match_screen
from game.teach.tips.catalogue import tips_for

DOCS = Path(__file__).resolve().parents[1] / "docs"
SIZE, FILM_SIZE = (1366, 768), (960, 540)
FRAME_MILLISECONDS, CHOICE_MILLISECONDS = 50, 350
MOST_BYTES = 3_000_000
MOST_SEEDS = 30
MOST_LINES = 17  # in the log of a turn that is short enough to watch


class Sitting:
    """A match against the computer, in which `scripted` chooses for the person."""

    def __init__(self, game: str, seed: int) -> None:
        rules = rules_for(game)
        self.app = make_app(SIZE, hidden=True, lang="en", settings=Settings(sound=False))
        self.app.progress.see_tips(*(tip.id for tip in tips_for(rules)))
        setup = make_setup(rules, seed=seed, first=0)
        self._screen = match_screen(self.app, rules, setup, ("human", "scripted"))
        self.app.push(self._screen)
        self._adviser = make_player("scripted", rules, seed)

    @property
    def state(self) -> State:
        return self._screen.parts.layer.mat_view.state

    @property
    def is_asked(self) -> bool:
        flow = self._screen.parts.flow
        return flow.asking and not flow.held and self.app.stage.animator.quiet_for() != 0

    def lines_of(self, turn: int) -> list[Line]:
        lines = self._screen.referee.log(0)
        turns = accumulate(line.begins_turn for line in lines)
        return [line for line, each in zip(lines, turns, strict=True) if each == turn]

    def advance(self, seconds: float) -> None:
        if self.is_asked:
            parts = self._screen.parts
            parts.flow.play(self._adviser.choose(parts.perspective.view))
        self.app.workers.wait()
        self.app.update((), seconds)

    def skip_until(self, reached: Callable[[State], bool]) -> bool:
        """False if the match ends first."""
        while not (self.is_asked and reached(self.state)):
            if self.state.over:
                return False
            self.advance(0.5)
        return True

    def settle(self) -> None:
        """Lets a banner or a number fade, without choosing."""
        for _ in range(4):
            self.app.update((), 0.5)

    def picture(self) -> Image.Image:
        self.app.draw()
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.app.window.surface, "RGB"))


def is_worth_filming(lines: Sequence[Line]) -> bool:
    """A short turn in which several dice roll and attack, one is KO'd, and a player is hit."""
    events = [event for line in lines for event in line.events]
    kinds = Counter(event.kind for event in events)
    hits = any(event.kind == "damaged" and event.piece == 1 for event in events)
    is_lively = kinds["rolled"] > 4 and kinds["attacked"] > 1 and kinds["destroyed"] > 0
    return hits and is_lively and len(lines) <= MOST_LINES


def turn_to_film(seed: int) -> int | None:
    sitting = Sitting("dice", seed)
    sitting.skip_until(lambda state: False)
    own_turns = range(1, sitting.state.turn, 2)
    found = next((turn for turn in own_turns if is_worth_filming(sitting.lines_of(turn))), None)
    sitting.app.close()
    return found


def film_a_turn(seed: int) -> bool:
    if (turn := turn_to_film(seed)) is None:
        return False
    sitting, frames, milliseconds = Sitting("dice", seed), [], []
    sitting.skip_until(lambda state: state.turn == turn)
    sitting.settle()
    while sitting.state.turn == turn and not sitting.state.over:
        frames.append(sitting.picture().resize(FILM_SIZE, Image.Resampling.HAMMING))
        milliseconds.append(CHOICE_MILLISECONDS if sitting.is_asked else FRAME_MILLISECONDS)
        sitting.advance(FRAME_MILLISECONDS / 1000)
    is_as_foreseen = is_worth_filming(sitting.lines_of(turn))
    sitting.app.close()
    film = as_gif(frames, milliseconds)
    if not is_as_foreseen or len(film) > MOST_BYTES:
        return False
    (DOCS / "dice-masters.gif").write_bytes(film)
    return True


def as_gif(frames: Sequence[Image.Image], milliseconds: list[int]) -> bytes:
    # With one palette and no dither, a frame holds only the pixels that changed.
    samples = frames[::10]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * FILM_SIZE[1]))
    # One method keeps the small bright things, and the other the shades of the dark mat.
    shares = ((120, Image.Quantize.MAXCOVERAGE), (135, Image.Quantize.MEDIANCUT))
    halves = (
        sheet.quantize(count, method, kmeans=1).getpalette() or [] for count, method in shares
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for half in halves for channel in half])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    film = io.BytesIO()
    first.save(film, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    return film.getvalue()


def photograph(seed: int) -> bool:
    def is_lively(state: State) -> bool:
        """The start of the person's turn, with a hand, and several kinds of fighter each."""
        own = state.zones[0]
        fighters = (
            {each.card.name for each in zones["field"] if "j_resonator" in state.tags(each)}
            for zones in state.zones
        )
        is_free = state.active == 0 and state.rules.step_of(state) == "main"
        is_fresh = not any(each.rested for each in own["field"]) and not state.both("chase")
        return is_free and is_fresh and len(own["hand"]) > 2 and min(map(len, fighters)) > 2

    sitting = Sitting("will", seed)
    if found := sitting.skip_until(is_lively):
        sitting.settle()
        sitting.picture().save(DOCS / "force-of-will.jpg", quality=88)
    sitting.app.close()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for game, first in (("dice", 16), ("will", 10)):
        parser.add_argument(
            f"--{game}", type=int, default=first, metavar="SEED", help="the first to try"
        )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(PLAYMAT_HOME=scratch, SDL_VIDEODRIVER="dummy")
        for draw, first in ((film_a_turn, arguments.dice), (photograph, arguments.will)):
            seed = next(filter(draw, range(first, first + MOST_SEEDS)), None)
            if seed is None:
                raise SystemExit(
                    f"{draw.__name__}: none of {MOST_SEEDS} seeds from {first} will do."
                )
            print(f"{draw.__name__}: seed {seed}")


if __name__ == "__main__":
    main()
