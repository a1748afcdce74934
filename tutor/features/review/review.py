"""Reviewing a saved game, finished or not. Arguments and results can be pickled, for a worker process."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.analysis.coach.moves import Move
from tutor.analysis.coach.verdicts import luck_of_the_dice, verdict
from tutor.analysis.forecast.chances import Chances, chances, is_exact
from tutor.analysis.players.line import Line
from tutor.engine.decisions import CHANCE, NotAnOption, Refused
from tutor.engine.game import Game
from tutor.formats.saves import Save, SavedStep, state_of
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.special_cards import face_up
from tutor.vijayanagara.state import State

COSTLIEST = 3
MOST_JUDGED = 200  # the latest steps; a whole game takes about 120

Progress = Callable[[int, int], object]  # called with the steps done, and the steps in all


class Moment(NamedTuple):
    """A moment is one step of the save. Its four swings add up to the change in chances by the next."""

    cards_played: int
    card: str | None  # face up
    who: Faction | None  # whose step it was
    chances: Chances  # at its start
    exact: bool
    choices: Chances
    dice: Chances
    cards: Chances
    edits: Chances  # from a position set by hand, or an action tried out of turn


class Turn(NamedTuple):
    """This turn is worth a second look."""

    step: int  # counted from 0, as in the save
    played: Move
    better: Move  # for a best move, the next best
    cost: float  # the chance to win that it gave up; for a best move, what it gained over the next best
    why: str
    lesson: str


class Look(NamedTuple):
    """This is what one step shows."""

    moment: Moment
    judged: bool
    turn: Turn | None = None


class Review(NamedTuple):
    faction: Faction
    moments: tuple[Moment, ...]
    costliest: tuple[Turn, ...]  # the worst first
    best: Turn | None
    judged: int  # how many of the faction's steps were looked at


Job = tuple[SavedStep, SavedStep | None, Faction, bool]  # the arguments of `look_at`


def review(save: Save, faction: Faction, progress: Progress | None = None) -> Review:
    """Review every step that the save holds, even those that are undone."""
    looks = []
    for job in jobs(save, faction):
        looks.append(look_at(*job))
        if progress:
            progress(len(looks), len(save.steps))
    return gathered(faction, looks)


def jobs(save: Save, faction: Faction) -> list[Job]:
    """Split a review into steps that can be looked at in any order."""
    steps = save.steps
    return [
        (step, following, faction, len(steps) - index <= MOST_JUDGED)
        for index, (step, following) in enumerate(pairwise((*steps, None)))
        if step
    ]


def look_at(step: SavedStep, following: SavedStep | None, faction: Faction, is_recent: bool) -> Look:
    state = state_of(step.position)
    before = chances(state)
    after = chances(state_of(following.position)) if following else before
    by_hand = step.mode == "try" or (following and following.edited)
    line = None if by_hand else _finished(step, state)
    in_depth = bool(line) and is_recent and not is_exact(state)
    moment = _moment(state, line, before, after, in_depth)
    if not (line and in_depth and moment.who == faction):
        return Look(moment, judged=False)
    found = verdict(line, faction)
    return Look(moment, True, found and Turn(0, found.played, found.other, found.cost, *found.why))


def gathered(faction: Faction, looks: Sequence[Look]) -> Review:
    """Put the looks at a save's steps together, in the save's order."""
    turns = [look.turn._replace(step=index) for index, look in enumerate(looks) if look.turn]
    turns.sort(key=lambda turn: -turn.cost)
    costliest = tuple(turn for turn in turns[:COSTLIEST] if turn.cost > 0)
    best = turns[-1]._replace(cost=-turns[-1].cost) if turns and turns[-1].cost < 0 else None
    return Review(
        faction, tuple(look.moment for look in looks), costliest, best, sum(look.judged for look in looks)
    )


def _finished(step: SavedStep, state: State) -> Line | None:
    """Replay the step, unless it is under way or was saved under rules that have since been corrected."""
    try:
        past = Game(state, MODES[step.mode], step.answers).past
    except (NotAnOption, Refused):
        return None
    return Line(state, MODES[step.mode], past[0].answers) if past else None


def _moment(state: State, line: Line | None, before: Chances, after: Chances, in_depth: bool) -> Moment:
    swing = {who: after[who] - before[who] for who in PLAYERS}
    choices, dice, cards, edits = (dict.fromkeys(PLAYERS, 0.0) for _ in range(4))
    asked = [who for who, _ in line.answers] if line else []
    if line is None:
        edits = swing
    elif state.turn.card is None or not asked:
        cards = swing
    elif CHANCE in asked and not in_depth:
        dice = swing
    else:
        dice = luck_of_the_dice(line)
        choices = {who: swing[who] - dice[who] for who in PLAYERS}
    who = Faction(asked[0]) if asked and asked[0] in PLAYERS else None
    return Moment(
        len(state.turn.seen), face_up(state.turn), who, before, is_exact(state), choices, dice, cards, edits
    )
