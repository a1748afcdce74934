"""The one panel for every decision of the engine. Spaces are chosen on the map, and the rest on buttons."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Generic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.board import attacks
from tutor.board.battle import show_battle
from tutor.board.chips import show_notes
from tutor.board.icons import icon_html, icon_markdown
from tutor.board.map import show_map
from tutor.board.map_marks import NO_CHANGES, Changes
from tutor.board.migration import Migrants, asks_for_migrants, migrated
from tutor.engine.decisions import CHANCE, Decision, Effect, Refused, allowed
from tutor.engine.session import DIE, Holder
from tutor.errors import BadInput
from tutor.kit.components import add_style
from tutor.scenarios.chance import Seeded, left_to_chance
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.wording import account, option_label, question_text, why_refused
from tutor.wording.cards import card_text
from tutor.wording.prices import objection, price


def board_columns(key: str) -> Sequence[DeltaGenerator]:
    """Return the map's side and the words' side of a small example: abreast on a laptop, else stacked."""
    add_style("panel.css")
    return st.container(key=f"board-{key}").columns([6, 5], gap="medium")


def show_account(effects: Iterable[Effect]) -> None:
    """Show what changed, each line with its rule."""
    show_notes(account(effects))


def question_html(who: str, text: str, aside: str = "") -> str:
    asked = (
        f'<span class="asked {who}">{icon_html(who)} {who.label}</span> ' if isinstance(who, Faction) else ""
    )
    quiet = f' <span class="quiet">{escape(aside)}</span>' if aside else ""
    return f'<p class="question" role="status">{asked}{escape(text)}{quiet}</p>'


@dataclass(frozen=True)
class Panel(Generic[Seeded]):
    """A legal tap changes the holder's session. An illegal one shows its reasons.

    Draw it in `board_columns` or on the game screen, which bring its styles.
    In a Migrate, a tap on an origin with several Units asks how many, and the number then answers for all.
    """

    holder: Holder[Seeded]
    key: str
    answer: Callable[[Seeded, str], Seeded] = lambda session, name: session.answer(name)
    hidden: Collection[str] = ()  # options to leave out, such as those that a lesson hasn't taught
    prices: bool = True  # each button says what it costs, or why it can't be chosen
    odds: bool = True  # each way to Attack shows its odds, which also gives the legal spaces away
    brisk: bool = False  # a Migrate's only origin takes no tap

    def show_map(
        self,
        *,
        changes: Changes = NO_CHANGES,
        plan: Changes = NO_CHANGES,
        focus: Iterable[Space] = (),
        rings: bool = True,
        height: int | str | None = None,
    ) -> None:
        """Without `rings`, the legal spaces are not marked, for a learner who should work them out."""
        decision, asked = self.holder.session.decision, self._asked
        facts = asked.facts if asked else {}
        asks_for_space = bool(decision and any(isinstance(option, Space) for option in decision.options))
        at = facts["battle"].space if "battle" in facts else facts.get("space")
        moving = asked is not None and asked.question == "move"
        show_map(
            self.holder.session.state,
            key=f"{self.key}-map",
            on_tap=self.holder.guarded(self._tap) if asks_for_space else None,
            offered=_spaces(decision.legal()) if decision and rings and not self._migrants else (),
            selected=[*facts.get("selected", ()), *([at] if at else [])],
            changes=changes,
            plan=plan,
            labels={space: self._prospects[space][0].figure for space in _spaces(self._prospects) if rings},
            route=(facts["origin"], facts["space"]) if moving else facts.get("route", ()),
            focus=focus,
            height=height,
        )

    def show_question(self) -> None:
        decision, notes = self._asked, self.holder.notes
        if decision is None:
            return
        if "battle" in decision.facts:
            show_battle(decision.facts["battle"])
        aside = "Tap the map." if _spaces(decision.legal()) else ""
        st.html(question_html(decision.who, question_text(decision), aside))
        show_notes(notes.get("refused", ()), "bad")
        self._show_prospects()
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
            if "migrants" in notes:
                st.button("Back", key=f"{self._widget}-other-origin", type="tertiary", on_click=notes.clear)

    @property
    def _widget(self) -> str:
        """The stamp is in every button's key, so that a late tap can't press the next question's button."""
        migrants = self._migrants
        return f"{self.key}-{self.holder.session.stamp}{'n' * len(migrants.numbers) if migrants else ''}"

    @cached_property
    def _prospects(self) -> dict[str, list[attacks.AttackOdds]]:
        return attacks.prospects(self.holder.session.game) if self.odds else {}

    def _show_prospects(self) -> None:
        """The map has room for a figure in each space, and this says what each is the chance of."""
        odds = self._prospects
        lines = [
            f"<li><b>{space.label}</b> {attacks.in_words(odds[space])}</li>"
            for space in sorted(_spaces(odds), key=lambda space: -odds[space][0].chance)
        ]
        if lines:
            supported = any(one.supported for each in odds.values() for one in each)
            support = "full support and " if supported else ""
            method = f"Exact, with {support}the best use of Cavalry on both sides."
            st.html(
                f'<ul class="prospects" tabindex="0" aria-label="The odds">{"".join(lines)}'
                f'<li class="method">{method}</li></ul>'
            )

    def _button(self, decision: Decision, option: str) -> None:
        legal = allowed(decision.why_not(option))
        label = option_label(decision, option)
        if isinstance(option, Piece | Faction):
            label = f"{icon_markdown(option)} {label}"
        note = self._note_on(decision, option, legal)
        mark = "~~" if not legal else "**" if note else ""
        st.button(
            f"{mark}{label}{mark} {note}".rstrip(),
            key=f"{self._widget}-{'option' if legal else 'illegal'}-{option}",
            type="tertiary" if option in decision.asides else "secondary",
            on_click=self.holder.guarded(self._tap),
            args=[option],
        )

    def _note_on(self, decision: Decision, option: str, legal: bool) -> str:
        state = self.holder.session.state
        if option in self._prospects:
            return attacks.in_words(self._prospects[option])
        if not self.prices or decision.question == "cavalry":  # "Charge a 1", struck out, says enough
            return ""
        if not legal:
            return objection(decision, option)
        if decision.question == "event_side":
            return card_text(decision.facts["card"], state.switches).sides[option]
        return price(state, decision, option)

    def _tap(self, session: Seeded, option: str) -> Seeded:
        decision = session.decision if isinstance(option, Space) else self._asked
        if decision is None or decision.option(option) is None:
            return session
        try:
            if (migrants := self._migrants) and decision is not session.decision:
                return self._migrate(session, migrants._replace(numbers=(*migrants.numbers, option)))
            if asks_for_migrants(decision) and option in _spaces(decision.legal()):
                return self._migrate(session, Migrants(Space(option)))
            return self.answer(session, option)
        except Refused:
            self.holder.notes["refused"] = why_refused(decision, option)
        except BadInput as error:
            self.holder.notes["refused"] = [(fault, None) for fault in error.faults]
        return session

    def _migrate(self, session: Seeded, migrants: Migrants) -> Seeded:
        self.holder.notes.clear()
        outcome = migrants.outcome(session)
        if not isinstance(outcome, Decision):
            return migrated(session, migrants.origin, outcome, self.answer)
        self.holder.notes["migrants"] = migrants
        return session

    @property
    def _migrants(self) -> Migrants | None:
        decision = self.holder.session.decision
        only = decision.only_option() if decision and self.brisk and asks_for_migrants(decision) else None
        return self.holder.notes.get("migrants") or (Migrants(only) if isinstance(only, Space) else None)

    @property
    def _asked(self) -> Decision | None:
        """The question on show is the engine's, unless migrants are being counted."""
        outcome = self._migrants.outcome(self.holder.session) if self._migrants else None
        return outcome if isinstance(outcome, Decision) else self.holder.session.decision


def _spaces(options: Iterable[str]) -> list[Space]:
    return [option for option in options if isinstance(option, Space)]
