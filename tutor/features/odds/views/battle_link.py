"""The battle in the page's link. The link always holds a form that fits; see `change`."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.features.odds.battle_form import FIELDS, LIMITED, MADHYADESH, BattleForm, can_fight
from tutor.features.odds.views.inputs import digits
from tutor.features.odds.views.layout import answer_now
from tutor.kit.links import Link, write_link
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, Faction

_WANTED = "odds-wanted"
_MOST = {
    "attack_dice": ATTACK_DICE,
    "defence_dice": DEFENCE_DICE,
    "attacker_cavalry": CAVALRY_TOKENS,
    "defender_cavalry": CAVALRY_TOKENS,
}


def read_form(link: Link) -> BattleForm:
    """The sample battle, if the link gives none. Whatever does not fit is named in the link's faults."""
    form = _as_given(link) if any(name in link for name in FIELDS) else MADHYADESH
    if not can_fight(form.attacker, form.defender):
        paired = form.paired(True, form.attacker) if "attacker" in link else form.paired(False, form.defender)
        if "attacker" in link and "defender" in link:
            link.faults.append(
                f"The link gives defender as {form.defender}, whom {form.attacker.label} can't attack. "
                f"{paired.defender.label} defends instead."
            )
        form = paired
    fitted = form.fitted()
    for name in FIELDS:
        if name in link and getattr(fitted, name) != getattr(form, name):
            link.faults.append(
                f"The link gives {name} as {form.parameters[name]}, which this battle does not allow. "
                f"It is {fitted.parameters.get(name, 0)} instead."
            )
    if _WANTED not in st.session_state or st.session_state[_WANTED].fitted() != fitted:  # another link
        st.session_state[_WANTED] = fitted
    return fitted


def _as_given(link: Link) -> BattleForm:
    values: dict[str, Any] = {}
    for name in FIELDS:
        default = getattr(BattleForm(), name)
        if isinstance(default, Faction | Goal):
            values[name] = link.choice(name, type(default), default)
        elif isinstance(default, bool):
            values[name] = link.flag(name)
        else:
            values[name] = link.number(name, 0, _MOST.get(name, max(MOST_UNITS.values()) + 1), default)
    return BattleForm(**values)


def _write(wanted: BattleForm, **others: None) -> BattleForm:
    st.session_state[_WANTED] = wanted
    write_link(**{**dict.fromkeys(FIELDS), **(fitted := wanted.fitted()).parameters, **others})
    return fitted


def change(name: str, value: Any) -> None:
    """What this pairing has no room for is remembered, and comes back with a pairing that has."""
    wanted: BattleForm = st.session_state[_WANTED]
    # What the attacker spent belongs to one battle, though not to one goal or one reader.
    stale = () if name in ("goal", "defending") else ("spent",)
    before, after = wanted.fitted(), _write(replace(wanted, **{name: value}), **dict.fromkeys(stale))
    # The tapped control already shows its new value. The others may need new values, words or digits.
    others_change = after != replace(before, **{name: value}) or _offered(after) != _offered(before)
    answer_now(inputs_too=others_change)


def _offered(form: BattleForm) -> object:
    return (
        form.defending,
        form.tributary,
        [digits(name, getattr(form, name), form.most(name)) for name in LIMITED],
    )


def changing(name: str) -> partial[None]:
    return partial(change, name)


def change_faction(attacking: bool, who: Faction) -> None:
    _write(st.session_state[_WANTED].paired(attacking, who), spent=None)
    answer_now(inputs_too=True)
