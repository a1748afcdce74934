"""The statements on Control, Commands and Decrees, each tried on many seeded random positions.

An action is tried in one space of each position, and played out with random choices. A row names a
ruling, says which trials its statement speaks of, and what it says of them.
"""

import random
from functools import cache

import pytest

from tests.vijayanagara.table import Table
from tutor.features.rulings.rulings import rulings
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    OBEDIENT,
    PIECES,
    PLAYERS,
    QASBAH,
    RAJAS,
    REBELLING,
    RIVAL,
    SOUTH,
    STRUCTURE,
    STRUCTURES,
    TEMPLE,
    TROOP,
    UNITS,
    VIJAYANAGARA,
)

TRIALS = 160
FEWEST = 3  # trials that a row must speak of, or it proves nothing
HOME = {BAHMANI: Space.MAHARASHTRA, VIJAYANAGARA: Space.KARNATAKA}
ACTORS = {
    **dict.fromkeys(("conscript", "march", "govern", "campaign", "demand_obedience"), (DELHI,)),
    **dict.fromkeys(("rally", "migrate", "rebel", "build"), SOUTH),
    "collect_tribute": (DELHI,),
    "trade": (BAHMANI,),
    "conspire": (BAHMANI,),
    "tax": (VIJAYANAGARA,),
    "compel": (VIJAYANAGARA,),
}
COMMANDS = ("conscript", "march", "govern", "rally", "migrate", "rebel")
INCOMES = ("collect_tribute", "trade", "tax")


def contents(rng, space):
    """Three such spaces never use up a supply, so Available is no condition of any row."""
    most = {"troop": 4, "governor": 1, "qasbah": 1}
    factions = [most, {"invader": 3}]
    if space in PROVINCES:
        factions[1:] = (
            {f"obedient {unit}": 2, f"rebelling {unit}": 1, structure: 1}
            for unit, structure in (("amir", "fort"), ("raja", "temple"))
        )
    present = [pieces for pieces in factions if rng.random() < 0.6]
    counts = {name: rng.randint(0, most) for pieces in present for name, most in pieces.items()}
    independent = space in PROVINCES and rng.random() < 0.5
    for unit, structure in (("amir", "fort"), ("raja", "temple")):
        own = sum(count for name, count in counts.items() if name.endswith((unit, structure)))
        if independent and 2 * own > sum(counts.values()):
            counts[f"rebelling {unit}"] += counts.pop(f"obedient {unit}")
    return ", ".join(["independent"] * independent + [f"{n} {name}" for name, n in counts.items() if n])


class Seen:
    """One space at one moment, counted from its pieces and not by the engine's own reckoning."""

    def __init__(self, state, space, who):
        self.state, self.space = state, space
        self.units, self.pieces = self.count(*UNITS[who]), self.count(*PIECES[who])
        self.total = sum(state.pieces[space].values())
        self.majority = next((f for f in PLAYERS if 2 * self.count(*PIECES[f]) > self.total), None)
        self.province = space in PROVINCES
        self.independent = state.is_independent(space)
        self.tributary = self.province and not self.independent
        self.holder = self.majority if self.independent else None
        self.leads, self.holds = self.majority == who, self.holder == who
        self.structure = self.count(STRUCTURE[who])
        self.rebels = self.count(REBELLING[who]) if who in SOUTH else 0

    def count(self, *pieces):
        return self.state.count(self.space, *pieces)


class Trial:
    def __init__(self, action, seed):
        rng = random.Random(f"{action} {seed}")
        self.who = who = rng.choice(ACTORS[action])
        self.space = space = rng.choice([*SPACES, *[HOME.get(who, Space.DELHI)] * 4])
        self.given = {
            "dynasty": rng.choice(("khalji", "tughlaq", "tughlaq")),
            "influence": (rng.randint(0, 4), rng.randint(0, 4)),
            "resources": tuple(rng.randint(1, 12) for _ in PLAYERS),
        }
        for filled in (space, rng.choice(sorted(ADJACENT[space])), rng.choice(SPACES)):
            self.given[filled] = contents(rng, filled)
        self.table = table = Table(**self.given)
        self.start = start = table.state.copy()
        self.home = space == HOME.get(who)
        self.tughlaq = start.dynasty == "tughlaq"
        self.influence = start.influence.get(who)
        self.neighbours = [Seen(start, near, who) for near in ADJACENT[space]]
        self.legal = not table.why_not(who, action, None if action in INCOMES else space)
        self.offers = []  # the legal answers to each question
        if self.legal:
            table.begin(
                f"{who}: {'limited' * (action in COMMANDS)} {action} {space * (action not in INCOMES)}"
            )
            self._finish(rng)
        self.before, self.after = Seen(start, space, who), Seen(table.state, space, who)
        self.gained = table.state.resources[who] - start.resources[who]
        self.cavalry = table.state.cavalry[who] - start.cavalry[who]
        self.added = self.after.units - self.before.units

    def _finish(self, rng):
        while self.table.game.answers:
            legal = self.table.legal()
            self.offers.append(legal)
            stop = {"select": "done", "shift": "no_shift"}.get(self.table.decision.question)
            self.table.game.answer(stop or rng.choice(legal))

    def __repr__(self):
        return f"{self.who} in {self.space} of {self.given}"

    @property
    def range(self):
        """The numbers of Units that it was free to place."""
        return [int(number) for number in self.offers[0]] if self.offers else [self.added]

    def offered(self, answer):
        return any(answer in legal for legal in self.offers)

    def lost(self, *pieces):
        return self.before.count(*pieces) - self.after.count(*pieces)

    def kept(self, *pieces):
        return not any(self.lost(piece) for piece in pieces)

    def provinces(self):
        return [Seen(self.start, space, self.who) for space in PROVINCES]

    def changes(self):
        return [(Seen(self.start, s, self.who), Seen(self.table.state, s, self.who)) for s in SPACES]

    def moved(self, *pieces):
        """The other spaces where the number of these pieces changed."""
        end = self.table.state
        return {s for s in SPACES if self.start.count(s, *pieces) != end.count(s, *pieces)} - {self.space}

    def in_reach(self):
        return any(seen.pieces for seen in (self.before, *self.neighbours))


@cache
def trials(action):
    return [Trial(action, seed) for seed in range(TRIALS // 5 if action in INCOMES else TRIALS)]


def always(t):
    return True


def played(t):
    return t.legal


def refused(t):
    return not t.legal


def up_to(most):
    return lambda t: t.legal and t.range == list(range(1, most(t) + 1))


def peaceful(t):
    return not t.table.facts("battle") and all(
        t.table.state.on_map[k] == n for k, n in t.start.on_map.items()
    )


def control_follows_the_count(t):
    return all(after.state.controller(after.space) == after.holder for _, after in t.changes())


def holders_are_rebelling(t):
    return not any(after.count(OBEDIENT[after.holder]) for _, after in t.changes() if after.holder in SOUTH)


def tax(t):
    return sum(PROSPERITY[p.space] * p.holds + p.count(TEMPLE) for p in t.provinces())


MOVES = "march migrate campaign"
GROWTH = f"{MOVES} conscript govern rally build conspire compel"
REBELS, QUIET = tuple(REBELLING.values()), tuple(OBEDIENT.values())

# fmt: off
STATEMENTS = [
    # Control
    ("nobody-controls-a-tributary", GROWTH, lambda t: t.legal and t.after.tributary and t.after.majority,
        lambda t: t.table.state.controller(t.space) is None),
    ("nobody-controls-a-tributary near", "rebel", played,
        lambda t: t.table.state.controller(t.space) == t.who),
    ("biggest-is-not-a-majority", GROWTH, played, control_follows_the_count),
    ("a-tie-ends-control", GROWTH, lambda t: t.before.holder and not t.after.majority,
        lambda t: t.after.independent and t.table.state.controller(t.space) is None),
    ("a-fort-alone-holds-control", GROWTH,
        lambda t: t.after.independent and t.after.total == t.after.structure == 1,
        lambda t: t.table.state.controller(t.space) == t.who),
    ("an-empty-province-stays-independent", GROWTH, played,
        lambda t: all(before.independent == after.independent for before, after in t.changes())),
    ("control-by-default-still-flips", GROWTH, played, holders_are_rebelling),
    ("control-by-default-still-flips near", "march campaign govern",
        lambda t: t.legal and t.after.tributary and t.after.majority in SOUTH, lambda t: t.kept(*REBELS)),
    ("losing-control-flips-nobody", "march conscript",
        lambda t: t.before.holder in SOUTH and t.after.holder != t.before.holder,
        lambda t: t.kept(REBELLING[t.before.holder])),
    ("losing-control-flips-nobody near", "demand_obedience", played, lambda t: not t.after.count(*REBELS)),
    ("rebel-flips-only-your-own", "rebel", played, lambda t: t.kept(*PIECES[RIVAL[t.who]])),
    ("rebel-flips-only-your-own near", "rebel", played, lambda t: t.after.rebels == t.before.units),
    ("new-units-among-rebels", "rally", lambda t: t.legal and not t.after.holds,
        lambda t: t.after.rebels == t.before.rebels),
    ("southern-units-stay-out-of-delhi", "rally migrate rebel build conspire compel",
        lambda t: not t.before.province, refused),
    # Delhi's Commands
    ("conscript-in-the-capital", "conscript", played,
        up_to(lambda t: 5 if t.space == "delhi" else 2 if t.before.structure else 1)),
    ("conscript-in-the-capital near", "conscript", played, lambda t: t.gained == -1),
    ("conscript-at-a-qasbah-in-enemy-hands", "conscript",
        lambda t: t.before.structure and t.before.independent,
        up_to(lambda t: 2)),
    ("conscript-at-a-qasbah-in-enemy-hands near", "conscript", always,
        lambda t: t.legal == bool(t.space == "delhi" or t.before.tributary or t.before.structure)),
    ("conscript-places-no-governor", "conscript", played, lambda t: t.lost(TROOP) == -t.added),
    ("march-goes-anywhere-adjacent", "march", always,
        lambda t: t.legal == any(n.units for n in t.neighbours)),
    ("march-goes-anywhere-adjacent near", MOVES, played, lambda t: not t.moved(*STRUCTURES)),
    ("march-pays-by-destination", "march", played, lambda t: t.gained == -1),
    ("march-is-one-step", "march migrate", played,
        lambda t: t.moved(*UNITS[t.who]) <= set(ADJACENT[t.space])),
    ("moving-in-starts-no-battle", MOVES, played, peaceful),
    ("what-govern-does", "govern", played, lambda t: t.lost(*QUIET) <= 2 and t.gained == -1),
    ("a-new-governor-waits", "govern", lambda t: t.added, lambda t: t.kept(QASBAH, *QUIET)),
    ("govern-spares-rebels", "govern", played, lambda t: t.kept(*REBELS)),
    ("govern-needs-no-troops", "govern", lambda t: t.before.tributary,
        lambda t: t.legal and (t.added == 1 or "place_governor" in t.offers[0])),
    ("govern-needs-no-troops near", "govern", lambda t: t.before.independent,
        lambda t: t.legal == t.before.holds),
    ("a-qasbah-needs-a-governor", "govern", lambda t: t.lost(QASBAH),
        lambda t: t.before.count(GOVERNOR) and not t.before.structure),
    # Rally, Migrate and Rebel
    ("how-many-to-rally", "rally", played, up_to(
        lambda t: 1 + t.home + t.before.holds + (t.who == VIJAYANAGARA and t.before.structure))),
    ("how-many-to-rally near", "rally", played, lambda t: t.gained == -1),
    ("rally-after-being-wiped-out", "rally", lambda t: t.home and not t.before.pieces, up_to(lambda t: 2)),
    ("rally-after-being-wiped-out near", "rally", always,
        lambda t: t.legal == bool(t.home or t.before.pieces)),
    ("migrate-goes-to-any-neighbour", "migrate", lambda t: t.before.province,
        lambda t: t.legal == any(n.units for n in t.neighbours)),
    ("migrate-three-per-destination", "migrate", played, lambda t: 1 <= t.added <= 3),
    ("migrate-pays-by-destination", "migrate", played, lambda t: t.gained == -1),
    ("rebels-migrate-into-a-tributary", "migrate", lambda t: t.legal and t.before.tributary,
        lambda t: t.after.rebels == t.before.rebels),
    ("rebels-migrate-into-a-tributary near", "migrate",
        lambda t: t.legal and t.after.independent and not t.after.holds,
        lambda t: sum(before.rebels - after.rebels for before, after in t.changes()) == 0),
    ("what-rebel-needs", "rebel", always,
        lambda t: t.legal == (t.tughlaq and t.before.tributary and t.before.leads)),
    ("what-rebel-needs near", "rebel", lambda t: 2 * t.before.pieces <= t.before.total, refused),
    ("rebel-in-several-provinces near", "rebel", played, lambda t: peaceful(t) and t.gained == -1),
    ("taking-a-province-without-rebel", "migrate rally",
        lambda t: t.after.independent and t.after.leads and not t.before.leads,
        lambda t: t.table.state.controller(t.space) == t.who),
    ("taking-a-province-without-rebel near", "rebel", lambda t: t.before.independent, refused),
    # Decrees
    ("build-costs-nothing", "build", played, lambda t: t.gained == t.added == 0),
    ("tribute-rounds-down", "collect_tribute", always, lambda t: (t.gained, t.cavalry) == (
        sum(PROSPERITY[p.space] for p in t.provinces() if p.tributary) // 2, 2)),
    ("no-round-trip-campaign", "campaign", played, lambda t: not t.offered(t.space)),
    ("no-round-trip-campaign near", "campaign", always, lambda t: t.legal == bool(t.before.units)),
    ("obedience-needs-a-governor", "demand_obedience", always,
        lambda t: t.legal == bool(t.before.holds and t.before.count(GOVERNOR))),
    ("obedience-with-rebels-still-there", "demand_obedience", played,
        lambda t: t.after.tributary and peaceful(t)),
    ("obedience-in-several-provinces", "demand_obedience", played, lambda t: t.gained == PROSPERITY[t.space]),
    ("trade-counts-presence", "trade", always,
        lambda t: t.gained == sum(p.pieces > 0 for p in t.provinces())),
    ("trade-cavalry-by-influence", "trade", always, lambda t: t.cavalry == (1, 2, 2, 3, 3)[t.influence]),
    ("what-tax-pays", "tax", always, lambda t: t.gained == tax(t)),
    ("build-in-a-tributary", "build", always,
        lambda t: t.legal == bool(t.before.units and not t.before.structure)),
    ("one-structure-each near", "build", lambda t: t.before.structure, refused),
    ("build-one-province", "build", played, lambda t: t.after.structure == 1 and not t.offers),
    ("conspire-against-rajas", "conspire", lambda t: t.influence < 2,
        lambda t: t.legal == bool(t.before.count(GOVERNOR) and t.before.pieces) and not t.lost(*RAJAS)),
    ("conspire-against-rajas near", "conspire", lambda t: t.influence >= 2 and t.before.province,
        lambda t: t.legal == bool(t.before.count(GOVERNOR, *RAJAS) and t.in_reach())),
    ("conspire-once-in-a-province", "conspire", played,
        lambda t: t.lost(GOVERNOR, *RAJAS) == t.added == 1 and not t.offered(t.space)),
    ("conspire-keeps-a-rebel-rebelling", "conspire", lambda t: t.lost(REBELLING[VIJAYANAGARA]) > 0,
        lambda t: t.after.rebels > t.before.rebels),
    ("what-compel-does", "compel", played,
        lambda t: t.added <= 2 and t.after.total >= t.before.total + t.added - 1),
    ("compel-places-and-moves near", "compel", played, lambda t: len(t.moved(*RAJAS)) <= 1),
    ("compel-then-migrate near", "compel", lambda t: t.before.province, lambda t: t.legal == t.in_reach()),
    ("compel-removal-flips-the-newcomers", "compel", lambda t: t.lost(*UNITS[DELHI]) and not t.after.holds,
        lambda t: t.after.rebels == t.before.rebels + t.added),
    ("compel-cavalry-without-removal", "compel", lambda t: t.legal and t.influence >= 2,
        lambda t: t.cavalry == 1),
    ("compel-cavalry-without-removal near", "compel", lambda t: t.legal and t.influence < 2,
        lambda t: not t.cavalry and t.after.total == t.before.total + t.added),
    ("compel-cannot-remove-structures", "compel", played, lambda t: t.kept(*STRUCTURES)),
]
# fmt: on


@pytest.mark.parametrize(
    ("ruling", "actions", "when", "then"), STATEMENTS, ids=[row[0] for row in STATEMENTS]
)
def test_a_statement_holds_wherever_its_words_hold(ruling, actions, when, then):
    assert ruling.removesuffix(" near") in rulings()
    meant = [trial for action in actions.split() for trial in trials(action) if when(trial)]
    assert len(meant) >= FEWEST
    assert [trial for trial in meant if not then(trial)] == []


def test_govern_in_an_empty_province_is_as_sure_in_its_ruling_as_in_play():
    table = Table().play("delhi: limited govern karnataka place_governor")
    assert set(rulings()["govern-needs-no-troops"].points) == table.points
