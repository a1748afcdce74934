"""The guides rest on their figures, and are never shown as rules."""

import json

import pytest

from tests.app import link_of, open_app, page_text
from tests.benchmarks.strategy import exact
from tutor.cli import main
from tutor.errors import BadInput
from tutor.features.search import search
from tutor.features.strategy import guides as module
from tutor.features.strategy.figures import Basis, Figure, event_worth, figure, filled, holds
from tutor.features.strategy.guides import CAVEAT, Guide, Maxim, guides, verify
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.pieces import PLAYERS


def test_every_claim_holds_and_every_line_replays():
    assert list(verify()) == []


@pytest.mark.parametrize("who", PLAYERS)
def test_a_faction_has_its_whole_guide(who):
    guide = guides()[who]
    parts = (
        guide.sections["The plan, by quarter"],
        guide.openings,
        guide.blunders,
        guide.sections["What to fear"],
    )
    assert [len(part) for part in parts] == [4, 2, 3, 2]


@pytest.mark.parametrize(
    ("says", "claims", "fault"),
    [
        ("Just Rebel.", [], "must name a figure"),
        ("It sticks {stick_3}.", [], "stick_3"),
        ("It sticks {sticks_1}.", ["sticks_1 > sticks_3"], "don't show that sticks_1 > sticks_3"),
    ],
)
def test_advice_without_support_is_a_fault(says, claims, fault, monkeypatch):
    advice = Maxim(id="hunch", title="A hunch.", says=says, holds=claims)
    monkeypatch.setattr(
        module, "guides", lambda: {"card": Guide(id="card", name="", summary=advice, sections={})}
    )
    (found,) = verify()
    assert fault in found


def test_a_difference_within_the_margins_shows_nothing():
    low = Figure(Basis.TESTED, 1.0, 0.3)
    assert not Figure(Basis.TESTED, 1.4, 0.4).exceeds(low)
    assert Figure(Basis.TESTED, 1.6, 0.4).exceeds(low)
    with pytest.raises(BadInput, match="not a claim"):
        holds("sticks_3 is best")


def test_the_exact_figures_are_those_of_todays_odds():
    for name, worked_out in exact.figures(guess=lambda name: figure(name).value).items():
        assert figure(name) == Figure(Basis.EXACT, **worked_out)


def test_every_event_has_a_worth_but_the_one_that_draws_another():
    assert [card for card in EVENTS if len(event_worth(card)) < len(PLAYERS)] == ["26"]


@pytest.mark.parametrize("name", guides())
def test_a_page_says_that_it_is_advice_and_fills_in_its_figures(name):
    text = page_text(open_app("/strategy", {"guide": name}))
    assert CAVEAT in text
    assert guides()[name].summary.text in text
    assert "{" not in text


def test_a_blunder_plays_on_the_map_and_leads_back_to_its_guide():
    app = open_app("/strategy", {"guide": "bahmani"})
    app.button(key="play-thin-rebellion").click().run()
    assert "Take 2 points that will last" in page_text(app)
    next(button for button in app.button if button.label == "Bahmani guide").click().run()
    assert link_of(app) == {"guide": "bahmani"}


def test_a_card_shows_its_worth_as_advice():
    text = page_text(open_app("/cards", {"card": "23"}))
    assert "advice, not a rule" in text
    assert filled("{event_23_vijayanagara}") in text


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("When should I rebel", "when-to-rebel"),
        ("when will a rebellion stick?", "when-to-rebel"),
        ("is an attack worth it", "when-to-attack"),
        ("how many units hold Delhi against Timur", "hold-delhi"),
        ("should I take the event", "take-the-event"),
        ("is it a good idea to pass", "pass"),
        ("best opening for yellow", "vijayanagara-shift"),
        ("bahmani strategy", "bahmani-plan"),
        ("what is a good score for delhi", "delhi-score"),
        ("strategy", "card-plan"),
    ],
)
def test_asking_what_one_should_do_finds_the_advice(question, advice):
    found = search(question)
    assert (found.sure, found.results[0].key) == (True, f"strategy:{advice}")


@pytest.mark.parametrize(
    "question",
    [
        "when can I rebel",
        "rebel",
        "may I pass",
        "how many dice should I roll when I attack",
        "should I flip my amirs when I rebel",
        "should delhi be allowed to attack obedient units",
        "should I pay to attack",
        "who should go first on a card",
        "how many points should delhi lose for timur",
        "should delhi get 3 for a pass",
        "should I be eligible after a limited command",
        "when should timur come",
        "how many troops should I conscript in delhi",
        "how many units should I start with as delhi",
        "best curry near me in delhi",
    ],
)
def test_asking_about_the_rules_never_leads_with_advice(question):
    assert all(entry.kind != "strategy" for entry in search(question).results[:1])


def test_advice_is_marked_wherever_it_is_found(capsys):
    main(["search", "when should I rebel", "--json"])
    best = json.loads(capsys.readouterr().out)["results"][0]
    assert (best["kind"], best["standing"], best["rules"]) == ("strategy", "advice", [])
    main(["search", "when should I rebel"])
    assert "Advice, not a rule" in capsys.readouterr().out
    assert CAVEAT in page_text(open_app("/", {"q": "when should I rebel"}))
