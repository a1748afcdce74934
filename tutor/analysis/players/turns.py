"""A whole turn on an Event card: the Event, each Command and Decree, the best pairs of them, or a Pass."""

from collections.abc import Iterator
from random import Random

from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.analysis.players.search import Search
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.sequence import KEPT_EVENT
from tutor.vijayanagara.turn import Box

WHOLE_TURN = ("turn", "action")  # the questions from which a turn is planned as a whole
_MOST_EFFORT = 800  # past this, second-best openings go untried. A count, as a clock would not be repeatable
_WHIM = 0.1  # points by which the seed may sway a close choice


def plan(line: Line, whim: Random) -> Line:
    """Return the line after the answers of the level `computer`."""
    who, search = line.who, Search(Judge(line.start))
    if line.question not in WHOLE_TURN:
        return search.best(line)
    return max(
        turns(line, search), key=lambda turn: search.judge.worth_of_turn(turn, who) + whim.uniform(0, _WHIM)
    )


def turns(line: Line, search: Search) -> Iterator[Line]:
    """Yield whole turns, from the question "turn", or from "action" once a box is chosen."""
    if line.question == "action":
        yield from _in_box(line, search)
        return
    boxes = list(line.asked.legal())
    for box in boxes:
        if box in (Box.PASS, Box.EVENT, KEPT_EVENT):
            yield search.follow(line.fork(), box)
        elif box != Box.COMMAND or Box.COMMAND_AND_DECREE not in boxes:
            yield from _in_box(line.fork().answer(box), search)


def _in_box(line: Line, search: Search) -> Iterator[Line]:
    who = line.who
    firsts = {name: search.follow(line.fork(), name) for name in line.asked.legal()}
    if line.asked.facts["box"] != Box.COMMAND_AND_DECREE:
        yield from firsts.values()
        return
    ranked = sorted(firsts, key=lambda name: -search.judge.worth(firsts[name], who))
    commands = [name for name in ranked if ACTIONS[name].is_command]
    decrees = [name for name in ranked if name not in commands]
    for name in commands[:1] + decrees[:1]:
        yield from _seconds(firsts[name], search)
    for name in decrees[1:2] + commands[1:2]:
        if search.effort < _MOST_EFFORT:
            yield from _seconds(firsts[name], search)


def _seconds(line: Line, search: Search) -> Iterator[Line]:
    """Each way to end the turn from the question "second_action"."""
    for name in sorted(line.asked.legal(), key=lambda name: name != DONE):
        yield search.follow(line.fork(), name)
