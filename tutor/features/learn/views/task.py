"""One task: its brief, the map, the engine's question, and the verdict."""

from functools import partial
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.card import show_card
from tutor.board.chips import rule_chip, show_notes
from tutor.board.icons import icon_html
from tutor.board.map import show_map, show_tracks
from tutor.board.panel import Panel
from tutor.board.turn import show_turn
from tutor.engine.decisions import Effect
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import taught_by
from tutor.features.learn.views.words import show_terms_of, with_terms
from tutor.features.learn.views.work import Work
from tutor.kit.text import show_note
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import map_focus, spaces_changed
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.turn import Box
from tutor.wording import account, option_label, question_text

_BULB = ":material/lightbulb:"
# Each track appears once this term is taught. Resources start to matter with Commands in several spaces.
_TRACKS = {"prosperity": "score", "command": "resources"} | {
    t: t for t in ("cavalry", "influence", "dynasty")
}


def show_brief(work: Work) -> None:
    task = work.place.task
    st.html(
        f'<p class="brief">{with_terms(task.text, task.teaches)} {rule_chip(task.cited)}</p>'
        f'<p class="goal {work.attempt.status}">{icon_html(task.you)} <span><span class="unseen">You are '
        f"{task.you.label}. Goal: </span>{escape(task.goal)}</span></p>"
    )
    if work.switches != work.asked_for:
        show_note("Your switches would change this task, so it is played without them.", "warning")
    _show_card(work.attempt)


def _show_card(attempt: Attempt) -> None:
    """Show the text only where it matters, and the flags only while true, to leave room for the map."""
    turn, now = attempt.task.position.turn, attempt.state.turn
    if not turn.card or turn.card not in FLAG_ORDER:
        return
    with_text = "event_text" in attempt.task.points or "event" in attempt.taps
    side = next((tap for tap in attempt.taps if tap in SIDES[turn.card]), None)
    if with_text:
        show_card(turn.card, side=side, notes=False)
    fork_taken = any(box != Box.PASS for _, box in turn.acted)
    if now.card == turn.card and (not with_text or (fork_taken and not attempt.taps)):
        show_turn(now, forks=False)


def show_board(work: Work, panel: Panel[Attempt]) -> None:
    attempt, task = work.attempt, work.place.task
    taught = taught_by(work.place.lesson, task)
    if tracks := [track for term, track in _TRACKS.items() if term in taught]:
        show_tracks(attempt.state, tracks=tracks, acting=task.you)
    # While the task goes on, the last tap's changes; at its end, all of them.
    playing = attempt.status == "playing"
    changed = spaces_changed(attempt.effects(attempt.last_stop or attempt.at) if playing else attempt.news)
    tapped = [space for space in SPACES if space in (*task.solution, *task.wrong) and not task.focus]
    focus = [*map_focus(task), *tapped, *spaces_changed(attempt.news)]
    if attempt.status == "playing":
        panel.show_map(changed=changed, focus=focus, rings=False)
    else:
        show_map(attempt.state, key="task-map", changed=changed, focus=focus)


def show_dice(attempt: Attempt) -> None:
    """Show those of a battle that the last tap ended. The panel shows those of one still under way."""
    decision = attempt.decision
    if not attempt.can_undo or (attempt.status == "playing" and decision and "battle" in decision.facts):
        return
    if battle := last_battle(attempt.effects(attempt.last_stop)):
        show_battle(battle)


def show_verdict(work: Work) -> None:
    attempt = work.attempt
    if attempt.status == "passed":
        taps = f"<p><b>The taps:</b> {escape(' → '.join(work.shown))}</p>" if work.shown else ""
        then = with_terms(attempt.task.then)
        st.html(f'<div class="note good" role="status">{taps}<p><b>✓</b> {then}</p></div>')
    else:
        opening = (
            "That is legal, but this task leaves out the actions that could follow. Try another kind of turn."
            if attempt.led_nowhere
            else "That was legal, but it missed the goal."
        )
        show_notes([(line, None) for line in (opening, *attempt.lacking)], "warning")


def show_help(work: Work) -> None:
    task, attempt = work.place.task, work.attempt
    _show_hints(work, slice(work.hints - 1, work.hints))
    with st.container(key="task-help", horizontal=True, gap="small"):
        # Each hint is a button of its own, so that the second half of a double tap finds nothing to press.
        if attempt.status != "passed" and work.hints < len(task.hints):
            hint = partial(work.show_hints, work.hints + 1)
            st.button("Hint", icon=_BULB, type="tertiary", key=f"hint-{work.hints}", on_click=hint)
        elif attempt.status != "passed":
            st.button("Show me", icon=_BULB, type="tertiary", key="show-me", on_click=work.show_me)
        if attempt.can_undo and attempt.status != "passed":
            st.button(
                "Undo", icon=":material/undo:", type="tertiary", on_click=work.holder.change(Attempt.undo)
            )
        if attempt.status == "passed":
            st.button(
                "Do it again",
                icon=":material/replay:",
                type="tertiary",
                on_click=work.holder.change(Attempt.restart),
            )
        texts = [task.text, task.goal, *_asked(attempt), *(line.text for line in account(attempt.news))]
        show_terms_of(texts, key=f"words-{work.place.lesson.id}-{task.id}")


def _asked(attempt: Attempt) -> list[str]:
    """Return the words of the open question and of its buttons."""
    decision = attempt.decision
    if decision is None or attempt.status != "playing":
        return []
    buttons = [name for name in decision.options if name not in (*attempt.hidden, *SPACES)]
    return [question_text(decision), *(option_label(decision, name) for name in buttons)]


def show_earlier_hints(work: Work) -> None:
    _show_hints(work, slice(work.hints - 1))


def _show_hints(work: Work, which: slice) -> None:
    hints = list(enumerate(work.attempt.task.hints, start=1))[which]
    if work.hints and hints and work.attempt.status != "passed":
        lines = "".join(f"<p><b>Hint {number}:</b> {with_terms(text)}</p>" for number, text in hints)
        st.html(f'<div class="note" role="status">{lines}</div>')


def show_what_happened(work: Work) -> None:
    taught = taught_by(work.place.lesson, work.place.task)

    def worth_telling(effect: Effect) -> bool:
        if effect.verb in ("action", "choice", "half_a_fork"):
            return bool(effect.facts["who"] != work.place.task.you)
        needs = {
            "resources": "command",
            "cavalry": "cavalry",
            "eligibility": "eligible",
        }
        return effect.verb not in needs or needs[effect.verb] in taught

    show_notes(account(filter(worth_telling, work.attempt.effects()), sides="rebelling" in taught))
