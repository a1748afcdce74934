import json
import subprocess
import sys

import pytest

from tutor.cli import main

POSITION = """
dynasty: tughlaq
resources: {delhi: 9, bahmani: 4}
influence: {bahmani: 2}
spaces:
  madhyadesh: independent, 3 troops, governor, 4 rebelling amirs, fort
  malwa: 2 troops, qasbah, 1 obedient raja
  gujarat: 2 amirs, troop
  orissa: independent
  punjab: 3 mongols
"""


@pytest.fixture
def check(tmp_path, capsys):
    def run(*words, position=POSITION):
        (tmp_path / "position.yaml").write_text(position)
        status = main(["check", str(tmp_path / "position.yaml"), *words])
        printed = capsys.readouterr()
        if status:
            return status, printed.out, printed.err
        return json.loads(printed.out) if "--json" in words else printed.out

    return run


def test_a_position_is_described(check):
    facts = check("--json")
    assert facts["control"] == {"madhyadesh": "bahmani", "orissa": None}
    assert facts["vp"] == {"delhi": 18 - 2, "bahmani": 1 + 1 + 2, "vijayanagara": 0}
    assert facts["income"] == {"delhi": 8, "bahmani": 2, "vijayanagara": 0}
    legal = facts["legal"]
    assert list(legal["delhi"]) == ["conscript", "march", "govern", "attack", "demand_obedience"]
    assert list(legal["bahmani"]) == ["rally", "migrate", "rebel", "attack", "build", "conspire"]
    assert legal["delhi"]["attack"] == ["madhyadesh"]  # the others are Obedient, or out of reach
    assert legal["bahmani"]["rebel"] == legal["bahmani"]["build"] == ["gujarat"]
    # With no Resources there is no Command, but a Decree is free.
    assert (legal["vijayanagara"]["rally"], legal["vijayanagara"]["build"]) == ([], ["malwa"])
    assert "Bahmani: 4 VP, income 2" in check()


def test_points_leave_out_timur(check):
    assert check("--json", position="seen: timur, timur\nover: true")["vp"]["delhi"] == 18


def test_can_gives_every_reason(check):
    answer = check("--can", "bahmani", "rebel", "malwa", "--json", position="spaces: {malwa: troop}")
    assert not answer["allowed"]
    assert sorted(reason["rule"] for reason in answer["reasons"]) == ["3.1", "3.3.3", "3.3.3"]
    answer = check("--can", "Bahmani", "Rebel", "Gujarat", "--json")
    assert answer == {"allowed": True, "standing": "rule", "reasons": []}


@pytest.mark.parametrize(
    ("words", "allowed", "standing"),
    [
        ("delhi govern punjab", True, "reported"),
        ("delhi march malwa", True, "reported"),  # it rests on the map
        ("delhi conscript", True, "rule"),
        ("bahmani rebel maharashtra", False, "rule"),
        ("bahmani conspire bengal", False, "rule"),  # no Governor is reason enough, whatever the map
        ("vijayanagara compel sindh", False, "reported"),
        ("mongols attack and plunder", False, "rule"),
    ],
)
def test_can_gives_the_standing_of_the_whole_answer(check, words, allowed, standing):
    answer = check("--can", *words.split(), "--json", position="start: setup")
    assert (answer["allowed"], answer["standing"]) == (allowed, standing)


def test_the_text_names_a_doubt_as_the_pages_do(check):
    assert check("--can", "delhi", "march", "malwa").endswith("(3.2.2, Not checked).\n")
    assert check("--can", "delhi", "collect_tribute").endswith("(4.2.1).\n")


def test_can_takes_names_of_two_words_and_actions_with_no_space(check):
    assert "Rajput Kingdoms" in check("--can", "delhi", "demand", "obedience", "rajput", "kingdoms")
    assert check("--can", "delhi", "collect_tribute").startswith("Yes.")
    assert "Malwa" not in check("--can", "delhi", "collect_tribute", "malwa")
    assert check("--can", "delhi", "rebel", "malwa").startswith("No.")


@pytest.mark.parametrize(
    "words",
    [["Bahmani Kingdom", "rebel", "gujarat"], ["the", "Bahmani", "Kingdom", "Rebel", "in", "Gujarat?"]],
)
def test_can_takes_a_factions_full_name(check, words):
    assert check("--can", *words).startswith("Yes. Rebel in Gujarat")


def test_a_file_names_escape_codes_never_reach_the_terminal(check):
    status, _, error = check("b\x1b[2J.yaml")
    assert status == 2 and "b [2J.yaml" in error and "\x1b" not in error


def test_bad_input_exits_2_with_a_message(check):
    status, out, error = check("--can", "bahmni", "rebel", "malva", "--json")
    assert (status, out) == (2, "")
    assert "“bahmani”" in error
    assert "“malwa”" in error
    assert check(position="spaces: {malwa: 2 forts}")[0] == 2


def test_it_reads_standard_input_and_never_imports_streamlit():
    script = "import sys, tutor.cli; tutor.cli.main(['check', '-', '--json'])"
    script += "; assert 'streamlit' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", script], input=b"start: setup", capture_output=True, check=True
    )
    assert json.loads(done.stdout)["vp"] == {"delhi": 18, "bahmani": 0, "vijayanagara": 0}
