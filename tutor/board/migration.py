"""Migrate asks the engine's question once for each Unit. This asks a person for numbers, as March does."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.engine.decisions import Decision
from tutor.engine.session import Session
from tutor.scenarios.chance import Seeded
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import choose_group, unused_units
from tutor.vijayanagara.commands.migrate import MOST_MIGRANTS
from tutor.vijayanagara.pieces import SOUTH, Faction, Piece
from tutor.vijayanagara.state import State


def asks_for_migrants(decision: Decision | None) -> bool:
    return decision is not None and decision.question == "origin" and decision.who in SOUTH


class Migrants(NamedTuple):
    """The origin that was tapped, and the numbers given for it so far."""

    origin: Space
    numbers: tuple[str, ...] = ()

    def outcome(self, session: Session[State]) -> Decision | dict[Piece, int]:
        """Return the next question about them, or the whole group once there is none."""
        state, decision = session.state, session.decision
        assert decision
        who, numbers = Faction(decision.who), list(self.numbers)
        space = decision.facts["space"]
        moved = sum(move.facts["space"] == space for move in verbs.earlier_in_action(state, "move"))
        ready = unused_units(state, who, self.origin)
        asking = choose_group(who, "move", ready, 1, MOST_MIGRANTS - moved, origin=self.origin, space=space)
        try:
            question = next(asking)
            while (answer := question.only_option()) or numbers:
                question = asking.send(answer or numbers.pop(0))
        except StopIteration as finished:
            group: dict[Piece, int] = finished.value
            return group
        return question


def migrated(
    session: Seeded, origin: Space, group: dict[Piece, int], answer: Callable[[Seeded, str], Seeded]
) -> Seeded:
    """Give the engine's answers for the whole group, as one tap."""
    start = session.at
    for piece in (piece for piece, count in group.items() for _ in range(count)):
        if session.at.step == start.step and asks_for_migrants(session.decision):
            session = answer(session, origin)
        if session.decision and session.decision.question == "move_piece":
            session = answer(session, piece)
    return session.as_one_tap(start)
