"""Advice that minds Control and Influence once the goal is settled."""

from random import Random

import pytest

from tutor.analysis.odds.advice import Roll, advise, reachable
from tutor.analysis.odds.best_play import result_of_hits
from tutor.analysis.odds.goals import Goal, goals_for
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.analysis.odds.stakes import choices_by_stakes, stakes_of
from tutor.features.odds.advice_words import advice_lines, result_in_words
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA


@pytest.mark.parametrize(
    ("matchup", "goal", "roll", "words"),
    [
        (  # Two hits to one leave 3 against 2. One hit each leaves no majority and no shift.
            Matchup(Force(VIJAYANAGARA, 4), Force(BAHMANI, 4, cavalry=1)),
            Goal.CLEAR,
            Roll((2, 3, 6, 6), (1, 6)),
            "Screen the 2. For 1 token, that denies Vijayanagara Control and saves 1 Influence.",
        ),
        (  # Vijayanagara keeps Control whatever happens, but two losses each would shift nothing.
            Matchup(Force(VIJAYANAGARA, 8, cavalry=1), Force(BAHMANI, 3)),
            Goal.CONTROL,
            Roll((1, 1, 6, 6), (1, 2)),
            "For 1 token, that wins the Influence shift.",
        ),
        (  # Two losses would leave the three Rajas with more than the other two together.
            Matchup(Force(DELHI, 2), Force(BAHMANI, 2, cavalry=1), bystanders=3),
            Goal.CONTROL,
            Roll((2, 2, 6, 6), (6, 6)),
            "Screen the 2. For 1 token, that denies Vijayanagara Control.",
        ),
        (
            Matchup(Force(DELHI, 3, cavalry=1), Force(BAHMANI, 4)),
            Goal.BREAK,
            Roll((1, 4, 6, 6), (6, 6)),
            "Charge the 4 to a 3. For 1 token, that gives Delhi Control. No Cavalry to spend.  "
            "Delhi loses 0, Bahmani loses 2. Delhi ends with Control, 3 pieces to 2.",
        ),
    ],
)
def test_the_spend_that_changes_the_stakes_leads_with_its_price(matchup, goal, roll, words):
    advice = advise(matchup, goal, roll, ranked=choices_by_stakes)
    lines = [f"{line.advice}. {line.remark}" for line in advice_lines(matchup, advice, spent=False)]
    assert words in " ".join([*lines, result_in_words(matchup, advice.result)])


def worth(matchup, goal, result, attacking):
    who = matchup.force(attacking).who
    held = [0 if holder is None else 1 if holder == who else -1 for holder in stakes_of(matchup, result)]
    return goal.for_side(result.value, attacking), *held


def test_the_advice_is_as_good_as_trying_every_spend_and_never_costs_the_goal():
    rng = Random(1)
    for _ in range(150):
        forces = (Force(who, rng.randint(1, 5), cavalry=rng.randint(0, 2)) for who in rng.sample(PLAYERS, 2))
        matchup = Matchup(*forces, bystanders=rng.choice([0, 0, 3]))
        goal = rng.choice(goals_for(matchup))
        roll = Roll(*(tuple(sorted(rng.choices(range(1, 7), k=count))) for count in (4, 2)))
        advice = advise(matchup, goal, roll, ranked=choices_by_stakes)
        assert advice.result.value == advise(matchup, goal, roll).result.value
        replies = [
            result_of_hits(matchup, goal, *end.hits(matchup))
            for end in reachable(matchup, advice.attack.roll, False)
        ]
        assert worth(matchup, goal, advice.result, False) == max(
            worth(matchup, goal, r, False) for r in replies
        )
        attacks = [
            choices_by_stakes(matchup, goal, after, False)[0].result
            for after in reachable(matchup, roll, True)
        ]
        assert worth(matchup, goal, advice.result, True) == max(
            worth(matchup, goal, r, True) for r in attacks
        )
