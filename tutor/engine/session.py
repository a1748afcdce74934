"""A game as people play it: the record of its steps, undo and redo, and the guard against stale taps.

A session never changes. Each change gives a new one, so a tap that fails or is cut off spoils nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from tutor.engine.decisions import Decision, Effect, NotAnOption, Refused
from tutor.engine.game import Game, Procedure, S

DIE = "die"  # the question whose answers `Session.rolled` counts

T = TypeVar("T")


class Moment(NamedTuple):
    """A step of the record, and how many of its answers have been given."""

    step: int
    given: int


@dataclass(frozen=True)
class RecordedStep(Generic[S]):
    """The position at the start of a step, and the answers given in it. Nothing may change `start`."""

    start: S
    procedure: Procedure[S]
    answers: tuple[str, ...] = ()
    taps: tuple[int, ...] = ()  # the answers before which a person was asked: where undo stops
    rolled: int = 0  # how many dice the game had rolled before it
    edited: bool = False  # a person set this position, and left the step before unfinished
    reason: str = ""  # the computer's, for its turn
    _known: dict[str, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def worked_out(self, name: str, work: Callable[[], T]) -> T:
        """Return what `work` makes of this step. It is called only once for each name."""
        if name not in self._known:
            self._known[name] = work()
        return cast(T, self._known[name])

    def replayed(self, given: int | None = None) -> Game[S] | None:
        """Return the game after so many of the answers, or None if the rules no longer allow them."""
        try:
            return Game(self.start, self.procedure, self.answers[:given])
        except (NotAnOption, Refused):
            return None

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """A step that was left unfinished, or that no longer replays, has none."""
        game = self.replayed()
        return game.past[0].effects if game and game.past else ()

    def effects_of(self, answers: Iterable[str]) -> list[Effect]:
        """Return what other answers would do in this step, as far as they go."""
        game = Game(self.start, self.procedure, answers)
        return list(game.past[0].effects) if game.past else game.state.log


@dataclass(frozen=True, kw_only=True)
class Session(Generic[S]):
    """Override `policy` to answer for the seats in which no person sits."""

    steps: tuple[RecordedStep[S], ...]
    at: Moment  # what the record holds beyond it can be redone
    game: Game[S]  # the step under way, with no past
    rolled: int = 0  # dice, in the whole game. With the seed, it settles the next die
    seed: int = 0
    stamp: int = 0  # tells one question from the next; a `Holder` keeps it

    @classmethod
    def begin(cls, game: Game[S], **fields: Any) -> Self:
        """Start a record from a game as it stands. What has been answered so far can't be undone."""
        steps = [RecordedStep(step.start, step.procedure, step.answers) for step in game.past]
        steps.append(RecordedStep(game.start, game.procedure, tuple(game.answers)))
        return cls.resume(steps, Moment(len(game.past), len(game.answers)), **fields).played_on()

    @classmethod
    def resume(cls, steps: Iterable[RecordedStep[S]], at: Moment, **fields: Any) -> Self:
        """Open a record at a moment. No earlier step is replayed, and no later one is lost."""
        steps = tuple(steps)
        last = steps[-1]
        opened = cls(steps=steps, at=at, game=Game(last.start, last.procedure), **fields)
        starts = (Moment(index, 0) for index in range(at.step, len(steps)))
        return opened._first_of([at, *starts]) or opened.with_step(last.start, last.procedure)

    @classmethod
    def taking_over(cls, session: "Session[S]", **fields: Any) -> Self:
        """Go on from another session's record, with this one's policy."""
        return cls.resume(session.steps, session.at, **fields).played_on()

    def policy(self) -> str | None:
        """Return the answer to the open question if it takes no tap."""
        return None

    @property
    def step(self) -> RecordedStep[S]:
        return self.steps[self.at.step]

    @property
    def state(self) -> S:
        return self.game.state

    @property
    def decision(self) -> Decision | None:
        return self.game.decision

    @property
    def answers(self) -> list[str]:
        """These are all that stand, from the first step of the record on."""
        return [*(name for step in self.steps[: self.at.step] for name in step.answers), *self.game.answers]

    def effects(self, since: Moment | None = None) -> list[Effect]:
        """Return all that has happened after that moment, or in the whole game."""
        first = since.step if since else 0
        effects = [effect for step in self.steps[first : self.at.step] for effect in step.effects]
        then = self.steps[first].replayed(since.given) if since else None
        return (effects + self.state.log)[len(then.state.log) if then else 0 :]

    # Playing. It forgets whatever could have been redone.

    def answer(self, *names: str, tapped: bool = True) -> Self:
        """Give the answers of one tap, and then the policy's. Raises `Refused` or `NotAnOption`."""
        session = self._working_copy()
        for name in names:
            session, tapped = session._give(name, tapped=tapped), False
        while session.decision and (automatic := session.policy()):
            session = session._give(automatic, tapped=False)
        return session

    def played_on(self) -> Self:
        """Give the policy's answers until a person is needed."""
        return self.answer()

    def as_one_tap(self, since: Moment) -> Self:
        """Make the taps in one step from that moment on count as one, which a single undo takes back."""
        steps = list(self.steps)
        step = steps[since.step]
        steps[since.step] = replace(step, taps=tuple(tap for tap in step.taps if tap <= since.given))
        return replace(self, steps=tuple(steps))

    def with_step(self, start: S, procedure: Procedure[S], *, edited: bool = False) -> Self:
        """Start the step under way again. An `edited` one follows it instead, so that undo returns to it."""
        if edited:
            kept = self._working_copy().steps
            step = RecordedStep(start.copy(), procedure, rolled=self.rolled, edited=True)
        else:
            kept = self.steps[: self.at.step]
            step = RecordedStep(start.copy(), procedure, rolled=self.step.rolled, edited=self.step.edited)
        return self._filed([*kept, step], Game(start, procedure), step.rolled)

    def _working_copy(self) -> Self:
        """Cut the record off here, and fork the game, so that `_give` may answer it in place."""
        given = self.at.given
        step = replace(
            self.step,
            answers=self.step.answers[:given],
            taps=tuple(tap for tap in self.step.taps if tap < given),
            reason=self.step.reason if given else "",
        )
        return replace(self, steps=(*self.steps[: self.at.step], step), game=self.game.fork())

    def _give(self, name: str, *, tapped: bool) -> Self:
        rolled = self.rolled + 1 if self.decision and self.decision.question == DIE else self.rolled
        self.game.answer(name)
        taps = (*self.step.taps, self.at.given) if tapped else self.step.taps
        step = replace(self.step, answers=(*self.step.answers, str(name)), taps=taps)
        return self._filed([*self.steps[:-1], step], self.game, rolled)

    def _filed(self, steps: list[RecordedStep[S]], game: Game[S], rolled: int) -> Self:
        """Move the steps that the game has finished out of it, and into the record."""
        if game.past:
            starts = [*(step.start for step in game.past[1:]), game.start]
            steps += [RecordedStep(start, game.procedure, rolled=rolled) for start in starts]
            game.past = []
        at = Moment(len(steps) - 1, len(game.answers))
        return replace(self, steps=tuple(steps), at=at, game=game, rolled=rolled)

    # Moving through the record. It loses nothing.

    def go_to(self, moment: Moment) -> Self | None:
        """Return the session at that moment, or None if the rules no longer lead there."""
        step = self.steps[moment.step]
        game, rolled = Game(step.start, step.procedure), step.rolled
        try:
            for name in step.answers[: moment.given]:
                if game.decision and game.decision.question == DIE:
                    rolled += 1
                game.answer(name)
        except (NotAnOption, Refused):
            return None
        return None if game.past else replace(self, at=moment, game=game, rolled=rolled)

    def stops_before(self) -> Iterator[Moment]:
        """Yield the earlier moments at which the game waited for a person, the latest first."""
        for index in range(self.at.step, -1, -1):
            yield from (stop for stop in reversed(self._stops_in(index)) if stop < self.at)

    def stops_after(self) -> Iterator[Moment]:
        """Yield the moments that redo would stop at, the nearest first."""
        for index in range(self.at.step, len(self.steps)):
            yield from (stop for stop in self._stops_in(index) if stop > self.at)

    @property
    def last_stop(self) -> Moment | None:
        return next(self.stops_before(), None)

    @property
    def can_undo(self) -> bool:
        return self.last_stop is not None

    @property
    def can_redo(self) -> bool:
        return any(self.stops_after())

    def undo(self) -> Self:
        """Go back to before the last tap, and to before whatever the policy then did."""
        return self._first_of(self.stops_before()) or self

    def redo(self) -> Self:
        return self._first_of(self.stops_after()) or self

    def restart(self) -> Self:
        """Go back to before the first tap, with other luck."""
        first = self._first_of(reversed(list(self.stops_before()))) or self
        return replace(first, seed=self.seed + 1).played_on()

    def _stops_in(self, index: int) -> list[Moment]:
        step = self.steps[index]
        left_off = index + 1 == len(self.steps) or self.steps[index + 1].edited
        counts = (*step.taps, len(step.answers)) if left_off else step.taps
        return [Moment(index, given) for given in counts]

    def _first_of(self, moments: Iterable[Moment]) -> Self | None:
        return next(filter(None, map(self.go_to, moments)), None)


Held = TypeVar("Held", bound=Session[Any])


@dataclass
class Holder(Generic[Held]):
    """The session on someone's screen. Its callbacks change it as it stands when their tap arrives."""

    session: Held
    on_change: Callable[[Held], object] = lambda session: None
    notes: dict[str, Any] = field(default_factory=dict)  # on the open question, such as why a tap was refused

    def keep(self, changed: Held) -> None:
        if changed is not self.session:
            stamp = self.session.stamp
            self.session = replace(changed, stamp=stamp if _asks_again(self.session, changed) else stamp + 1)
            self.notes.clear()
            self.on_change(self.session)

    def change(self, how: Callable[..., Held]) -> Callable[..., None]:
        """Return a callback for a tap that answers no question, such as Undo."""
        return lambda *arguments: self.keep(how(self.session, *arguments))

    def guarded(self, how: Callable[..., Held], stamp: int | None = None) -> Callable[..., None]:
        """Return a callback for the question now open, or the one with that stamp. A late tap is dropped."""
        meant_for = self.session.stamp if stamp is None else stamp

        def callback(*arguments: Any) -> None:
            if self.session.stamp == meant_for:
                self.keep(how(self.session, *arguments))

        return callback


def _asks_again(before: Session[Any], after: Session[Any]) -> bool:
    """A question put again at once, as for each die of a roll, is one question: all its taps count."""
    if not (before.decision and after.decision) or after.at != (before.at.step, before.at.given + 1):
        return False
    return _subject(before.decision) == _subject(after.decision)


def _subject(decision: Decision) -> list[str]:
    """Return who is asked what, and about which named things. Counts among the facts are left out."""
    names = [fact for fact in decision.facts.values() if isinstance(fact, str)]
    return [decision.who, decision.question, *names]
