"""Timur's numbers in the page's link. Those that it leaves out are a position's, or else an example's."""

from typing import Any, NamedTuple, cast

from tutor.analysis.odds.invasion import (
    MOST_POINTS,
    Counts,
    Invasion,
    has_gathered,
    invasion_in,
    points_in,
    read_counts,
    with_count,
)
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.board.switches import current_switches
from tutor.features.odds.views.position import KEPT, POSITION
from tutor.features.odds.views.roll import dice_parameter
from tutor.kit import parameters
from tutor.kit.address import NONE, remembered
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter
from tutor.kit.queries import Value
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, MONGOLS, MOST_RESOURCES, PLAYERS
from tutor.vijayanagara.state import State

Entered = tuple[int | None, ...]  # for each player, its number if that has been entered
_BLANK = "x"
_NOT_ENTERED: Entered = (None,) * len(PLAYERS)


class TimurForm(NamedTuple):
    invasion: Invasion
    cavalry: int
    scores: Entered = _NOT_ENTERED
    resources: Entered = _NOT_ENTERED
    gather: bool = False  # the first Timurid card's Invaders are still to be added

    @property
    def tiebreak(self) -> bool:
        """Until all the Resources are in, they break no tie."""
        return None not in self.resources

    @property
    def standings(self) -> tuple[Counts, Counts] | None:
        """Return the points and the Resources, once all the points are in."""
        resources = self.resources if self.tiebreak else (0,) * len(PLAYERS)
        return None if None in self.scores else cast(tuple[Counts, Counts], (self.scores, resources))


_EXAMPLE = TimurForm(Invasion((6, 3, 0), (2, 4, 4)), 3)
_EMPTY = TimurForm(Invasion((0, 0, 0), (0, 0, 0)), 0)


def _forces(name: str, most: int) -> Parameter[Counts]:
    spaces = [space.label for space in INVASION_ROUTE]
    return Parameter(name, lambda text: read_counts(text, spaces, most), (), kept=KEPT)


def _standings(name: str, most: int) -> Parameter[Entered]:
    def parse(text: str) -> Entered:
        words = text.replace(",", " ").split()
        filled = ",".join("0" if word == _BLANK else word for word in words) if _BLANK in words else text
        counts = read_counts(filled, [who.label for who in PLAYERS], most)
        return tuple(None if word == _BLANK else count for word, count in zip(words, counts, strict=True))

    return Parameter(name, parse, _NOT_ENTERED, kept=KEPT)


_MONGOLS, _UNITS = _forces("mongols", MOST_UNITS[MONGOLS]), _forces("units", MOST_UNITS[DELHI])
_QASBAH = parameters.choices("qasbah", INVASION_ROUTE, kept=KEPT)
_CAVALRY = parameters.number("cavalry", 0, CAVALRY_TOKENS, 0, kept=KEPT)
_GATHER = parameters.flag("gather", kept=KEPT)
_SCORES, _RESOURCES = _standings("scores", MOST_POINTS), _standings("resources", MOST_RESOURCES)
ROLL = dice_parameter("timur_roll", KEPT)
_PIECES: tuple[Parameter[Any], ...] = (_MONGOLS, _UNITS, _QASBAH, _CAVALRY, _GATHER)
CHANGES = (*_PIECES, _SCORES, _RESOURCES)
PARAMETERS = (*CHANGES, ROLL)


def read_form(state: State | None) -> TimurForm:
    if state:
        resources = tuple(state.resources[who] for who in PLAYERS)
        to_come = not has_gathered(state.turn)
        given = TimurForm(invasion_in(state), state.cavalry[DELHI], points_in(state), resources, to_come)
    else:  # real scores must not meet an example's pieces
        given = _EMPTY if _gives(_SCORES) and not _gives(_MONGOLS, _UNITS) else _EXAMPLE

    qasbahs = given.invasion.qasbahs
    if (named := _QASBAH.value_or(None)) is not None:
        qasbahs = tuple(int(space in named) for space in INVASION_ROUTE)
    mongols, units = _MONGOLS.value_or(given.invasion.mongols), _UNITS.value_or(given.invasion.units)
    return TimurForm(
        Invasion(mongols, units, qasbahs, current_switches()),
        _CAVALRY.value_or(given.cavalry),
        _SCORES.value_or(given.scores),
        _RESOURCES.value_or(given.resources),
        _GATHER.value_or(given.gather),
    )


def _gives(*any_of: Parameter[Any]) -> bool:
    """Say whether one of them has a good value."""
    return any(each.value_or(None) for each in any_of)


def is_example() -> bool:
    return not _gives(POSITION, _MONGOLS, _UNITS, _SCORES)


def earlier_pieces() -> dict[str, str]:
    """Return the pieces that the reader last entered, as parameters. A link with scores has hidden them."""
    earlier = remembered("/odds", KEPT)
    pieces = {each.name: earlier[each.name] for each in _PIECES if each.name in earlier}
    return pieces if pieces.get(_UNITS.name, "").strip("0,") else {}


def change(name: str, at: int, value: int) -> None:
    """Change one number. `at` is its space or its player, where it has one."""
    form = read_form(POSITION.value)  # afresh: an earlier tap may have been answered in this same run
    invasion = form.invasion
    values: dict[str, Value] = {"mongols": invasion.mongols, "units": invasion.units, "cavalry": form.cavalry}
    if name in ("scores", "resources"):
        entered = with_count(getattr(form, name), at, value)
        values[name] = [_BLANK if number is None else number for number in entered]
    elif name == "qasbah":
        held = zip(INVASION_ROUTE, with_count(invasion.qasbahs, at, value), strict=True)
        values[name] = [space for space, qasbah in held if qasbah] or NONE
    elif name in ("mongols", "units"):
        values[name] = with_count(getattr(invasion, name), at, value)
    else:
        values[name] = value
    if name not in ("scores", "resources"):
        values[ROLL.name] = None  # a different battle starts with empty dice
    write_link(**values)
