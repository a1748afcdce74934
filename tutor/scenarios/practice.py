"""A reader's play from a starting game, tap by tap. It never changes: each tap gives a new one."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.analysis.players import chance_answer
from tutor.engine.decisions import CHANCE, Effect
from tutor.engine.game import Game
from tutor.scenarios.runner import effects_between
from tutor.vijayanagara.state import State

MOST_UNDOS = 200


@dataclass(frozen=True, slots=True)
class Practice:
    games: tuple[Game[State], ...]  # at the start, then after each tap
    seed: int = 0

    @property
    def game(self) -> Game[State]:
        return self.games[-1]

    def then(self, game: Game[State]) -> Self:
        return replace(self, games=(self.games[0], *self.games[1:][-MOST_UNDOS:], game))

    def answered(self, name: str) -> Self:
        return self.then(self.game.after(name))

    def rolled(self) -> Self:
        """With all the dice that are due thrown, or the card drawn."""
        game = self.game.fork()
        while game.decision and game.decision.who == CHANCE:
            game.answer(chance_answer(game, self.seed))
        return self.then(game)

    def undone(self) -> Self:
        return replace(self, games=self.games[:-1] or self.games)

    def restarted(self) -> Self:
        return replace(self, games=self.games[:1], seed=self.seed + 1)

    @property
    def before(self) -> Game[State]:
        """The game as the action under way began, or else the latest action that did something."""
        for index in reversed(range(len(self.games) - 1)):
            game = self.games[index]
            begins = index == 0 or len(game.past) > len(self.games[index - 1].past)
            if begins and effects_between(game, self.game):
                return game
        return self.games[0]

    @property
    def news(self) -> list[Effect]:
        return effects_between(self.before, self.game)
