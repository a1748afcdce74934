"""Which of this browser's games is reviewed, and the review itself, worked out once."""

from typing import Literal

import streamlit as st

from tutor.board.table_position import GAME, TRIAL
from tutor.features.review.by_card import rewound
from tutor.features.review.review import Review, gathered, jobs, look_at
from tutor.formats.saves import Save, step_json
from tutor.formats.stored_games import Packer, unpack
from tutor.kit.navigation import page
from tutor.kit.storage import read_stored, write_stored
from tutor.kit.workers import think, think_each
from tutor.vijayanagara.pieces import Faction

Source = Literal["game", "trial", "kept"]

# Trying again makes a new trial, so a trial that was being reviewed is kept in a slot of its own.
SLOTS: dict[Source, str] = {"game": GAME, "trial": TRIAL, "kept": "table-reviewed"}
NAMES: dict[Source, str] = {"game": "My game", "trial": "The trial", "kept": "The trial before"}
_STEPS_A_MOVE = 4  # of the progress bar


def stored_games() -> list[Source]:
    return [source for source, slot in SLOTS.items() if read_stored(slot).text]


def save_in(source: Source) -> Save:
    """Raise `BadInput` if what the browser holds is damaged."""
    text = read_stored(SLOTS[source]).text or ""
    if st.session_state.get("review-save", (None,))[0] != text:
        st.session_state["review-save"] = text, think(unpack, text)
    save: Save = st.session_state["review-save"][1]
    return save


def reviewed(save: Save, who: Faction) -> Review:
    """Show a progress bar while the workers think. What they have done outlasts a tap that interrupts."""
    wanted = jobs(save, who)
    names = [(step_json(step), *job[1:]) for step, job in zip(save.steps, wanted, strict=True)]
    known = st.session_state.get("review-steps", {})
    done = st.session_state["review-steps"] = {name: known[name] for name in names if name in known}
    left = {name: job for name, job in zip(names, wanted, strict=True) if name not in done}
    place, order = st.empty(), list(left)
    for count, (index, look) in enumerate(think_each(look_at, left.values()), start=1):
        done[order[index]] = look
        if count % _STEPS_A_MOVE == 1:
            place.progress(count / len(left), "Going through your game…")
    place.empty()
    return gathered(save, who, [done[name] for name in names])


def try_again(source: Source, step: int, who: Faction) -> None:
    """Open the game at that step as a trial on the Table. The game that was reviewed stays as it is."""
    save = save_in(source)
    if source == "trial":
        write_stored(SLOTS["kept"], read_stored(TRIAL).text)
    write_stored(TRIAL, Packer().pack(rewound(save, step, who)))
    st.switch_page(page("/table"), query_params={"trial": "1"})
