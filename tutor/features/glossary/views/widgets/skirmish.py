"""One battle, with dice to turn by hand: Charge, Screen and choose the losses."""

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.editor import show_editor
from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.switches import current_switches
from tutor.errors import BadInput
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets.battles import Skirmish
from tutor.formats.links import position_token
from tutor.kit.display import show_faults, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import items
from tutor.kit.queries import Value
from tutor.scenarios.expectations import latest_battle
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE, FACES
from tutor.vijayanagara.pieces import Faction

_ALREADY_SHOWN = ("action", "battle", "roll")  # the dice on show say all this
_FORCES, _MOVES = kept.position("forces"), kept.moves("fought")
_DICE = {
    "attack_dice": items("attack_dice", [*map(str, FACES)], (), ATTACK_DICE),
    "defence_dice": items("defence_dice", [*map(str, FACES)], (), DEFENCE_DICE),
}
PARAMETERS = (_FORCES, _MOVES, *_DICE.values())


def _dice(name: str, example: tuple[int, ...]) -> tuple[int, ...]:
    turned = tuple(map(int, _DICE[name].value))
    return turned + example[len(turned) :]


def _change(**values: Value) -> None:
    write_link(**values, fought=None)


def show_skirmish(opening: Skirmish, key: str) -> None:
    position = (_FORCES.value or opening.position).copy()
    position.switches = current_switches()
    dice = {name: _dice(name, getattr(opening, name)) for name in _DICE}
    skirmish = opening.model_copy(update={"position": position, **dice})
    play, forces = board_columns(key)
    with forces:
        show_text("Change the forces, and the battle starts again.", quiet=True)
        show_editor(
            position,
            key=f"{key}-editor",
            on_change=lambda edited: _change(forces=position_token(edited)),
            spaces=[opening.space],
            tracks=["cavalry"],
            factions=[who for who in Faction if opening.position.pieces_of(who, opening.space)],
            with_map=False,
        )
    with play:
        try:
            holder = kept.held_session(key, _MOVES, skirmish.session, made_from=skirmish)
        except BadInput as error:
            show_faults(error)
            return
        session, battle = holder.session, latest_battle(holder.session)
        assert battle
        for name, side in (("attack_dice", battle.attacker), ("defence_dice", battle.defender)):
            faces = dice[name]
            with st.container(
                key=f"dice-{name}-{key}", horizontal=True, vertical_alignment="center", gap="xsmall"
            ):
                show_text(f"{side.who.label} roll:")
                for at, face in enumerate(faces[: side.dice_count]):
                    turned = (*faces[:at], face % len(FACES) + 1, *faces[at + 1 :])
                    st.button(str(face), key=f"{key}-{name}-{at}", on_click=_change, kwargs={name: turned})
        show_text("Tap a die to turn it to its next face.", quiet=True)
        if session.at.step:
            show_battle(battle)
        else:
            Panel(holder, key).show_question()
        show_account(effect for effect in session.effects() if effect.verb not in _ALREADY_SHOWN)
        kept.show_undo(key, holder, restart=lambda: _change(forces=None, attack_dice=None, defence_dice=None))
