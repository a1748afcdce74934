"""The statements on turns, tracks and Successions, each tried on many random positions.

A test is named for its ruling. Its script gives only the first answers, and the rest are random.
"""

from functools import cache
from itertools import product
from random import Random

import pytest

from tests.statements.random_turns import cases, play, plays, positions, table_at
from tutor.vijayanagara.board import INVASION_REGIONS, PROSPERITY, PROVINCES, SPACES
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER, INVASIONS, STAY_ELIGIBLE, SUCCESSIONS
from tutor.vijayanagara.pieces import (
    AMIR,
    AMIRS,
    BAHMANI,
    DELHI,
    FORT,
    GOVERNOR,
    OBEDIENT,
    OWNER,
    PLAYERS,
    RIVAL,
    SOUTH,
    STRUCTURE,
    TEMPLE,
    VIJAYANAGARA,
)
from tutor.vijayanagara.state import Dynasty
from tutor.vijayanagara.turn import Turn

RECRUIT = {DELHI: "conscript", BAHMANI: "rally", VIJAYANAGARA: "rally"}


def able(action, when=None):
    return lambda s, who: (not when or when(s, who)) and not table_at(s).why_not(who, action)


def special(card, when=None):
    return [play(state, who, f"table: special_card {card}") for state, who in cases(when)]


def rivals_of(who):
    return [other for other in PLAYERS if other != who]


# Turns


@cache
def whole_cards():
    """Every Event card played out three times, with anyone Ineligible but not everyone."""
    rng, done = Random(0), []
    for state, card in zip(positions(), EVENTS * 3, strict=False):
        state = state.copy()
        state.turn = Turn(card=card, ineligible=tuple(rng.sample(PLAYERS, rng.choice([0, 0, 1, 2]))))
        done.append(play(state, None, "", "play", lambda game: game.start.turn.seen))
    return done


def choices(card):
    return {fact["who"]: fact["choice"] for fact in card.facts("choice")}


def test_flags_set_the_order_and_all_three_may_act():
    for card in whole_cards():
        turn = card.before.turn
        acted = [fact["who"] for fact in card.facts("choice")]
        assert acted == [who for who in FLAG_ORDER[turn.card] if who not in turn.ineligible]
        assert not set(turn.ineligible) & set(card.after.turn.ineligible)


def test_choices_on_your_turn_and_a_command_shuts_out_the_event():
    for card in whole_cards():
        taken = list(choices(card).values())
        assert taken.count("command_and_decree") <= 1
        assert taken.count("event") + taken.count("command") <= 1
        assert len(card.facts("event")) == taken.count("event")


@pytest.mark.parametrize(
    ("choice", "icon", "sits_out"),
    [
        pytest.param("limited", (True, False), False, id="limited-command-keeps-you-eligible"),
        pytest.param("pass", (True, False), False, id="passing-pays"),
        pytest.param("command_and_decree", (True, False), True, id="a-decree-alone"),
        pytest.param("command", (True, False), True, id="stay-eligible-needs-the-event"),
        pytest.param("event", (True,), False, id="acting-in-a-rivals-event"),
        pytest.param("event", (False,), True, id="an-event-is-free-to-play"),
    ],
)
def test_who_sits_out(choice, icon, sits_out):
    outcomes = {
        who in card.after.turn.ineligible
        for card in whole_cards()
        for who, taken in choices(card).items()
        if taken == choice and (card.before.turn.card in STAY_ELIGIBLE) in icon
    }
    assert outcomes == {sits_out}


def test_an_event_taken_to_deny_it_and_anyone_may_take_either_side():
    for state, card in zip(positions(), [card for card in EVENTS if card != "26"], strict=False):
        state, who = state.copy(), FLAG_ORDER[card][1]
        state.turn = Turn(card=card, ineligible=FLAG_ORDER[card][:1])
        assert table_at(state, "play").begin(f"{who}: event").legal() == ["unshaded", "shaded"]


def test_passing_pays():
    for p in plays("pass", lambda s, who: s.resources[who] <= 21):
        assert p.gain("resources") == (3 if p.who == DELHI else 1)


@pytest.mark.parametrize(
    ("terms", "price"),
    [
        pytest.param("", 1, id="what-a-command-costs"),
        pytest.param("limited", 1, id="a-limited-command-is-not-free"),
        pytest.param("free", 0, id="a-limited-command-is-not-free-near"),
    ],
)
def test_the_price_of_each_space(terms, price):
    for state, who in cases(lambda s, who: able(RECRUIT[who])(s, who)):
        p = play(state, who, f"{who}: {terms} {RECRUIT[who]}")
        selected = [fact["space"] for fact in p.facts("place")]
        assert len(set(selected)) == len(selected) <= (1 if terms == "limited" else len(SPACES))
        assert p.gain("resources") == -price * len(selected)


@pytest.mark.parametrize(
    ("who", "decree"), [(DELHI, "campaign"), (BAHMANI, "conspire"), (VIJAYANAGARA, "compel")]
)
def test_what_a_command_costs_near(who, decree):
    assert {p.gain("resources") for p in plays(decree, able(decree), (who,))} == {0}


def test_no_empty_fork():
    for state, who in cases(lambda s, who: not s.resources[who]):
        state.turn = Turn(card="8", ineligible=tuple(rivals_of(who)))
        assert not {"command", "limited"} & set(table_at(state, "play").legal())


@pytest.mark.parametrize("card", [*INVASIONS, *SUCCESSIONS])
def test_special_cards_keep_eligibility_and_no_victory_at_a_succession(card):
    for index, (state, who) in enumerate(cases()):
        state.turn = Turn(card=card, ineligible=tuple(rivals_of(who)[: index % 3]))
        after = play(state, who, "", "play", lambda game: game.start.turn.seen).after
        assert (after.turn.ineligible, after.turn.over) == (state.turn.ineligible, False)


# Influence and supplies


@cache
def battles():
    """Limited Attacks by the southern factions, each with the pieces that its two sides lost."""
    fought = []
    for state, who in cases(able("attack"), SOUTH, tries=150):
        p = play(state, who, f"{who}: limited attack")
        removed = [e.facts for e in p.effects if e.verb == "remove" and e.rule.number != "1.9"]
        sides = (who, p.facts("battle")[0]["battle"].defender.who)
        fought.append((p, {s: sum(f["count"] for f in removed if OWNER[f["piece"]] == s) for s in sides}))
    return fought


def test_influence_counts_pieces_not_hits_and_the_defender_can_win_influence():
    for p, lost in battles():
        for who in SOUTH:
            lead = 0 if DELHI in lost else lost[RIVAL[who]] - lost[who]
            step = (lead > 0) - (lead < 0)
            assert p.after.influence[who] == min(4, max(0, p.before.influence[who] + step))


@pytest.mark.parametrize("action", ["rebel", "build", "rally"])
def test_ways_to_gain_influence_near(action):
    assert all(p.after.influence == p.before.influence for p in plays(action, able(action), SOUTH))


@pytest.mark.parametrize(("terms", "price"), [("", 1), ("free", 0)])
def test_shift_at_a_lone_temple_and_free_migrate_pays_for_the_shift(terms, price):
    migrations = plays(f"{terms} migrate", able("migrate", lambda s, who: s.resources[who] > 7), SOUTH)
    assert any(p.after.influence != p.before.influence for p in migrations)
    for p in migrations:
        entered = {fact["space"] for fact in p.facts("move")}
        shifted = p.after.influence != p.before.influence
        assert p.gain("resources") == -price * len(entered) - shifted
        if shifted:
            assert any(p.before.pieces_of(RIVAL[p.who], space) for space in entered)
            assert p.gain("influence") == (p.before.influence[p.who] < 4)
            assert p.gain("influence", RIVAL[p.who]) == -(p.before.influence[RIVAL[p.who]] > 0)


def test_recall_takes_available_first_and_amirs_return_at_two_levels():
    for state, _ in cases(tries=80):
        p = play(state, DELHI, "delhi: event 32 shaded")
        for who, kind, levels in ((BAHMANI, "amir", (2, 4)), (VIJAYANAGARA, "raja", (1, 2, 3, 4))):
            owed = 2 * (state.influence[who] in levels)
            assert state.on_map[kind] - p.after.on_map[kind] == max(0, owed - state.available(OBEDIENT[who]))
        assert all(p.after.controller(space) == p.after.majority(space) for space in p.after.control)


def test_released_units_go_to_available():
    for p in plays("event 18 unshaded"):
        reached = range(p.before.influence[BAHMANI] + 1, p.after.influence[BAHMANI] + 1)
        assert p.after.pieces == p.before.pieces
        assert p.after.available(AMIR) - p.before.available(AMIR) == 2 * len({2, 4} & set(reached))


def test_no_taking_pieces_from_the_map_and_locked_units_are_not_available():
    for state, who in cases(lambda s, who: not s.available(OBEDIENT[who]), SOUTH):
        assert table_at(state).why_not(who, "rally")


def test_no_sixth_structure():
    for state, who in cases(lambda s, who: not s.available(STRUCTURE[who]), SOUTH):
        assert table_at(state).why_not(who, "build")


def test_conspire_with_no_amir():
    def governor_in_reach(s, _):
        return not s.available(AMIR) and s.spaces_with(GOVERNOR, among=s.spaces_with(*AMIRS))

    for p in plays("conspire", governor_in_reach, (BAHMANI,)):
        assert p.facts("remove")
        assert not p.facts("place")


def test_compel_with_nobody_brought_in_and_powers_go_with_the_influence():
    for p in plays("compel", able("compel"), (VIJAYANAGARA,)):
        strong = p.before.influence[p.who] >= 2
        assert sum(fact["count"] for fact in p.facts("remove")) <= strong
        assert p.gain("cavalry") == (strong and p.before.cavalry[p.who] < 10)


def test_an_empty_pool_takes_from_rivals_and_resources_stop_at_24():
    for p in plays("collect_tribute", able("collect_tribute"), (DELHI,)):
        tokens = min(2, 10 - p.before.cavalry[DELHI])
        assert p.gain("cavalry") == tokens
        assert sum(p.gain("cavalry", who) for who in SOUTH) == -max(0, tokens - p.before.cavalry_pool)
        tribute = sum(PROSPERITY[space] for space in p.before.tributaries()) // 2
        assert p.after.resources[DELHI] == min(24, p.before.resources[DELHI] + tribute)


# Successions


def test_no_rebel_before_the_first_succession():
    for (state, who), dynasty in product(cases(lambda s, who: s.resources[who], SOUTH), Dynasty):
        state.dynasty = dynasty
        table = table_at(state)
        for space in PROVINCES:
            ripe = state.is_tributary(space) and state.has_majority(who, space)
            assert (not table.why_not(who, "rebel", space)) == (ripe and dynasty == Dynasty.TUGHLAQ)


def test_zenith_pays_in_different_coin_and_rebel_opens_at_the_first_succession():
    for p in special("succession_1"):
        s = p.before
        tokens, money = s.influence[BAHMANI] + s.on_map[FORT], s.influence[VIJAYANAGARA] + s.on_map[TEMPLE]
        assert p.after.cavalry[BAHMANI] == min(10, s.cavalry[BAHMANI] + tokens)
        assert p.after.resources == s.resources | {VIJAYANAGARA: min(24, s.resources[VIJAYANAGARA] + money)}
        assert (p.after.dynasty, p.freed()) == (Dynasty.TUGHLAQ, set())


@pytest.mark.parametrize("card", SUCCESSIONS[:2])
def test_succession_campaign_avoids_the_frontier(card):
    for p in special(card):
        ends = {fact[end] for fact in p.facts("move") for end in ("origin", "space")}
        assert ends.isdisjoint(INVASION_REGIONS)
        assert p.gain("resources", DELHI) == 0


def test_rise_counts_after_the_command_and_rise_reward_without_the_command():
    def room(s, who):
        return s.resources[who] < 20 and s.cavalry[who] < 7

    for state, who in cases(room, SOUTH, tries=60):
        state.dynasty, part = Dynasty.TUGHLAQ, 1 + SOUTH.index(who)
        state.turn = Turn(card="succession_2", part=part)
        p = play(state, who, "", "play")
        paid = p.changed("resources", who) + p.changed("cavalry", who)
        earned = min(3, sum(PROSPERITY[space] for space in p.after.controlled_by(who)))
        assert sum(change for change in paid if change > 0) == earned


def test_lords_moves_one_track_and_delhi_buys_influence_shifts():
    for p in special("succession_3"):
        spent = [-p.gain("resources", who) for who in PLAYERS]
        assert set(spent) <= {0, 3, 6, 9}
        assert sum(abs(fact["change"]) for fact in p.facts("influence")) * 3 == sum(spent)
        assert not p.facts("move") + p.facts("place") + p.facts("cavalry")
