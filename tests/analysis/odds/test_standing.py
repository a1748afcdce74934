"""A battle and its odds rest on the same open points."""

from random import Random

import pytest

from tests.fuzz.random_play import random_answer, scarce_position
from tests.vijayanagara.table import Table
from tutor.analysis.odds.matchup import matchup_of
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("3 troops, 2 rebelling rajas", ()),
        ("3 troops, fort, 2 rebelling rajas", ("fort_dice",)),
        ("troop, qasbah, 2 rebelling rajas", ("attacker_losses",)),
        ("troop, qasbah, temple", ("delhi_target", "defender_without_units")),
    ],
)
def test_delhi_attacks_vijayanagara(pieces, points):
    script = "delhi: attack malwa vijayanagara" if "fort" in pieces else "delhi: attack malwa"
    table = Table(malwa=pieces).begin(script)
    assert table.rules("battle") == [" ".join(("3.2.4", *points))]
    assert matchup_of(table.decision.facts["battle"]).points == points


def test_the_odds_of_every_battle_in_random_games_cite_what_the_battle_cites():
    battles = []
    for seed in range(40):
        rng = Random(seed)
        game = Game(scarce_position(rng), play)
        while game.decision:
            game.answer(random_answer(game.decision, rng))
        battles += [effect for effect in game.effects() if effect.verb == "battle"]
    assert len(battles) > 300
    for effect in battles:
        assert set(matchup_of(effect.facts["battle"]).points) == set(effect.rule.points) - {"timur"}
