"""The exact odds of a quick combat."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tutor.features.sengoku.combat import (
    ROLES,
    Blow,
    Matchup,
    Remnant,
    honor,
    modifiers,
    relied_on,
    starting,
    strike,
)
from tutor.features.sengoku.formations import Formation
from tutor.other_games.dice import FACES, ROLLS


@dataclass(frozen=True)
class Odds:
    """Each is keyed by role."""

    losses: dict[str, dict[int, Fraction]]  # what that side loses, and how likely
    honor: dict[str, Fraction]
    destroyed: dict[str, Fraction]

    def mean_loss(self, role: str) -> Fraction:
        return sum((loss * chance for loss, chance in self.losses[role].items()), Fraction())

    @property
    def payoff(self) -> Fraction:
        """Return what the attacker gains: the defender's mean loss less its own."""
        return self.mean_loss("defender") - self.mean_loss("attacker")


def combat_odds(matchup: Matchup, attack: Formation, defence: Formation) -> Odds:
    first, second = modifiers(matchup, attack, defence)
    return _odds(matchup, first.total, second.total)


def first_blows(matchup: Matchup, attack: Formation, defence: Formation) -> dict[str, list[Blow]]:
    """Return what each side inflicts in the first round, for each face of its die."""
    armies = starting(matchup)
    return {
        role: [strike(own.strength, die, modifier.total, enemy, matchup.assumed) for die in FACES]
        for role, modifier, own, enemy in zip(
            ROLES, modifiers(matchup, attack, defence), armies, armies[::-1], strict=True
        )
    }


def odds_rely_on(matchup: Matchup, attack: Formation, defence: Formation) -> set[str]:
    blows = [blow for side in first_blows(matchup, attack, defence).values() for blow in side]
    later_rounds = {"rounding", "capped"} if matchup.assumed.rounds > 1 else set()
    return relied_on(matchup, (attack, defence), blows) | later_rounds


@lru_cache(maxsize=256)
def _odds(matchup: Matchup, attack_modifier: int, defence_modifier: int) -> Odds:
    """The table's 42 cells share at most 16 pairs of modifiers."""
    assumed = matchup.assumed

    def struck(target: Remnant, by: Remnant, modifier: int) -> Counter[Remnant]:
        return Counter(strike(by.strength, die, modifier, target, assumed).target for die in FACES)

    endings = Counter([starting(matchup)])
    for _ in range(assumed.rounds):
        before, endings = endings, Counter()
        for (attacker, defender), ways in before.items():
            if not attacker.strength or not defender.strength:
                endings[attacker, defender] += ways * len(ROLLS)
                continue
            defenders = struck(defender, attacker, attack_modifier)
            for attacker_after, replies in struck(attacker, defender, defence_modifier).items():
                for defender_after, hits in defenders.items():
                    endings[attacker_after, defender_after] += ways * replies * hits

    losses: dict[str, Counter[int]] = {role: Counter() for role in ROLES}
    honors: Counter[str | None] = Counter()
    destroyed: Counter[str] = Counter()
    for armies, ways in endings.items():
        honors[honor(armies[0].strength, armies[1].strength, assumed)] += ways
        for role, army in zip(ROLES, armies, strict=True):
            losses[role][army.lost] += ways
            destroyed[role] += 0 if army.strength else ways
    total = endings.total()
    return Odds(
        {role: {loss: Fraction(n, total) for loss, n in sorted(losses[role].items())} for role in ROLES},
        {role: Fraction(honors[role], total) for role in ROLES},
        {role: Fraction(destroyed[role], total) for role in ROLES},
    )
