"""Frame time at 1920x1080 in each staged moment of whole matches, from face-off to result.

    python -m tests.benchmarks.staging [GAME...] [--seeds N] [--cpu]

The person at the table takes a second over each choice, and `scripted` makes it for them.
With no display it draws into memory, where the cost of copying frames to the screen is left out.
Exit status 1 means that the busiest moment misses the target at p99.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial

FRAME = 1 / 60
TARGET_MILLISECONDS = 16
RESULT_SECONDS, CHOICE_SECONDS = 4, 1
CHORE_SECONDS = 0.03  # The real loop fills each pause with painting ahead, at about this rate.


def moment_on(screen):
    playback = screen.playback
    if any(add_on.name == "opening" for add_on in screen.parts.add_ons):
        return "opening"
    if screen.parts.layer.tray.rolling:
        return "roll"
    if playback.effects.slowness > 1:
        return "last blow"
    if playback.playing:
        return getattr(playback._moment, "__name__", "routine")
    return "result" if screen.referee.is_over else "at rest"


def watch(app, game, seed, clock, frames):
    """Adds each frame's milliseconds to its moment's. Gives those that the screen took to open."""
    from game.ai.players import make_player
    from game.content.games import rules_for
    from game.content.setups import make_setup
    from game.table.match.opening import match_screen

    rules, afterwards = rules_for(game), 0
    app.home()
    setup, adviser = make_setup(rules, seed=seed), make_player("scripted", rules, seed)
    app.workers.wait()
    start = clock()
    screen = app.push(match_screen(app, rules, setup, ("human", "scripted")))
    opening = 1000 * (clock() - start)
    flow = screen.parts.flow
    while afterwards < RESULT_SECONDS:
        app.workers.wait()
        quiet = app.stage.quiet_for()
        is_asked = flow.asking and not flow.held and quiet != 0
        for _ in range(int((CHOICE_SECONDS if is_asked else quiet or 0) / CHORE_SECONDS)):
            app.do_a_chore()
        if is_asked:
            option = adviser.choose(screen.parts.perspective.view)
            screen.after(0, partial(flow.play, option))  # In the frame, as a click would be.
            quiet = 0
        start = clock()
        app.step((), max(FRAME, quiet or 0))
        frames[game, moment_on(screen)].append(1000 * (clock() - start))
        afterwards += FRAME * (screen.referee.is_over and not screen.busy)
    return opening


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["dice", "will"])
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    arguments = parser.parse_args()
    clock = time.thread_time if arguments.cpu else time.perf_counter
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # With no device, no sound would be made.

    import psutil

    from game.table.assembly import make_app

    app, frames, busiest = make_app((1920, 1080)), defaultdict(list), 0
    app.stage.budget.clock, openings = clock, []
    for game in arguments.games:
        for seed in range(1, 1 + arguments.seeds):
            openings.append(f"{game} {watch(app, game, seed, clock, frames):.0f} ms")
    megabytes = psutil.Process().memory_info().rss / 1e6
    app.close()
    print(f"video driver: {os.environ.get('SDL_VIDEODRIVER', 'the desktop')}; {clock.__name__}")
    print(f"{'':22}frames  median     p99   worst  over {TARGET_MILLISECONDS} ms")
    for (game, moment), times in sorted(frames.items()):
        p99 = sorted(times)[int(0.99 * (len(times) - 1))]
        late = sum(each > TARGET_MILLISECONDS for each in times)
        busiest = max(busiest, p99)
        figures = f"{statistics.median(times):8.1f}{p99:8.1f}{max(times):8.1f}{late:8}"
        print(f"{game:5}{moment:17}{len(times):6}{figures}")
    print(f"opening the match screen, before its first frame: {', '.join(openings)}")
    print(f"memory at the end: {megabytes:.0f} MB")
    return int(busiest > TARGET_MILLISECONDS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAYMAT_HOME"] = home
        status = main()
    sys.exit(status)
