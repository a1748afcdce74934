"""The three chances as lines, over bars that tell one faction's swings of choice from those of luck."""

from collections.abc import Collection, Iterator, Sequence

from tutor.analysis.forecast.chances import Chances
from tutor.features.review.by_card import PlayedCard
from tutor.vijayanagara.pieces import PLAYERS, Faction

WIDTH, HEIGHT = 366, 214
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 360, 8, 138  # of the lines
_AXIS, _TALLEST = 182, 28  # of the bars
_LEAST_SCALE = 0.1  # so that a quiet game's bars stay small


def chart(
    start: Chances, cards: Sequence[PlayedCard], who: Faction, shown: int, marked: Collection[int]
) -> str:
    """Return the SVG. Each card is a column to tap; `marked` cards get a dot on the faction's line."""
    step = (_RIGHT - _LEFT) / len(cards)
    series = [start, *(card.after for card in cards)]

    def x(place: float) -> str:
        return f"{_LEFT + place * step:.1f}"

    def y(chance: float) -> str:
        return f"{_BOTTOM - chance * (_BOTTOM - _TOP):.1f}"

    def parts() -> Iterator[str]:
        yield f'<rect class="shown" x="{x(shown)}" y="2" width="{step:.1f}" height="{HEIGHT - 4}" rx="3"/>'
        for chance in (0, 0.5, 1):
            yield f'<path class="grid" d="M{_LEFT} {y(chance)}H{_RIGHT}"/>'
            yield f'<text x="{_LEFT - 3}" y="{y(chance)}">{chance:.0%}</text>'
        for seat in sorted(PLAYERS, key=lambda seat: seat == who):
            points = " ".join(f"{x(place)},{y(chances[seat])}" for place, chances in enumerate(series))
            yield f'<polyline class="{seat}{" own" if seat == who else ""}" points="{points}"/>'
        for place in marked:
            yield f'<circle cx="{x(place + 1)}" cy="{y(cards[place].after[who])}" r="4"/>'
        yield f'<path class="grid" d="M{_LEFT} {_AXIS}H{_RIGHT}"/>'
        yield f'<text x="{_LEFT - 3}" y="{_AXIS - 12}">gain</text>'
        yield f'<text x="{_LEFT - 3}" y="{_AXIS + 12}">loss</text>'
        swings = [{"choices": card.swings.choices, "luck": card.swings.luck} for card in cards]
        scale = _TALLEST / max(_LEAST_SCALE, *(abs(swing) for pair in swings for swing in pair.values()))
        for place, pair in enumerate(swings):
            for offset, (kind, swing) in zip((0.1, 0.52), pair.items(), strict=True):
                outline = f"M{x(place + offset)} {_AXIS}v{-swing * scale:.1f}h{0.38 * step:.1f}V{_AXIS}z"
                yield f'<path class="{kind}" d="{outline}"/>'
            yield f'<rect data-card="{place + 1}" x="{x(place)}" y="0" width="{step:.1f}" height="{HEIGHT}"/>'

    now = ", ".join(f"{seat.label} {series[-1][seat]:.0%}" for seat in PLAYERS)
    label = f"The chances to win, card by card. At the last card: {now}."
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{label}">{"".join(parts())}</svg>'
