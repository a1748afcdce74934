"""The first screen: a battle tapped in, and its odds."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import goals_for
from tutor.analysis.odds.matchup import Matchup
from tutor.board.answer import show_answer, show_basis, show_no_answer
from tutor.board.odds_charts import show_loss_charts
from tutor.board.switches import current_switches
from tutor.features.odds.battle_form import BattleForm
from tutor.features.odds.views.battle_link import change, change_faction, read_form
from tutor.features.odds.views.inputs import number_row, row, side
from tutor.features.odds.views.layout import Charts
from tutor.kit.controls import toggle
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE
from tutor.vijayanagara.pieces import STRUCTURE, Faction
from tutor.wording import odds as words

_FACTIONS = {who: who.label for who in Faction}
_SIDES = {False: "Attack", True: "Defend"}  # by whether the reader defends
_USUAL = -1  # the number of dice, where no Event sets it


def show_battle_odds(further: DeltaGenerator) -> Charts:
    form = read_form()
    matchup = form.matchup(current_switches())
    return partial(_show_details, form, matchup) if show_headline(form, matchup) else None


def _show_details(form: BattleForm, matchup: Matchup) -> None:
    odds = battle_odds(matchup, form.goal)
    show_basis("Battles", BATTLE.number, odds.points)
    show_loss_charts(matchup, odds)


def show_battle_inputs() -> None:
    form = read_form()
    matchup = form.matchup()
    show_goals(form, matchup)
    with side(form.attacker, "attacker"):
        _show_attacker(form)
    with side(form.defender, "defender"):
        _show_defender(form)
    _show_the_rest(form, matchup)


def show_headline(form: BattleForm, matchup: Matchup) -> bool:
    """Show the odds and return True, or say why there can be no such battle."""
    if faults := matchup.faults():
        show_no_answer(faults)
        return False
    odds, attacking = battle_odds(matchup, form.goal), not form.defending
    losses = ", ".join(
        f"{matchup.force(each).who.label} {float(odds.losses(each)):.1f}" for each in (True, False)
    )
    shown, meaning = words.headline(matchup, form.goal, odds.value, attacking, form.tributary)
    show_answer(
        shown,
        f"{matchup.force(attacking).who.label}: {meaning}",
        f"Average losses: {losses}",
        words.method(form.keeping),
    )
    return True


def show_goals(form: BattleForm, matchup: Matchup) -> None:
    row("You", _SIDES, form.defending, key="side", on_change=partial(change, "defending"))
    names = {goal: words.goal_name(goal, not form.defending, form.tributary) for goal in goals_for(matchup)}
    row("Your goal", names, form.goal, key="goal", on_change=partial(change, "goal"))


def _number(form: BattleForm, name: str, label: str) -> None:
    if most := form.limits[name]:
        number_row(label, getattr(form, name), key=name, most=most, on_change=partial(change, name))


def _flag(form: BattleForm, name: str, label: str) -> None:
    toggle(label, getattr(form, name), key=f"toggle-{name}", on_change=partial(change, name))


def _show_attacker(form: BattleForm) -> None:
    row("__Attacker__", _FACTIONS, form.attacker, key="attacker", on_change=partial(change_faction, True))
    _number(form, "attackers", f"_Attacker's_ {words.unit_name(form.attacker)}s")
    if form.attacker in STRUCTURE:
        with st.container(key="odds-pair-support", horizontal=True, wrap=False):
            _number(form, "support", "Support")
            _flag(form, "attacker_structure", f"_Attacker's_ {STRUCTURE[form.attacker].label} here")
    _number(form, "attacker_cavalry", "_Attacker's_ Cavalry")


def _show_defender(form: BattleForm) -> None:
    row("__Defender__", _FACTIONS, form.defender, key="defender", on_change=partial(change_faction, False))
    _number(form, "defenders", f"_Defender's_ {words.unit_name(form.defender)}s")
    _number(form, "defender_cavalry", "_Defender's_ Cavalry")
    with st.container(key="odds-pair-space", horizontal=True, wrap=False):
        if form.limits["in_delhi"]:
            _flag(form, "in_delhi", "In Delhi")
        else:
            _flag(form, "tributary", "Tributary")
        if form.defender in STRUCTURE:
            _flag(form, "defender_structure", f"_Defender's_ {STRUCTURE[form.defender].label} here")


def _show_the_rest(form: BattleForm, matchup: Matchup) -> None:
    if third := matchup.third_faction:
        with side(third, "third"):
            st.caption(f"{third.label}, looking on")
            _number(form, "bystanders", f"_{third.label}_ Pieces")
    unusual = form.resting or form.keeping or (form.attack_dice, form.defence_dice) != (None, None)
    with st.expander("Rarer cases", expanded=bool(unusual)):
        st.caption("Attackers that this Command has already used count as pieces, but don't fight.")
        _number(form, "resting", "Used _Units_")
        st.caption("Some Events set the number of dice.")
        _show_dice_count("Attack _dice_", "attack_dice", form.attack_dice, ATTACK_DICE)
        _show_dice_count("Defence _dice_", "defence_dice", form.defence_dice, DEFENCE_DICE)
        for attacking in (True, False):
            show_keeps(form, attacking)


def _show_dice_count(label: str, name: str, count: int | None, most: int) -> None:
    def tapped(chosen: int) -> None:
        change(name, None if chosen == _USUAL else chosen)

    options = {_USUAL: "Usual"} | {number: str(number) for number in range(most + 1)}
    row(label, options, _USUAL if count is None else count, key=name, on_change=tapped)


def show_keeps(form: BattleForm, attacking: bool) -> None:
    role, who = ("attacker", form.attacker) if attacking else ("defender", form.defender)
    if form.limits[f"{role}_keeps"]:
        _flag(form, f"{role}_keeps", f"{who.label} will spend no Cavalry")
