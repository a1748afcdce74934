"""Events 25 to 36."""

from tutor.engine.decisions import CHANCE, Play, allowed
from tutor.vijayanagara import deck, verbs
from tutor.vijayanagara.action import Terms, execute, offer_one_of, why_not_take
from tutor.vijayanagara.board import PROVINCES, SPACES, Space, near
from tutor.vijayanagara.cards import KEEPS_AN_EVENT
from tutor.vijayanagara.commands.attack import ATTACK
from tutor.vijayanagara.commands.govern import GOVERN
from tutor.vijayanagara.commands.migrate import MIGRATE
from tutor.vijayanagara.decrees.conspire import CONSPIRE
from tutor.vijayanagara.decrees.income import TAX, TRADE
from tutor.vijayanagara.events.execution import Execution, enemy_units, unit
from tutor.vijayanagara.events.sides import always, shaded, unshaded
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
from tutor.vijayanagara.vocabulary import ask

WEST = (Space.SINDH, Space.GUJARAT)


@unshaded(25)
def empire_prospers(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    decree = TRADE if who == BAHMANI else TAX
    pays = allowed(why_not_take(card.state, who, decree))
    if pays and (yield from card.wants(who, "income", action=decree.name)):
        yield from execute(card.state, who, decree)
    else:
        card.resources(who, +3)


@shaded(25, one_may=True)
def empire_contested(card: Execution) -> Play[None]:
    chosen: list[Space] = []
    for _ in range(3):
        provinces = [space for space in near("Goa", "Warangal") if space not in chosen]
        if not (space := (yield from card.pick_and_place(DELHI, TROOP, provinces, 2))):
            break
        chosen.append(space)
    if chosen:
        yield from card.may(DELHI, GOVERN, free=True, spaces=1, where=chosen)


@unshaded(26, reading=always)
def gods_and_kings(card: Execution) -> Play[None]:
    unseen = deck.unseen_events([*card.state.turn.revealed, KEEPS_AN_EVENT])  # it may not be face up
    kept = yield from ask(CHANCE, "draw_kept", unseen)
    verbs.change_turn(card.state, card.rule, kept=kept, keeper=card.executor)
    verbs.record(card.state, card.rule, "kept", who=card.executor, card=kept)


@unshaded(27)
def taghi_escapes(card: Execution) -> Play[None]:
    yield from card.influence(BAHMANI, +1)
    yield from card.place_in_each(BAHMANI, AMIR, WEST, 2)
    verbs.place(card.state, card.rule, Space.SINDH, FORT)
    verbs.make_independent(card.state, card.rule, Space.SINDH)


@shaded(27, one_may=True)
def taghi_hunted(card: Execution) -> Play[None]:
    for space in WEST:
        yield from card.garrison(space, troops=2, governors=1)
    card.then()
    verbs.place(card.state, card.rule, Space.SINDH, QASBAH)
    verbs.make_tributary(card.state, card.rule, Space.SINDH)


@unshaded(28)
def throne_won(card: Execution) -> Play[None]:
    yield from card.both_influences({BAHMANI: +1, VIJAYANAGARA: -1})
    space, cavalry = Space.ANDHRA, -1
    if card.state.cavalry[BAHMANI] and (yield from card.wants(BAHMANI, "throne", space=space, cost=-cavalry)):
        verbs.change_cavalry(card.state, card.rule, BAHMANI, cavalry)
        verbs.place(card.state, card.rule, space, AMIR, 2)
        yield from card.remove(BAHMANI, RAJAS, [space], 1, must=True)


@shaded(28, one_may=True)
def throne_threatened(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, VIJAYANAGARA)
    if space := (yield from card.pick(who, "act", card.state.spaces_with(*PIECES[BAHMANI]))):
        yield from card.place(who, unit(who), space, 2)
        yield from card.may(who, ATTACK, free=True, where=[space], target=BAHMANI, defence_dice=0)


@unshaded(29)
def lord_of_horses(card: Execution) -> Play[None]:
    yield from card.cavalry(BAHMANI, 3)
    yield from card.may(BAHMANI, ATTACK, free=True, spaces=1)


@shaded(29)
def horse_market(card: Execution) -> Play[None]:
    who, most, price = card.executor, 3, 1
    affordable = min(most, card.state.resources[who] // price)
    tokens = yield from card.how_many(who, "buy_cavalry", affordable, price=price)
    card.resources(who, -tokens * price)
    yield from card.cavalry(who, tokens)
    yield from card.may(who, ATTACK, free=True, spaces=1)


@unshaded(30)
def guns_on_the_walls(card: Execution) -> Play[None]:
    yield from card.may(BAHMANI, ATTACK, free=True, where=card.state.spaces_with(FORT), defence_dice=0)


@shaded(30)
def guns_at_the_gates(card: Execution) -> Play[None]:
    yield from card.may(card.executor, ATTACK, must=True, free=True, spaces=1, attack_dice=4, defence_dice=0)


@unshaded(31, reading=always, one_may=True)
def doab_seized(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    if entered := (yield from card.may(who, MIGRATE, free=True, spaces=1, where=near("Vijayanagara"))):
        yield from card.remove(who, enemy_units(who), entered, 1)
        yield from card.may(who, ATTACK, free=True, where=entered)


@shaded(31, late_control=True)
def doab_ravaged(card: Execution) -> Play[None]:
    yield from card.remove(DELHI, [FORT], near("Vijayanagara"), 1)
    yield from card.remove(DELHI, [TEMPLE], near("Vijayanagara"), 1)
    yield from card.each_southern_influence(-1)


@unshaded(32)
def hare_turns_on_hounds(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.both_influences({who: +1, RIVAL[who]: -1})
    yield from card.replace(who, UNITS[RIVAL[who]], unit(who), PROVINCES, 2)


@shaded(32)
def hounds_catch_the_hare(card: Execution) -> Play[None]:
    yield from card.each_southern_influence(-1)


def _at_goa(state: State, who: Faction) -> int:
    return sum(state.pieces_of(who, space) for space in near("Goa"))


def _delhi_ties_with_vijayanagara(state: State) -> bool:
    return _at_goa(state, DELHI) == _at_goa(state, VIJAYANAGARA) > _at_goa(state, BAHMANI)


@unshaded(33, reading=_delhi_ties_with_vijayanagara)
def goa_enriches(card: Execution) -> Play[None]:
    in_tie_order = (BAHMANI, DELHI, VIJAYANAGARA)
    who = max(in_tie_order, key=lambda who: _at_goa(card.state, who))
    yield from card.remove(who, enemy_units(who), near("Goa"), 3)
    card.resources(who, +2)


@shaded(33)
def goa_blockaded(card: Execution) -> Play[None]:
    if (yield from card.wants(DELHI, "halve")):
        for who in SOUTH:
            owned = card.state.resources[who]
            card.resources(who, owned // 2 - owned)


@unshaded(34)
def sultan_slain(card: Execution) -> Play[None]:
    yield from card.take(VIJAYANAGARA, "resources", BAHMANI, 2)
    yield from card.take(VIJAYANAGARA, "cavalry", BAHMANI, 2)


@shaded(34)
def plot_foiled(card: Execution) -> Play[None]:
    yield from offer_one_of(card.state, BAHMANI, (CONSPIRE, TRADE), Terms(source=card.rule))


@unshaded(35)
def marriages_bind(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.influence(who, +1)
    yield from card.place_among(who, unit(who), card.state.spaces_with(*UNITS[RIVAL[who]]), 3, each=1)


@shaded(35)
def marriages_resented(card: Execution) -> Play[None]:
    yield from card.each_southern_influence(-1)


@unshaded(36)
def northern_allies(card: Execution) -> Play[None]:
    yield from card.place_among(VIJAYANAGARA, RAJA, near("Chittor"), 4)


@shaded(36)
def allies_desert(card: Execution) -> Play[None]:
    yield from card.influence(VIJAYANAGARA, -1)
    yield from card.remove(card.executor, RAJAS, SPACES, 3)
