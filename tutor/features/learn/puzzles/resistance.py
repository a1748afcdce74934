"""The rivals' best replies: whatever spoils the goal, found by trying every answer to the end of the step."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.features.learn.attempt import DECLINE
from tutor.formats.scenario import Expect
from tutor.scenarios.expectations import unmet
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State

MOST_TRIED = 2_000  # answers in one search, so that no tap takes long
_OWN_CHOICES = ("cavalry", "loss", "recall")  # at any other question, the solver is taken to stop
_GOING_ON = ("select", "second_action")


@dataclass
class Resistance:
    you: Faction
    goal: Expect
    in_battle: bool = False  # play ends with the battle under way
    known: dict[Hashable, bool] = field(default_factory=dict)  # all for steps from one position
    tried: int = 0

    def holds(self, game: Game[State]) -> bool:
        """Tell whether the goal will be met at the end of this step, whatever the rivals answer."""
        decision = game.decision
        if game.past or decision is None or decision.who == CHANCE or self.tried >= MOST_TRIED:
            return not unmet(self.goal, game)
        outcomes = (self.holds_after(game, name) for name in self.choices(game))
        return any(outcomes) if decision.who == self.you else all(outcomes)

    def holds_after(self, game: Game[State], name: str) -> bool:
        line = (*game.answers, name)
        if line not in self.known:
            self.tried += 1
            after = game.after(name)
            key: Hashable = line
            if (decision := after.decision) and decision.question == "cavalry" and not after.past:
                key = decision.who, decision.facts["battle"]  # spends in another order come to the same
            if key not in self.known:
                self.known[key] = self.holds(after)
            self.known[line] = self.known[key]
        return self.known[line]

    def best(self, game: Game[State]) -> str:
        """Return the first answer that serves whoever is asked, or the first of all if none does."""
        assert game.decision
        choices, wanted = self.choices(game), game.decision.who == self.you
        if len(choices) == 1:
            return choices[0]
        return next((name for name in choices if self.holds_after(game, name) == wanted), choices[0])

    def choices(self, game: Game[State]) -> list[str]:
        """Return the answers worth trying, with the one that does least first."""
        decision, state = game.decision, game.state
        assert decision
        legal = sorted(decision.legal(), key=lambda name: name not in DECLINE)
        if decision.question in ("recall", "plundered_troop"):
            who = Faction(decision.who)
            legal.sort(key=lambda name: _need(state, who, name))
        stops = decision.who == self.you and decision.question not in _OWN_CHOICES
        over = self.in_battle and decision.question in _GOING_ON
        return legal[:1] if stops or over or decision.question == "plundered_troop" else legal


def _need(state: State, who: Faction, name: str) -> int:
    """A piece is least missed where its faction is furthest from a tie."""
    if name not in list(Space):
        return 0
    return -abs(state.pieces_of(who, Space(name)) - state.pieces_against(who, Space(name)))
