"""For `mine_puzzles`: how far each kind of turn gets toward a goal, by the computer's greedy search."""

from typing import NamedTuple

from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line, only_for
from tutor.analysis.players.search import Search
from tutor.engine.decisions import CHANCE
from tutor.features.learn.puzzles.resistance import MOST_TRIED
from tutor.scenarios.expectations import unmet
from tutor.vijayanagara.board import PROSPERITY
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, SOUTH
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State


class Way(NamedTuple):
    actions: tuple[str, ...]
    taps: list[str]
    passes: bool
    worth: float
    state: State


def _lead(state, who, space):
    return state.pieces_of(who, space) - state.pieces_against(who, space)


class Aim(Judge):
    """A judge that cares only for one goal, and gives part marks for coming nearer to it."""

    def __init__(self, start, who, goal):
        self.who, self.goal = who, goal

    def weigh(self, points, who):
        return sum(points) if who == self.who else -sum(points)

    def outlook(self, state):
        who, goal, marks = self.who, self.goal, 0.0
        for faction, bound in goal.vp.items():
            gap = score(state, faction).total - bound.number
            marks += 2 * min(0, gap if bound.way == "+" else -gap)
        for space in goal.control or ([] if goal.cannot else PROSPERITY):
            scores = state.is_tributary(space) if who == DELHI else state.controller(space) == who
            ready = who == DELHI and GOVERNOR in state.pieces[space]
            lead = min(1, _lead(state, who, space))
            if goal.control:
                marks += 8 if scores else lead + 2 * ready
            else:
                marks += PROSPERITY[space] * (1.5 if scores else 0.1 * max(lead, -3) + (lead + ready > 0) / 2)
        for space in PROSPERITY if goal.cannot else ():
            if who == DELHI and state.is_tributary(space):
                marks -= sum(max(0, _lead(state, rival, space)) for rival in SOUTH)
            elif who != DELHI and state.is_independent(space) and GOVERNOR in state.pieces[space]:
                marks -= max(0, _lead(state, DELHI, space))
        return only_for(who, marks)


def ways(start, aim):
    """Return the best turn found with each action and each ordered pair, leaving out those with luck."""
    search, turn, lines = Search(aim), Line(start, play), {}
    boxes = list(turn.decision.legal())
    if "event" in boxes and start.turn.card != "26":
        lines["event",] = search.finish(turn.fork().answer("event"))
    for box in [box for box in ("limited", "command", "command_and_decree") if box in boxes]:
        opened = turn.fork().answer(box)
        for first in _sure(opened):
            line = search.follow(opened.fork(), first)
            if not line.decision:
                lines[("limited", first) if box == "limited" else (first,)] = line
                continue
            for second in _sure(line):
                name = (first,) if second == "done" else (first, second)
                lines.setdefault(name, search.finish(line.fork().answer(second)))
    return [
        Way(
            actions,
            [str(name) for by, name in line.answers if by == aim.who],
            not unmet(aim.goal, line),
            aim.worth(line, aim.who),
            line.state,
        )
        for actions, line in lines.items()
        if not line.battles
    ]


def _sure(line):
    return [name for name in line.decision.legal() if name != "attack"]


def event_is_small(game):
    """Tell whether every way to play the Event can be tried well within one search, and none rolls dice."""
    waiting = [game.after("event")]
    for _ in range(MOST_TRIED // 10):
        if not waiting:
            return True
        if not (game := waiting.pop()).past:
            if game.decision.who == CHANCE:
                return False
            waiting += map(game.after, game.decision.legal())
    return False
