"""Seeded dice and draws, and the player who picks any legal answer."""

from random import Random

from tutor.engine.decisions import Decision
from tutor.engine.game import Game
from tutor.vijayanagara.battle import sides
from tutor.vijayanagara.dice import FACES
from tutor.vijayanagara.state import State

REFUSE_TRANSFER = "no"


def open_decision(game: Game[State]) -> Decision:
    if game.decision is None:
        raise ValueError("The game is over: there is nothing to answer.")
    return game.decision


def chance_answer(game: Game[State], seed: int) -> str:
    """Return the die or card that is due, for a game that keeps its past steps.

    A die follows from the step and the dice already rolled in it, and a card from the number of discards.
    So playing a step again, even differently, brings up the same dice. Another step has other dice.
    """
    decision = open_decision(game)
    if decision.question == "die":
        rolling, _ = sides(decision.facts["battle"], decision.facts["roller"])
        earlier = sum(len(effect.facts["dice"]) for effect in game.state.log if effect.verb == "roll")
        moment = f"{len(game.past)} {earlier + len(rolling.dice)}"
    else:
        moment = str(len(game.state.turn.seen))
    return Random(f"{seed} {decision.question} {moment}").choices(decision.options, decision.weights)[0]


def saved_game_die(seed: int, rolled: int) -> str:
    """Return the next die of a saved game, which has no past steps but records how many it has `rolled`.

    It is one run of dice for the whole game: no undo, edit or detour brings up a different next die.
    """
    return str(Random(f"{seed} die {rolled}").choice(FACES))


def random_answer(game: Game[State], seed: int) -> str:
    """Pick any legal answer, each as likely as the next. It neither offers nor accepts a transfer."""
    decision = open_decision(game)
    if decision.question == "agree":
        return REFUSE_TRANSFER
    return Random(f"{seed} random {len(game.past)} {len(game.answers)}").choice(list(decision.legal()))
