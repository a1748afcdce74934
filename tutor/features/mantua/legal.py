"""Why a deployment, a move, an attack, a concession or a double is not allowed."""

from collections.abc import Iterator

from tutor.engine.decisions import Refusal, Rule, allowed
from tutor.features.mantua.attack import COLUMN_LIMIT
from tutor.features.mantua.mat import SPACES, adjacent, row
from tutor.features.mantua.stakes import doubled, stakes
from tutor.features.mantua.state import Battle
from tutor.features.mantua.vocabulary import RefusalCode
from tutor.other_games.settings import those

PASS, CONCEDE, DOUBLE = "pass", "concede", "double"


def _no(code: RefusalCode, *assumptions: str, **facts: object) -> Refusal:
    """The essay numbers no rules, so a refusal carries only the assumptions that it rests on."""
    return Refusal(Rule("", assumptions), code, **facts)


def move_cost(battle: Battle, units: int) -> int:
    return units if battle.assumed.move_cost == "unit" else 1


def attack_cost(battle: Battle, units: int) -> int:
    return units if battle.assumed.attack_cost == "unit" else COLUMN_LIMIT


def holds_enemy(battle: Battle, space: str) -> bool:
    return space in battle.mat and battle.mat[space].side is not battle.active


def why_not_place(battle: Battle, space: str) -> Iterator[Refusal]:
    if row(space) != battle.active.home_row:
        yield _no("not_home_row", row=battle.active.home_row)
    else:
        yield from _why_no_room(battle, space, 1)


def why_not_go(battle: Battle, option: str) -> Iterator[Refusal]:
    if option in (CONCEDE, DOUBLE) and battle.turn <= battle.minimum_length:
        yield _no("too_early", length=battle.minimum_length, turn=battle.turn)
    if option == DOUBLE:
        if battle.assumed.cube_owned and battle.cube_owner is battle.active.enemy:
            yield _no("not_your_cube", "cube_owned", side=battle.cube_owner)
        if doubled(battle.stake) not in stakes(battle.assumed):
            yield _no("highest_stake", "highest_stake", stake=battle.stake)
    if option in SPACES:
        yield from _why_not_column(battle, option)


def _why_not_column(battle: Battle, space: str) -> Iterator[Refusal]:
    if space not in battle.mat:
        yield _no("empty", space=space)
    elif holds_enemy(battle, space):
        yield _no("not_yours", space=space, side=battle.active)
    elif battle.mat[space].acted and not battle.assumed.act_again:
        yield _no("has_acted", "act_again", space=space)
    elif not any(allowed(why_not_target(battle, space, target)) for target in SPACES):
        yield _no("stuck", space=space)
        for target in adjacent(space, battle.assumed.diagonals):
            yield from why_not_target(battle, space, target)


def why_not_target(battle: Battle, source: str, target: str) -> Iterator[Refusal]:
    """An enemy space is attacked; any other is moved into."""
    size = len(battle.mat[source].units)
    if target == source:
        yield _no("same_space", space=source)
    elif holds_enemy(battle, target):
        if target not in adjacent(source, battle.assumed.diagonals):
            yield _no("not_adjacent", *_if_diagonal(source, target), source=source, target=target)
        assumptions = those(attack_cost=size != COLUMN_LIMIT)  # the essay prices only a full column
        yield from _why_not_pay(battle, "attack_too_dear", size, attack_cost(battle, size), *assumptions)
    elif target not in _reach(battle, source):
        yield _no("too_far", "move_range", *_if_diagonal(source, target), source=source, target=target)
    else:
        yield from why_not_move(battle, source, target, 1 if battle.assumed.splitting else size)


def why_not_move(battle: Battle, source: str, target: str, units: int) -> Iterator[Refusal]:
    if units < len(battle.mat[source].units) and not battle.assumed.splitting:
        yield _no("no_splitting", "splitting")
    yield from _why_no_room(battle, target, units)
    yield from _why_not_pay(battle, "move_too_dear", units, move_cost(battle, units), "move_cost")


def _why_no_room(battle: Battle, space: str, arriving: int) -> Iterator[Refusal]:
    if (there := len(battle.visible(space))) + arriving > COLUMN_LIMIT:
        yield _no("no_room", space=space, there=there, limit=COLUMN_LIMIT)


def _why_not_pay(
    battle: Battle, code: RefusalCode, units: int, cost: int, *assumptions: str
) -> Iterator[Refusal]:
    if cost > (left := battle.forces[battle.active].commands):
        yield _no(code, *assumptions, units=units, cost=cost, left=left)


def _if_diagonal(source: str, target: str) -> tuple[str, ...]:
    return ("diagonals",) if target in adjacent(source, diagonals=True) else ()


def _reach(battle: Battle, source: str) -> set[str]:
    """A longer move passes only through empty spaces."""
    reached = {source}
    for _ in range(battle.assumed.move_range):
        passable = [space for space in reached if space == source or space not in battle.mat]
        reached.update(*(adjacent(space, battle.assumed.diagonals) for space in passable))
    return reached
