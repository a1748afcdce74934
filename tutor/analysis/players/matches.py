"""Whole games between computer and random players."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.analysis.players.chance import chance_answer, random_answer
from tutor.analysis.players.computer import LEVELS, computer_answer
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

MOST_GAMES = 1_000_000  # for one seed, whose games are numbered on from seed × MOST_GAMES

Player = Callable[[Game[State], int], str]
KINDS: dict[str, Player] = {"random": random_answer} | {
    level: partial(computer_answer, level=level) for level in LEVELS
}


def play_game(seats: Sequence[Player], seed: int, switches: Switches = NO_SWITCHES) -> Game[State]:
    """Play from the set-up to the end. The seats are Delhi, Bahmani and Vijayanagara."""
    players: dict[str, Player] = {CHANCE: chance_answer, **dict(zip(PLAYERS, seats, strict=True))}
    game = Game(setup(switches), play)
    while game.decision:
        game.answer(players[game.decision.who](game, seed))
    return game


def final_position(kinds: Sequence[str], switches: Switches, seed: int) -> State:
    """Play one game between the named kinds of player. It can be called in another process."""
    return play_game([KINDS[kind] for kind in kinds], seed, switches).state
