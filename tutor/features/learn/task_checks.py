"""The proof that a task can be done, can be missed, and can't be passed without its point."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Refused
from tutor.errors import BadInput, unknown
from tutor.features.glossary.terms import terms
from tutor.features.learn.attempt import DECLINE, Attempt
from tutor.features.learn.model import Task
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.turn import Box
from tutor.wording import question_text

MOST_WORDS = 60  # before the learner acts
MOST_NEW_TERMS = 3


def task_faults(task: Task) -> Iterator[str]:
    """Raises `BadInput` if the task's opening can't be played."""
    yield from unknown(task.teaches, terms(), "term")
    yield from too_wordy(task, MOST_WORDS)
    if len(task.teaches) > MOST_NEW_TERMS:
        yield f"it teaches {len(task.teaches)} terms, and the limit is {MOST_NEW_TERMS}."
    for space in SPACES:
        to_find = space in task.solution and space != Space.DELHI and space.label not in task.text + task.goal
        if to_find and space.label in task.miss:
            yield f"its “miss” gives away {space.label}."
    start = Attempt.at_task(task)
    yield from ending_faults("the solution", start, task.solution, "passed")
    yield from _nothing_fails(start)
    yield from ending_faults("the wrong answer", start, task.wrong, "missed", may_be_refused=True)
    if task.is_about_the_event:
        yield from _no_way_round_the_card(start)


def too_wordy(task: Task, most: int) -> Iterator[str]:
    if (words := len(f"{task.text} {task.goal}".split())) > most:
        yield f"it has {words} words before the learner acts, and the limit is {most}."


def ending_faults(
    what: str, start: Attempt, taps: Iterable[str], wanted: str, *, may_be_refused: bool = False
) -> Iterator[str]:
    """Say why the taps don't end with the status that is wanted. `what` names them."""
    try:
        attempt = start.after(taps)
    except Refused as refused:
        if not may_be_refused:
            yield f"{what} is refused: {refused}."
    except BadInput as error:
        yield from (f"in {what}, {fault}" for fault in error.faults)
    else:
        if attempt.status != wanted:
            asked = attempt.decision if attempt.status == "playing" else None
            stop = [f"It stops at “{question_text(asked)}”"] if asked else []
            yield " ".join(
                [f"{what} should have {wanted}, but is {attempt.status}.", *stop, *attempt.lacking]
            )


def _nothing_fails(attempt: Attempt) -> Iterator[str]:
    task = attempt.task
    while attempt.status == "playing":
        idle = [name for name in attempt.offered if name in (*DECLINE, "pass") and name != task.solution[0]]
        if not idle:
            break
        attempt = attempt.tapped(idle[0])
    if attempt.status == "passed":
        yield "doing nothing passes."
    elif not attempt.can_undo and not attempt.lacking and not task.opening:
        yield "the goal holds before the learner acts."


def _no_way_round_the_card(start: Attempt) -> Iterator[str]:
    """Try every way of playing that starts with another kind of turn, or with the Event's other text."""
    solution = start.task.solution
    point = list(solution[: 2 if solution[0] == Box.EVENT else 1])
    open_ways = [start]
    while open_ways:
        attempt = open_ways.pop()
        if attempt.taps == point:
            continue
        if attempt.status == "passed":
            yield f"it can be passed without its point, by {', '.join(attempt.taps)}."
            return
        if attempt.status == "playing":
            open_ways += map(attempt.tapped, attempt.offered)
