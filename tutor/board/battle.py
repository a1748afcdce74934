"""A battle's two rows of dice, with the hits marked."""

import streamlit as st

from tutor.board.icons import icon_html
from tutor.kit.components import add_style
from tutor.vijayanagara import dice
from tutor.vijayanagara.battle_facts import Battle, Combatant
from tutor.wording import counted


def show_battle(battle: Battle) -> None:
    add_style("battle.css")
    st.html(f'<div class="battle-dice">{_row(battle.attacker)}{_row(battle.defender)}</div>')


def _row(side: Combatant) -> str:
    def face(die: int) -> str:
        result = "hit" if dice.hits((die,), side.strength) else "miss"
        return f'<span class="battle-die {result}" role="img" aria-label="{die}, a {result}">{die}</span>'

    faces = "".join(map(face, side.dice))
    rolled = side.dice or side.screened
    hits = counted(side.hits, "hit") if rolled else f"{side.dice_count} dice"
    return (
        f'<p><span class="side">{icon_html(side.who)} <b>{side.who.label}</b> '
        f'<small>{counted(side.strength, "Unit")}</small></span>{faces}<span class="hits">{hits}</span></p>'
    )
