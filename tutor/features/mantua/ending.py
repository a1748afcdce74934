"""How a battle ends: conceding, the cube, annihilation, and what it all does to the pools."""

from collections import Counter

from tutor.engine.decisions import Play
from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import ELITE, LEVELS
from tutor.features.mantua.mat import Side
from tutor.features.mantua.stakes import doubled, steps_lost
from tutor.features.mantua.state import BLOCKS_TO_WIN, Battle
from tutor.features.mantua.vocabulary import ask


def offer_cube(battle: Battle) -> Play[None]:
    side = battle.active
    battle.record("offered", side=side)
    answer = yield from ask(side.enemy, "cube", ["accept", "refuse"], stake=battle.stake)
    if answer == "refuse":
        yield from concede(battle, side.enemy)
    else:
        battle.stake, battle.cube_owner = doubled(battle.stake), side.enemy
        battle.record("accepted", side=side.enemy, stake=battle.stake)


def concede(battle: Battle, side: Side) -> Play[None]:
    blocks = battle.forces[side].blocks
    owed = steps_lost(battle.stake, sum(blocks))
    battle.winner = side.enemy
    battle.record("conceded", side=side, stake=battle.stake, steps=owed)
    picker = side if battle.assumed.picks_steps == "loser" else side.enemy
    for left in range(owed, 0, -1):
        # Blocks of one strength are alike, and there is nothing to pick when every step must go.
        strengths = [max(blocks)] if left == sum(blocks) else sorted(set(blocks) - {0})
        steps = int((yield from ask(picker, "lose_step", list(map(str, strengths)), side=side, left=left)))
        blocks[blocks.index(steps)] -= 1
        if steps == 1:
            battle.record("eliminated", side=side)
    battle.phase = "aftermath"


def annihilate(battle: Battle, wiped_out: list[Side]) -> None:
    relied_on = []
    if len(wiped_out) > 1:
        relied_on.append("both_broken")
        losers = {"attacker": [battle.active.enemy], "defender": [battle.active], "nobody": wiped_out}
        wiped_out = losers[battle.assumed.both_broken]
    for side in wiped_out:
        force = battle.forces[side]
        force.blocks = [0] * len(force.blocks)
        battle.record("annihilated", *relied_on, side=side, blocks=len(force.blocks))
    battle.winner = wiped_out[0].enemy if len(wiped_out) == 1 else None
    battle.phase = "aftermath"


def replacement(level: int, assumed: Assumptions = DEFAULTS) -> int | None:
    """Return the level at which a broken unit returns to its pool, if it does."""
    if level > LEVELS[0]:
        return level - 1
    return level if assumed.level_1_returns else None


def aftermath(battle: Battle) -> Play[None]:
    for side, force in battle.forces.items():
        for unit in battle.units(side):
            unit.face_up = True
        for level, units in sorted(Counter(force.broken).items()):
            force.pool[level - 1] -= units
            if back := replacement(level, battle.assumed):
                force.pool[back - 1] += units
            lowest = ("level_1_returns",) if level == LEVELS[0] else ()
            battle.record(
                "replaced" if back else "removed", *lowest, side=side, units=units, level=level, back=back
            )
    if battle.winner:
        yield from _raise_units(battle, battle.winner)
    for side, force in battle.forces.items():
        if force.eliminated >= BLOCKS_TO_WIN:
            battle.record("game_won", side=side.enemy, blocks=force.eliminated)
    battle.phase = "over"


def _raise_units(battle: Battle, side: Side) -> Play[None]:
    pool = battle.forces[side].pool
    waiting = [unit.level for unit in battle.units(side) if unit.level < ELITE]
    for left in range(min(battle.assumed.upgrades, len(waiting)), 0, -1):
        level = int((yield from ask(side, "raise", list(map(str, sorted(set(waiting)))), left=left)))
        waiting.remove(level)
        pool[level - 1] -= 1
        pool[level] += 1
        battle.record("raised", "upgrades", side=side, level=level, to=level + 1)
