"""A move in a few words, with the answers that draw it on the map."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.analysis.players.line import Line
from tutor.analysis.players.reasons import deeds
from tutor.analysis.players.threats import NAMES
from tutor.engine.decisions import Effect
from tutor.grammar import so_many
from tutor.vijayanagara.board import Space

_MOVES = ("March", "Migrate", "Campaign", "Advance")


class ToldMove(NamedTuple):
    words: str  # such as "Rally in Malwa and Gujarat, then Build in Malwa"
    answers: tuple[str, ...]  # from the start of the step
    spaces: tuple[Space, ...]  # where it acts


def planned_move(before: Line, after: Line) -> ToldMove:
    """Describe an imagined line from this point on, as far as a die or a rival has a say."""
    fought = sum(effect.verb == "battle" for effect in before.state.log)
    return move_of(after.state.log, (*before.names, *after.own_answers(since=before)), battles=fought + 1)


def move_of(effects: Sequence[Effect], answers: Sequence[str], battles: int) -> ToldMove:
    """Describe what these effects did, up to so many battles."""
    phrases, spaces = [], list[Space]()
    for name, own in deeds(effects, battles):
        places = _places(name, own)
        spaces += places
        where = f" {'to' if name.endswith(_MOVES) else 'in'} {named(places)}" if places else ""
        shift = " with an Influence shift" if name.endswith("Migrate") and _shifts(own) else ""
        phrases.append(name + where + shift)
    words = ", then ".join(phrases) or _without_an_action(effects)
    return ToldMove(words, tuple(answers), tuple(dict.fromkeys(spaces)))


def named(spaces: Sequence[Space]) -> str:
    *first, last = (space.label for space in spaces)
    return f"{', '.join(first)} and {last}" if first else last


def _places(name: str, effects: Sequence[Effect]) -> list[Space]:
    """Return the spaces to name with an action: for a move, where it goes, and for an Attack, its battles."""

    def where(*verbs: str) -> list[Space]:
        found = (e.facts.get("space") or e.facts["battle"].space for e in effects if e.verb in verbs)
        return list(dict.fromkeys(found))

    if name == "Campaign":
        return [effect.facts["space"] for effect in effects if effect.verb == "move"][-1:]
    if name.endswith(("Attack", "Plunder")):
        return where("battle", "plunder")
    if name.endswith(_MOVES):
        return where("move")
    return [] if name == "Amass" else where("place", "remove", "move", "independent", "tributary", "battle")


def _shifts(effects: Sequence[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.verb == "influence"]


def _without_an_action(effects: Sequence[Effect]) -> str:
    if shifts := _shifts(effects):
        each = (f"{'up' if e.facts['wanted'] > 0 else 'down'} for {NAMES[e.facts['who']]}" for e in shifts)
        return f"Buy {so_many(len(shifts), 'Influence shift')}: {', '.join(each)}"
    return "Take no action"
