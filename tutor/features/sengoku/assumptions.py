"""What the blog leaves open."""

from dataclasses import dataclass

from tutor.other_games.settings import Gaps, gap


@dataclass(frozen=True)
class Assumptions(Gaps):
    off_table: str = gap(
        "clamp", "losses", "A result of 0, 7 or 8 counts as", clamp="1 or 6", extend="0%, 70% or 80%"
    )
    rounding: str = gap("nearest", "losses", "Rounding", nearest="nearest, halves up", down="down", up="up")
    capped: bool = gap(True, "losses", "Losses stop at the army's strength")
    units_paid: str = gap(
        "smallest",
        "losses",
        "Units removed",
        smallest="least that covers the loss",
        weakest="weakest first",
        strongest="strongest first",
    )

    half_moon: str = gap(
        "defender",
        "formations",
        "Half Moon is for",
        defender="the defender",
        both="both (house rule)",
        nobody="nobody",
    )
    generals: str = gap(
        "sum", "formations", "Several generals' CPs", sum="are added", best="only the best counts"
    )

    two_to_one: bool = gap(True, "combat", "Exactly 2:1 is quick combat")
    close_odds: bool = gap(True, "combat", "Closer odds are worked out anyway")
    honor: str = gap(
        "either", "combat", "Honor can go to", either="either side", attacker="the attacker only"
    )
    rounds: int = gap(1, "combat", "Rounds before the armies part", 1, 2)


DEFAULTS = Assumptions()
