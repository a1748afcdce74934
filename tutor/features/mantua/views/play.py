"""A whole battle, for two people on one device."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from html import escape
from secrets import randbelow

import streamlit as st

from tutor.engine.decisions import CHANCE, Decision, NotAnOption, Refused, allowed
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.attack import LEVELS
from tutor.features.mantua.legal import CONCEDE
from tutor.features.mantua.mat import SPACES, Side
from tutor.features.mantua.saved import Fight, read_saved, write_saved
from tutor.features.mantua.state import BLOCKS_TO_WIN, Battle
from tutor.features.mantua.views.calculator import DICE
from tutor.features.mantua.views.mat import mat_spaces, show_mat, show_sides, target_odds
from tutor.features.mantua.views.setup import battle_from, carried_over, show_setup
from tutor.features.mantua.wording import Note, column_words, option_label, question, refusal_line, side_name
from tutor.kit.controls import open_fold
from tutor.kit.display import Tone, show_box, show_faults, show_heading, show_note, show_table, show_text
from tutor.kit.links import write_link
from tutor.kit.queries import Value
from tutor.kit.storage import read_stored, show_storage_problem, write_stored
from tutor.other_games.views.display import answer, reliance
from tutor.other_games.views.form import Input, show_inputs

STORED = "mantua-battle"
_LOOKING, _REFUSED = "mantua-looking", "mantua-refused"
_REAL_DICE = Input("real_dice", "We roll real dice", False, kept="dice")
INPUTS = (_REAL_DICE,)
_LATEST, _LATEST_AT_THE_END = 2, 14


def show_battle(assumed: Assumptions) -> None:
    stored = read_stored(STORED)
    if not stored.loaded:
        return
    saved = None
    with st.container():
        show_storage_problem(STORED, "battle", _forget_view)
        try:
            saved = read_saved(stored.text, real_dice=_REAL_DICE.value) if stored.text else None
        except BadInput as error:
            show_faults([*error.faults, "Starting a new battle will replace it."])
    if saved:
        _show_play(assumed, Holder(saved, _keep))
        return
    show_text(
        "Two players share this device. The battle is kept only in this browser, "
        "and Safari deletes it after seven days without a visit."
    )
    show_setup(assumed)
    with answer():
        st.button(
            "Start the battle", key="start", type="primary", on_click=_start, args=[battle_from(assumed)]
        )


def _forget_view() -> None:
    st.session_state[_LOOKING], st.session_state[_REFUSED] = None, []


def _keep(fight: Fight) -> None:
    st.session_state[_REFUSED] = []
    write_stored(STORED, write_saved(fight))


def _start(battle: Battle) -> None:
    _forget_view()
    _keep(Fight.new(battle, randbelow(10**12), real_dice=_REAL_DICE.value))


def _answer(fight: Fight, option: str) -> Fight:
    try:
        return fight.tapped(option)
    except Refused as refused:
        st.session_state[_REFUSED] = list(dict.fromkeys(map(refusal_line, refused.refusals)))
    except NotAnOption:
        st.session_state[_REFUSED] = [Note("The mat isn't needed just now. Use the buttons below it.")]
    return fight


def _show_play(assumed: Assumptions, holder: Holder[Fight]) -> None:
    fight = holder.session
    battle, decision = fight.state, fight.decision
    who = decision.who if decision else None
    if st.session_state.get(_LOOKING) != who:  # the device is changing hands
        st.session_state[_LOOKING] = None
    looking = st.session_state.get(_LOOKING)
    board, record = st.columns([3, 2], gap="medium")
    with board:
        show_sides(battle, who)
        st.html(f'<p class="prompt" role="status">{escape(_prompt(battle, decision, looking))}</p>')
        show_mat(
            mat_spaces(battle, decision, looking),
            fight.stamp,
            lambda stamp, space: holder.guarded(_answer, stamp)(space),
        )
        with st.container():
            _show_notes(battle, st.session_state.get(_REFUSED, []), "bad")
            if odds := target_odds(battle, decision):
                relied_on = tuple(name for each in odds.values() for name in each.relies_on)
                hint = Note("The figure on an enemy is your chance to break at least one unit.", relied_on)
                _show_notes(battle, [hint], role="note")
            if decision:
                _show_options(holder, decision)
            else:
                _show_aftermath(battle)
    with record:
        story = fight.story
        latest = _LATEST if battle.phase in ("deployment", "fighting") else _LATEST_AT_THE_END
        _show_notes(battle, story[-latest:])
        if fold := open_fold("Earlier in the battle", "fold-story"):
            with fold:
                _show_notes(battle, story[:-latest] or [Note("Nothing yet.")])
        show_inputs(_REAL_DICE)
        if battle.assumed != assumed:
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


def _show_notes(battle: Battle, lines: Iterable[Note], tone: Tone = "plain", role: str = "log") -> None:
    said = (f"{escape(text)} {reliance(battle.assumed, names)}" for text, names in lines)
    show_box(*said, tone=tone, role=role)


def _show_options(holder: Holder[Fight], decision: Decision) -> None:
    fight, battle = holder.session, holder.session.state

    def button(label: str, name: str, action: Callable[[], None], *, disabled: bool = False) -> None:
        st.button(label, key=f"do-{name}-{fight.stamp}", on_click=action, disabled=disabled)

    def choose(label: str, option: str, name: str | None = None) -> None:
        button(label, name or option, partial(holder.guarded(_answer), option))

    if decision.who == CHANCE:
        show_inputs(*DICE)
    with st.container(horizontal=True, gap="xsmall"):
        if decision.who == CHANCE:
            choose("Use these dice", "+".join(die.value for die in DICE), "dice")
            button("Roll for me", "roll", holder.guarded(Fight.rolled_by_the_app))
        else:
            for option in decision.options:
                if option == CONCEDE and allowed(decision.why_not(option)):
                    with st.popover("Concede", key=f"sure-{fight.stamp}"):  # it can't be undone
                        choose(f"Yes, concede at a stake of {battle.stake}", option)
                elif option not in SPACES:
                    choose(option_label(decision, option), option)
        if decision.question in ("block", "place"):
            button("Deploy both at random", "deploy", holder.guarded(Fight.deployed_at_random))
        button("Undo", "undo", holder.change(Fight.undo), disabled=not fight.can_undo)
        if battle.assumed.may_look and decision.who != CHANCE and battle.phase != "aftermath":
            looker = None if st.session_state.get(_LOOKING) else Side(decision.who)
            label = "Look at my units" if looker else "Hide my units"
            button(label, "look", partial(st.session_state.update, {_LOOKING: looker}))


def _show_aftermath(battle: Battle) -> None:
    carried = carried_over(battle)

    def set_up(armies: Mapping[str, Value]) -> None:
        write_link(**armies)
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
            label = "Next battle, with these pools"
            st.button(label, key="next-battle", on_click=set_up, args=[carried], type="primary")
        st.button("New game", key="new-game", on_click=set_up, args=[dict.fromkeys(carried)])
