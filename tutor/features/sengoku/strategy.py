"""Choosing formations in secret, as a zero-sum game. The attacker maximises `Odds.payoff`."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tutor.features.sengoku.combat import Matchup
from tutor.features.sengoku.formations import Formation, attacking, defending
from tutor.features.sengoku.odds import combat_odds, odds_rely_on
from tutor.features.sengoku.zero_sum import solve

Payoffs = dict[Formation, dict[Formation, Fraction]]  # by the defender's formation, then the attacker's
Mix = dict[Formation, float]  # only the formations that are used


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
    """Return the other side's best answers to `role` in this formation, and the payoff then."""
    if role == "defender":
        replies, best = table[formation], max(table[formation].values())
    else:
        replies = {defence: row[formation] for defence, row in table.items()}
        best = min(replies.values())
    return [reply for reply, payoff in replies.items() if payoff == best], best


def pure_bounds(table: Payoffs) -> tuple[Fraction, Fraction]:
    """Return the payoff that each side can be sure of with one fixed formation, the attacker's first."""
    attacks = next(iter(table.values()))
    return (
        max(best_replies(table, "attacker", attack)[1] for attack in attacks),
        min(best_replies(table, "defender", defence)[1] for defence in table),
    )


@lru_cache(maxsize=64)
def equilibrium(matchup: Matchup) -> Equilibrium:
    table, attacks = payoffs(matchup), attacking(matchup.assumed)
    value, attack_shares, defence_shares = solve(
        [[row[attack] for row in table.values()] for attack in attacks]
    )
    cells = [odds_rely_on(matchup, attack, defence) for attack in attacks for defence in table]
    return Equilibrium(
        float(value),
        {attack: float(share) for attack, share in zip(attacks, attack_shares, strict=True) if share},
        {defence: float(share) for defence, share in zip(table, defence_shares, strict=True) if share},
        frozenset({"half_moon"}.union(*cells) - {"honor"}),
    )
