"""The engine knows no game, so these tests give it a tiny one: take coins from a pile of six."""

from dataclasses import dataclass, field

import pytest

from tutor.engine.decisions import DeadEnd, Effect, NotAnOption, Refusal, Refused, Rule, allowed, ask
from tutor.engine.game import Game
from tutor.engine.session import Session

RULE = Rule("1.1")


@dataclass
class Pile:
    coins: int = 6
    log: list = field(default_factory=list, compare=False)

    def copy(self):
        return Pile(self.coins)


def turn(pile, instructive=False):
    """Two players each take one coin or two."""

    def why_not(answer):
        if int(answer) > pile.coins:
            yield Refusal(RULE, "too_few", coins=pile.coins)

    for who in ("north", "south"):
        if pile.coins:
            count = int((yield from ask(who, "take", ("1", "2"), why_not, instructive=instructive)))
            pile.coins -= count
            pile.log.append(Effect("take", RULE, {"count": count}))


def coins(pile):
    return turn(pile) if pile.coins else None


def taken(effects):
    return [effect.facts["count"] for effect in effects]


def test_a_game_is_checkpoints_plus_answers():
    start = Pile()
    game = Game(start, coins, "121")
    assert [(step.start, step.answers) for step in game.past] == [(Pile(6), ("1", "2"))]
    assert (game.start, game.answers, game.state, game.decision.who) == (Pile(3), ["1"], Pile(2), "south")
    assert (taken(game.effects()), taken(game.effects(since=1))) == ([1, 2, 1], [1])
    assert start == Pile(6)


def test_a_forced_answer_is_given_for_the_player_and_not_recorded():
    game = Game(Pile(), coins, "212")
    assert (game.decision, game.skipped, game.past[-1].answers) == (None, ["1"], ("2",))


def test_an_instructive_question_is_put_even_when_forced_and_a_wrong_answer_changes_nothing():
    game = Game(Pile(1), lambda pile: turn(pile, instructive=True))
    with pytest.raises(Refused) as refused:
        game.answer("2")
    with pytest.raises(NotAnOption):
        game.answer("3")
    assert [(no.code, no.facts) for no in refused.value.refusals] == [("too_few", {"coins": 1})]
    assert (game.state, game.answers, list(game.decision.legal())) == (Pile(1), [], ["1"])


def test_a_finished_game_takes_no_answer():
    with pytest.raises(NotAnOption):
        Game(Pile(0), coins).answer("1")


def test_a_question_with_no_legal_answer_is_a_fault():
    with pytest.raises(DeadEnd):
        Game(Pile(), lambda pile: ask("north", "take", ()))


def test_a_fork_goes_its_own_way():
    game = Game(Pile(), coins, "111")
    fork, after = game.fork(), game.after("2")
    fork.answer("1")
    assert (game.state, fork.state, after.state) == (Pile(3), Pile(2), Pile(0))
    assert (len(game.past), len(fork.past)) == (1, 2)


def test_undo_crosses_steps_and_forced_answers_and_leaves_the_session_alone():
    session = Session.begin(Game(Pile(), coins))
    for name in "1112":
        session = finished = session.answer(name)
    piles = []
    while session.can_undo:
        session = session.undo()
        piles.append(session.state.coins)
    assert piles == [3, 4, 5, 6]
    assert finished.state == Pile(0)


def test_legality_stops_at_the_first_reason():
    reasons = iter([Refusal(RULE, "first"), Refusal(RULE, "second")])
    assert not allowed(reasons)
    assert next(reasons).code == "second"
    assert allowed(())


def test_a_rule_lists_each_open_point_once_and_only_if_relied_on():
    assert RULE.given("a").given("a", "b").given_if(False, "c").given_if(True, "d") == Rule(
        "1.1", ("a", "b", "d")
    )
