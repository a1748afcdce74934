"""The exact solution of a small zero-sum game, by the simplex method in fractions."""

from collections.abc import Sequence
from fractions import Fraction


def solve(payoffs: Sequence[Sequence[Fraction]]) -> tuple[Fraction, list[Fraction], list[Fraction]]:
    """Return the game's value, the shares of the rows' player, who maximises, and those of the columns'."""
    rows, columns = len(payoffs), len(payoffs[0])
    lift = 1 - min(map(min, payoffs))  # with every payoff positive, the origin is a feasible start
    # Maximise the sum of the columns' weights while no row earns more than 1. That sum is 1 / value.
    tableau = [
        [*(payoff + lift for payoff in row), *(Fraction(slack == at) for slack in range(rows)), Fraction(1)]
        for at, row in enumerate(payoffs)
    ]
    costs = [Fraction(-1)] * columns + [Fraction(0)] * (rows + 1)
    basis = list(range(columns, columns + rows))
    # Taking the lowest index at each choice (Bland's rule) can never cycle.
    while (entering := next((at for at, cost in enumerate(costs) if cost < 0), None)) is not None:
        ratios = [
            (row[-1] / row[entering], basis[at], at) for at, row in enumerate(tableau) if row[entering] > 0
        ]
        leaving = min(ratios)[-1]
        pivot = [cell / tableau[leaving][entering] for cell in tableau[leaving]]
        *tableau, costs = (
            [cell - row[entering] * step for cell, step in zip(row, pivot, strict=True)]
            for row in (*tableau, costs)
        )
        tableau[leaving], basis[leaving] = pivot, entering
    value = 1 / costs[-1]
    weights = {column: row[-1] for column, row in zip(basis, tableau, strict=True)}
    return (
        value - lift,
        [price * value for price in costs[columns:-1]],
        [weights.get(column, 0) * value for column in range(columns)],
    )
