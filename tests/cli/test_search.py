import json

from tutor.cli import main


def results(capsys, query):
    assert main(["search", query, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["results"]


def test_json_follows_the_contract(capsys):
    found = results(capsys, "who spends calvary first")
    assert "cavalry" in found[0]["terms"]
    assert all({"kind", "id", "title", "terms"} <= set(result) for result in found)


def test_nothing_fitting_is_an_empty_list(capsys):
    assert results(capsys, "banana bread") == results(capsys, "solo rules") == results(capsys, "") == []


def test_text_gives_the_answer_and_its_rule(capsys):
    assert main(["search", "collect", "tribute"]) == 0
    printed = capsys.readouterr().out
    assert "rounded down" in printed and "4.2.1 (rule)" in printed


def test_an_overlong_query_exits_2_with_the_limit(capsys):
    assert main(["search", "x" * 201]) == 2
    assert "200 characters" in capsys.readouterr().err
