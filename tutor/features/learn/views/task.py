"""One task: its brief, the map, the engine's question, and the verdict."""

from dataclasses import dataclass
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.card import show_card
from tutor.board.icons import icon_html
from tutor.board.map import show_map, show_tracks
from tutor.board.panel import Panel
from tutor.board.switches import current_switches
from tutor.board.turn import show_turn
from tutor.engine.decisions import Effect, Refused
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import played, taught_by
from tutor.features.learn.model import Task
from tutor.features.learn.places import Place
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.words import show_terms_of, with_terms
from tutor.kit.text import rule_chip, show_note, show_notes
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import map_focus, spaces_changed
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.vijayanagara.turn import Box
from tutor.wording import account, option_label, question_text

# Each track appears once this term is taught. Resources start to matter with Commands in several spaces.
_TRACKS = {"prosperity": "score", "command": "resources"} | {
    t: t for t in ("cavalry", "influence", "dynasty")
}


@dataclass
class Work:
    """The learner's work on the task that is open."""

    place: str
    asked_for: Switches
    switches: Switches  # the switches, unless they would spoil the task
    holder: Holder[Attempt]
    hints: int = 0
    shown: tuple[str, ...] = ()  # the taps of "Show me"

    @property
    def attempt(self) -> Attempt:
        return self.holder.session


def open_work(place: Place) -> Work:
    work: Work | None = st.session_state.get("work")
    if work is None or (work.place, work.asked_for) != (place.id, current_switches()):
        switches = current_switches() if _can_be_done(place.task, current_switches()) else NO_SWITCHES
        work = st.session_state["work"] = Work(
            place.id, current_switches(), switches, Holder(Attempt.at_task(place.task, switches))
        )
    return work


def _can_be_done(task: Task, switches: Switches) -> bool:
    try:
        return switches == NO_SWITCHES or played(task, task.solution, switches)[0].status == "passed"
    except (BadInput, Refused):
        return False


def show_brief(place: Place, work: Work) -> None:
    task = place.task
    st.html(
        f'<p class="brief">{with_terms(task.text, task.teaches)} {rule_chip(task.cited)}</p>'
        f'<p class="goal {work.attempt.status}">{icon_html(task.you)} <span><span class="unseen">You are '
        f"{task.you.label}. Goal: </span>{escape(task.goal)}</span></p>"
    )
    if work.switches != work.asked_for:
        show_note("Your switches would change this task, so it is played without them.", "warning")
    _show_card(work.attempt)


def _show_card(attempt: Attempt) -> None:
    """The text only where it matters, and the flag order only while it is true, to leave room for the map."""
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


def make_panel(place: Place, work: Work, learner: Learner) -> Panel[Attempt]:
    def changed(attempt: Attempt) -> None:
        work.shown = ()
        if attempt.status == "passed":
            learner.keep(learner.progress.passing(place.id))

    work.holder.on_change = changed
    return Panel(work.holder, "task", Attempt.tapped, hidden=work.attempt.hidden)


def show_board(place: Place, work: Work, panel: Panel[Attempt]) -> None:
    attempt, task = work.attempt, place.task
    taught = taught_by(place.lesson, task)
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
    """Of a battle that the last tap ended. The panel shows those of one still under way."""
    decision = attempt.decision
    if not attempt.can_undo or (attempt.status == "playing" and decision and "battle" in decision.facts):
        return
    if battle := last_battle(attempt.effects(attempt.last_stop)):
        show_battle(battle)


def show_verdict(place: Place, work: Work) -> None:
    attempt = work.attempt
    if attempt.status == "passed":
        taps = f"<p><b>The taps:</b> {escape(' → '.join(work.shown))}</p>" * bool(work.shown)
        st.html(
            f'<div class="note good" role="status">{taps}<p><b>✓</b> {with_terms(place.task.then)}</p></div>'
        )
    else:
        opening = (
            "That is legal, but this task leaves out the actions that could follow. Try another kind of turn."
            if attempt.led_nowhere
            else "That was legal, but it missed the goal."
        )
        show_notes([(line, None) for line in (opening, *attempt.lacking)], "warning")


def show_help(place: Place, work: Work, learner: Learner) -> None:
    task, attempt = place.task, work.attempt

    def hint() -> None:
        if work.hints < len(task.hints):
            work.hints += 1
        else:
            solved, labels = played(task, task.solution, work.switches)
            work.holder.keep(solved)
            work.shown = tuple(labels)

    _show_hints(work, slice(work.hints - 1, work.hints))
    with st.container(key="task-help", horizontal=True, gap="small"):
        if attempt.status != "passed":
            label = "Hint" if work.hints < len(task.hints) else "Show me"
            key = f"hint-{work.hints}"
            st.button(label, icon=":material/lightbulb:", type="tertiary", key=key, on_click=hint)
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
        show_terms_of(texts, key=f"words-{place.lesson.id}-{task.id}")


def _asked(attempt: Attempt) -> list[str]:
    """The words of the open question and of its buttons."""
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


def show_what_happened(place: Place, work: Work) -> None:
    taught = taught_by(place.lesson, place.task)

    def worth_telling(effect: Effect) -> bool:
        if effect.verb in ("action", "choice", "half_a_fork"):
            return bool(effect.facts["who"] != place.task.you)
        needs = {
            "resources": "command",
            "cavalry": "cavalry",
            "flip": "rebelling",
            "eligibility": "eligible",
        }
        return effect.verb not in needs or needs[effect.verb] in taught

    lines = account(filter(worth_telling, work.attempt.effects()))
    if "rebelling" not in taught:
        lines = [
            line._replace(text=line.text.replace("Obedient ", "").replace("Rebelling ", "")) for line in lines
        ]
    show_notes(lines)
