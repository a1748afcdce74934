"""Saved games: a snapshot at each step, with that step's answers by name. See docs/formats.md.

A file is readable JSON. The browser holds the same data packed, in `stored_games`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tutor.engine.session import Moment, RecordedStep
from tutor.errors import BadInput
from tutor.formats.content import validated, within
from tutor.formats.documents import read_document
from tutor.formats.position import check_format, position_data, position_from
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.state import State

FORMAT = 2  # 1 had no levels
KIND = "vijayanagara-tutor game"
MOST_SAVE_BYTES = 5_000_000
MOST_STEPS = 2_000  # a whole game takes about 120
MOST_ANSWERS = 1_000  # in one step
MOST_REASON_LETTERS = 400

_MOST_KEYS = 50

Mode = Literal["play", "try"]
Source = Literal["app", "table"]  # of dice or of cards
Level = Literal["easy", "computer", "strong"]
_Seat = Literal["delhi", "bahmani", "vijayanagara"]


def mode_of(step: RecordedStep[State]) -> Mode:
    return "try" if step.procedure is MODES["try"] else "play"


@dataclass(frozen=True)
class Save:
    """A save is a session's record, and the settings of the Table that it was played on."""

    steps: tuple[RecordedStep[State], ...]
    at: Moment  # the rest of the record can be redone
    seed: int
    computer: Mapping[Faction, Level] = field(default_factory=dict)  # its seats
    dice: Source = "app"
    cards: Source = "app"
    draft: State | None = None  # the position being edited, which may be impossible


_Count = Annotated[int, Field(ge=0, lt=10**9)]


class _StepModel(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    position: dict[str, Any]
    mode: Mode = "play"
    answers: Annotated[
        tuple[Annotated[str, Field(max_length=60)], ...], Field(max_length=MOST_ANSWERS, fail_fast=True)
    ] = ()
    taps: Annotated[tuple[_Count, ...], Field(max_length=MOST_ANSWERS, fail_fast=True)] = ()
    dice: _Count = 0
    edited: bool = False
    reason: Annotated[str, Field(max_length=MOST_REASON_LETTERS)] = ""


class _SaveModel(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["vijayanagara-tutor game"]
    format: Literal[1, 2]
    seed: Annotated[int, Field(ge=0, lt=10**18)]
    computer: Annotated[tuple[_Seat, ...], Field(fail_fast=True)] = ()
    levels: dict[_Seat, Level] = {}  # any left out is "computer"
    dice: Source = "app"
    cards: Source = "app"
    undone_to: tuple[_Count, _Count] | None = None
    draft: dict[str, Any] | None = None
    steps: Annotated[list[_StepModel], Field(min_length=1, max_length=MOST_STEPS, fail_fast=True)]


def head_data(save: Save) -> dict[str, Any]:
    """Return all but the steps."""
    data = {"kind": KIND, "format": FORMAT, "seed": save.seed}
    data |= {"computer": list(save.computer), "dice": save.dice, "cards": save.cards}
    if save.computer:
        data["levels"] = dict(save.computer)
    if save.at != (len(save.steps) - 1, len(save.steps[-1].answers)):
        data["undone_to"] = list(save.at)
    if save.draft:
        data["draft"] = position_data(save.draft)
    return data


def step_json(step: RecordedStep[State]) -> str:
    """Each step is written out once, so that saving a long game costs a tap no more than a short one."""

    def written() -> str:
        data = {
            "mode": mode_of(step),
            "edited": step.edited,
            "dice": step.rolled,
            "answers": step.answers,
            "taps": step.taps,
            "reason": step.reason,
            "position": position_data(step.start),
        }
        return json.dumps({name: value for name, value in data.items() if value}, separators=(",", ":"))

    return step.worked_out("json", written)


def write_save(save: Save) -> str:
    """Write the save as JSON, a step to a line."""
    steps = ",\n".join(map(step_json, save.steps))
    return f'{json.dumps(head_data(save))[:-1]}, "steps": [\n{steps}\n]}}\n'


def read_save(text: str | bytes) -> Save:
    return save_from(read_part(text))


def read_part(text: str | bytes) -> Any:
    """Return a save, or part of one, as plain data."""
    try:
        return read_document(text, MOST_SAVE_BYTES)
    except BadInput as error:
        raise damaged(*error.faults) from None


def damaged(*faults: str) -> BadInput:
    return BadInput("This saved game is damaged, so it was not opened.", *faults[:10])


def save_from(data: object) -> Save:
    """Raises `BadInput` for a damaged save or a newer one. Whether its answers replay is not judged here."""
    if not isinstance(data, Mapping):
        raise damaged("It should be one JSON object.")
    check_format(data, FORMAT, "saved game")
    if _count_keys(data) > _MOST_KEYS:
        raise damaged(f"It has more than the limit of {_MOST_KEYS} keys in one place.")
    try:
        model = validated(_SaveModel, data, "Save")
        steps = tuple(_step(step, number) for number, step in enumerate(model.steps, start=1))
        draft = None if model.draft is None else _position(model.draft, "The edit", possible=False)
    except BadInput as error:
        raise damaged(*error.faults) from None
    index, given = model.undone_to or (len(steps) - 1, len(steps[-1].answers))
    if index >= len(steps) or given > len(steps[index].answers):
        raise damaged("undone_to points past the end of the game.")
    levels = {Faction(seat): level for seat, level in model.levels.items()}
    computer = {who: levels.get(who, "computer") for who in PLAYERS if who in model.computer}
    return Save(steps, Moment(index, given), model.seed, computer, model.dice, model.cards, draft)


def _count_keys(data: Mapping[str, Any]) -> int:
    """Return the most in the save, its levels or a step. Naming thousands of unknown keys would be slow."""
    steps = data["steps"] if isinstance(data.get("steps"), list) else []
    return max(len(part) for part in (data, data.get("levels"), *steps) if isinstance(part, Mapping))


def _step(step: _StepModel, number: int) -> RecordedStep[State]:
    if any(tap >= len(step.answers) for tap in step.taps):
        raise BadInput(f"Step {number}: a tap points past its answers.")
    start, taps = _position(step.position, f"Step {number}"), tuple(sorted(set(step.taps)))
    return RecordedStep(start, MODES[step.mode], step.answers, taps, step.dice, step.edited, step.reason)


def _position(data: object, where: str, *, possible: bool = True) -> State:
    with within(f"{where}: "):
        return position_from(data, possible=possible)
