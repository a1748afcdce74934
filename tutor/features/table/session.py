"""A saved game, opened. Every change gives a new Table, so a tap that fails or is cut off spoils nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tutor.engine.decisions import CHANCE, Decision, NotAnOption, Refused
from tutor.engine.game import Game
from tutor.features.table.play import Due, Play, due
from tutor.formats.saves import Mode, Save, SavedStep, snapshot, state_of
from tutor.vijayanagara import validity
from tutor.vijayanagara.cards import FLAG_ORDER, TIMUR
from tutor.vijayanagara.modes import MODES, SPECIAL_CARD
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.special_cards import FIRST_TIMURID, SECOND_TIMURID
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.vijayanagara.turn import Box

Moment = tuple[int, int]  # a step, and how many of its answers have been given

DROPPED = "The action under way was left unfinished and taken back. Undo returns to it."
REOPENED = (
    "The last action in this save no longer plays out as it was recorded, so the game is back at the "
    "start of that action. All before it is kept."
)


@dataclass(frozen=True)
class Table:
    save: Save
    game: Game[State]  # the step under way; never answered in place
    notice: str = ""

    @classmethod
    def new(cls, state: State, seed: int, mode: Mode = "play", **settings: Any) -> "Table":
        """`settings` are the save's `computer`, `dice` and `cards`."""
        return cls._played(Play(Save((SavedStep(snapshot(state), mode),), (0, 0), seed, **settings)))

    @classmethod
    def open(cls, save: Save) -> "Table":
        """From the snapshot of the step under way. No earlier step is replayed."""
        index, given = save.at
        step = save.steps[index]
        try:
            game = Game(state_of(step.position), MODES[step.mode], step.answers[:given])
            if not game.past:
                return cls(save, game)
        except (NotAnOption, Refused):
            pass
        return cls(*Play(replace(save, at=(index, 0))).result(), notice=REOPENED if given else "")

    @classmethod
    def _played(cls, play: Play) -> "Table":
        play.carry_on()
        return cls(*play.result())

    @property
    def step(self) -> SavedStep:
        return self.save.steps[self.save.at[0]]

    @property
    def decision(self) -> Decision | None:
        return self.game.decision

    @property
    def due(self) -> Due:
        return due(self.save, self.step.mode, self.game, tapped=self._tapped)

    @property
    def _tapped(self) -> bool:
        return any(tap < self.save.at[1] for tap in self.step.taps)

    @property
    def position(self) -> State:
        """For a link or another page. Halfway through a change, such as a recall, it is the step's start."""
        return (self.game.start if validity.faults(self.game.state) else self.game.state).copy()

    @property
    def in_progress(self) -> bool:
        """Whether replacing it would lose anything that a person did."""
        steps = self.save.steps
        taps = sum(len(step.taps) for step in steps)
        if steps[0].mode == "try":
            taps -= 1  # choosing what to try is no loss
        return self.save.draft is not None or taps > 0 or any(step.edited for step in steps)

    # Playing

    def answer(self, *names: str) -> "Table":
        """A person's tap. Raises `Refused` or `NotAnOption`."""
        play = Play(self.save)
        for number, name in enumerate(names):
            play.give(name, tapped=number == 0)
        return self._played(play)

    def go_on(self) -> "Table":
        """A tap that leaves the dice or the draw to the app."""
        play = Play(self.save)
        if self.decision and self.decision.who == CHANCE:
            play.leave_to_chance()
        return self._played(play)

    @property
    def computer_may_start(self) -> bool:
        """It never plays over steps that could be redone, and never through a game that nobody is in."""
        unattended = len(self.save.computer) == len(PLAYERS)
        return self.due == Due.COMPUTER and not (unattended or self.can_redo or self.save.draft)

    def computer_turns(self, *, tapped: bool = False) -> "Table":
        """Until a person is needed. With no person in the game, one turn."""
        play = Play(self.save)
        play.computer_turns(tapped=tapped)
        return Table(*play.result())

    # Undo and redo

    def _stops(self, indexes: Iterable[int], *, backwards: bool = False) -> Iterator[Moment]:
        """The moments at which the game waited for a person."""
        steps = self.save.steps
        for index in indexes:
            left_off = index + 1 == len(steps) or steps[index + 1].edited
            counts = [*steps[index].taps, *[len(steps[index].answers)] * left_off]
            yield from ((index, count) for count in (reversed(counts) if backwards else counts))

    @property
    def last_stop(self) -> Moment | None:
        stops = self._stops(range(self.save.at[0], -1, -1), backwards=True)
        return next((stop for stop in stops if stop < self.save.at), None)

    @property
    def _next_stop(self) -> Moment | None:
        stops = self._stops(range(self.save.at[0], len(self.save.steps)))
        return next((stop for stop in stops if stop > self.save.at), None)

    @property
    def can_undo(self) -> bool:
        return self.last_stop is not None

    @property
    def can_redo(self) -> bool:
        return self._next_stop is not None

    def undo(self) -> "Table":
        """Back to before the last tap, taking with it whatever the app and the computer then did."""
        return Table.open(replace(self.save, at=self.last_stop or self.save.at))

    def redo(self) -> "Table":
        return Table.open(replace(self.save, at=self._next_stop or self.save.at))

    # Changing the game itself

    def with_settings(self, **settings: Any) -> "Table":
        """`computer`, `dice` or `cards`. Nothing that could be redone is lost."""
        table = replace(self, save=replace(self.save, **settings), notice="")
        return table if table.can_redo else self._played(Play(table.save))

    def with_seats(self, computer: Iterable[Faction]) -> "Table":
        seats = set(computer)
        return self.with_settings(computer=tuple(who for who in PLAYERS if who in seats))

    def in_mode(self, mode: Mode) -> "Table":
        if mode == self.step.mode:
            return self
        return replace(self.restart_step(mode), notice=DROPPED if self.game.state.log else "")

    def restart_step(self, mode: Mode) -> "Table":
        if self.save.at[1]:
            return self._from(self.game.start, mode)
        return self._played(Play(self._with_step(replace(self.step, mode=mode))))

    def trying(self, card: str, who: Faction | None = None) -> "Table":
        """With this card under way, out of turn. An Event goes to `who`, or to its first flag.

        Timur's invasion is both Timurid cards, or the second alone if the first has been played.
        """
        table = self.restart_step("try")
        if card in FLAG_ORDER:
            return table.answer(who or FLAG_ORDER[card][0], Box.EVENT, card)
        if card != TIMUR:
            return table.answer(SPECIAL_CARD, card)
        first = () if TIMUR in table.game.start.turn.seen else (SPECIAL_CARD, FIRST_TIMURID)
        return table.answer(*first, SPECIAL_CARD, SECOND_TIMURID)

    def with_switches(self, switches: Switches) -> "Table":
        """Unchanged once dice are thrown in this step, as they were thrown under the old switches."""
        start = self.game.start.copy()
        if start.switches == switches or any(effect.verb == "roll" for effect in self.game.state.log):
            return self
        start.switches = switches
        save = self._with_step(replace(self.step, position=snapshot(start)))
        try:
            return Table(*Play(save).result())
        except (NotAnOption, Refused):
            return self

    def _with_step(self, step: SavedStep) -> Save:
        return replace(self.save, steps=(*self.save.steps[: self.save.at[0]], step))

    def _from(self, state: State, mode: Mode) -> "Table":
        play = Play(replace(self.save, draft=None))
        play.start_afresh(state, mode)
        return self._played(play)

    # Editing

    @property
    def draft(self) -> State | None:
        """The position being edited, which may be impossible."""
        return state_of(self.save.draft) if self.save.draft else None

    def with_draft(self, state: State | None) -> "Table":
        return replace(self, save=replace(self.save, draft=snapshot(state) if state else None), notice="")

    def finish_edit(self, mode: Mode) -> "Table":
        """Go on from the draft, as one step that can be undone. An impossible draft stays a draft."""
        draft = self.draft
        if draft is None or validity.faults(draft):
            return self
        draft.switches = self.game.start.switches
        if draft == self.game.start:
            return self.with_draft(None).in_mode(mode)
        return self._from(draft, mode)
