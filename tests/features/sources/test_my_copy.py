"""Checking the tutor against a printed copy: the format, what findings mean, and where they show."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from tests.app import go_to, link_of, memory_of, open_app, page_text
from tutor.board.copy_facts import PIECEWISE, facts
from tutor.board.copy_findings import Copy, found, report
from tutor.engine.decisions import Rule
from tutor.errors import BadInput
from tutor.features.rulings.rulings import rulings
from tutor.features.search.entries import all_entries
from tutor.formats.copy_check import Finding, read_findings, write_findings
from tutor.formats.memory import read_memory, write_memory
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.choices import adjacency_rule
from tutor.vijayanagara.events import execute_event
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing
from tutor.vijayanagara.pieces import DELHI
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording.map_words import neighbours

SAMPLE = (Path(__file__).parents[2] / "formats/samples/copy_1.json").read_text()
FOUR_DICE = Switches(four_dice_in_delhi=True)
CHECKED = "Checked against your copy"


def ticked(*names, switches=NO_SWITCHES):
    return {name: found(facts()[name], switches, matches=True) for name in names}


def verdict(findings, rule, switches=NO_SWITCHES):
    return Copy.of(findings, switches).verdict(rule)


def one_finding(fact, finding):
    return json.dumps({"format": 1, "kind": "copy", "findings": {fact: finding}})


def test_format_1_opens_whole_alone_and_in_the_export_file():
    findings = read_findings(read_memory(write_memory({"copy": SAMPLE}))["copy"])
    assert findings["mongol_dice"] == Finding(False, "00000000", "5 dice", option=True)
    assert json.loads(write_findings(findings)) == json.loads(SAMPLE)
    assert Copy.of(findings, NO_SWITCHES).matching == {"malwa"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "not a file from"),
        (SAMPLE.replace('"format": 1', '"format": 2'), "newer version"),
        (write_memory({}), "Import it from the Menu"),
        (one_finding("16", {"matches": "yes"}), "true or false"),
        (one_finding("16", {"matches": False, "note": "x" * 201}), "over 200 characters"),
        (one_finding("<p>", {"matches": True}), "has no id"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_findings(text)


def test_a_note_keeps_only_what_can_be_printed():
    given = one_finding("16", {"matches": False, "note": "a\n\u202eb\ud800"})
    assert read_findings(given)["16"].note == "a b"


def test_every_space_card_and_open_point_is_asked_once():
    assert sorted(facts()) == sorted([*SPACES, *EVENTS, *(OPEN_POINTS.keys() - PIECEWISE.keys())])


def test_an_answer_is_checked_only_when_all_its_points_are():
    rule = Rule("1.10", ("fort_dice", "attacker_losses"))
    assert verdict(ticked("fort_dice"), rule) == (Standing.READING, False, {})
    assert verdict(ticked("attacker_losses"), rule) == (Standing.REPORTED, False, {})
    assert verdict(ticked("fort_dice", "attacker_losses"), rule).checked
    assert not verdict(ticked("fort_dice"), Rule("1.10")).checked


def test_a_card_or_a_province_counts_for_the_answers_on_it_alone():
    on_card_3 = rulings()["card-3-two-resources-in-all"]
    assert verdict(ticked("3"), on_card_3.near_case().rule).checked
    assert not verdict(ticked("3"), on_card_3.rule).checked  # it rests on our guess too
    assert not verdict(ticked("4"), on_card_3.near_case().rule).checked
    pair, anywhere = adjacency_rule(Space.SINDH, Space.MALWA), Rule("1.3.5", ("map",))
    assert verdict(ticked("sindh", "malwa"), pair).checked and not verdict(ticked("sindh"), pair).checked
    assert verdict(ticked(*SPACES), anywhere).checked and not verdict(ticked(*SPACES[1:]), anywhere).checked
    assert not verdict(read_findings(SAMPLE), pair).differences
    assert list(verdict(read_findings(SAMPLE), anywhere).differences) == ["gujarat"]


def test_a_near_case_rests_on_the_other_card_that_it_plays():
    rule = rulings()["card-4-govern-is-paid"].near_case().rule
    assert verdict(ticked("4", "8"), rule).checked and not verdict(ticked("4"), rule).checked


def test_a_match_holds_only_for_the_wording_and_the_option_that_were_compared():
    rule = Rule("3.5.3", ("mongol_dice",))
    assert not verdict({"mongol_dice": Finding(True, "an older one")}, rule).checked
    findings = ticked("mongol_dice", switches=FOUR_DICE)
    assert verdict(findings, rule, FOUR_DICE).checked
    assert "needs this rule option on" in verdict(findings, rule).differences["mongol_dice"]


def test_the_report_is_short_and_names_each_difference():
    findings = read_findings(SAMPLE) | ticked(*(card for card in EVENTS if card != "16"))
    assert report(findings).splitlines()[1:] == [
        "Map: 1 of 16 match (malwa)",
        "- gujarat DIFFERS: Prosperity 1",
        "Cards: 35 of 36 match (all but 16)",
        "- 16 DIFFERS: <b>Two</b> Amirs, [not](x) three",
        "Rules: no matches ticked",
        "- mongol_dice DIFFERS (with four_dice_in_delhi on): 5 dice",
    ]


@pytest.mark.parametrize(
    ("route", "link", "note"),
    [
        ("/cards", {"card": "16"}, "Card 16 differs in your copy: “<b>Two</b> Amirs, [not](x) three”"),
        ("/map", {}, "Gujarat differs in your copy: “Prosperity 1”"),
        ("/rulings", {"ruling": "mongol-dice-in-delhi"}, "“5 dice”"),
        ("/odds", {"view": "timur"}, "“5 dice”"),
        ("/", {"q": "how many dice do the mongols roll in delhi"}, "“5 dice”"),
    ],
)
def test_a_difference_shows_as_inert_text_wherever_its_fact_is_used(route, link, note):
    assert note in page_text(open_app(route, link, storage={"copy": SAMPLE}))


def test_an_event_carried_out_by_the_engine_rests_on_that_card_alone():
    state = setup()
    playing = execute_event(state, DELHI, "32")
    next(playing)
    with suppress(StopIteration):
        playing.send("shaded")
    assert verdict(ticked("32"), state.log[0].rule).checked
    assert not verdict(read_findings(SAMPLE), state.log[0].rule).differences


def test_ticking_through_marks_the_card_and_keeps_a_note():
    app = open_app("/sources", {"view": "check", "fact": "7"})
    app.button(key="matches-7").click().run()
    app.button(key="differs-8").click().run()
    app.text_input(key="note-8").set_value("Two Troops").run()
    assert link_of(open_app("/sources", {"view": "check"}, storage=memory_of(app)))["fact"] == "8"
    assert CHECKED in page_text(go_to(app, "/cards", {"card": "7"}))
    assert "Two Troops" not in page_text(app)
    assert "“Two Troops”" in page_text(go_to(app, "/cards", {"card": "8"}))


def test_a_rule_option_is_offered_for_the_difference_that_it_covers():
    app = open_app("/sources", {"view": "check", "fact": "mongol_dice"})
    app.button(key="differs-mongol_dice").click().run()
    app.button(key="check-option").click().run()
    later = open_app("/rulings", storage=memory_of(app))
    assert link_of(later)["switches"] == "four_dice_in_delhi"
    assert CHECKED in page_text(go_to(later, "/rulings", {"ruling": "mongol-dice-in-delhi"}))


def test_a_friends_file_is_added_to_ones_own_answers_after_a_warning():
    mine = write_findings(ticked("16", "17"))
    app = open_app("/sources", {"view": "check", "fact": "result"}, storage={"copy": mine})
    app.file_uploader(key="check-file-0").set_value(("copy.json", SAMPLE.encode(), "application/json")).run()
    assert "replaces your own answer on: Card 16." in page_text(app) and memory_of(app)["copy"] == mine
    app.button(key="check-import").click().run()
    assert read_findings(memory_of(app)["copy"]) == ticked("17") | read_findings(SAMPLE)


def test_a_card_tried_out_of_turn_is_warned_of_without_opening_its_face():
    app = open_app("/table", {"card": "16"}, storage={"copy": SAMPLE})
    in_view = [html.proto.body for html in app.get("html") if 'class="face' not in html.proto.body]
    assert any("Card 16 differs in your copy" in body for body in in_view)


def test_damaged_findings_are_named_and_not_written_over():
    app = open_app("/sources", {"view": "check"}, storage={"copy": SAMPLE[:90]})
    assert "can't be read" in page_text(app) and memory_of(app)["copy"] == SAMPLE[:90]
    assert "Not checked" in page_text(go_to(app, "/cards", {"card": "16"}))


def test_search_and_the_maps_sentences_rest_on_their_own_card_or_space():
    entries = {entry.key: entry for entry in all_entries()}
    rules = [
        entries["ruling:card-3-two-resources-in-all/near"].rules[0],
        entries["space:malwa"].rules[0],
        *(line.rule for line in neighbours(Space.MALWA)),
    ]
    assert all(verdict(ticked("3", "malwa"), rule).checked for rule in rules)
