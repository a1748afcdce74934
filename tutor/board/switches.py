"""The three rule switches: one value that every page and link shares.

The reader's own are remembered. Those that come with a link or a game hold only for the visit.
"""

from functools import partial

import streamlit as st

from tutor.kit.address import NONE, SWITCHES, address, remember_switches, remembered_switches
from tutor.kit.controls import toggle
from tutor.kit.display import show_heading, show_note
from tutor.kit.parameters import choices
from tutor.kit.storage import store
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

_IN_LINK = choices(SWITCHES, SWITCH_MEANINGS, kept=None)


def switch_title(name: str) -> str:
    return name.replace("_", " ").capitalize().replace("delhi", "Delhi").replace("Units only", "Units-only")


def current_switches() -> Switches:
    return Switches.named(_IN_LINK.value)


def own_switches() -> Switches:
    """Return the switches that the reader has chosen to keep."""
    return Switches.named(SWITCH_MEANINGS.keys() & remembered_switches().split(","))


def set_switches(switches: Switches) -> None:
    """Put on a game's or a position's switches for this visit. They are not remembered."""
    address().switches_due = False
    _IN_LINK.set(switches.on or (NONE if own_switches().on else None))


def check_switches() -> None:
    """Name any unknown switch in the link, and drop it so that it doesn't travel on."""
    switches = current_switches()
    if address().faults and store().loaded:  # until then another run is to come, which must name it too
        set_switches(switches)


def _keep(switches: Switches) -> None:
    remember_switches(",".join(switches.on))


def turned(switches: Switches, name: str, on: bool) -> Switches:
    return Switches.named({*switches.on, name} if on else set(switches.on) - {name})


def set_option(name: str, on: bool) -> None:
    """Turn a rule option on or off, and remember it as the reader's own."""
    _keep(turned(own_switches(), name, on))
    set_switches(turned(current_switches(), name, on))


def show_switches() -> None:
    now = current_switches()
    name_and_count = f"Rule options **{len(now.on)} on**" if now.on else "Rule options"
    with st.popover(name_and_count, icon=":material/tune:", key="bar-switches"):
        show_heading("Rule options")
        st.caption("Copies of the rules differ on three points. Match yours, and every page will follow it.")
        for name, meaning in SWITCH_MEANINGS.items():
            label = f"**{switch_title(name)}**  \n{meaning}."
            toggle(label, name in now.on, key=f"switch-{name}", on_change=partial(set_option, name))
        if now != own_switches():
            st.caption("These came with a link or a game, and hold for this visit only.")
            with st.container(horizontal=True):
                st.button("Keep them", key="switches-keep", on_click=_keep, args=[now])
                st.button("Use my own", key="switches-own", on_click=set_switches, args=[own_switches()])


def show_switches_held_off() -> None:
    """Say so if a link has turned off one of the reader's own switches, since the top bar can't show that."""
    if off := [switch_title(name) for name in own_switches().on if name not in current_switches().on]:
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            show_note(f"Off for this visit, to match a link or a game: {', '.join(off)}.")
            st.button("Use my options", key="switches-back-on", on_click=set_switches, args=[own_switches()])
