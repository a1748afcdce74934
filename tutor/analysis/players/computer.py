"""The computer player. A hint for a person is the same suggestion, not acted on."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import takewhile
from random import Random
from typing import Literal, NamedTuple

from tutor.analysis.players import easy, reasons, strong, turns
from tutor.analysis.players.battles import best_cavalry
from tutor.analysis.players.line import Line
from tutor.engine.game import Game, Procedure
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.state import State

DISCLAIMER = "The computer is our own practice opponent. It is not the game's printed solo system."

Level = Literal["easy", "computer", "strong"]
LEVELS: dict[Level, str] = {
    "easy": "Plays like a beginner: grabs points, and forgets Eligibility, its rivals and Timur.",
    "computer": "Plans each turn soundly, but looks no further.",
    "strong": "Has learnt from self-play, and watches what its rivals can do next.",
}
_PLANNERS = {"easy": easy.plan, "computer": turns.plan, "strong": strong.plan}


class Suggestion(NamedTuple):
    answers: tuple[str, ...]  # from now, for as long as no die and no rival has a say
    reason: str  # one line, for the whole plan that these answers belong to

    @property
    def answer(self) -> str:
        return self.answers[0]


class Situation(NamedTuple):
    """This is all that the computer is shown. It holds no deck and no dice, and it can be pickled."""

    start: State  # the position at the start of the step
    procedure: Procedure[State]
    answers: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: "Game[State] | Situation") -> "Situation":
        return cls(game.start, game.procedure, tuple(game.answers))

    def __hash__(self) -> int:
        start = self.start  # It is mutable, so a few of its parts stand in for it.
        return hash((start.turn, *start.resources.values(), *start.on_map.values(), self.answers))


class _Plan(NamedTuple):
    answers: tuple[str, ...]
    explain: Callable[[], str]  # It is put off, as whole games between computers need no reasons.


def computer_answer(game: Game[State] | Situation, seed: int = 0, level: Level = "computer") -> str:
    return _plan_under_way(Situation.of(game), seed, level).answers[0]


def suggest(game: Game[State] | Situation, seed: int = 0, level: Level = "computer") -> Suggestion:
    """Plan for whichever faction must answer now. The seed only sways close choices: it never rolls a die."""
    plan = _plan_under_way(Situation.of(game), seed, level)
    return Suggestion(plan.answers, plan.explain())


def line_to_answer(situation: Situation) -> Line:
    """Replay the situation. Raises `ValueError` unless a faction is to answer."""
    if situation.start.turn.over or not (line := Line(*situation)).decision:
        raise ValueError("The game is over: there is nothing to answer.")
    if line.decision.who not in PLAYERS:
        raise ValueError(f"This question is for {line.decision.who}, not for a faction.")
    return line


def _plan_under_way(situation: Situation, seed: int, level: Level) -> _Plan:
    """Go back to where the plan was made, so that a reloaded game carries on with the same one."""
    line, given = line_to_answer(situation), situation.answers
    who = line.who
    made_at = max((at for at, (asked, _) in enumerate(line.answers, 1) if asked != who), default=0)
    while True:
        answers, explain = _plan(situation._replace(answers=given[:made_at]), seed, level)
        since = given[made_at:]
        followed = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(answers, since, strict=False))))
        if followed == len(since) < len(answers):
            return _Plan(answers[followed:], explain)
        made_at += followed if followed == len(answers) else followed + 1


@lru_cache(maxsize=128)
def _plan(situation: Situation, seed: int, level: Level) -> _Plan:
    line = Line(*situation)
    if line.question == "cavalry":
        spends = best_cavalry(line.state, line.asked.facts["battle"], line.who)
        names = tuple(spend.option for spend in spends)
        return _Plan(names or (DONE,), partial(reasons.for_cavalry, line, spends))

    planned = _PLANNERS[level](line.fork(), Random(f"{seed} whim {line.who} {len(line.start.turn.seen)}"))
    return _Plan(planned.own_answers(since=line), cache(partial(reasons.for_plan, line, planned)))
