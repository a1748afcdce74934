"""One side of a card: what it does, and where we had to interpret it."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.engine.decisions import Play
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.state import State

Text = Callable[[Execution], Play[None] | None]


def _always(state: State) -> bool:
    return True


class Side(NamedTuple):
    effect: Text
    has_reading: bool = False  # the open point "card_N" is about this side
    reading_matters: Callable[[State], bool] = _always
    one_may: bool = False  # one "may" covers several items, so taking only some rests on "card_may"


def _side(text: Side | Text) -> Side:
    return text if isinstance(text, Side) else Side(text)


def reading(text: Text, when: Callable[[State], bool] = _always) -> Side:
    return Side(text, has_reading=True, reading_matters=when)


def one_may(text: Side | Text) -> Side:
    return _side(text)._replace(one_may=True)


def sides(*texts: Side | Text) -> dict[str, Side]:
    """Unshaded, then shaded."""
    return {name: _side(text) for name, text in zip(("unshaded", "shaded"), texts, strict=False)}
