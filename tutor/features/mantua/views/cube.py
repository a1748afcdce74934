"""The cube adviser."""

from fractions import Fraction

import plotly.graph_objects as go
import streamlit as st

from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.stakes import FIRST_STAKE, Advice, Measure, cube_advice, stakes
from tutor.features.mantua.state import ARMY_LIMIT
from tutor.kit.charts import show_chart
from tutor.kit.display import show_text
from tutor.kit.parameters import free_text
from tutor.other_games.views.display import COOL, NEUTRAL, WARM, answer, percent, show_headline
from tutor.other_games.views.form import Input, Inputs, show_inputs
from tutor.wording.odds import signed

_WIN = Input("win", "Your chance of winning, %", 35, 0, 100, 5, kept="cube")
_OWN = Input("own_steps", "Steps in your blocks", 8, 1, ARMY_LIMIT, kept="cube")
_ENEMY = Input("enemy_steps", "Steps in the enemy's blocks", 8, 1, ARMY_LIMIT, kept="cube")
INPUTS: Inputs = (_WIN, _OWN, _ENEMY, free_text("stake", kept="cube"))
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
    lines = [
        ("Accept: own steps", [end.own_steps.accept for end in ends], {"color": WARM}),
        ("Accept: net steps", [end.net_steps.accept for end in ends], {"color": COOL}),
        ("Refuse", [end.own_steps.refuse for end in ends], {"color": NEUTRAL, "dash": "dash"}),
    ]
    figure = go.Figure(
        [
            go.Scatter(name=name, x=[0, 1], y=list(map(float, y)), mode="lines", line=line)
            for name, y, line in lines
        ],
        {"xaxis": {"title": "Your chance of winning", "tickformat": ".0%"}, "yaxis": {"title": "Steps"}},
    )
    figure.add_vline(_WIN.value / 100, line={"color": NEUTRAL, "dash": "dot"})
    own, net = (percent(measure.break_even) for measure in ends[0])
    with chart:
        point = f"Accepting is better above {own} by your own steps, and above {net} by net steps."
        show_chart(figure, point, key="cube", height=300)
