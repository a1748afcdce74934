"""The charts of /odds and of the deck. Each says its point in words, too."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from tutor.analysis.odds.battle import BattleOdds
from tutor.analysis.odds.matchup import Matchup
from tutor.board.colours import FACTION_COLOURS
from tutor.kit.charts import WARM, Drawn, axis, cells, columns, show_chart
from tutor.kit.display import show_heading
from tutor.wording.odds import does, percent

Chances = Mapping[int, Fraction] | Mapping[int, float]

# From nearly the page's own colour to one that is pale enough for its ink, in either theme.
_HEAT = [[0, "rgba(194, 85, 42, 0.05)"], [1, "rgba(194, 85, 42, 0.62)"]]
_HATCHED = {"solidity": 0.2, "fillmode": "overlay"}
_LABELLED = {"textposition": "outside", "cliponaxis": False, "constraintext": "none", "hoverinfo": "skip"}


def _axis(title: str) -> Drawn:
    """It goes with fixed margins: automatic ones can settle with the title on top of the numbers."""
    return axis(title, type="category", showgrid=False, ticks="", automargin=False)


def bars(chances: Chances, colour: str = WARM, label: Callable[[int], str] = str, **more: Any) -> Drawn:
    text = list(map(percent, chances.values()))
    return columns(map(label, chances), chances.values(), colour, text=text, **_LABELLED, **more)


def show_bar_chart(
    title: str, traces: Sequence[Drawn], across: str, point: str, *, key: str, height: int = 190
) -> None:
    show_heading(title)
    up = {"visible": False, "range": [0, 1.2 * max(max(trace["y"]) for trace in traces)]}
    margin = {"b": 52 if across else 28}
    show_chart(traces, point, key=key, height=height, xaxis=_axis(across), yaxis=up, margin=margin)


def heat_map(
    across: Sequence[int],
    up: Sequence[int],
    values: Sequence[Sequence[Fraction | None]],
    label: Callable[[Fraction], str],
) -> list[Drawn]:
    z = [[None if value is None else float(value) for value in row] for row in values]
    text = [["" if value is None else label(value) for value in row] for row in values]
    look = {"textfont": {"size": 12}, "colorscale": _HEAT, "hoverinfo": "skip"}
    return [cells(map(str, across), map(str, up), z, text, **look)]


def heat_axes(across: str, up: str) -> Drawn:
    return {"xaxis": _axis(across), "yaxis": _axis(up), "margin": {"l": 52, "b": 52}}


def likeliest(chances: Chances) -> int:
    return max(chances, key=lambda number: chances[number])


def show_loss_charts(matchup: Matchup, odds: BattleOdds) -> None:
    _show_losses(matchup, odds)
    _show_joint_losses(matchup, odds)


def _show_losses(matchup: Matchup, odds: BattleOdds) -> None:
    sides = {
        matchup.attacker.who: odds.chances(lambda result: result.attacker_losses),
        matchup.defender.who: odds.chances(lambda result: result.defender_losses),
    }
    counts = range(max(max(chances) for chances in sides.values()) + 1)
    traces = [
        bars(
            {count: chances.get(count, Fraction(0)) for count in counts},
            name=who.label,
            textfont={"size": 10},  # two labels to a number must fit a small phone
            marker={"color": FACTION_COLOURS[who], "pattern": {"shape": shape, **_HATCHED}},
        )
        for (who, chances), shape in zip(sides.items(), ("", "/"), strict=True)
    ]
    point = " ".join(
        f"Most often {does(who, 'lose')} {likeliest(chances)} ({percent(max(chances.values()))})."
        for who, chances in sides.items()
    )
    show_bar_chart("Each side's losses", traces, "Pieces lost", point, key="odds-losses", height=240)


def _show_joint_losses(matchup: Matchup, odds: BattleOdds) -> None:
    outcomes = odds.outcomes
    attacker, defender = matchup.attacker.who, matchup.defender.who
    up, across = (range(max(losses) + 1) for losses in zip(*outcomes, strict=True))
    heat = heat_map(across, up, [[outcomes.get((y, x)) for x in across] for y in up], percent)
    axes = heat_axes(does(defender, "lose"), does(attacker, "lose"))
    lost, removed = max(outcomes, key=outcomes.__getitem__)
    point = (
        f"The likeliest result ({percent(outcomes[lost, removed])}): "
        f"{does(attacker, 'lose')} {lost} and {defender.label} {removed}."
    )
    show_heading("Both sides together")
    show_chart(heat, point, key="odds-joint", height=220, **axes)
