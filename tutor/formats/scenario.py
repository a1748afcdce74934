"""A position, steps that answer the engine by name, and what must then hold. See docs/content.md."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from tutor.errors import BadInput, quoted
from tutor.formats.content import ContentModel, PointId, RuleNumber, one_of
from tutor.formats.position import Position
from tutor.formats.reader import plain
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.dice import FACES
from tutor.vijayanagara.pieces import KIND, PIECES, PLAYERS, Faction, Piece
from tutor.vijayanagara.state import Dynasty

# What can be counted in a space: one side of a piece, a kind of piece, or all that a faction has.
COUNTABLE: dict[str, tuple[Piece, ...]] = {
    **{kind: tuple(piece for piece in Piece if KIND[piece] == kind) for kind in KIND.values()},
    **{str(piece): (piece,) for piece in Piece},
    **{str(who): pieces for who, pieces in PIECES.items()},
}


class Bound(NamedTuple):
    """It is written 3, "3+" for three or more, or "3-" for three or fewer."""

    number: int
    way: str = ""

    def holds(self, actual: int) -> bool:
        return {"": actual == self.number, "+": actual >= self.number, "-": actual <= self.number}[self.way]

    def __str__(self) -> str:
        return {"": "", "+": "at least ", "-": "at most "}[self.way] + str(self.number)


class Move(NamedTuple):
    """It is written "bahmani rebel malwa". With no space, it means anywhere."""

    who: Faction
    action: str
    space: Space | None


def _bound(value: object) -> Bound:
    if isinstance(value, Bound):
        return value
    if written := re.fullmatch(r"(-?[0-9]{1,4})([-+]?)", str(value)):
        return Bound(int(written[1]), written[2])
    raise BadInput(f"{quoted(value)} is not an amount such as 3, 3+ or 3-.")


def _move(value: object) -> Move:
    if len(words := str(value).split()) < 2:
        raise BadInput(f"{quoted(value)} needs a faction and an action, as in “bahmani rebel malwa”.")
    who, action, *space = words
    return Move(
        Faction(one_of(who, PLAYERS, "a player's faction")),
        one_of(action, ACTIONS, "a Command or Decree"),
        Space(one_of("_".join(space), list(Space), "a space")) if space else None,
    )


def _countable(name: str) -> str:
    return one_of(name if name in COUNTABLE else name.removesuffix("s"), COUNTABLE, "a piece or a faction")


def _as_list(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


def _answers(value: object) -> list[str]:
    return [("yes" if item else "no") if isinstance(item, bool) else plain(item) for item in _as_list(value)]


Die = Annotated[int, Field(ge=FACES[0], le=FACES[-1])]
Amount = Annotated[Bound, PlainValidator(_bound)]
Countable = Annotated[str, AfterValidator(_countable)]
Answers = Annotated[tuple[str, ...], BeforeValidator(_answers)]
Moves = Annotated[tuple[Annotated[Move, PlainValidator(_move)], ...], BeforeValidator(_as_list)]
Words = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
Points = Annotated[tuple[PointId, ...], BeforeValidator(_as_list)]
Factions = Annotated[tuple[Faction, ...], BeforeValidator(_as_list)]


class Expect(ContentModel):
    """This says what must hold. Whatever is left out may be anything."""

    control: dict[Space, Faction | Literal["none", "tributary", "independent"]] = {}
    majority: dict[Space, Faction | Literal["none"]] = {}
    pieces: dict[Space, dict[Countable, Amount]] = {}
    available: dict[Countable, Amount] = {}
    resources: dict[Faction, Amount] = {}
    cavalry: dict[Faction | Literal["pool"], Amount] = {}
    influence: dict[Faction, Amount] = {}
    vp: dict[Faction, Amount] = {}
    income: dict[Faction, Amount] = {}
    dynasty: Dynasty | None = None
    can: Moves = ()
    cannot: Moves = ()
    # The latest battle
    dice: dict[Faction, Amount] = {}
    hits: dict[Faction, Amount] = {}
    # The turn
    eligible: dict[Faction, bool] = {}
    asks: str | None = None  # who must answer next, and optionally what: "delhi loss"
    options: Answers | None = None  # all the legal answers
    did: Words = ()  # such as "bahmani rally", "delhi pass" or "recall"
    did_not: Words = ()
    winners: Factions | None = None


class ScriptedStep(ContentModel):
    """A step gives answers from one faction, then any dice. Every part is optional."""

    draw: Annotated[str, BeforeValidator(plain)] | None = None  # before the answers
    delhi: Answers = ()
    bahmani: Answers = ()
    vijayanagara: Answers = ()
    mongols: Answers = ()
    table: Answers = ()  # [special_card, succession_1]
    dice: tuple[Die, ...] = ()
    refused: RuleNumber | None = None  # the answers must be refused under this rule, and are taken back
    because: str | None = None  # the refusal's code
    say: str = ""
    expect: Expect = Expect()

    def _answering(self) -> list[str]:
        return [who for who in (*map(str, Faction), "table") if getattr(self, who)]

    @property
    def who(self) -> str | None:
        return next(iter(self._answering()), None)

    @property
    def answers(self) -> tuple[str, ...]:
        return getattr(self, self.who) if self.who else ()

    @model_validator(mode="after")
    def _one_faction(self) -> Self:
        if len(self._answering()) > 1:
            raise BadInput("A step has one faction's answers. Start a new step for the next faction.")
        if self.because and not self.refused:
            raise BadInput("“because” needs “refused”, with the rule's number.")
        return self


class Scene(ContentModel):
    """A scene is where play starts."""

    position: Position
    # "play" follows the sequence of play, and is the default when a card is face up. "try" allows anything.
    mode: Literal["play", "try"] | None = None
    focus: tuple[Space, ...] = ()  # the part of the map to show; by default, where the pieces are


class Scenario(Scene):
    steps: tuple[ScriptedStep, ...] = ()
