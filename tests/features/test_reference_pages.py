"""/map, /cards, /aids and /sources, opened by link."""

import pytest

from tests.app import open_app, page_text
from tutor.features.rulings.rulings import rulings_for_card
from tutor.vijayanagara.open_points import OPEN_POINTS


@pytest.mark.parametrize(
    ("route", "link", "words"),
    [
        ("/map", {"from": "tamilakam"}, "Tamilakam is adjacent to Andhra and Karnataka."),
        ("/map", {"from": "malwa", "to": "malwa"}, "Malwa is adjacent to"),
        ("/map", {"from": "malwa", "to": "gondwana"}, "the Vindhya Range lies between them"),
        ("/map", {"from": "malva", "to": "bengal"}, "Did you mean “malwa”?"),
        ("/map", {"view": "reach", "action": "migrate", "from": "punjab"}, "Punjab is not a Province"),
        ("/map", {"view": "control", "from": "karnataka"}, "Vijayanagara has the majority, 3 pieces to 0"),
        ("/map", {"view": "control", "position": "1cut"}, "damaged or cut short"),
        ("/map", {"view": "graph", "from": "tamilakam"}, "steps from Tamilakam"),
        ("/cards", {"card": "12"}, "Our guess: The pieces go in one Province."),
        ("/cards", {"card": "6"}, "Delhi → Vijayanagara → Bahmani Stay Eligible"),
        ("/cards", {"card": "timur"}, "There is no Plunder."),
        ("/cards", {"card": "37", "place": "Goa"}, "The link gives card as “37”"),
        ("/cards", {"q": "<b>zzz"}, "No card fits."),
        ("/cards", {"view": "deck"}, "The next card"),
        ("/aids", {"aid": "mongols"}, "Attack and Plunder"),
        ("/aids", {"all": "1"}, "Delhi 12, Bahmani 6, Vijayanagara 7."),
        ("/sources", {"show": "switch", "switches": "final_plunder"}, "“Final plunder”, now on"),
    ],
)
def test_a_link_opens_on_its_answer(route, link, words):
    assert words in page_text(open_app(route, link))


def test_a_card_links_to_its_rulings_and_to_the_table():
    links = [link.proto.query_string for link in open_app("/cards", {"card": "15"}).get("page_link")]
    assert {f"ruling={ruling.id}" for ruling in rulings_for_card("15")} <= set(links)
    assert any(link.startswith("ruling=") for link in links)
    assert any(link.startswith("position=") and link.endswith("&card=15") for link in links)


def test_the_sources_list_every_open_point():
    text = page_text(open_app("/sources"))
    assert [name for name, point in OPEN_POINTS.items() if point.text not in text] == []


def test_a_card_opens_from_the_list_and_the_filter_survives():
    app = open_app("/cards", {"place": "Goa"})
    app.button(key="open-33").click().run()
    assert "Trading Port of Goa" in page_text(app) and "Building an Empire" not in page_text(app)
    next(button for button in app.button if button.label == "All cards").click().run()
    assert "2 cards: Near Goa." in page_text(app)
