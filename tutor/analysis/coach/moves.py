"""A move in a few words, with the answers that draw it on the map."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.analysis.players.line import Line
from tutor.analysis.players.reasons import deeds
from tutor.analysis.players.threats import NAMES
from tutor.engine.decisions import Effect
from tutor.grammar import so_many
from tutor.vijayanagara.board import Space

_ON_THE_MAP = ("place", "remove", "move", "independent", "tributary", "battle")
_MOVES = ("March", "Migrate", "Campaign", "Advance")


class Move(NamedTuple):
    words: str  # such as "Rally in Malwa and Gujarat, then Build in Malwa"
    answers: tuple[str, ...]  # from the start of the step
    spaces: tuple[Space, ...]  # where it acts


def planned_move(before: Line, after: Line) -> Move:
    """Describe an imagined line from this point on, as far as a die or a rival has a say."""
    answers = (*(str(name) for _, name in before.answers), *after.own_answers(since=before))
    fought = sum(effect.verb == "battle" for effect in before.state.log)
    return move_of(after.state.log, answers, battles=fought + 1)


def move_of(effects: Sequence[Effect], answers: Sequence[str], battles: int) -> Move:
    """Describe what these effects did, up to so many battles."""
    phrases, spaces = [], list[Space]()
    for name, own in deeds(effects, battles):
        places = list(dict.fromkeys(_space(effect) for effect in own if effect.verb in _ON_THE_MAP))
        if name == "Campaign":
            places = places[-1:]
        elif name == "Amass":
            places = []
        elif name.endswith(("Attack", "Plunder")):
            places = list(dict.fromkeys(_space(e) for e in own if e.verb in ("battle", "plunder")))
        elif name.endswith(_MOVES):
            places = list(dict.fromkeys(_space(effect) for effect in own if effect.verb == "move"))
        spaces += places
        where = f" {'to' if name.endswith(_MOVES) else 'in'} {named(places)}" if places else ""
        shift = " with an Influence shift" if name.endswith("Migrate") and _shifts(own) else ""
        phrases.append(name + where + shift)
    words = ", then ".join(phrases) or _without_an_action(effects)
    return Move(words, tuple(answers), tuple(dict.fromkeys(spaces)))


def named(spaces: Sequence[Space]) -> str:
    *first, last = (space.label for space in spaces)
    return f"{', '.join(first)} and {last}" if first else last


def _space(effect: Effect) -> Space:
    space: Space = effect.facts["battle"].space if effect.verb == "battle" else effect.facts["space"]
    return space


def _shifts(effects: Sequence[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.verb == "influence"]


def _without_an_action(effects: Sequence[Effect]) -> str:
    if shifts := _shifts(effects):
        each = (f"{'up' if e.facts['wanted'] > 0 else 'down'} for {NAMES[e.facts['who']]}" for e in shifts)
        return f"Buy {so_many(len(shifts), 'Influence shift')}: {', '.join(each)}"
    return "Take no action"
