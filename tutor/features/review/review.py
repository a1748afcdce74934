"""Reviewing a saved game, finished or not. Arguments and results can be pickled, for a worker process."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from tutor.analysis.coach.moves import ToldMove
from tutor.analysis.coach.verdicts import Verdict, luck_of_the_dice, verdict
from tutor.analysis.forecast.chances import Chances, chances, is_exact
from tutor.analysis.players.line import Line
from tutor.engine.decisions import CHANCE
from tutor.engine.session import RecordedStep
from tutor.formats.saves import Save, mode_of
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.special_cards import face_up
from tutor.vijayanagara.state import State

COSTLIEST = 3
MOST_JUDGED = 200  # the latest steps; a whole game takes about 120

OnProgress = Callable[[int, int], object]  # called with the steps done, and the steps in all
_NO_SWING: Chances = dict.fromkeys(PLAYERS, 0.0)


class ReviewedStep(NamedTuple):
    """Its four swings add up to the change in chances by the next step."""

    cards_played: int
    card: str | None  # face up
    who: Faction | None  # whose step it was
    chances: Chances  # at its start
    choices: Chances
    dice: Chances
    cards: Chances
    edits: Chances  # from a position set by hand, or an action tried out of turn


class JudgedTurn(NamedTuple):
    """This turn is worth a second look."""

    step: int  # counted from 0, as in the save
    played: ToldMove
    better: ToldMove  # for a best move, the next best
    cost: float  # the chance to win that it gave up; for a best move, what it gained over the next best
    why: str
    lesson: str


class Look(NamedTuple):
    """This is what one step shows by itself, before the next tells how far the chances moved."""

    chances: Chances
    who: Faction | None
    cause: Literal["choices", "dice", "cards", "edits"]  # of all the swing that is not `luck`
    luck: Chances = _NO_SWING
    judged: bool = False
    verdict: Verdict | None = None


class Review(NamedTuple):
    faction: Faction
    moments: tuple[ReviewedStep, ...]
    costliest: tuple[JudgedTurn, ...]  # the worst first
    best: JudgedTurn | None
    judged: int  # how many of the faction's steps were looked at


Job = tuple[RecordedStep[State], Faction, bool, bool]  # the arguments of `look_at`


def review(save: Save, faction: Faction, progress: OnProgress | None = None) -> Review:
    """Review every step that the save holds, even those that are undone."""
    looks = []
    for job in jobs(save, faction):
        looks.append(look_at(*job))
        if progress:
            progress(len(looks), len(save.steps))
    return gathered(save, faction, looks)


def jobs(save: Save, faction: Faction) -> list[Job]:
    """Split a review into steps that can be looked at in any order."""
    steps = save.steps
    edited_away = {index - 1 for index, step in enumerate(steps) if step.edited}
    oldest_judged = len(steps) - MOST_JUDGED
    return [  # each with a bare copy of its step, as a job is pickled
        (replace(step), faction, index in edited_away or mode_of(step) == "try", index >= oldest_judged)
        for index, step in enumerate(steps)
    ]


def look_at(step: RecordedStep[State], faction: Faction, by_hand: bool, is_recent: bool) -> Look:
    before, game = chances(step.start), None if by_hand else step.replayed()
    if not (game and game.past):  # It is under way, or was saved under rules that have since been corrected.
        return Look(before, None, "edits")
    line = Line(step.start, step.procedure, game.past[0].answers)
    asked = [who for who, _ in line.answers]
    who = Faction(asked[0]) if asked and asked[0] in PLAYERS else None
    in_depth = is_recent and not is_exact(step.start)
    if step.start.turn.card is None or not asked:
        look = Look(before, who, "cards")
    elif CHANCE in asked and not in_depth:
        look = Look(before, who, "dice")
    else:
        look = Look(before, who, "choices", luck_of_the_dice(line))
    return look._replace(judged=True, verdict=verdict(line, faction)) if in_depth and who == faction else look


def gathered(save: Save, faction: Faction, looks: Sequence[Look]) -> Review:
    """Put the looks at a save's steps together, in the save's order."""
    moments = tuple(map(_reviewed, save.steps, looks, [*looks[1:], looks[-1]]))
    turns = [
        JudgedTurn(index, found.played, found.other, found.cost, *found.why)
        for index, look in enumerate(looks)
        if (found := look.verdict)
    ]
    turns.sort(key=lambda turn: -turn.cost)
    costliest = tuple(turn for turn in turns[:COSTLIEST] if turn.cost > 0)
    best = turns[-1]._replace(cost=-turns[-1].cost) if turns and turns[-1].cost < 0 else None
    return Review(faction, moments, costliest, best, sum(look.judged for look in looks))


def _reviewed(step: RecordedStep[State], look: Look, following: Look) -> ReviewedStep:
    swings = {"choices": _NO_SWING, "dice": look.luck, "cards": _NO_SWING, "edits": _NO_SWING}
    swings[look.cause] = {who: following.chances[who] - look.chances[who] - look.luck[who] for who in PLAYERS}
    turn = step.start.turn
    return ReviewedStep(len(turn.seen), face_up(turn), look.who, look.chances, **swings)
