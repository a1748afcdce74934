"""One task on the game screen: its brief, the map, the engine's question, and the verdict."""

from collections.abc import Callable, Iterator
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import rule_chip, show_notes
from tutor.board.map import show_legend
from tutor.board.screen import Screen
from tutor.engine.decisions import Effect
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.places import Place, taught_by
from tutor.features.learn.views.words import show_terms_of, with_terms
from tutor.features.learn.views.work import Work
from tutor.features.learn.views.work_parts import goal_html, show_board, show_hints, show_tools, show_way_on
from tutor.kit.display import show_box, show_note
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import map_focus, spaces_changed
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.special_cards import face_up
from tutor.wording import account, option_label, question_text

# Each track appears once its term is taught.
_TRACKS = {"prosperity": "score", **{name: name for name in ("resources", "cavalry", "influence", "dynasty")}}
# So does each kind of change, in the account of what happened.
_TOLD_WITH = {"resources": "command", "cavalry": "cavalry", "eligibility": "eligible"}


def show_task(
    screen: Screen, place: Place, work: Work, onward_label: str, onward: Callable[[], None]
) -> None:
    attempt, task, taught = work.attempt, work.attempt.task, taught_by(place)
    panel = work.panel(prices="eligible" in taught)
    tracks = [track for term, track in _TRACKS.items() if term in taught]
    if tracks and "eligible" in taught and task.position.turn.card in SIDES:
        tracks.append("turn")
    playing = attempt.status == "playing"
    before = None if playing else task.position
    screen.show_standing(
        attempt.state, acting=task.you, tracks=tracks, before=before, seats={task.you: "you"}
    )
    _show_card(screen, attempt)
    with screen.tools:
        show_tools(work)
        show_terms_of(_words_on_show(attempt), key=f"words-{place.lesson.id}-{task.id}")
    with screen.story:
        _show_brief(work)
    with screen.board:
        tapped = [space for space in SPACES if space in (*task.solution, *task.wrong)]
        show_board(panel, [*map_focus(task), *tapped, *spaces_changed(attempt.news)], rings=False)
    with screen.panel:
        _show_dice(attempt)
        if playing:
            panel.show_question()
        else:
            _show_verdict(attempt)
            show_way_on(work, onward_label, onward)
    with screen.more:
        show_hints(work, slice(-1))
        _show_what_happened(attempt, taught)
        show_legend()


def _show_card(screen: Screen, attempt: Attempt) -> None:
    """An Event that the task is about lies open until the first tap, after which the map needs the room."""
    task = attempt.task
    if card := face_up(task.position.turn):
        side = next((tap for tap in attempt.taps if tap in SIDES.get(card, ())), None)
        in_view = task.is_about_the_event and not attempt.can_undo
        screen.show_card(card, side=side, notes=False, switches=attempt.state.switches, in_view=in_view)


def _show_brief(work: Work) -> None:
    """On a phone, the text gives its room to the verdict."""
    attempt, task = work.attempt, work.attempt.task
    read = "" if attempt.status == "playing" else " read"
    brief = f"{with_terms(task.text, task.teaches)} {rule_chip(task.cited)}"
    st.html(f'<p class="brief{read}">{brief}</p>{goal_html(attempt)}')
    if {*work.asked_for.on} - {*attempt.state.switches.on}:
        show_note("Your rule options would change this task, so it is played without them.", "warning")
    show_hints(work, slice(-1, None))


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
        show_box(f"<b>One way:</b> {escape(' → '.join(attempt.shown))}", then)
    elif attempt.status == "passed":
        show_box(f"<b>✓</b> {then}", tone="good")
    elif attempt.led_nowhere:
        show_note("That is legal, but this task leaves out the actions that could follow.", "warning")
    else:
        show_box(f"<b>Legal, but not the goal.</b> {with_terms(attempt.task.miss)}", tone="warning")


def _words_on_show(attempt: Attempt) -> Iterator[str]:
    yield from (attempt.task.text, attempt.task.goal)
    if attempt.status == "playing" and (decision := attempt.decision):
        yield question_text(decision)
        left_out = (*attempt.hidden, *SPACES)
        yield from (option_label(decision, name) for name in decision.options if name not in left_out)
    yield from (line.text for line in account(attempt.news))


def _show_what_happened(attempt: Attempt, taught: set[str]) -> None:
    def worth_telling(effect: Effect) -> bool:
        if effect.verb in ("action", "choice", "half_a_fork"):
            return bool(effect.facts["who"] != attempt.task.you)
        return effect.verb not in _TOLD_WITH or _TOLD_WITH[effect.verb] in taught

    show_notes(account(filter(worth_telling, attempt.effects()), sides="rebelling" in taught))
