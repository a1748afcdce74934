"""The two Timurid cards (2.6)."""

from functools import partial

from tutor.engine.decisions import Play, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.mongols import NEXT_STOP, can_battle, mongols_attack, plunder_resources
from tutor.vijayanagara.pieces import DELHI, INVADER, PLAYERS, UNITS
from tutor.vijayanagara.scoring import SCORING, VICTORY, score, timur_adjustment, winners
from tutor.vijayanagara.state import State

TIMURID = Rule("2.6")
BATTLES = TIMURID.given("timur")


def _gather(state: State) -> None:
    """Place half of the Available Invaders, with no overflow."""
    verbs.place(state, TIMURID, Space.MOUNTAIN_PASSES, INVADER, state.available(INVADER) // 2)


def _sweep_through(state: State, space: Space) -> Play[None]:
    yield from mongols_attack(state, BATTLES, space)
    for piece in (INVADER, *UNITS[DELHI]):
        verbs.move(state, TIMURID, space, NEXT_STOP[space], piece, state.count(space, piece))


def _last_stand(state: State) -> Play[None]:
    while can_battle(state, Space.DELHI):
        yield from mongols_attack(state, BATTLES, Space.DELHI)
        if state.switches.final_plunder:
            plunder_resources(state, TIMURID.given("final_plunder", "plunder"), Space.DELHI)


def _final_score(state: State) -> None:
    invaders = state.count(Space.DELHI, INVADER)
    adjustment = timur_adjustment(invaders)
    verbs.record(state, SCORING[DELHI], "adjustment", invaders=invaders, adjustment=adjustment)
    verbs.change_turn(state, TIMURID, over=True)  # from here on, Delhi's score includes the adjustment
    points, won = {who: score(state, who).total for who in PLAYERS}, winners(state)
    rule = VICTORY.given_if(len(won) > 1, "shared_victory")
    verbs.record(state, rule, "victory", points=points, resources=dict(state.resources), winners=won)


FIRST_PARTS = (_gather,)
SECOND_PARTS = (
    partial(_sweep_through, space=Space.MOUNTAIN_PASSES),
    partial(_sweep_through, space=Space.PUNJAB),
    _last_stand,
    _final_score,
)
