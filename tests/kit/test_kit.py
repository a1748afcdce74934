"""The shell, links, controls, text and storage."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.app import open_app, page_text
from tutor.typed_dice import read_dice


def run(script, **parameters):
    app = AppTest.from_function(script, default_timeout=60)
    app.query_params.update(parameters)
    assert not app.run().exception
    return app


def reads_a_link():
    import streamlit as st

    from tutor.kit.display import show_faults
    from tutor.kit.parameters import choice, choices, flag, number, open_link, take_faults

    declared = (
        number("units", 0, 32, 4),
        choice("space", ["malwa", "rajput_kingdoms"], None),
        choices("who", ["delhi", "bahmani"]),
        flag("has_fort"),
    )
    open_link(*declared)
    st.session_state["read"] = tuple(each.value for each in declared)
    show_faults(take_faults())


@pytest.mark.parametrize(
    "link",
    [
        {"UNITS": "7", "Has-Fort": "1"},
        {"units": "7", "amp;has_fort": "1"},
        {"units": "7", "has_fort": "1)."},
        {"units": "7", "has_fort": "1?utm_source=x", "utm_medium": "chat", "fbclid": "abc"},
    ],
)
def test_a_link_that_went_through_a_chat_is_forgiven(link):
    app = run(reads_a_link, **link)
    assert app.session_state["read"] == (7, None, (), True)
    assert page_text(app) == ""


def test_an_unknown_parameter_is_named_with_the_nearest():
    said = page_text(run(reads_a_link, unit="7"))
    assert "The link has “unit”" in said and "Did you mean “units”?" in said


@pytest.mark.parametrize("text", ["2,3,5,6:2,5", "2356:25", "2 3 56 : 2, 5"])
def test_dice_are_read_however_they_are_spaced(text):
    assert read_dice(text, (4, 2)) == [[2, 3, 5, 6], [2, 5]]


def test_another_tabs_writing_is_taken_up_unless_this_one_has_written_since():
    def script():
        import streamlit as st

        from tutor.kit.storage import hear, stored_texts, write_stored

        hear([{"event": "load", "slots": {}}])
        write_stored("busy", "mine")
        news = {"event": "news", "after": "", "number": 0, "text": "theirs", "reading": "second"}
        hear([news | {"name": "idle"}, news | {"name": "busy"}])
        st.session_state["texts"] = stored_texts()

    assert run(script).session_state["texts"] == {"busy": "mine", "idle": "theirs"}


def test_a_link_is_read_by_type():
    app = run(reads_a_link, units="7", space="Rajput Kingdoms", who="bahmani,DELHI,delhi", has_fort="1")
    assert app.session_state["read"] == (7, "rajput_kingdoms", ["bahmani", "delhi"], True)
    assert page_text(app) == ""


@pytest.mark.parametrize("units", ["33", "-1", "2.5", "²", "9" * 5000])
def test_a_bad_value_is_named_and_the_rest_is_kept(units):
    app = run(reads_a_link, units=units, space="malwa", who="delhi,bahmni")
    assert app.session_state["read"] == (4, "malwa", ["delhi"], False)
    assert "The link gives units as" in page_text(app)
    assert "Did you mean “bahmani”?" in page_text(app)


def test_a_links_text_stays_text():
    app = run(reads_a_link, space="<b>x</b> ![](y)")
    assert "&lt;b&gt;x&lt;/b&gt; ![](y)" in app.get("html")[0].proto.body
    assert not app.markdown


def test_a_stepper_stops_at_its_ends():
    def script():
        import streamlit as st

        from tutor.kit.controls import stepper

        held = st.session_state.setdefault("held", [1])
        stepper("Units", held[-1], key="units", most=2, on_change=held.append)

    app = run(script)
    app.button(key="units-more").click().run()
    assert page_text(app) == "Units 2"
    assert app.button(key="units-more").disabled and not app.button(key="units-less").disabled


def test_a_tap_changes_one_parameter_and_keeps_the_switches():
    app = open_app("/map", {"view": "reach", "action": "conspire", "switches": "final_plunder"})
    app.button(key="reach-influence-more").click().run()
    link = {name: "".join(value) for name, value in app.query_params.items()}
    assert link.items() >= {"view": "reach", "influence": "1", "switches": "final_plunder"}.items()


def test_an_unknown_switch_is_named_and_dropped():
    app = open_app("/aids", {"switches": "final_plunder,five_dice"})
    assert "“five_dice”" in page_text(app)
    assert "".join(app.query_params["switches"]) == "final_plunder"


def test_nothing_is_written_to_storage_before_it_has_been_read():
    def script():
        from tutor.kit.storage import read_stored, write_stored

        read_stored("game")
        write_stored("game", "new")

    app = AppTest.from_function(script, default_timeout=60).run()
    assert "a blind write could lose a save" in app.exception[0].message


@pytest.mark.parametrize(("button", "kept"), [("game-mine", "mine"), ("game-theirs", "theirs")])
def test_the_reader_settles_a_clash_of_tabs(button, kept):
    def script():
        import streamlit as st

        from tutor.kit.storage import Store, Stored, show_storage_problem

        clash = Stored(loaded=True, text="mine", problem="changed", theirs="theirs")
        st.session_state.setdefault("store", Store(True, {"game": clash}))
        show_storage_problem("game", "game")

    app = run(script)
    assert "Another tab" in page_text(app)
    app.button(key=button).click().run()
    assert app.session_state["store"].slots["game"].text == kept
    assert page_text(app) == ""
