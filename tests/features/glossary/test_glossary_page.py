import pytest

from tests.app import go_to, memory_of, open_app, page_text
from tutor.features.glossary.terms import terms
from tutor.features.glossary.widgets.setups import widgets


def term_page(term, widget=None, storage=None):
    return open_app("/glossary", {"term": term} | ({"widget": widget} if widget else {}), storage=storage)


def tap(app, ending):
    next(button for button in app.button if button.key and button.key.endswith(ending)).click().run()
    assert not app.exception
    return page_text(app)


def test_every_term_opens_with_each_of_its_widgets():
    app = open_app("/glossary")
    for term in terms().values():
        text = page_text(go_to(app, "/glossary", {"term": term.id}))
        assert not app.exception, term.id
        assert all(line in text for line in (term.summary, *term.details, *term.meaning.values())), term.id
        setups = widgets()[term.id].setups if term.id in widgets() else {}
        for at, (kind, setup) in enumerate(setups.items()):
            if at:
                text = page_text(go_to(app, "/glossary", {"term": term.id, "widget": kind}))
            assert not app.exception and setup.prompt in text, (term.id, kind)
            assert "doesn't allow the example" not in text, term.id


def test_the_index_links_to_every_term_and_a_topic_gives_summaries():
    def labels(app):
        return [link.proto.label for link in app.get("page_link")]

    assert {term.name for term in terms().values()} <= set(labels(open_app("/glossary")))
    assert f"**Screen** {terms()['screen'].summary}" in labels(open_app("/glossary", {"topic": "battles"}))


def test_a_bad_term_is_named_with_the_nearest_good_one():
    text = page_text(open_app("/glossary", {"term": "screne"}))
    assert "“screne”" in text and "Did you mean “screen”?" in text


def test_what_is_only_reported_says_so():
    assert "only when the Bahmanis defend. Not checked · 3.2.4" in page_text(term_page("fort"))


def test_a_one_cannot_be_screened_until_the_die_is_turned():
    app = term_page("screen")
    assert "3 hits" in page_text(app)
    tap(app, "illegal-screen_1")
    assert "3 hits" in page_text(app)
    tap(app, "attack_dice-0")  # 1, 2, 4, 6 becomes 2, 2, 4, 6
    tap(app, "option-screen_2")
    tap(app, "option-screen_2")
    assert "0 hits" in tap(app, "option-screen_4")


def test_falling_influence_asks_for_a_recall_when_none_is_available():
    app = term_page("influence")
    assert "6 Rajas locked on the track, and 0 Available" in page_text(app)
    assert "2 still owed" in tap(app, "vijayanagara-less")
    assert "6 Rajas locked on the track, and 0 Available" in tap(app, "-undo")


def test_an_empty_pool_takes_from_a_rival():
    app = term_page("cavalry-pool")
    for _ in range(3):
        tap(app, "bahmani-more")
    tap(app, "option-delhi")
    assert [
        app.session_state["cavalry-pool-track-session"][1].session.state.cavalry[who]
        for who in ("delhi", "bahmani")
    ] == [2, 7]


def test_a_lone_command_closes_the_events_fork():
    app = term_page("action-forks")
    assert "Event, or Command Used by Delhi" in tap(app, "option-command")
    assert "2.3.2" in tap(app, "illegal-event")


def test_the_last_card_of_a_quarter_is_followed_by_its_succession():
    app = term_page("succession")
    assert "Next comes Zenith" in tap(app, "-draw")
    assert "Quarter 2 still holds 6 Events and 2 Mongol Invasions" in tap(app, "-draw")


@pytest.mark.parametrize(
    ("term", "words"),
    [
        ("victory", "Delhi wins 10 VP"),  # 9 Tributary, and +1 for two Invaders
        ("collect-tribute", "8 Resources Half of 17"),
        ("hit", "none at all 20% of the time"),  # (4/6)^4
        ("city", "Gondwana, Madhyadesh, Orissa and Andhra"),
    ],
)
def test_a_widget_opens_on_the_right_figures(term, words):
    assert words in page_text(term_page(term))


def test_the_worked_example_steps_through_and_keeps_its_step():
    app = term_page("rebel")
    app.button_group(key="widget-rebel").set_value("example").run()
    assert "Three against three is no majority." in tap(app, "-next")
    assert "Three against three is no majority." in page_text(term_page("rebel", storage=memory_of(app)))


@pytest.mark.parametrize(
    ("term", "taps"),
    [
        ("screen", ["attack_dice-0", "option-screen_2"]),
        ("succession", ["-draw", "-draw"]),
        ("action-forks", ["option-command"]),
        ("cavalry-pool", ["bahmani-more", "bahmani-more"]),
    ],
)
def test_a_widgets_moves_outlast_another_term_and_a_restart_and_can_be_undone(term, taps):
    app = term_page(term)
    *_, before, after = page_text(app), *(tap(app, ending) for ending in taps)
    tap(go_to(app, "/glossary", {"term": "influence"}), "bahmani-more")
    again = term_page(term, storage=memory_of(app))
    assert page_text(again) == after != before
    assert tap(again, "-undo") == before


def test_moves_that_cannot_be_played_are_named():
    text = page_text(open_app("/glossary", {"term": "succession", "drawn": "timur"}))
    assert "Those moves can't be played" in text
