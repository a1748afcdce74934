"""Saved games: a snapshot at each step, with that step's answers by name. See docs/formats.md.

A file is readable JSON. The browser holds the same data packed, in `stored_games`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tutor.engine.session import RecordedStep
from tutor.errors import BadInput
from tutor.formats.content import validated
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


def snapshot(state: State) -> str:
    return json.dumps(position_data(state), separators=(",", ":"))


def state_of(snapshot: str) -> State:
    return position_from(json.loads(snapshot), possible=False)


@dataclass(frozen=True)
class SavedStep:
    """A session's `RecordedStep`, as a save holds it."""

    position: str  # the snapshot at its start
    mode: Mode = "play"
    answers: tuple[str, ...] = ()
    taps: tuple[int, ...] = ()
    dice: int = 0
    edited: bool = False
    reason: str = ""

    @classmethod
    def of(cls, step: RecordedStep[State]) -> "SavedStep":
        """Each step is written out once, so that saving a long game costs a tap no more than a short one."""
        if "saved" not in step.derived:
            played = step.answers, step.taps, step.rolled, step.edited, step.reason
            step.derived["saved"] = cls(snapshot(step.start), mode_of(step), *played)
        saved: SavedStep = step.derived["saved"]
        return saved

    def recorded(self) -> RecordedStep[State]:
        played = self.answers, self.taps, self.dice, self.edited, self.reason
        step = RecordedStep(state_of(self.position), MODES[self.mode], *played)
        step.derived["saved"] = self
        return step


def mode_of(step: RecordedStep[State]) -> Mode:
    return "try" if step.procedure is MODES["try"] else "play"


@dataclass(frozen=True)
class Save:
    steps: tuple[SavedStep, ...]
    at: tuple[int, int]  # the step under way, and how many of its answers stand; the rest can be redone
    seed: int
    computer: tuple[Faction, ...] = ()
    dice: Source = "app"
    cards: Source = "app"
    draft: str | None = None  # the snapshot being edited, which may be impossible
    levels: tuple[tuple[Faction, Level], ...] = ()  # of the computer's seats; any left out is "computer"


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
    levels: dict[_Seat, Level] = {}
    dice: Source = "app"
    cards: Source = "app"
    undone_to: tuple[_Count, _Count] | None = None
    draft: dict[str, Any] | None = None
    steps: Annotated[list[_StepModel], Field(min_length=1, max_length=MOST_STEPS, fail_fast=True)]


def head_data(save: Save) -> dict[str, Any]:
    """Return all but the steps."""
    data = {"kind": KIND, "format": FORMAT, "seed": save.seed}
    data |= {"computer": list(save.computer), "dice": save.dice, "cards": save.cards}
    if save.levels:
        data["levels"] = dict(save.levels)
    if save.at != (len(save.steps) - 1, len(save.steps[-1].answers)):
        data["undone_to"] = list(save.at)
    if save.draft:
        data["draft"] = json.loads(save.draft)
    return data


def step_json(step: SavedStep) -> str:
    given = {name: getattr(step, name) for name in ("mode", "edited", "dice", "answers", "taps", "reason")}
    text = json.dumps({name: value for name, value in given.items() if value}, separators=(",", ":"))
    return f'{text[:-1]},"position":{step.position}}}'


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
        draft = None if model.draft is None else _checked(model.draft, "The edit", possible=False)
    except BadInput as error:
        raise damaged(*error.faults) from None
    index, given = model.undone_to or (len(steps) - 1, len(steps[-1].answers))
    if index >= len(steps) or given > len(steps[index].answers):
        raise damaged("undone_to points past the end of the game.")
    computer = tuple(who for who in PLAYERS if who in model.computer)
    levels = tuple((who, level) for who in computer for seat, level in model.levels.items() if seat == who)
    return Save(steps, (index, given), model.seed, computer, model.dice, model.cards, draft, levels)


def _count_keys(data: Mapping[str, Any]) -> int:
    """Return the most in the save, its levels or a step. Naming thousands of unknown keys would be slow."""
    steps = data["steps"] if isinstance(data.get("steps"), list) else []
    return max(len(part) for part in (data, data.get("levels"), *steps) if isinstance(part, Mapping))


def _step(step: _StepModel, number: int) -> SavedStep:
    if any(tap >= len(step.answers) for tap in step.taps):
        raise BadInput(f"Step {number}: a tap points past its answers.")
    position, taps = _checked(step.position, f"Step {number}"), tuple(sorted(set(step.taps)))
    return SavedStep(position, step.mode, step.answers, taps, step.dice, step.edited, step.reason)


def _checked(data: object, where: str, *, possible: bool = True) -> str:
    try:
        return snapshot(position_from(data, possible=possible))
    except BadInput as error:
        raise BadInput(*(f"{where}: {fault}" for fault in error.faults)) from None
