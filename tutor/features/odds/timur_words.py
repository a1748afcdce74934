"""Timur's odds in players' words, for the command and the page alike."""

from collections.abc import Mapping, Sequence

from tutor.analysis.odds.timur import Victory, Worth
from tutor.wording import listed
from tutor.wording.odds import percent, signed

MEANING = "points for Delhi, on average"
EXACT = "Exact, with Delhi spending Cavalry and choosing losses as well as it can over all the battles."
LOSSES = "Delhi loses a Qasbah before any Unit."


def chances_in_words(adjustments: Mapping[int, float]) -> str:
    likeliest = max(adjustments, key=adjustments.__getitem__)
    gain = sum(chance for adjustment, chance in adjustments.items() if adjustment > 0)
    loss = sum(chance for adjustment, chance in adjustments.items() if adjustment < 0)
    return (
        f"Most likely {signed(likeliest, 0)} ({percent(adjustments[likeliest])}). "
        f"Delhi gains points in {percent(gain)} of invasions, and loses some in {percent(loss)}."
    )


def worth_rows(worth: Worth) -> list[tuple[str, str]]:
    rows = [(f"Unit in {space.label}", signed(gain)) for space, gain in worth.unit.items()]
    return rows if worth.token is None else [*rows, ("Cavalry token", signed(worth.token))]


def shared_in_words(victory: Victory) -> str:
    """Empty if no victory can be shared."""
    return f"A shared victory ({percent(victory.shared)}) counts for each." if victory.shared else ""


def victory_in_words(victory: Victory) -> str:
    return ", ".join(f"{who.label} {percent(chance)}" for who, chance in victory.chances.items()) + "."


def standings_in_words(scores: Sequence[int], resources: Sequence[int]) -> str:
    points, held = (listed(list(map(str, counts))) for counts in (scores, resources))
    return f"From scores of {points}, and Resources of {held}."
