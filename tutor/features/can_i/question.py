"""What may be asked about, and the engine's reasons against it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tutor.engine.decisions import Refusal
from tutor.vijayanagara import mongols, verbs
from tutor.vijayanagara.action import Action, Terms, why_not_act
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.vijayanagara.state import State

MARKER = "marker"


def _mongol_command(name: str) -> Action:
    """Describe a Mongol Command as the players' actions are described. Like a Decree, it costs nothing."""

    def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterable[Refusal]:
        return mongols.why_not_act(state, name, space)

    rules = {MONGOLS: mongols.RULE_FOR[name]}
    return Action(name, rules, is_command=False, why_not_in=None if name == "amass" else why_not_in)


ASKABLE_OF = {**ACTIONS_OF, MONGOLS: {name: _mongol_command(name) for name in mongols.RULE_FOR}}
ASKABLE = {name: action for actions in ASKABLE_OF.values() for name, action in actions.items()}


@dataclass(frozen=True)
class Question:
    who: Faction
    action: Action
    space: Space | None  # without one, the question is whether the action is legal anywhere
    position: State | None = None  # the whole board; without it, only what follows is known
    pieces: State | None = None  # those in the space
    given: Mapping[str, str] = field(default_factory=dict)  # an option's id for each fact that was stated

    @property
    def board(self) -> State:
        """Return as much of the map as the player gave."""
        state = (self.position or self.pieces or State()).copy()
        if self.space and self.given.get(MARKER) == "independent":
            state.control[self.space] = None
            verbs.settle_control(state)
        return state

    def refusals(self, state: State) -> list[Refusal]:
        if self.who != MONGOLS or MONGOLS not in self.action.rules:
            return list(why_not_act(state, self.who, self.action, self.space))
        return list(mongols.why_not_act(state, self.action.name, self.space))
