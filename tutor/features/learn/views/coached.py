"""The three coached cards on the game screen. Their answers are remembered like an unfinished task's."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from html import escape

import streamlit as st

from tutor.analysis.coach.hints import HintedPlan, advise, what_matters
from tutor.analysis.players import DISCLAIMER, Situation, suggest
from tutor.board.battle import show_battle
from tutor.board.map import show_legend, show_map
from tutor.board.map_marks import NO_CHANGES, Changes
from tutor.board.panel import Panel, show_account
from tutor.board.screen import FILL, Screen, open_story
from tutor.board.switches import current_switches
from tutor.engine.decisions import NotAnOption, Refused
from tutor.engine.session import Holder, RecordedStep
from tutor.features.learn.coached import CoachedGame, Word, effects_of, situation_of, told, word_on
from tutor.features.learn.lessons import paths
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.features.learn.views.ways import (
    AFTER_A_PATH,
    show_all_lessons,
    show_lesson_link,
    show_way,
    show_ways,
)
from tutor.features.learn.views.words import with_terms
from tutor.formats.links import position_token
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_box, show_heading, show_note, show_text
from tutor.kit.parameters import choice
from tutor.kit.storage import store
from tutor.kit.workers import think
from tutor.scenarios.expectations import last_battle
from tutor.vijayanagara.pieces import OTHERS, PLAYERS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.transfers import TRANSFER

SEAT = choice("seat", PLAYERS, PLAYERS[0], screen=True, kept=None)
_NOT_A_RULE = "The coach is our computer player. Its advice is an opinion, never a rule."


@dataclass
class _Sitting:
    holder: Holder[CoachedGame]
    asked_at: int = -1  # the stamp of the question for which hints were asked
    matters: str = ""
    plan: HintedPlan | None = None

    @property
    def has_hint(self) -> bool:
        return self.asked_at == self.holder.session.stamp

    def hint(self) -> None:
        """The first hint says what matters, and the second what the coach would do."""
        game = self.holder.session
        if game.is_yours and self.has_hint:
            self.plan = think(advise, Situation.of(game.game)).best
        elif game.is_yours:
            found = think(what_matters, Situation.of(game.game))
            self.asked_at, self.matters, self.plan = game.stamp, " ".join(m.text for m in found[:2]), None


def show_coached(learner: Learner) -> None:
    if not store().loaded:
        return  # the page runs again when the browser has answered
    sitting = _sit_down(learner)
    game = sitting.holder.session
    scroll_to_top(key=f"coached-{game.coached.seat}-{game.at.step}")
    if game.is_over and st.session_state.get("coached-ended") == game.coached.id:
        _show_ending(sitting.holder)
    else:
        _show_game(open_story("coached"), sitting)


def _sit_down(learner: Learner) -> _Sitting:
    coached, switches = paths()[SEAT.value].coached, current_switches()
    assert coached
    sitting: _Sitting | None = st.session_state.get("coached")
    game = sitting.holder.session if sitting else None
    if sitting and game and (game.coached, game.state.switches) == (coached, switches):
        return sitting
    game = CoachedGame.at_setup(coached, switches, lambda asked: think(suggest, asked))
    with suppress(NotAnOption, Refused):  # the cards or the rule options may have changed since
        game = game.replaying(learner.unfinished.get(coached.id, "").split())
    sitting = st.session_state["coached"] = _Sitting(Holder(game, _remember))
    return sitting


def _remember(game: CoachedGame) -> None:
    learner = open_learner()
    learner.work_on(game.coached.id, " ".join(game.answers))
    st.session_state.pop("coached-ended", None)
    if game.is_over:
        learner.keep(learner.progress.passing(game.coached.id))


def _word_on(turn: RecordedStep[State], game: CoachedGame) -> Word:
    return turn.worked_out("word", lambda: think(word_on, situation_of(turn), game.coached.seat))


def _show_game(screen: Screen, sitting: _Sitting) -> None:
    holder = sitting.holder
    game, seat = holder.session, holder.session.coached.seat
    turn = game.last_turn
    word = _word_on(turn, game) if turn and turn.start.turn.to_act == seat else None
    effects = list(turn.effects) if turn else game.state.log
    plan = sitting.plan if sitting.has_hint else None
    planned = Changes.of(effects_of(plan.move, game.step)[len(game.state.log) :]) if plan else NO_CHANGES
    panel = Panel(holder, "coached", CoachedGame.tapped, hidden=[TRANSFER], brisk=True)

    screen.show_standing(
        game.state, acting=game.state.turn.to_act, before=turn.start if turn else None, seats={seat: "you"}
    )
    screen.show_card(game.coached.cards[game.card_number - 1], notes=False, switches=game.state.switches)
    with screen.tools:
        undo = holder.change(CoachedGame.undo)
        st.button("Undo", icon=":material/undo:", on_click=undo, disabled=not game.can_undo)
        label, key = ("The coach's move", "coach-move") if sitting.has_hint else ("Hint", "coach-hint")
        spent = not game.is_yours or bool(plan)
        st.button(label, icon=":material/lightbulb:", key=key, on_click=sitting.hint, disabled=spent)
    with screen.story:
        if plan:
            show_note(f"In blue, the coach's move: {plan.reason}")
        elif sitting.has_hint:
            show_note(f"{sitting.matters} Tap the bulb again for the coach's move.")
        elif not word:
            st.html(f'<p class="brief" role="status">{_news(game)}</p>')
    with screen.board:
        if game.is_yours:
            panel.show_map(changes=Changes.of(effects), plan=planned, focus=planned.spaces, height=FILL)
        else:
            show_map(game.state, key="coached-map", changes=Changes.of(effects), height=FILL)
    with screen.panel:
        if turn and (battle := last_battle(effects)):
            show_battle(battle)
        if word:
            _show_word(word)
        if game.is_yours:
            panel.show_question()
        else:
            _show_ways_on(holder, can_retry=word is not None)
    with screen.more:
        if word and word.lesson:
            show_lesson_link(word.lesson)
        show_account(effects)
        show_legend()
        show_text(f"{_NOT_A_RULE} {DISCLAIMER}", quiet=True)
        show_all_lessons()


def _news(game: CoachedGame) -> str:
    where = f"<b>Card {game.card_number} of {len(game.coached.cards)}.</b> "
    if game.last_turn:
        return where + escape(told(game.last_turn))
    if game.at.given and game.state.turn.to_act != game.coached.seat:
        return where + "A rival's turn needs an answer from you."
    if game.coached.seat in game.state.turn.ineligible:
        return where + "Your last turn was a big one, so you sit this card out."
    if game.card_number == 1 and not game.can_undo:
        return where + "Play as you think best, and the coach will say a word. The bulb gives a hint."
    return where + ("It is your turn." if game.is_yours else "The flags put a rival first.")


def _show_word(word: Word) -> None:
    words = f"<b>You: {escape(word.played)}.</b> {with_terms(word.text)}"
    show_box(words, tone="plain" if word.better else "good")


def _show_ways_on(holder: Holder[CoachedGame], *, can_retry: bool) -> None:
    game = holder.session
    with st.container(horizontal=True, gap="xsmall"):
        if can_retry:
            retry = holder.guarded(CoachedGame.turn_taken_back)
            st.button("Try another", key=f"coached-retry-{game.stamp}", on_click=retry)
        rival = game.state.turn.to_act if game.state.turn.card else None
        label, go_on = f"Next: {rival.label if rival else 'a new card'}", holder.guarded(CoachedGame.moved_on)
        if game.is_over:
            label, go_on = "Finish", partial(st.session_state.update, {"coached-ended": game.coached.id})
        st.button(label, type="primary", width="stretch", key=f"coached-next-{game.stamp}", on_click=go_on)


def _show_ending(holder: Holder[CoachedGame]) -> None:
    game = holder.session
    with st.container(key="narrow", gap="xsmall"):
        show_heading("You are ready to play")
        for turn in game.your_turns:
            _show_word(_word_on(turn, game))
        show_text(_NOT_A_RULE, quiet=True)
        with st.container(key="lessons", gap=None):
            table = {"position": position_token(game.state), "computer": OTHERS[game.coached.seat]}
            show_way("/table", table, "table_restaurant", "**Play on** Take this game to the Table.")
        show_ways(*AFTER_A_PATH, "whole")
        afresh = holder.change(lambda game: game.at_setup(game.coached, game.state.switches, game.computer))
        st.button("Play these cards again", icon=":material/replay:", on_click=afresh)
