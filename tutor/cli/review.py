"""Review a saved game: the chances to win, and a faction's costliest turns.

A turn is judged by what could be known then, not by how the dice fell.

example:
  tutor review game.json --faction bahmani
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tutor.analysis.forecast.chances import CAVEAT
from tutor.errors import BadInput, did_you_mean, quoted
from tutor.features.review.by_card import swings_in
from tutor.features.review.review import JudgedTurn, Review, review
from tutor.formats.documents import read_file
from tutor.formats.saves import MOST_SAVE_BYTES, Save, read_save
from tutor.vijayanagara.cards import SUCCESSIONS
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.wording import card_name, listed, subject

_CAUSES = ("its own choices", "its rivals' choices", "dice", "cards", "edits")  # of each of the `Swings`


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game saved from the Table, finished or not")
    parser.add_argument(
        "--faction",
        metavar="NAME",
        help="delhi, bahmani or vijayanagara (default: the only seat that a person played)",
    )


def run(arguments: argparse.Namespace) -> int:
    save = read_save(read_file(Path(arguments.file), MOST_SAVE_BYTES))
    faction = _faction(arguments.faction, save)
    with tqdm(total=len(save.steps), unit="step", leave=False, disable=None) as bar:
        result = review(save, faction, lambda done, steps: bar.update())
    print(json.dumps(_data(result)) if arguments.json else "\n".join(_lines(result)))
    return 0


def _faction(name: str | None, save: Save) -> Faction:
    choices = listed(map(str, PLAYERS), "or")
    if name is None:
        people = [who for who in PLAYERS if who not in save.computer]
        if len(people) != 1:
            raise BadInput(f"Say whose turns to review, with --faction {choices}.")
        return people[0]
    if name.strip().lower() not in PLAYERS:
        raise BadInput(f"--faction takes {choices}, not {quoted(name)}.{did_you_mean(name, PLAYERS)}")
    return Faction(name.strip().lower())


def _data(result: Review) -> dict[str, Any]:
    def turn_data(turn: JudgedTurn) -> dict[str, Any]:
        words = {"played": turn.played.words, "better": turn.better.words}
        answers = {"played_answers": turn.played.answers, "better_answers": turn.better.answers}
        return turn._asdict() | words | answers

    best = result.best
    return {
        "faction": result.faction,
        "chances": [moment.chances for moment in result.moments],
        "swings": [
            {"choices": m.choices, "dice": m.dice, "cards": m.cards, "edits": m.edits} for m in result.moments
        ],
        "costliest": [turn_data(turn) for turn in result.costliest],
        "best": best and {"step": best.step, "played": best.played.words, "gain": best.cost, "why": best.why},
    }


def _lines(result: Review) -> Iterator[str]:
    moments, who = result.moments, result.faction

    def when(turn: JudgedTurn) -> str:
        return f"Step {turn.step}, {card_name(moments[turn.step].card or '')}"

    yield CAVEAT
    yield f"{'':<32}{''.join(f'{other.label:>14}' for other in PLAYERS)}"
    stages = {"Start": moments[0]}
    stages |= {card_name(m.card): m for m in reversed(moments) if m.card in SUCCESSIONS}
    for name, moment in [
        *sorted(stages.items(), key=lambda stage: stage[1].cards_played),
        ("Last step", moments[-1]),
    ]:
        yield f"{name:<32}{''.join(f'{moment.chances[other]:>14.0%}' for other in PLAYERS)}"
    points = (round(100 * swing) for swing in swings_in(moments, who))
    parts = [f"{moved:+} from {cause}" for cause, moved in zip(_CAUSES, points, strict=True) if moved]
    if parts:
        yield f"\nHow the chance of {subject(who)} moved, in points: {listed(parts)}."
    if not result.judged:
        yield f"\nThe save holds no finished turn of {subject(who)} to review."
    elif not result.costliest:
        yield f"\nThe computer found no better move for {subject(who)}."
    for turn in result.costliest:
        yield f"\n{when(turn)}: it cost {100 * turn.cost:.1f} points of chance to win."
        yield from (f"  Played: {turn.played.words}", f"  Better: {turn.better.words}", f"  {turn.why}")
    if best := result.best:
        yield f"\n{when(best)}: a best move.\n  Played: {best.played.words}\n  {best.why}"
