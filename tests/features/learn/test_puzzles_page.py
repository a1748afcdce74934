import json

from tests.app import go_to, link_of, memory_of, open_app, page_text, stored_text
from tutor.features.learn.puzzles.model import puzzles
from tutor.features.learn.views.words import with_terms


def opened(name, storage=None):
    return open_app("/learn", {"view": "puzzles", "puzzle": name}, storage=storage or {"progress": None})


def press(app, *labels):
    for label in labels:
        next(button for button in app.button if label in button.label).click().run()
        assert not app.exception


def listed(app):
    return page_text(open_app("/learn", {"view": "puzzles"}, storage=memory_of(app)))


def test_a_miss_says_what_is_lacking_and_a_solution_names_the_idea():
    app = opened("two-invaders-in-punjab")
    assert "A six is not lost" not in page_text(app)
    press(app, "Charge 6", "Charge 5", "Spend no more")
    assert "A six is not lost" in page_text(app)
    assert json.loads(stored_text(app, "progress"))["tasks"] == ["puzzle/two-invaders-in-punjab"]
    assert f"1 of {len(puzzles())} solved." in listed(app)
    press(app, "Next puzzle")
    assert link_of(app)["puzzle"] == "the-empty-fort"
    press(app, "Spend no more")
    assert "There is 1 Fort in Orissa, and there should be none." in page_text(app)


def test_a_shown_puzzle_is_kept_apart_until_it_is_solved():
    app = opened("the-empty-fort")
    press(app, "Hint", "Show me")
    assert f"0 of {len(puzzles())} solved, and 1 only shown." in listed(app)
    press(app, "Now try it yourself", "Charge 3", "Charge 2")
    assert f"1 of {len(puzzles())} solved." in listed(app)


def test_taps_and_the_hint_are_there_after_a_restart():
    app = opened("the-empty-fort")
    press(app, "Hint", "Charge 3")
    app = opened("the-empty-fort", memory_of(app))
    hint = with_terms(puzzles()["the-empty-fort"].hints[0])
    assert any(hint in html.proto.body for html in app.get("html"))
    press(app, "Charge 2")
    assert json.loads(stored_text(app, "progress"))["shown"] == []


def test_a_hint_that_is_asked_for_after_a_miss_is_shown():
    app = opened("the-empty-fort")
    press(app, "Spend no more", "Hint")
    assert "Not the goal" in page_text(app) and "Hint 1:" in page_text(app)


def test_an_unknown_puzzle_is_named_above_the_list():
    text = page_text(opened("no-such-thing"))
    assert "no-such-thing" in text
    assert "Find the best move" in text


def test_it_says_what_is_available_and_back_leads_to_the_puzzles_own_grade():
    app = opened("twelve-against-ten")
    assert "Available: 0 Rajas, 4 Temples" in page_text(app)
    press(app, "Back")
    assert link_of(app) == {"view": "puzzles", "grade": "medium"}


def test_an_attack_is_turned_down_and_the_reason_stays_with_its_puzzle():
    app = opened("two-against-two")
    press(app, "Command and Decree", "Attack")
    assert "leaves the result to luck" in page_text(app)
    app = go_to(app, "/learn", {"view": "puzzles", "puzzle": "five-open-doors"})
    press(app, "Command and Decree")
    assert "leaves the result to luck" not in page_text(app)
