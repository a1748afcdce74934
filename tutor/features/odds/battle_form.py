"""A battle as /odds holds it. The fields' names are the link's parameters, so they never change."""

from dataclasses import dataclass, fields, replace
from typing import Any

from tutor.analysis.odds.advice import NO_SPENDS
from tutor.analysis.odds.goals import Goal, goals_for, likely_goal
from tutor.analysis.odds.matchup import MOST_UNITS, Force, Matchup, matchup_of
from tutor.typed_dice import write_dice
from tutor.vijayanagara import dice
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.pieces import BAHMANI, CAVALRY_TOKENS, DELHI, MONGOLS, STRUCTURE, Faction
from tutor.vijayanagara.switches import NO_SWITCHES, Switches


@dataclass(frozen=True, slots=True)
class BattleForm:
    attacker: Faction = DELHI
    defender: Faction = BAHMANI
    attackers: int = 4
    defenders: int = 4
    support: int = 0
    resting: int = 0
    attacker_structure: bool = False
    defender_structure: bool = False
    attacker_cavalry: int = 0
    defender_cavalry: int = 0
    attacker_keeps: bool = False  # it will spend none of its Cavalry
    defender_keeps: bool = False
    attack_dice: int | None = None
    defence_dice: int | None = None
    bystanders: int = 0
    in_delhi: bool = False
    tributary: bool = False
    defending: bool = False  # the reader's side
    goal: Goal = Goal.NET

    def matchup(self, switches: Switches = NO_SWITCHES) -> Matchup:
        attacker = Force(
            self.attacker,
            self.attackers,
            self.attacker_structure,
            0 if self.attacker_keeps else self.attacker_cavalry,
            self.support,
            self.resting,
            self.attack_dice,
        )
        tokens = 0 if self.defender_keeps else self.defender_cavalry
        defender = Force(
            self.defender, self.defenders, self.defender_structure, tokens, dice=self.defence_dice
        )
        return Matchup(attacker, defender, self.bystanders, self.in_delhi, switches)

    @property
    def keeping(self) -> list[Faction]:
        """List those who will spend none of their Cavalry."""
        keeps = ((self.attacker, self.attacker_keeps), (self.defender, self.defender_keeps))
        return [who for who, kept in keeps if kept]

    @property
    def limits(self) -> dict[str, int]:
        """Return each field's largest value that the rest leave room for. A flag's is True or False."""
        matchup = self.matchup()
        third = matchup.third_faction
        support = min(self.support, dice.MOST_SUPPORT[self.attacker])
        attackers = min(self.attackers, MOST_UNITS[self.attacker] - support)
        attacker_tokens = 0 if self.attacker == MONGOLS else CAVALRY_TOKENS
        defender_tokens = 0 if self.defender == MONGOLS else CAVALRY_TOKENS
        return {
            "support": dice.MOST_SUPPORT[self.attacker],
            "attackers": MOST_UNITS[self.attacker] - support,
            "resting": MOST_UNITS[self.attacker] - support - attackers,
            "defenders": MOST_UNITS[self.defender],
            "attacker_structure": self.attacker in STRUCTURE,
            "defender_structure": self.defender in STRUCTURE,
            "attacker_cavalry": attacker_tokens,
            "defender_cavalry": max(0, defender_tokens - min(self.attacker_cavalry, attacker_tokens)),
            "attacker_keeps": self.attacker != MONGOLS,
            "defender_keeps": self.defender != MONGOLS,
            "bystanders": MOST_UNITS[third] + 1 if third else 0,
            "in_delhi": matchup.has_mongols,
            "tributary": not matchup.has_mongols,
        }

    def fitted(self) -> "BattleForm":
        """Return it with each value brought within what this pairing allows."""
        within: dict[str, Any] = {
            name: most for name, most in self.limits.items() if getattr(self, name) > most
        }
        goals = goals_for(self.matchup())
        return replace(self, **within, goal=self.goal if self.goal in goals else goals[0])

    def paired(self, attacking: bool, who: Faction) -> "BattleForm":
        """Return it with this faction on one side, and an enemy that it can fight on the other."""
        former, enemy = (self.attacker, self.defender) if attacking else (self.defender, self.attacker)
        for other in (enemy, former, DELHI):
            if can_fight(who, other):
                break
        return replace(self, attacker=who if attacking else other, defender=other if attacking else who)

    @property
    def parameters(self) -> dict[str, str]:
        """Zeros and flags that are off are left out, except where a missing one means something else."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        always = ("attackers", "defenders", "attack_dice", "defence_dice")
        return {
            name: str(int(value) if isinstance(value, bool) else value)
            for name, value in values.items()
            if value or (name in always and value is not None)
        }


FIELDS = tuple(field.name for field in fields(BattleForm))

# The battle that the designers' article works through, and its dice.
MADHYADESH = BattleForm(support=2, defender_structure=True, defender_cavalry=1, goal=Goal.CONTROL)
MADHYADESH_ROLL = "2,5,6:2,5"


def can_fight(one: Faction, other: Faction) -> bool:
    return not Matchup(Force(one, 1), Force(other, 1)).faults()


def form_of(matchup: Matchup, goal: Goal, *, attacking: bool = True, tributary: bool = False) -> BattleForm:
    attacker, defender = matchup.attacker, matchup.defender
    return BattleForm(
        attacker.who,
        defender.who,
        attacker.units,
        defender.units,
        attacker.support,
        attacker.resting,
        attacker.structure,
        defender.structure,
        attacker.cavalry,
        defender.cavalry,
        attack_dice=attacker.dice,
        defence_dice=defender.dice,
        bystanders=matchup.bystanders,
        in_delhi=matchup.in_delhi,
        tributary=tributary,
        defending=not attacking,
        goal=goal,
    )


def odds_link(
    battle: Battle, switches: Switches, attacking: bool = True, goal: Goal | None = None
) -> dict[str, str]:
    """Return the parameters that open the engine's battle on /odds.

    Give it the battle before the roll, or at a "cavalry" decision. The second opens the advice for the
    side that is to spend, on the dice as they stand.
    """
    matchup = matchup_of(battle, switches)
    form = form_of(matchup, goal or likely_goal(matchup), attacking=attacking, tributary=battle.tributary)
    thrown = battle.attacker.dice, battle.defender.dice
    if not any(thrown):
        return form.parameters
    # Screens have taken dice away.
    if len(thrown[0]) != matchup.attack_dice:
        form = replace(form, attack_dice=len(thrown[0]))
    if len(thrown[1]) != matchup.defence_dice:
        form = replace(form, defence_dice=len(thrown[1]))
    link = {"view": "dice", **form.parameters, "roll": write_dice(thrown)}
    return link if attacking else link | {"spent": NO_SPENDS}
