"""Plays a sampled match on by habit, to see where a move leads."""

from statistics import fmean

from game.ai.budget import Meter
from game.ai.judgement.judge import Judge
from game.ai.lookahead.foresight import Foresight
from game.ai.lookahead.lines import Line, Plan, next_planned, take
from game.ai.lookahead.repeats import Repeats
from game.ai.tactics import Tactics
from game.engine.flow.match import Match
from game.engine.state.pieces import FIELD
from game.engine.state.state import State

Known = dict[object, float]

_MOST_USES = 6  # of one move in a turn: enough to see what a loop gives
_MOST_STEPS = 400
_SOONER = 0.005  # a win counts for this much less with each turn that it takes


def play_out(
    tactics: Tactics,
    start: Match,
    line: Line,
    turns: int,
    eager: bool,
    meter: Meter,
    all_in: bool = False,
    moves: Foresight | None = None,
    judge: Judge | None = None,
    known: Known | None = None,
) -> float:
    """The deciding player's chance of winning after `line`, once so many turns have ended.

    It is the mean of the ratings at the end of each: the first has less luck in it, and the last
    less guesswork.
    With no `judge`, the script's weights rate the outcome. A look at this turn alone stops
    early if it began in the middle of an exchange. The player's own moves are noted in `moves`.
    Many lines end this turn alike, so `known` keeps what followed each ending in this sample.
    """
    assert start.decision is not None
    match, seat = start.clone(), start.decision.player
    state, first_turn = match.state, match.state.turn
    verdicts: list[float] = []
    rate, is_complete = (judge or tactics).win_chance, False
    steps, repeats = 0, Repeats(_MOST_USES)
    known = {} if known is None else known
    ending: object = None

    def between_turns(state: State) -> None:
        nonlocal is_complete, ending
        if state.turn or turns == 1:
            verdicts.append(rate(state, seat))
            if len(verdicts) == 1 < turns:
                ending = _ending(state, verdicts[0])
        state.over = is_complete = state.turn >= first_turn + turns - 1 or ending in known

    match.on_turn = between_turns
    owner = seat
    plan, line = (line[:], ()) if isinstance(line, Plan) else ((), line)
    brief = turns == 1 and judge is None and tactics.is_under_way(state)
    while (decision := match.decision) is not None and steps < _MOST_STEPS:
        if brief and decision.question.is_pause(state) and not tactics.is_under_way(state):
            state.expire("end_of_turn")
            break
        option = take(decision, line[0]) if line and decision.player == owner else None
        if plan and state.turn == first_turn and decision.question.is_pause(state):
            option, plan = next_planned(decision, plan)
        if option is None:
            decision = repeats.narrowed(state.turn, decision)
            finishing = all_in and decision.player == seat and state.turn == first_turn
            style = tactics.finisher if finishing else tactics
            line = style.habit(state, decision, eager)
            owner = decision.player
            option = take(decision, line[0]) or decision.options[0]
        line = line[1:]
        meter.step()
        steps += 1
        repeats.note(decision, option)
        if moves is not None and decision.player == seat:
            moves.note(state, decision, option)
        match.play(option)
    if ending in known:
        return known[ending]
    if not is_complete:
        chance = rate(state, seat)
        chance += (1 - 2 * chance) * _SOONER * (state.turn - first_turn)
        verdicts = [chance] if state.over else [*verdicts, chance]
    if ending is not None:
        known[ending] = fmean(verdicts)
    return fmean(verdicts)


def _ending(state: State, rating: float) -> object:
    """Tells one end of a turn from another. The rating stands for all that the judge looks at."""
    table = [(p.id, p.rested, p.host, *p.notes.items()) for p in state.both(FIELD)]
    lasting = [(e.ability, *(p for p, _ in e.context.refs("affected"))) for e in state.lasting]
    return rating, frozenset(table), frozenset(lasting)
