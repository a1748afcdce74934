"""One ruling with its demonstration and its near case, and the lists that lead to it."""

from html import escape

import streamlit as st

from tutor.board.chips import rule_chip
from tutor.board.replay import show_replay
from tutor.board.ruling_links import show_ruling_links
from tutor.board.switches import current_switches
from tutor.board.turn import show_turn
from tutor.engine.decisions import Rule
from tutor.features.glossary.terms import terms
from tutor.features.rulings.rulings import TOPICS, Case, Ruling, misplayed, rulings, rulings_in
from tutor.formats.links import position_token
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_heading
from tutor.kit.links import copy_link, page_link
from tutor.kit.parameters import choice
from tutor.scenarios.runner import start
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.modes import SPECIAL_CARD
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.wording import card_name

MISPLAYED = "misplayed"
_RELATED_SHOWN = 4
_ABOUT_THE_TURN = {"action-forks", "eligible", "ineligible", "stay-eligible", "shaded-and-unshaded"}

RULING = choice("ruling", rulings(), None, screen=True, kept=None)
CASE = choice("case", ("main", "near"), "main", screen=True, kept=None)
TOPIC = choice("topic", [MISPLAYED, *TOPICS], None, screen=True, kept=None)


def show_ruling(name: str) -> None:
    ruling = rulings(current_switches())[name]
    near = ruling.near_case()
    is_near = CASE.value == "near"
    case, other = (near, ruling) if is_near else (ruling, near)
    key = f"ruling-{ruling.id}-near" if is_near else f"ruling-{ruling.id}"
    scroll_to_top(key=key)

    if is_near:
        above = f'<p class="plain quiet">{escape(ruling.question)} <b>{ruling.answer}.</b></p>'
    else:
        above = f'<p class="eyebrow">{"Commonly misplayed" if ruling.misplayed else TOPICS[ruling.topic]}</p>'
    st.html(f'{above}<h2 class="asked-as">{escape(case.question)}</h2>{_answer_html(case)}')

    def more(state: State) -> None:
        if state.turn.card in FLAG_ORDER and {*ruling.terms} & _ABOUT_THE_TURN:
            show_turn(state.turn)
        _show_other_case(other, is_near)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            page_link("/table", "Try it on the Table", _table_link(case), icon=":material/table_restaurant:")
            copy_link()

    show_replay(case, key=key, opening="This is the position. Tap Next to see what happens.", more=more)
    _show_related(ruling)


def _table_link(case: Case) -> dict[str, str | None]:
    """The starting position, and the card if the case begins by trying one out of turn."""
    first = case.steps[0].answers
    tries_card = not case.position.turn.card and first[:1] in ((Box.EVENT,), (SPECIAL_CARD,))
    position = position_token(start(case, current_switches()).start)
    return {"position": position, "card": first[1] if tries_card and first[1:] else None}


def _answer_html(case: Case) -> str:
    chips = " ".join(map(rule_chip, [case.rule, *map(Rule, case.rules[1:])]))
    return (
        f'<p class="ruled"><strong class="verdict {case.answer.lower() if case.answer.isalpha() else ""}">'
        f'{case.answer}.</strong> {escape(case.reason)}</p><p class="chips">{chips}</p>'
    )


def _show_other_case(other: Case, is_near: bool) -> None:
    with st.container(key="card-other-case", gap="xsmall"):
        st.html(
            f'<p class="eyebrow">{"The ruling" if is_near else "What if…"}</p>'
            f'<p class="other-question">{escape(other.question)}</p>{_answer_html(other)}'
        )
        st.button(
            "Show this on the board",
            key="other-case",
            icon=":material/swap_horiz:",
            on_click=CASE.set,
            args=["main" if is_near else "near"],
        )


def _show_related(ruling: Ruling) -> None:
    def shared(other: Ruling) -> int:
        return len({*ruling.terms} & {*other.terms}) + (ruling.terms[0] == other.terms[0])

    show_heading("See also", minor=True)
    with st.container(key="about-ruling", horizontal=True, gap="xsmall"):
        for term in ruling.terms:
            page_link("/glossary", terms()[term].name, {"term": term})
        for card in ruling.cards:
            page_link("/cards", card_name(card), {"card": card})
    others = rulings(current_switches()).values()
    related = [other for other in others if other.id != ruling.id and shared(other)]
    show_ruling_links(sorted(related, key=shared, reverse=True)[:_RELATED_SHOWN], key="related")
    page_link("/rulings", f"More on {TOPICS[ruling.topic]}", {"topic": ruling.topic}, icon=":material/list:")


def show_browser() -> None:
    lists = {MISPLAYED: ("Commonly misplayed", misplayed(current_switches()))}
    lists |= {topic: (title, rulings_in(topic, current_switches())) for topic, title in TOPICS.items()}
    chosen = TOPIC.value
    scroll_to_top(key=f"topic-{chosen}")
    with st.container(key="beside-lists", horizontal=True):
        if chosen:
            _show_list(*lists[chosen])
        with st.container(gap="xsmall"):
            show_heading(f"{len(rulings())} rulings, by topic")
            with st.container(key="ruling-topics", horizontal=True, gap="xsmall"):
                for name, (title, listed) in lists.items():
                    if name != (chosen or MISPLAYED):
                        page_link("/rulings", f"{title} *{len(listed)}*", {"topic": name})
        if not chosen:
            _show_list(*lists[MISPLAYED])


def _show_list(title: str, listed: list[Ruling]) -> None:
    with st.container(gap=None):
        show_heading(title)
        show_ruling_links(listed, key="list")
