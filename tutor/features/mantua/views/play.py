"""A whole battle, for two people on one device."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from random import SystemRandom

import streamlit as st

from tutor.engine.decisions import CHANCE, Decision, NotAnOption, Refused, allowed
from tutor.errors import BadInput
from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.attack import LEVELS
from tutor.features.mantua.legal import CONCEDE
from tutor.features.mantua.mat import SPACES, Side
from tutor.features.mantua.state import BLOCKS_TO_WIN, Battle
from tutor.features.mantua.views.calculator import DICE
from tutor.features.mantua.views.mat import mat_spaces, show_mat, show_sides, target_odds
from tutor.features.mantua.views.saved import Saved, lucky_answer, read_saved, write_saved
from tutor.features.mantua.views.setup import battle_from, carried_over, show_setup
from tutor.features.mantua.views.wording import (
    Note,
    column_words,
    effect_line,
    option_label,
    question,
    refusal_line,
    side_name,
)
from tutor.kit.links import Link, write_link
from tutor.kit.storage import read_stored, show_storage_problem, write_stored
from tutor.kit.text import show_faults, show_note, show_text
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import answer, open_fold, show_heading, show_table
from tutor.other_games.views.form import Form

STORED = "mantua-battle"
_LOOKING, _REFUSED = "mantua-looking", "mantua-refused"
_REAL_DICE = Setting("real_dice", "We roll real dice", False)
_LATEST, _LATEST_AT_THE_END = 2, 14
_luck = SystemRandom()


def show_battle(form: Form[Assumptions]) -> None:
    stored = read_stored(STORED)
    if not stored.loaded:
        return
    saved = None
    with st.container():
        show_storage_problem(STORED, "battle", _forget_view)
        try:
            saved = read_saved(stored.text) if stored.text else None
        except BadInput as error:
            show_faults([*error.faults, "Starting a new battle will replace it."])
    if saved:
        _show_play(form, saved)
        return
    show_text("Two players share this device. The battle is kept in this browser as you play.")
    show_setup(form)
    with answer():
        st.button(
            "Start the battle", key="start", type="primary", on_click=partial(_start, battle_from(form))
        )


def _forget_view() -> None:
    st.session_state[_LOOKING], st.session_state[_REFUSED] = None, []


def _start(battle: Battle) -> None:
    _forget_view()
    write_stored(STORED, write_saved(_after(Saved(battle), None)))


def _after(saved: Saved, option: str | None) -> Saved:
    return saved.after(option, _luck, real_dice=Link().flag(_REAL_DICE.name))


def _change(stamp: int, change: Callable[[Saved], Saved]) -> None:
    text = read_stored(STORED).text
    if not text or (saved := read_saved(text)).stamp != stamp:
        return
    st.session_state[_REFUSED] = []
    try:
        write_stored(STORED, write_saved(change(saved)))
    except Refused as refused:
        st.session_state[_REFUSED] = list(dict.fromkeys(map(refusal_line, refused.refusals)))
    except NotAnOption:
        st.session_state[_REFUSED] = [Note("The mat isn't needed just now. Use the buttons below it.")]


def _answer(stamp: int, option: str) -> None:
    def change(saved: Saved) -> Saved:
        asked = saved.game().decision
        puts_down = asked and asked.question == "target" and option == asked.facts["source"]
        return saved.undone() if puts_down else _after(saved, option)

    _change(stamp, change)


def _deploy_the_rest(saved: Saved) -> Saved:
    while (asked := saved.game().decision) and asked.question in ("block", "place"):
        saved = _after(saved, lucky_answer(asked, _luck))
    return saved


def _show_play(form: Form[Assumptions], saved: Saved) -> None:
    game = saved.game()
    battle, decision = game.state, game.decision
    who = decision.who if decision else None
    if st.session_state.get(_LOOKING) != who:  # the device is changing hands
        st.session_state[_LOOKING] = None
    looking = st.session_state.get(_LOOKING)
    board, record = st.columns([3, 2], gap="medium")
    with board:
        show_sides(battle, who)
        st.html(f'<p class="prompt" role="status">{escape(_prompt(battle, decision, looking))}</p>')
        show_mat(mat_spaces(battle, decision, looking), saved.stamp, _answer)
        with st.container():
            _show_lines(form, battle, st.session_state.get(_REFUSED, []), "note bad", "alert")
            if odds := target_odds(battle, decision):
                relied_on = tuple(name for each in odds.values() for name in each.relies_on)
                hint = Note("The figure on an enemy is your chance to break at least one unit.", relied_on)
                _show_lines(form, battle, [hint], "note", "note")
            if decision:
                _show_options(form, saved, battle, decision)
            else:
                _show_aftermath(battle)
    with record:
        story = [*saved.story, *map(effect_line, game.effects())]
        latest = _LATEST if battle.phase in ("deployment", "fighting") else _LATEST_AT_THE_END
        _show_lines(form, battle, story[-latest:], "note", "log")
        if fold := open_fold("Earlier in the battle", "fold-story"):
            with fold:
                _show_lines(form, battle, story[:-latest] or [Note("Nothing yet.")], "note", "log")
        form.show(_REAL_DICE)
        if battle.assumed != form.assumed:
            show_note("This battle keeps the assumptions that it began with.", "warning")
        if decision:
            with st.popover("Abandon this battle"):
                st.button("Yes, abandon it", key="abandon", on_click=partial(write_stored, STORED, None))


def _prompt(battle: Battle, decision: Decision | None, looking: Side | None) -> str:
    if decision is None:
        return (
            f"The {side_name(battle.winner)} win the battle." if battle.winner else "Nobody wins the battle."
        )
    in_hand = battle.forces[looking].in_hand if looking else []
    return question(battle, decision) + (f" In order: {column_words(in_hand)}." if in_hand else "")


def _show_lines(form: Form[Assumptions], battle: Battle, lines: Iterable[Note], look: str, role: str) -> None:
    if body := "".join(
        f"<p>{escape(text)} {form.reliance(names, battle.assumed)}</p>" for text, names in lines
    ):
        st.html(f'<div class="{look}" role="{role}">{body}</div>')


def _show_options(form: Form[Assumptions], saved: Saved, battle: Battle, decision: Decision) -> None:
    def button(label: str, name: str, action: Callable[[], None], *, disabled: bool = False) -> None:
        st.button(label, key=f"do-{name}-{saved.stamp}", on_click=action, disabled=disabled)

    def choose(label: str, option: str, name: str | None = None) -> None:
        button(label, name or option, partial(_answer, saved.stamp, option))

    if decision.who == CHANCE:
        form.show(*DICE)
    with st.container(horizontal=True, gap="xsmall"):
        if decision.who == CHANCE:
            choose("Use these dice", "+".join(form[die] for die in DICE), "dice")
            choose("Roll for me", lucky_answer(decision, _luck), "roll")
        else:
            for option in decision.options:
                if option == CONCEDE and allowed(decision.why_not(option)):
                    with st.popover("Concede", key=f"sure-{saved.stamp}"):  # it can't be undone
                        choose(f"Yes, concede at a stake of {battle.stake}", option)
                elif option not in SPACES:
                    choose(option_label(decision, option), option)
        if decision.question in ("block", "place"):
            button("Deploy both at random", "deploy", partial(_change, saved.stamp, _deploy_the_rest))
        button("Undo", "undo", partial(_change, saved.stamp, Saved.undone), disabled=not saved.can_undo)
        if battle.assumed.may_look and decision.who != CHANCE and battle.phase != "aftermath":
            looker = None if st.session_state.get(_LOOKING) else Side(decision.who)
            label = "Look at my units" if looker else "Hide my units"
            button(label, "look", partial(st.session_state.update, {_LOOKING: looker}))


def _show_aftermath(battle: Battle) -> None:
    def next_battle() -> None:
        write_link(**carried_over(battle))
        write_stored(STORED, None)

    def new_game() -> None:
        write_link(**dict.fromkeys(carried_over(battle)))
        write_stored(STORED, None)

    forces = [battle.forces[side] for side in Side]
    show_heading("The pools afterwards")
    show_table(
        ["Side", *(f"L{level}" for level in LEVELS), "Steps left", "Blocks lost"],
        [
            [side_name(side), *force.pool, sum(force.blocks), f"{force.eliminated} of {BLOCKS_TO_WIN}"]
            for side, force in zip(Side, forces, strict=True)
        ],
    )
    with st.container(horizontal=True):
        if all(force.eliminated < BLOCKS_TO_WIN for force in forces):
            st.button(
                "Next battle, with these pools", key="next-battle", on_click=next_battle, type="primary"
            )
        st.button("New game", key="new-game", on_click=new_game)
