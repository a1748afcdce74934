"""The proof that a task can be done, can be missed, and can't be passed without its point."""

from collections.abc import Iterator

from tutor.engine.decisions import Refused
from tutor.errors import BadInput, unknown
from tutor.features.glossary.terms import terms
from tutor.features.learn.attempt import DECLINE, Attempt
from tutor.features.learn.lessons import played
from tutor.features.learn.model import Task
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.turn import Box
from tutor.wording import question_text

MOST_WORDS = 60  # before the learner acts
MOST_NEW_TERMS = 3


def task_faults(task: Task) -> Iterator[str]:
    yield from unknown(task.teaches, terms(), "term")
    yield from unknown(task.points, OPEN_POINTS, "open point")
    if (words := len(f"{task.text} {task.goal}".split())) > MOST_WORDS:
        yield f"it has {words} words before the learner acts, and the limit is {MOST_WORDS}."
    if len(task.teaches) > MOST_NEW_TERMS:
        yield f"it teaches {len(task.teaches)} terms, and the limit is {MOST_NEW_TERMS}."
    for space in SPACES:
        if (
            space in task.solution
            and space != Space.DELHI
            and space.label in task.miss
            and space.label not in task.text + task.goal
        ):
            yield f"its “miss” gives away {space.label}."
    for check in (_solution_passes, _nothing_fails, _wrong_answer_fails, _no_way_round_the_card):
        try:
            yield from check(task)
        except BadInput as error:
            yield from error.faults


def _solution_passes(task: Task) -> Iterator[str]:
    try:
        attempt, _ = played(task, task.solution)
    except Refused as refused:
        yield f"the solution is refused: {refused}."
        return
    if attempt.status != "passed":
        decision = attempt.decision
        asking = (
            f" It stops at “{question_text(decision)}”" if attempt.status == "playing" and decision else ""
        )
        yield f"the solution doesn't pass.{asking} {' '.join(attempt.lacking)}"


def _nothing_fails(task: Task) -> Iterator[str]:
    attempt = Attempt.at_task(task)
    while attempt.status == "playing" and (decision := attempt.decision):
        idle = [
            n
            for n in decision.legal()
            if n in (*DECLINE, "pass") and n not in (*attempt.hidden, *task.solution[:1])
        ]
        if not idle:
            break
        attempt = attempt.tapped(idle[0])
    if attempt.status == "passed":
        yield "doing nothing passes."
    elif not attempt.can_undo and not attempt.lacking and not task.opening:
        yield "the goal holds before the learner acts."


def _wrong_answer_fails(task: Task) -> Iterator[str]:
    try:
        attempt, _ = played(task, task.wrong)
    except Refused:
        return
    if attempt.status != "missed":
        decision = attempt.decision
        asking = f", at “{question_text(decision)}”" if decision else ""
        yield f"the wrong answer should be refused or miss, but is {attempt.status}{asking}"


def _no_way_round_the_card(task: Task) -> Iterator[str]:
    """Try every way of playing that starts with another kind of turn, or with the Event's other text."""
    if not task.is_about_the_event:
        return
    point = list(task.solution[: 2 if task.solution[0] == Box.EVENT else 1])
    open_ways = [Attempt.at_task(task)]
    while open_ways:
        attempt = open_ways.pop()
        if attempt.taps == point:
            continue
        if attempt.status == "passed":
            yield f"it can be passed without its point, by {', '.join(attempt.taps)}."
            return
        if attempt.status == "playing":
            open_ways += map(attempt.tapped, attempt.offered)
