"""One side of a card: what it does, and where we had to interpret it."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.engine.decisions import Play
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.state import State

Text = Callable[[Execution], Play[None] | None]


def _always(state: State) -> bool:
    return True


class EventSide(NamedTuple):
    effect: Text
    has_reading: bool = False  # the open point "card_N" is about this side
    reading_matters: Callable[[State], bool] = _always
    one_may: bool = False  # one "may" covers several items, so taking only some rests on "card_may"


def _side(text: EventSide | Text) -> EventSide:
    return text if isinstance(text, EventSide) else EventSide(text)


def reading(text: Text, when: Callable[[State], bool] = _always) -> EventSide:
    return EventSide(text, has_reading=True, reading_matters=when)


def one_may(text: EventSide | Text) -> EventSide:
    return _side(text)._replace(one_may=True)


def sides(*texts: EventSide | Text) -> dict[str, EventSide]:
    """Unshaded, then shaded."""
    return {name: _side(text) for name, text in zip(("unshaded", "shaded"), texts, strict=False)}
