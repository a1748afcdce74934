"""All that there is to know about a battle, and what of it the players can see."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tutor.engine.decisions import Effect, Rule
from tutor.errors import BadInput
from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import COLUMN_LIMIT, LEVELS
from tutor.features.mantua.mat import SPACES, Side, row
from tutor.features.mantua.stakes import FIRST_STAKE
from tutor.features.mantua.vocabulary import Verb

ARMY_LIMIT = 16
COMMANDS, LEADER_COMMANDS = 4, 6
BLOCKS_TO_WIN = 5


@dataclass
class Unit:
    level: int
    face_up: bool = False


@dataclass
class Column:
    side: Side
    units: list[Unit]  # front first
    acted: bool = False

    def copy(self) -> "Column":
        return Column(self.side, [Unit(unit.level, unit.face_up) for unit in self.units], self.acted)

    @property
    def levels(self) -> list[int]:
        return [unit.level for unit in self.units]


@dataclass
class Force:
    blocks: list[int]  # the steps of each; 0 once eliminated
    pool: list[int]  # a count for each level. Units in the battle stay counted until the aftermath
    leader: bool = False
    eliminated_before: int = 0  # blocks lost in earlier battles
    revealed: list[int] = field(default_factory=list)  # which blocks have deployed
    in_hand: list[int] = field(default_factory=list)  # the levels of units drawn and not yet placed
    broken: list[int] = field(default_factory=list)
    commands: int = 0
    passed: bool = False

    def copy(self) -> "Force":
        return Force(**{name: copy(value) for name, value in vars(self).items()})

    @property
    def commands_a_turn(self) -> int:
        return LEADER_COMMANDS if self.leader else COMMANDS

    @property
    def eliminated(self) -> int:
        return self.eliminated_before + self.blocks.count(0)

    @property
    def deployed(self) -> bool:
        return len(self.revealed) == len(self.blocks) and not self.in_hand


@dataclass
class Battle:
    forces: dict[Side, Force]
    attacker: Side
    active: Side
    assumed: Assumptions = DEFAULTS
    mat: dict[str, Column] = field(default_factory=dict)
    phase: Literal["deployment", "fighting", "aftermath", "over"] = "deployment"
    turn: int = 0
    minimum_length: int = 0
    stake: int = FIRST_STAKE
    cube_owner: Side | None = None
    winner: Side | None = None
    log: list[Effect] = field(default_factory=list)

    def copy(self) -> Self:
        """Every tap replays the saved answers, each from a copy, and `deepcopy` is too slow for that."""
        forces = {side: force.copy() for side, force in self.forces.items()}
        mat = {space: column.copy() for space, column in self.mat.items()}
        return replace(self, forces=forces, mat=mat, log=[])

    def record(self, verb: Verb, *assumptions: str, **facts: object) -> None:
        """Add to the log. That is public, so it never holds the level of a face-down unit."""
        self.log.append(Effect(verb, Rule("", assumptions), facts))

    def in_role(self, role: str) -> Side:
        return self.attacker if role == "attacker" else self.attacker.enemy

    def units(self, side: Side) -> list[Unit]:
        return [unit for column in self.mat.values() if column.side is side for unit in column.units]

    def unseen(self, side: Side) -> tuple[int, ...]:
        """Return what the enemy knows that a face-down unit could be: a count for each level."""
        seen = [unit.level for unit in self.units(side) if unit.face_up]
        return self._pool_without(side, seen + self.forces[side].broken)

    def undrawn(self, side: Side) -> tuple[int, ...]:
        force = self.forces[side]
        return self._pool_without(side, [u.level for u in self.units(side)] + force.in_hand + force.broken)

    def _pool_without(self, side: Side, levels: list[int]) -> tuple[int, ...]:
        return tuple(self.forces[side].pool[level - 1] - levels.count(level) for level in LEVELS)

    def visible(self, space: str, looking: Side | None = None) -> tuple[int | None, ...]:
        """Return the column there, with None for each face-down unit. `looking` looks at its own."""
        if (column := self.mat.get(space)) is None:
            return ()
        shown = column.side is looking and self.assumed.may_look
        return tuple(unit.level if unit.face_up or shown else None for unit in column.units)


def new_battle(forces: Mapping[Side, Force], attacker: Side, assumed: Assumptions = DEFAULTS) -> Battle:
    battle = Battle({side: force.copy() for side, force in forces.items()}, attacker, attacker, assumed)
    battle.active = battle.in_role(assumed.first_deploy)
    if faults := [fault for side in Side for fault in _force_faults(side, forces[side], assumed)]:
        raise BadInput(*faults)
    return battle


def _force_faults(side: Side, force: Force, assumed: Assumptions) -> Iterator[str]:
    name, steps = f"The {side.title()} army", sum(force.blocks)
    if not force.blocks:
        yield f"{name} needs at least one block."
    for block in sorted(set(force.blocks)):
        if not 1 <= block <= assumed.strongest_block:
            yield f"{name} has a block of {block} steps, but a block has 1 to {assumed.strongest_block}."
    if steps > ARMY_LIMIT:
        yield f"{name} has {steps} steps, but no army has more than {ARMY_LIMIT}."
    if len(force.pool) != len(LEVELS) or min(force.pool) < 0:
        yield f"{name}'s pool needs a count of 0 or more for each of the four levels."
    elif steps > sum(force.pool):
        yield f"{name} has {steps} steps, but its pool holds only {sum(force.pool)}."


def is_sound(battle: Battle) -> bool:
    """Check that play could have led to a saved battle, as far as the rules need to carry on."""
    if set(battle.forces) != set(Side) or not set(battle.mat) <= set(SPACES) or battle.stake < FIRST_STAKE:
        return False
    if not all(1 <= len(column.units) <= COLUMN_LIMIT for column in battle.mat.values()):
        return False
    if not _deployment_is_sound(battle):
        return False
    for side, force in battle.forces.items():
        levels = [unit.level for unit in battle.units(side)] + force.in_hand + force.broken
        if not set(levels) <= set(LEVELS) or len(force.pool) != len(LEVELS) or not force.blocks:
            return False
        if min(force.blocks) < 0 or sum(force.blocks) > ARMY_LIMIT or force.commands < 0:
            return False
        if battle.phase != "over" and min(battle.undrawn(side)) < 0:
            return False
        if battle.phase in ("deployment", "fighting"):
            shown = [steps for block, steps in enumerate(force.blocks) if block in force.revealed]
            if len(shown) != len(force.revealed) or sum(shown) != len(levels):
                return False
            if 0 in force.blocks or sum(force.blocks) > sum(force.pool):
                return False
    return True


def _deployment_is_sound(battle: Battle) -> bool:
    active, waiting = battle.forces[battle.active], battle.forces[battle.active.enemy]
    if battle.phase != "deployment":
        return active.deployed and waiting.deployed
    at_home = all(row(space) == column.side.home_row for space, column in battle.mat.items())
    return at_home and not waiting.in_hand and (waiting.deployed or not active.deployed)
