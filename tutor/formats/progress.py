"""What a learner has done, by stable ids. Unknown ids are kept. See docs/formats.md."""

import json
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from tutor.errors import BadInput
from tutor.formats.content import validated
from tutor.formats.documents import read_document
from tutor.formats.kinds import check_kind
from tutor.formats.position import check_format

FORMAT = 2
MOST_IDS = 5_000
MOST_OWED = 6
MOST_ANSWERED = 200

Id = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**9)]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Tally(_Stored):
    right: Count = 0
    wrong: Count = 0
    owed: Count = 0  # right answers still needed before this drill stops coming up more often

    def after(self, *, right: bool) -> "Tally":
        if right:
            return Tally(right=self.right + 1, wrong=self.wrong, owed=max(0, self.owed - 1))
        return Tally(right=self.right, wrong=self.wrong + 1, owed=min(MOST_OWED, self.owed + 2))


class Progress(_Stored):
    tasks: tuple[Id, ...] = Field(default=(), max_length=MOST_IDS)  # each "lesson/task", in the order passed
    shown: tuple[Id, ...] = Field(default=(), max_length=MOST_IDS)  # those of them passed only by "Show me"
    path: Id | None = None
    drills: dict[Id, Tally] = Field(default={}, max_length=MOST_IDS)
    answered: tuple[Id, ...] = Field(default=(), max_length=MOST_ANSWERED)  # the latest, each "kind/seed"

    @property
    def solved(self) -> set[str]:
        return {*self.tasks} - {*self.shown}

    def passing(self, task: str, *, shown: bool = False) -> Self:
        """A task that has once been solved stays solved."""
        tasks, others = (tuple(done for done in ids if done != task) for ids in (self.tasks, self.shown))
        only_shown = (*others, task) if shown and task not in self.solved else others
        return self.model_copy(update={"tasks": (*tasks, task), "shown": only_shown})

    def standing(self, task: str) -> Literal["solved", "shown", "open"]:
        if task in self.shown:
            return "shown"
        return "solved" if task in self.tasks else "open"

    def has_answered(self, kind: str, seed: int) -> bool:
        return f"{kind}/{seed}" in self.answered

    def drilled(self, kind: str, seed: int, *, right: bool) -> Self:
        """Only the first answer to a question counts."""
        if self.has_answered(kind, seed):
            return self
        drills = {**self.drills, kind: self.drills.get(kind, Tally()).after(right=right)}
        answered = (*self.answered, f"{kind}/{seed}")[-MOST_ANSWERED:]
        return self.model_copy(update={"drills": drills, "answered": answered})

    def merged(self, other: "Progress") -> "Progress":
        """Return everything that either has done. For a drill, the longer record stands."""
        drills = {
            kind: max(
                (side.drills[kind] for side in (self, other) if kind in side.drills),
                key=lambda tally: tally.right + tally.wrong,
            )
            for kind in {**other.drills, **self.drills}
        }
        tasks = (*(task for task in other.tasks if task not in self.tasks), *self.tasks)
        if max(len(tasks), len(drills)) > MOST_IDS:
            raise BadInput(f"Together these hold more than the limit of {MOST_IDS:,} tasks or drills.")
        solved = self.solved | other.solved
        return Progress(
            tasks=tasks,
            shown=tuple(task for task in tasks if task not in solved),
            path=self.path or other.path,
            drills=drills,
            answered=tuple(dict.fromkeys((*other.answered, *self.answered)))[-MOST_ANSWERED:],
        )


def write_progress(progress: Progress) -> str:
    return json.dumps({"format": FORMAT, "kind": "progress", **progress.model_dump(mode="json")})


def read_progress(text: str | bytes) -> Progress:
    data = read_document(text)
    check_kind(data, "progress")
    if not isinstance(data, Mapping) or data.get("kind") != "progress" or "format" not in data:
        raise BadInput("This is not a progress file. Export one from the Learn page.")
    check_format(data, FORMAT, "progress")
    body = {key: value for key, value in data.items() if key not in ("format", "kind")}
    return validated(Progress, body, "The progress is damaged")
