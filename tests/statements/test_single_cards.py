"""The statements on single Events, each tried with every executor on many random positions."""

import pytest

from tests.statements.random_turns import plays
from tutor.vijayanagara.board import INVASION_REGIONS, PROVINCES, SPACES, Space, near
from tutor.vijayanagara.pieces import (
    AMIRS,
    BAHMANI,
    DELHI,
    FORT,
    GOVERNOR,
    INVADER,
    OWNER,
    PLAYERS,
    QASBAH,
    RAJA,
    SOUTH,
    TEMPLE,
    VIJAYANAGARA,
)


def within(p, spaces, *verbs):
    return {fact["space"] for verb in verbs for fact in p.facts(verb)} <= set(spaces)


def in_one_space(p, verb):
    return len({fact["space"] for fact in p.facts(verb)}) <= 1


def total(p, verb):
    return sum(fact["count"] for fact in p.facts(verb))


def attack_dice(p):
    battles = [fact["battle"] for fact in p.facts("battle")]
    return {(battle.attacker.dice_count, battle.defender.dice_count) for battle in battles}


def biggest_at_goa(s):
    counts = {who: sum(s.pieces_of(who, space) for space in near("Goa")) for who in PLAYERS}
    return next(who for who in (BAHMANI, DELHI, VIJAYANAGARA) if counts[who] == max(counts.values()))


DEVAGIRI = near("Devagiri")
HOMES = (Space.RAJPUT_KINGDOMS, Space.MALWA, Space.JAUNPUR)

# fmt: off
CARD_STATEMENTS = {
    "card-1-governors-already-home": ("1 unshaded", lambda p:
        set(p.after.spaces_with(GOVERNOR)) <= set(HOMES)),
    "card-1-rebel-under-khalji": ("1 unshaded", lambda p:
        len(p.freed()) <= 1 and all(p.after.controller(space) in SOUTH for space in p.freed())),
    "card-2-needs-no-adjacency": ("2 shaded", lambda p: total(p, "move") <= 6 and len(
        {fact[end] for fact in p.facts("move") for end in ("origin", "space")} - {*INVASION_REGIONS}) <= 1),
    "card-3-two-resources-in-all": ("3 unshaded", lambda p:
        all(sum(p.changed("resources", who)) in (0, 2) for who in PLAYERS)),
    "card-4-govern-is-paid": ("4 shaded", lambda p:
        -p.gain("resources", DELHI) >= len({fact["space"] for fact in p.facts("place") + p.facts("remove")})),
    "card-4-govern-is-paid-near": ("8 shaded", lambda p: p.after.resources == p.before.resources),
    "card-6-independence-is-not-control": ("6 unshaded", lambda p:
        all(p.after.controller(space) == p.after.majority(space) for space in p.freed())),
    "card-9-obedience-needs-control": ("9 shaded", lambda p: all(
        p.after.has_majority(DELHI, fact["space"]) and p.after.count(fact["space"], GOVERNOR)
        for fact in p.facts("tributary"))),
    "card-9-influence-comes-first": ("9 unshaded", lambda p: within(
        p, {*near("Warangal")} - {*p.before.controlled_by(VIJAYANAGARA)}, "place", "move", "remove")),
    "card-9-build-follows-the-compel": ("9 unshaded", lambda p: in_one_space(p, "place")),
    "card-10-has-no-floor": ("10 unshaded", lambda p:
        p.after.resources[DELHI] == max(0, p.before.resources[DELHI] - 5)
        and all(p.after.pieces[space] == p.before.pieces[space] for space in {*SPACES} - {*PROVINCES})),
    "card-10-moves-a-qasbah": ("10 shaded", lambda p: all(
        p.before.count(fact["space"], GOVERNOR) and p.after.count(fact["space"], QASBAH) <= 1
        for fact in p.facts("move"))),
    "card-11-has-no-overflow": ("11 unshaded", lambda p:
        not p.added(Space.DELHI, INVADER) and not p.facts("move")),
    "card-12-pieces-include-qasbahs": ("8 unshaded", lambda p:
        p.after.on_map[QASBAH] == p.before.on_map[QASBAH]),
    "card-12-places-in-one-province": ("12 shaded", lambda p:
        in_one_space(p, "place") and within(p, near("Warangal"), "place")),
    "card-13-places-only-what-it-frees": ("13 unshaded", lambda p:
        total(p, "place") <= {3: 2, 4: 0}.get(p.before.influence[VIJAYANAGARA], 4)),
    "card-13-attack-follows-the-move": ("13 shaded", lambda p: p.facts("move") or not p.facts("battle")),
    "card-15-needs-a-governor": ("15 unshaded", lambda p:
        len(p.freed()) == any(map(p.before.is_tributary, p.before.spaces_with(GOVERNOR, among=DEVAGIRI)))),
    "card-15-shaded-needs-a-spare-governor": ("15 shaded", lambda p: bool(p.facts("remove")) == bool(
        p.before.available(GOVERNOR) and p.before.spaces_with(*AMIRS, among=DEVAGIRI))),
    "card-16-needs-a-unit-to-enter": ("16 shaded", lambda p:
        p.before.on_map[FORT] - p.after.on_map[FORT] == bool(p.facts("move")) and not p.facts("battle")),
    "card-17-needs-only-one-of-the-two": ("17 shaded", lambda p: in_one_space(p, "remove")),
    "card-18-is-a-gain-not-a-shift": ("18 unshaded", lambda p: not p.gain("influence", VIJAYANAGARA)),
    "card-19-places-one-factions-units": ("19 unshaded", lambda p:
        len({OWNER[fact["piece"]] for fact in p.facts("place")}) <= 1 and len(p.freed()) <= 1),
    "tribute-from-a-card-pays-nothing": ("27 shaded", lambda p: p.after.resources == p.before.resources),
    "card-20-chains-three-actions": ("20 unshaded", lambda p: in_one_space(p, "place")),
    "card-23-counts-the-new-temple": ("23 unshaded", lambda p:
        within(p, p.after.spaces_with(TEMPLE), "remove")
        and not any(p.added(space, FORT, QASBAH) for space in SPACES)),
    "card-23-shaded-is-for-the-rivals": ("23 shaded", lambda p:
        p.after.on_map["raja"] == p.before.on_map["raja"] and not p.facts("battle")),
    "card-24-replaces-once": ("24 unshaded", lambda p:
        sum(OWNER[f["piece"]] == DELHI or f["piece"] in AMIRS for f in p.facts("remove"))
        <= 1 + sum(fact["from_map"] for fact in p.facts("recall"))),
    "card-27-does-what-it-can": ("27 unshaded", lambda p: p.after.is_independent(Space.SINDH)),
    "card-30-ignores-the-fort": ("30 shaded", lambda p: attack_dice(p) <= {(4, 0)}),
    "card-31-starts-with-the-migrate": ("31 unshaded", lambda p:
        p.facts("move") or not p.facts("remove") + p.facts("battle")),
    "card-33-goes-to-the-biggest": ("33 unshaded", lambda p:
        p.after.resources == p.before.resources | {
            biggest_at_goa(p.before): min(24, p.before.resources[biggest_at_goa(p.before)] + 2)}),
    "card-33-halving-rounds-down": ("33 shaded", lambda p: p.after.resources in (
        p.before.resources, p.before.resources | {who: p.before.resources[who] // 2 for who in SOUTH})),
    "card-34-takes-only-what-is-there": ("34 unshaded", lambda p:
        p.gain("cavalry", VIJAYANAGARA) == -p.gain("cavalry", BAHMANI) <= 2),
    "card-36-recall-then-removal": ("36 shaded", lambda p: 0 <= total(p, "remove")
        - max(0, 2 * bool(p.before.influence[VIJAYANAGARA]) - p.before.available(RAJA)) <= 3),
    "near-a-city-is-a-total": ("36 unshaded", lambda p:
        total(p, "place") <= 4 and within(p, near("Chittor"), "place")),
    "who-acts-on-a-southern-event": ("22 unshaded", lambda p:
        all(who in SOUTH or question == "who_acts" for who, question in p.asked)
        and ((DELHI, "who_acts") in p.asked) == (p.who == DELHI)),
}
# fmt: on


@pytest.mark.parametrize("ruling", CARD_STATEMENTS)
def test_a_statement_on_one_card(ruling):
    side, holds = CARD_STATEMENTS[ruling]
    tried = plays(f"event {side}")
    assert any(p.after != p.before for p in tried)
    for p in tried:
        assert holds(p), p.effects
