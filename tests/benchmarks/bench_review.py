"""Is a review's "better move" better, and by as much as it says? docs/review.md gives the method."""

import argparse
from multiprocessing import get_context
from statistics import mean, stdev

from tutor.analysis.players import chance_answer
from tutor.analysis.players.matches import KINDS, play_game
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.features.review.review import review
from tutor.formats.saves import Save
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import winners

FIRST_SEED = 8_000_000  # the share of a lead that is real was fitted from 7,000,000 on


def played_out(step, answers, who, seed):
    game = Game(step.start, step.procedure, answers)
    while game.decision:
        game.answer((chance_answer if game.decision.who == CHANCE else KINDS["computer"])(game, seed))
    won = winners(game.state)
    return (who in won) / len(won)


def costliest_turn(number, endings):
    """The cost that the review gives for a beginner's worst turn, and what the better move really gains."""
    who, seed = PLAYERS[number % len(PLAYERS)], FIRST_SEED + number
    session = Session.begin(
        play_game([KINDS["easy" if seat == who else "computer"] for seat in PLAYERS], seed)
    )
    turn = review(Save(session.steps, session.at, seed), who).costliest[0]
    step = session.steps[turn.step]
    # Both are cut at the first die, so that the played move gets no luck from how its own fell.
    game, played = Game(step.start, step.procedure), []
    for name in turn.played.answers:
        if game.past or (played and game.decision.who != who):
            break
        game.answer(name)
        played.append(name)
    seeds = range(seed * endings, (seed + 1) * endings)
    gains = (played_out(step, turn.better.answers, who, n) - played_out(step, played, who, n) for n in seeds)
    return turn.cost, mean(gains)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--endings", type=int, default=10)
    given = parser.parse_args()
    with get_context("spawn").Pool() as pool:
        found = pool.starmap(costliest_turn, [(number, given.endings) for number in range(given.games)], 1)
    said, gained = zip(*found, strict=True)
    margin = 2 * stdev(gained) / len(gained) ** 0.5
    print(f"{given.games} costliest turns, each played out {given.endings} times with either move")
    print(f"The review says {mean(said):.1%}. The better move wins {mean(gained):.1%} ± {margin:.1%} more.")


if __name__ == "__main__":
    main()
