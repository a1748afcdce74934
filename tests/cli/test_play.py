import json

import pytest

from tutor.cli import main

RANDOM = ["play", "--players", "random, Random,random", "--games", "4", "--seed", "1"]


def test_json_counts_the_wins_and_repeats(capsys):
    assert main([*RANDOM, "--json"]) == main([*RANDOM, "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert first["games"] == 4 <= sum(first["wins"].values())
    assert list(first["wins"]) == ["delhi", "bahmani", "vijayanagara"]


def test_people_get_a_table_and_a_progress_bar(capsys):
    assert main(RANDOM) == 0
    out, err = capsys.readouterr()
    assert "Vijayanagara  random" in out
    assert "0/4" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", "computr,random,random"], "Did you mean “computer”?"),
        (["--players", "random,random"], "takes 3 players"),
        (["--games", "0"], "--games takes 1 to"),
        (["--jobs", "0"], "--jobs takes 1 to"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert main(["play", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_several_jobs_give_the_same_results(capsys):
    assert main([*RANDOM, "--json"]) == main([*RANDOM, "--json", "--jobs", "2"]) == 0
    alone, together = capsys.readouterr().out.splitlines()
    assert alone == together
