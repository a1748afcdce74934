"""The odds of one pair of formations."""

import streamlit as st

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES, modifiers
from tutor.features.sengoku.odds import combat_odds, first_blows, odds_rely_on
from tutor.features.sengoku.views import inputs
from tutor.features.sengoku.views.strategy import show_mixes
from tutor.kit.charts import axis
from tutor.kit.controls import open_fold
from tutor.kit.display import show_heading, show_table
from tutor.other_games.dice import FACES
from tutor.other_games.views.display import answer, percent, reliance, show_chances, show_headline
from tutor.other_games.views.form import show_inputs
from tutor.wording.names import signed


def show_calculator(assumed: Assumptions) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            _show_honor(assumed)
        with answer(quiet=True):
            show_mixes(assumed)
        show_inputs(*inputs.FORMATIONS)
        inputs.show_armies()
        inputs.show_extras()
    with right, answer(quiet=True):
        _show_details(assumed)


def _show_honor(assumed: Assumptions) -> None:
    matchup, formations = inputs.matchup_from(assumed), inputs.formations()
    odds = combat_odds(matchup, *formations)
    inputs.show_close_odds(matchup)
    losses = []
    for role, army in zip(ROLES, matchup.armies, strict=True):
        destroyed = odds.destroyed[role]
        risk = f", and is destroyed {percent(destroyed)} of the time" if destroyed else ""
        losses.append(
            f"The {role} loses {float(odds.mean_loss(role)):.2f} of {army.strength} on average{risk}."
        )
    if odds.honor["defender"]:
        losses.append(f"The defender gains Honor {percent(odds.honor['defender'])} of the time.")
    mark = reliance(assumed, odds_rely_on(matchup, *formations))
    show_headline(percent(odds.honor["attacker"]), "that the attacker gains Honor", *losses, mark=mark)


def show_modifiers(assumed: Assumptions) -> None:
    formations = inputs.formations()
    both = modifiers(inputs.matchup_from(assumed), *formations)
    show_table(
        ["Modifier", "Attacker", "Defender"],
        [
            ["Formation", *(formation.label for formation in formations)],
            ["From the table", *(signed(each.table) for each in both)],
            ["It favours", *(f"{each.name}, {each.own} to {each.enemy}" for each in both)],
            ["For having more", *(signed(each.superiority) for each in both)],
            ["Total", *(signed(each.total) for each in both)],
        ],
        kind="total",
    )


def _show_details(assumed: Assumptions) -> None:
    matchup, formations = inputs.matchup_from(assumed), inputs.formations()
    odds = combat_odds(matchup, *formations)
    show_heading("The modifiers")
    show_modifiers(assumed)
    show_heading("The losses")
    show_table(
        ["Die" if assumed.rounds == 1 else "Die in round 1", *map(str, FACES)],
        [
            [f"{role.title()} inflicts", *(blow.paid for blow in blows)]
            for role, blows in first_blows(matchup, *formations).items()
        ],
    )
    series = {f"{role.title()} loses": losses for role, losses in odds.losses.items()}
    point = " ".join(
        f"The {role} loses from {min(lost)} to {max(lost)}." for role, lost in odds.losses.items()
    )
    show_chances(series, point, key="losses", xaxis=axis("Strength lost"))
    if fold := open_fold("The exact chances", "fold-exact"):
        with fold:
            for title, losses in series.items():
                rows = [[loss, percent(chance), chance] for loss, chance in losses.items()]
                show_table([title, "Chance", "Exactly"], rows)
