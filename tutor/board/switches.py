"""The three rule switches: one value that every page and link shares."""

import streamlit as st

from tutor.kit.links import SWITCHES_PARAMETER, Link, write_link
from tutor.kit.text import switch_title
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches


def current_switches() -> Switches:
    return Switches.named(Link().choices(SWITCHES_PARAMETER, SWITCH_MEANINGS))


def set_switches(switches: Switches) -> None:
    """For a save that brings its own switches. In a callback, the top bar shows them on the same run."""
    write_link(**{SWITCHES_PARAMETER: switches.on})


def switch_faults() -> list[str]:
    """Name any unknown switch in the link, and drop it so that it doesn't travel on."""
    link = Link()
    known = link.choices(SWITCHES_PARAMETER, SWITCH_MEANINGS)
    if link.faults:
        set_switches(Switches.named(known))
    return link.faults


def _flip(name: str) -> None:
    others = set(current_switches().on) - {name}
    set_switches(Switches.named(others | {name} if st.session_state[f"switch-{name}"] else others))


def show_switches() -> None:
    on = current_switches().on
    name_and_count = f"Switches **{len(on)} on**" if on else "Switches"
    with st.popover(name_and_count, icon=":material/tune:", key="bar-switches"):
        st.caption("Printed rules differ on three points. Match yours: these hold on every page and link.")
        for name, meaning in SWITCH_MEANINGS.items():
            st.session_state[f"switch-{name}"] = name in on
            label = f"**{switch_title(name)}**  \n{meaning}."
            st.toggle(label, key=f"switch-{name}", on_change=_flip, args=[name], wrap=True)
