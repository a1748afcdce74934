"""The verdict on one finished step: what its choices cost, and what its dice were worth.

A choice is weighed before its dice are seen: both it and its rivals are finished with imagined dice.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tutor.analysis.coach.explanations import Why, why_better, why_good
from tutor.analysis.coach.moves import ToldMove, move_of, planned_move
from tutor.analysis.forecast.chances import Chances, chances_given
from tutor.analysis.players.line import Line
from tutor.analysis.players.reasons import actions_in
from tutor.analysis.players.strong import Option, Outlook
from tutor.engine.decisions import CHANCE
from tutor.vijayanagara.pieces import PLAYERS, Faction

_TRIFLE = 0.1  # A smaller loss, in points, is within the judge's own error.
# The best of many plans is often one that the judge overrates. Played out, about half of its lead is real.
_REAL_SHARE = 0.5
_IN_BATTLE = ("cavalry", "loss")


class Verdict(NamedTuple):
    played: ToldMove
    other: ToldMove  # the better move, or the next best if the one played was best
    cost: float  # the chance to win that was given up; below 0, what was gained over the next best
    why: Why


def verdict(played: Line, who: Faction) -> Verdict | None:
    """Judge the faction's worst choice in a finished line, or its opening if all were best.

    It is None if it had no real choice, or if the choice was too close to call.
    """
    outlook = Outlook(played.start, who)
    move = move_of(played.state.log, played.names, len(played.state.log))
    found = [_compare(outlook, move, *choice) for choice in _choices(played, who)]
    worst = max(filter(None, found), key=lambda each: each.cost, default=None)
    return worst if worst and worst.cost > 0 else next(iter(found), None)


def _runs(played: Line) -> Iterator[tuple[str, int, int]]:
    """Yield each run of answers that one faction, or chance, gave in a row, with its bounds."""
    at = 0
    for who, run in groupby(asked for asked, _ in played.answers):
        yield who, at, (at := at + len(list(run)))


def _up_to(played: Line, count: int) -> Line:
    return Line(played.start, played.procedure, played.names[:count])


def _choices(played: Line, who: Faction) -> Iterator[tuple[Line, Line]]:
    """Yield the lines before and after each stretch that the faction chose with nothing new to go on."""
    for asked, first, end in _runs(played):
        if asked == who:
            before = _up_to(played, first)
            while len(before.answers) < end and before.question in _IN_BATTLE:
                before.answer(played.names[len(before.answers)])
            if len(before.answers) < end:
                yield before, _up_to(played, end)


def _compare(outlook: Outlook, move: ToldMove, before: Line, after: Line) -> Verdict | None:
    who, options = before.who, outlook.options(before)
    own = outlook.option(after.fork())
    given = after.own_answers(since=before)
    others = [option for option in options if option.line.own_answers(since=before) != given]

    def cost(other: Option) -> float:
        return _REAL_SHARE * (_chances(other)[who] - _chances(own)[who])

    if others and outlook.lead(others[0]) - outlook.lead(own) > _TRIFLE:
        best, better = others[0], planned_move(before, others[0].line)
        if better.words == move.words:
            better = better._replace(words=f"{better.words}, with another choice of pieces")
        return Verdict(move, better, cost(best), why_better(before, own, best)) if cost(best) > 0 else None
    other = next((option for option in others if actions_in(option.line) != actions_in(own.line)), None)
    if other and outlook.lead(own) - outlook.lead(other) > _TRIFLE and cost(other) < 0:
        return Verdict(move, planned_move(before, other.line), cost(other), why_good(before, own))
    return None


def _chances(option: Option) -> Chances:
    return chances_given(option.scores, option.line.state)


def luck_of_the_dice(played: Line) -> Chances:
    """Return how far the dice of a finished line moved each faction's chance from what was to be expected."""
    luck = dict.fromkeys(PLAYERS, 0.0)
    rolls = [(first, end) for who, first, end in _runs(played) if who == CHANCE]
    if rolls:
        outlook = Outlook(played.start, played.answers[0][0])
        for first, end in rolls:
            before, after = (_chances(outlook.option(_up_to(played, count))) for count in (first, end))
            for who in PLAYERS:
                luck[who] += after[who] - before[who]
    return luck
