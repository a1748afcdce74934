"""Whole games between computer and random players."""

from collections.abc import Callable, Sequence

from tutor.analysis.players.chance import chance_answer, random_answer
from tutor.analysis.players.computer import computer_answer
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

Player = Callable[[Game[State], int], str]
KINDS: dict[str, Player] = {"computer": computer_answer, "random": random_answer}


def play_game(seats: Sequence[Player], seed: int, switches: Switches = NO_SWITCHES) -> Game[State]:
    """From the set-up to the end. The seats are Delhi, Bahmani and Vijayanagara."""
    players: dict[str, Player] = {CHANCE: chance_answer, **dict(zip(PLAYERS, seats, strict=True))}
    game = Game(setup(switches), play)
    while game.decision:
        game.answer(players[game.decision.who](game, seed))
    return game
