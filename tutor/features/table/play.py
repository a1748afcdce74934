"""Running the engine between two taps: who answers next, and the record of what they answered."""

from dataclasses import replace
from enum import Enum, auto

from tutor.analysis.players import chance_answer, saved_game_die, suggest
from tutor.engine.decisions import CHANCE, Decision, allowed
from tutor.engine.game import Game
from tutor.errors import BadInput
from tutor.formats.saves import (
    MOST_ANSWERS,
    MOST_REASON_LETTERS,
    MOST_STEPS,
    Mode,
    Save,
    SavedStep,
    snapshot,
    state_of,
)
from tutor.formats.stored_games import STEPS_PER_BLOCK
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.transfers import TRANSFER

_SPARE_ANSWERS = 300  # kept free of transfers, so that any action can still be finished and saved


class Due(Enum):
    """What the game is waiting for."""

    PERSON = auto()
    ROLL = auto()  # the app will roll, once the players have seen the odds
    APP = auto()  # a die, a draw, or a question with one legal answer
    COMPUTER = auto()
    NOTHING = auto()  # the game is over


def battle_ahead(decision: Decision | None) -> Battle | None:
    """The battle whose first die is due."""
    if decision is None or decision.question != "die":
        return None
    battle: Battle = decision.facts["battle"]
    return None if battle.attacker.dice or battle.defender.dice else battle


def due(save: Save, mode: Mode, game: Game[State], *, tapped: bool) -> Due:
    """`tapped` says whether a person has already had a say in this step."""
    decision = game.decision
    if decision is None:
        return Due.NOTHING
    people = {who for who in PLAYERS if mode == "try" or who not in save.computer}
    if decision.who == CHANCE:
        if (save.dice if decision.question == "die" else save.cards) == "table":
            return Due.PERSON
        battle = battle_ahead(decision)
        watched = battle and people and (tapped or people & {battle.attacker.who, battle.defender.who})
        return Due.ROLL if watched else Due.APP
    if decision.only_option() is not None:
        can_borrow = decision.facts.get("short") and decision.who in people and len(people) > 1
        if not (can_borrow and allowed(decision.why_not(TRANSFER))):
            return Due.APP
    return Due.COMPUTER if decision.who in PLAYERS and decision.who not in people else Due.PERSON


class Play:
    """A working copy of a save, cut off where it stands: playing on forgets what could be redone."""

    step: SavedStep  # under way; `game` has its answers
    game: Game[State]
    taps: list[int]
    dice: int  # rolled so far in the whole game

    def __init__(self, save: Save) -> None:
        index, given = save.at
        self.save = save
        self.finished = list(save.steps[:index])
        step = save.steps[index]
        self._open(replace(step, reason=step.reason if given else ""), state_of(step.position))
        self.taps = [tap for tap in step.taps if tap < given]
        for name in step.answers[:given]:
            self.give(name)

    def result(self) -> tuple[Save, Game[State]]:
        steps = (*self.finished, self._recorded(tuple(self.game.answers)))
        if len(steps) > MOST_STEPS:
            steps = steps[STEPS_PER_BLOCK * 2 :]
        return replace(self.save, steps=steps, at=(len(steps) - 1, len(self.game.answers))), self.game

    def give(self, name: str, *, tapped: bool = False) -> None:
        number, decision = len(self.game.answers), self.game.decision
        if name == TRANSFER and number > MOST_ANSWERS - _SPARE_ANSWERS:
            raise BadInput("That is as many transfers as one turn can hold. Finish the turn first.")
        self.game.answer(name)
        if tapped:
            self.taps.append(number)
        if decision and decision.question == "die":
            self.dice += 1
        self._file_finished_steps()

    def start_afresh(self, state: State, mode: Mode) -> None:
        self.finished.append(self._recorded(tuple(self.game.answers)))
        self._open(SavedStep(snapshot(state), mode, dice=self.dice, edited=True), state)

    def carry_on(self) -> None:
        """Answer all that needs no thought."""
        while self._due() == Due.APP:
            self.give(self._apps_answer())

    def leave_to_chance(self) -> None:
        """A tap that has the app draw the card that is due, or roll the rest of this battle's dice."""
        self.give(self._apps_answer(), tapped=True)
        while (asked := self.game.decision) and asked.question == "die" and not battle_ahead(asked):
            self.give(self._apps_answer())

    def computer_turns(self, *, tapped: bool) -> None:
        unattended, before = len(self.save.computer) == len(PLAYERS), len(self.finished)
        while self._due() == Due.COMPUTER and not (unattended and len(self.finished) > before):
            suggestion = suggest(self.game, self.save.seed)
            if not self.step.reason and not self.game.answers:
                self.step = replace(self.step, reason=suggestion.reason[:MOST_REASON_LETTERS])
            self.give(suggestion.answer, tapped=tapped)
            tapped = False
            self.carry_on()

    def _due(self) -> Due:
        return due(self.save, self.step.mode, self.game, tapped=bool(self.taps))

    def _apps_answer(self) -> str:
        decision = self.game.decision
        assert decision
        if decision.question == "die":
            return saved_game_die(self.save.seed, self.dice)
        return decision.only_option() or chance_answer(self.game, self.save.seed)

    def _open(self, step: SavedStep, state: State) -> None:
        self.step, self.dice = step, step.dice
        self.taps = []
        self.game = Game(state, MODES[step.mode])
        self._file_finished_steps()

    def _recorded(self, answers: tuple[str, ...]) -> SavedStep:
        return replace(self.step, answers=answers, taps=tuple(self.taps))

    def _file_finished_steps(self) -> None:
        done, self.game.past = self.game.past, []
        starts = [*(step.start for step in done), self.game.start]
        for step, next_start in zip(done, starts[1:], strict=True):
            self.finished.append(self._recorded(step.answers))
            self.step, self.taps = SavedStep(snapshot(next_start), self.step.mode, dice=self.dice), []
