"""A battle (1.10): roll, spend Cavalry, choose losses, settle Control, shift Influence."""

from collections.abc import Iterator
from functools import lru_cache

from tutor.engine.decisions import CHANCE, Decision, Play, Refusal, Rule
from tutor.vijayanagara import dice, verbs
from tutor.vijayanagara.battle_facts import Battle, Combatant
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.dice import Spend
from tutor.vijayanagara.pieces import (
    BAHMANI,
    MONGOLS,
    OBEDIENT,
    PIECES,
    SOUTH,
    STRUCTURE,
    STRUCTURES,
    UNITS,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import win_influence
from tutor.vijayanagara.vocabulary import ask, refuse

BATTLE = Rule("1.10")
SUPPORTING = "supporting_"  # before a piece's name, for a loss taken from the support
SUPPORTERS = {SUPPORTING + piece: piece for piece in Piece}

_FACES = tuple(map(str, dice.FACES))

Losses = dict[tuple[Space, Piece], int]


def line_up(
    state: State,
    space: Space,
    attacker: Faction,
    defender: Faction,
    *,
    units: int,
    support: tuple[Piece, ...] = (),
    support_from: Space | None = None,
    attack_dice: int | None = None,
    defence_dice: int | None = None,
) -> Battle:
    """Return the battle before the roll. `units` is how many of the attacker's Units in the space fight."""

    def side(who: Faction, dice_count: int) -> Combatant:
        structure, cavalry = state.has_structure(who, space), state.cavalry.get(who, 0)
        return Combatant(who, state.units_of(who, space), structure, cavalry, dice_count)

    if attack_dice is None:
        fort, in_delhi = state.has_structure(BAHMANI, space), space == Space.DELHI
        attack_dice = dice.attack_dice(
            attacker, defender, fort=fort, in_delhi=in_delhi, switches=state.switches
        )
    attacking = side(attacker, attack_dice)
    attacking.units, attacking.resting = units, attacking.units - units
    attacking.support, attacking.support_from = support, support_from
    return Battle(
        space,
        attacking,
        side(defender, dice.DEFENCE_DICE if defence_dice is None else defence_dice),
        bystanders=state.pieces_against(attacker, space) - state.pieces_of(defender, space),
        tributary=state.is_tributary(space),
        board_points=tuple(_board_points(state, space, {attacker, defender}, support_from)),
    )


def _board_points(
    state: State, space: Space, fighting: set[Faction], support_from: Space | None
) -> Iterator[str]:
    if BAHMANI not in fighting and state.has_structure(BAHMANI, space):
        yield "fort_dice"
    earlier = (effect.facts["battle"] for effect in verbs.earlier_in_action(state, "battle"))
    if support_from and any(battle.attacker.support_from == support_from for battle in earlier):
        yield "support_again"
    if fighting == set(SOUTH) and state.count(space, *OBEDIENT.values()):
        yield "southern_battle_flips"


def fight(state: State, rule: Rule, battle: Battle) -> Play[None]:
    attacker, defender = battle.attacker.who, battle.defender.who
    verbs.record(state, rule.given(*battle.points), "battle", battle=battle)
    battle = yield from _roll(state, battle, attacker)
    battle = yield from _roll(state, battle, defender)
    battle = yield from _spend_cavalry(state, battle, attacker)
    battle = yield from _spend_cavalry(state, battle, defender)
    verbs.record(state, BATTLE, "hits", battle=battle)

    defender_losses = yield from _choose_losses(state, battle, defender)
    attacker_losses = yield from _choose_losses(state, battle, attacker)
    for (space, piece), count in defender_losses.items():
        verbs.remove(state, BATTLE, space, piece, count)
    for (space, piece), count in attacker_losses.items():
        verbs.remove(state, _rule_for_loss(battle, attacker_losses, space, piece), space, piece, count)
    verbs.settle_control(state, *(["control_after_losses"] if attacker_losses and defender_losses else []))

    if attacker in SOUTH and defender in SOUTH:
        lost = {attacker: sum(attacker_losses.values()), defender: sum(defender_losses.values())}
        shift = dice.influence_shift(lost[attacker], lost[defender])
        winner = {1: attacker, -1: defender}.get(shift)
        verbs.record(state, rule, "losses_compared", lost=lost, winner=winner)
        if winner:
            yield from win_influence(state, rule, winner)


def sides(battle: Battle, who: Faction) -> tuple[Combatant, Combatant]:
    """Return this faction's side, then its enemy's."""
    attacking = who == battle.attacker.who
    return (battle.attacker, battle.defender) if attacking else (battle.defender, battle.attacker)


def _roll(state: State, battle: Battle, who: Faction) -> Play[Battle]:
    side, _ = sides(battle, who)
    for _number in range(side.dice_count):
        die = int((yield Decision(CHANCE, "die", _FACES, facts={"battle": battle, "roller": who})))
        side = side.showing(tuple(sorted((*side.dice, die))))
        battle = battle.with_side(side)
    if side.dice:
        verbs.record(state, BATTLE, "roll", who=who, dice=side.dice, hits_on=dice.hits_on(side.strength))
    return battle


@lru_cache(maxsize=4096)
def _spends(own: dice.Dice, enemy: dice.Dice) -> tuple[str, ...]:
    charges = [Spend("charge", die).option for die in dict.fromkeys(own)]
    screens = [Spend("screen", die).option for die in dict.fromkeys(enemy)]
    return (*charges, *screens, DONE)


@lru_cache(maxsize=len(dice.SPENDS) + 1)
def _why_not_spend(option: str) -> tuple[Refusal, ...]:
    match dice.SPENDS.get(option):
        case Spend("charge", die) if not dice.can_charge(die):
            return (refuse(BATTLE, "charge_a_one"),)
        case Spend("screen", die) if not dice.can_screen(die):
            return (refuse(BATTLE, "screen_a_one"),)
    return ()


def _spend_cavalry(state: State, battle: Battle, who: Faction) -> Play[Battle]:
    own, enemy = sides(battle, who)
    if who == MONGOLS and (die := dice.mongol_charge(own.dice, own.strength)):
        # Turning a miss into a hit is a rule. The fallback is not, nor the order against Delhi's Cavalry.
        order_matters = enemy.cavalry or any(verbs.earlier_in_action(state, "cavalry"))
        rule = BATTLE.given_if(order_matters or die != dice.hits_on(own.strength) + 1, "mongol_charge")
        verbs.record(state, rule, "charge", who=who, die=die)
        return battle.with_side(own.showing(dice.charged(own.dice, die)))
    while own.cavalry:
        option = yield from ask(who, "cavalry", _spends(own.dice, enemy.dice), _why_not_spend, battle=battle)
        if option == DONE:
            break
        action, die = dice.SPENDS[option]
        verbs.record(state, BATTLE, action, who=who, die=die)
        verbs.change_cavalry(state, BATTLE, who, -1)
        if action == "charge":
            own = own.showing(dice.charged(own.dice, die), spent=1)
        else:
            own = own.showing(own.dice, spent=1)
            enemy = enemy.showing(dice.screened(enemy.dice, die), screened=1)
        battle = battle.with_side(own).with_side(enemy)
    return battle


def _rule_for_loss(battle: Battle, losses: Losses, space: Space, piece: Piece) -> Rule:
    """That the attacker may lose the Units that fought is a rule. That it may lose others is a reading."""
    if piece in STRUCTURES:
        return BATTLE.given("attacker_losses")
    lost_here = sum(losses.get((battle.space, unit), 0) for unit in UNITS[battle.attacker.who])
    return BATTLE.given_if(space == battle.space and lost_here > battle.attacker.units, "used_units_lost")


def _choose_losses(state: State, battle: Battle, who: Faction) -> Play[Losses]:
    """Have a side name its losses. They come off together, once both sides have chosen."""
    own, enemy = sides(battle, who)
    if not enemy.hits:
        return {}
    space, here = battle.space, state.pieces[battle.space]
    at_risk: Losses = {(space, piece): here[piece] for piece in PIECES[who] if piece in here}
    if own.support_from:
        at_risk |= {(own.support_from, piece): own.support.count(piece) for piece in own.support}
    names = {piece if where == space else SUPPORTING + piece: (where, piece) for where, piece in at_risk}
    spared = None
    if own is battle.attacker and own.structure and not dice.attacker_may_lose_structure(state.switches):
        spared = STRUCTURE[who]
        del at_risk[space, spared]

    def why_not(name: str) -> Iterator[Refusal]:
        if name == spared:
            yield refuse(BATTLE.given("attacker_losses"), "units_only")

    if enemy.hits >= sum(at_risk.values()):
        return at_risk
    losses: Losses = {}
    for left in range(enemy.hits, 0, -1):
        options = [
            name for name, what in names.items() if name == spared or losses.get(what, 0) < at_risk[what]
        ]
        name = yield from ask(who, "loss", options, why_not, battle=battle, left=left, chosen=losses.copy())
        losses[names[name]] = losses.get(names[name], 0) + 1
    return losses
