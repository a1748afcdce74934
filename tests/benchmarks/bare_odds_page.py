"""The yardstick for /odds: its controls in plain Streamlit, with no styles, no link and no odds."""

import streamlit as st

FACTIONS = ["Delhi", "Bahmani", "Vijayanagara", "Mongols"]


def row(key, options, default):
    st.segmented_control(
        key, options, default=default, required=True, key=f"row-{key}", width="stretch", wrap=False
    )


row("view", ["Battle", "Worth it?", "Dice", "Plunder", "Timur"], "Battle")
# The answer is fixed. The count of runs only lets the benchmark see that it has been sent again.
st.session_state["runs"] = st.session_state.get("runs", 0) + 1
st.html(f'<p class="answer">59% chance to end with Control ({st.session_state["runs"]})</p>')
row("side", ["Attack", "Defend"], "Attack")
row("goal", ["Take Control", "Break Control", "Wipe out", "Net losses"], "Take Control")
row("attacker", FACTIONS, "Delhi")
row("attackers", range(7), 4)
row("support", range(3), 2)
st.toggle("Qasbah here")
row("attacker_cavalry", range(7), 0)
row("defender", FACTIONS, "Bahmani")
row("defenders", range(7), 4)
row("defender_cavalry", range(7), 1)
st.toggle("Tributary")
st.toggle("Fort here", True)
row("bystanders", range(7), 0)
with st.expander("More"):
    row("resting", range(7), 0)
    row("attack_dice", range(6), 0)
    row("defence_dice", range(4), 0)
    st.toggle("Bahmani will spend no Cavalry")
