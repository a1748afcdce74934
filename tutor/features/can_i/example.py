"""What a legal action does: the engine plays it out in one space, up to any dice."""

from typing import NamedTuple

from tutor.engine.decisions import CHANCE, Decision, Effect
from tutor.vijayanagara.action import COMMAND, LIMITED, Action, execute
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.commands.govern import PLACE_GOVERNOR
from tutor.vijayanagara.mongols import mongol_command
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.vijayanagara.state import State


class Playout(NamedTuple):
    effects: list[Effect]  # without the announcement and the cost
    had_choices: bool


def play_out(position: State, who: Faction, action: Action, space: Space | None) -> Playout:
    state = position.copy()
    play = mongol_command(state, who) if who == MONGOLS else execute(state, who, action, LIMITED)
    had_choices = False
    try:
        decision = next(play)
        if who == MONGOLS:
            decision = play.send(action.name)
        if space:
            decision = play.send(space)
        while decision.who != CHANCE:
            legal = list(decision.legal())
            had_choices |= len(legal) > 1
            decision = play.send(_most_telling(decision, legal))
    except StopIteration:
        pass
    effects = [effect for effect in state.log if effect.verb != "action" and effect.rule != COMMAND]
    return Playout(effects, had_choices)


def _most_telling(decision: Decision, legal: list[str]) -> str:
    """Choose as much as is allowed, but one step of a Campaign, and a Governor used rather than placed."""
    if legal[-1].isdigit() or (decision.question == "campaign" and legal[-1] == DONE):
        return legal[-1]
    return next((option for option in legal if option != PLACE_GOVERNOR), legal[0])
