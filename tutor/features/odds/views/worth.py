"""Before the roll: is it worth it?"""

from fractions import Fraction
from functools import partial

from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds import worth
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.spare_token import spare_token
from tutor.board.answer import show_basis
from tutor.board.colours import FACTION_COLOURS
from tutor.board.odds_charts import heat_axes, heat_map
from tutor.board.switches import current_switches
from tutor.features.odds.battle_form import BattleForm
from tutor.features.odds.views.battle import show_goals, show_headline, show_keeps
from tutor.features.odds.views.battle_link import read_form
from tutor.features.odds.views.layout import Charts
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table, show_text
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.pieces import BAHMANI, MONGOLS, STRUCTURE
from tutor.wording import counted
from tutor.wording import odds as words
from tutor.wording.names import with_article

_BOX_LINE = {"width": 3, "color": FACTION_COLOURS[BAHMANI]}


def show_worth(further: DeltaGenerator) -> Charts:
    form = read_form()
    matchup = form.matchup(current_switches())
    if not show_headline(form, matchup):
        return None
    show_goals(form, matchup)
    show_text(words.battle_in_words(matchup), quiet=True)
    _show_changes(form, matchup)
    if form.goal.is_chance:
        unit = words.unit_name(matchup.force(not form.defending).who)
        rows = [
            (f"For a {words.percent(mark)} chance", "out of reach" if least is None else counted(least, unit))
            for mark, least in worth.least_force(matchup, form.goal, not form.defending).items()
        ]
        show_table((), rows, title=f"The {unit}s that you need there")
    with further:
        for attacking in (not form.defending, form.defending):
            _show_tokens(form, matchup, attacking)
        show_basis("Battles", BATTLE.number, battle_odds(matchup, form.goal).points)
    return partial(_show_grid, form, matchup)


def _measure(form: BattleForm, attacking: bool) -> str:
    """Name a column of the goal's figures."""
    name = words.goal_name(form.goal, attacking, form.tributary)
    return "Invaders lost" if form.goal == Goal.REPEL else name


def _gain(goal: Goal, before: Fraction, after: Fraction) -> str:
    """Give the change in the figure that is shown."""
    gain = abs(after) - abs(before) if goal == Goal.REPEL else after - before
    if not gain:
        return "none"
    return f"{'+' if gain > 0 else '−'}{words.percent(abs(gain))}" if goal.is_chance else words.signed(gain)


def _show_changes(form: BattleForm, matchup: Matchup) -> None:
    goal, attacking = form.goal, not form.defending
    now = goal.for_side(battle_odds(matchup, goal).value, attacking)
    rows = []
    for change in worth.changes(matchup, goal, attacking):
        if change.name != "cavalry" or matchup.force(change.attacking).who not in form.keeping:
            name = _change_name(matchup, change, attacking)
            rows.append((name, words.figure(goal, change.value), _gain(goal, now, change.value)))
    show_table(("", _measure(form, attacking), "Change"), rows, title="What would change it")


def _change_name(matchup: Matchup, change: worth.Change, attacking: bool) -> str:
    """Word it as the side given by `attacking` would say it."""
    own = change.attacking == attacking
    enemy = "" if own else "enemy "
    if change.name == "structure":
        structure = STRUCTURE[matchup.defender.who].label
        if change.by > 0:
            return f"With {with_article(enemy + structure)}"
        return f"Without {'your' if own else 'their'} {structure}"
    if change.name == "support":
        supporters = counted(matchup.attacker.support + change.by, f"{enemy}supporter")
        return f"With {supporters}" if change.by > 0 else f"Without {'the' if own else 'their'} support"
    thing = (
        words.unit_name(matchup.force(change.attacking).who) if change.name == "units" else "Cavalry token"
    )
    return f"One {'more' if change.by > 0 else 'fewer'} {enemy}{thing}"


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
                _gain(goal, values[held - 1], value) if held else "",
            )
            for held, value in enumerate(values)
        ]
        show_table(("", _measure(form, attacking), "Change"), rows, title=f"{force.who.label}'s Cavalry")
    if force.cavalry:
        show_text(_spending(matchup, goal, attacking), quiet=True)
    if force.cavalry or force.who in form.keeping:
        show_keeps(form, attacking)


def _spending(matchup: Matchup, goal: Goal, attacking: bool) -> str:
    force, spare = matchup.force(attacking), spare_token(matchup, goal, attacking)
    spent = float(battle_odds(matchup, goal).spends(attacking))
    text = f"{force.who.label} can expect to spend {spent:.1f} of {force.cavalry}. "
    if spare.helps:
        text += (
            f"In {words.percent(spare.helps)} of rolls the goal is settled, and {force.who.label} keeps "
            "a token that could still help. Spending one more then would "
            f"save {float(spare.saved):.1f} pieces and remove {float(spare.killed):.1f}, on average."
        )
    return text


def _show_grid(form: BattleForm, matchup: Matchup) -> None:
    goal, attacking = form.goal, not form.defending
    grid = worth.grid(matchup, goal, attacking)
    column, row = grid.attackers.index(form.attackers), grid.defenders.index(form.defenders)
    box = {"x0": column - 0.5, "x1": column + 0.5, "y0": row - 0.5, "y1": row + 0.5, "line": _BOX_LINE}
    sides = form.attacker, form.defender
    across, up = ("Invaders" if who == MONGOLS else f"{who.label} Units" for who in sides)
    values = [value for values in grid.values for value in values if value is not None]
    figure = partial(words.figure, goal)
    low, high = sorted((min(values), max(values)), key=abs if goal == Goal.REPEL else Fraction)
    point = (
        f"The box marks this battle, {form.attackers} against {form.defenders}. "
        f"The others run from {figure(low)} to {figure(high)}."
    )
    show_heading(f"{_measure(form, attacking)}, by each side's Units")
    heat = heat_map(grid.attackers, grid.defenders, grid.values, figure)
    axes = heat_axes(f"{across} in the space", up)
    show_chart(heat, point, key="odds-grid", height=300, shapes=[box], **axes)
