"""Playing the script through the engine, and cutting the game into the steps that the reader sees."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tutor.analysis.odds.goals import Goal
from tutor.engine.decisions import Effect
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.features.guided_game.model import ScriptEntry
from tutor.formats.content import load_entries, within
from tutor.formats.scenario import ScriptedStep
from tutor.scenarios import runner
from tutor.vijayanagara import verbs
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.special_cards import face_up
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

FOLDER = "guided_game"
_DRAW = 2  # effects: the turn's change, and the card's name


class Standpoint(NamedTuple):
    """A point in the game. Its states are shared: copy one before changing it."""

    state: State
    checkpoint: State  # where a game can be taken up: here, or else at the start of the turn under way
    dice: Battle | None = None  # a battle that is rolled, and waits for Cavalry

    @property
    def in_mid_turn(self) -> bool:
        return replace(self.state, turn=self.checkpoint.turn) != self.checkpoint


class GuidedStep(NamedTuple):
    entry: ScriptEntry
    number: int
    chapter: str
    session: Session[State]  # with the card drawn and the choice still open, for trying other choices
    before: Standpoint
    after: Standpoint
    effects: Sequence[Effect]

    @property
    def card(self) -> str | None:
        return None if self.after.state.turn.over else face_up(self.before.state.turn)

    @property
    def side(self) -> str | None:
        """It is that of the Event, if one is executed."""
        return next((effect.facts["side"] for effect in self.effects if effect.verb == "event"), None)

    @property
    def who(self) -> Faction | None:
        return next((Faction(move.who) for move in self.entry.moves if move.who in PLAYERS), None)

    @property
    def _answers_offered(self) -> set[str]:
        options = self.entry.ask.options if self.entry.ask else ()
        moves = [*self.entry.moves, *(move for option in options for move in option.moves)]
        return {answer for move in moves for answer in move.answers}

    @property
    def offers_the_event(self) -> bool:
        return Box.EVENT in self._answers_offered

    @property
    def in_question(self) -> list[Space]:
        """These are the spaces that the question names, or else those that its answers act in."""
        ask, battle = self.entry.ask, self.before.dice
        words = " ".join([ask.text, *(option.label for option in ask.options)]) if ask else ""
        named = {space for space in PROVINCES if space.label in words}
        about = named or self._answers_offered
        return [space for space in SPACES if space in about or (battle and battle.space == space)]

    @property
    def goal(self) -> Goal | None:
        return Goal(self.entry.goal) if self.entry.goal else None

    @property
    def battles(self) -> list[Battle]:
        """They are as they were lined up."""
        return [effect.facts["battle"] for effect in self.effects if effect.verb == "battle"]

    @property
    def rolls(self) -> Iterator[Battle]:
        """Yield the same battles, with the dice as they fell."""
        thrown = (effect.facts["dice"] for effect in self.effects if effect.verb == "roll")
        for battle in self.battles:
            attacker, defender = (
                replace(side, dice=next(thrown, ()) if side.dice_count else ())
                for side in (battle.attacker, battle.defender)
            )
            yield replace(battle, attacker=attacker, defender=defender)


def where(entry: ScriptEntry) -> str:
    return f"content/{FOLDER}, entry {entry.id}"


@cache
def steps() -> dict[str, GuidedStep]:
    return replay(list(load_entries(FOLDER, ScriptEntry).values()))


def chapters() -> dict[str, list[GuidedStep]]:
    grouped: dict[str, list[GuidedStep]] = {}
    for step in steps().values():
        grouped.setdefault(step.chapter, []).append(step)
    return grouped


def replay(entries: Sequence[ScriptEntry]) -> dict[str, GuidedStep]:
    """Raises `BadInput` at the first move that the engine won't have."""
    session, told, chapter = Session.begin(Game(setup(), play)), 0, ""
    after = _standpoint(session, setup(), 0)
    found: dict[str, GuidedStep] = {}
    for number, entry in enumerate(entries, start=1):
        card = entry.moves[0].draw if entry.moves else None
        with within(f"{where(entry)}, "):
            asked = runner.after(session, [ScriptedStep(draw=card)] if card else [])
            session = runner.after(session, entry.moves)
        effects = session.effects()[told:]
        ends = (at for at, effect in enumerate(effects) if at >= _DRAW and effect.verb == entry.until)
        effects = effects[: next(ends, None)]
        before = _standpoint(session, applied(after.state, effects[:_DRAW]), told + _DRAW) if card else after
        told += len(effects)
        after = _standpoint(session, applied(after.state, effects), told)
        chapter = entry.chapter or chapter
        found[entry.id] = GuidedStep(entry, number, chapter, asked, before, after, effects)
    return found


def applied(state: State, effects: Sequence[Effect]) -> State:
    state = state.copy()
    for effect in effects:
        verbs.apply(state, effect)
    return state


def _standpoint(session: Session[State], state: State, told: int) -> Standpoint:
    """`state` is the position after the game's first `told` effects."""
    for step in session.steps[:-1]:
        if told < len(step.effects):
            return Standpoint(state, step.start)
        told -= len(step.effects)
    asked = session.decision
    if asked and asked.question == "cavalry" and told == len(session.state.log):
        return Standpoint(state, session.step.start, asked.facts["battle"])
    return Standpoint(state, session.step.start)
