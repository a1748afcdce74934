"""The whole formation table, best replies, and the optimal mixes."""

import plotly.graph_objects as go
import streamlit as st

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES
from tutor.features.sengoku.formations import Formation, attacking, table
from tutor.features.sengoku.strategy import Mix, best_replies, equilibrium, payoffs, pure_bounds
from tutor.features.sengoku.views import inputs
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table
from tutor.kit.text import show_text
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import COOL, WARM, answer, percent, show_headline, signed
from tutor.other_games.views.form import Form, Inputs

_CELLS = Setting("cells", "Show", "losses", choices={"losses": "Net losses", "modifiers": "Table modifiers"})
# See-through, so that the theme's own text colour reads on every cell.
_SHADES = [[0, "rgba(77, 127, 189, 0.6)"], [0.5, "rgba(150, 125, 95, 0.08)"], [1, "rgba(194, 85, 42, 0.6)"]]
INPUTS: Inputs = (_CELLS,)


def _figure(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".replace("-", "−")


def _mix_words(mix: Mix) -> str:
    return ", ".join(
        f"{each.label} {percent(mix[each])}" for each in sorted(mix, key=lambda each: -mix[each])
    )


def show_strategy(form: Form[Assumptions]) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            inputs.show_close_odds(inputs.matchup_from(form))
            show_mixes(form)
            _show_heat_map(form)
        inputs.show_armies(form)
        inputs.show_extras(form)
    with right, answer(quiet=True):
        show_replies(form)
        _show_mix_chart(form)


def show_mixes(form: Form[Assumptions]) -> None:
    solved = equilibrium(inputs.matchup_from(form))
    show_headline(
        _figure(round(solved.value, 3) + 0.0, 3),
        "the value, if both sides mix their formations best",
        "That is the defender's average loss less the attacker's.",
        f"Attacker: {_mix_words(solved.attacker)}.",
        f"Defender: {_mix_words(solved.defender)}.",
        mark=form.reliance(solved.relies_on),
    )


def _short(formation: Formation) -> str:
    return formation.label.split()[0].replace("Arrowhead", "Arrow").replace("Half", "Moon")


def _show_heat_map(form: Form[Assumptions]) -> None:
    values, attacks = payoffs(inputs.matchup_from(form)), attacking(form.assumed)
    show_heading("The formation table")
    form.show(_CELLS)
    if form[_CELLS] == "losses":
        shades = [[float(row[attack]) for attack in attacks] for row in values.values()]
        texts = [[_figure(shade, 1) for shade in row] for row in shades]
        low, high = (_figure(float(bound)) for bound in pure_bounds(values))
        point = (
            "Each cell is the defender's average loss less the attacker's. With one fixed formation, the "
            f"attacker can be sure of {low}, and the defender can hold it to {high}."
        )
    else:
        cells = [[table(attack, defence, form.assumed) for attack in attacks] for defence in values]
        shades = [[first - second for first, second in row] for row in cells]
        texts = [["/".join(map(signed, cell)) for cell in row] for row in cells]
        point = "Each cell is the attacker's modifier, then the defender's, before any +1 for having more."
    heat = go.Heatmap(
        x=list(map(_short, attacks)),
        y=list(map(_short, values)),
        z=shades,
        text=texts,
        texttemplate="%{text}",
        textfont={"size": 13, "color": "#f3e7d3" if st.context.theme.type == "dark" else "#33241a"},
        hovertemplate="%{x} attacks %{y}: %{text}<extra></extra>",
        colorscale=_SHADES,
        showscale=False,
        xgap=2,
        ygap=2,
    )
    layout = {
        "xaxis": {
            "title": "Attacker",
            "side": "top",
            "showgrid": False,
            "tickangle": 0,
            "tickfont": {"size": 11},
        },
        "yaxis": {"title": "Defender", "autorange": "reversed", "showgrid": False, "tickfont": {"size": 11}},
    }
    show_chart(
        go.Figure(heat, layout), f"{point} Redder is better for the attacker.", key="table", height=340
    )


def show_replies(form: Form[Assumptions]) -> None:
    values = payoffs(inputs.matchup_from(form))
    show_heading("Best replies")
    show_text("Net is the defender's average loss less the attacker's.", quiet=True)
    for role, formations in zip(ROLES, (attacking(form.assumed), list(values)), strict=True):
        rows = []
        for formation in formations:
            replies, payoff = best_replies(values, role, formation)
            rows.append(
                [formation.label, " or ".join(reply.label for reply in replies), _figure(float(payoff))]
            )
        show_table([f"If the {role} uses", "Answer with", "Net"], rows)


def _show_mix_chart(form: Form[Assumptions]) -> None:
    solved = equilibrium(inputs.matchup_from(form))
    mixes = {"Attacker": solved.attacker, "Defender": solved.defender}
    show_heading("The optimal mixes")
    figure = go.Figure(
        [
            go.Bar(
                name=role,
                x=list(map(_short, Formation)),
                y=[mix.get(formation, 0) for formation in Formation],
                marker_color=colour,
            )
            for (role, mix), colour in zip(mixes.items(), (WARM, COOL), strict=True)
        ],
        {"xaxis": {"tickangle": 0, "tickfont": {"size": 11}}, "yaxis": {"tickformat": ".0%"}},
    )
    favourites = (
        f"The {role.lower()} uses {max(mix, key=mix.__getitem__).label} most." for role, mix in mixes.items()
    )
    show_chart(
        figure, f"{' '.join(favourites)} Where formations tie, other mixes can be as good.", key="mixes"
    )
