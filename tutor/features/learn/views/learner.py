"""The learner's progress, which lives in their browser."""

from dataclasses import dataclass

import streamlit as st

from tutor.errors import BadInput
from tutor.formats.memory import inputs_slot, read_inputs, write_inputs
from tutor.formats.progress import Progress, read_progress, write_progress
from tutor.kit.controls import download
from tutor.kit.display import show_faults, show_note, show_text
from tutor.kit.storage import keep_mine, read_stored, show_storage_problem, write_stored

_SLOT = "progress"
_UNFINISHED = inputs_slot("/learn", "unfinished")
_UNSAVED = "progress-unsaved"
_FILE_NAME = "vijayanagara-progress.json"


@dataclass
class Learner:
    progress: Progress
    faults: tuple[str, ...] = ()  # why the stored progress can't be read

    def keep(self, progress: Progress) -> None:
        """Nothing is stored until the browser has answered, and never over text that we can't read."""
        self.progress = progress
        if read_stored(_SLOT).loaded and not self.faults:
            write_stored(_SLOT, write_progress(progress))
        else:
            st.session_state[_UNSAVED] = progress

    @property
    def unfinished(self) -> dict[str, str]:
        """For each task begun, it has the number of hints seen and then the taps. The latest comes last."""
        return read_inputs(read_stored(_UNFINISHED).text)

    def work_on(self, task: str, done: str | None = None) -> None:
        """Remember this as the latest task, with what has been `done` in it if that has changed."""
        if read_stored(_UNFINISHED).loaded:
            begun = self.unfinished
            others = {name: text for name, text in begun.items() if text and name != task}
            done = begun.get(task, "") if done is None else done
            write_stored(_UNFINISHED, write_inputs(others | {task: done}), overrule=True)


def open_learner() -> Learner:
    """The page needn't wait for the browser: whatever is done meanwhile is merged in."""
    stored = read_stored(_SLOT)
    unsaved: Progress | None = st.session_state.get(_UNSAVED)
    if not stored.loaded:
        return Learner(unsaved or Progress())
    try:
        progress = read_progress(stored.text) if stored.text else Progress()
    except BadInput as error:
        return Learner(unsaved or Progress(), error.faults)
    learner = Learner(progress)
    if unsaved:
        learner.keep(st.session_state.pop(_UNSAVED).merged(progress))
    if stored.problem == "changed":
        _merge_other_tab(learner, stored.theirs)
    return learner


def _merge_other_tab(learner: Learner, theirs: str | None) -> None:
    try:
        merged = learner.progress.merged(read_progress(theirs) if theirs else Progress())
    except BadInput:
        return  # `show_problems` lets the learner choose
    learner.keep(merged)
    keep_mine(_SLOT)


def show_problems(learner: Learner) -> None:
    show_storage_problem(_SLOT, "progress")
    if learner.faults:
        show_faults(
            [*learner.faults, "Your saved progress is left as it is, and new progress isn't being saved."]
        )


def show_progress_tools(learner: Learner) -> None:
    show_text(
        "Your progress is kept in this browser only, and Safari deletes it after seven days without a visit. "
        "Export it to keep it, or to move it to another.",
        quiet=True,
    )
    with st.container(horizontal=True):
        text = read_stored(_SLOT).text if learner.faults else write_progress(learner.progress)
        download("Export", (text or "").encode(errors="replace"), _FILE_NAME)
        with st.popover(
            "Reset", icon=":material/restart_alt:", key=f"reset-{st.session_state.get('resets', 0)}"
        ):
            show_text("Forget every task and drill? This can't be undone, so export first if in doubt.")
            st.button("Yes, forget it all", type="primary", key="reset-progress", on_click=_reset)
    if outcome := st.session_state.pop("progress-imported", None):
        show_faults(outcome) if isinstance(outcome, BadInput) else show_note(outcome, "good")
    st.file_uploader(
        "Import: this adds to what you have done", key="progress-file", on_change=_import, args=[learner]
    )


def _reset() -> None:
    for held in (_UNSAVED, "work", "coached"):
        st.session_state.pop(held, None)
    st.session_state["resets"] = st.session_state.get("resets", 0) + 1  # a new key closes the popover
    if read_stored(_SLOT).loaded:
        write_stored(_SLOT, None)
        write_stored(_UNFINISHED, None)


def _import(learner: Learner) -> None:
    if file := st.session_state.get("progress-file"):
        try:
            learner.keep(learner.progress.merged(read_progress(file.getvalue())))
            st.session_state["progress-imported"] = f"Imported. Tasks done: {len(learner.progress.tasks)}."
        except BadInput as error:
            st.session_state["progress-imported"] = error
