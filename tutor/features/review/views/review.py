"""The review on screen: the chances card by card, the costliest turns, and a best move."""

from html import escape

import streamlit as st

from tutor.analysis.forecast.chances import CAVEAT
from tutor.board.card import show_card
from tutor.board.map import show_map
from tutor.board.map_marks import Changes
from tutor.features.learn.lessons import lessons
from tutor.features.review.by_card import SWING_NAMES, PlayedCard, Swings, played_cards, swings_in
from tutor.features.review.chart import chart
from tutor.features.review.review import JudgedTurn, Review
from tutor.features.review.views.games import NAMES, Source, reviewed, save_in, stored_games, try_again
from tutor.formats.saves import MOST_STEPS, Save
from tutor.kit.components import add_style, component
from tutor.kit.controls import choice_row, step_bar
from tutor.kit.display import show_heading, show_note, show_table, show_text
from tutor.kit.links import page_link, write_link
from tutor.kit.parameters import choice, number, open_link
from tutor.kit.storage import store
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.wording.names import signed

_PLACES = {"1": "Costliest", "2": "Second", "3": "Third"}
_BEST = "best"
_MAP_HEIGHT = "clamp(250px, 42vh, 420px)"

GAME = choice("game", NAMES, None, kept=None)
FACTION = choice("faction", PLAYERS, None, kept=None)
TURN = choice("turn", [*_PLACES, _BEST], "1", kept=None)
CARD = number("moment", 1, MOST_STEPS, None, kept=None)

_chances = component("chances")


def show_review() -> None:
    add_style("review.css")
    open_link(GAME, FACTION, TURN, CARD)
    asked, faction, turn, moment = GAME.value, FACTION.value, TURN.value, CARD.value
    if not store().loaded:
        show_text("Opening your game…", quiet=True)
    elif not (sources := stored_games()):
        show_text("Play a game on the Table, or a part of one, and the computer will go through it with you.")
        page_link("/table", "Go to the Table", icon=":material/table_restaurant:")
    else:
        source = asked if asked in sources else sources[0]
        save = save_in(source)
        who = faction or next((seat for seat in PLAYERS if seat not in save.computer), PLAYERS[0])
        _show_pickers(sources, source, who)
        _show_findings(source, save, reviewed(save, who), turn, moment)


def _show_pickers(sources: list[Source], source: Source, who: Faction) -> None:
    def pick_game(new: Source) -> None:
        write_link(game=new, turn=None, moment=None)

    def pick_faction(new: Faction) -> None:
        write_link(faction=new, turn=None)

    if len(sources) > 1:
        choice_row("Game", {each: NAMES[each] for each in sources}, source, key="game", on_change=pick_game)
    seats = {seat: seat.label for seat in PLAYERS}
    choice_row("Whose turns", seats, who, key="faction", on_change=pick_faction)


def _show_findings(source: Source, save: Save, review: Review, asked: str, moment: int | None) -> None:
    cards = played_cards(review)
    turns = dict(zip(_PLACES, review.costliest, strict=False)) | ({_BEST: review.best} if review.best else {})
    name = asked if asked in turns else next(iter(turns), None)
    if moment or not name:
        name, shown = None, min(moment or len(cards), len(cards)) - 1
    else:
        shown = _place_of(turns[name].step, cards)
    with st.container(key="beside-review", horizontal=True):
        with st.container(gap="xsmall"):
            _show_chart(review, cards, shown)
        with st.container(gap="xsmall"):
            _show_turn_buttons(review, turns, name)
            if name:
                _show_turn(source, save, review.faction, turns[name], cards[shown], is_best=name == _BEST)
            else:
                _show_card(source, save, review.faction, cards, shown)
    _show_swings("What moved your chance, over the whole game", swings_in(review.moments, review.faction))
    show_text(f"{CAVEAT} A turn is judged by what could be known then, not by how the dice fell.", quiet=True)
    page_link(
        "/table", "Back to the Table", {"trial": source == "trial" or None}, icon=":material/arrow_back:"
    )


def _place_of(step: int, cards: list[PlayedCard]) -> int:
    return next((place for place, card in enumerate(cards) if step in card.steps), len(cards) - 1)


def _show_chart(review: Review, cards: list[PlayedCard], shown: int) -> None:
    marked = [_place_of(turn.step, cards) for turn in review.costliest]
    lines = "".join(
        f'<span><i class="{who}{" own" if who == review.faction else ""}"></i>{who.label}</span>'
        for who in PLAYERS
    )
    bars = (
        '<span><i class="choices"></i>Choices</span><span><i class="luck"></i>Dice and cards</span>'
        '<span><i class="costly"></i>Your costly turns</span>'
    )
    svg = chart(review.moments[0].chances, cards, review.faction, shown, marked)
    show_text("Chances to win, as the computer estimates them. Tap a card.", quiet=True)
    _chances(
        key="chances",
        data={"html": f"<p>{lines}</p>{svg}<p>{bars}</p>"},
        on_tap_change=lambda: CARD.set(st.session_state["chances"].get("tap")),
    )


def _show_turn_buttons(review: Review, turns: dict[str, JudgedTurn], chosen: str | None) -> None:
    if not review.judged:
        show_note("You have not finished a turn yet, so there is no move to judge.")
    elif not review.costliest:
        show_note("The computer found no better move than yours.", "good")
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        for name in turns:
            st.button(
                _PLACES.get(name, "Best"),
                key=f"turn-{name}",
                type="primary" if name == chosen else "secondary",
                width="stretch",
                on_click=write_link,
                kwargs={"turn": name, "moment": None},
            )


def _show_turn(
    source: Source, save: Save, who: Faction, turn: JudgedTurn, card: PlayedCard, *, is_best: bool
) -> None:
    size = f"about {100 * turn.cost:.0f} in 100" if turn.cost >= 0.01 else "less than 1 in 100"
    step = save.steps[turn.step]
    show_heading(card.title, minor=True)
    if is_best:
        show_note(f"Well played. {turn.why} It beat the next best move by {size}.", "good")
    else:
        show_note(f"{turn.why} The computer puts your chance to win {size} higher with the better move.")
    with st.container(key="review-moves", horizontal=True, gap="xsmall"):
        moves = {"You played": turn.played, "Next best" if is_best else "Better": turn.better}
        plans = {label: Changes.of(step.effects_of(move.answers)) for label, move in moves.items()}
        focus = {space for plan in plans.values() for space in plan.spaces}
        for side, (label, move) in enumerate(moves.items()):
            with st.container(gap="xsmall"):
                st.html(f'<p class="plain"><b>{label}:</b> {escape(move.words)}</p>')
                show_map(step.start, key=f"move-{side}", plan=plans[label], focus=focus, height=_MAP_HEIGHT)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _show_try_again(source, turn.step, who)
        if card.face:
            with st.popover("The card", icon=":material/style:"):
                show_card(card.face, switches=step.start.switches)
        lesson = f"Lesson: {lessons()[turn.lesson].title}"
        page_link("/learn", lesson, {"lesson": turn.lesson}, icon=":material/school:")


def _show_card(source: Source, save: Save, who: Faction, cards: list[PlayedCard], shown: int) -> None:
    card = cards[shown]
    with step_bar(
        key="moment",
        back=(lambda: CARD.set(shown)) if shown else None,
        onward=(lambda: CARD.set(shown + 2)) if shown + 1 < len(cards) else None,
        primary=False,
    ):
        show_text(card.title)
    effects = [effect for step in card.steps for effect in save.steps[step].effects]
    after = save.steps[min(card.steps.stop, len(save.steps) - 1)].start
    show_map(after, key="moment-map", changes=Changes.of(effects))
    show_text("After it: " + ", ".join(f"{seat.label} {_chance(card.after[seat])}" for seat in PLAYERS) + ".")
    _show_swings("What moved your chance on this card", card.swings)
    _show_try_again(source, card.steps.start if card.own_step is None else card.own_step, who)


def _show_swings(title: str, swings: Swings) -> None:
    points = {name: round(100 * swing) for name, swing in zip(SWING_NAMES, swings, strict=True)}
    show_table(("", "Out of 100"), [(name, signed(n)) for name, n in points.items() if n], title=title)


def _show_try_again(source: Source, step: int, who: Faction) -> None:
    if st.button("Try again from here", type="primary", icon=":material/replay:"):
        try_again(source, step, who)


def _chance(chance: float) -> str:
    """An estimate is never shown as a certainty."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"
