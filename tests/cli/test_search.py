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
    assert "rounded down" in printed and "4.2.1 (Rule)" in printed
    assert main(["search", "how many dice do the mongols roll"]) == 0
    assert "3.5.3 (Not checked)" in capsys.readouterr().out


def test_an_overlong_query_exits_2_with_the_limit(capsys):
    assert main(["search", "x" * 201]) == 2
    assert "200 characters" in capsys.readouterr().err


def test_json_says_what_leads_and_whether_it_is_sure(capsys):
    main(["search", "Can I Rebel in a Province that is already Independent?", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert found["sure"] and found["lead"] == found["results"][0]["answer"]
    assert found["lead"].startswith("You can't Rebel") and found["results"][0]["case"] == "near"
    main(["search", "how do i roll sushi", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["sure"], found["lead"]) == (False, "")


def test_text_leads_with_nothing_when_not_sure(capsys):
    main(["search", "how do i roll sushi"])
    assert "Closest matches:" in capsys.readouterr().out


def test_a_switch_changes_the_answer(capsys):
    main(["search", "how many dice do mongols roll in delhi", "--four-dice-in-delhi", "--json"])
    assert "4 dice in Delhi" in json.loads(capsys.readouterr().out)["lead"]
