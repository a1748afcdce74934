"""Before the roll: is it worth it?"""

from fractions import Fraction
from functools import partial

import plotly.graph_objects as go
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds import worth
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.spare_token import spare_token
from tutor.board.answer import show_basis
from tutor.board.colours import FACTION_COLOURS
from tutor.board.odds_charts import grid_layout, heat_map
from tutor.board.switches import current_switches
from tutor.features.odds.battle_form import BattleForm
from tutor.features.odds.views.battle import show_goals, show_headline, show_keeps
from tutor.features.odds.views.battle_link import read_form
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.worth_words import (
    change_in_words,
    gain_in_words,
    least_force_in_words,
    measure_name,
    spare_token_in_words,
)
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table
from tutor.kit.text import show_text
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.pieces import BAHMANI, MONGOLS
from tutor.wording import counted
from tutor.wording import odds as words


def show_worth(further: DeltaGenerator) -> Charts:
    form = read_form()
    matchup = form.matchup(current_switches())
    if not show_headline(form, matchup):
        return None
    show_goals(form, matchup)
    show_text(words.battle_in_words(matchup), quiet=True)
    _show_changes(form, matchup)
    if form.goal.is_chance:
        least = worth.least_force(matchup, form.goal, not form.defending)
        show_table((), least_force_in_words(least), title="The Units that you need there")
    with further:
        for attacking in (not form.defending, form.defending):
            _show_tokens(form, matchup, attacking)
        show_basis("Battles", BATTLE.number, battle_odds(matchup, form.goal).points)
    return partial(_show_grid, form, matchup)


def _show_changes(form: BattleForm, matchup: Matchup) -> None:
    goal, attacking = form.goal, not form.defending
    now = goal.for_side(battle_odds(matchup, goal).value, attacking)
    rows = []
    for change in worth.changes(matchup, goal, attacking):
        if change.name != "cavalry" or matchup.force(change.attacking).who not in form.keeping:
            value = goal.for_side(change.odds.value, attacking)
            name = change_in_words(matchup, change, attacking)
            rows.append((name, words.figure(goal, value), gain_in_words(goal, now, value)))
    show_table(
        ("", measure_name(goal, attacking, form.tributary), "Change"), rows, title="What would change it"
    )


def _show_tokens(form: BattleForm, matchup: Matchup, attacking: bool) -> None:
    """Show each token's worth, which is what it adds to its holder's own goal."""
    goal, force = form.goal, matchup.force(attacking)
    if force.who == MONGOLS:
        return
    if force.who in form.keeping:
        show_heading(f"{force.who.label}'s Cavalry")
    else:
        values = worth.token_values(matchup, goal, attacking)
        rows = [
            (
                counted(held, "token") + (" (now)" if held == force.cavalry else ""),
                words.figure(goal, value),
                gain_in_words(goal, values[held - 1], value) if held else "",
            )
            for held, value in enumerate(values)
        ]
        columns = ("", measure_name(goal, attacking, form.tributary), "Change")
        show_table(columns, rows, title=f"{force.who.label}'s Cavalry")
    if force.cavalry:
        spent = float(battle_odds(matchup, goal).spends(attacking))
        spare = spare_token_in_words(matchup, spare_token(matchup, goal, attacking), attacking)
        show_text(
            f"{force.who.label} can expect to spend {spent:.1f} of {force.cavalry}. {spare}", quiet=True
        )
    if force.cavalry or force.who in form.keeping:
        show_keeps(form, attacking)


def _show_grid(form: BattleForm, matchup: Matchup) -> None:
    goal, attacking = form.goal, not form.defending
    grid = worth.grid(matchup, goal, attacking)
    column, row = grid.attackers.index(form.attackers), grid.defenders.index(form.defenders)
    mark = {
        "x0": column - 0.5,
        "x1": column + 0.5,
        "y0": row - 0.5,
        "y1": row + 0.5,
        "line": {"width": 3, "color": FACTION_COLOURS[BAHMANI]},
    }
    layout = grid_layout(f"{form.attacker.label} Units in the space", f"{form.defender.label} Units")
    values = [value for values in grid.values for value in values if value is not None]
    figure = partial(words.figure, goal)
    low, high = sorted((min(values), max(values)), key=abs if goal == Goal.REPEL else Fraction)
    point = (
        f"The box marks this battle, {form.attackers} against {form.defenders}. "
        f"The others run from {figure(low)} to {figure(high)}."
    )
    show_heading(f"{measure_name(goal, attacking, form.tributary)}, by each side's Units")
    heat = heat_map(grid.attackers, grid.defenders, grid.values, figure)
    show_chart(go.Figure(heat, layout | {"shapes": [mark]}), point, key="odds-grid", height=300)
