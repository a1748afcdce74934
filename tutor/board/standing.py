"""Where the three factions stand: scores, tracks, and who is Eligible."""

from collections.abc import Collection, Mapping

import streamlit as st

from tutor.board.icons import icon_html
from tutor.kit.components import add_style
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box, Turn
from tutor.wording.names import signed

TRACKS = ("score", "resources", "cavalry", "influence", "dynasty")
_HEADINGS = {
    "score": "VP",
    "resources": 'Res<span class="in-full">ources</span>',
    "cavalry": 'Cav<span class="in-full">alry</span>',
    "influence": 'Inf<span class="in-full">luence</span>',
    "turn": "Turn",
}
_ORDINALS = ("1st", "2nd", "3rd")
_TOOK = {
    Box.COMMAND_AND_DECREE: "Acted",
    Box.EVENT: "Event",
    Box.EVENT_STAYING_ELIGIBLE: "Event",
    Box.COMMAND: "Acted",
    Box.LIMITED: "Limited",
    Box.PASS: "Passed",
}


def show_tracks(
    state: State,
    tracks: Collection[str] = TRACKS,
    *,
    acting: Faction | None = None,
    before: State | None = None,
    seats: Mapping[Faction, str] | None = None,
) -> None:
    """Show a row for each faction.

    Args:
        tracks: Any of `TRACKS`, and "turn" for the flag order and Eligibility. With none, nothing is drawn.
        acting: The faction whose row is lit.
        before: An earlier position. Each number that differs from it shows by how much.
        seats: A word after a faction's name, such as "you".
    """
    columns = [name for name in _HEADINGS if name in tracks and not (name == "turn" and state.turn.over)]

    def cell(who: Faction, column: str) -> str:
        if column == "turn":
            return _place_in_turn(state.turn, who)
        now = _figure(state, who, column)
        if now is None:
            return f"<small>{state.dynasty.title()}</small>" if "dynasty" in tracks else ""
        change = now - (_figure(before, who, column) or 0) if before else 0
        badge = f'<ins class="{"up" if change > 0 else "down"}">{signed(change)}</ins>' if change else ""
        return f"<b>{now}{badge}</b>"

    def row(who: Faction) -> str:
        seat = f' <small class="seat {seats[who]}">{seats[who]}</small>' if seats and who in seats else ""
        cells = "".join(f'<td class="of-{column}">{cell(who, column)}</td>' for column in columns)
        return (
            f'<tr class="{who}{" acting" if who == acting else ""}">'
            f'<th scope="row">{icon_html(who)}{who.label}{seat}</th>{cells}</tr>'
        )

    if not columns:
        return
    headings = "".join(f'<th scope="col" class="of-{name}">{_HEADINGS[name]}</th>' for name in columns)
    add_style("standing.css")
    st.html(
        f'<div class="standing"><table><thead><tr><th scope="col"><span class="unseen">Faction</span></th>'
        f"{headings}</tr></thead><tbody>{''.join(map(row, PLAYERS))}</tbody></table></div>"
    )


def _figure(state: State, who: Faction, column: str) -> int | None:
    return score(state, who).total if column == "score" else getattr(state, column).get(who)


def _place_in_turn(turn: Turn, who: Faction) -> str:
    if who in turn.ineligible:
        return '<span class="out">Ineligible</span>'
    order = [each for each in FLAG_ORDER.get(turn.card or "", ()) if each not in turn.ineligible]
    if not order:
        return "Eligible"
    box = dict(turn.acted).get(who)
    status = _TOOK[box] if box else "<b>To act</b>" if who == turn.to_act else "Eligible"
    return f'<span class="flag">{_ORDINALS[order.index(who)]}</span>{status}'
