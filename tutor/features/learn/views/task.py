"""One task on the game screen: its brief, the map, the engine's question, and the verdict."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import rule_chip, show_notes
from tutor.board.icons import icon_html
from tutor.board.map import show_legend, show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import Panel
from tutor.board.screen import FILL, Screen
from tutor.engine.decisions import Effect
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import taught_by
from tutor.features.learn.views.words import show_terms_of, with_terms
from tutor.features.learn.views.work import Work
from tutor.kit.text import show_note
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import map_focus, spaces_changed
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.special_cards import face_up
from tutor.wording import account, option_label, question_text

# Each track appears once its term is taught.
_TRACKS = {"prosperity": "score", **{name: name for name in ("resources", "cavalry", "influence", "dynasty")}}


def show_task(screen: Screen, work: Work, onward_label: str, onward: Callable[[], None]) -> None:
    attempt, task = work.attempt, work.place.task
    taught = taught_by(work.place.lesson, task)
    panel = Panel(
        work.holder, "task", Attempt.tapped, attempt.hidden, prices="eligible" in taught, odds=False
    )
    tracks = [track for term, track in _TRACKS.items() if term in taught]
    if tracks and "eligible" in taught and task.position.turn.card in SIDES:
        tracks.append("turn")
    playing = attempt.status == "playing"
    screen.show_standing(
        attempt.state,
        acting=task.you,
        tracks=tracks,
        before=None if playing else task.position,
        seats={task.you: "you"},
    )
    _show_card(screen, work)
    with screen.tools:
        _show_help(work)
    with screen.story:
        _show_brief(work)
    with screen.board:
        _show_board(attempt, panel)
    with screen.panel:
        _show_dice(attempt)
        if playing:
            panel.show_question()
        else:
            _show_verdict(attempt)
            label, go_on = "Try again", work.holder.change(Attempt.restart)
            if attempt.status == "passed":
                label, go_on = onward_label, onward
            st.button(label, type="primary", width="stretch", key=f"go-on-{task.id}", on_click=go_on)
    with screen.more:
        _show_hints(work, slice(work.hints - 1))
        _show_what_happened(attempt, taught)
        with st.expander("What is on the map"):
            show_legend()


def _show_card(screen: Screen, work: Work) -> None:
    """An Event that the task is about lies open until the first tap, after which the map needs the room."""
    attempt, task = work.attempt, work.place.task
    if card := face_up(task.position.turn):
        side = next((tap for tap in attempt.taps if tap in SIDES.get(card, ())), None)
        in_view = task.is_about_the_event and not attempt.can_undo
        screen.show_card(card, side=side, notes=False, switches=work.switches, in_view=in_view)


def _show_brief(work: Work) -> None:
    """On a phone, the text gives its room to the verdict."""
    attempt, task = work.attempt, work.place.task
    read = "" if attempt.status == "playing" else " read"
    goal = f'<span class="unseen">You are {task.you.label}. Goal: </span>{escape(task.goal)}'
    mark = "shown" if attempt.shown else attempt.status
    st.html(
        f'<p class="brief{read}">{with_terms(task.text, task.teaches)} {rule_chip(task.cited)}</p>'
        f'<p class="goal {mark}">{icon_html(task.you)} <span>{goal}</span></p>'
    )
    if work.switches != work.asked_for:
        show_note("Your rule options would change this task, so it is played without them.", "warning")
    _show_hints(work, slice(work.hints - 1, work.hints))


def _show_board(attempt: Attempt, panel: Panel[Attempt]) -> None:
    """While the task goes on, the map marks the last tap's changes. At its end, it marks them all."""
    task = attempt.task
    tapped = [space for space in SPACES if space in (*task.solution, *task.wrong)]
    focus = [*map_focus(task), *tapped, *spaces_changed(attempt.news)]
    if attempt.status == "playing":
        changes = Changes.of(attempt.effects(attempt.last_stop or attempt.at))
        panel.show_map(changes=changes, focus=focus, rings=False, height=FILL)
    else:
        show_map(attempt.state, key="task-map", changes=Changes.of(attempt.news), focus=focus, height=FILL)


def _show_dice(attempt: Attempt) -> None:
    """Show those of a battle that the last tap ended. The panel shows those of one still under way."""
    decision = attempt.decision
    if not attempt.can_undo or (attempt.status == "playing" and decision and "battle" in decision.facts):
        return
    if battle := last_battle(attempt.effects(attempt.last_stop)):
        show_battle(battle)


def _show_verdict(attempt: Attempt) -> None:
    then = with_terms(attempt.task.then)
    if attempt.shown:
        style, words = "", f"<b>One way:</b> {escape(' → '.join(attempt.shown))}</p><p>{then}"
    elif attempt.status == "passed":
        style, words = "good", f"<b>✓</b> {then}"
    elif attempt.led_nowhere:
        style, words = "warning", "That is legal, but this task leaves out the actions that could follow."
    else:
        style, words = "warning", f"<b>Legal, but not the goal.</b> {with_terms(attempt.task.miss)}"
    st.html(f'<div class="note {style}" role="status"><p>{words}</p></div>')


def _show_help(work: Work) -> None:
    task, attempt = work.place.task, work.attempt
    if attempt.status == "passed":
        label = "Now try it yourself" if attempt.shown else "Do it again"
        st.button(label, icon=":material/replay:", on_click=work.holder.change(Attempt.restart))
    else:
        undo = work.holder.change(Attempt.undo)
        st.button("Undo", icon=":material/undo:", on_click=undo, disabled=not attempt.can_undo)
        # Each hint is a button of its own, so that the second half of a double tap finds nothing to press.
        if work.hints < len(task.hints):
            hint = partial(work.show_hints, work.hints + 1)
            st.button("Hint", icon=":material/lightbulb:", key=f"hint-{work.hints}", on_click=hint)
        else:
            st.button("Show me", icon=":material/visibility:", key="show-me", on_click=work.show_me)
    texts = [task.text, task.goal, *_asked(attempt), *(line.text for line in account(attempt.news))]
    show_terms_of(texts, key=f"words-{work.place.lesson.id}-{task.id}")


def _asked(attempt: Attempt) -> list[str]:
    """Return the words of the open question and of its buttons."""
    decision = attempt.decision
    if decision is None or attempt.status != "playing":
        return []
    buttons = [name for name in decision.options if name not in (*attempt.hidden, *SPACES)]
    return [question_text(decision), *(option_label(decision, name) for name in buttons)]


def _show_hints(work: Work, which: slice) -> None:
    hints = list(enumerate(work.attempt.task.hints, start=1))[which]
    if work.hints and hints and work.attempt.status != "passed":
        lines = "".join(f"<p><b>Hint {number}:</b> {with_terms(text)}</p>" for number, text in hints)
        st.html(f'<div class="note" role="status">{lines}</div>')


def _show_what_happened(attempt: Attempt, taught: set[str]) -> None:
    def worth_telling(effect: Effect) -> bool:
        if effect.verb in ("action", "choice", "half_a_fork"):
            return bool(effect.facts["who"] != attempt.task.you)
        needs = {
            "resources": "command",
            "cavalry": "cavalry",
            "eligibility": "eligible",
        }
        return effect.verb not in needs or needs[effect.verb] in taught

    show_notes(account(filter(worth_telling, attempt.effects()), sides="rebelling" in taught))
