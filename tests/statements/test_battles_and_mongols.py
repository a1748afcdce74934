"""The statements on battles, the Mongols and the ending, each tried on many seeded positions.

Positions, switches, dice and choices are all random. A statement is a row: its ruling, when it applies, and
what must then hold.
"""

import random
from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

from tests.vijayanagara.table import Table, position
from tutor.features.rulings.rulings import faults_of, rulings
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, PROVINCES
from tutor.vijayanagara.pieces import OBEDIENT, OWNER, PLAYERS, SOUTH, STRUCTURE, STRUCTURES
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

ROUTE = ("mountain_passes", "punjab", "delhi")
FORCES = {
    "delhi": {"troop": 7, "governor": 1, "qasbah": 1},
    "bahmani": {"obedient_amir": 2, "rebelling_amir": 2, "fort": 1},
    "vijayanagara": {"obedient_raja": 2, "rebelling_raja": 2, "temple": 1},
}


def force(rng, *factions):
    most = {piece: n for who in factions for piece, n in FORCES[who].items()}
    return {piece: rng.randint(1, n) for piece, n in most.items() if rng.random() < 0.55}


def played(rng, spaces, script):
    """Open with the script, then choose at random, leaving the Command after its first battle."""
    given = {space: ", ".join(f"{n} {p}" for p, n in here.items() if n) for space, here in spaces.items()}
    given |= {
        "resources": (rng.randint(1, 9), rng.randint(1, 3), rng.randint(1, 3)),
        "cavalry": tuple(rng.choice((0, 0, 1, 3)) for _ in PLAYERS),
        "influence": (rng.randint(0, 4), rng.randint(0, 4)),
        "dynasty": rng.choice(("khalji", "tughlaq")) if "timurid" not in script else "tughlaq",
        "switches": [switch for switch in SWITCH_MEANINGS if rng.random() < 0.5],
    }
    table = Table(**given)
    play = SimpleNamespace(before=position(**given), asked=[], switches=given["switches"], refused=False)
    for word in script.split():
        if word not in table.legal():
            play.refused = True
            return play
        table.game.answer(word)
    while table.decision and table.decision.question != "who":
        play.asked.append((table.decision.who, table.decision.question))
        table.game.answer(rng.choice(table.legal()))
    play.after, play.facts = table.state, table.facts
    play.battles = [facts["battle"] for facts in table.facts("hits")]
    play.lost = lambda who, at: play.before.pieces_of(who, at) - play.after.pieces_of(who, at)
    play.paid = lambda who: play.before.resources[who] - play.after.resources[who]
    play.spent = [(verb, f["who"], f["die"]) for verb in ("charge", "screen") for f in table.facts(verb)]
    if play.battles:
        play.a, play.d = play.battles[0].attacker, play.battles[0].defender
    return play


@cache
def attempts():
    """Limited Attacks in a Province, with forces in two Provinces next to it."""
    rng, plays = random.Random(1), []
    for _ in range(500):
        who, at = rng.choice(PLAYERS), rng.choice(PROVINCES)
        near = rng.sample(sorted(set(ADJACENT[at]) & set(PROVINCES)), 2)
        spaces = {at: force(rng, *rng.sample(PLAYERS, rng.choice((2, 3))))}
        spaces |= {space: force(rng, rng.choice((who, *PLAYERS))) for space in near}
        play = played(rng, spaces, f"{who} limited attack {at}")
        play.who, play.at, play.near = who, at, near
        plays.append(play)
    return plays


def attacks():
    return [play for play in attempts() if not play.refused]


def invasions(seed, count, script):
    rng, plays = random.Random(seed), []
    for _ in range(count):
        at = rng.choice(ROUTE)
        invaders = Counter(rng.choices((at, at, *ROUTE), k=rng.choice((0, *range(13), 12))))
        spaces = {space: force(rng, "delhi") | {"invader": invaders[space]} for space in ROUTE}
        spaces |= {space: force(rng, "delhi", rng.choice(SOUTH)) for space in rng.sample(PROVINCES, 2)}
        play = played(rng, spaces, script.format(at=at))
        play.at, play.invaders, play.available = at, invaders, 12 - invaders.total()
        plays.append(play)
    return plays


@cache
def raids():
    plays = [p for p in invasions(2, 200, "mongols attack_and_plunder {at}") if not p.refused]
    for play in plays:
        play.survivors = max(0, play.invaders[play.at] - (play.d.hits if play.battles else 0))
    return plays


@cache
def amasses():
    return invasions(3, 80, "mongols amass")


@cache
def advances():
    return invasions(4, 60, "mongols advance {at}")


@cache
def sorties():
    return [play for play in invasions(5, 60, "delhi limited attack {at}") if not play.refused]


@cache
def gatherings():
    return invasions(6, 40, "special_card first_timurid")


@cache
def endings():
    plays = invasions(7, 100, "special_card second_timurid")
    for play in plays:
        play.end, play.left = play.facts("victory")[0], play.after.count("delhi", "invader")
        play.best = [who for who in PLAYERS if play.end["points"][who] == max(play.end["points"].values())]
        play.rounds = Counter(battle.space for battle in play.battles)
    return plays


def always(_play):
    return True


def can_fight(p):
    """The attacker has a Unit in the space, or one with its Structure next door."""
    supported = any(p.before.units_of(p.who, s) and p.before.has_structure(p.who, s) for s in p.near)
    return bool(p.before.units_of(p.who, p.at) or supported)


def targets(p):
    def safe(who):
        return p.who == "delhi" and 0 < p.before.units_of(who, p.at) == p.before.count(p.at, OBEDIENT[who])

    return [who for who in PLAYERS if who != p.who and p.before.pieces_of(who, p.at) and not safe(who)]


def third(p):
    return next(who for who in PLAYERS if who not in (p.a.who, p.d.who))


def spenders(p):
    return [who for who, question in p.asked if question == "cavalry"]


def choosers(p, question):
    return {who for who, asked in p.asked if asked == question}


def kept_structure(p, who, at):
    return p.after.has_structure(who, at) == p.before.has_structure(who, at)


def troops(state):
    return sum(state.count(province, "troop") for province in PROVINCES)


def invaders(state):
    return tuple(state.count(space, "invader") for space in ROUTE)


def after_amass(p):
    passes = p.invaders["mountain_passes"] + min(3, p.available)
    punjab = p.invaders["punjab"] + max(0, passes - 4)
    return min(passes, 4), min(punjab, 4), p.invaders["delhi"] + max(0, punjab - 4)


def near_miss(p):
    """The Mongols rolled a die that one step turns into a hit."""
    return p.battles and min(p.invaders[p.at], 5) + 1 in p.facts("roll")[0]["dice"]


def southern_score(p, who):
    held = sum(PROSPERITY[province] for province in p.after.controlled_by(who))
    return held + sum(p.after.count(s, STRUCTURE[who]) for s in PROVINCES) + p.after.influence[who]


def structures(state, space):
    return state.count(space, *STRUCTURES)


# fmt: off
STATEMENTS = [
    ("what-an-attack-needs", attempts, always, lambda p: p.refused != bool(can_fight(p) and targets(p))),
    ("what-an-attack-costs", attacks, always, lambda p: p.paid(p.who) == 1),
    ("a-battle-is-one-roll", attacks, always, lambda p: len(p.battles) == 1),
    ("structures-need-not-go-last", attacks, lambda p: p.d.structure and 0 < p.a.hits <= p.d.units,
        lambda p: p.d.who in choosers(p, "loss")),
    ("structures-need-not-go-last", attacks, lambda p: p.d.structure and p.a.hits > p.d.units,
        lambda p: not p.after.pieces_of(p.d.who, p.at)),
    ("a-temple-can-take-the-hit", attacks, lambda p: p.a.support and p.d.hits,
        lambda p: kept_structure(p, p.who, p.a.support_from)),
    ("attacker-loses-its-structure", attacks, lambda p: "units_only_losses" in p.switches and p.a.structure,
        lambda p: kept_structure(p, p.who, p.at)),
    ("the-owner-picks-losses", attacks, lambda p: not p.d.hits, lambda p: choosers(p, "loss") <= {p.d.who}),
    ("the-dead-still-hit-back", attacks, lambda p: p.d.hits and not p.after.pieces_of(p.d.who, p.at),
        lambda p: sum(p.lost(p.who, space) for space in (p.at, *p.near)) >= 1),
    ("the-dead-still-hit-back", attacks, lambda p: not p.d.units, lambda p: p.d.hits == 0),
    ("obedient-units-are-safe-from-delhi", attacks, lambda p: p.who == "delhi",
        lambda p: p.d.who in targets(p)),
    ("one-rebel-exposes-the-rest", attacks,
        lambda p: p.who == "delhi" and p.before.count(p.at, OBEDIENT[p.d.who]),
        lambda p: not p.after.count(p.at, OBEDIENT[p.d.who])
            and p.d.units == p.before.units_of(p.d.who, p.at)),
    ("attacking-delhi-flips-you", attacks, lambda p: p.d.who == "delhi",
        lambda p: not p.after.count(p.at, OBEDIENT[p.who])),
    ("attacking-delhi-flips-you", attacks, lambda p: "delhi" not in (p.who, p.d.who),
        lambda p: not p.facts("flip")),
    ("attack-during-khalji", attempts,
        lambda p: p.before.dynasty == "khalji" and can_fight(p) and "delhi" in targets(p),
        lambda p: not p.refused),
    ("spare-hits-are-lost", attacks, lambda p: p.before.pieces_of(third(p), p.at),
        lambda p: p.lost(third(p), p.at) == 0),
    ("who-may-support", attacks, lambda p: p.a.support,
        lambda p: len(p.a.support) <= (1 if p.who == "vijayanagara" else 2)
            and p.before.has_structure(p.who, p.a.support_from)
            and {OWNER[piece] for piece in p.a.support} == {p.who}),
    ("supporters-stay-home", attacks, lambda p: p.a.support and not p.d.hits,
        lambda p: p.lost(p.who, p.at) == p.lost(p.who, p.a.support_from) == 0),
    ("no-support-in-defence", attacks, always, lambda p: p.d.strength == p.before.units_of(p.d.who, p.at)),
    ("no-holding-units-back", attacks, always, lambda p: p.a.units == p.before.units_of(p.who, p.at)),
    ("what-a-die-needs-to-hit", attacks, always,
        lambda p: p.a.hits == sum(
            die <= min(5, p.before.units_of(p.who, p.at) + len(p.a.support)) for die in p.a.dice)),
    ("a-six-never-hits", attacks, lambda p: p.a.strength > 5 and 6 in p.a.dice,
        lambda p: p.a.hits == len(p.a.dice) - p.a.dice.count(6)),
    ("structures-add-no-strength", attacks, lambda p: p.d.structure,
        lambda p: p.d.strength == p.before.pieces_of(p.d.who, p.at) - 1),
    ("one-unit-rolls-four-dice", attacks, always,
        lambda p: p.a.dice_count == (3 if p.d.who == "bahmani" and p.before.count(p.at, "fort") else 4)),
    ("the-defender-rolls-two-dice", attacks, always, lambda p: p.d.dice_count == 2),
    ("only-forts-cut-dice", attacks, lambda p: p.d.structure and p.d.who != "bahmani",
        lambda p: p.a.dice_count == 4),
    ("a-fort-shelters-only-the-bahmanis", attacks,
        lambda p: p.before.count(p.at, "fort") and p.d.who != "bahmani", lambda p: p.a.dice_count == 4),
    ("the-defender-spends-last", attacks, lambda p: p.before.cavalry[p.d.who],
        lambda p: spenders(p)[-1] == p.d.who and third(p) not in spenders(p)),
    ("the-attacker-spends-first", attacks, lambda p: p.d.who in spenders(p),
        lambda p: p.who not in spenders(p)[spenders(p).index(p.d.who):]),
    ("no-screening-a-one", attacks, lambda p: p.spent, lambda p: all(die > 1 for _, _, die in p.spent)),
    ("a-lone-structure-may-screen", attacks, lambda p: not p.d.units and p.before.cavalry[p.d.who],
        lambda p: p.d.who in spenders(p)),
    ("a-token-serves-once", attacks, always,
        lambda p: all(p.before.cavalry[who] - p.after.cavalry[who] == sum(s[1] == who for s in p.spent)
            for who in PLAYERS)),
    ("cavalry-comes-after-the-roll", attacks, spenders,
        lambda p: (steps := [q for _, q in p.asked if q in ("die", "cavalry", "loss")])
            == sorted(steps, key=("die", "cavalry", "loss").index)),
    ("mongol-dice", raids, lambda p: p.battles and p.at != "delhi", lambda p: p.a.dice_count == 4),
    ("mongol-dice", sorties, always, lambda p: (p.d.who, p.d.dice_count) == ("mongols", 2)),
    ("mongol-dice-in-delhi", raids, lambda p: p.battles and p.at == "delhi",
        lambda p: p.a.dice_count == (4 if "four_dice_in_delhi" in p.switches else 3)),
    ("what-plunder-takes", raids, lambda p: p.before.resources["delhi"] > 3,
        lambda p: p.after.resources["delhi"] == max(3, p.before.resources["delhi"] - p.survivors)),
    ("what-plunder-takes", raids, always, lambda p: not any(p.paid(who) for who in SOUTH)),
    ("plunder-never-raises-resources", raids, lambda p: p.before.resources["delhi"] <= 3,
        lambda p: p.paid("delhi") == 0),
    ("plunder-without-a-battle", raids, lambda p: not p.before.pieces_of("delhi", p.at),
        lambda p: not p.battles and p.facts("plunder")[0]["count"] == p.invaders[p.at]),
    ("plunder-after-a-lost-battle", sorties, always,
        lambda p: p.paid("delhi") == 1 and not p.facts("plunder")),
    ("troops-plundered-from-delhi", raids, always,
        lambda p: troops(p.after) == max(0, troops(p.before) - p.survivors * ROUTE.index(p.at))),
    ("delhi-picks-plundered-troops", raids,
        lambda p: troops(p.after) < troops(p.before)
            and len(p.after.spaces_with("troop", among=PROVINCES)) > 1,
        lambda p: choosers(p, "plundered_troop") == {"delhi"}),
    ("plunder-takes-no-governors", raids, always,
        lambda p: all(p.after.count(s, "governor", "qasbah") == p.before.count(s, "governor", "qasbah")
            for s in PROVINCES)),
    ("plunder-spares-the-capital", raids, always,
        lambda p: not any(p.lost("delhi", space) for space in ROUTE if space != p.at)),
    ("invaders-go-home-after-plunder", raids, always,
        lambda p: invaders(p.after)
            == tuple(min(3, p.survivors) if s == p.at else p.invaders[s] for s in ROUTE)),
    ("the-mongol-charge-is-forced", raids, near_miss,
        lambda p: [s for s in p.spent if s[1] == "mongols"]
            == [("charge", "mongols", min(p.invaders[p.at], 5) + 1)]),
    ("amass-overflows-twice", amasses, lambda p: p.available, lambda p: invaders(p.after) == after_amass(p)),
    ("amass-with-a-short-supply", amasses, always, lambda p: p.refused == (p.available == 0)),
    ("troops-dont-block-an-advance", advances, lambda p: p.at != "delhi" and p.invaders[p.at],
        lambda p: not p.battles
            and p.lost("mongols", p.at) == -p.lost("mongols", ROUTE[ROUTE.index(p.at) + 1]) > 0),
    ("troops-dont-block-an-advance", advances, lambda p: p.at == "delhi", lambda p: p.refused),
    ("first-timurid-only-gathers", gatherings, always,
        lambda p: not p.battles and not p.after.turn.over
            and [p.lost("mongols", space) for space in ROUTE] == [-(p.available // 2), 0, 0]),
    ("second-timurid-adds-nobody", endings, always, lambda p: p.left <= p.invaders.total()),
    ("survivors-fall-back-to-delhi", endings, always,
        lambda p: not any(p.after.units_of(who, s) for who in ("delhi", "mongols") for s in ROUTE[:2])),
    ("the-last-stand-goes-on", endings, always,
        lambda p: not (p.left and p.after.pieces_of("delhi", "delhi"))
            and max(p.rounds["mountain_passes"], p.rounds["punjab"]) <= 1),
    ("no-plunder-at-the-end", endings, always,
        lambda p: troops(p.after) == troops(p.before)
            and (not p.paid("delhi") or ("final_plunder" in p.switches and p.after.resources["delhi"] >= 3))),
    ("the-adjustment-stops-at-minus-three", endings, always,
        lambda p: p.end["points"]["delhi"] == 18 + max(-3, 3 - p.left)),
    ("how-each-faction-scores", endings, always,
        lambda p: all(p.end["points"][who] == southern_score(p, who) for who in SOUTH)),
    ("delhi-can-win-without-its-capital", endings, lambda p: p.left and p.best == ["delhi"],
        lambda p: p.end["winners"] == ["delhi"]),
    ("a-qasbah-in-the-last-stand", endings, always,
        lambda p: all(structures(p.after, space) <= structures(p.before, space) for space in ROUTE)),
]
# fmt: on


@pytest.mark.parametrize(("ruling", "plays", "when", "holds"), STATEMENTS, ids=[row[0] for row in STATEMENTS])
def test_a_statement_holds_wherever_its_words_do(ruling, plays, when, holds):
    assert ruling in ids()
    tried = [play for play in plays() if when(play)]
    assert len(tried) >= 5
    assert [play.before for play in tried if not holds(play)] == []


def test_resources_break_the_tie_and_only_between_the_leaders():
    """With every Province empty and Independent, Delhi scores 3 and the others their Influence."""
    rng, nobodys = random.Random(8), dict.fromkeys(PROVINCES, "independent")
    for _ in range(40):
        influence, resources = rng.choices((2, 3, 3, 4), k=2), rng.choices((0, 1, 24), k=3)
        table = Table(dynasty="tughlaq", influence=influence, resources=resources, **nobodys)
        table.begin("table: special_card second_timurid")
        points = (3, *influence)
        tied = {who: resources[n] for n, who in enumerate(PLAYERS) if points[n] == max(points)}
        assert table.facts("victory")[0]["winners"] == [w for w in tied if tied[w] == max(tied.values())]


@cache
def ids():
    return set(rulings())


@pytest.mark.parametrize(
    ("ruling", "switch", "off", "on"),
    [
        ("mongol-dice-in-delhi", "four_dice_in_delhi", "3 dice", "4 dice"),
        ("attacker-loses-its-structure", "units_only_losses", "Yes", "No"),
        ("no-plunder-at-the-end", "final_plunder", "No", "Yes"),
    ],
)
def test_a_switch_swaps_a_ruling_with_its_near_case_and_the_board_proves_both(ruling, switch, off, on):
    switched = rulings(Switches.named([switch]))[ruling]
    assert (switched.answer, switched.near.answer) == (on, off)
    assert list(faults_of(switched)) == []
