"""The Menu's export and import of all that this browser remembers."""

from collections.abc import Iterable

import streamlit as st

from tutor.errors import BadInput
from tutor.formats.memory import read_memory, write_memory
from tutor.kit.address import address
from tutor.kit.controls import download, open_fold
from tutor.kit.display import show_faults, show_note, show_text
from tutor.kit.storage import store, stored_texts, write_stored

_FILE_NAME = "vijayanagara-tutor.json"
_TITLES = {
    "table": "the Table's game",
    "progress": "lesson progress",
    "mantua-battle": "the Mantua battle",
    "copy": "your checked copy",
}
_IMPORTS, _DONE = "backup-imports", "backup-done"


def show_backup() -> None:
    fold = open_fold("Export or import everything", "backup")
    if not (fold and store().loaded):
        return
    with fold:
        download("Export everything", write_memory(stored_texts()), _FILE_NAME)
        show_text(
            "Your game, progress, rule options and inputs are kept in this browser only. Safari deletes "
            "a site's storage after seven days without a visit, so export what you want to keep.",
            quiet=True,
        )
        if st.session_state.pop(_DONE, False):
            show_note("Imported.", "good")
        # A new key empties the box.
        if file := st.file_uploader("Import a file", key=f"backup-file-{st.session_state.get(_IMPORTS, 0)}"):
            try:
                _offer(read_memory(file.getvalue()))
            except BadInput as error:
                show_faults(error)


def _offer(slots: dict[str, str]) -> None:
    here = stored_texts()
    replaced = [name for name, text in slots.items() if here.get(name, text) != text]
    show_text(f"The file holds {_in_words(slots) or 'nothing'}.")
    if replaced:
        show_note(f"It replaces what is here for {_in_words(replaced)}. The rest stays.", "warning")
    st.button("Import it", type="primary", key="backup-import", on_click=_take, args=[slots])


def _in_words(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(_TITLES.get(name, "rule options and inputs") for name in names))


def _take(slots: dict[str, str]) -> None:
    address().show_memory()
    for name, text in slots.items():
        write_stored(name, text, overrule=True)
    st.session_state[_IMPORTS] = st.session_state.get(_IMPORTS, 0) + 1
    st.session_state[_DONE] = True
