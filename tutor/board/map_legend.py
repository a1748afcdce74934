"""The map's legend, drawn with the map's own parts."""

from functools import cache

from tutor.board.map_arrows import arrow, count_chip
from tutor.board.map_drawing import definitions
from tutor.board.map_shapes import Rect, icon
from tutor.board.map_stacks import Stack, badge, nameplate
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA


def _row(*drawings: str, y: int = 0) -> str:
    left = -13 * (len(drawings) - 1)
    return "".join(f'<g transform="translate({left + 26 * at} {y})">{d}</g>' for at, d in enumerate(drawings))


def _province(standing: str) -> str:
    ground = '<rect class="wash" x="-37" y="-13" width="74" height="26" rx="4"/>'
    name = nameplate("Malwa", 2, standing, Rect(-35, -6, 70, 13)).svg
    return f'<g class="space {standing}">{ground}</g>{name}'


def _range() -> str:
    peaks = icon("mountain", -7, -1, 18) + icon("mountain", 6, 0, 20)
    return f'<path class="range" d="M-26 2-4-14 26-2 4 14z"/>{peaks}'


def _move(style: str) -> str:
    return arrow([(x, 0) for x in range(-30, 31, 5)], style) + count_chip(3, (-6, 0), style)


@cache
def legend() -> str:
    """Return a list, in HTML, of each sign and its meaning."""
    entries = {
        "<b>Delhi, Bahmani, Vijayanagara:</b> all their pieces there. A majority is larger.": _row(
            Stack(DELHI, 3).svg, Stack(BAHMANI, 2).svg, Stack(VIJAYANAGARA, 1).svg
        ),
        "<b>Mongol</b> Invaders.": Stack(MONGOLS, 4).svg,
        "One of the 2 is a <b>Qasbah, Fort or Temple</b>.": _row(
            *(Stack(who, 2, built=True).svg for who in (DELHI, BAHMANI, VIJAYANAGARA)), y=4
        ),
        "3 Troops and 1 <b>Governor</b>.": _row(Stack(DELHI, 4, special=1).svg, y=-3),
        "2 are <b>Rebelling</b>. The other Amirs or Rajas are Obedient.": _row(
            Stack(BAHMANI, 3, special=2).svg, Stack(VIJAYANAGARA, 5, special=2).svg, y=-3
        ),
        "No banner: a <b>Tributary</b>. The coin is its <b>Prosperity</b>.": _province("tributary"),
        "A white banner: Independent and <b>Uncontrolled</b>.": _province("uncontrolled"),
        "A faction's banner: its <b>Control</b>.": _province(BAHMANI),
        "A <b>City</b>. Provinces that meet there are adjacent, even at a corner.": icon("city", 0, 0, 18),
        "The <b>Vindhya Range</b>. Provinces across it are not adjacent.": _range(),
        "3 pieces <b>moved</b>.": _move(BAHMANI),
        "Pieces <b>placed, removed or flipped</b>.": _row(
            badge("+2", BAHMANI, 0, 0), badge("−1", DELHI, 0, 0), icon("flip", 0, 0, 14)
        ),
        "A <b>battle</b>, and a warning.": _row(*(icon(sign, 0, 0, 16) for sign in ("battle", "warning"))),
        "Hollow and blue: only <b>proposed</b>.": _move("plan"),
    }
    items = "".join(
        f'<li><svg class="art" viewBox="-39 -18 78 36" aria-hidden="true">{svg}</svg>'
        f"<span>{words}</span></li>"
        for words, svg in entries.items()
    )
    return f'<svg class="shapes" aria-hidden="true">{definitions(items)}</svg><ul class="legend">{items}</ul>'
