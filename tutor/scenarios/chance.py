"""The dice and cards that the app supplies to a session."""

from typing import TypeVar

from tutor.analysis.players import chance_answer, saved_game_die
from tutor.engine.decisions import CHANCE
from tutor.engine.session import DIE, Session
from tutor.vijayanagara.state import State

Seeded = TypeVar("Seeded", bound=Session[State])


def seeded_answer(session: Session[State]) -> str | None:
    """Return the die or card that is due, if one is. No undo, edit or detour brings up another."""
    decision = session.decision
    if decision is None or decision.who != CHANCE:
        return None
    if decision.question == DIE:
        return saved_game_die(session.seed, session.rolled)
    return chance_answer(session.game, session.seed)


def left_to_chance(session: Seeded) -> Seeded:
    """Draw the card that is due, or roll the rest of one battle's dice, as one tap."""
    tapped = True
    while (tapped or _in_mid_roll(session)) and (name := seeded_answer(session)):
        session, tapped = session.answer(name, tapped=tapped), False
    return session


def _in_mid_roll(session: Session[State]) -> bool:
    decision = session.decision
    if decision is None or decision.question != DIE:
        return False
    battle = decision.facts["battle"]
    return bool(battle.attacker.dice or battle.defender.dice)
