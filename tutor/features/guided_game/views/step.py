"""One step of the guided game: the map, the story, and the ways on from it."""

from functools import partial
from html import escape

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.board.battle import show_battle
from tutor.board.icons import icon_html, icon_markdown
from tutor.board.map import show_legend, show_map
from tutor.board.map_marks import NO_CHANGES, Changes
from tutor.board.panel import show_account
from tutor.board.screen import FILL, open_story
from tutor.board.switches import current_switches
from tutor.features.guided_game.figures import shown
from tutor.features.guided_game.model import Dilemma
from tutor.features.guided_game.script import GuidedStep, Standpoint, chapters, steps
from tutor.features.odds.battle_form import odds_link
from tutor.formats.links import position_token
from tutor.kit.components import add_style
from tutor.kit.controls import scroll_to_top, step_bar
from tutor.kit.display import heading_html, show_note, show_text
from tutor.kit.links import copy_link, page_link, write_link
from tutor.vijayanagara.pieces import OTHERS, PLAYERS
from tutor.wording.odds import odds_in_a_line

UNANSWERED = "skip"  # as a choice: show what was played without asking
SCRIPTED = (
    "The cards and dice are scripted: we chose them to tell a story. The rules engine replays every move."
)


def show_step(step: GuidedStep, choice: str | None) -> None:
    question = step.entry.ask
    asking = question is not None and choice is None
    moment = step.before if asking else step.after
    add_style("guided_game.css")
    screen = open_story("guided")
    with screen.top:
        _show_steering(step, asking)
    screen.show_standing(moment.state, acting=step.who, before=None if asking else step.before.state)
    if step.card:
        screen.show_card(
            step.card,
            side=None if asking else step.side,
            notes=False,
            switches=moment.state.switches,
            in_view=asking and step.offers_the_event,
        )
    if question:
        with screen.story:
            _show_reply(question, choice)
    text = question.text if question and asking else step.entry.say
    screen.story.html(
        heading_html(
            "What would you do?" if asking else shown(step.entry.title),
            mark=icon_html(step.who) if step.who else "",
        )
        + f'<p class="narration" role="status">{escape(shown(text))}</p>'
    )
    with screen.board:
        changes = NO_CHANGES if asking else Changes.of(step.effects)
        focus = step.in_question if asking else changes.spaces
        show_map(moment.state, key="guided-map", changes=changes, focus=focus, height=FILL)
    with screen.panel:
        if question and asking:
            _show_answers(step, question)
        else:
            meaning = escape(shown(step.entry.others))
            st.html(f'<p class="narration guided-others"><b>What it means.</b> {meaning}</p>')
    with screen.more:
        _show_more(step, moment, asking)
    scroll_to_top(key=f"guided-{step.entry.id}-{asking}")


def _show_more(step: GuidedStep, moment: Standpoint, asking: bool) -> None:
    if asking:
        st.button(
            "Show me what was played",
            key="guided-show",
            type="tertiary",
            on_click=_go,
            args=[step, UNANSWERED],
        )
    else:
        _show_caveats(step)
        _show_battles(step)
        if step.entry.ask:
            st.button("Ask me again", key="guided-again", type="tertiary", on_click=_go, args=[step])
    with st.container(horizontal=True, gap="xsmall"):
        _show_take_over(step, moment)
        copy_link("/guided-game", {"step": step.entry.id}, label="Copy link to this step")
    if step.effects and not asking:
        with st.expander("What changed, rule by rule"):
            show_account(step.effects)
    show_legend(expanded=step.number == 1)


def _go(step: GuidedStep, choice: str | None = None) -> None:
    write_link(step=step.entry.id, choice=choice)


def _show_steering(step: GuidedStep, asking: bool) -> None:
    game = list(steps().values())
    earlier, last = game[max(step.number - 2, 0)], step.number == len(game)
    bar = step_bar(
        key="guided",
        back=partial(_go, earlier, UNANSWERED if earlier.entry.ask else None) if step.number > 1 else None,
        onward=None if asking else partial(_go, game[step.number % len(game)]),
        onward_label="Start again" if last else "Next",
        primary=not (asking or last),
    )
    # A new key for each step, so that choosing one closes the list.
    with bar, st.popover(f"Step {step.number} of {len(game)}", key=f"guided-list-{step.entry.id}"):
        _show_chapters(step)


def _show_chapters(current: GuidedStep) -> None:
    def entry(label: str, step: GuidedStep, kind: str) -> None:
        key = f"guided-{kind}-{step.entry.id}"
        st.button(label, key=key, type="tertiary", on_click=_go, args=[step], width="stretch")

    with st.container(key="guided-chapters", gap=None):
        st.html('<p class="eyebrow">Chapters</p>')
        for title, (first, *_, last) in chapters().items():
            here = "**" if title == current.chapter else ""
            entry(f"{here}{title}{here} · {first.number}–{last.number}", first, "chapter")
        st.html('<p class="eyebrow">In this chapter</p>')
        for step in chapters()[current.chapter]:
            title = (
                "What would you do?" if step.entry.ask and step.number > current.number else step.entry.title
            )
            here = "**" if step is current else ""
            entry(f"{here}{step.number} · {shown(title)}{here}", step, "step")


def _show_answers(step: GuidedStep, question: Dilemma) -> None:
    if step.before.dice:
        show_battle(step.before.dice)
    with st.container(key="guided-answers", horizontal=True, gap="xsmall"):
        for option in question.options:
            key = f"guided-option-{step.entry.id}-{option.id}"
            st.button(shown(option.label), key=key, on_click=_go, args=[step, option.id], width="stretch")


def _show_reply(question: Dilemma, choice: str | None) -> None:
    for option in question.options:
        if option.id == choice:
            show_note(f"“{shown(option.label)}”: {shown(option.reply)}", "good" if option.played else "plain")


def _show_caveats(step: GuidedStep) -> None:
    if step.number == 1:
        show_note(SCRIPTED)
    if current_switches().on and (step.number == 1 or step.battles):
        show_note("This game was played without your rule options, and is shown that way.", "warning")


def _show_battles(step: GuidedStep) -> None:
    spending = [effect for effect in step.effects if effect.verb in ("charge", "screen", "hits")]
    if not (step.battles or spending):
        return
    switches = step.before.state.switches
    with st.container(key="card-guided-battle", gap="xsmall"):
        st.html('<p class="eyebrow">The scripted dice, before Charges and Screens</p>')
        for rolled in filter(None, [*step.rolls, step.before.dice]):
            show_battle(rolled)
        show_account(spending)
        for battle in step.battles:
            show_text(f"The odds before the roll. {odds_in_a_line(battle, switches, goal=step.goal)}")
            page_link("/odds", "Open these odds", odds_link(battle, switches, goal=step.goal))


def _show_take_over(step: GuidedStep, moment: Standpoint) -> None:
    over = moment.state.turn.over
    start = next(iter(steps().values())).after if over else moment
    label = "Play a game of your own" if over else "Take over from here"
    with st.popover(label, key=f"guided-take-over-{step.entry.id}"):
        for who in PLAYERS:
            seat = {"position": position_token(start.checkpoint), "computer": OTHERS[who]}
            page_link("/table", f"{icon_markdown(who)} Play {who.label}", seat, width="stretch")
        rewind = "It picks up from the start of this turn or battle. " if start.in_mid_turn else ""
        show_text(f"{rewind}From here the cards and dice are random. {DISCLAIMER}", quiet=True)
