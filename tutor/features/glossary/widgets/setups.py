"""Each term's widgets, from `content/widgets/`. A set-up's `check` runs it, and raises `BadInput`."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from tutor.errors import BadInput, quoted
from tutor.features.glossary.widgets import battles, ledgers, tracks, turns
from tutor.formats.content import ContentModel, faults_in, load_entries, one_of
from tutor.formats.scenario import Expect, Scenario, Scene, ScriptedStep
from tutor.scenarios import expectations, runner
from tutor.vijayanagara.board import CITIES, PROVINCES, Space
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.reach import REACHES, reach
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.switches import NO_SWITCHES, Switches


class Setup(ContentModel):
    prompt: str  # what to try

    def check(self) -> None:
        """Most set-ups have more to check than their fields."""


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise BadInput(fault)


class PlaySetup(Setup, Scenario):
    """`steps` are played for the reader. `example` goes on from there, for those who would rather watch."""

    card: str | None = None  # a face to show
    example: tuple[ScriptedStep, ...] = Field(min_length=1)

    @property
    def worked(self) -> Scenario:
        steps = (*self.steps, *self.example)
        return Scenario(position=self.position, mode=self.mode, focus=self.focus, steps=steps)

    def check(self) -> None:
        if self.card:
            one_of(self.card, {*CARDS, *SPECIAL_CARDS}, "a card")
        runner.run(runner.start(self), self.worked.steps)


class BattleSetup(Setup, battles.Skirmish):
    example: tuple[ScriptedStep, ...] = Field(min_length=1)  # what the prompt suggests, and what must follow

    def check(self) -> None:
        runner.run(self.session(), self.example)


class HitsSetup(Setup):
    units: int = Field(ge=0, le=battles.MOST_UNITS_CHARTED)


class StillSetup(Setup, Scene):
    expect: Expect

    def check(self) -> None:
        expectations.require(self.expect, runner.start(self))


class MajoritySetup(StillSetup):
    province: Space

    def check(self) -> None:
        one_of(self.province, PROVINCES, "a Province")
        super().check()


class LedgerSetup(StillSetup):
    shows: tuple[ledgers.Ledger, ...] = Field(min_length=1)
    factions: tuple[Faction, ...] = PLAYERS

    def check(self) -> None:
        for ledger in self.shows:
            rows = ledgers.rows(ledger, self.position, self.factions, runner.map_focus(self))
            _require(rows, f"{ledger} has nothing to show.")
        super().check()


class TrackSetup(Setup, Scene):
    track: Literal["influence", "cavalry"]
    example: tuple[ScriptedStep, ...] = Field(min_length=1)

    def check(self) -> None:
        runner.run(tracks.start(self.track, self.position), self.example)


class TurnsSetup(Setup, Scene):
    then: tuple[str, ...]  # the cards that follow the face-up one
    example: tuple[str, ...] = Field(min_length=1)  # a choice for each faction in turn
    expect: Expect

    def check(self) -> None:
        game = turns.Turns.begin(runner.start(self), cards=self.then)
        _require(game.decision and game.decision.question == "turn", "the position needs a face-up Event.")
        for choice in self.example:
            _require(game.decision and choice in game.decision.legal(), f"{quoted(choice)} is not legal.")
            game = game.answer(choice)
        expectations.require(self.expect, game)


class DealSetup(Setup, Scene):
    def check(self) -> None:
        _require(turns.deal(self.position.turn.seen).decision, "no card is left.")


class CitySetup(Setup):
    city: str

    def check(self) -> None:
        one_of(self.city, CITIES, "a City")


class AdjacencySetup(Setup):
    spaces: tuple[Space, ...] = Field(max_length=2)


class ReachSetup(Setup):
    action: str
    faction: Faction
    origin: Space
    influence: int = 0

    def check(self) -> None:
        one_of(self.action, REACHES, "an action with a reach")
        _require(reach(self.action, self.faction, self.origin, self.influence), "it reaches nowhere.")


class Widgets(ContentModel):
    """These are one term's widgets. The first that is given opens first."""

    id: str
    play: PlaySetup | None = None
    hits: HitsSetup | None = None
    battle: BattleSetup | None = None
    majority: MajoritySetup | None = None
    ledger: LedgerSetup | None = None
    track: TrackSetup | None = None
    turns: TurnsSetup | None = None
    deal: DealSetup | None = None
    cities: CitySetup | None = None
    adjacency: AdjacencySetup | None = None
    reach: ReachSetup | None = None

    @property
    def setups(self) -> dict[str, Setup]:
        return {kind: setup for kind, setup in self if isinstance(setup, Setup)}


def widgets(switches: Switches = NO_SWITCHES) -> dict[str, Widgets]:
    """Return the widgets by term. A term with no mechanism has none."""
    return load_entries("widgets", Widgets, switches)


def faults_of(entry: Widgets) -> Iterator[str]:
    if not entry.setups:
        yield "it has no widget."
    for kind, setup in entry.setups.items():
        try:
            setup.check()
        except BadInput as error:
            yield from faults_in(f"{kind}, ", error.faults)
