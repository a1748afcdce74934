"""Drills on the map: Control, adjacency, legality and Rally."""

from random import Random

from tutor.engine.decisions import Rule
from tutor.features.learn.drills.question import NO, YES, Quiz, settled, station
from tutor.vijayanagara.action import why_not_select
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.board import (
    ADJACENT,
    CITIES,
    PROVINCES,
    SPACES,
    VINDHYA_BLOCKS,
    Space,
    cities_touching,
)
from tutor.vijayanagara.choices import adjacency_rule, why_not_adjacent
from tutor.vijayanagara.commands.rally import HOME, RULE_FOR, rally_bonuses, rally_limit
from tutor.vijayanagara.pieces import (
    GOVERNOR,
    OBEDIENT,
    OTHERS,
    PLAYERS,
    REBELLING,
    SOUTH,
    STRUCTURE,
    Faction,
)
from tutor.vijayanagara.state import Dynasty, State
from tutor.wording import Sentence, action_name, cannot, counted, listed, reason, subject
from tutor.wording.names import capital, has, unit_name

NOBODY = "Nobody"
# For each action that is asked about: the task that teaches it, and what it needs.
_DRILLED = {
    "conscript": ("delhi-commands/conscript", "a Tributary Province or a Qasbah, and 1 Resource"),
    "govern": ("delhi-commands/new-governor", "a Tributary Province or Delhi's Control, and 1 Resource"),
    "rally": ("rally-and-migrate/bonuses", "a piece there or the faction's home, and 1 Resource"),
    "rebel": (
        "control/all-the-others",
        "the majority in a Tributary Province, and 1 Resource, once it is unlocked",
    ),
    "attack": ("battles/attack", "a Unit there or in reach, an enemy that it may fight, and 1 Resource"),
    "build": (
        "turns/command-and-decree",
        "one of the faction's Units there, and no Structure of its own yet",
    ),
    "conspire": (
        "bahmani-decrees/conspire",
        "a Bahmani piece and a Governor. At Influence 2, a Raja or a piece next door will do",
    ),
    "demand_obedience": ("goals/tribute", "Delhi's Control and a Governor"),
}


def _contested(random: Random, who: Faction, space: Space, independent: float) -> State:
    """The faction is within one piece of all the others together."""
    state = State(dynasty=Dynasty.TUGHLAQ)
    own = random.randint(1, 5)
    others = max(0, own + random.choice((-1, -1, 0, 1)))
    split = random.randint(0, others)
    for faction, pieces in zip((who, *OTHERS[who]), (own, split, others - split), strict=True):
        station(random, state, space, faction, pieces)
    if random.random() < independent:
        state.control[space] = None
    return state


def control(random: Random) -> Quiz:
    space, who = random.choice(PROVINCES), random.choice(PLAYERS)
    state = _contested(random, who, space, independent=0.8)
    holder = settled(state.copy()).controller(space)
    biggest = max(PLAYERS, key=lambda faction: state.pieces_of(faction, space))
    count = counted(state.pieces_of(biggest, space), "piece")
    others = state.pieces_against(biggest, space)
    tally = f"{capital(has(biggest))} {count}, and the others together have {others}."
    why = [Sentence(f"{tally} Control takes more than all the others.", Rule("1.7"))]
    if state.is_tributary(space):
        why = [
            Sentence(f"{space.label} is Tributary, and nobody Controls a Tributary Province.", Rule("1.6"))
        ]
    status = "Tributary" if state.is_tributary(space) else "Independent"
    return Quiz(
        f"{space.label} is {status}. Who has Control?",
        [*(faction.label for faction in PLAYERS), NOBODY],
        holder.label if holder else NOBODY,
        why,
        pieces=state.pieces[space],  # the map's banner would give the answer away
    )


def adjacent(random: Random) -> Quiz:
    origin = random.choice(SPACES)
    two_away = [
        s
        for s in SPACES
        if s != origin and s not in ADJACENT[origin] and {*ADJACENT[s]} & {*ADJACENT[origin]}
    ]
    space = random.choice(random.choice([two_away, list(ADJACENT[origin])]))
    if random.random() < 0.4:  # across a corner: the Range blocks it, and a City doesn't
        corners = [*map(sorted, VINDHYA_BLOCKS), *(s for s in CITIES.values() if len(s) == 4)]
        origin, space = random.sample(list(random.choice(corners)), 2)
    why = [
        Sentence(f"{capital(reason(refusal))}.", refusal.rule) for refusal in why_not_adjacent(origin, space)
    ]
    cities = cities_touching(origin, space)
    meeting = f"They meet at {cities[0]}, and a corner is enough." if cities else "They share a border."
    return Quiz(
        f"Are {origin.label} and {space.label} adjacent?",
        (YES, NO),
        NO if why else YES,
        why or [Sentence(meeting, adjacency_rule(origin, space))],
        State(),
        focus=[origin, space],
        marked=[origin, space],
    )


def legal(random: Random) -> Quiz:
    """Half are legal. The rest fail for one reason only."""
    who = random.choice(PLAYERS)
    action = ACTIONS_OF[who][random.choice([name for name in ACTIONS_OF[who] if name in _DRILLED])]
    wanted = random.randint(0, 1)
    for _ in range(40):
        space = random.choice(PROVINCES)
        state = _varied(random, who, space)
        refusals = list(why_not_select(state, who, action, space))
        if len(refusals) == wanted:
            break
    name = action_name(action.name)
    task, needs = _DRILLED[action.name]
    allowed = f"{name} needs {needs}. That holds in {space.label}."
    return Quiz(
        f"Can {subject(who)} {name} in {space.label}?",
        (YES, NO),
        NO if refusals else YES,
        cannot(who, action.name, space, refusals) or [Sentence(allowed, action.rules[who])],
        state,
        focus=[space],
        tracks=("resources", "influence", "dynasty"),
        task=task,
    )


def _varied(random: Random, who: Faction, space: Space) -> State:
    state = _contested(random, who if random.random() < 0.7 else random.choice(PLAYERS), space, 0.5)
    if random.random() < 0.5:
        state.add(space, GOVERNOR, 1)
    for faction in SOUTH:
        state.influence[faction] = random.randint(1, 2)
        if random.random() < 0.4 and (units := state.count(space, OBEDIENT[faction])):
            state.add(space, OBEDIENT[faction], -units)
            state.add(space, REBELLING[faction], units)
    for faction in PLAYERS:
        state.resources[faction] = 0 if random.random() < 0.05 else random.randint(1, 5)
    if not state.control and random.random() < 0.3:
        state.dynasty = Dynasty.KHALJI
    return settled(state)


def rally(random: Random) -> Quiz:
    who = random.choice(SOUTH)
    space = random.choice([*HOME.values(), HOME[who], random.choice(PROVINCES)])
    state = _contested(random, who, space, independent=0.6)
    if not state.has_structure(who, space) and random.random() < 0.4:
        state.add(space, STRUCTURE[who], 1)
    state = settled(state)
    names = {"home": "home", "temple": "the Temple", "control": "Control"}
    bonuses = [f"1 for {names[bonus]}" for bonus in rally_bonuses(state, who, space)]
    why = f"{listed(['1 to begin with', *bonuses])}." if bonuses else "Just the 1: no bonus applies."
    if state.has_structure(who, space) and "temple" not in rally_bonuses(state, who, space):
        why += " A Fort adds nothing."
    return Quiz(
        f"How many {unit_name(who, 2)} can one Rally place in {space.label}?",
        ("1", "2", "3", "4"),
        str(rally_limit(state, who, space)),
        [Sentence(why, RULE_FOR[who])],
        state,
        focus=[space],
    )
