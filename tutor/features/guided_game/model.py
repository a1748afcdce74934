"""The guided game's script: one entry for each step that the reader sees. See docs/guided-game.md."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tutor.errors import BadInput
from tutor.formats.content import ContentModel, Id
from tutor.formats.scenario import ScriptedStep


class Response(ContentModel):
    id: Id
    label: str
    reply: str
    played: bool = False  # it is what the script does
    moves: tuple[ScriptedStep, ...] = ()  # for any other: the engine plays these, to check the reply


class Dilemma(ContentModel):
    text: str
    options: tuple[Response, ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _one_is_played(self) -> Self:
        if sum(option.played for option in self.options) != 1:
            raise BadInput("Exactly one option must be “played”.")
        if any(option.played == bool(option.moves) for option in self.options):
            raise BadInput("Every option but the played one needs its own “moves”.")
        if len({option.id for option in self.options}) < len(self.options):
            raise BadInput("Two options have the same id.")
        return self


class ScriptEntry(ContentModel):
    id: Id
    chapter: str | None = None  # on a chapter's first step
    title: str
    moves: tuple[ScriptedStep, ...] = ()
    # The engine runs on by itself wherever nobody has a choice. From this effect on is for the next step.
    until: str = "card"
    goal: Literal["control", "break", "clear", "influence", "net"] | None = None  # for its battle's odds
    ask: Dilemma | None = None
    say: str  # the choice, and why
    others: str  # what it means for the other two
