"""Dice tapped in, for a battle or for Timur."""

from collections.abc import Iterable
from functools import partial
from html import escape
from typing import NamedTuple

from tutor.analysis.odds.advice import Roll, Rolled, as_thrown
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.features.odds.advice_words import hits_in_words
from tutor.features.odds.views.inputs import row, side
from tutor.kit.display import show_heading, show_table, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter
from tutor.typed_dice import UNSET, read_dice, write_dice
from tutor.vijayanagara.dice import FACES, hits, hits_on
from tutor.vijayanagara.pieces import MONGOLS
from tutor.wording.odds import does

_FACES = {face: str(face) for face in FACES}


class Thrown(NamedTuple):
    """The dice in one of the link's parameters, as far as they have been tapped in."""

    parameter: Parameter[list[list[int]]]
    sides: list[list[int]]  # as many as each side rolls
    extra: bool  # the link has more

    @property
    def roll(self) -> Roll | None:
        if any(UNSET in faces for faces in self.sides):
            return None
        return Roll(*(tuple(sorted(faces)) for faces in self.sides))


def dice_parameter(name: str, kept: str) -> Parameter[list[list[int]]]:
    return Parameter(name, read_dice, [[], []], kept=kept)


def read_thrown(parameter: Parameter[list[list[int]]], matchup: Matchup) -> Thrown:
    given = parameter.value
    counts = (matchup.attack_dice, matchup.defence_dice)
    sides = [(faces + [UNSET] * count)[:count] for faces, count in zip(given, counts, strict=True)]
    extra = any(any(faces[count:]) for faces, count in zip(given, counts, strict=True))
    return Thrown(parameter, sides, extra)


def show_die_rows(thrown: Thrown, matchup: Matchup, *outdates: str) -> None:
    """Show a row for each die. A tap also takes the parameters that it `outdates` out of the link."""

    def tapped(whose: int, at: int, face: int) -> None:
        # Read afresh: an earlier tap may have been answered in this same run.
        sides = read_thrown(thrown.parameter, matchup).sides
        sides[whose][at] = face
        write_link(**{thrown.parameter.name: write_dice(sides)}, **dict.fromkeys(outdates))

    if thrown.extra:
        show_text("More dice were given than this battle has, so the last are left out.", quiet=True)
    for whose, force in enumerate((matchup.attacker, matchup.defender)):
        faces, key = thrown.sides[whose], f"{thrown.parameter.name}-{whose}"
        with side(force.who, key):
            show_heading(_needs(force) if faces else f"{does(force.who, 'roll')} no dice")
            for at, face in enumerate(faces):
                label, tap = f"_{force.who.label}_ Die {at + 1}", partial(tapped, whose, at)
                row(label, _FACES, face or None, key=f"{key}-{at}", on_change=tap)


def _needs(force: Force) -> str:
    if not force.strength:
        return f"{force.who.label} has no Units, so no die hits"
    highest = hits_on(force.strength)
    charge = f", and Charge one {highest + 1}" if force.who == MONGOLS else ""
    return f"{does(force.who, 'hit')} on {highest}{' or less' if highest > 1 else ''}{charge}"


def show_ranked(title: str, choices: Iterable[tuple[str, str]]) -> None:
    numbered = [(f"{place}. {choice}", result) for place, (choice, result) in enumerate(choices, start=1)]
    show_table((), numbered, title=title, kind="ranked")


def hits_html(matchup: Matchup, roll: Roll, *, spent: bool = False) -> str:
    """Return each side's dice before any token is spent, with the hits filled in and counted."""
    return f'<p class="thrown">{" ".join(map(_side_html, as_thrown(matchup, roll, spent=spent)))}</p>'


def _side_html(rolled: Rolled) -> str:
    who, faces = rolled.force.who, []
    charged_at = rolled.dice.index(rolled.charged) if rolled.charged else None
    for at, die in enumerate(rolled.dice):
        now = die - 1 if at == charged_at else die
        kind = "die hit" if hits((now,), rolled.force.strength) else "die"
        faces.append(f'<span class="{kind}">{die if now == die else f"{die}→{now}"}</span>')
    return (
        f'<span style="--own: var(--{who})"><small>{escape(who.label)}: {hits_in_words(rolled)}</small> '
        f"<span>{' '.join(faces)}</span></span>"
    )
