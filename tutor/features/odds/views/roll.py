"""Dice tapped in, for a battle or for Timur."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from tutor.analysis.odds.advice import Roll
from tutor.analysis.odds.matchup import Matchup
from tutor.features.odds.views.inputs import die_rows
from tutor.kit.display import show_heading
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter
from tutor.kit.text import show_text
from tutor.typed_dice import UNSET, read_dice, write_dice
from tutor.vijayanagara.dice import hits, hits_on
from tutor.wording import counted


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
    return Thrown(
        parameter, sides, any(any(faces[count:]) for faces, count in zip(given, counts, strict=True))
    )


def show_die_rows(thrown: Thrown, matchup: Matchup, *outdates: str) -> None:
    """Show a row for each die. A tap also takes the parameters that it `outdates` out of the link."""

    def tapped(side: int, at: int, face: int) -> None:
        # Read afresh: an earlier tap may have been answered in this same run.
        sides = read_thrown(thrown.parameter, matchup).sides
        sides[side][at] = face
        write_link(**{thrown.parameter.name: write_dice(sides)}, **dict.fromkeys(outdates))

    if thrown.extra:
        show_text("More dice were given than this battle has, so the last are left out.", quiet=True)
    for side, (faces, force) in enumerate(
        zip(thrown.sides, (matchup.attacker, matchup.defender), strict=True)
    ):
        needs = f"hits on {hits_on(force.strength)} or less" if force.strength else "no Units, so no hits"
        show_heading(f"{force.who.label}: {needs if faces else 'no dice'}")
        die_rows(
            force.who.label, faces, key=f"{thrown.parameter.name}-{side}", on_change=partial(tapped, side)
        )


def hits_html(matchup: Matchup, roll: Roll) -> str:
    """Return each side's dice as they stand, with the hits filled in and counted."""

    def faces(dice: Sequence[int], strength: int) -> str:
        kinds = ("die hit" if hits((die,), strength) else "die" for die in dice)
        return " ".join(f'<span class="{kind}">{die}</span>' for kind, die in zip(kinds, dice, strict=True))

    sides = "".join(
        f"<span><small>{escape(force.who.label)}: {counted(count, 'hit')}</small> "
        f"<span>{faces(dice, force.strength)}</span></span> "
        for force, dice, count in zip(
            (matchup.attacker, matchup.defender), roll, roll.hits(matchup), strict=True
        )
    )
    return f'<p class="thrown">{sides}</p>'
