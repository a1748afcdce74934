"""What each game's page has: its views, a step-through, a glossary, assumptions and a credit."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape

import streamlit as st

from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import copy_link, replace_link, write_link
from tutor.kit.text import show_faults, show_note, show_text
from tutor.kit.theme import add_style
from tutor.other_games.guide import Passage, filled, guide
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import open_fold, show_heading
from tutor.other_games.views.form import A, Form
from tutor.wording.names import counted

View = Callable[[Form[A]], None]


def show_game(
    game: str, assumptions: type[A], views: Mapping[str, View[A]], steps: Mapping[str, View[A]]
) -> None:
    """The first of `views` opens. `steps` has the live widget for each step of the step-through."""
    add_style(asset("other_games.css"))
    form, words = Form(assumptions), guide(game)
    views = {**views, "learn": partial(_show_step, game, steps), "glossary": partial(_show_glossary, game)}
    labels = {name: name.title() for name in views}
    view = form[Setting("view", "View", next(iter(views)), choices=labels)]
    choice_row("View", labels, view, key="view", on_change=lambda name: write_link(view=name))
    notices = st.container(key="notices")
    with st.container(key=f"view-{view}"):
        views[view](form)

    changed = [name for name, gap in form.gaps.items() if getattr(form.assumed, name) != gap.default]
    with st.container(horizontal=True, key="page-tools"):
        copy_link()
        kept = {name: form.link.parameters.get(name) for name in ("view", "step", *changed)}
        st.button("Reset inputs", key="reset", on_click=partial(replace_link, **kept))
    _show_assumptions(game, form, changed)
    show_heading("Source")
    st.caption(words.credit)
    with notices:  # filled last, when every input has been read
        show_text(words.intro, quiet=True)
        show_faults(dict.fromkeys(form.link.faults))
        if changed:
            show_note(
                f"{counted(len(changed), 'assumption')} changed from our defaults: see Assumptions, below."
            )


def _show_assumptions(game: str, form: Form[A], changed: list[str]) -> None:
    show_heading("Assumptions")
    show_text("Where the source is silent, the default is ours. Change any of them.", quiet=True)
    if changed:
        for name in changed:
            gap = form.gaps[name]
            show_text(f"{gap.label}: {gap.in_words(form[gap])} (default: {gap.in_words(gap.default)})")
        st.button(
            "Restore the defaults", key="defaults", on_click=partial(write_link, **dict.fromkeys(changed))
        )
    with st.container(key="topics", gap="xsmall"):
        for topic in guide(game).topics:
            if fold := open_fold(topic.title, f"topic-{topic.id}"):
                with fold:
                    show_text(filled(game, topic, form.assumed), quiet=True)
                    form.show(*(gap for gap in form.gaps.values() if gap.topic == topic.id))


def _passage(game: str, passage: Passage, form: Form[A], above: str = "") -> str:
    draft = ' <span class="chip reading">Draft</span>' * passage.draft
    return (
        f'<div class="card passage">{above}<h2 class="part">{escape(passage.title)}{draft}</h2>'
        f'<p class="plain">{escape(filled(game, passage, form.assumed))}</p>'
        f"{form.reliance(passage.assumes)}</div>"
    )


def _show_step(game: str, widgets: Mapping[str, View[A]], form: Form[A]) -> None:
    steps = guide(game).steps
    names = [step.id for step in steps]
    at = names.index(form.link.choice("step", names, names[0]))
    words, widget = st.columns(2, gap="medium")
    with words:
        st.html(_passage(game, steps[at], form, f'<p class="eyebrow">Step {at + 1} of {len(steps)}</p>'))
        with st.container(horizontal=True, wrap=False):
            back = partial(write_link, step=names[at - 1])
            st.button("Back", key="step-back", on_click=back, disabled=not at, width="stretch")
            last = at + 1 == len(steps)
            onward = (
                partial(write_link, step=None, view=None) if last else partial(write_link, step=names[at + 1])
            )
            label = "To the calculator" if last else "Next"
            st.button(label, key="step-next", on_click=onward, type="primary", width="stretch")
    with widget:
        widgets[names[at]](form)


def _show_glossary(game: str, form: Form[A]) -> None:
    for draft in (False, True):
        if terms := [term for term in guide(game).glossary if term.draft == draft]:
            if draft:
                show_heading("The rest of the design")
                show_note(
                    "A draft: its designer had not settled these. None of it changes the calculator.",
                    "warning",
                )
            st.html(f'<div class="terms">{"".join(_passage(game, term, form) for term in terms)}</div>')
