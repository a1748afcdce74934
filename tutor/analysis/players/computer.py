"""The computer player. A hint for a person is the same suggestion, not acted on."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from random import Random
from typing import NamedTuple

from tutor.analysis.players import reasons
from tutor.analysis.players.battles import best_cavalry
from tutor.analysis.players.chance import open_decision
from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.analysis.players.search import Search
from tutor.analysis.players.turns import best_turn
from tutor.engine.game import Game, Procedure
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.state import State

DISCLAIMER = "The computer is our own practice opponent. It is not the game's printed solo system."


class Suggestion(NamedTuple):
    answers: tuple[str, ...]  # from now, for as long as no die and no rival has a say
    reason: str  # one line, for the whole plan that these answers belong to

    @property
    def answer(self) -> str:
        return self.answers[0]


@dataclass(frozen=True, slots=True)
class _Step:
    """All that the computer is shown: the position at the start of the step, which has no deck in it."""

    start: State = field(hash=False)
    procedure: Procedure[State]
    fingerprint: int  # hashed in place of `start`, which is mutable


def computer_answer(game: Game[State], seed: int = 0) -> str:
    return suggest(game, seed).answer


def suggest(game: Game[State], seed: int = 0) -> Suggestion:
    """For whichever faction must answer now. The seed only sways close choices: it never rolls a die."""
    who = open_decision(game).who
    if who not in PLAYERS:
        raise ValueError(f"This question is for {who}, not for a faction.")
    start = game.start
    step = _Step(start, game.procedure, hash((start.turn, *start.resources.values(), *start.on_map.values())))
    given = tuple(game.answers)
    # Go back to where its plan was made, so that a reloaded game carries on with the same one.
    askers = [asked for asked, _ in Line(start, game.procedure, given).answers]
    made_at = len(given) - len(list(takewhile(lambda asked: asked == who, reversed(askers))))
    while True:
        answers, reason = _plan(step, given[:made_at], seed)
        since = given[made_at:]
        followed = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(answers, since, strict=False))))
        if followed == len(since) < len(answers):
            return Suggestion(answers[followed:], reason)
        made_at += followed if followed == len(answers) else followed + 1


@lru_cache(maxsize=128)
def _plan(step: _Step, given: tuple[str, ...], seed: int) -> Suggestion:
    line = Line(step.start, step.procedure, given)
    decision = line.decision
    assert decision
    who = Faction(decision.who)
    if decision.question == "cavalry":
        spends = best_cavalry(line.state, decision.facts["battle"], who)
        names = tuple(spend.option for spend in spends)
        return Suggestion(names or (DONE,), reasons.for_cavalry(line, spends))

    search = Search(Judge(step.start))
    if decision.question in ("turn", "action"):
        planned = best_turn(line.fork(), search, Random(f"{seed} whim {who} {len(step.start.turn.seen)}"))
    else:
        planned = search.best(line.fork())
    own = takewhile(lambda answer: answer[0] == who, planned.answers[len(given) :])
    return Suggestion(tuple(str(name) for _, name in own), reasons.for_plan(line, planned, search.judge))
