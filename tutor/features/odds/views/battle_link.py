"""The battle in the page's link. The link always holds a form that fits; see `change`."""

from dataclasses import replace
from typing import Any

import streamlit as st

from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.features.odds.battle_form import FIELDS, MADHYADESH, BattleForm, can_fight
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
        attacking = "attacker" in given
        paired = form.paired(attacking, form.attacker if attacking else form.defender)
        if attacking and "defender" in given:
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


def write_form(form: BattleForm, **others: str | None) -> None:
    """Put what fits of the battle in the link, in place of the last, with these other parameters."""
    write_link(**{**dict.fromkeys(FIELDS), **form.fitted().parameters, **others})


def change(name: str, value: Any) -> None:
    """Change one field. What this pairing has no room for comes back with a pairing that has."""
    before = st.session_state[_WANTED].fitted()
    wanted = st.session_state[_WANTED] = replace(st.session_state[_WANTED], **{name: value})
    write_form(wanted, **dict.fromkeys(_STALE.get(name, _DICE)))
    after = wanted.fitted()
    # The tapped control already shows its new value. The others may need new values, words or digits.
    others_change = after != replace(before, **{name: value}) or _offered(after) != _offered(before)
    answer_now(inputs_too=others_change)


def _offered(form: BattleForm) -> object:
    """Return all that decides the inputs' words, and each row's digits and arrow."""
    rows = [(digits(name, getattr(form, name), most), most) for name, most in form.limits.items()]
    return form.defending, form.tributary, [(shown, shown[-1] < most) for shown, most in rows]


def change_faction(attacking: bool, who: Faction) -> None:
    """Change one side. A Fort doesn't turn into a Qasbah, but it is there again when Bahmani is."""
    before, built = st.session_state[_WANTED], st.session_state[_BUILT]
    after = before.paired(attacking, who)
    for role in ("attacker", "defender"):
        built[role, getattr(before, role)] = getattr(before, f"{role}_structure")
        after = replace(after, **{f"{role}_structure": built.get((role, getattr(after, role)), False)})
    st.session_state[_WANTED] = after
    write_form(after, **dict.fromkeys(_DICE))
    answer_now(inputs_too=True)
