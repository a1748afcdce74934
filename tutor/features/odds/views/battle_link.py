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
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, flag, name_fault, number
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, Faction

_WANTED = "odds-wanted"
_BUILT = "odds-structures"  # for each side and faction that has been chosen, whether it had its Structure
# What a change makes stale. Any that is not listed makes a different battle, which has no dice yet.
_STALE = {"goal": (), "defending": (), "attacker_keeps": ("spent",), "defender_keeps": ()}
_DICE = ("roll", "spent")
_MOST = {
    "attack_dice": ATTACK_DICE,
    "defence_dice": DEFENCE_DICE,
    "attacker_cavalry": CAVALRY_TOKENS,
    "defender_cavalry": CAVALRY_TOKENS,
}
KEPT = "battle"


def _declared(name: str) -> Parameter[Any]:
    default = getattr(BattleForm(), name)
    if isinstance(default, Faction | Goal):
        return choice(name, type(default), default, kept=KEPT)
    if isinstance(default, bool):
        return flag(name, kept=KEPT)
    return number(name, 0, _MOST.get(name, max(MOST_UNITS.values()) + 1), default, kept=KEPT)


PARAMETERS = {name: _declared(name) for name in FIELDS}


def read_form() -> BattleForm:
    """Return the link's battle, or the sample if it gives none. Whatever does not fit is named."""
    given = {name: value for name, each in PARAMETERS.items() if (value := each.value_or(None)) is not None}
    form = BattleForm(**given) if given else MADHYADESH
    if not can_fight(form.attacker, form.defender):
        paired = (
            form.paired(True, form.attacker) if "attacker" in given else form.paired(False, form.defender)
        )
        if "attacker" in given and "defender" in given:
            name_fault(
                f"The link gives defender as {form.defender}, whom {form.attacker.label} can't attack. "
                f"{paired.defender.label} defends instead."
            )
        form = paired
    fitted = form.fitted()
    for name in given:
        if getattr(fitted, name) != getattr(form, name):
            name_fault(
                f"The link gives {name} as {form.parameters[name]}, which this battle does not allow. "
                f"It is {fitted.parameters.get(name, 0)} instead."
            )
    if _WANTED not in st.session_state or st.session_state[_WANTED].fitted() != fitted:  # another link
        st.session_state[_WANTED], st.session_state[_BUILT] = fitted, {}
    return fitted


def _write(wanted: BattleForm, **others: None) -> BattleForm:
    st.session_state[_WANTED] = wanted
    write_link(**{**dict.fromkeys(FIELDS), **(fitted := wanted.fitted()).parameters, **others})
    return fitted


def change(name: str, value: Any) -> None:
    """Change one field. What this pairing has no room for comes back with a pairing that has."""
    wanted: BattleForm = st.session_state[_WANTED]
    stale = _STALE.get(name, _DICE)
    before, after = wanted.fitted(), _write(replace(wanted, **{name: value}), **dict.fromkeys(stale))
    # The tapped control already shows its new value. The others may need new values, words or digits.
    others_change = after != replace(before, **{name: value}) or _offered(after) != _offered(before)
    answer_now(inputs_too=others_change)


def _offered(form: BattleForm) -> object:
    return (
        form.defending,
        form.tributary,
        [_row(form, name) for name in LIMITED],
    )


def _row(form: BattleForm, name: str) -> object:
    shown = digits(name, getattr(form, name), form.most(name))
    return shown, shown[-1] < form.most(name)


def changing(name: str) -> partial[None]:
    return partial(change, name)


def change_faction(attacking: bool, who: Faction) -> None:
    """Change one side. A Fort doesn't turn into a Qasbah, but it is there again when Bahmani is."""
    before, built = st.session_state[_WANTED], st.session_state[_BUILT]
    after = before.paired(attacking, who)
    for role in ("attacker", "defender"):
        built[role, getattr(before, role)] = getattr(before, f"{role}_structure")
        after = replace(after, **{f"{role}_structure": built.get((role, getattr(after, role)), False)})
    _write(after, **dict.fromkeys(_DICE))
    answer_now(inputs_too=True)
