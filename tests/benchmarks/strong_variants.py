"""`strong` with one of its ideas taken out, or with another way to direct the Mongols.

Each variant is a list of patches, so the product needs no switch for it. None touches `computer`.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from tutor.analysis.forecast import features
from tutor.analysis.players import computer, judge, strong
from tutor.analysis.players.line import Line, only_for, plus
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import DELHI, INVADER

WAR_BAND = 3  # Invaders


class GuessingJudge(strong.FittedJudge):
    """It serves `strong` with the guessed numbers of `computer`, and never asks the forecast."""

    def _weights(self, start):
        self._offset = only_for(DELHI, judge._DELHI_RECOVERS * self._future)
        return judge.Judge._weights(self, start)

    def _blend(self, state, time):
        return judge.Judge.outlook(self, state)


def in_full(line, command, space):
    """Give a Mongol Command in this space. An Advance takes every Invader."""
    line = line.fork().answer(command).answer(space)
    return line.answer(line.asked.options[-1]) if line.question == "move" else line


def march_on_delhi(line, whim):
    """Advance the foremost war band until it can Plunder in Delhi, and Amass when there is none."""
    if line.question != "mongol_command":
        return strong.plan(line, whim)
    bands = [space for space in INVASION_ROUTE if line.state.count(space, INVADER) >= WAR_BAND]
    if not bands:
        return line.answer("amass")
    return in_full(line, "attack_and_plunder" if bands[-1] == Space.DELHI else "advance", bands[-1])


def both_commands(line, whim):
    """Judge an Invasion's first Command by the best second one, so that an Advance can prepare a Plunder."""
    if line.question != "mongol_command" or line.start.turn.part:
        return strong.plan(line, whim)
    outlook, firsts = strong.Outlook(line.start, line.who), []
    for command in line.asked.legal():
        begun = line.fork().answer(command)
        spaces = begun.decision.legal() if begun.decision else ()
        firsts += [in_full(line, command, space) for space in spaces] or [begun]

    def lead(first):
        both = outlook.option(Line(first.state, play))
        return outlook.judge.lead(plus(both.scores, first.luck), outlook.who)

    return max(map(outlook.search.finish, firsts), key=lead)


IDEAS = {
    "no_fitted_judge": [
        patch.object(strong, "FittedJudge", GuessingJudge),
        patch.object(strong, "_FITTED", 0),
    ],
    "no_reply": [patch.object(strong.Outlook, "_with_reply", lambda outlook, option: option)],
    "no_eligibility": [
        patch.object(module, "rests_next", lambda turn, who: False) for module in (strong, features)
    ],
}
MONGOL_POLICIES = {
    policy.__name__: [patch.dict(computer._PLANNERS, strong=policy)]
    for policy in (march_on_delhi, both_commands)
}
VARIANTS = IDEAS | MONGOL_POLICIES


@contextmanager
def variant(name):
    """Make the level `strong` play as this variant, with nothing remembered from another."""
    with ExitStack() as stack:
        for cached in (computer._plan, features.clock):
            cached.cache_clear()
            stack.callback(cached.cache_clear)
        for change in VARIANTS[name]:
            stack.enter_context(change)
        yield
