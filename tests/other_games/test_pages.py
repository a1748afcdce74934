import re
from functools import cache
from pathlib import Path
from unittest.mock import patch
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from tests.app import open_app, page_text, stored_text
from tutor.features.mantua.saved import read_saved
from tutor.features.mantua.views.play import STORED
from tutor.other_games.guide import GAMES, guide
from tutor.other_games.views.form import Input

ROOT = Path(__file__).parents[2]
VIEWS = {
    "mantua": ["odds", "battle", "cube"],
    "sengoku": ["odds", "dice", "strategy"],
    "supply": ["army", "campaign", "collision"],
}


def visit(game, battle=None, **link):
    return open_app(f"/{game}", link, storage={STORED: battle})


def press(app, key):
    next(button for button in app.button if button.key.startswith(key)).click().run()
    assert not app.exception


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("mantua", ["41.7% to break at least one", "Defend as L3, L2", "Amabel Holland", "not the rulebook"]),
        ("sengoku", ["86.1%", "5.635", "Arrowhead 34.3%", "Half Moon 37.3%", "sengokugame.blogspot.com"]),
        ("supply", ["36,300 Eating Capacity of Army X", "Speed 9 MP", "6,300 short", "designer's note"]),
    ],
)
def test_each_page_opens_on_its_example(game, expected):
    text = page_text(visit(game))
    assert [words for words in [*expected, "Assumptions", "Rests on"] if words not in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_step_through_runs_to_the_end_and_the_glossary_is_whole(game):
    app = visit(game, view="learn")
    for step in guide(game).steps:
        assert step.title in page_text(app)
        press(app, "step-next")
    assert "view" not in app.query_params
    text = page_text(visit(game, view="glossary"))
    assert all(term.title in text for term in guide(game).glossary)


@pytest.mark.parametrize("game", GAMES)
def test_every_assumption_has_a_control(game):
    app = visit(game, view="glossary")
    for topic in guide(game).topics:
        app.session_state[f"topic-{topic.id}"] = True
    keys = {getattr(element, "key", None) for element in app.run().main}
    assert [name for name in GAMES[game].settings() if not keys & {f"set-{name}", f"set-{name}-more"}] == []


@pytest.mark.parametrize(
    ("game", "link", "expected"),
    [
        ("mantua", "doubles_cancel=1", "33.3% to break"),
        ("mantua", "attackers=none", "attacking column needs at least one unit"),
        ("mantua", "attackers=2,9&direction=flank", "“9” is not one of 1, 2, 3, 4. | 72.2% to break"),
        ("mantua", "view=battle&french_blocks=4,4,4,4,4", "20 steps, but no army has more than 16"),
        ("sengoku", "view=dice", "40% of 28 is 11.2, so 11"),
        ("sengoku", "attacker_formation=half_moon", "has no column for it"),
        ("sengoku", "defender_infantry=15", "the game would use its hex battle"),
        (
            "supply",
            "forced=1&enemy_superior=1&train=1&depot=besieged",
            "brings nothing: its city is besieged",
        ),
        ("supply", "forced=1&stationary=1", "can't be stationary and on a forced march"),
        ("supply", "view=campaign&capacity_dunes=90000&capacity_pass=90000", "losing 0 men"),
        ("supply", "view=campaign&layer=reach", "forced march of 12 MP adds: Frontier (11 MP)"),
        (
            "supply",
            "view=collision&stage=outcome&resume_chance=50",
            "25.0%: no battle. Blue evades, and chooses",
        ),
        ("supply", "view=collision&stage=outcome&blue_mp=2", "It has 2 MP, and entering P takes 3."),
        ("supply", "view=collision&stage=pin", "Red attacks and pins Blue. Both stand in Q."),
    ],
)
def test_links(game, link, expected):
    text = page_text(visit(game, **dict(parse_qsl(link))))
    assert [words for words in expected.split(" | ") if words not in text] == []


@pytest.mark.parametrize(
    ("game", "link", "expected"),
    re.findall(
        r"(?m)^\| `/(\w+)\?(.+)` \| (.+) \|$", (ROOT / "docs/other-games.md").read_text(encoding="utf-8")
    ),
)
def test_the_manuals_links(game, link, expected):
    assert expected in page_text(visit(game, **dict(parse_qsl(link))))


def test_taps_are_written_to_the_link():
    app = visit("mantua")
    press(app, "reorder-defenders")
    press(app, "attackers-add-4")
    assert dict(app.query_params) == {"defenders": "3,2", "attackers": "2,2,2,4"}


def test_a_battle_is_played_to_its_aftermath_and_the_pools_carry_over():
    app = visit("mantua", view="battle", real_dice="1", die_1="1", die_2="1", french_blocks="2", upgrades="0")
    for key in ["start", "do-deploy", "do-dice", "do-concede"]:
        press(app, key)
    assert "Nobody may concede or double until 2 turns have passed" in page_text(app)
    for key in ["do-pass"] * 4 + ["do-double", "do-accept", "do-concede"]:
        press(app, key)
    assert "The Austrians win the battle" in page_text(app)
    assert read_saved(stored_text(app, STORED)).decision is None
    press(app, "next-battle")
    assert (app.query_params["french_eliminated"], stored_text(app, STORED)) == ("1", None)


def test_a_damaged_save_is_named_and_kept_until_a_new_battle_starts():
    app = visit("mantua", battle="{oops", view="battle")
    assert "damaged" in page_text(app)
    assert stored_text(app, STORED) == "{oops"


LISTS = {
    "mantua": ["attackers", "defenders", "french_blocks", "austrian_blocks"],
    "sengoku": ["attacker_units", "defender_units"],
    "supply": ["step"],
}
MARKUP = "<img src=x>![a](b)"
JUNK = some.sampled_from([MARKUP, "-1", "1e9", "9" * 5_000, "٣", "²", ",", "none"]) | some.text(max_size=8)


@cache
def settings_of(game):
    """Every input that the game's views read."""
    found, read = {}, Input.value.fget

    def note(setting):
        found[setting.name] = setting
        return read(setting)

    with patch.object(Input, "value", property(note)):
        for view in VIEWS[game]:
            visit(game, view=view)
    return found


def values_for(setting):
    if setting is None:
        return some.lists(some.sampled_from("1234x"), max_size=5).map(",".join)
    if isinstance(setting.default, bool | str):
        return some.sampled_from([*setting.choices] or ["0", "1"])
    edges = some.sampled_from([setting.least, setting.most])
    return (edges | some.integers(setting.least, setting.most)).map(str)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(data=some.data())
def test_any_link_gives_an_answer_or_a_message(game, data):
    known = settings_of(game)
    names = some.sampled_from([*known, *LISTS[game]])
    link = {
        name: data.draw(values_for(known.get(name))) for name in data.draw(some.lists(names, min_size=12))
    }
    link |= data.draw(some.dictionaries(names, JUNK, max_size=3))
    app = visit(game, **link | {"view": data.draw(some.sampled_from(VIEWS[game]))})
    assert "Assumptions" in page_text(app)
    assert not any("<img" in element.proto.body for element in app.get("html"))
    assert not any(MARKUP in element.value for element in app.markdown)
