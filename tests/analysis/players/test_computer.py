import re

import pytest

from tests.analysis.discards import THREE_QUARTERS
from tutor.analysis.players import chance_answer, computer, computer_answer, random_answer, suggest
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.modes import play, try_anything
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.setup import setup


def late(card, rest):
    """The last Event of the game."""
    text = f"dynasty: tughlaq\nseen: {THREE_QUARTERS}, 5 events, timur\ncard: {card}\n{rest}"
    return Game(read_position(text), play)


def finish_step(game, seed=0):
    steps = len(game.past)
    while game.decision and len(game.past) == steps:
        game.answer((chance_answer if game.decision.who == CHANCE else computer_answer)(game, seed))
    return game.state


def test_it_rebels_where_it_has_the_majority_and_says_so():
    game = late(30, "resources: {bahmani: 2}\nspaces: {gujarat: '4 amirs, troop', bengal: 2 amirs}")
    reason = suggest(game).reason
    assert finish_step(game).controlled_by(BAHMANI) == [Space.GUJARAT, Space.BENGAL]
    assert "Rebel" in reason
    assert "take Control of Bengal (2 VP) and Gujarat (2 VP)" in reason


def test_delhi_campaigns_or_marches_to_win_a_province_back():
    game = late(
        11,
        "resources: {delhi: 3}\n"
        "spaces: {delhi: 9 troops, malwa: '4 troops, governor', gujarat: 'independent, 2 amirs'}",
    )
    assert "make Gujarat Tributary again (2 VP)" in suggest(game).reason
    assert finish_step(game).is_tributary(Space.GUJARAT)


def test_delhi_mans_the_capital_before_timur():
    game = late(4, "resources: {delhi: 1}\nspaces: {mountain_passes: 7 mongols, delhi: 5 troops}")
    assert "guard the road to the capital" in suggest(game).reason
    assert finish_step(game).units_of(DELHI, Space.DELHI) == 10


def test_a_forced_recall_spares_its_control():
    position = read_position(
        "resources: {bahmani: 2}\ninfluence: {vijayanagara: 1}\n"
        "spaces: {maharashtra: amir, karnataka: 'independent, 4 rajas, 2 troops', tamilakam: 12 rajas}"
    )
    game = Game(
        position, try_anything, ["bahmani", "limited", "migrate", "karnataka", "maharashtra", "shift"]
    )
    assert (game.decision.who, game.decision.question) == (VIJAYANAGARA, "recall")
    assert finish_step(game).controller(Space.KARNATAKA) == VIJAYANAGARA


def test_it_screens_to_keep_control_in_the_design_articles_battle():
    position = read_position(
        "resources: {delhi: 1}\ncavalry: {bahmani: 1}\n"
        "spaces: {madhyadesh: 'independent, 4 troops, 4 amirs, fort', malwa: '2 troops, qasbah'}"
    )
    game = Game(position, try_anything, ["delhi", "attack", "madhyadesh", "malwa", "2", *"25625"])
    assert computer_answer(game).startswith("screen")
    assert suggest(game).reason.endswith("1 hit against 1.")


def test_it_refuses_a_gift():
    game = Game(setup(), try_anything, ["delhi", "transfer", "bahmani", "give_resources", "5"])
    assert computer_answer(game) == "no"


def test_it_does_not_answer_for_chance():
    with pytest.raises(ValueError, match="not for a faction"):
        suggest(Game(setup(), play))


def test_a_reload_in_mid_turn_changes_nothing():
    game = Game(setup(), play, ["33"])
    plan = suggest(game, 3)
    for at, answer in enumerate(plan.answers):
        if at in (2, len(plan.answers) - 1):
            computer._plan.cache_clear()
        reloaded = Game(game.start, play, game.answers)
        assert suggest(reloaded, 3) == (plan.answers[at:], plan.reason)
        game.answer(answer)


def test_a_hint_starts_from_what_the_person_has_chosen():
    game = Game(setup(), play, ["11", "limited", "conscript"])
    answers = suggest(game).answers
    step = game.after(*answers).past[-1]
    assert step.answers == ("limited", "conscript", *answers)


@pytest.mark.parametrize("card", EVENTS)
def test_it_can_play_either_side_of_every_event(card):
    who = PLAYERS[int(card) % 3]
    for side in ("unshaded", "shaded")[: 1 if card == "26" else 2]:
        game = Game(setup(), try_anything, [who, "event", card])
        if card != "26":
            game.answer(side)
        if not game.past:
            finish_step(game)
        assert len(game.past) == 1
        assert not list(validity.faults(game.state))


@pytest.mark.parametrize("seat", PLAYERS)
def test_it_far_outscores_two_random_players_and_its_reasons_come_true(seat):
    game, promises, kept = Game(setup(), play), {}, 0
    while decision := game.decision:
        if decision.who == seat:
            suggestion = suggest(game, 11)
            assert "\n" not in suggestion.reason
            if decision.question == "turn" and "hoping" not in suggestion.reason:
                promises[len(game.past)] = suggestion.reason
            game.answer(suggestion.answer)
        else:
            game.answer((chance_answer if decision.who == CHANCE else random_answer)(game, 11))
    points = {who: score(game.state, who).total for who in PLAYERS}
    assert points.pop(seat) >= max(points.values()) + 6  # In the benchmark its mean is over 20 VP.

    for step, reason in promises.items():
        before, after = game.past[step].start, game.past[step + 1].start
        for space in Space:
            if f"take Control of {space.label}" in reason:
                assert after.controller(space) == seat != before.controller(space)
            if f"make {space.label} Tributary" in reason:
                assert after.is_tributary(space) and not before.is_tributary(space)
            if counts := re.search(rf"in {space.label} \((\d+) to (\d+)\)", reason):
                assert (after.pieces_of(seat, space), after.pieces_against(seat, space)) == tuple(
                    map(int, counts.groups())
                )
            kept += space.label in reason
        for track, gain in re.findall(r"(Resources|Influence|Cavalry) \(\+(\d+)\)", reason):
            assert getattr(after, track.lower())[seat] - getattr(before, track.lower())[seat] == int(gain)
    assert kept


def test_delhi_spends_its_last_token_to_finish_timur():
    game = late("timur", "cavalry: {delhi: 1}\nspaces: {delhi: 'troop, mongol'}")
    for die in "16626":
        game.answer(die)
    assert computer_answer(game) == "charge_2"
