"""The cube adviser."""

from fractions import Fraction

import streamlit as st

from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.stakes import FIRST_STAKE, Advice, Measure, cube_advice, stakes
from tutor.features.mantua.state import ARMY_LIMIT
from tutor.kit.charts import COOL, NEUTRAL, WARM, axis, line, show_chart
from tutor.kit.display import show_text
from tutor.kit.parameters import free_text
from tutor.other_games.views.display import answer, percent, show_headline
from tutor.other_games.views.form import Input, Inputs, show_inputs
from tutor.wording.odds import signed

_WIN = Input("win", "Your chance of winning, %", 35, 0, 100, 5, kept="cube")
_OWN = Input("own_steps", "Steps in your blocks", 8, 1, ARMY_LIMIT, kept="cube")
_ENEMY = Input("enemy_steps", "Steps in the enemy's blocks", 8, 1, ARMY_LIMIT, kept="cube")
INPUTS: Inputs = (_WIN, _OWN, _ENEMY, free_text("stake", kept="cube"))
_DASHED = {"color": NEUTRAL, "dash": "dash"}
_MEASURES = ("Counting only your steps", "Counting enemy steps as gains")


def _stake(assumed: Assumptions) -> Input[str]:
    offered = {str(stake): str(stake) for stake in stakes(assumed)[:-1]}
    return Input("stake", "The stake before doubling", str(FIRST_STAKE), choices=offered)


def _advice(assumed: Assumptions, win: int) -> Advice:
    return cube_advice(Fraction(win, 100), int(_stake(assumed).value), _OWN.value, _ENEMY.value, assumed)


def _verdict(measure: Measure) -> str:
    if measure.accept == measure.refuse:
        return "Either"
    return "Accept" if measure.accept > measure.refuse else "Refuse"


def show_advice(assumed: Assumptions) -> None:
    with answer():
        for title, measure in zip(_MEASURES, _advice(assumed, _WIN.value), strict=True):
            show_headline(
                _verdict(measure),
                title.lower(),
                f"On average, refusing is worth {signed(measure.refuse)} steps and accepting "
                f"{signed(measure.accept)}. They break even at a "
                f"{percent(measure.break_even)} chance of winning.",
            )
    show_inputs(_WIN, _stake(assumed), _OWN, _ENEMY)
    show_text(
        "Our analysis, not the designer's. It leaves out redoubles, broken units and annihilation, "
        "and assumes that an army never loses more steps than it has.",
        quiet=True,
    )


def show_cube(assumed: Assumptions) -> None:
    inputs, chart = st.columns(2, gap="medium")
    with inputs:
        show_advice(assumed)
    ends = _advice(assumed, 0), _advice(assumed, 100)
    own_steps, net_steps = zip(*ends, strict=True)
    traces = [
        line((0, 1), (float(end.accept) for end in own_steps), {"color": WARM}, name="Accept: own steps"),
        line((0, 1), (float(end.accept) for end in net_steps), {"color": COOL}, name="Accept: net steps"),
        line((0, 1), (float(end.refuse) for end in own_steps), _DASHED, name="Refuse"),
    ]
    now = {"type": "line", "x0": _WIN.value / 100, "x1": _WIN.value / 100, "line": _DASHED | {"dash": "dot"}}
    shapes = [now | {"y0": 0, "y1": 1, "yref": "y domain"}]
    own, net = (percent(measure.break_even) for measure in ends[0])
    with chart:
        point = f"Accepting is better above {own} by your own steps, and above {net} by net steps."
        across = axis("Your chance of winning", tickformat=".0%")
        show_chart(traces, point, key="cube", height=300, xaxis=across, yaxis=axis("Steps"), shapes=shapes)
