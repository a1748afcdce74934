"""The charts of /odds and of the deck. Each says its point in words, too."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from tutor.analysis.odds.battle import BattleOdds
from tutor.analysis.odds.matchup import Matchup
from tutor.board.colours import FACTION_COLOURS
from tutor.kit.charts import ACCENT, HEAT, Drawn, show_chart
from tutor.kit.display import show_heading
from tutor.wording.odds import does, percent

Chances = Mapping[int, Fraction] | Mapping[int, float]

_HEAT = [HEAT[0], [1, "rgba(194, 85, 42, 0.62)"]]  # pale enough for the page's ink, in either theme


def _axis(title: str) -> dict[str, Any]:
    """It goes with fixed margins: automatic ones can settle with the title on top of the numbers."""
    return {"type": "category", "title": {"text": title}, "showgrid": False, "ticks": "", "automargin": False}


def bars(chances: Chances, colour: str = ACCENT, label: Callable[[int], str] = str, **more: Any) -> Drawn:
    return {
        "type": "bar",
        "x": list(map(label, chances)),
        "y": list(map(float, chances.values())),
        "text": list(map(percent, chances.values())),
        "textposition": "outside",
        "cliponaxis": False,
        "constraintext": "none",
        "hoverinfo": "skip",
        "marker": {"color": colour, **more.pop("marker", {})},
        **more,
    }


def show_bars(
    title: str, traces: Sequence[Drawn], across: str, point: str, *, key: str, height: int = 190
) -> None:
    show_heading(title)
    tallest = max(max(trace["y"]) for trace in traces)
    layout = {
        "xaxis": _axis(across),
        "yaxis": {"visible": False, "range": [0, tallest * 1.2]},
        "margin": {"b": 52 if across else 28},
    }
    show_chart({"data": traces, "layout": layout}, point, key=key, height=height)


def heat_map(
    columns: Sequence[int],
    rows: Sequence[int],
    values: Sequence[Sequence[Fraction | None]],
    label: Callable[[Fraction], str],
    titles: tuple[str, str],  # across, then up
    shapes: Sequence[dict[str, Any]] = (),
) -> Drawn:
    cells = {
        "type": "heatmap",
        "x": list(map(str, columns)),
        "y": list(map(str, rows)),
        "z": [[None if value is None else float(value) for value in row] for row in values],
        "text": [["" if value is None else label(value) for value in row] for row in values],
        "texttemplate": "%{text}",
        "textfont": {"size": 12},
        "colorscale": _HEAT,
        "showscale": False,
        "hoverinfo": "skip",
        "xgap": 2,
        "ygap": 2,
    }
    across, up = map(_axis, titles)
    layout = {"xaxis": across, "yaxis": up, "margin": {"l": 52, "b": 52}, "shapes": shapes}
    return {"data": [cells], "layout": layout}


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
            FACTION_COLOURS[who],
            name=who.label,
            textfont={"size": 10},  # two labels to a number must fit a small phone
            marker={"pattern": {"shape": shape, "solidity": 0.2, "fillmode": "overlay"}},
        )
        for (who, chances), shape in zip(sides.items(), ("", "/"), strict=True)
    ]
    point = " ".join(
        f"Most often {does(who, 'lose')} {likeliest(chances)} ({percent(max(chances.values()))})."
        for who, chances in sides.items()
    )
    show_bars("Each side's losses", traces, "Pieces lost", point, key="odds-losses", height=240)


def _show_joint_losses(matchup: Matchup, odds: BattleOdds) -> None:
    outcomes = odds.outcomes
    attacker, defender = matchup.attacker.who, matchup.defender.who
    rows, columns = (range(max(losses) + 1) for losses in zip(*outcomes, strict=True))
    values = [[outcomes.get((row, column)) for column in columns] for row in rows]
    figure = heat_map(columns, rows, values, percent, (does(defender, "lose"), does(attacker, "lose")))
    lost, removed = max(outcomes, key=outcomes.__getitem__)
    point = (
        f"The likeliest result ({percent(outcomes[lost, removed])}): "
        f"{does(attacker, 'lose')} {lost} and {defender.label} {removed}."
    )
    show_heading("Both sides together")
    show_chart(figure, point, key="odds-joint", height=220)
