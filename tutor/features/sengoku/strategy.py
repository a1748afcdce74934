"""Choosing formations in secret, as a zero-sum game. The attacker maximises `Odds.payoff`."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tutor.features.sengoku.combat import Matchup
from tutor.features.sengoku.formations import Formation, attacking, defending
from tutor.features.sengoku.odds import combat_odds, odds_rely_on

Payoffs = dict[Formation, dict[Formation, Fraction]]  # by the defender's formation, then the attacker's
Mix = dict[Formation, float]  # only the formations that are used

_NEGLIGIBLE = 1e-9


class Equilibrium(NamedTuple):
    value: float
    attacker: Mix
    defender: Mix
    relies_on: frozenset[str]


def payoffs(matchup: Matchup) -> Payoffs:
    return {
        defence: {
            attack: combat_odds(matchup, attack, defence).payoff for attack in attacking(matchup.assumed)
        }
        for defence in defending(matchup.assumed)
    }


def best_replies(table: Payoffs, role: str, formation: Formation) -> tuple[list[Formation], Fraction]:
    """The other side's best answers when `role` is known to use this formation, and the payoff then."""
    if role == "defender":
        replies, best = table[formation], max(table[formation].values())
    else:
        replies = {defence: row[formation] for defence, row in table.items()}
        best = min(replies.values())
    return [reply for reply, payoff in replies.items() if payoff == best], best


def pure_bounds(table: Payoffs) -> tuple[Fraction, Fraction]:
    """What the attacker can be sure of with one fixed formation, and what the defender can hold it to."""
    attacks = next(iter(table.values()))
    return (
        max(best_replies(table, "attacker", attack)[1] for attack in attacks),
        min(best_replies(table, "defender", defence)[1] for defence in table),
    )


@lru_cache(maxsize=64)
def equilibrium(matchup: Matchup) -> Equilibrium:
    # SciPy is slow to load and large, and nothing else in the app needs it.
    from scipy.optimize import linprog

    table, attacks = payoffs(matchup), attacking(matchup.assumed)
    # The unknowns are the attacker's shares, then the value, which no defence may undercut.
    solved = linprog(
        c=[0.0] * len(attacks) + [-1.0],
        A_ub=[[-float(row[attack]) for attack in attacks] + [1.0] for row in table.values()],
        b_ub=[0.0] * len(table),
        A_eq=[[1.0] * len(attacks) + [0.0]],
        b_eq=[1.0],
        bounds=[(0, None)] * len(attacks) + [(None, None)],
        method="highs",
    )
    assert solved.x is not None, "every zero-sum game has a solution"
    *shares, value = map(float, solved.x)
    duals = [-float(price) for price in solved.ineqlin.marginals]  # these are the defender's shares
    cells = [odds_rely_on(matchup, attack, defence) for attack in attacks for defence in table]
    return Equilibrium(
        value,
        {attack: share for attack, share in zip(attacks, shares, strict=True) if share > _NEGLIGIBLE},
        {defence: share for defence, share in zip(table, duals, strict=True) if share > _NEGLIGIBLE},
        frozenset({"half_moon"}.union(*cells) - {"honor"}),
    )
