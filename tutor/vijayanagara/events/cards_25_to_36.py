"""Events 25 to 36."""

from tutor.engine.decisions import CHANCE, Play, allowed, ask, ask_number
from tutor.vijayanagara import deck, verbs
from tutor.vijayanagara.action import Terms, execute, offer_one_of, why_not_take
from tutor.vijayanagara.board import PROVINCES, Space, near
from tutor.vijayanagara.commands.attack import ATTACK
from tutor.vijayanagara.commands.govern import GOVERN
from tutor.vijayanagara.commands.migrate import MIGRATE
from tutor.vijayanagara.decrees.conspire import CONSPIRE
from tutor.vijayanagara.decrees.income import TAX, TRADE
from tutor.vijayanagara.dice import ATTACK_DICE
from tutor.vijayanagara.events.execution import Execution, enemy_units, unit
from tutor.vijayanagara.events.sides import one_may, reading, sides
from tutor.vijayanagara.pieces import (
    AMIR,
    BAHMANI,
    DELHI,
    FORT,
    PIECES,
    QASBAH,
    RAJA,
    RAJAS,
    RIVAL,
    SOUTH,
    TEMPLE,
    TROOP,
    UNITS,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import win_influence

WEST = (Space.SINDH, Space.GUJARAT)


def empire_prospers(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    decree = TRADE if who == BAHMANI else TAX
    pays = allowed(why_not_take(card.state, who, decree))
    if pays and (yield from card.wants(who, "income", action=decree.name)):
        yield from execute(card.state, who, decree)
    else:
        card.resources(who, +3)


def empire_contested(card: Execution) -> Play[None]:
    chosen: list[Space] = []
    for _ in range(3):
        provinces = [space for space in near("Goa", "Warangal") if space not in chosen]
        if not (space := (yield from card.pick(DELHI, "place_up_to", provinces, piece=TROOP, most=2))):
            break
        yield from card.place(DELHI, TROOP, space, 2)
        chosen.append(space)
    if chosen:
        yield from card.may(DELHI, GOVERN, free=True, spaces=1, where=chosen)


def gods_and_kings(card: Execution) -> Play[None]:
    unseen = deck.unseen_events([*card.state.turn.revealed, "26"])  # out of turn, it is not face up
    kept = yield from ask(CHANCE, "draw_kept", unseen)
    verbs.change_turn(card.state, card.rule, kept=kept, keeper=card.executor)
    verbs.record(card.state, card.rule, "kept", who=card.executor, card=kept)


def taghi_escapes(card: Execution) -> Play[None]:
    yield from card.influence(BAHMANI, +1)
    yield from card.place_in_each(BAHMANI, AMIR, WEST, 2)
    verbs.place(card.state, card.rule, Space.SINDH, FORT)
    verbs.make_independent(card.state, card.rule, Space.SINDH)


def taghi_hunted(card: Execution) -> Play[None]:
    for space in WEST:
        yield from card.garrison(space, 2)
    card.then()
    verbs.place(card.state, card.rule, Space.SINDH, QASBAH)
    verbs.make_tributary(card.state, card.rule, Space.SINDH)


def throne_won(card: Execution) -> Play[None]:
    yield from win_influence(card.state, card.rule, BAHMANI)
    if card.state.cavalry[BAHMANI] and (yield from card.wants(BAHMANI, "throne")):
        verbs.change_cavalry(card.state, card.rule, BAHMANI, -1)
        verbs.place(card.state, card.rule, Space.ANDHRA, AMIR, 2)
        yield from card.remove_one(BAHMANI, RAJAS, [Space.ANDHRA], must=True)


def throne_threatened(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, VIJAYANAGARA)
    if space := (yield from card.pick(who, "act", card.state.spaces_with(*PIECES[BAHMANI]))):
        yield from card.place(who, unit(who), space, 2)
        yield from card.may(who, ATTACK, free=True, where=[space], target=BAHMANI, defence_dice=0)


def lord_of_horses(card: Execution) -> Play[None]:
    yield from card.cavalry(BAHMANI, 3)
    yield from card.may(BAHMANI, ATTACK, free=True, spaces=1)


def horse_market(card: Execution) -> Play[None]:
    who = card.executor
    tokens = yield from ask_number(who, "buy_cavalry", 0, min(3, card.state.resources[who]))
    card.resources(who, -tokens)
    yield from card.cavalry(who, tokens)
    yield from card.may(who, ATTACK, free=True, spaces=1)


def guns_on_the_walls(card: Execution) -> Play[None]:
    yield from card.may(BAHMANI, ATTACK, free=True, where=card.state.spaces_with(FORT), defence_dice=0)


def guns_at_the_gates(card: Execution) -> Play[None]:
    yield from card.may(
        card.executor, ATTACK, must=True, free=True, spaces=1, attack_dice=ATTACK_DICE, defence_dice=0
    )


def doab_seized(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    if entered := (yield from card.may(who, MIGRATE, free=True, spaces=1, where=near("Vijayanagara"))):
        yield from card.remove(who, enemy_units(who), entered)
        yield from card.may(who, ATTACK, free=True, where=entered)


def doab_ravaged(card: Execution) -> Play[None]:
    for structure in (FORT, TEMPLE):
        yield from card.remove(DELHI, [structure], near("Vijayanagara"))
    yield from card.both_lose_influence()


def hare_turns_on_hounds(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from win_influence(card.state, card.rule, who)
    yield from card.replace(who, UNITS[RIVAL[who]], unit(who), PROVINCES, 2)


def _at_goa(state: State, who: Faction) -> int:
    return sum(state.pieces_of(who, space) for space in near("Goa"))


def _delhi_ties_with_vijayanagara(state: State) -> bool:
    return _at_goa(state, DELHI) == _at_goa(state, VIJAYANAGARA) > _at_goa(state, BAHMANI)


def goa_enriches(card: Execution) -> Play[None]:
    in_tie_order = (BAHMANI, DELHI, VIJAYANAGARA)
    who = max(in_tie_order, key=lambda who: _at_goa(card.state, who))
    yield from card.remove(who, enemy_units(who), near("Goa"), 3)
    card.resources(who, +2)


def goa_blockaded(card: Execution) -> Play[None]:
    if (yield from card.wants(DELHI, "halve")):
        for who in SOUTH:
            held = card.state.resources[who]
            card.resources(who, held // 2 - held)


def sultan_slain(card: Execution) -> Play[None]:
    for goods in ("resources", "cavalry"):
        yield from card.take(VIJAYANAGARA, goods, BAHMANI, 2)


def plot_foiled(card: Execution) -> Play[None]:
    yield from offer_one_of(card.state, BAHMANI, (CONSPIRE, TRADE), Terms(source=card.rule))


def marriages_bind(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.influence(who, +1)
    yield from card.place_among(who, unit(who), card.state.spaces_with(*UNITS[RIVAL[who]]), 3, one_each=True)


def northern_allies(card: Execution) -> Play[None]:
    yield from card.place_among(VIJAYANAGARA, RAJA, near("Chittor"), 4)


def allies_desert(card: Execution) -> Play[None]:
    yield from card.influence(VIJAYANAGARA, -1)
    yield from card.remove(card.executor, RAJAS, most=3)


SIDES = {
    "25": sides(empire_prospers, one_may(empire_contested)),
    "26": sides(reading(gods_and_kings)),
    "27": sides(taghi_escapes, one_may(taghi_hunted)),
    "28": sides(throne_won, one_may(throne_threatened)),
    "29": sides(lord_of_horses, horse_market),
    "30": sides(guns_on_the_walls, guns_at_the_gates),
    "31": sides(one_may(reading(doab_seized)), doab_ravaged),
    "32": sides(hare_turns_on_hounds, Execution.both_lose_influence),
    "33": sides(reading(goa_enriches, _delhi_ties_with_vijayanagara), goa_blockaded),
    "34": sides(sultan_slain, plot_foiled),
    "35": sides(marriages_bind, Execution.both_lose_influence),
    "36": sides(northern_allies, allies_desert),
}
