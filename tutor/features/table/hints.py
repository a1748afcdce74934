"""A hint on the Table. It first says what matters. A plan then stays for as long as the person follows it."""

from typing import NamedTuple

from tutor.analysis.coach.hints import HintedPlan, Matter
from tutor.engine.decisions import Effect
from tutor.engine.session import Moment
from tutor.features.table.session import Due, Table
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.state import State
from tutor.wording import option_label

_TRANSFERS = ("partner", "deal", "amount", "agree")  # The computer makes none, so it has no view on one.


def can_hint(table: Table) -> bool:
    decision = table.decision
    if decision is None or table.due != Due.PERSON:
        return False
    return decision.who in PLAYERS and decision.question not in (*_TRANSFERS, "event_card")


class Hint(NamedTuple):
    start: State  # of the step that it is about
    asked_at: Moment
    matters: list[Matter]
    plans: tuple[HintedPlan, ...] = ()  # the best, then any alternative; none until they are asked for
    showing: int = 0

    @property
    def plan(self) -> HintedPlan | None:
        return self.plans[self.showing] if self.plans else None

    def holds_for(self, table: Table) -> bool:
        if table.step.start is not self.start or not can_hint(table):
            return False
        given = tuple(table.game.answers)
        if self.plan is None:
            return table.at == self.asked_at
        planned = self.plan.move.answers
        return self.asked_at.given <= len(given) < len(planned) and planned[: len(given)] == given

    def next_tap(self, table: Table) -> str:
        assert self.plan and table.decision
        name = self.plan.move.answers[table.at.given]
        return option_label(table.decision, table.decision.option(name) or name)

    def still_to_do(self, table: Table) -> list[Effect]:
        """Return what the rest of the plan would do, as far as the first die or a rival's choice."""
        if self.plan is None:
            return []
        return table.step.effects_of(self.plan.move.answers)[len(table.state.log) :]
