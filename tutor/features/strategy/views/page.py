"""A guide as one sheet, for the screen and for paper, with its blunders and openings to play through."""

from html import escape

import streamlit as st

from tutor.board.replay import show_replay
from tutor.features.strategy.figures import Basis, Figure, event_worth, filled, full_turn_worth
from tutor.features.strategy.guides import CAVEAT, Blunder, Guide, Maxim, guides, sources
from tutor.formats.links import position_token
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row, print_button, scroll_to_top
from tutor.kit.display import show_heading, show_text, table_html
from tutor.kit.links import page_link, replace_link, write_link
from tutor.kit.parameters import choice, open_link
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.pieces import PLAYERS
from tutor.wording.cards import cards

_HOMES = {advice.id: (guide, advice) for guide in guides().values() for advice in guide.advice}
_GUIDE = choice("guide", guides(), "delhi", screen=True)
_ASKED = choice("advice", _HOMES, None, kept=None)
_PLAYED = choice("play", [name for name, (_, each) in _HOMES.items() if each.lines], None, screen=True)
_LINES = {"blunder": "The blunder", "better": "Better"}
_LINE = choice("line", _LINES, "blunder")
_PLAY = ":material/play_arrow:"


def show_strategy() -> None:
    add_style("strategy.css")
    open_link(_GUIDE, _ASKED, _PLAYED, _LINE)
    guide, asked, played = guides()[_GUIDE.value], _ASKED.value, _PLAYED.value
    scroll_to_top(key=f"top-{played}")
    if played:
        _show_played(*_HOMES[played])
        return
    guide = _HOMES[asked][0] if asked else guide
    names = {each.id: each.name for each in guides().values()}
    choice_row("Guide", names, guide.id, key="guide", on_change=lambda name: replace_link(guide=name))
    with st.container(key="sheet-of-advice", gap="small"):
        show_text(CAVEAT, quiet=True)
        if asked and (advice := _HOMES[asked][1]) is not guide.summary:
            with st.container(key="card-asked"):
                st.html(_advice_html(advice))
        _show_guide(guide)
        _show_sources(guide)
    with st.container(key="tools-of-advice", horizontal=True, horizontal_alignment="center"):
        print_button()
        page_link("/odds", "Work out your own odds", icon=":material/casino:")


def _advice_html(advice: Maxim, *, titled: bool = True) -> str:
    title = f"<b>{escape(advice.title)}</b> " if titled else ""
    marks = "".join(f' <span class="basis">{basis.title()}</span>' for basis in advice.bases)
    rows = [[escape(filled(cell)) for cell in row] for row in advice.table[1:]]
    table = table_html(advice.table[0], rows) if rows else ""
    return f'<div class="advice"><p>{title}{escape(advice.text)}{marks}</p>{table}</div>'


def _show_guide(guide: Guide) -> None:
    sections = "".join(
        f'<section><h3 class="eyebrow">{escape(heading)}</h3>{"".join(map(_advice_html, section))}</section>'
        for heading, section in guide.sections.items()
    )
    st.html(
        f'<article class="guide for-{guide.id}"><h2>{escape(guide.summary.title)}</h2>'
        f'{_advice_html(guide.summary, titled=False)}<div class="sections">{sections}</div></article>'
    )
    if guide.id not in PLAYERS:
        _show_events()
        return
    for heading, examples in (("Two openings", guide.openings), ("Three blunders", guide.blunders)):
        st.html(f'<h3 class="eyebrow examples">{heading}</h3>')
        with st.container(key=f"beside-{examples[0].id}", horizontal=True):
            for example in examples:
                with st.container(key=f"card-example-{example.id}", gap="xsmall"):
                    st.html(_advice_html(example))
                    label = "See the position" if isinstance(example, Blunder) else "Play it on the map"
                    link = {"guide": guide.id, "play": example.id, "advice": None, "line": None}
                    st.button(label, key=f"play-{example.id}", icon=_PLAY, on_click=write_link, kwargs=link)


def _show_events() -> None:
    def cell(worth: Figure, yardstick: Figure) -> str:
        matches = round(worth.value, 1) >= round(yardstick.value, 1)
        return f"<b>{worth}</b>" if matches else str(worth)

    full = full_turn_worth()
    rows = [
        [f"{card}. {escape(cards()[card].title)}", *(cell(worth[who], full[who]) for who in PLAYERS)]
        for card in EVENTS
        if (worth := event_worth(card))
    ]
    head, half = ("Event", "Delhi", "Bahmani", "Vijaya."), len(rows) // 2 + 1
    tables = table_html(head, rows[:half]) + table_html(head, rows[half:])
    st.html(
        '<h3 class="eyebrow examples">What is each Event worth?</h3><div class="advice"><p>Points more '
        "than a Pass, for the faction that takes it. Those in <b>bold</b> match a Command and a Decree. "
        "Your position can move any of them a long way. Card 26 draws another Event, so it has no figure. "
        f'<span class="basis">Judged</span></p></div><div class="advice events">{tables}</div>'
    )


def _show_sources(guide: Guide) -> None:
    named = [figure for advice in guide.advice for figure in advice.figures]
    widest = max(figure.margin for figure in named if figure.share)
    margins = {
        Basis.TESTED: " The ± is its margin of error.",
        Basis.OBSERVED: f" A percentage here may be out by up to {widest * 100:.0f} points.",
    }
    lines = "".join(
        f'<p><span class="basis">{basis.title()}</span> {escape(source)}{margins.get(basis, "")}</p>'
        for basis, source in sources().items()
        if any(figure.basis == basis for figure in named)
    )
    st.html(f'<section class="sources"><h3 class="eyebrow">Where the figures come from</h3>{lines}</section>')


def _show_played(guide: Guide, example: Maxim) -> None:
    back = {"guide": guide.id, "play": None}
    st.button(f"{guide.name} guide", icon=":material/arrow_back:", on_click=write_link, kwargs=back)
    show_heading(example.title.rstrip("."))
    if isinstance(example, Blunder):
        show_text(example.task)
        line = _LINE.value
        choice_row("Show", _LINES, line, key=f"line-{example.id}", on_change=_LINE.set)
        show_replay(example.lines[line], key=f"{example.id}-{line}")
        link = {"position": position_token(example.position)}
        page_link("/table", "Try it yourself on the Table", link, icon=_PLAY)
    else:
        opening = "The set-up. Only your own moves are shown, so a rival may get in their way."
        show_replay(example.lines["opening"], key=example.id, opening=opening)
    st.html(_advice_html(example, titled=False))
    show_text(CAVEAT, quiet=True)
