"""The live widget under each step of Mantua's step-through."""

import plotly.graph_objects as go

from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.attack import LEVELS, morale
from tutor.features.mantua.ending import replacement
from tutor.features.mantua.stakes import minimum_lengths
from tutor.features.mantua.state import COMMANDS, LEADER_COMMANDS
from tutor.features.mantua.views import calculator
from tutor.features.mantua.views.cube import show_advice
from tutor.kit.charts import show_chart
from tutor.other_games.settings import those
from tutor.other_games.views.display import NEUTRAL, WARM, answer, percent, reliance, show_headline
from tutor.other_games.views.form import Input, show_inputs

_LENGTHS = minimum_lengths()
_TURNS = Input("turns", "Turns", 8, min(_LENGTHS), max(_LENGTHS))
_BROKEN = Input("broken", "A broken unit", "3", choices={str(level): f"Level {level}" for level in LEVELS})
INPUTS = _TURNS, _BROKEN


def _columns(assumed: Assumptions) -> None:
    with answer():
        calculator.show_chance(assumed)
    calculator.show_columns(assumed)


def _roll(assumed: Assumptions) -> None:
    with answer():
        calculator.show_roll(assumed)
    calculator.show_columns(assumed)


def _order(assumed: Assumptions) -> None:
    with answer():
        calculator.show_orders(assumed)
    calculator.show_columns(assumed)


def _flanks(assumed: Assumptions) -> None:
    show_inputs(calculator.DIRECTION)
    _columns(assumed)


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
    figure = go.Figure(
        go.Bar(x=list(_LENGTHS), y=list(map(float, _LENGTHS.values())), marker_color=colours),
        {"xaxis": {"title": "Minimum length", "dtick": 1}, "yaxis": {"tickformat": ".0%"}},
    )
    likeliest = max(_LENGTHS, key=_LENGTHS.__getitem__)
    show_chart(
        figure, f"The likeliest length is {likeliest}, at {percent(_LENGTHS[likeliest])}.", key="lengths"
    )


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


STEPS = {
    "columns": _columns,
    "roll": _roll,
    "order": _order,
    "flanks": _flanks,
    "length": _length,
    "cube": show_advice,
    "aftermath": _aftermath,
}
