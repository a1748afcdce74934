"""Each drill's answers are worked out again here, straight from the rules."""

from collections import Counter

import pytest

from tutor.features.learn.drills import DRILLS, next_kind, question
from tutor.features.learn.lessons import lessons
from tutor.formats.progress import Progress
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import PROSPERITY
from tutor.vijayanagara.pieces import OWNER

SEEDS = range(40)


def asked(kind):
    return [question(kind, seed) for seed in SEEDS]


@pytest.mark.parametrize("kind", DRILLS)
def test_questions_are_possible_explained_varied_and_repeatable(kind):
    questions = asked(kind)
    for one in questions:
        assert one.answer in one.choices
        assert one.why
        assert (one.lesson or DRILLS[kind].lesson) in lessons()
        assert one.state is None or not list(validity.faults(one.state))
    assert Counter(one.answer for one in questions).most_common(1)[0][1] < len(SEEDS) * 0.75
    assert question(kind, 7) == questions[7]


def test_control_needs_more_than_all_the_others_and_the_cases_are_close():
    close = 0
    for one in asked("control"):
        counts = Counter()
        for piece, count in one.pieces.items():
            counts[OWNER[piece].label] += count
        ((leader, most),) = counts.most_common(1)
        assert one.answer == (leader if 2 * most > counts.total() and "Independent" in one.text else "Nobody")
        close += abs(2 * most - counts.total()) <= 1
    assert close > len(SEEDS) * 0.8


def test_delhi_scores_and_collects_from_tributary_provinces():
    for kind, words, share in (("score", "Delhi's", 1), ("income", "Collect Tribute", 2)):
        questions = [one for one in asked(kind) if words in one.text]
        assert questions
        for one in questions:
            assert int(one.answer) == (18 - sum(PROSPERITY[space] for space in one.state.control)) // share


def test_rally_adds_home_temple_and_control():
    for one in asked("rally"):
        (space,) = one.focus
        who, home = ("vijayanagara", "karnataka") if "Rajas" in one.text else ("bahmani", "maharashtra")
        temple = who == "vijayanagara" and "temple" in one.state.pieces[space]
        assert int(one.answer) == 1 + (space == home) + temple + (one.state.control.get(space) == who)


def test_charge_or_screen_agrees_with_counting():
    for one in asked("cavalry"):
        attacker, defender = one.battle.attacker, one.battle.defender

        def holds(hits_taken, hits_dealt, attacker=attacker, defender=defender):
            mine = defender.units + defender.structure - hits_taken
            theirs = attacker.units + attacker.structure - max(0, hits_dealt - len(attacker.support))
            return mine > max(0, theirs)

        charge = holds(attacker.hits, defender.hits + (min(defender.units, 5) + 1 in defender.dice))
        screen = holds(
            attacker.hits - any(1 < die <= min(attacker.strength, 5) for die in attacker.dice), defender.hits
        )
        assert one.answer == [["Neither", "Screen"], ["Charge", "Either"]][charge][screen]


def test_a_missed_drill_comes_back_more_often_until_it_is_put_right():
    def share(progress):
        return sum(next_kind(progress, seed) == "hits" for seed in range(600))

    missed = Progress().drilled("hits", right=False)
    mended = missed.drilled("hits", right=True).drilled("hits", right=True)
    assert share(missed) > 2 * share(Progress())
    assert share(mended) == share(Progress())
