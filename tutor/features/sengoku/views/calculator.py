"""The odds of one pair of formations."""

import plotly.graph_objects as go
import streamlit as st

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES, modifiers
from tutor.features.sengoku.odds import combat_odds, first_blows, odds_rely_on
from tutor.features.sengoku.views import inputs
from tutor.features.sengoku.views.strategy import show_mixes
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table
from tutor.other_games.dice import FACES
from tutor.other_games.views.display import COOL, WARM, answer, open_fold, percent, show_headline, signed
from tutor.other_games.views.form import Form


def show_calculator(form: Form[Assumptions]) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            _show_honor(form)
        mixes = st.container()
        form.show(*inputs.FORMATIONS)
        inputs.show_armies(form)
        inputs.show_extras(form)
    with right, answer(quiet=True):
        _show_details(form)
    with mixes, answer(quiet=True):  # last, as the solver takes a moment to load
        show_mixes(form)


def _show_honor(form: Form[Assumptions]) -> None:
    matchup, formations = inputs.matchup_from(form), inputs.formations_from(form)
    odds = combat_odds(matchup, *formations)
    inputs.show_close_odds(matchup)
    losses = [
        f"The {role} loses {float(odds.mean_loss(role)):.2f} of {army.strength} on average"
        + (
            f", and is destroyed {percent(odds.destroyed[role])} of the time."
            if odds.destroyed[role]
            else "."
        )
        for role, army in zip(ROLES, matchup.armies, strict=True)
    ]
    if odds.honor["defender"]:
        losses.append(f"The defender gains Honor {percent(odds.honor['defender'])} of the time.")
    mark = form.reliance(odds_rely_on(matchup, *formations))
    show_headline(percent(odds.honor["attacker"]), "that the attacker gains Honor", *losses, mark=mark)


def show_modifiers(form: Form[Assumptions]) -> None:
    formations = inputs.formations_from(form)
    both = modifiers(inputs.matchup_from(form), *formations)
    show_table(
        ["Modifier", "Attacker", "Defender"],
        [
            ["Formation", *(formation.label for formation in formations)],
            ["From the table", *(signed(each.table) for each in both)],
            [
                "It favours",
                *(f"{inputs.quantity_name(each.quantity)}, {each.own} to {each.enemy}" for each in both),
            ],
            ["For having more", *(signed(each.superiority) for each in both)],
            ["Total", *(signed(each.total) for each in both)],
        ],
        kind="total",
    )


def _show_details(form: Form[Assumptions]) -> None:
    matchup, formations = inputs.matchup_from(form), inputs.formations_from(form)
    odds = combat_odds(matchup, *formations)
    show_heading("The modifiers")
    show_modifiers(form)
    show_heading("The losses")
    show_table(
        ["Die" if form.assumed.rounds == 1 else "Die in round 1", *map(str, FACES)],
        [
            [f"{role.title()} inflicts", *(blow.paid for blow in blows)]
            for role, blows in first_blows(matchup, *formations).items()
        ],
    )
    figure = go.Figure(
        [
            go.Bar(
                name=f"{role.title()} loses",
                x=list(losses),
                y=list(map(float, losses.values())),
                marker_color=hue,
            )
            for (role, losses), hue in zip(odds.losses.items(), (WARM, COOL), strict=True)
        ],
        {"xaxis": {"title": "Strength lost"}, "yaxis": {"tickformat": ".0%"}},
    )
    point = " ".join(
        f"The {role} loses from {min(lost)} to {max(lost)}." for role, lost in odds.losses.items()
    )
    show_chart(figure, point, key="losses")
    if fold := open_fold("The exact chances", "fold-exact"):
        with fold:
            for role, losses in odds.losses.items():
                rows = [[loss, percent(chance), chance] for loss, chance in losses.items()]
                show_table([f"{role.title()} loses", "Chance", "Exactly"], rows)
