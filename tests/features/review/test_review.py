import json
import pickle
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from tutor.analysis.coach.explanations import DECREE_LESSONS, LESSON_FOR
from tutor.analysis.players import chance_answer, computer_answer, suggest
from tutor.cli import main
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.features.learn.lessons import lessons
from tutor.features.review.review import review
from tutor.formats.position import read_position
from tutor.formats.saves import Save, read_save, write_save
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS

RELEASED = Path(__file__).parents[2] / "formats" / "samples" / "save_1.json"
THREE_QUARTERS = ", ".join(f"6 events, 2 invasions, succession_{number}" for number in (1, 2, 3))
CLOSE_GAME = f"""
dynasty: tughlaq
seen: {THREE_QUARTERS}, 3 events, timur
card: 30
resources: {{delhi: 2, bahmani: 3, vijayanagara: 2}}
influence: {{bahmani: 2, vijayanagara: 2}}
spaces:
  delhi: 12 troops
  mountain_passes: 6 mongols
  gujarat: 4 amirs, troop
  bengal: 2 amirs
  malwa: independent
  orissa: independent
  maharashtra: independent, 4 amirs, fort
  andhra: independent, 3 amirs, 3 rajas
  karnataka: independent, 4 rajas, temple
  tamilakam: independent, 2 rajas, temple
"""


def saved(game):
    session = Session.begin(game)
    return Save(session.steps, session.at, seed=1)


@cache
def played(*answers, to_the_end=False):
    game = Game(read_position(CLOSE_GAME), play, answers)
    while game.decision and (to_the_end or not game.past):
        game.answer((chance_answer if game.decision.who == CHANCE else computer_answer)(game, 1))
    return saved(game)


@cache
def reviewed_to_the_end(*blunder):
    return review(played(*blunder, to_the_end=True), BAHMANI)


@pytest.mark.parametrize(
    "blunder",
    [("pass",), ("limited", "rally", "maharashtra", "1"), ("limited", "migrate", "sindh", "gujarat", "done")],
)
def test_a_planted_blunder_is_the_costliest_turn(blunder):
    save, result = played(*blunder, to_the_end=True), reviewed_to_the_end(*blunder)
    worst = result.costliest[0]
    assert (worst.step, worst.played.answers) == (0, blunder)
    assert worst.cost > 0.05
    assert "Rebel" in worst.better.words
    assert "take Control of" in worst.why
    assert worst.lesson == "control"
    better = Game(save.steps[0].start, play, worst.better.answers)
    assert {Space.GUJARAT, Space.BENGAL} <= set(better.state.controlled_by(BAHMANI))
    assert [turn.cost for turn in result.costliest] == sorted(
        (t.cost for t in result.costliest), reverse=True
    )
    assert len(result.moments) == len(save.steps)
    assert max(result.moments[-1].chances.values()) == 1


def test_a_best_move_is_praised():
    best = suggest(Game(read_position(CLOSE_GAME), play), 1, "strong").answers
    result = review(played(*best), BAHMANI)
    assert not result.costliest
    assert result.best.step == 0
    assert "take Control of" in result.best.why


def test_a_move_is_judged_before_its_dice_and_the_luck_is_told_apart():
    attack = ("limited", "attack", "andhra", "done")
    lucky, unlucky = (review(played(*attack, *dice), BAHMANI) for dice in ("111166", "666611"))
    assert lucky.costliest[0].cost == unlucky.costliest[0].cost
    assert lucky.costliest[0].better == unlucky.costliest[0].better
    assert lucky.moments[0].dice[BAHMANI] > 0 > unlucky.moments[0].dice[BAHMANI]


def test_the_swings_add_up_and_a_draw_is_nobodys_choice():
    calls = []
    result = review(played("pass", to_the_end=True), DELHI, lambda *counts: calls.append(counts))
    moments = pickle.loads(pickle.dumps(result)).moments
    assert calls == [(done + 1, len(moments)) for done in range(len(moments))]
    for moment, following in pairwise(moments):
        for who in PLAYERS:
            swing = moment.choices[who] + moment.dice[who] + moment.cards[who] + moment.edits[who]
            assert moment.chances[who] + swing == pytest.approx(following.chances[who])
    draws = [moment for moment in moments if moment.card is None]
    assert any(draw.cards[DELHI] for draw in draws)
    assert not any(draw.choices[DELHI] or draw.dice[DELHI] for draw in draws)


def test_a_step_that_was_edited_away_or_no_longer_replays_is_not_judged():
    save = played("pass")
    first, second = save.steps
    for steps in [(first, replace(second, edited=True)), (replace(first, answers=("resign",)), second)]:
        result = review(replace(save, steps=steps), BAHMANI)
        assert (result.judged, result.costliest) == (0, ())
        assert result.moments[0].edits[BAHMANI]


def test_every_lesson_that_a_review_can_name_exists():
    assert {*LESSON_FOR.values(), *DECREE_LESSONS.values()} <= set(lessons())


def test_the_command_reads_a_released_save(capsys):
    assert main(["review", str(RELEASED), "--faction", "Delhi", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result["chances"]) == len(read_save(RELEASED.read_text()).steps)
    assert list(result["chances"][0]) == ["delhi", "bahmani", "vijayanagara"]


def test_the_command_gives_the_blunder_to_scripts_and_to_people(tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(write_save(replace(played("pass"), computer={"delhi": "easy", "vijayanagara": "easy"})))
    assert main(["review", str(file), "--json"]) == 0
    (turn,) = json.loads(capsys.readouterr().out)["costliest"]
    assert (turn["step"], turn["played"]) == (0, "Pass")
    assert main(["review", str(file)]) == 0
    text = capsys.readouterr().out
    assert all(part in text for part in ("estimate", turn["better"], turn["why"]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([str(RELEASED), "--faction", "bahmanis"], "Did you mean “bahmani”?"),
        ([str(RELEASED), "--faction", "mongols"], "--faction takes delhi, bahmani or vijayanagara"),
        (["no-such-file.json"], "Can't read"),
        ([__file__], "damaged"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert main(["review", *arguments]) == 2
    assert message in capsys.readouterr().err
