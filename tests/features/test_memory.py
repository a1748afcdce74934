"""What a person entered stays until that person changes it, on every view."""

from functools import partial
from urllib.parse import parse_qsl

import pytest

from tests.app import go_to, link_of, memory_of, open_app, page_text
from tests.views import VIEWS
from tutor.formats.memory import write_memory

COUNTERS = ("-more", "deck-event", "no-screening-a-one-next", "no-governor-blunder-next")
SCREEN_ROWS = ("view", "odds-view", "sheet")
TIMUR = {"view": "timur", "mongols": "1,0,2", "units": "0,0,5", "cavalry": "2"}


def entries(app):
    """Each control on this screen that takes an entry, by its key, with a way to change it."""
    for button in app.button:
        if (button.key or "").endswith(COUNTERS) and not button.disabled:
            yield button.key, button.click
    for box in (*app.checkbox, *app.toggle):
        if not box.key.startswith("switch-") and not box.disabled:
            yield box.key, partial(box.set_value, not box.value)
    for row in reversed(app.button_group):
        if row.key not in SCREEN_ROWS and not row.disabled:
            read = row.root.session_state._state._new_widget_state.widget_metadata[row.id].deserializer
            others = [value for label in row.options if (value := read([label])) != row.value]
            if others:
                yield row.key, partial(row.set_value, others[-1])


def entered(app):
    return {each.key: each.value for each in (*app.button_group, *app.checkbox, *app.toggle)}


@pytest.mark.parametrize("view", VIEWS)
def test_what_was_entered_is_there_on_coming_back(view):
    route, _, query = view.partition("?")
    link = dict(parse_qsl(query))
    app = open_app(route, link)
    assert not [slot for slot in memory_of(app) if slot.startswith("inputs:")], "Opening a link is no act."
    if not (keys := list(dict(entries(app)))):
        return
    for key in keys:
        if enter := dict(entries(app)).get(key):
            enter()
            assert not app.run().exception
            if route == "/odds":  # where a tap redraws only a part of the page
                app.run()
    # A term or a card is not reopened by the plain address, so the way back to it is its own link.
    declared = app.session_state["address"].declared
    back = {
        name: text for name, text in link_of(app).items() if declared[name].screen and not declared[name].kept
    }
    restarted = open_app(route, back, storage=memory_of(app))
    assert entered(restarted) == entered(app.run())
    assert "drills" in view or page_text(restarted) == page_text(app)  # a drill's question is random
    inputs = {name: text for name, text in memory_of(app).items() if "inputs:" in name}
    assert memory_of(go_to(restarted, route, link)).items() >= inputs.items(), "A link overwrote it."


def typed_ending():
    app = open_app("/odds", TIMUR)
    app.button_group(key="row-cavalry").set_value(4).run()
    return memory_of(app)


def test_a_link_shows_its_own_state_and_replaces_the_memory_only_on_an_act():
    memory = typed_ending()
    app = open_app("/odds", {"view": "timur", "cavalry": "1"}, storage=memory)
    assert link_of(app) == {"view": "timur", "cavalry": "1"}
    assert link_of(go_to(go_to(app, "/map"), "/odds")) == TIMUR | {"cavalry": "4"}
    go_to(app, "/odds", {"view": "timur", "cavalry": "1"}).button_group(key="row-cavalry").set_value(0).run()
    assert link_of(open_app("/odds", storage=memory_of(app)))["cavalry"] == "0"


def test_acting_on_a_friends_battle_leaves_the_timur_ending():
    app = open_app("/odds", {"attackers": "2"}, storage=typed_ending())
    app.button_group(key="row-defenders").set_value(1).run()
    assert link_of(go_to(app, "/odds", {"view": "timur"})) == TIMUR | {"cavalry": "4"}


def test_a_copied_link_of_defaults_takes_nothing_from_the_memory():
    app = open_app("/odds", {"view": "timur", "shared": "1"}, storage=typed_ending())
    assert page_text(app) == page_text(open_app("/odds", {"view": "timur"}))


def test_only_a_change_of_screen_goes_into_the_history():
    app = open_app("/supply", {"view": "collision"})
    app.button(key="set-red_mp-more").click().run()
    assert not app.session_state["address"].left
    app.button_group(key="view").set_value("army").run()
    assert [left["own"] for left in app.session_state["address"].left] == [["red_mp", "switches"]]


def switches_after(app):
    return link_of(app).get("switches")


def test_a_switch_stays_on_but_a_links_holds_only_for_the_visit():
    app = open_app("/aids", {"switches": "units_only_losses"})
    assert switches_after(go_to(app, "/map")) == "units_only_losses"
    app.toggle(key="switch-final_plunder").set_value(True).run()
    assert "final_plunder" in switches_after(
        go_to(app, "/aids", {"switches": "units_only_losses", "back": "1"})
    )
    assert switches_after(open_app("/map", storage=memory_of(app))) == "final_plunder"

    friends = open_app("/odds", {"attackers": "2"}, storage=memory_of(app))
    assert switches_after(friends) == "none"
    assert "Off for this visit" in page_text(friends)
    assert switches_after(friends.button(key="switches-back-on").click().run()) == "final_plunder"


def test_a_cold_link_is_answered_before_the_browser_has_answered():
    assert page_text(open_app("/odds", TIMUR, loaded=False)) == page_text(open_app("/odds", TIMUR))


def test_everything_moves_to_another_browser_in_one_file():
    file = write_memory(typed_ending() | {"progress": "theirs"}).encode()
    app = open_app("/odds", {"view": "timur"}, storage={"progress": "mine", "table": "my game"})

    def run_with_the_fold_open():
        app.session_state["backup"] = True
        assert not app.run().exception

    run_with_the_fold_open()
    assert "Safari deletes" in page_text(app)
    app.file_uploader(key="backup-file-0").set_value(("all.json", file, "application/json"))
    run_with_the_fold_open()
    assert "It replaces what is here for lesson progress." in page_text(app)
    assert memory_of(app)["progress"] == "mine"
    app.button(key="backup-import").click()
    run_with_the_fold_open()
    assert memory_of(app).items() >= {"progress": "theirs", "table": "my game"}.items()
    assert link_of(app) == TIMUR | {"cavalry": "4"}
