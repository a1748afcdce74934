"""The whole formation table, best replies, and the optimal mixes."""

import streamlit as st

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES
from tutor.features.sengoku.formations import Formation, attacking, table
from tutor.features.sengoku.strategy import Mix, best_replies, equilibrium, payoffs, pure_bounds
from tutor.features.sengoku.views import inputs
from tutor.kit.charts import axis, cells, show_chart
from tutor.kit.display import show_heading, show_table, show_text
from tutor.other_games.views.display import answer, percent, reliance, show_chances, show_headline
from tutor.other_games.views.form import Input, Inputs, show_inputs
from tutor.wording.names import signed

_CELLS = Input("cells", "Show", "losses", choices={"losses": "Net losses", "modifiers": "Table modifiers"})
# See-through, so that the theme's own text colour reads on every cell.
_SHADES = [[0, "rgba(77, 127, 189, 0.6)"], [0.5, "rgba(150, 125, 95, 0.08)"], [1, "rgba(194, 85, 42, 0.6)"]]
_SHORT = dict(zip(Formation, ("Birds", "Arrow", "Keyhole", "Crane's", "Yoke", "Fish", "Moon"), strict=True))
_TICKS = {"tickfont": {"size": 11}}
INPUTS: Inputs = (_CELLS,)


def _figure(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".replace("-", "−")


def _mix_words(mix: Mix) -> str:
    return ", ".join(
        f"{each.label} {percent(mix[each])}" for each in sorted(mix, key=lambda each: -mix[each])
    )


def show_strategy(assumed: Assumptions) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            inputs.show_close_odds(inputs.matchup_from(assumed))
            show_mixes(assumed)
            _show_heat_map(assumed)
        inputs.show_armies()
        inputs.show_extras()
    with right, answer(quiet=True):
        show_replies(assumed)
        _show_mix_chart(assumed)


def show_mixes(assumed: Assumptions) -> None:
    solved = equilibrium(inputs.matchup_from(assumed))
    show_headline(
        _figure(round(solved.value, 3) + 0.0, 3),
        "the value, if both sides mix their formations best",
        "That is the defender's average loss less the attacker's.",
        f"Attacker: {_mix_words(solved.attacker)}.",
        f"Defender: {_mix_words(solved.defender)}.",
        mark=reliance(assumed, solved.relies_on),
    )


def _show_heat_map(assumed: Assumptions) -> None:
    values, attacks = payoffs(inputs.matchup_from(assumed)), attacking(assumed)
    show_heading("The formation table")
    show_inputs(_CELLS)
    if _CELLS.value == "losses":
        shades = [[float(row[attack]) for attack in attacks] for row in values.values()]
        texts = [[_figure(shade, 1) for shade in row] for row in shades]
        low, high = (_figure(float(bound)) for bound in pure_bounds(values))
        point = (
            "Each cell is the defender's average loss less the attacker's. With one fixed formation, the "
            f"attacker can be sure of {low}, and the defender can hold it to {high}."
        )
    else:
        pairs = [[table(attack, defence, assumed) for attack in attacks] for defence in values]
        shades = [[first - second for first, second in row] for row in pairs]
        texts = [["/".join(map(signed, cell)) for cell in row] for row in pairs]
        point = "Each cell is the attacker's modifier, then the defender's, before any +1 for having more."
    font = {"size": 13, "color": "#f3e7d3" if st.context.theme.type == "dark" else "#33241a"}
    look = {"textfont": font, "hovertemplate": "%{x} attacks %{y}: %{text}<extra></extra>"}
    heat = cells(map(_SHORT.get, attacks), map(_SHORT.get, values), shades, texts, colorscale=_SHADES, **look)
    across = axis("Attacker", side="top", showgrid=False, tickangle=0, **_TICKS)
    up = axis("Defender", autorange="reversed", showgrid=False, **_TICKS)
    point += " Redder is better for the attacker."
    show_chart([heat], point, key="table", height=340, xaxis=across, yaxis=up)


def show_replies(assumed: Assumptions) -> None:
    values = payoffs(inputs.matchup_from(assumed))
    show_heading("Best replies")
    show_text("Net is the defender's average loss less the attacker's.", quiet=True)
    for role, formations in zip(ROLES, (attacking(assumed), list(values)), strict=True):
        rows = []
        for formation in formations:
            replies, payoff = best_replies(values, role, formation)
            rows.append(
                [formation.label, " or ".join(reply.label for reply in replies), _figure(float(payoff))]
            )
        show_table([f"If the {role} uses", "Answer with", "Net"], rows)


def _show_mix_chart(assumed: Assumptions) -> None:
    solved = equilibrium(inputs.matchup_from(assumed))
    mixes = {"Attacker": solved.attacker, "Defender": solved.defender}
    show_heading("The optimal mixes")
    series = {role: {_SHORT[each]: mix.get(each, 0) for each in Formation} for role, mix in mixes.items()}
    favourites = (
        f"The {role.lower()} uses {max(mix, key=mix.__getitem__).label} most." for role, mix in mixes.items()
    )
    point = f"{' '.join(favourites)} Where formations tie, other mixes can be as good."
    show_chances(series, point, key="mixes", xaxis={"tickangle": 0, **_TICKS})
