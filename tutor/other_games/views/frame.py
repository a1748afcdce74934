"""What each game's page has: its views, a step-through, a glossary, assumptions and a credit."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any, TypeVar

import streamlit as st

from tutor.kit.address import address
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row, open_fold, step_bar
from tutor.kit.display import heading_html, show_heading, show_note, show_text
from tutor.kit.links import copy_link, replace_link, write_link
from tutor.kit.parameters import Parameter, choice, open_link
from tutor.other_games.guide import Passage, filled, guide
from tutor.other_games.settings import Gaps
from tutor.other_games.views.display import reliance
from tutor.other_games.views.form import Input, Inputs, show_inputs
from tutor.wording.names import counted

A = TypeVar("A", bound=Gaps)
View = Callable[[A], None]


def show_game(
    game: str,
    assumptions: type[A],
    views: Mapping[str, View[A]],
    steps: Mapping[str, View[A]],
    inputs: Inputs,
) -> None:
    """Show the page. `steps` has each step's live widget, and `inputs` all that any view reads."""
    add_style("other_games.css")
    words = guide(game)
    step = choice("step", steps, words.steps[0].id, screen=True)
    views = {
        **views,
        "learn": partial(_show_step, game, steps, step),
        "glossary": partial(_show_glossary, game),
    }
    shown = choice("view", views, next(iter(views)), screen=True)
    gaps = [Input(**vars(gap), kept="assumptions") for gap in assumptions.settings().values()]
    open_link(
        shown, step, *(each.parameter if isinstance(each, Input) else each for each in (*gaps, *inputs))
    )
    assumed, view = assumptions(**{gap.name: gap.value for gap in gaps}), shown.value
    choice_row("View", {name: name.title() for name in views}, view, key="view", on_change=shown.set)
    changed = [gap.name for gap in gaps if gap.value != gap.default]
    with st.container(key="notices"):
        show_text(words.intro, quiet=True)
        if changed:
            show_note(
                f"{counted(len(changed), 'assumption')} changed from our defaults: see Assumptions, below."
            )
    with st.container(key=f"view-{view}"):
        views[view](assumed)

    with st.container(horizontal=True, key="page-tools"):
        copy_link()
        st.button("Reset inputs", key="reset", on_click=_keep_only, args=["view", "step", *changed])
    _show_assumptions(game, assumed, gaps, changed)
    show_heading("Source")
    st.caption(words.credit)


def _keep_only(*names: str) -> None:
    replace_link(**{name: address().text(name) for name in names})


def _show_assumptions(game: str, assumed: Gaps, gaps: list[Input[Any]], changed: list[str]) -> None:
    show_heading("Assumptions")
    show_text("Where the source is silent, the default is ours. Change any of them.", quiet=True)
    for gap in gaps:
        if gap.name in changed:
            show_text(f"{gap.label}: {gap.in_words(gap.value)} (default: {gap.in_words(gap.default)})")
    if changed:
        st.button(
            "Restore the defaults", key="defaults", on_click=partial(write_link, **dict.fromkeys(changed))
        )
    with st.container(key="topics", gap="xsmall"):
        for topic in guide(game).topics:
            if fold := open_fold(topic.title, f"topic-{topic.id}"):
                with fold:
                    show_text(filled(game, topic, assumed), quiet=True)
                    show_inputs(*(gap for gap in gaps if gap.topic == topic.id))


def _passage(game: str, passage: Passage, assumed: Gaps) -> str:
    draft = '<span class="chip reading">Draft</span>' if passage.draft else ""
    return (
        f'<div class="card passage">{heading_html(passage.title, mark=draft)}'
        f'<p class="plain">{escape(filled(game, passage, assumed))}</p>'
        f"{reliance(assumed, passage.assumes)}</div>"
    )


def _show_step(game: str, widgets: Mapping[str, View[A]], step: Parameter[str], assumed: A) -> None:
    steps = guide(game).steps
    names = [each.id for each in steps]
    at = names.index(step.value)
    last = at + 1 == len(steps)
    words, widget = st.columns(2, gap="medium")
    with words:
        with step_bar(
            key="step",
            back=partial(step.set, names[at - 1]) if at else None,
            onward=partial(write_link, step=None, view=None) if last else partial(step.set, names[at + 1]),
            onward_label="To the calculator" if last else "Next",
        ):
            show_text(f"Step {at + 1} of {len(steps)}", quiet=True)
        st.html(_passage(game, steps[at], assumed))
    with widget:
        widgets[names[at]](assumed)


def _show_glossary(game: str, assumed: Gaps) -> None:
    for draft in (False, True):
        if terms := [term for term in guide(game).glossary if term.draft == draft]:
            if draft:
                show_heading("The rest of the design")
                show_note(
                    "A draft: its designer had not settled these. None of it changes the calculator.",
                    "warning",
                )
            st.html(f'<div class="terms">{"".join(_passage(game, term, assumed) for term in terms)}</div>')
