"""A battle (1.10): roll, spend Cavalry, choose losses, settle Control, shift Influence."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.decisions import CHANCE, Play, Refusal, Rule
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
    STRUCTURES,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import win_influence
from tutor.vijayanagara.vocabulary import ask, ask_number, refuse

BATTLE = Rule("1.10")
SUPPORTING = "supporting_"  # before a piece's name, for a loss taken from the support
SUPPORTERS = {SUPPORTING + piece: piece for piece in Piece}

Losses = Counter[tuple[Space, Piece]]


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
    return Battle(
        space,
        replace(
            attacking,
            units=units,
            resting=attacking.units - units,
            support=support,
            support_from=support_from,
        ),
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
        verbs.remove(state, BATTLE.given_if(piece in STRUCTURES, "attacker_losses"), space, piece, count)
    verbs.settle_control(state, *(["control_after_losses"] if attacker_losses and defender_losses else []))

    if attacker in SOUTH and defender in SOUTH:
        lost = {attacker: attacker_losses.total(), defender: defender_losses.total()}
        shift = dice.influence_shift(lost[attacker], lost[defender])
        winner = {1: attacker, -1: defender}.get(shift)
        verbs.record(state, rule, "losses_compared", lost=lost, winner=winner)
        if winner:
            yield from win_influence(state, rule, winner)


def sides(battle: Battle, who: Faction) -> tuple[Combatant, Combatant]:
    """Return this faction's side, then its enemy's."""
    attacking = who == battle.attacker.who
    return (battle.attacker, battle.defender) if attacking else (battle.defender, battle.attacker)


def _with(battle: Battle, side: Combatant) -> Battle:
    attacking = side.who == battle.attacker.who
    return replace(battle, attacker=side) if attacking else replace(battle, defender=side)


def _roll(state: State, battle: Battle, who: Faction) -> Play[Battle]:
    side, _ = sides(battle, who)
    for _number in range(side.dice_count):
        die = yield from ask_number(CHANCE, "die", 1, len(dice.FACES), battle=battle, roller=who)
        side = replace(side, dice=tuple(sorted((*side.dice, die))))
        battle = _with(battle, side)
    if side.dice:
        verbs.record(state, BATTLE, "roll", who=who, dice=side.dice, hits_on=dice.hits_on(side.strength))
    return battle


def _why_not_spend(option: str) -> Iterator[Refusal]:
    match dice.SPENDS.get(option):
        case Spend("charge", die) if not dice.can_charge(die):
            yield refuse(BATTLE, "charge_a_one")
        case Spend("screen", die) if not dice.can_screen(die):
            yield refuse(BATTLE, "screen_a_one")


def _spend_cavalry(state: State, battle: Battle, who: Faction) -> Play[Battle]:
    own, enemy = sides(battle, who)
    if who == MONGOLS and (die := dice.mongol_charge(own.dice, own.strength)):
        # Turning a miss into a hit is a rule. The fallback is not, nor the order against Delhi's Cavalry.
        order_matters = enemy.cavalry or any(verbs.earlier_in_action(state, "cavalry"))
        rule = BATTLE.given_if(order_matters or die != dice.hits_on(own.strength) + 1, "mongol_charge")
        verbs.record(state, rule, "charge", who=who, die=die)
        return _with(battle, replace(own, dice=dice.charged(own.dice, die)))
    while own.cavalry:
        options = [
            *(Spend("charge", die).option for die in dict.fromkeys(own.dice)),
            *(Spend("screen", die).option for die in dict.fromkeys(enemy.dice)),
            DONE,
        ]
        option = yield from ask(who, "cavalry", options, _why_not_spend, battle=battle)
        if option == DONE:
            break
        action, die = dice.SPENDS[option]
        verbs.record(state, BATTLE, action, who=who, die=die)
        verbs.change_cavalry(state, BATTLE, who, -1)
        if action == "charge":
            own = replace(own, dice=dice.charged(own.dice, die))
        else:
            enemy = replace(enemy, dice=dice.screened(enemy.dice, die), screened=enemy.screened + 1)
        own = replace(own, cavalry=own.cavalry - 1)
        battle = _with(_with(battle, own), enemy)
    return battle


def _choose_losses(state: State, battle: Battle, who: Faction) -> Play[Losses]:
    """Have a side name its losses. They come off together, once both sides have chosen."""
    own, enemy = sides(battle, who)
    space = battle.space
    at_risk: Losses = Counter({(space, piece): state.count(space, piece) for piece in PIECES[who]})
    if own.support_from:
        at_risk.update((own.support_from, piece) for piece in own.support)
    names: dict[str, tuple[Space, Piece]] = {
        piece if where == space else SUPPORTING + piece: (where, piece) for where, piece in +at_risk
    }
    spared = None
    if own is battle.attacker and own.structure and not dice.attacker_may_lose_structure(state.switches):
        spared = PIECES[who][-1]
        del at_risk[space, spared]

    def why_not(name: str) -> Iterator[Refusal]:
        if name == spared:
            yield refuse(BATTLE.given("attacker_losses"), "units_only")

    if enemy.hits >= at_risk.total():
        return +at_risk
    losses: Losses = Counter()
    for left in range(enemy.hits, 0, -1):
        options = [name for name, what in names.items() if name == spared or losses[what] < at_risk[what]]
        name = yield from ask(who, "loss", options, why_not, battle=battle, left=left, chosen=losses.copy())
        losses[names[name]] += 1
    return losses
