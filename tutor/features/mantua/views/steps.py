"""The live widget under each step of Mantua's step-through."""

from functools import partial

from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.attack import LEVELS, morale
from tutor.features.mantua.ending import replacement
from tutor.features.mantua.stakes import minimum_lengths
from tutor.features.mantua.state import COMMANDS, LEADER_COMMANDS
from tutor.features.mantua.views import calculator
from tutor.features.mantua.views.cube import show_advice
from tutor.kit.charts import NEUTRAL, WARM, axis
from tutor.other_games.settings import those
from tutor.other_games.views.display import answer, percent, reliance, show_chances, show_headline
from tutor.other_games.views.form import Input, show_inputs
from tutor.other_games.views.frame import View

_LENGTHS = minimum_lengths()
_TURNS = Input("turns", "Turns", 8, min(_LENGTHS), max(_LENGTHS))
_BROKEN = Input("broken", "A broken unit", "3", choices={str(level): f"Level {level}" for level in LEVELS})
INPUTS = _TURNS, _BROKEN


def _above_the_columns(show_result: View[Assumptions], assumed: Assumptions) -> None:
    with answer():
        show_result(assumed)
    calculator.show_columns(assumed)


def _flanks(assumed: Assumptions) -> None:
    show_inputs(calculator.DIRECTION)
    _above_the_columns(calculator.show_chance, assumed)


def _length(assumed: Assumptions) -> None:
    turns = _TURNS.value
    at_least = sum(chance for length, chance in _LENGTHS.items() if length >= turns)
    show_headline(
        percent(at_least),
        f"that the minimum length is {turns} turns or more",
        f"Over {turns} turns a Leader gives {LEADER_COMMANDS * turns} commands, against {COMMANDS * turns}.",
    )
    show_inputs(_TURNS)
    colours = [WARM if length >= turns else NEUTRAL for length in _LENGTHS]
    likeliest = max(_LENGTHS, key=_LENGTHS.__getitem__)
    point = f"The likeliest length is {likeliest}, at {percent(_LENGTHS[likeliest])}."
    show_chances({"": _LENGTHS}, point, [colours], key="lengths", xaxis=axis("Minimum length", dtick=1))


def _aftermath(assumed: Assumptions) -> None:
    show_inputs(_BROKEN)
    level = int(_BROKEN.value)
    back = replacement(level, assumed)
    mark = reliance(
        assumed, those(level_1_returns=level == 1, morale_1=back == 1, morale_4=level == LEVELS[-1])
    )
    if back is None:
        show_headline("Gone", "it leaves the pool", mark=mark)
    else:
        change = f"Its morale was {morale(level, assumed)}, and is now {morale(back, assumed)}."
        show_headline(f"Level {back}", "returns to the pool", change, mark=mark)


STEPS: dict[str, View[Assumptions]] = {
    "columns": partial(_above_the_columns, calculator.show_chance),
    "roll": partial(_above_the_columns, calculator.show_roll),
    "order": partial(_above_the_columns, calculator.show_orders),
    "flanks": _flanks,
    "length": _length,
    "cube": show_advice,
    "aftermath": _aftermath,
}
