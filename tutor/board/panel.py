"""The one panel for every decision of the engine. Spaces are chosen on the map, and the rest on buttons."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Generic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.board.battle import show_battle
from tutor.board.chips import show_notes
from tutor.board.icons import icon_html, icon_markdown
from tutor.board.map import show_map
from tutor.engine.decisions import CHANCE, Decision, Effect, Refused, Rule, allowed
from tutor.engine.session import DIE, Holder
from tutor.errors import BadInput
from tutor.kit.components import asset, component
from tutor.kit.theme import add_style
from tutor.scenarios.chance import Seeded, left_to_chance
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.wording import account, option_label, question_text, why_refused

_COUNTED_ON_THE_MAP = ("origin",)  # questions that are put once for each Unit
_counted_spaces = component("counted_spaces")


def board_columns(key: str) -> Sequence[DeltaGenerator]:
    """Return the map's side and the words' side: abreast on a laptop, stacked on a phone."""
    add_style(asset("panel.css"))
    return st.container(key=f"board-{key}").columns([6, 5], gap="medium")


def show_account(effects: Iterable[Effect]) -> None:
    """Show what changed, each line with its rule."""
    show_notes(account(effects))


@dataclass(frozen=True)
class Panel(Generic[Seeded]):
    """A legal tap changes the holder's session. An illegal one shows its reasons."""

    holder: Holder[Seeded]
    key: str
    answer: Callable[[Seeded, str], Seeded] = lambda session, name: session.answer(name)
    hidden: Collection[str] = ()  # options to leave out, such as those that a lesson hasn't taught

    def show_map(
        self, *, changed: Iterable[Space] = (), focus: Iterable[Space] = (), rings: bool = True
    ) -> None:
        """Without `rings`, the legal spaces are not marked, for a learner who should work them out."""
        decision = self.holder.session.decision
        facts = decision.facts if decision else {}
        asks_for_space = bool(decision and any(isinstance(option, Space) for option in decision.options))
        at = facts["battle"].space if "battle" in facts else facts.get("space")
        show_map(
            self.holder.session.state,
            key=f"{self.key}-map",
            on_tap=self.holder.guarded(self._tap) if asks_for_space else None,
            offered=[o for o in decision.legal() if isinstance(o, Space)] if decision and rings else (),
            selected=[*facts.get("selected", ()), *([at] if at else [])],
            changed=changed,
            route=facts.get("route", ()),
            focus=focus,
        )

    def show_question(self) -> None:
        decision = self.holder.session.decision
        if decision is None:
            return
        add_style(asset("panel.css"))
        if "battle" in decision.facts:
            show_battle(decision.facts["battle"])
        st.html(f'<p class="question" role="status">{_asked_of(decision)}{_question(decision)}</p>')
        if decision.question in _COUNTED_ON_THE_MAP:
            self._show_counters(decision)
        kind = "counting" if decision.question == DIE else "answering"
        buttons = st.container(key=f"{kind}-{self.key}")
        with buttons.container(key=f"options-{self.key}", horizontal=True, gap="xsmall"):
            if decision.who == CHANCE:
                label = "Roll for me" if decision.question == DIE else "Draw for me"
                roll = self.holder.guarded(left_to_chance)
                st.button(label, key=f"{self._widget}-roll", type="primary", on_click=roll)
            for option in (*decision.options, *decision.asides):
                if not isinstance(option, Space) and option not in self.hidden:
                    self._button(decision, option)
        tried_at, reasons = st.session_state.get(f"{self.key}-refused", (None, ()))
        if tried_at == (self.holder.session.stamp, self.holder.session.at):
            show_notes(reasons, "bad")

    @property
    def _widget(self) -> str:
        """The stamp is in every button's key, so that a late tap can't press the next question's button."""
        return f"{self.key}-{self.holder.session.stamp}"

    def _show_counters(self, decision: Decision) -> None:
        """counted_spaces.js passes a tap on the map to these, so that it waits its turn and is not lost."""
        with st.container(key=f"counting-spaces-{self.key}"):
            _counted_spaces(key=f"unseen-counted-spaces-{self.key}")
            for space in decision.legal():
                if isinstance(space, Space):
                    key, tap = (
                        f"counted-{self.key}-{space}-{self.holder.session.stamp}",
                        self.holder.guarded(self._tap),
                    )
                    st.button(space.label, key=key, on_click=tap, args=[space])

    def _button(self, decision: Decision, option: str) -> None:
        legal = allowed(decision.why_not(option))
        label = option_label(decision, option)
        if isinstance(option, Piece | Faction):
            label = f"{icon_markdown(option)} {label}"
        st.button(
            label if legal else f"~~{label}~~",
            key=f"{self._widget}-{'option' if legal else 'illegal'}-{option}",
            type="tertiary" if option in decision.asides else "secondary",
            on_click=self.holder.guarded(self._tap),
            args=[option],
        )

    def _tap(self, session: Seeded, option: str) -> Seeded:
        decision = session.decision
        if decision is None or decision.option(option) is None:
            return session
        reasons: list[tuple[str, Rule | None]]
        try:
            return self.answer(session, option)
        except Refused:
            reasons = [*why_refused(decision, option)]
        except BadInput as error:
            reasons = [(fault, None) for fault in error.faults]
        st.session_state[f"{self.key}-refused"] = (session.stamp, session.at), reasons
        return session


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
