"""A battle under way: its session, and how the browser keeps it."""

from dataclasses import dataclass, replace
from random import Random
from secrets import randbelow
from typing import Literal, Self

from pydantic import TypeAdapter

from tutor.engine.decisions import CHANCE, DeadEnd
from tutor.engine.game import Game
from tutor.engine.session import Moment, Session
from tutor.errors import BadInput
from tutor.features.mantua.battle import next_step
from tutor.features.mantua.state import Battle, is_sound
from tutor.features.mantua.wording import Note, effect_line

MOST_TEXT = 200_000
_MOST_UNDOS = 24
_STORY_LINES = 60


@dataclass(frozen=True, kw_only=True)
class Fight(Session[Battle]):
    """The app draws the units, and rolls the dice unless they are real."""

    real_dice: bool = False
    earlier: tuple[Note, ...] = ()  # what happened before the record's first step

    @classmethod
    def new(cls, battle: Battle, seed: int, *, real_dice: bool = False) -> Self:
        return cls.begin(Game(battle, next_step), seed=seed, real_dice=real_dice)

    def policy(self) -> str | None:
        asked = self.decision
        if asked and asked.who == CHANCE and not (self.real_dice and asked.question == "dice"):
            return self.any_answer()
        return None

    def any_answer(self) -> str:
        asked = self.decision
        assert asked
        luck = Random(f"{self.seed} {self.at}")
        if asked.weights:
            return luck.choices(asked.options, asked.weights)[0]
        return luck.choice(list(asked.legal()))

    @property
    def story(self) -> list[Note]:
        return [*self.earlier, *map(effect_line, self.effects())]

    def tapped(self, option: str) -> Self:
        """Answer, or put the chosen column down again. Raises `Refused` or `NotAnOption`.

        What the app has drawn or rolled stands, and so does a battle's end. Real dice may have been mistyped.
        """
        asked = self.decision
        if asked and asked.question == "target" and option == asked.facts["source"]:
            return self.undo()
        fight = self.answer(option)
        by_chance = fight.answers[len(self.answers) + 1 :]
        if by_chance or (self.state.phase == "fighting" and fight.state.phase != "fighting"):
            return fight._settled()
        return fight._from_here() if len(fight.answers) > _MOST_UNDOS else fight

    def rolled_by_the_app(self) -> Self:
        return self.answer(self.any_answer())._settled()

    def deployed_at_random(self) -> Self:
        fight = self
        while fight.decision and fight.decision.question in ("block", "place"):
            fight = fight.answer(fight.any_answer())
        return fight._settled()

    def _from_here(self) -> Self:
        told = (effect_line(effect) for step in self.steps[: self.at.step] for effect in step.effects)
        earlier = (*self.earlier, *told)[-_STORY_LINES:]
        at = Moment(0, self.at.given)
        return replace(self, steps=(self.step,), at=at, earlier=earlier, seed=self.seed + 1)

    def _settled(self) -> Self:
        return replace(self._from_here(), steps=(replace(self.step, taps=()),))


@dataclass(frozen=True)
class _Saved:
    start: Battle
    answers: tuple[str, ...] = ()
    fixed: int = 0  # so many of the answers can't be undone
    story: tuple[Note, ...] = ()  # what happened before `start`
    stamp: int = 0
    format: Literal[1] = 1


_FORMAT = TypeAdapter(_Saved)


def write_saved(fight: Fight) -> str:
    answers = fight.answers
    fixed = len(answers) - len(list(fight.stops_before()))
    saved = _Saved(fight.steps[0].start, tuple(answers), fixed, fight.earlier, fight.stamp)
    return _FORMAT.dump_json(saved).decode()


def read_saved(text: str, *, real_dice: bool = False) -> Fight:
    """The seed is not stored, as the app's dice can't be undone."""
    try:
        if len(text) <= MOST_TEXT:
            saved = _FORMAT.validate_json(text)
            if is_sound(saved.start) and len(saved.answers) <= 2 * _MOST_UNDOS and saved.fixed >= 0:
                played = Session.begin(Game(saved.start, next_step, saved.answers[: saved.fixed]))
                for name in saved.answers[saved.fixed :]:
                    played = played.answer(name)
                kept = {"earlier": saved.story, "stamp": saved.stamp, "real_dice": real_dice}
                return Fight.resume(played.steps, played.at, seed=randbelow(10**12), **kept)
    except (ValueError, DeadEnd):  # the wrong shape, or answers that the rules can't follow
        pass
    raise BadInput(
        "The battle saved in this browser is damaged, or from a newer version, and can't be opened."
    )
