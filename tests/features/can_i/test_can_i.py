from random import Random

import pytest

from tutor.features.can_i import ASKABLE, Question, answer, facts_of, read_pieces
from tutor.formats.position import read_position
from tutor.vijayanagara.actions import ACTIONS, ACTIONS_OF
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import KIND, Faction, Piece

EVERY_ACTION = [(who, name) for who, actions in ACTIONS_OF.items() for name in actions]


def ask(words, pieces=None, position=None, **given):
    who, action, *space = words.split()
    space = Space(space[0]) if space else None
    position = position and read_position(position)
    pieces = pieces and read_pieces(pieces, space)
    return answer(Question(Faction(who), ASKABLE[action], space, position, pieces, given))


def rules(found):
    return [line.rule.number for line in found.reasons]


PAY = "you have 1 Resource"


@pytest.mark.parametrize(
    ("words", "pieces", "conditions", "cost"),
    [
        ("delhi conscript malwa", "troop", ["Malwa is Tributary", PAY, "a Troop is Available"], 1),
        ("delhi conscript malwa", "qasbah", [PAY, "a Troop is Available"], 1),
        ("delhi march punjab", "2 mongols", [PAY, "you have a Unit next to Punjab"], 1),
        ("delhi govern malwa", "governor, troop, amir", [PAY], 1),
        ("delhi govern malwa", "empty", ["Malwa is Tributary", PAY, "a Governor is Available"], 1),
        ("delhi attack malwa", "rebelling amir", [PAY, "you have a Qasbah with a Unit next to Malwa"], 1),
        ("delhi collect_tribute", None, [], 0),
        ("delhi campaign malwa", "troop", [], 0),
        ("delhi demand_obedience malwa", "governor", ["Malwa is Independent"], 0),
        ("bahmani rally maharashtra", "empty", [PAY, "an Amir is Available"], 1),
        ("bahmani migrate malwa", "troop", [PAY, "you have an Amir next to Malwa"], 1),
        ("bahmani rebel malwa", "3 amirs, 2 troops", ["it is the Tughlaq Dynasty", PAY], 1),
        ("bahmani attack malwa", "amir, raja", [PAY], 1),
        ("bahmani trade", None, [], 0),
        ("bahmani build malwa", "amir", ["a Fort is Available"], 0),
        ("bahmani conspire malwa", "amir, governor", [], 0),
        (
            "bahmani conspire malwa",
            "raja",
            ["you have a piece next to Malwa", "your Influence is at least 2"],
            0,
        ),
        ("vijayanagara rally andhra", "temple", [PAY, "a Raja is Available"], 1),
        ("vijayanagara migrate andhra", "empty", [PAY, "you have a Raja next to Andhra"], 1),
        ("vijayanagara rebel andhra", "temple", ["it is the Tughlaq Dynasty", "Andhra is Tributary", PAY], 1),
        ("vijayanagara attack andhra", "raja, fort", [PAY], 1),
        ("vijayanagara tax", None, ["you have a Temple or Control a Province"], 0),
        ("vijayanagara build andhra", "raja, fort", ["a Temple is Available"], 0),
        ("vijayanagara compel andhra", "raja", ["a Raja is Available"], 0),
    ],
)
def test_unsaid_facts_become_conditions(words, pieces, conditions, cost):
    found = ask(words, pieces)
    assert (found.allowed, found.conditions, found.cost) == (True, conditions, cost)


def test_each_fact_once_given_is_no_longer_a_condition():
    def verdict(**given):
        return ask("bahmani rebel malwa", "3 amirs, 2 troops", **given).verdict

    assert verdict() == "Yes, if it is the Tughlaq Dynasty and you have 1 Resource."
    assert verdict(dynasty="tughlaq") == "Yes, if you have 1 Resource."
    assert verdict(dynasty="tughlaq", resources="some") == "Yes."
    assert verdict(dynasty="khalji") == "No."


def test_another_way_is_found_when_a_fact_is_otherwise():
    assert ask("vijayanagara compel andhra", "raja", spare_raja="no").conditions == [
        "you have a Raja next to Andhra"
    ]
    assert ask("vijayanagara compel andhra", "raja", spare_raja="no", nearby="nothing").conditions == [
        "your Influence is at least 2"
    ]


@pytest.mark.parametrize(("who", "name"), EVERY_ACTION)
def test_with_nothing_said_no_province_is_refused(who, name):
    action = ACTIONS[name]
    for space in PROVINCES if action.why_not_in else [None]:
        assert answer(Question(who, action, space)).allowed


@pytest.mark.parametrize(("who", "name"), EVERY_ACTION)
def test_a_no_survives_any_further_fact_and_a_plain_yes_does_too(who, name):
    random, action = Random(f"{who} {name}"), ACTIONS[name]
    kinds = ["2 troops", "governor", "qasbah", "2 rebelling amirs", "fort", "rebelling raja", "temple"]
    for _ in range(25):
        space = random.choice(SPACES) if action.why_not_in else None
        some = [kind for kind in kinds[: None if space in PROVINCES else 3] if random.random() < 0.4]
        pieces = space and read_pieces(", ".join(some) or "empty", space)
        every = {fact.id: random.choice(fact.options).id for fact in facts_of(who, space)}
        said = {fact: option for fact, option in every.items() if random.random() < 0.5}
        partial, full = (answer(Question(who, action, space, None, pieces, facts)) for facts in (said, every))
        assert not full.conditions
        if not partial.conditions:
            assert full.allowed == partial.allowed, (space, some, said, every)


@pytest.mark.parametrize(
    ("words", "pieces", "given", "cited", "remedy"),
    [
        ("bahmani rebel malwa", "2 amirs, 3 troops", {}, ["3.3.3"], ["you have 2 more Amirs in Malwa"]),
        ("delhi attack malwa", "troop, 2 amirs", {}, ["3.2.4"], ["one Amir in Malwa is Rebelling"]),
        ("delhi demand_obedience malwa", "2 troops", {}, ["4.2.3"], ["a Governor is in Malwa"]),
        (
            "delhi govern malwa",
            "empty",
            {"spare_governor": "no", "marker": "tributary"},
            ["3.2.3"],
            ["a Governor is Available"],
        ),
        ("bahmani build malwa", "amir, fort", {}, ["4.3.2"], ["your Fort is gone from Malwa"]),
        ("bahmani build malwa", "troop", {}, ["4.3.2"], ["you have 1 Amir in Malwa"]),
        (
            "bahmani conspire malwa",
            "amir, raja",
            {"influence": "1"},
            ["4.3.3"],
            ["your Influence is at least 2"],
        ),
        (
            "vijayanagara migrate malwa",
            "empty",
            {"nearby": "structure"},
            ["3.4.2"],
            ["you have a Raja next to Malwa"],
        ),
    ],
)
def test_a_no_gives_its_rule_and_what_would_have_to_change(words, pieces, given, cited, remedy):
    found = ask(words, pieces, **given)
    assert (found.allowed, rules(found)) == (False, cited)
    assert remedy in [way.changes for way in found.remedies]


def test_a_whole_position_gives_every_reason():
    found = ask("bahmani rebel malwa", position="spaces: {malwa: 'independent, amir, 2 troops'}")
    assert rules(found) == ["3.3.3", "3.1", "3.3.3", "3.3.3"]
    (remedy,) = found.remedies
    assert set(remedy.changes) == {
        "it is the Tughlaq Dynasty",
        PAY,
        "Malwa is Tributary",
        "you have 2 more Amirs in Malwa",
    }


def test_an_empty_supply_is_the_one_thing_to_change():
    found = ask("bahmani rally malwa", position="{resources: {bahmani: 1}, spaces: {malwa: 14 amirs}}")
    assert [way.changes for way in found.remedies] == [["an Amir is Available"]]


@pytest.mark.parametrize(
    "words", ["bahmani migrate delhi", "delhi demand_obedience punjab", "delhi rally malwa"]
)
def test_some_things_no_change_would_allow(words):
    for found in (ask(words), ask(words, position="start: setup")):
        assert (found.allowed, found.remedies) == (False, [])


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("delhi conscript delhi", "5 Troops were placed in Delhi."),
        ("vijayanagara rally karnataka", "2 Obedient Rajas were placed in Karnataka."),
        ("bahmani trade", "The Bahmanis gained 4 Resources, making 10."),
        ("bahmani attack madhyadesh", "2 Amirs in Madhyadesh turned Rebelling."),
    ],
)
def test_a_yes_on_a_whole_position_plays_out(words, told):
    found = ask(words, position="start: setup")
    assert found.verdict == "Yes."
    assert told in [line.text for line in found.effect]


def test_a_yes_names_the_open_points_that_it_rests_on():
    assert ask("delhi govern punjab", position="start: setup").rule.points == ("govern",)
    assert ask("delhi march malwa", position="start: setup").rule.points == ("map",)
    assert ask("delhi attack malwa", "rebelling amir").rule.points == ("who_fights",)
    assert ask("bahmani build gujarat", position="start: setup").rule.points == ()


def test_a_yes_says_when_the_face_up_card_rules_it_out():
    turn = "{start: setup, card: 8, acted: {delhi: command_and_decree}, ineligible: [vijayanagara]}"
    assert "Delhi already took Command and Decree" in ask("bahmani trade", position=turn).not_now.text
    assert "Ineligible" in ask("vijayanagara rally karnataka", position=turn).not_now.text
    assert "had your turn" in ask("delhi conscript delhi", position=turn).not_now.text
    assert ask("bahmani rally gujarat", position=turn).not_now is None


def test_a_no_names_every_condition_that_is_missing():
    (remedy,) = ask("delhi demand_obedience malwa", "2 troops").remedies
    assert (remedy.changes, remedy.provided) == (["a Governor is in Malwa"], ["Malwa is Independent"])
    for found in (
        ask("delhi demand_obedience malwa", "troop, 3 amirs", marker="tributary"),
        ask("delhi demand_obedience malwa", position="spaces: {malwa: 'troop, 3 amirs'}"),
    ):
        wanted = {"Malwa is Independent", "a Governor is in Malwa", "you have 2 more Troops in Malwa"}
        assert set(found.remedies[0].changes) == wanted


def test_a_no_for_the_whole_map_is_explained_by_the_nearest_miss():
    spaces = "{sindh: '5 amirs, 9 troops', gujarat: 'amir, 4 troops', bengal: '2 amirs, 2 troops'}"
    found = ask(
        "bahmani rebel", position=f"{{dynasty: tughlaq, resources: {{bahmani: 1}}, spaces: {spaces}}}"
    )
    assert (found.allowed, found.space) == (False, Space.BENGAL)
    assert found.remedies[0].changes == ["you have 1 more Amir in Bengal"]


@pytest.mark.parametrize(
    ("words", "spaces", "allowed", "rule"),
    [
        ("mongols amass", "{punjab: 11 mongols}", True, "3.5.1"),
        ("mongols amass", "{punjab: 12 mongols}", False, "3.5.1"),
        ("mongols advance punjab", "{punjab: mongol}", True, "3.5.2"),
        ("mongols advance delhi", "{delhi: mongol}", False, "3.5.2"),
        ("mongols advance", "{delhi: mongol}", False, "3.5.2"),
        ("mongols attack_and_plunder delhi", "{delhi: mongol}", True, "3.5.3"),
        ("mongols attack_and_plunder malwa", "{delhi: mongol}", False, "3.5.3"),
        ("mongols rally malwa", "{}", False, "3.3.1"),
        ("bahmani amass", "{}", False, "3.5.1"),
    ],
)
def test_the_mongols_commands(words, spaces, allowed, rule):
    found = ask(words, position=f"spaces: {spaces}")
    assert (found.allowed, found.rule.number) == (allowed, rule)


def test_the_mongols_commands_from_a_few_pieces():
    assert ask("mongols amass").verdict == "Yes, if an Invader is Available."
    assert ask("mongols advance punjab", "2 mongols").verdict == "Yes."
    assert ask("mongols advance punjab", "troop").remedies[0].changes == ["an Invader is in Punjab"]
    assert ask("mongols attack_and_plunder malwa").remedies == []


@pytest.mark.parametrize(("who", "name"), EVERY_ACTION)
def test_the_engine_is_asked_only_about_true_totals(who, name, monkeypatch):
    refusals = Question.refusals

    def checked(question, state):
        for kind, total in state.on_map.items():
            sides = [piece for piece in Piece if KIND[piece] == kind]
            assert total == sum(state.count(space, *sides) for space in SPACES)
        return refusals(question, state)

    monkeypatch.setattr(Question, "refusals", checked)
    space = "malwa" if ACTIONS[name].why_not_in else ""
    assert ask(f"{who} {name} {space}").allowed
    ask(f"{who} {name} {space}", position="start: empty")
