import random
import shutil

import pytest

from tests.app import open_app, page_text
from tutor import bundled
from tutor.errors import BadInput
from tutor.features.aids import aids
from tutor.features.cards.catalogue import example_position, find_cards, verify
from tutor.vijayanagara.board import CITIES, PROVINCES
from tutor.vijayanagara.cards import CARDS, EVENTS, STAY_ELIGIBLE
from tutor.vijayanagara.events import SIDES, execute_event
from tutor.vijayanagara.pieces import BAHMANI, MONGOLS
from tutor.wording.cards import card_text, cards
from tutor.wording.setup import setup_steps


def ids(**filters):
    return [card.id for card in find_cards(**filters)]


def test_the_content_agrees_with_the_engine():
    assert [*verify(), *aids.verify()] == []


def test_faults_in_the_content_are_named(tmp_path, monkeypatch):
    content = shutil.copytree(bundled.CONTENT, tmp_path / "content")
    for name, old, new in [
        ("cards/events.yaml", "  shaded: The Bahmanis may Conspire or Trade.\n", ""),
        ("aids/aids.yaml", '"4.3.1"', '"4.3.2"'),
    ]:
        (content / name).write_text((content / name).read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(bundled, "CONTENT", content)
    assert [*verify(), *aids.verify()] == [
        "content/cards, entry 34: the engine's card has unshaded and shaded effects.",
        "content/aids, entry bahmani: Trade needs a line, rule 4.3.1.",
    ]


def test_a_card_is_found_by_the_engines_name_for_it():
    assert card_text("6").name == "6. Siege of Warangal"
    assert card_text("second_timurid").name == "Timurid Invasion"
    with pytest.raises(BadInput, match="from 1 to 36"):
        card_text("37")


def test_filters():
    assert ids(place="Chittor") == ["5", "36"]
    assert ids(place="tamilakam") == ["7"]
    assert ids(place="karnataka") == ["13", "14", "25", "31", "33"]
    assert ids(named=MONGOLS) == ["11", "invasion_bahmani", "invasion_vijayanagara", "timur"]
    assert len(ids(first=BAHMANI)) == 12


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"q": "card 3"}, ["3"]),
        ({"q": "event 17"}, ["17"]),
        ({"q": "SIEGES"}, ["5", "6"]),
        ({"q": "the siege of chittor"}, ["5"]),
        ({"q": "succession"}, ["succession_1", "succession_2", "succession_3"]),
        ({"q": "siege", "place": "Warangal"}, ["6"]),
        ({"q": "stay eligible"}, [card for card in EVENTS if card in STAY_ELIGIBLE]),
        ({}, list(CARDS)),
    ],
)
def test_the_index_lists_what_was_asked_for(query, expected):
    keys = [button.key or "" for button in open_app("/cards", query).button]
    assert [key.removeprefix("open-") for key in keys if key.startswith("open-")] == expected


def test_the_timur_card_follows_the_switches():
    plain = page_text(open_app("/cards", {"card": "timur"}))
    assert "again, with 3 dice" in plain and "There is no Plunder." in plain
    switched = page_text(
        open_app("/cards", {"card": "timur", "switches": "final_plunder,four_dice_in_delhi"})
    )
    assert "again, with 4 dice" in switched and "costs Delhi Resources" in switched
    assert "no Plunder" not in switched


def test_a_cards_page_says_who_chooses_and_when_control_is_settled():
    text = page_text(open_app("/cards", {"card": "6"}))
    assert "the Campaign, and the rival that pays" in text and "Delhi as executor picks" in text
    assert "Our guess: Control is settled after the last" in text


def test_every_place_in_a_cards_text_can_be_filtered_by():
    for card in cards().values():
        assert {space for space in PROVINCES if space.label in card.text} <= set(card.spaces), card.id
        cities = {
            city for city in CITIES if city.replace("Vijayanagara", "City of Vijayanagara") in card.text
        }
        assert cities == CITIES.keys() & set(card.places), card.id


def changes_the_example(card, side, seed):
    chance, state = random.Random(seed), example_position()
    play, answer = execute_event(state, BAHMANI, card), side
    try:
        next(play)
        while True:
            decision = play.send(answer)
            answer = chance.choice(list(decision.legal()))
    except StopIteration:
        return state != example_position()


def test_every_side_of_every_event_can_do_something_on_the_example():
    sides = [(card, side) for card in EVENTS for side in SIDES[card]]
    assert [side for side in sides if not any(changes_the_example(*side, seed) for seed in range(20))] == []


def test_the_set_up_checklist():
    steps = setup_steps()
    assert steps["Bahmani pieces"] == (
        "Gujarat 1 Amir; Gondwana 1 Amir; Madhyadesh 2 Amirs; Maharashtra 4 Amirs. "
        "Available: 6 Amirs and 5 Forts."
    )
    assert "2 Amirs at each of levels 2 and 4" in steps["Influence"]
    assert "Set 12 Events and 2 Invasions aside" in steps["Quarters"]
