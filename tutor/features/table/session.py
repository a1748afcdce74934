"""The game on the Table: a session that can be saved and edited, with seats for the computer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from tutor.analysis.players import Level, Situation, Suggestion, chance_answer, suggest
from tutor.engine.decisions import CHANCE, Decision, allowed
from tutor.engine.game import Game
from tutor.engine.session import DIE, Moment, Session
from tutor.errors import BadInput
from tutor.formats.saves import MOST_ANSWERS, MOST_REASON_LETTERS, MOST_STEPS, Mode, Save, Source, mode_of
from tutor.formats.stored_games import STEPS_PER_BLOCK
from tutor.scenarios.chance import left_to_chance, seeded_answer
from tutor.vijayanagara import validity
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.cards import FLAG_ORDER, TIMUR
from tutor.vijayanagara.choices import unused_units
from tutor.vijayanagara.modes import MODES, SPECIAL_CARD
from tutor.vijayanagara.pieces import PLAYERS, SOUTH, Faction
from tutor.vijayanagara.special_cards import FIRST_TIMURID, SECOND_TIMURID
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.vijayanagara.transfers import TRANSFER
from tutor.vijayanagara.turn import Box

DROPPED = "The action under way was left unfinished and taken back. Undo returns to it."
OUTDATED = (
    "This action no longer plays out as the save recorded it. All before it is kept, and so is all after "
    "it unless you play on from here."
)
_OTHER_KIND = ("no_decree", "one_of_each")  # a Decree when asked for a Command, or the reverse
_SPARE_ANSWERS = 300  # kept free of transfers, so that any action can still be finished and saved


class Due(Enum):
    """What the game is waiting for."""

    PERSON = auto()
    ROLL = auto()  # the app will roll, once the players have seen the odds
    APP = auto()  # a die, a draw, or a question with one legal answer
    COMPUTER = auto()
    NOTHING = auto()  # the game is over


def battle_ahead(decision: Decision | None) -> Battle | None:
    """Return the battle whose first die is due."""
    if decision is None or decision.question != DIE:
        return None
    battle: Battle = decision.facts["battle"]
    return None if battle.attacker.dice or battle.defender.dice else battle


def _has_migrants_to_count(state: State, decision: Decision, origin: str) -> bool:
    """The engine would move one Unit from a Migrate's only origin, but a person is asked how many."""
    if decision.question != "origin" or decision.who not in SOUTH or not isinstance(origin, Space):
        return False
    return sum(unused_units(state, Faction(decision.who), origin).values()) > 1


@dataclass(frozen=True, kw_only=True)
class Table(Session[State]):
    computer: Mapping[Faction, Level] = field(default_factory=dict)  # its seats
    dice: Source = "app"
    cards: Source = "app"
    draft: State | None = None  # the position being edited, which may be impossible

    @classmethod
    def new(cls, state: State, seed: int, mode: Mode = "play", **settings: Any) -> Self:
        """The settings are `computer`, `dice` and `cards`."""
        return cls.begin(Game(state, MODES[mode]), seed=seed, **settings)

    @classmethod
    def open(cls, save: Save) -> Self:
        return cls.resume(**vars(save))

    @property
    def save(self) -> Save:
        return Save(self.steps, self.at, self.seed, self.computer, self.dice, self.cards, self.draft)

    @property
    def mode(self) -> Mode:
        return mode_of(self.step)

    @property
    def position_to_share(self) -> State:
        """A position can't hold half a turn, so one to play on from is the start of the step."""
        return self.game.start.copy()

    @property
    def in_progress(self) -> bool:
        """It is true if replacing the game would lose anything that a person did."""
        taps = sum(len(step.taps) for step in self.steps)
        return self.draft is not None or taps > 0 or any(step.edited for step in self.steps)

    @property
    def notice(self) -> str:
        if self.at.given < len(self.step.answers) and self.step.replayed() is None:
            return OUTDATED
        index = (self.last_stop or self.at).step
        if index < self.at.step and (edit := self.steps[index + 1]).edited and not edit.taps:
            left = self.steps[index].replayed()
            if left and left.state.log and left.start == edit.start:
                return DROPPED
        return ""

    # The seats

    @property
    def people(self) -> set[Faction]:
        """The computer takes no seat while things are tried out of turn."""
        return {who for who in PLAYERS if self.mode == "try" or who not in self.computer}

    @property
    def unattended(self) -> bool:
        return not self.people

    @property
    def pointless_options(self) -> list[str]:
        """The open question has these, but a person need not be shown them."""
        decision = self.decision
        if decision is None:
            return []
        if decision.question == "partner":  # The computer accepts no transfer.
            return [who for who in PLAYERS if who not in self.people]
        out_of_place = [
            name
            for name in decision.options
            if name in ACTIONS and any(why.code in _OTHER_KIND for why in decision.why_not(name))
        ]
        return [*out_of_place, TRANSFER] if len(self.people) < 2 else out_of_place

    # Playing

    @property
    def due(self) -> Due:
        decision = self.decision
        if decision is None:
            return Due.NOTHING
        people = self.people
        if decision.who == CHANCE:
            if (self.dice if decision.question == DIE else self.cards) == "table":
                return Due.PERSON
            battle, tapped = battle_ahead(decision), any(tap < self.at.given for tap in self.step.taps)
            watched = battle and people and (tapped or people & {battle.attacker.who, battle.defender.who})
            return Due.ROLL if watched else Due.APP
        if (only := decision.only_option()) is not None:
            if decision.who in people and _has_migrants_to_count(self.state, decision, only):
                return Due.PERSON
            can_borrow = decision.facts.get("short") and decision.who in people and len(people) > 1
            if not (can_borrow and allowed(decision.why_not(TRANSFER))):
                return Due.APP
        return Due.COMPUTER if decision.who in PLAYERS and decision.who not in people else Due.PERSON

    def policy(self) -> str | None:
        if self.decision is None or self.due != Due.APP:
            return None
        return self.decision.only_option() or seeded_answer(self)

    def answer(self, *names: str, tapped: bool = True) -> Self:
        """Keep the game within what a save can hold: the oldest steps go first."""
        if TRANSFER in names and self.at.given > MOST_ANSWERS - _SPARE_ANSWERS:
            raise BadInput("That is as many transfers as one turn can hold. Finish the turn first.")
        table = super().answer(*names, tapped=tapped)
        if len(table.steps) <= MOST_STEPS:
            return table
        steps = table.steps[STEPS_PER_BLOCK * 2 :]
        return replace(table, steps=steps, at=Moment(len(steps) - 1, table.at.given))

    def go_on(self) -> Self:
        """Leave the dice or the draw to the app."""
        return left_to_chance(self).played_on()

    @property
    def computer_may_start(self) -> bool:
        """It never plays over steps that could be redone, and never through a game that nobody is in."""
        return self.due == Due.COMPUTER and not (self.unattended or self.can_redo or self.draft)

    def computer_turn(
        self, *, tapped: bool = False, ask: Callable[[Situation, int, Level], Suggestion] = suggest
    ) -> Self:
        """Play to the end of the step under way, or until a person is needed. `ask` does the thinking."""
        table, index = self, self.at.step
        while table.decision and table.due == Due.COMPUTER and table.at.step == index:
            opens = table.at.given == 0
            plan = ask(Situation.of(table.game), self.seed, self.computer[Faction(table.decision.who)])
            table, tapped = table.answer(*plan.answers, tapped=tapped), False
            if opens and index < len(table.steps):
                step = replace(table.steps[index], reason=plan.reason[:MOST_REASON_LETTERS])
                table = replace(table, steps=(*table.steps[:index], step, *table.steps[index + 1 :]))
        return table

    # Changing the game itself

    def with_settings(self, **settings: Any) -> Self:
        """The settings are those of `new`. Nothing that could be redone is lost."""
        table = replace(self, **settings)
        return table if table.can_redo else table.played_on()

    def in_mode(self, mode: Mode) -> Self:
        return self if mode == self.mode else self._step_again(mode)

    def _step_again(self, mode: Mode) -> Self:
        return self.with_step(self.game.start, MODES[mode], edited=self.at.given > 0).played_on()

    def trying(self, card: str, who: Faction | None = None) -> Self:
        """Start this card, out of turn. An Event goes to `who`, or to its first flag.

        Timur's invasion is both Timurid cards, or the second alone if the first has been played.
        """
        table = self._step_again("try")
        if card in FLAG_ORDER:
            return table.answer(who or FLAG_ORDER[card][0], Box.EVENT, card)
        if card != TIMUR:
            return table.answer(SPECIAL_CARD, card)
        first = () if TIMUR in table.game.start.turn.seen else (SPECIAL_CARD, FIRST_TIMURID)
        return table.answer(*first, SPECIAL_CARD, SECOND_TIMURID)

    def with_switches(self, switches: Switches) -> Self:
        """Nothing changes once dice are thrown in this step, as they were thrown under the old switches."""
        start = self.game.start.copy()
        if start.switches == switches or any(effect.verb == "roll" for effect in self.state.log):
            return self
        start.switches = switches
        table = replace(self, steps=(*self.steps[: self.at.step], replace(self.step, start=start)))
        switched = table.go_to(self.at)
        return switched.played_on() if switched else self

    def event_to_keep(self) -> str:
        """Return what the app would draw if the faction to act took the face-up Event, which keeps one."""
        return chance_answer(Game(self.game.start, MODES["play"], [Box.EVENT]), self.seed)

    def with_draft(self, state: State | None) -> Self:
        return replace(self, draft=state.copy() if state else None)

    def finish_edit(self, mode: Mode) -> Self:
        """Go on from the draft, as one step that can be undone. An impossible draft stays a draft."""
        if self.draft is None or validity.faults(self.draft):
            return self
        draft, table = self.draft.copy(), self.with_draft(None)
        draft.switches = self.game.start.switches
        if draft == self.game.start:
            return table.in_mode(mode)
        return table.with_step(draft, MODES[mode], edited=True).played_on()
