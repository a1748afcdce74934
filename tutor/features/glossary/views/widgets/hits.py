"""Hits by number of Units: how force lowers risk."""

import streamlit as st

from tutor.board.chips import show_notes
from tutor.features.glossary.widgets.battles import MOST_UNITS_CHARTED, hit_chances, hits_on_words
from tutor.features.glossary.widgets.setups import HitsSetup
from tutor.kit.charts import Drawn, axis, columns, show_chart
from tutor.kit.controls import choice_row, stepper
from tutor.kit.parameters import choice, number
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE, hits_on
from tutor.wording import counted
from tutor.wording.odds import percent

_ROLLS = {ATTACK_DICE: "Attack", ATTACK_DICE - 1: "At a Fort", DEFENCE_DICE: "Defend"}
_SHADES = ("#cfc3b0", "#f0c9a0", "#e39a5c", "#a8461f", "#6e2a10")  # by hits
_INSIDE = {"textposition": "inside", "textangle": 0, "insidetextanchor": "middle"}
_BOX_LINE = {"color": "#1a9e9a", "width": 3}
_ROLL, _UNITS = choice("dice", map(str, _ROLLS), ATTACK_DICE), number("units", 0, MOST_UNITS_CHARTED, 0)
PARAMETERS = (_ROLL, _UNITS)


def show_hits(setup: HitsSetup, key: str) -> None:
    with st.container(key=f"beside-{key}", horizontal=True):
        words, chart = st.container(gap="xsmall"), st.container(gap="xsmall")
    with words:
        count, units = int(_ROLL.value), _UNITS.value_or(setup.units)
        choice_row("Roll", _ROLLS, count, key=f"{key}-dice", on_change=_ROLL.set)
        stepper(
            "Units in the battle", units, key=f"{key}-units", most=MOST_UNITS_CHARTED, on_change=_UNITS.set
        )
        chances = hit_chances(count, units)
        mean = float(sum(hits * chance for hits, chance in enumerate(chances)))
        force = f"With {counted(units, 'Unit')}, your {count} dice {hits_on_words(units)}."
        spread = f"That is {mean:.1f} hits on average, and none at all {percent(chances[0])} of the time"
        show_notes([(f"{force} {spread}, before Cavalry.", BATTLE)])
    with chart:
        enough = hits_on(MOST_UNITS_CHARTED)
        point = (
            f"The risk of no hit falls from {percent(hit_chances(count, 1)[0])} with 1 Unit to "
            f"{percent(hit_chances(count, enough)[0])} with {enough}. More Units than that add nothing."
        )
        _show_spread(count, units, point, key=f"{key}-chart")


def _show_spread(dice_count: int, chosen: int, point: str, *, key: str) -> None:
    forces, traces = range(1, MOST_UNITS_CHARTED + 1), []
    for hits in range(dice_count + 1):
        chances = [hit_chances(dice_count, units)[hits] for units in forces]
        words = {
            "name": counted(hits, "hit") if hits < 2 else str(hits),
            "text": [str(hits) if chance > 0.07 else "" for chance in chances],
            "textfont": {"color": "#fff" if hits > 2 else "#33241a"},
            "hovertemplate": "%{x} Units: %{y:.1%}",
        }
        traces.append(columns(forces, chances, _SHADES[hits], **words, **_INSIDE))
    box = {"x0": chosen - 0.48, "x1": chosen + 0.48, "y0": 0, "y1": 1, "yref": "y domain", "line": _BOX_LINE}
    axes: Drawn = {"xaxis": axis("Units", dtick=1), "yaxis": {"tickformat": ".0%"}, "barmode": "stack"}
    shapes = [box] if chosen else []
    show_chart(traces, point, key=key, height=290, shapes=shapes, legend={"traceorder": "normal"}, **axes)
