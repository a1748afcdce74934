"""The guides in `content/strategy`: one for each faction, and one for the card."""

from collections.abc import Iterator

from tutor.features.strategy.figures import Basis, Figure, figure, filled, holds, named_in
from tutor.formats.content import ContentModel, Id, faults_in, load_entries
from tutor.formats.position import Position
from tutor.formats.scenario import Scenario, ScriptedStep
from tutor.scenarios.runner import faults

CAVEAT = "Advice from our computer's games and the exact odds. It is not a rule, and people play differently."


class Maxim(ContentModel):
    id: Id
    title: str
    says: str  # It stands alone, as the search shows it alone.
    table: tuple[tuple[str, ...], ...] = ()  # The first row names the columns.
    holds: tuple[str, ...] = ()  # what must be true of the figures, beyond their margins
    # For the search: lists of words with semicolons between. A question needs one word of each.
    about: str = ""

    @property
    def text(self) -> str:
        return filled(self.says)

    @property
    def topics(self) -> list[str]:
        return self.about.split(";")

    @property
    def figures(self) -> list[Figure]:
        return named_in(" ".join([self.says, *(cell for row in self.table for cell in row)]))

    @property
    def bases(self) -> list[Basis]:
        return [basis for basis in Basis if any(each.basis == basis for each in self.figures)]

    @property
    def lines(self) -> dict[str, Scenario]:
        """Return what `tutor verify` replays, by name."""
        return {}


class Opening(Maxim):
    steps: tuple[ScriptedStep, ...]

    @property
    def lines(self) -> dict[str, Scenario]:
        return {"opening": Scenario.model_validate({"position": {"start": "setup"}, "steps": self.steps})}


class Blunder(Maxim):
    task: str
    position: Position
    blunder: tuple[ScriptedStep, ...]
    better: tuple[ScriptedStep, ...]

    @property
    def lines(self) -> dict[str, Scenario]:
        return {
            "blunder": Scenario.model_construct(position=self.position, steps=self.blunder),
            "better": Scenario.model_construct(position=self.position, steps=self.better),
        }


class Guide(ContentModel):
    id: Id
    name: str
    summary: Maxim
    sections: dict[str, tuple[Maxim, ...]]
    blunders: tuple[Blunder, ...] = ()
    openings: tuple[Opening, ...] = ()

    @property
    def advice(self) -> list[Maxim]:
        in_sections = (advice for section in self.sections.values() for advice in section)
        return [self.summary, *in_sections, *self.blunders, *self.openings]


def guides() -> dict[str, Guide]:
    return load_entries("strategy", Guide)


def sources() -> dict[Basis, str]:
    """Say where each kind of figure comes from."""
    trials, games, positions = (figure(name).cases for name in ("late_rebel", "wins_delhi", "event_1_delhi"))
    return {
        Basis.TESTED: f"{trials} games between three ordinary computers were played again with the same "
        "cards, and one seat barred from the move. The figure is the lead over its best rival that it lost.",
        Basis.EXACT: "Worked out from the dice, with no rule option on and Cavalry well spent. It rests on "
        "the same readings of the rules as the Odds page.",
        Basis.OBSERVED: f"Counted in {games} games, with our strong computer in each seat in turn against "
        "two ordinary ones. It shows what went with winning, which may not be the cause.",
        Basis.JUDGED: f"The strong computer's opinion, on {positions} positions for each faction from all "
        "four quarters. It is the lead gained over a Pass, with Eligibility counted in.",
    }


def verify() -> Iterator[str]:
    ids: set[str] = set()
    for guide in guides().values():
        for advice in guide.advice:
            where = f"content/strategy, entry {guide.id}, {advice.id}"
            if advice.id in ids:
                yield f"{where}: this id is already used."
            ids.add(advice.id)
            yield from faults_in(f"{where}: ", _unsupported(advice))
            for name, line in advice.lines.items():
                yield from faults_in(f"{where}, {name}, ", faults(line))


def _unsupported(advice: Maxim) -> Iterator[str]:
    if not advice.figures:
        yield "advice must name a figure that it rests on."
    yield from (f"the figures don't show that {claim}." for claim in advice.holds if not holds(claim))
