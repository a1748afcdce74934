"""Events 13 to 24."""

from tutor.engine.decisions import Play
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Terms, offer_one_of
from tutor.vijayanagara.board import ADJACENT, PROVINCES, SPACES, VINDHYA_RANGE, Space, near
from tutor.vijayanagara.commands.attack import ATTACK
from tutor.vijayanagara.commands.govern import GOVERN
from tutor.vijayanagara.commands.march import MARCH
from tutor.vijayanagara.commands.migrate import MIGRATE
from tutor.vijayanagara.commands.rally import RALLY
from tutor.vijayanagara.decrees.build import BUILD
from tutor.vijayanagara.decrees.campaign import CAMPAIGN
from tutor.vijayanagara.decrees.demand_obedience import DEMAND_OBEDIENCE
from tutor.vijayanagara.events.execution import Execution, enemy_units, unit
from tutor.vijayanagara.events.sides import always, shaded, unshaded
from tutor.vijayanagara.pieces import (
    AMIR,
    AMIRS,
    BAHMANI,
    DELHI,
    FORT,
    GOVERNOR,
    PIECES,
    QASBAH,
    RAJA,
    RAJAS,
    REBELLING,
    TEMPLE,
    TROOP,
    VIJAYANAGARA,
)
from tutor.vijayanagara.state import State

EAST = (Space.JAUNPUR, Space.BENGAL)


@unshaded(13)
def sage_inspires(card: Execution) -> Play[None]:
    locked = card.state.locked(VIJAYANAGARA)
    yield from card.influence(VIJAYANAGARA, +2)
    yield from card.place_among(
        VIJAYANAGARA, RAJA, near("Vijayanagara"), locked - card.state.locked(VIJAYANAGARA)
    )


@shaded(13, reading=always)
def sage_misleads(card: Execution) -> Play[None]:
    state, who = card.state, card.executor

    def onward(origin: Space) -> list[Space]:
        return state.spaces_with(*PIECES[BAHMANI], among=ADJACENT[origin])

    origins = [space for space in state.spaces_with(*RAJAS) if onward(space)]
    if origin := (yield from card.pick(who, "move_from", origins, owner=VIJAYANAGARA)):
        space = yield from card.pick(who, "move_to", onward(origin), must=True, origin=origin)
        assert space
        yield from card.move(who, VIJAYANAGARA, origin, space, state.count(origin, *RAJAS))
        yield from card.may(BAHMANI, ATTACK, free=True, where=[space], target=VIJAYANAGARA)


@unshaded(14, one_may=True, late_control=True)
def hoysalas_stand(card: Execution) -> Play[None]:
    yield from card.cavalry(VIJAYANAGARA, 2)
    yield from card.free_one_of(VIJAYANAGARA, near("Vijayanagara"))
    yield from card.place_among(VIJAYANAGARA, RAJA, near("Vijayanagara"), 2)


@shaded(14, one_may=True)
def hoysalas_fall(card: Execution) -> Play[None]:
    yield from card.cavalry(DELHI, 3)
    yield from card.conquer_one_of(near("Vijayanagara"), troops=4, governors=1)


@unshaded(15)
def daulatabad_rises(card: Execution) -> Play[None]:
    state = card.state
    provinces = state.spaces_with(GOVERNOR, among=near("Devagiri"))
    too_few_amirs = state.available(AMIR) < sum(state.count(space, GOVERNOR) for space in provinces)
    while too_few_amirs and state.available(AMIR):  # only then does the order matter
        space = yield from card.remove_one(card.executor, [GOVERNOR], provinces, must=True, purpose="replace")
        assert space
        verbs.place(state, card.rule, space, REBELLING[BAHMANI])
    for space in provinces:
        governors = state.count(space, GOVERNOR)
        verbs.remove(state, card.rule, space, GOVERNOR, governors)
        verbs.place(state, card.rule, space, REBELLING[BAHMANI], governors)
    card.then()
    yield from card.free_one_of(card.executor, provinces, must=True)


def _cannot_subdue_in_full(state: State) -> bool:
    provinces = state.spaces_with(*AMIRS, among=near("Devagiri"))
    return not state.available(GOVERNOR) or any(state.is_tributary(space) for space in provinces)


@shaded(15, reading=_cannot_subdue_in_full)
def daulatabad_subdued(card: Execution) -> Play[None]:
    provinces = near("Devagiri") if card.state.available(GOVERNOR) else ()
    if space := (yield from card.remove_one(card.executor, AMIRS, provinces, must=True, purpose="replace")):
        verbs.place(card.state, card.rule, space, GOVERNOR)
        verbs.make_tributary(card.state, card.rule, space)


@unshaded(16, one_may=True)
def gulbarga_fortified(card: Execution) -> Play[None]:
    yield from card.place_among(BAHMANI, AMIR, near("Gulbarga"), 3)
    yield from card.place_among(BAHMANI, FORT, near("Gulbarga"), 1)


@shaded(16, reading=always)
def fort_stormed(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, VIJAYANAGARA)
    action, forts = MARCH if who == DELHI else MIGRATE, card.state.spaces_with(FORT)
    for space in (yield from card.may(who, action, free=True, spaces=1, where=forts)):
        verbs.remove(card.state, card.rule, space, FORT)


@unshaded(17)
def shaikh_arrives(card: Execution) -> Play[None]:
    yield from card.influence(BAHMANI, +1)
    yield from card.remove(BAHMANI, PIECES[DELHI], card.state.spaces_with(*PIECES[BAHMANI]), 5)


def _forts_and_amirs_stand_apart(state: State) -> bool:
    return state.spaces_with(FORT) != state.spaces_with(*AMIRS)


@shaded(17, reading=_forts_and_amirs_stand_apart)
def shaikh_departs(card: Execution) -> Play[None]:
    state = card.state
    if space := (yield from card.pick(card.executor, "act", state.spaces_with(*PIECES[BAHMANI]), must=True)):
        verbs.remove(state, card.rule, space, FORT, state.count(space, FORT))
        yield from card.remove(card.executor, AMIRS, [space], 2)
    card.resources(BAHMANI, -2)


@unshaded(18)
def culture_flourishes(card: Execution) -> Play[None]:
    shared = card.state.spaces_with(*PIECES[BAHMANI], among=card.state.spaces_with(*PIECES[VIJAYANAGARA]))
    yield from card.influence(BAHMANI, len(shared))


@shaded(18)
def culture_fades(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, VIJAYANAGARA)
    yield from card.replace(who, AMIRS, GOVERNOR if who == DELHI else RAJA, SPACES, 1)
    yield from card.influence(BAHMANI, -1)


@unshaded(19, reading=always)
def bengal_resists(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.place_in_each(who, unit(who), EAST, 2)
    yield from card.free_one_of(who, EAST, must=True)


@shaded(19, one_may=True)
def bengal_submits(card: Execution) -> Play[None]:
    yield from card.place_in_each(DELHI, TROOP, EAST, 4)
    yield from card.subdue_one_of(DELHI, EAST)


@unshaded(20, one_may=True)
def gangas_ally(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.influence(who, +1)
    if space := (yield from card.pick(who, "act", (Space.ORISSA, *ADJACENT[Space.ORISSA]))):
        for action in (MIGRATE, RALLY, BUILD):
            yield from card.may(who, action, free=True, spaces=1, where=[space])


@shaded(20, one_may=True, late_control=True)
def gangas_submit(card: Execution) -> Play[None]:
    yield from card.remove(DELHI, [FORT, TEMPLE], [Space.ORISSA], 1)
    yield from card.garrison(Space.ORISSA, troops=2, governors=1)
    yield from card.place_structure(DELHI, QASBAH, Space.ORISSA)
    yield from card.subdue_one_of(DELHI, [Space.ORISSA])


@unshaded(21)
def range_bars_the_way(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    for origin in (Space.GONDWANA, Space.MADHYADESH):
        troops = card.state.count(origin, TROOP)
        count = yield from card.how_many(who, "move", troops, piece=TROOP, origin=origin, space=Space.DELHI)
        verbs.move(card.state, card.rule, origin, Space.DELHI, TROOP, count)


@shaded(21, reading=always, one_may=True)
def range_crossed(card: Execution) -> Play[None]:
    yield from card.may(DELHI, CAMPAIGN)
    terms = Terms(spaces=1, where=VINDHYA_RANGE, source=card.rule)
    yield from offer_one_of(card.state, DELHI, (GOVERN, ATTACK, DEMAND_OBEDIENCE), terms)


@unshaded(22)
def calculus_builds(card: Execution) -> Play[None]:
    yield from card.may((yield from card.southerner()), BUILD)


@shaded(22)
def calculus_recruits(card: Execution) -> Play[None]:
    spaces = list(SPACES)
    for most in (1, 2, 4):
        open_spaces = spaces if card.state.available(TROOP) else []
        if space := (yield from card.pick_and_place(DELHI, TROOP, open_spaces, most)):
            spaces.remove(space)


@unshaded(23)
def temple_draws_pilgrims(card: Execution) -> Play[None]:
    yield from card.influence(VIJAYANAGARA, +1)
    yield from card.may(VIJAYANAGARA, BUILD)
    for space in card.state.spaces_with(TEMPLE):
        yield from card.replace(VIJAYANAGARA, enemy_units(VIJAYANAGARA), RAJA, [space], 1)


@shaded(23, reading=always)
def temple_sacked(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, BAHMANI)
    if space := (yield from card.pick(who, "act", card.state.spaces_with(TEMPLE))):
        yield from card.place(who, unit(who), space, 4)
        verbs.remove(card.state, card.rule, space, TEMPLE)
        yield from card.take(who, "resources", VIJAYANAGARA, 2)


@unshaded(24, one_may=True)
def chariots_roll(card: Execution) -> Play[None]:
    destinations = yield from card.may(VIJAYANAGARA, MIGRATE, free=True, spaces=2)
    yield from card.replace(VIJAYANAGARA, enemy_units(VIJAYANAGARA), RAJA, destinations, 1)


@shaded(24)
def chariots_draw_raiders(card: Execution) -> Play[None]:
    who = yield from card.either(DELHI, BAHMANI)
    yield from card.place_in_each(who, unit(who), card.state.spaces_with(TEMPLE, among=PROVINCES), 2)
