"""Testing advice: a recorded game is played again with the same cards, and one seat may not follow it."""

from dataclasses import replace
from typing import NamedTuple

from tests.benchmarks.self_play import replayed
from tests.benchmarks.strategy.games import lead, mean, quarter, records
from tutor.analysis.players import chance_answer, computer_answer
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, SOUTH, VIJAYANAGARA

GAMES = 22  # for each trial
_OWN_TURN = ("turn", "action", "second_action")


class Ban(NamedTuple):
    seats: tuple  # they take it in turn, game by game
    answer: str  # what the seat may not choose on its own turn
    quarters: tuple = (1, 2, 3, 4)


BANS = {
    "no_forts": Ban((BAHMANI,), "build"),
    "no_temples": Ban((VIJAYANAGARA,), "build"),
    "no_demand": Ban((DELHI,), "demand_obedience"),
    "no_late_conscript": Ban((DELHI,), "conscript", (3, 4)),
    "late_rebel": Ban(SOUTH, "rebel", (1, 2, 3)),
    "no_event": Ban(PLAYERS, "event"),
    "no_decree": Ban(PLAYERS, "command_and_decree"),
    "no_limited": Ban(PLAYERS, "limited"),
}


def _without(step, who, banned):
    """Pass on the step's questions with one answer struck out, unless it is the only legal one."""
    answer = None
    while True:
        try:
            decision = step.send(answer)
        except StopIteration:
            return
        ours = decision.who == who and decision.question in _OWN_TURN and banned in decision.options
        if ours and any(option != banned for option in decision.legal()):
            others = [option for option in decision.options if option != banned]
            decision = replace(decision, options=others, shortlist=None)
        answer = yield decision


def cost(ban, number, record):
    """Return how much of its final lead the seat loses in this game by the ban."""
    who, followed = ban.seats[number % len(ban.seats)], replayed(record)

    def applies(state):
        return state.turn.to_act == who and quarter(state) in ban.quarters

    def procedure(state):
        step = play(state)
        return _without(step, who, ban.answer) if step and applies(state) else step

    for at, step in enumerate(followed.past):
        if applies(step.start) and ban.answer in step.answers:  # Until here, the two games are the same.
            game = Game(step.start, procedure, past=followed.past[:at])
            while game.decision:
                player = chance_answer if game.decision.who == CHANCE else computer_answer
                game.answer(player(game, record["seed"]))
            return lead(followed.state, who) - lead(game.state, who)
    return 0


def figures():
    games = list(enumerate(records(strong=False)[:GAMES]))
    return {name: mean(cost(ban, *game) for game in games) for name, ban in BANS.items()}
