"""What the first sentence says. Most of these questions once got the opposite verdict, or none."""

import re

import pytest

from tutor.features.search import search
from tutor.features.search.entries import all_entries
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("can I rebel before the first succession", "can't Rebel until the first Succession"),
        (
            "Can I Rebel in a Province that is already Independent?",
            "can't Rebel in a Province that is already",
        ),
        ("can I build a temple where there is already a temple", "can't Build a second Temple"),
        ("Do I need control to build?", "(don't need|need no) Control"),
        ("does a limited command cost resources", "Limited Command (costs 1 Resource|is not free)"),
        (
            "can the defender spend cavalry after the attacker",
            "defender may spend Cavalry after the attacker",
        ),
        ("can I take the hit on my temple instead of a raja", "may take a hit on its Temple"),
        ("can I conspire against a raja at influence 2", "At Influence 2 or more, Conspire (can|may) .*Raja"),
        ("Can I use the same Fort to support two Attacks?", "may support .* with different Units"),
        ("can I migrate from malwa to delhi", "Amirs and Rajas can never .*Delhi"),
        ("how many dice do mongols roll", "Mongols (attack with|roll) 4 dice"),
        ("how many rajas do I get rallying in karnataka", "2 (Rajas )?in Karnataka"),
        ("how are ties broken", "tie .* (more|most) Resources"),
        ("who goes first", "order of the flags"),
        ("can I withdraw troops from punjab", "(can|may) March .*Punjab"),
        ("does eligibility change after the dynasty card", "(never changes|don't change) Eligibility"),
        ("he wiped me out, do I still roll", "wiped out still"),
        ("card 33 halve resources round up or down", "Card 33's shaded side .*rounding down"),
        ("is card 12 any good for yellow", "^Card 12, "),
        ("can blue rebel in malwa before the first succession", "can't Rebel until the first Succession"),
        ("can i rebel in malwa", "^Rebel: .*outnumber .*Tughlaq"),
        ("can i screen a 1", "shows 1 can't be Screened"),
        ("can delhi march into the mountain passes", "March .*any adjacent space"),
        ("can I conspire against a raja at influence 1", "Below Influence 2, Conspire replaces"),
        ("how many amirs do I get rallying in maharashtra", "2 (Amirs )?in Maharashtra"),
        ("how many dice do mongols roll in delhi", "3 dice in Delhi"),
        ("can i migrate from malwa to gondwana", "Malwa and Gondwana are not adjacent"),
        ("can troops march from malwa to delhi", "Malwa and Delhi are adjacent"),
        ("can my rajas move from sindh to punjab", "Amirs and Rajas (can never|can't)"),
    ],
)
def test_the_lead_is_a_true_sentence_that_answers(question, says):
    assert re.search(says, search(question).lead)


@pytest.mark.parametrize(
    "question", ["shadow of timur", "optional rules", "what does the non-player symbol on an event mean"]
)
def test_what_our_sources_leave_out_is_not_covered(question):
    found = search(question)
    assert found.not_covered and not found.results and not found.lead


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("How do I win as Delhi", "strategy:delhi-plan"),
        ("how to win with yellow", "strategy:vijayanagara-plan"),
        ("how do i win as the mongols", "term:mongol-invader/score"),
        ("how do i win", "term:victory"),
    ],
)
def test_how_to_win_as_a_faction_is_its_guide(question, first):
    assert search(question).results[0].key == first


def test_no_sentence_opens_with_a_bare_verdict():
    verdict = re.compile(r"(Yes|No|[-−+]?[0-9]+( \w+)?)([.,:]|$)")
    assert [entry.key for entry in all_entries() if not entry.answer or verdict.match(entry.answer)] == []


def test_a_general_question_leads_with_the_rule_and_its_exception_follows():
    general, *others = search("how many dice do mongols roll").results
    assert general.general and "ruling:mongol-dice-in-delhi" in [entry.key for entry in others]


@pytest.mark.parametrize(
    ("question", "parameters"),
    [
        ("can the bahmanis rebel in malwa", {"who": "bahmani", "action": "rebel", "space": "malwa"}),
        ("can i build a temple in goa", {"who": "vijayanagara", "action": "build"}),
        (
            "can yellow migrate to andhra from orissa",
            {"who": "vijayanagara", "action": "migrate", "space": "andhra"},
        ),
        ("can delhi attack amirs in gujarat", {"who": "delhi", "action": "attack", "space": "gujarat"}),
        ("can i conscript in delhi", {"who": "delhi", "action": "conscript", "space": "delhi"}),
        (
            "can the mongols attack in punjab",
            {"who": "mongols", "action": "attack_and_plunder", "space": "punjab"},
        ),
        ("can i tax in karnataka", {"who": "vijayanagara", "action": "tax"}),
    ],
)
def test_can_i_gets_the_faction_action_and_space_that_were_typed(question, parameters):
    assert search(question).can_i.parameters == parameters


def test_a_question_about_no_action_has_no_can_i():
    assert search("how are ties broken").can_i is None


def test_can_i_never_answers_for_another_faction():
    assert search("can delhi rally in malwa").can_i is None


@pytest.mark.parametrize(
    ("switch", "question", "says"),
    [
        ("four_dice_in_delhi", "how many dice do mongols roll in delhi", "4 dice in Delhi"),
        ("units_only_losses", "can the attacker lose its own fort", "can't take a hit|Units only"),
        ("final_plunder", "does timur plunder", "option on, .*Resources"),
    ],
)
def test_a_switch_changes_the_lead(switch, question, says):
    assert re.search(says, search(question, Switches.named([switch])).lead)
    assert not re.search(says, search(question).lead)


def test_one_index_serves_every_setting_of_the_switches():
    keys = [entry.key for entry in all_entries()]
    assert len(set(keys)) == len(keys)
    assert [entry.key for entry in all_entries(Switches.named(SWITCH_MEANINGS))] == keys
