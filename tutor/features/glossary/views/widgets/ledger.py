"""Score, income, supply or strength, kept up to date as the reader edits the position."""

from html import escape

import streamlit as st

from tutor.board.chips import rule_chip
from tutor.board.editor import show_editor
from tutor.board.icons import icon_html
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets.ledgers import Ledger, Row, rows
from tutor.features.glossary.widgets.setups import LedgerSetup
from tutor.kit.display import show_note
from tutor.scenarios.runner import map_focus
from tutor.vijayanagara.pieces import PIECES, Faction

_TRACKS = {
    Ledger.SCORE: ("influence",),
    Ledger.FINAL_SCORE: ("influence", "resources"),
    Ledger.INCOME: ("influence", "resources"),
    Ledger.SUPPLY: ("influence",),
    Ledger.STRENGTH: (),
}
_POSITION = kept.position("counted")
PARAMETERS = (_POSITION,)


def show_ledger(setup: LedgerSetup, key: str) -> None:
    state = _POSITION.value or setup.position.copy()
    spaces = map_focus(setup)
    present = [who for who in Faction if who in setup.factions or any(setup.position.presence[who].values())]
    totals = st.container(key=f"totals-{key}")
    possible = show_editor(
        state,
        key=f"{key}-editor",
        on_change=kept.keep_in(_POSITION),
        spaces=spaces,
        pieces=[piece for who in present for piece in PIECES[who]],
        tracks={track for ledger in setup.shows for track in _TRACKS[ledger]},
        factions=present,
        markers=setup.shows != (Ledger.SUPPLY,),
        with_map=len(spaces) > 1,
    )
    with totals:
        lines = [row for ledger in setup.shows for row in rows(ledger, state, setup.factions, spaces)]
        st.html(f'<div class="ledger" role="status">{"".join(map(_row, lines))}</div>')
    if not possible:
        show_note("The totals are those of the last position that was possible.", "warning")
    kept.show_reset(key, _POSITION)


def _row(row: Row) -> str:
    return (
        f'<div class="entry {row.who}"><p class="sum"><b>{icon_html(row.who)} {escape(row.title)}</b>'
        f"<strong>{escape(row.total)}</strong></p>"
        f'<div class="meter"><i style="width:{max(0, min(1, row.share)):.0%}"></i></div>'
        f'<p class="parts">{escape(row.words)}. {rule_chip(row.rule)}</p></div>'
    )
