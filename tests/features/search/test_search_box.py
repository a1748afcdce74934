from tests.app import open_app, page_text
from tutor.features.search import search
from tutor.features.search.entries import all_entries
from tutor.features.search.topics import signposts
from tutor.kit.navigation import ROUTES


def test_the_home_page_has_three_ways_in():
    labels = " ".join(link.proto.label for link in open_app("/").get("page_link"))
    assert all(f"**{way}**" in labels for way in ("Learn", "Look up", "Odds", "Play"))


def test_typing_shows_the_answer_in_place_and_goes_in_the_link():
    app = open_app("/")
    app.text_input("search").set_value("collect tribute").run()
    assert "rounded down" in page_text(app) and "Rule 4.2.1" in page_text(app)
    assert app.query_params["q"] in ("collect tribute", ["collect tribute"])


def test_what_is_typed_stays_text():
    query = "<img src=x> ![a](b) fortt"
    assert search(query).read_as or search(query).note
    app = open_app("/glossary", {"q": query})
    assert app.text_input("search").value == query
    assert not any("<img src=x" in html.proto.body for html in app.get("html"))
    assert not any("![a]" in markdown.value for markdown in app.markdown)


def test_an_overlong_link_is_named():
    assert "longer than 200 characters" in page_text(open_app("/", {"q": "a" * 201}))


def test_every_result_leads_to_a_page():
    assert {each.route for each in (*all_entries(), *signposts())} <= set(ROUTES)


def links(app):
    return [link.proto.label for link in app.get("page_link")]


def test_an_action_is_one_tap_from_can_i():
    app = open_app("/", {"q": "can the bahmanis rebel in malwa before the first succession"})
    assert "can't Rebel until the first Succession" in page_text(app)
    assert "Can I Rebel in Malwa?" in links(app)


def test_an_unsure_search_leads_with_nothing():
    app = open_app("/", {"q": "how do i roll sushi"})
    assert "Closest matches" in page_text(app)
    assert not any('class="lead"' in html.proto.body for html in app.get("html"))


def test_the_page_follows_the_switches():
    app = open_app("/", {"q": "does timur plunder", "switches": "final_plunder"})
    lead = next(html.proto.body for html in app.get("html") if 'class="lead"' in html.proto.body)
    assert "option on" in lead and "no Plunder" not in lead
