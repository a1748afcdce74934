"""A battle from the first block to the last go. Play it with `Game(new_battle(...), next_step)`."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.decisions import CHANCE, Decision, Play, Refusal
from tutor.features.mantua import legal
from tutor.features.mantua.attack import LEVELS, relied_on, resolve
from tutor.features.mantua.ending import aftermath, annihilate, concede, offer_cube
from tutor.features.mantua.mat import SPACES, Side, direction_of
from tutor.features.mantua.state import Battle, Column, Unit
from tutor.features.mantua.vocabulary import ask
from tutor.other_games.dice import ROLLS

_ROLLS = {f"{first}+{second}": (first, second) for first, second in ROLLS}


def next_step(battle: Battle) -> Play[None] | None:
    if battle.phase == "deployment":
        if all(force.deployed for force in battle.forces.values()):
            return _roll_minimum_length(battle)
        return _place(battle) if battle.forces[battle.active].in_hand else _reveal_block(battle)
    if battle.phase == "fighting":
        return _go(battle)
    return aftermath(battle) if battle.phase == "aftermath" else None


def _roll(purpose: str, source: str = "", target: str = "") -> Play[tuple[int, int]]:
    roll = yield from ask(CHANCE, "dice", list(_ROLLS), purpose=purpose, source=source, target=target)
    return _ROLLS[roll]


def _reveal_block(battle: Battle) -> Play[None]:
    side, force = battle.active, battle.forces[battle.active]
    waiting = {str(steps): block for block, steps in enumerate(force.blocks) if block not in force.revealed}
    steps = yield from ask(side, "block", sorted(waiting))
    force.revealed.append(waiting[steps])
    for _ in range(int(steps)):
        left = {str(level): count for level, count in zip(LEVELS, battle.undrawn(side), strict=True) if count}
        force.in_hand.append(int((yield Decision(CHANCE, "draw", list(left), weights=list(left.values())))))
    battle.record("revealed", side=side, steps=int(steps))


def _place(battle: Battle) -> Play[None]:
    side, force = battle.active, battle.forces[battle.active]
    space = yield from ask(side, "place", SPACES, partial(legal.why_not_place, battle), instructive=True)
    battle.mat.setdefault(space, Column(side, [])).units.append(Unit(force.in_hand.pop(0)))
    if not force.in_hand and not battle.forces[side.enemy].deployed:
        battle.active = side.enemy


def _roll_minimum_length(battle: Battle) -> Play[None]:
    battle.minimum_length = sum((yield from _roll("length")))
    battle.record("length", side=battle.attacker, length=battle.minimum_length)
    battle.phase = "fighting"
    _begin_turn(battle)


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    for force in battle.forces.values():
        force.commands = force.commands_a_turn + (force.commands if battle.assumed.keep_commands else 0)
        force.passed = False
    for column in battle.mat.values():
        column.acted = False
    battle.active = battle.in_role(battle.assumed.first_go)
    battle.record("turn", turn=battle.turn)


def _go(battle: Battle) -> Play[None]:
    side = battle.active
    options = [*SPACES, legal.PASS, legal.DOUBLE, legal.CONCEDE]
    choice = yield from ask(side, "go", options, partial(legal.why_not_go, battle), instructive=True)
    if choice == legal.CONCEDE:
        yield from concede(battle, side)
    elif choice == legal.DOUBLE:
        yield from offer_cube(battle)  # if it is accepted, the go is still to be taken
    elif choice == legal.PASS:
        battle.forces[side].passed = True
        battle.record("passed", side=side)
        _end_go(battle)
    else:
        why_not = partial(legal.why_not_target, battle, choice)
        target = yield from ask(side, "target", SPACES, why_not, instructive=True, source=choice)
        yield from (_attack if legal.holds_enemy(battle, target) else _move)(battle, choice, target)
        if battle.phase == "fighting":
            _end_go(battle)


def _end_go(battle: Battle) -> None:
    order = [battle.active.enemy, battle.active]
    if battle.assumed.go == "turn":
        order.reverse()
    for side in order:
        if battle.forces[side].commands and not battle.forces[side].passed:
            battle.active = side
            return
    _begin_turn(battle)


def _move(battle: Battle, source: str, target: str) -> Play[None]:
    side, column = battle.active, battle.mat[source]
    counts = [str(count) for count in range(1, len(column.units) + 1)]

    def why_not(count: str) -> Iterator[Refusal]:
        return legal.why_not_move(battle, source, target, int(count))

    units = int((yield from ask(side, "how_many", counts, why_not, source=source, target=target)))
    cost = legal.move_cost(battle, units)
    battle.forces[side].commands -= cost
    joins = ("arrivals",) if target in battle.mat else ()
    _shift(battle, source, target, units)
    battle.record(
        "moved", "move_cost", *joins, side=side, units=units, source=source, target=target, cost=cost
    )


def _shift(battle: Battle, source: str, target: str, units: int) -> None:
    """The front units go, and keep their order."""
    leaving = battle.mat[source]
    moving, leaving.units = leaving.units[:units], leaving.units[units:]
    joined = battle.mat.setdefault(target, Column(leaving.side, []))
    joined.units = joined.units + moving if battle.assumed.arrivals == "back" else moving + joined.units
    joined.acted = True
    if not leaving.units:
        del battle.mat[source]


def _attack(battle: Battle, source: str, target: str) -> Play[None]:
    side, assumed = battle.active, battle.assumed
    attackers, defenders = battle.mat[source], battle.mat[target]
    direction = direction_of(source, target, defenders.side)
    dice = yield from _roll("attack", source=source, target=target)
    outcome = resolve(attackers.levels, defenders.levels, dice, direction, assumed)
    battle.forces[side].commands -= legal.attack_cost(battle, len(attackers.units))
    attackers.acted = True
    shown = {"doubles": 1 if outcome.doubles else 0, "front": 1, "all": None}[assumed.attackers_shown]
    for unit in attackers.units[:shown] + [defenders.units[test.place] for test in outcome.tests]:
        unit.face_up = True
    battle.record(
        "attacked",
        *relied_on(outcome, direction),
        side=side,
        source=source,
        target=target,
        direction=direction,
        outcome=outcome,
        leader=battle.visible(source)[0],
    )
    _break(battle, target, [test.place for test in outcome.tests if test.breaks])
    _break(battle, source, [0] if outcome.attacker_breaks else [])

    if wiped_out := [army for army in Side if not battle.units(army)]:
        annihilate(battle, wiped_out)
    elif assumed.advance and source in battle.mat and target not in battle.mat:
        choice = yield from ask(side, "advance", ["advance", "stay"], source=source, target=target)
        if choice == "advance":
            _shift(battle, source, target, len(attackers.units))
            battle.record("advanced", "advance", side=side, target=target)


def _break(battle: Battle, space: str, places: list[int]) -> None:
    column = battle.mat[space]
    battle.forces[column.side].broken += [column.units[place].level for place in places]
    column.units = [unit for place, unit in enumerate(column.units) if place not in places]
    if not column.units:
        del battle.mat[space]
