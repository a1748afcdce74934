"""What the note leaves open. It has no attrition formula at all, so every loss rests on these."""

from dataclasses import dataclass

from tutor.other_games.settings import Gaps, gap


@dataclass(frozen=True)
class Assumptions(Gaps):
    curve: str = gap("linear", "attrition", "Losses follow", linear="the shortfall", squared="its square")
    rate_elite: int = gap(5, "attrition", "Elite rate, %", 0, 100, 5)
    rate_veteran: int = gap(10, "attrition", "Veteran rate, %", 0, 100, 5)
    rate_regular: int = gap(20, "attrition", "Regular rate, %", 0, 100, 5)
    rate_levy: int = gap(40, "attrition", "Levy rate, %", 0, 100, 5)
    wear_infantry: int = gap(100, "attrition", "Infantry multiplier, %", 0, 400, 25)
    wear_cavalry: int = gap(100, "attrition", "Cavalry multiplier, %", 0, 400, 25)
    wear_elephants: int = gap(100, "attrition", "Elephant multiplier, %", 0, 400, 25)
    wear_chariots: int = gap(100, "attrition", "Chariot multiplier, %", 0, 400, 25)
    wear_engines: int = gap(100, "attrition", "Engine multiplier, %", 0, 400, 25)
    wear_demoralized: int = gap(100, "attrition", "Demoralized multiplier, %", 0, 400, 25)
    rounding: str = gap("down", "attrition", "Losses are rounded", down="down", nearest="to nearest", up="up")
    ambush_loss: int = gap(0, "attrition", "Lost to ambush on a forced march, %", 0, 50)

    several_areas: str = gap(
        "average",
        "gathering",
        "Several areas in a turn give",
        average="their average by MP",
        last="the last only",
        sum="their sum",
    )
    depletion: int = gap(0, "gathering", "Capacity used up by each turn's stay, %", 0, 100, 5)
    plunder_depletion: int = gap(0, "gathering", "And by each turn's plunder, %", 0, 100, 5)
    shared: int = gap(0, "gathering", "Capacity taken by other armies", 0, 1_000_000, 1_000)
    undisciplined: str = gap(
        "half", "gathering", "Undisciplined (50%) means", half="half the troops", chance="an even chance"
    )
    superiority: str = gap(
        "entered", "gathering", "Enemy cavalry superiority is", entered="entered", counted="more cavalry"
    )
    stores: bool = gap(False, "gathering", "A surplus is stored, up to one turn's food")
    sea_supply: int = gap(0, "gathering", "Supplied by sea each turn", 0, 1_000_000, 1_000)

    train_limit: int = gap(0, "train", "Most that a train brings (0 for no limit)", 0, 1_000_000, 1_000)
    train_eats: int = gap(0, "train", "A train eats", 0, 100_000, 500)
    depot_test: str = gap(
        "end", "train", "The depot must be near", end="the move's end", any="any area entered"
    )

    chariot_eats: int = gap(12, "army", "A chariot eats", 1, 50)
    engine_eats: int = gap(20, "army", "A siege engine eats", 1, 100)
    empty_army: bool = gap(False, "army", "An empty army is allowed, and counts as fed")

    elephant_mp: int = gap(12, "movement", "MP of elephants", 6, 15)
    chariot_mp: int = gap(12, "movement", "MP of chariots", 6, 15)
    engines_need_train: bool = gap(True, "movement", "Siege engines mean a siege train")
    light_is_fast: bool = gap(True, "movement", "All light cavalry has 15 MP")
    leftover_mp: str = gap(
        "lapse", "movement", "MP too few for the next area", lapse="lapse", enter="still enter it"
    )
    celeritas_mp: int = gap(3, "movement", "Extra MP from Celeritas", 0, 6)
    celeritas_sm: int = gap(10, "movement", "SM of a forced march with Celeritas", 0, 30, 5)

    red_wins_ties: int = gap(50, "collision", "Chance that Red wins a tie, %", 0, 100, 10)
    battle_chance: int = gap(50, "collision", "Chance of battle after a pin, %", 0, 100, 10)
    resume_chance: int = gap(100, "collision", "Chance that an evader moves on, %", 0, 100, 10)


DEFAULTS = Assumptions()
