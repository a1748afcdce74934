"""One battle, with dice to turn by hand: Charge, Screen and choose the losses."""

from dataclasses import replace

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.editor import show_editor
from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.switches import current_switches
from tutor.errors import BadInput
from tutor.features.glossary.views.widgets.undo import show_undo
from tutor.features.glossary.widgets.battles import Skirmish
from tutor.kit.controls import held
from tutor.kit.text import show_faults, show_text
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.dice import FACES
from tutor.vijayanagara.pieces import Faction

_ALREADY_SHOWN = ("action", "battle", "roll")  # the dice on show say all this


def show_skirmish(opening: Skirmish, *, key: str) -> None:
    # Answers given under other switches might no longer be legal.
    switches = current_switches()
    skirmish, keep = held(f"{key}-{'-'.join(switches.on)}", opening, None)
    position = skirmish.position.copy()
    position.switches = switches
    skirmish = replace(skirmish, position=position)

    def change(**fields: object) -> None:
        keep(replace(skirmish, **{"answers": (), **fields}))  # type: ignore[arg-type]

    play, forces = board_columns(key)
    with forces:
        show_text("Change the forces, and the battle starts again.", quiet=True)
        show_editor(
            position,
            key=f"{key}-editor",
            on_change=lambda edited: change(position=edited),
            spaces=[opening.space],
            tracks=["cavalry"],
            factions=[who for who in Faction if opening.position.pieces_of(who, opening.space)],
            with_map=False,
        )
    with play:
        try:
            game = skirmish.game()
        except BadInput as error:
            show_faults(error)
            return
        battles: list[Battle] = [e.facts["battle"] for e in game.effects() if "battle" in e.facts]
        for name, side in (("attack_dice", battles[0].attacker), ("defence_dice", battles[0].defender)):
            faces = getattr(skirmish, name)
            with st.container(
                key=f"dice-{name}-{key}", horizontal=True, vertical_alignment="center", gap="xsmall"
            ):
                show_text(f"{side.who.label} roll:")
                for at, face in enumerate(faces[: side.dice_count]):
                    turned = (*faces[:at], face % len(FACES) + 1, *faces[at + 1 :])
                    st.button(str(face), key=f"{key}-{name}-{at}", on_click=change, kwargs={name: turned})
        show_text("Tap a die to turn it to its next face.", quiet=True)
        if game.past:
            show_battle(battles[-1])
        else:
            Panel(game, key, on_answer=lambda name: change(answers=(*skirmish.answers, name))).show_question()
        show_account(effect for effect in game.effects() if effect.verb not in _ALREADY_SHOWN)
        show_undo(
            key,
            undo=(lambda: change(answers=skirmish.answers[:-1])) if skirmish.answers else None,
            restart=lambda: keep(opening),
        )
