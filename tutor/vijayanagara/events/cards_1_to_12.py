"""Events 1 to 12."""

from tutor.engine.decisions import Play
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import ADJACENT, INVASION_REGIONS, PROVINCES, SPACES, Space, near
from tutor.vijayanagara.choices import choose_side
from tutor.vijayanagara.commands.attack import ATTACK
from tutor.vijayanagara.commands.govern import GOVERN
from tutor.vijayanagara.commands.rally import RALLY
from tutor.vijayanagara.commands.rebel import REBEL
from tutor.vijayanagara.decrees.build import BUILD
from tutor.vijayanagara.decrees.campaign import CAMPAIGN
from tutor.vijayanagara.decrees.compel import COMPEL
from tutor.vijayanagara.events.execution import Execution, enemy_units, unit
from tutor.vijayanagara.events.sides import always, shaded, unshaded
from tutor.vijayanagara.pieces import (
    DELHI,
    GOVERNOR,
    INVADER,
    OBEDIENT,
    PIECES,
    QASBAH,
    REBELLING,
    SOUTH,
    STRUCTURE,
    TROOP,
    UNITS,
    VIJAYANAGARA,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import gain_mix
from tutor.vijayanagara.vocabulary import ask


def _provinces_next_to(space: Space) -> list[Space]:
    return [neighbour for neighbour in ADJACENT[space] if neighbour in PROVINCES]


def _governor_is_home(state: State) -> bool:
    return bool(state.spaces_with(GOVERNOR, among=_provinces_next_to(Space.DELHI)))


@unshaded(1, reading=_governor_is_home)
def governors_recalled(card: Execution) -> Play[None]:
    governors = [space for space in SPACES for _ in range(card.state.count(space, GOVERNOR))]
    for origin in governors:
        homes = _provinces_next_to(Space.DELHI)
        space = yield from card.pick(card.executor, "send", homes, must=True, origin=origin, piece=GOVERNOR)
        if space and space != origin:
            verbs.move(card.state, card.rule, origin, space, GOVERNOR)
    who = yield from card.southerner()
    yield from card.may(who, REBEL, free=True, spaces=1, any_dynasty=True)


@shaded(1)
def kafur_marches(card: Execution) -> Play[None]:
    if not (space := (yield from card.pick(DELHI, "act", SPACES, must=True))):
        return
    yield from card.shuffle(
        DELHI, DELHI, [origin for origin in SPACES if origin != space], lambda _: [space], 8
    )
    card.then()
    if card.state.count(space, *OBEDIENT.values()) and (yield from card.wants(DELHI, "flip", space=space)):
        for who in SOUTH:
            verbs.flip(card.state, card.rule, space, REBELLING[who])
    yield from card.may(DELHI, ATTACK, free=True, where=[space])


@unshaded(2)
def frontier_bleeds(card: Execution) -> Play[None]:
    for space in INVASION_REGIONS:
        yield from card.remove(card.executor, UNITS[DELHI], [space], 2)


@shaded(2, reading=always)
def mongols_repelled(card: Execution) -> Play[None]:
    yield from card.may(DELHI, ATTACK, free=True, spaces=1, where=INVASION_REGIONS)
    third = yield from card.pick(DELHI, "third_space", [Space.DELHI, *PROVINCES])
    spaces = [*INVASION_REGIONS, third] if third else INVASION_REGIONS
    yield from card.shuffle(DELHI, DELHI, spaces, lambda origin: [s for s in spaces if s != origin], 6)


@unshaded(3, reading=always)
def diamonds_fund_the_south(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.may(
        who, RALLY, free=True, where=card.state.spaces_with(*PIECES[who], among=near("Warangal"))
    )
    card.resources(who, +2)


@shaded(3)
def diamonds_seized(card: Execution) -> Play[None]:
    for space in card.state.spaces_with(*PIECES[DELHI], among=near("Warangal")):
        for rival in SOUTH:
            if card.state.pieces_of(rival, space):
                yield from card.take(DELHI, "resources", rival, 2)


@unshaded(4)
def governor_turned(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    if space := (yield from card.remove_one(who, [GOVERNOR], PROVINCES, purpose="replace")):
        verbs.place(card.state, card.rule, space, (yield from choose_side(card.state, who, space)))


@shaded(4, reading=always)
def spies_everywhere(card: Execution) -> Play[None]:
    yield from card.may(DELHI, GOVERN, anywhere=True)


@unshaded(5, late_control=True)
def chittor_holds(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.replace(who, UNITS[DELHI], REBELLING[who], near("Chittor"), 2)
    yield from card.place_structure(who, STRUCTURE[who], Space.RAJPUT_KINGDOMS)


@shaded(5, late_control=True)
def chittor_falls(card: Execution) -> Play[None]:
    yield from card.replace(DELHI, enemy_units(DELHI), TROOP, near("Chittor"), 3)
    yield from card.place_structure(DELHI, QASBAH, Space.RAJPUT_KINGDOMS)


@unshaded(6, one_may=True, late_control=True)
def warangal_holds(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    if space := (yield from card.pick(who, "act", near("Warangal"))):
        yield from card.free_one_of(who, [space])
        yield from card.place(who, unit(who), space, 2)


@shaded(6)
def warangal_falls(card: Execution) -> Play[None]:
    for space in (yield from card.may(DELHI, CAMPAIGN, ends=near("Warangal"))):
        if rivals := [who for who in SOUTH if card.state.pieces_of(who, space)]:
            amount = 3
            rival = yield from ask(DELHI, "take_from", rivals, amount=amount)
            verbs.hand_over(card.state, card.rule, "resources", rival, DELHI, amount)


@unshaded(7)
def madurai_for_the_south(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.place(who, unit(who), Space.TAMILAKAM, 2)
    yield from gain_mix(card.state, card.rule, who, 3)


@shaded(7, one_may=True)
def madurai_for_delhi(card: Execution) -> Play[None]:
    yield from card.garrison(Space.TAMILAKAM, troops=4, governors=1)
    yield from gain_mix(card.state, card.rule, DELHI, 3)


@unshaded(8)
def yadavas_resist(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    for space in near("Devagiri", "Gulbarga"):
        yield from card.replace(who, UNITS[DELHI], unit(who), [space], 1)


@shaded(8)
def yadavas_annexed(card: Execution) -> Play[None]:
    provinces = near("Devagiri", "Gulbarga")
    yield from card.may(DELHI, GOVERN, free=True, anywhere=True, where=provinces)
    yield from card.place_among(DELHI, TROOP, provinces, len(provinces), each=1)


@unshaded(9, reading=always)
def kakatiya_heirs(card: Execution) -> Play[None]:
    yield from card.influence(VIJAYANAGARA, +1)
    provinces = [space for space in near("Warangal") if card.state.controller(space) != VIJAYANAGARA]
    if compelled := (yield from card.may(VIJAYANAGARA, COMPEL, where=provinces)):
        yield from card.may(VIJAYANAGARA, BUILD, where=compelled)


@shaded(9, one_may=True)
def kakatiyas_extinguished(card: Execution) -> Play[None]:
    card.resources(DELHI, +3)
    yield from card.conquer_one_of(near("Warangal"), troops=4, governors=1)


@unshaded(10, reading=always)
def forced_march_south(card: Execution) -> Play[None]:
    yield from card.shuffle(card.executor, DELHI, PROVINCES, _provinces_next_to, 4)
    card.resources(DELHI, -5)


@shaded(10)
def new_capital(card: Execution) -> Play[None]:
    state = card.state
    unmoved = state.spaces_with(QASBAH)
    while seats := [space for space in state.spaces_with(GOVERNOR) if not state.count(space, QASBAH)]:
        if not (origin := (yield from card.pick(DELHI, "move_qasbah", unmoved))):
            break
        space = yield from card.pick(DELHI, "send", seats, must=True, origin=origin, piece=QASBAH)
        assert space
        verbs.move(state, card.rule, origin, space, QASBAH)
        unmoved.remove(origin)
    card.then()
    yield from card.place_in_each(DELHI, TROOP, state.spaces_with(QASBAH), 2)


@unshaded(11)
def passes_open(card: Execution) -> Play[None]:
    yield from card.place_in_each(card.executor, INVADER, INVASION_REGIONS, 2)


@shaded(11)
def passes_close(card: Execution) -> Play[None]:
    yield from card.remove(DELHI, [INVADER], SPACES, 4)


@unshaded(12)
def nayakas_rise(card: Execution) -> Play[None]:
    who = yield from card.southerner()
    yield from card.cavalry(who, 2)
    yield from card.remove(who, PIECES[DELHI], near("Warangal"), 4)


@shaded(12, reading=always, one_may=True)
def nayakas_crushed(card: Execution) -> Play[None]:
    yield from card.cavalry(DELHI, 2)
    if space := (yield from card.pick(DELHI, "act", near("Warangal"))):
        yield from card.place_structure(DELHI, QASBAH, space)
        yield from card.place(DELHI, TROOP, space, 4)
    yield from card.may(DELHI, ATTACK, free=True, spaces=1, where=near("Warangal"))
