from collections import Counter
from itertools import permutations

import pytest

from tests.vijayanagara.table import Table
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER, STAY_ELIGIBLE
from tutor.vijayanagara.pieces import PLAYERS

CONSCRIPT, RALLY = "conscript sindh done", "rally maharashtra 1 done"


def on_card(card, **given):
    """Card 8 runs Delhi, Bahmani, Vijayanagara. Card 11 does too, and has Stay Eligible."""
    return Table("play", card=card, **given)


def test_flag_orders_and_stay_eligible_icons():
    orders = {"".join(who[0] for who in order).upper(): set() for order in FLAG_ORDER.values()}
    for card, order in FLAG_ORDER.items():
        orders["".join(who[0] for who in order).upper()].add(int(card))
    assert orders == {
        "DBV": {1, 2, 8, 11, 20, 21},
        "DVB": {4, 6, 7, 9, 22, 27},
        "BDV": {3, 10, 15, 19, 29, 30},
        "BVD": {16, 17, 18, 28, 31, 35},
        "VDB": {5, 12, 23, 24, 34, 36},
        "VBD": {13, 14, 25, 26, 32, 33},
    }
    assert {int(card) for card in EVENTS if card not in STAY_ELIGIBLE} == {
        3,
        8,
        9,
        12,
        13,
        14,
        17,
        19,
        20,
        23,
        27,
        31,
    }
    assert Counter(FLAG_ORDER[card] for card in STAY_ELIGIBLE) == dict.fromkeys(permutations(PLAYERS), 4)


def test_factions_act_in_flag_order_and_a_pass_pays_and_keeps_eligibility():
    table = on_card(13).play("vijayanagara: pass bahmani: pass delhi: pass")
    table.expect(card=None, seen=[13], resources=(13, 11, 11))
    assert table.rules("resources") == ["2.3.6"] * 3


def test_either_fork_costs_the_next_event_and_a_limited_command_does_not():
    table = on_card(8).play(
        f"delhi: command_and_decree {CONSCRIPT} done "
        f"bahmani: command {RALLY} vijayanagara: limited rally karnataka 1"
    )
    assert table.state.turn.ineligible == ("delhi", "bahmani")


def test_an_ineligible_faction_skips_one_event():
    table = on_card(8, ineligible=["delhi", "bahmani"]).play("vijayanagara: pass")
    table.expect(card=None, seen=[8], ineligible=[], resources=(10, 10, 11))


@pytest.mark.parametrize(
    "card", ["invasion_bahmani", "succession_1", "succession_2", "succession_3", "first_timurid"]
)
def test_special_cards_ignore_and_preserve_eligibility(card):
    dynasty = "khalji" if card in ("invasion_bahmani", "succession_1") else "tughlaq"
    table = on_card(card, ineligible=["bahmani"], dynasty=dynasty)
    asked = set()
    while table.state.turn.card:
        asked.add(table.decision.who)
        table.game.answer(table.legal()[-1 if "done" in table.legal() else 0])
    assert table.state.turn.ineligible == ("bahmani",)
    assert ("bahmani" in asked) == (card not in ("succession_1", "first_timurid"))


@pytest.mark.parametrize(
    ("acted", "legal"),
    [
        ({"delhi": "command_and_decree", "bahmani": "pass"}, ["event", "command", "limited", "pass"]),
        ({"delhi": "event", "bahmani": "limited"}, ["command_and_decree", "limited", "pass"]),
        ({"delhi": "command", "bahmani": "pass"}, ["command_and_decree", "limited", "pass"]),
        ({"delhi": "command", "bahmani": "command_and_decree"}, ["limited", "pass"]),
        (
            {"delhi": "limited", "bahmani": "limited"},
            ["command_and_decree", "event", "command", "limited", "pass"],
        ),
    ],
)
def test_each_fork_is_used_once_on_a_card(acted, legal):
    table = on_card(8, acted=acted)
    assert table.legal() == legal
    assert all(
        table.refuses(box) == ["fork_taken 2.3.2"] for box in table.decision.options if box not in legal
    )


@pytest.mark.parametrize(
    ("card", "turn", "ineligible"),
    [
        (11, "event shaded", ()),
        (11, f"command {CONSCRIPT}", ("delhi",)),
        (8, "event shaded done done", ("delhi",)),
    ],
)
def test_stay_eligible_is_earned_by_the_event_alone(card, turn, ineligible):
    table = on_card(card).play(f"delhi: {turn}")
    assert table.refuses("event") == ["fork_taken 2.3.2"]
    assert table.play("bahmani: pass vijayanagara: pass").state.turn.ineligible == ineligible


def test_stay_eligible_goes_to_the_executor_though_another_faction_acts():
    table = on_card(36).play("vijayanagara: pass delhi: event unshaded vijayanagara: done bahmani: pass")
    assert table.facts("stay_eligible") == [{"who": "delhi"}]
    assert table.state.turn.ineligible == ()


@pytest.mark.parametrize(("box", "rule"), [("limited", "2.3.5"), ("command", "2.3.4")])
def test_only_one_fork_has_a_decree(box, rule):
    assert on_card(8).begin(f"delhi: {box}").refuses("collect_tribute") == [f"no_decree {rule}"]


def test_a_decree_before_the_command_can_pay_for_it():
    table = on_card(8, resources=(0, 0, 0)).begin("delhi: command_and_decree collect_tribute")
    assert table.refuses("campaign") == ["one_of_each 2.3.3"]
    table.play(CONSCRIPT)
    table.expect(sindh="troop", resources=(8, 0, 0), cavalry=(2, 0, 0), acted={"delhi": "command_and_decree"})


def test_a_decree_after_the_command_ends_the_turn_and_never_interrupts_it():
    table = on_card(8).begin("delhi: command_and_decree conscript sindh")
    assert "collect_tribute" not in table.decision.options
    assert table.begin("done").refuses("march") == ["one_of_each 2.3.3"]
    assert table.play("collect_tribute").decision.who == "bahmani"


def test_units_moved_by_the_decree_are_fresh_for_the_command():
    table = on_card(13, tamilakam="raja")
    table.play("vijayanagara: command_and_decree compel andhra tamilakam done migrate orissa andhra")
    table.expect(
        tamilakam="", orissa="raja", resources=(10, 10, 9), acted={"vijayanagara": "command_and_decree"}
    )


@pytest.mark.parametrize("half", [CONSCRIPT, "collect_tribute"])
def test_either_half_may_be_left_out_and_the_fork_is_still_used(half):
    table = on_card(8).play(f"delhi: command_and_decree {half} done")
    assert table.refuses("command_and_decree") == ["fork_taken 2.3.2"]
    assert table.points == {"half_a_fork"}


def test_a_faction_that_can_do_nothing_must_pass_or_take_the_event():
    table = on_card(13, resources=(0, 0, 0))
    assert table.legal() == ["event", "pass"]
    assert table.refuses("limited") == ["nothing_to_do 2.3.5 must_act"]
    assert "done" not in on_card(8).begin("delhi: command conscript").decision.options


def test_an_event_may_change_nothing():
    on_card(11).play("delhi: event shaded").expect(acted={"delhi": "event_staying_eligible"})


# Card 26


def test_the_kept_event_comes_from_those_unseen():
    table = on_card(26, seen=[1, 2]).begin("vijayanagara: event")
    assert set(table.legal()) == set(EVENTS) - {"1", "2", "26"}
    table.play("9 bahmani: pass delhi: pass")
    table.expect(card=None, seen=[1, 2, 26], kept=9, keeper="vijayanagara", resources=(13, 11, 10))
    assert "9" not in table.decision.options


@pytest.mark.parametrize(
    ("card", "kept", "turn", "box"), [(8, 11, "shaded", "event_staying_eligible"), (11, 3, "shaded", "event")]
)
def test_the_kept_event_is_played_once_on_the_event_fork_with_its_own_icon(card, kept, turn, box):
    table = on_card(card, seen=[26], kept=kept, keeper="delhi").play(f"delhi: kept_event {turn}")
    table.expect(keeper=None, acted={"delhi": box})
    assert table.refuses("event") == ["fork_taken 2.3.2"]
    assert "card_26" in table.points


def test_only_the_keeper_may_play_it_and_only_on_an_open_fork():
    table = on_card(8, seen=[26], kept=11, keeper="bahmani")
    assert "kept_event" not in table.decision.options
    assert table.play(f"delhi: command {CONSCRIPT}").refuses("kept_event") == ["fork_taken 2.3.2"]


# Transfers (1.5.2)


def test_a_transfer_before_the_action_can_pay_for_it():
    table = on_card(8, resources=(0, 5, 0))
    table.play(f"delhi: transfer 2 bahmani: yes delhi: command {CONSCRIPT}")
    table.expect(sindh="troop", resources=(1, 3, 0), acted={"delhi": "command"})
    assert table.rules("transfer") == ["1.5.2 transfers"]


def test_a_transfer_between_spaces_can_pay_for_the_next():
    table = Table(resources=(1, 1, 0)).begin("delhi: conscript sindh")
    assert table.decision.facts["short"]
    table.play("transfer bahmani: yes delhi: bengal").expect(
        sindh="troop", bengal="troop", resources=(0, 0, 0)
    )


@pytest.mark.parametrize(("reply", "cavalry"), [("yes", (1, 0, 2)), ("no", (3, 0, 0))])
def test_the_other_side_must_agree_even_to_a_gift(reply, cavalry):
    table = Table(cavalry=(3, 0, 0)).play(
        f"delhi: transfer vijayanagara give_cavalry 2 vijayanagara: {reply}"
    )
    table.expect(cavalry=cavalry)


def test_nobody_gives_what_they_lack_or_passes_24():
    table = Table(resources=(22, 24, 0), cavalry=(0, 1, 0)).begin("delhi: transfer bahmani")
    assert table.refuses("give_resources") == ["resources_full 1.5.2 transfers"]
    assert table.refuses("give_cavalry") == ["has_none 1.5.2"]
    assert table.begin("receive_resources").legal() == ["1", "2"]
    assert on_card(8, resources=(0, 0, 0)).refuses("transfer") == ["nothing_to_transfer 1.5.2 transfers"]


@pytest.mark.parametrize(
    ("script", "resources", "cavalry"),
    [
        ("buy_cavalry 2 3 bahmani: yes", (2, 8, 0), (4, 1, 0)),
        ("buy_cavalry 2 3 bahmani: no", (5, 5, 0), (2, 3, 0)),
        ("sell_cavalry 1 4 bahmani: yes", (9, 1, 0), (1, 4, 0)),
    ],
)
def test_an_exchange_is_agreed_or_turned_down_whole(script, resources, cavalry):
    table = Table(resources=(5, 5, 0), cavalry=(2, 3, 0)).play(f"delhi: transfer bahmani {script}")
    table.expect(resources=resources, cavalry=cavalry)


def test_an_exchange_needs_both_its_halves():
    table = Table(resources=(22, 24, 0), cavalry=(1, 0, 0)).begin("delhi: transfer bahmani")
    assert table.refuses("buy_cavalry") == ["has_none 1.5.2", "resources_full 1.5.2 transfers"]
    assert table.begin("sell_cavalry").legal() == ["1", "2"]


def test_delhi_can_pay_an_invasions_director_before_each_command_and_before_the_gifts():
    table = Table("play", card="invasion_bahmani", resources=(9, 0, 0))
    paid = "bahmani: transfer 2 delhi: yes bahmani:"
    table.begin(f"{paid} amass")
    paid = "bahmani: transfer delhi receive_resources 2 delhi: yes bahmani:"
    table.begin(f"{paid} amass {paid} decline")
    assert table.state.resources == {"delhi": 3, "bahmani": 6, "vijayanagara": 0}


def test_no_transfer_inside_a_battle():
    table = Table(malwa="troop, rebelling amir", cavalry=(1, 0, 5)).begin("delhi: attack malwa 6666/66")
    assert (table.decision.question, table.decision.asides) == ("cavalry", ())
