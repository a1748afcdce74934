"""Timur's final invasion as a question: who stands where on the road to Delhi (2.6)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.analysis.odds.matchup import MOST_UNITS, Force, Matchup
from tutor.errors import BadInput, quoted
from tutor.vijayanagara import timur
from tutor.vijayanagara.board import INVASION_ROUTE, PROVINCES, Space
from tutor.vijayanagara.cards import TIMUR
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, INVADER, MONGOLS, MOST_INFLUENCE, PLAYERS, SUPPLY
from tutor.vijayanagara.scoring import Score, prosperity, score
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.vijayanagara.turn import Turn

Counts = tuple[int, ...]  # one for each space of the route, or for each player
CAPITAL = INVASION_ROUTE.index(Space.DELHI)
NOWHERE = len(INVASION_ROUTE)
MOST_POINTS = Score(prosperity(PROVINCES), SUPPLY["fort"], MOST_INFLUENCE).total


def with_count(counts: Counts, stop: int, count: int) -> Counts:
    return (*counts[:stop], count, *counts[stop + 1 :])


class Invasion(NamedTuple):
    """Cavalry is left out, because one solution covers every number of tokens."""

    mongols: Counts
    units: Counts
    qasbahs: Counts = (0, 0, 0)
    switches: Switches = NO_SWITCHES

    @property
    def stop(self) -> int:
        """Return where both sides first stand together, as an index into the route, or else `NOWHERE`."""
        for stop, invaders in enumerate(self.mongols):
            if invaders and (self.units[stop] or self.qasbahs[stop]):
                return stop
        return NOWHERE

    def at_next_battle(self) -> "Invasion":
        """Move on past every space that has no battle, and to Delhi if none is left."""
        invasion = self
        for stop in range(CAPITAL):
            if invasion.stop == stop:
                break
            invasion = invasion._moved_on(stop)
        return invasion

    def matchup(self, cavalry: int = 0) -> Matchup:
        stop = self.stop
        defender = Force(DELHI, self.units[stop], bool(self.qasbahs[stop]), cavalry)
        return Matchup(Force(MONGOLS, self.mongols[stop]), defender, 0, stop == CAPITAL, self.switches)

    def after(self, mongol_hits: int, delhi_hits: int) -> "Invasion":
        """Take the hits and move on. The Qasbah goes first: a Unit takes a hit as well, and fights on."""
        stop = self.stop
        razed = min(mongol_hits, self.qasbahs[stop])
        left = Invasion(
            with_count(self.mongols, stop, max(0, self.mongols[stop] - delhi_hits)),
            with_count(self.units, stop, max(0, self.units[stop] - mongol_hits + razed)),
            with_count(self.qasbahs, stop, self.qasbahs[stop] - razed),
            self.switches,
        )
        return left if stop == CAPITAL else left._moved_on(stop).at_next_battle()

    def _moved_on(self, stop: int) -> "Invasion":
        def moved(counts: Counts) -> Counts:
            return (*counts[:stop], 0, counts[stop] + counts[stop + 1], *counts[stop + 2 :])

        return Invasion(
            moved(self.mongols), moved(self.units), with_count(self.qasbahs, stop, 0), self.switches
        )

    def gathered(self) -> "Invasion":
        """Return the invasion as it stands after the first Timurid card."""
        state = State()
        for space, invaders in zip(INVASION_ROUTE, self.mongols, strict=True):
            state.add(space, INVADER, invaders)
        for part in timur.FIRST_PARTS:
            part(state)
        return self._replace(mongols=invasion_in(state).mongols)

    @property
    def points(self) -> tuple[str, ...]:
        """Return the open points on which the odds rely."""
        dice = () if self.at_next_battle().stop == NOWHERE else ("mongol_dice", "mongol_charge")
        return ("timur", *dice, *(["defender_without_units"] if dice and any(self.qasbahs) else []))

    def faults(self, cavalry: int) -> Iterator[str]:
        for name, counts, who in (("Invaders", self.mongols, MONGOLS), ("Units", self.units, DELHI)):
            if sum(counts) > MOST_UNITS[who]:
                yield f"There are {sum(counts)} {name} in all, but the game has {MOST_UNITS[who]}."
        if not 0 <= cavalry <= CAVALRY_TOKENS:
            yield f"Delhi can hold from 0 to {CAVALRY_TOKENS} Cavalry tokens, not {cavalry}."


def invasion_in(state: State) -> Invasion:
    """Read the invasion off the pieces as they stand."""
    return Invasion(
        tuple(state.units_of(MONGOLS, space) for space in INVASION_ROUTE),
        tuple(state.units_of(DELHI, space) for space in INVASION_ROUTE),
        tuple(int(state.has_structure(DELHI, space)) for space in INVASION_ROUTE),
        state.switches,
    )


def has_gathered(turn: Turn) -> bool:
    """Say whether the first Timurid card has placed its Invaders."""
    return TIMUR in turn.seen


def points_in(state: State) -> Counts:
    """Return each player's score, without Timur's adjustment."""
    return tuple(score(state, who).before_timur for who in PLAYERS)


def read_counts(text: str, names: Sequence[str], most: int | None = None) -> Counts:
    """Read one whole number for each name, from text such as "6,3,0"."""
    words = text.replace(",", " ").split()
    if len(words) != len(names):
        raise BadInput(f"{quoted(text)} must be {len(names)} numbers, for {', '.join(names)}.")
    limits = "0 or more" if most is None else f"from 0 to {most}"
    faults = [
        f"The number for {name} must be whole and {limits}, not {quoted(word)}."
        for name, word in zip(names, words, strict=True)
        if not (word.isdecimal() and len(word) < 100 and (most is None or int(word) <= most))
    ]
    if faults:
        raise BadInput(*faults)
    return tuple(map(int, words))
