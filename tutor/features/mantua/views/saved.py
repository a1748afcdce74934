"""A battle under way, as the browser keeps it: a snapshot, and the answers given since."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from pydantic import TypeAdapter

from tutor.engine.decisions import CHANCE, DeadEnd, Decision
from tutor.engine.game import Game
from tutor.errors import BadInput
from tutor.features.mantua.battle import next_step
from tutor.features.mantua.state import Battle, is_sound
from tutor.features.mantua.views.wording import Note, effect_line

MOST_TEXT = 200_000
_MOST_UNDOS = 24
_STORY_LINES = 60


@dataclass(frozen=True)
class Saved:
    start: Battle
    answers: tuple[str, ...] = ()
    fixed: int = 0  # so many answers can't be undone, as they drew units, rolled dice or ended the battle
    story: tuple[Note, ...] = ()  # what happened before `start`
    stamp: int = 0  # changes with each answer, so that a late tap can't answer the next question
    format: Literal[1] = 1

    def game(self) -> Game[Battle]:
        return Game(self.start, next_step, self.answers)

    @property
    def can_undo(self) -> bool:
        return len(self.answers) > self.fixed

    def undone(self) -> "Saved":
        return replace(self, answers=self.answers[:-1], stamp=self.stamp + 1) if self.can_undo else self

    def after(self, answer: str | None, luck: Random, *, real_dice: bool = False) -> "Saved":
        """Answer, if there is an answer, and then let luck draw and roll. Raises `Refused`."""
        game, given = self.game(), list(self.answers)
        by_chance = False

        def give(name: str) -> None:
            nonlocal by_chance
            by_chance |= game.decision is not None and game.decision.who == CHANCE
            game.answer(name)
            given.append(name)

        if answer is not None:
            give(answer)
        while (
            (asked := game.decision) and asked.who == CHANCE and not (real_dice and asked.question == "dice")
        ):
            give(lucky_answer(asked, luck))
        ended = game.state.winner is not game.start.winner or game.state.phase != self.start.phase
        if not (by_chance or ended or len(given) > _MOST_UNDOS):
            return replace(self, answers=tuple(given), stamp=self.stamp + 1)
        story = (*self.story, *(effect_line(effect) for step in game.past for effect in step.effects))
        fixed = len(game.answers) if by_chance or ended else 0
        return Saved(game.start, tuple(game.answers), fixed, story[-_STORY_LINES:], self.stamp + 1)


def lucky_answer(decision: Decision, luck: Random) -> str:
    if decision.weights:
        return luck.choices(decision.options, decision.weights)[0]
    return luck.choice(list(decision.legal()))


_FORMAT = TypeAdapter(Saved)


def write_saved(saved: Saved) -> str:
    return _FORMAT.dump_json(saved).decode()


def read_saved(text: str) -> Saved:
    try:
        if len(text) <= MOST_TEXT:
            saved = _FORMAT.validate_json(text)
            if is_sound(saved.start) and len(saved.answers) <= 2 * _MOST_UNDOS and saved.fixed >= 0:
                saved.game()
                return saved
    except (ValueError, DeadEnd):  # the wrong shape, or answers that the rules can't follow
        pass
    raise BadInput(
        "The battle saved in this browser is damaged, or from a newer version, and can't be opened."
    )
