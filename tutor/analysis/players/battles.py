"""Battles, for the computer: the dice that it imagines, and what it does with real ones."""

from tutor.analysis.odds.advice import Choice, Roll, Spend, choices
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import matchup_of
from tutor.analysis.odds.timur_play import best_spends_against_timur
from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.engine.decisions import Decision
from tutor.vijayanagara import dice
from tutor.vijayanagara.battle import SUPPORTING, sides
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.cards import TIMUR
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.pieces import GOVERNOR, MONGOLS, SOUTH, STRUCTURES, Faction
from tutor.vijayanagara.state import State

# A poor, a good and a middling roll for the attacker, with the defender's. Together they show every
# face equally often, so the hits average out exactly.
_ROLLS = (((2, 5, 6, 3), (1, 4)), ((1, 2, 4, 5), (3, 6)), ((1, 3, 6, 4), (2, 5)))
_TOKEN = 0.45  # in pieces


def imagine_battle(line: Line, judge: Judge) -> Line:
    """Return the line after a middling roll, carrying the average of all three as its luck."""
    endings = [_fight(line.fork(), *roll) for roll in _ROLLS[:-1]] + [_fight(line, *_ROLLS[-1])]
    outlooks = zip(*(judge.outlook_of(ending) for ending in endings), strict=True)
    delhi, bahmani, vijayanagara = (
        luck + sum(points) / len(points) - points[-1]
        for luck, points in zip(line.luck, outlooks, strict=True)
    )
    line.battles, line.luck = line.battles + 1, (delhi, bahmani, vijayanagara)
    return line


def _fight(line: Line, attack: dice.Dice, defence: dice.Dice) -> Line:
    while (decision := line.decision) and decision.question == "die":
        battle, roller = decision.facts["battle"], decision.facts["roller"]
        roll = attack if roller == battle.attacker.who else defence
        line.answer(str(roll[len(sides(battle, roller)[0].dice)]))
    while (decision := line.decision) and decision.question in ("cavalry", "loss"):
        line.answer(obvious_spend(decision) if decision.question == "cavalry" else cheapest_loss(decision))
    return line


def obvious_spend(decision: Decision) -> str:
    """Spend a token wherever one alone changes a hit. This is quick enough for imagined battles."""
    own, enemy = sides(decision.facts["battle"], Faction(decision.who))
    near_miss = dice.hits_on(own.strength) + 1
    if own.strength and near_miss in own.dice and own.hits < enemy.units + enemy.structure:
        return f"charge_{near_miss}"
    hit = next(
        (die for die in enemy.dice if dice.can_screen(die) and dice.hits((die,), enemy.strength)), None
    )
    return f"screen_{hit}" if hit else DONE


def cheapest_loss(decision: Decision) -> str:
    """Lose plain Units before Governors and Structures, and supporters before those on the spot."""

    def price(name: str) -> tuple[bool, bool, bool]:
        return name in STRUCTURES, name.endswith(GOVERNOR), not name.startswith(SUPPORTING)

    return min(decision.legal(), key=price)


def best_cavalry(state: State, battle: Battle, who: Faction) -> tuple[Spend, ...]:
    """Return the spends on real dice that do most for pieces, Control and Influence, less their cost."""
    if state.turn.card == TIMUR:
        return best_spends_against_timur(state, battle)
    attacking = who == battle.attacker.who
    fighting = (battle.attacker.who, battle.defender.who)
    if MONGOLS in fighting:
        goal, stake = Goal.CLEAR, 0.5
    elif all(side in SOUTH for side in fighting):
        goal, stake = Goal.INFLUENCE, 3.0
    else:
        held = state.has_majority(battle.defender.who, battle.space)
        goal = Goal.BREAK if held and not attacking else Goal.CONTROL
        stake = 0.5 if battle.tributary else 2.5
    # An Invader removed matters more than a Troop saved: only Invaders count in the end.
    kill = 1.6 if MONGOLS in fighting else 1.0

    def worth(choice: Choice) -> float:
        result = choice.result
        own, enemy = result.attacker_losses, result.defender_losses
        if not attacking:
            own, enemy = enemy, own
        aim = stake * float(goal.for_side(result.value, attacking))
        return aim + kill * enemy - own - _TOKEN * len(choice.spends)

    roll = Roll.of(battle)
    return max(choices(matchup_of(battle, state.switches), goal, roll, attacking), key=worth).spends
