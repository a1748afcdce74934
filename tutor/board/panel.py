"""The one panel for every decision of the engine. Spaces are chosen on the map, and the rest on buttons."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.board.battle import show_battle
from tutor.board.icons import icon_html, icon_markdown
from tutor.board.map import show_map
from tutor.engine.decisions import CHANCE, Decision, Effect, allowed
from tutor.engine.game import Game
from tutor.kit.components import asset
from tutor.kit.text import show_notes
from tutor.kit.theme import add_style
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.vijayanagara.state import State
from tutor.wording import account, option_label, question_text, why_refused


def board_columns(key: str) -> Sequence[DeltaGenerator]:
    """The map's side and the words' side: next to each other on a laptop, stacked on a phone."""
    add_style(asset("panel.css"))
    return st.container(key=f"board-{key}").columns([6, 5], gap="medium")


def show_account(effects: Iterable[Effect]) -> None:
    """What changed, each line with its rule."""
    show_notes(account(effects))


@dataclass(frozen=True)
class Panel:
    """`on_answer` is a callback, and hears only of legal answers. An illegal tap shows its reasons."""

    game: Game[State]
    key: str
    on_answer: Callable[[str], object]
    on_roll: Callable[[], None] | None = None  # adds a button that leaves dice and draws to the app
    hidden: Collection[str] = ()  # options to leave out, such as those that a lesson hasn't taught
    moment: str = ""  # tells one question from the next, for a caller whose game keeps no past steps

    def show_map(
        self, *, changed: Iterable[Space] = (), focus: Iterable[Space] = (), rings: bool = True
    ) -> None:
        """Without `rings`, the legal spaces are not marked, for a learner who should work them out."""
        decision = self.game.decision
        facts = decision.facts if decision else {}
        asks_for_space = bool(decision and any(isinstance(option, Space) for option in decision.options))
        at = facts["battle"].space if "battle" in facts else facts.get("space")
        show_map(
            self.game.state,
            key=f"{self.key}-map",
            on_tap=self._tap if asks_for_space else None,
            offered=[o for o in decision.legal() if isinstance(o, Space)] if decision and rings else (),
            selected=[*facts.get("selected", ()), *([at] if at else [])],
            changed=changed,
            route=facts.get("route", ()),
            focus=focus,
        )

    def show_question(self) -> None:
        decision = self.game.decision
        if decision is None:
            return
        add_style(asset("panel.css"))
        if "battle" in decision.facts:
            show_battle(decision.facts["battle"])
        st.html(f'<p class="question" role="status">{_asked_of(decision)}{_question(decision)}</p>')
        with st.container(key=f"options-{self.key}", horizontal=True, gap="xsmall"):
            if decision.who == CHANCE and self.on_roll:
                label = "Roll for me" if decision.question == "die" else "Draw for me"
                st.button(label, key=f"{self.key}-{self._moment}-roll", type="primary", on_click=self.on_roll)
            for option in (*decision.options, *decision.asides):
                if not isinstance(option, Space) and option not in self.hidden:
                    self._button(decision, option)
        moment, tried = st.session_state.get(f"{self.key}-refused", ("", ""))
        if moment == self._moment:
            show_notes(why_refused(decision, tried), "bad")

    @property
    def _moment(self) -> str:
        """In every button's key, so that a second tap on an old button can't answer the next question."""
        return self.moment or f"{len(self.game.past)}-{len(self.game.answers)}"

    def _button(self, decision: Decision, option: str) -> None:
        legal = allowed(decision.why_not(option))
        label = option_label(decision, option)
        if isinstance(option, Piece | Faction):
            label = f"{icon_markdown(option)} {label}"
        st.button(
            label if legal else f"~~{label}~~",
            key=f"{self.key}-{self._moment}-{'option' if legal else 'illegal'}-{option}",
            type="tertiary" if option in decision.asides else "secondary",
            on_click=self._tap,
            args=[option],
        )

    def _tap(self, option: str) -> None:
        decision = self.game.decision
        if decision is None or option not in (*decision.options, *decision.asides):
            return
        if allowed(decision.why_not(option)):
            st.session_state.pop(f"{self.key}-refused", None)
            self.on_answer(option)
        else:
            st.session_state[f"{self.key}-refused"] = (self._moment, option)


def _asked_of(decision: Decision) -> str:
    who = decision.who
    return (
        f'<span class="asked {who}">{icon_html(who)} {who.label}</span> ' if isinstance(who, Faction) else ""
    )


def _question(decision: Decision) -> str:
    on_the_map = any(isinstance(option, Space) for option in decision.legal())
    return escape(question_text(decision)) + (
        ' <span class="quiet">Tap the map.</span>' if on_the_map else ""
    )
