"""The shell, links, controls, text and storage."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.app import open_app, page_text


def run(script, **parameters):
    app = AppTest.from_function(script, default_timeout=60)
    app.query_params.update(parameters)
    assert not app.run().exception
    return app


def reads_a_link():
    import streamlit as st

    from tutor.kit.links import Link

    link = Link()
    st.session_state["read"] = (
        link.number("units", 0, 32, 4),
        link.choice("space", ["malwa", "rajput_kingdoms"], None),
        link.choices("who", ["delhi", "bahmani"]),
        link.flag("fort"),
    )
    link.show_faults()


def test_a_link_is_read_by_type():
    app = run(reads_a_link, units="7", space="Rajput Kingdoms", who="bahmani,DELHI,delhi", fort="1")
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


def test_a_stepper_remembers_its_value_and_stops_at_its_ends():
    def script():
        from tutor.kit.controls import stepper

        stepper("Units", 1, key="units", most=2)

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
