"""The sides of the Events. Each is a function, under a decorator that gives its card's number.

The numbers in a side's function are the figures of its text in content/cards, in the same order, and
`tutor verify` compares the two. So a side holds no other number, and leaves no figure to a helper.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.engine.decisions import Play
from tutor.vijayanagara.cards import EVENTS, Card
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.state import State

SideRule = Callable[[Execution], Play[None] | None]


class EventSide(NamedTuple):
    effect: SideRule
    reading: Callable[[State], bool] | None  # where the open point "card_N" matters to this side
    one_may: bool  # one "may" covers several items, so taking only some rests on "card_may"
    late_control: bool  # Control waits for the last item, though an earlier one could change it

    @property
    def has_reading(self) -> bool:
        return self.reading is not None


SIDES: dict[Card, dict[str, EventSide]] = {card: {} for card in EVENTS}


def always(state: State) -> bool:
    return True


def _side(
    name: str,
    number: int,
    *,
    reading: Callable[[State], bool] | None = None,
    one_may: bool = False,
    late_control: bool = False,
) -> Callable[[SideRule], SideRule]:
    def enter(effect: SideRule) -> SideRule:
        SIDES[str(number)][name] = EventSide(effect, reading, one_may, late_control)
        return effect

    return enter


unshaded = partial(_side, "unshaded")
shaded = partial(_side, "shaded")
