"""The score pad. Expected figures are worked from rules 4.2.1, 4.3.1, 4.4.1 and 5.0 to 5.3."""

from dataclasses import replace

import pytest

from tests.app import link_of, memory_of, open_app, page_text
from tutor.features.score import words
from tutor.features.score.pad import Owner, Pad
from tutor.features.search.answers import search
from tutor.formats.position import position_from
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA
from tutor.vijayanagara.setup import setup

# Delhi has 18 - 9 = 9, the Bahmanis 5 + 2 + 1 = 8, and Vijayanagara 3 + 2 + 2 = 7.
LINK = {
    "bahmani": "gujarat,madhyadesh,maharashtra",
    "vijayanagara": "karnataka,tamilakam",
    "neither": "andhra",
    "forts": "2",
    "temples": "2",
    "bahmani_influence": "1",
    "vijayanagara_influence": "2",
}
MID_GAME = Pad(
    {Space(space): Owner(owner) for owner in Owner for space in LINK.get(owner, "").split(",") if space},
    {BAHMANI: 2, VIJAYANAGARA: 2},
    {BAHMANI: 1, VIJAYANAGARA: 2},
)
LEVEL = replace(MID_GAME, influence={BAHMANI: 2, VIJAYANAGARA: 2})  # 9, 9 and 7


def holding(pad, *resources):
    return replace(pad, resources=dict(zip(PLAYERS, resources, strict=True)))


def test_it_opens_on_the_set_up():
    assert list(Pad().points().values()) == [18, 0, 0]
    assert Pad.of(setup()).points() == Pad().points() and Pad.of(setup()).income(BAHMANI) == (4, 1)


def test_each_score_has_its_parts_and_delhis_has_timurs_range():
    assert list(MID_GAME.points().values()) == [9, 8, 7]
    assert words.parts(MID_GAME, BAHMANI) == ["5 Prosperity", "2 Forts", "1 Influence"]
    assert MID_GAME.timur_range() == (6, 12)


def test_incomes_follow_and_trade_is_a_floor_until_presence_is_given():
    assert [words.income_line(MID_GAME, who).text for who in PLAYERS] == [
        "Collect Tribute pays Delhi 4 Resources and 2 Cavalry.",
        "Trade pays the Bahmanis at least 3 Resources and 2 Cavalry.",
        "Tax pays Vijayanagara 5 Resources.",
    ]
    assert "Bahmanis 6 Resources" in words.income_line(replace(MID_GAME, presence=6), BAHMANI).text
    assert "at least 3" in words.income_line(replace(MID_GAME, presence=2), BAHMANI).text  # 2 is impossible
    assert "stop at 24" in words.income_line(holding(MID_GAME, 21, 0, 0), DELHI).text


def test_a_lead_needs_one_point_less_with_more_resources():
    assert [MID_GAME.needs(who) for who in PLAYERS] == [0, 2, 3]
    assert [holding(MID_GAME, 5, 6, 5).needs(who) for who in PLAYERS] == [0, 1, 3]


@pytest.mark.parametrize(
    ("pad", "said"),
    [
        (LEVEL, "Most Resources breaks the tie"),
        (replace(LEVEL, resources={DELHI: 3, BAHMANI: 4}), "The Bahmanis lead on Resources"),
        (holding(LEVEL, 4, 4, 9), "would share the victory"),
    ],
)
def test_a_tie_is_settled_only_by_resources_that_were_given(pad, said):
    assert said in words.lead(pad)[0].text


def test_the_winner_by_the_invaders_that_timur_leaves():
    assert [words.ending(MID_GAME, end) for end in MID_GAME.endings()] == [
        ("0 to 3", "Delhi"),
        ("4", "Delhi or Bahmani, on Resources"),
        ("5 or more", "Bahmani"),
    ]


def test_a_position_gives_its_pad_and_delhis_control_scores_nothing():
    spaces = {
        "malwa": "independent, 2 troops, amir",
        "karnataka": "independent, raja, temple",
        "sindh": "fort",
    }
    pad = Pad.of(position_from({"spaces": spaces, "influence": {"vijayanagara": 1}}))
    assert list(pad.points().values()) == [14, 1, 4] and pad.presence == 2


def test_a_second_tap_gives_a_province_back():
    taken = Pad().tapped(Space.MALWA, Owner.BAHMANI)
    assert taken.tapped(Space.MALWA, Owner.BAHMANI) == Pad()
    assert list(taken.tapped(Space.MALWA, Owner.VIJAYANAGARA).points().values()) == [16, 0, 2]


def test_the_page_is_remembered_and_leads_on_to_timurs_odds():
    app = open_app("/score", LINK)
    assert (
        "scores=9%2C8%2C7" in (query := app.get("page_link")[-1].proto.query_string)
        and "resources" not in query
    )
    for who, held in zip(PLAYERS, (0, 5, 4), strict=True):
        app.button_group(key=f"{who}-resources").set_value(held).run()
    again = open_app("/score", storage=memory_of(app))
    assert link_of(again) == link_of(app)
    assert again.get("page_link")[-1].proto.query_string == "view=timur&scores=9%2C8%2C7&resources=0%2C5%2C4"


def test_starting_again_can_be_undone():
    app = open_app("/score", LINK)
    assert "Delhi leads by 18" in page_text(app.button(key="score-again").click().run())
    assert link_of(app.button(key="score-undo").click().run()) == LINK


def test_a_province_with_two_owners_is_named():
    text = page_text(open_app("/score", {"bahmani": "malwa", "vijayanagara": "malwa"}))
    assert "Malwa under both" in text and "Delhi leads by 14" in text


@pytest.mark.parametrize("question", ["what's the score", "who is winning", "who's ahead?", "score pad"])
def test_search_points_to_it(question):
    assert "/score" in [post.route for post in search(question).signposts]
