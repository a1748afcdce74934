"""A small position to play with: the engine runs it, and the reader can change it."""

from functools import partial

from tutor.board.card import show_card
from tutor.board.editor import show_editor
from tutor.board.map import ABOVE_WORDS, show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.replay import show_replay
from tutor.board.standing import show_tracks
from tutor.board.switches import current_switches
from tutor.engine.session import Session
from tutor.errors import BadInput
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets.setups import PlaySetup
from tutor.formats.links import position_token
from tutor.formats.scenario import Scenario
from tutor.kit.controls import choice_row
from tutor.kit.display import show_note
from tutor.kit.links import write_link
from tutor.kit.parameters import choice
from tutor.scenarios.runner import latest_action, map_focus, spaces_changed, start, take
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches

_VIEWS = {"play": "Try it", "before": "Before", "edit": "Change it"}
_STUCK = "This position doesn't allow the example's opening moves, so choose them yourself."
_VIEW, _POSITION, _MOVES = choice("show", _VIEWS, "play"), kept.position("position"), kept.moves("moves")
PARAMETERS = (_VIEW, _POSITION, _MOVES)


def _opened(scenario: Scenario, switches: Switches) -> tuple[Session[State], bool]:
    """Return the session after the opening moves, and whether the position allowed them all."""
    session = Session.begin(start(scenario, switches))
    for step in scenario.steps:
        try:
            session = take(session, step).session
        except BadInput:
            return session, False
    return session, True


def show_example(setup: PlaySetup, key: str) -> None:
    show_replay(setup.worked, key=key)


def show_sandbox(setup: PlaySetup, key: str) -> None:
    """Play the set-up's steps for the reader, who goes on from there."""

    def edit(state: State) -> None:
        write_link(position=position_token(state), moves=None)

    if setup.card:
        show_card(setup.card, notes=False)
    position = _POSITION.value or setup.position
    scenario, switches = setup.model_copy(update={"position": position}), current_switches()
    opening, allowed = _opened(scenario, switches)
    holder = kept.held_session(key, _MOVES, lambda: opening, made_from=(position, switches))
    session, panel = holder.session, Panel(holder, key)
    focus = [*map_focus(scenario), *spaces_changed(session.effects())]
    view = _VIEW.value
    choice_row("View", _VIEWS, view, key=f"{key}-view", on_change=_VIEW.set)
    if view == "edit":
        show_editor(position, key=f"{key}-editor", on_change=edit, spaces=focus)
        return

    began = latest_action(session)
    board, words = board_columns(key)
    with board:
        if view == "before":
            before = (session.go_to(began) or session).state
            show_tracks(before)
            show_map(before, key=f"{key}-before", focus=focus, height=ABOVE_WORDS)
        else:
            show_tracks(session.state)
            panel.show_map(changes=Changes.of(session.effects(began)), focus=focus, height=ABOVE_WORDS)
    with words:
        if view == "play":
            if not allowed:
                show_note(_STUCK, "warning")
            panel.show_question()
        show_account(session.effects(began))
        restart = partial(write_link, position=None, moves=None) if _POSITION.given else None
        kept.show_undo(key, holder, restart=restart)
