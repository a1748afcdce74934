"""What the tick-through found, and the ways to pass it on."""

import streamlit as st

from tutor.board.copy_facts import KEY_POINTS, Part, facts, in_part, title
from tutor.board.copy_findings import report, standing_findings
from tutor.board.my_copy import keep_findings, my_copy, my_findings, show_warnings
from tutor.board.switches import set_option
from tutor.errors import BadInput
from tutor.formats.copy_check import Findings, read_findings, write_findings
from tutor.grammar import so_many
from tutor.kit.controls import download, own_button
from tutor.kit.display import show_faults, show_heading, show_note, show_table, show_text
from tutor.kit.parameters import free_text

FACT = free_text("fact", kept="check")
_IMPORTS = "check-imports"


def show_result() -> None:
    findings = my_findings()
    answers = standing_findings(findings)
    show_table(["", "Match", "Differ", "To check"], [_tally(answers, part) for part in Part])
    if changed := len(findings.keys() & facts().keys()) - len(answers):
        show_note(f"Our wording has changed for {so_many(changed, 'fact')} that you ticked, so we ask again.")
    if onward := next((name for name in facts() if name not in answers), None):
        fine = facts()[onward].part == Part.RULES and onward not in KEY_POINTS
        if fine:
            show_note(
                "That is all that matters most. The rest are fine points, for when you have time.", "good"
            )
        label = "Check the fine points" if fine else f"Go on with {title(onward)}"
        st.button(label, key="check-go-on", on_click=FACT.set, args=[onward])
    _show_differences(answers)

    show_heading("For your group")
    if findings:
        show_text("Send them this file. Once they open it here, their pages show the same marks.", quiet=True)
        download("Save the file", write_findings(findings), "vijayanagara-my-copy.json")
    _show_import(findings)
    if findings:
        show_heading("For the tutor's maintainers")
        show_text("Paste this into a message to them, so that everyone gets the correction.", quiet=True)
        with st.container(key="card-report"):
            show_text(text := report(findings))
            own_button(key="check-report", data={"label": "Copy the report", "text": text})
        with st.popover("Start again"):
            st.button(
                "Delete all my answers and notes", key="check-delete", on_click=keep_findings, args=[{}]
            )


def _tally(answers: Findings, part: Part) -> tuple[str, int, int, int]:
    given = [answers[name].matches if name in answers else None for name in in_part(part)]
    return part.title(), given.count(True), given.count(False), given.count(None)


def _show_differences(answers: Findings) -> None:
    if differences := my_copy().differences:
        show_heading("Where your copy differs")
        show_text("The tutor still plays by its own version, and warns you wherever it is used.", quiet=True)
    for name, warning in differences.items():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"):
            show_warnings([warning])
            switch, finding = facts()[name].switch, answers[name]
            if switch and finding.matches:
                label = f"Turn it {'on' if finding.option else 'off'}"
                st.button(label, key=f"option-{name}", on_click=set_option, args=[switch, finding.option])
            else:
                st.button("Edit", key=f"edit-{name}", on_click=FACT.set, args=[name])


def _show_import(mine: Findings) -> None:
    def take(theirs: Findings) -> None:
        keep_findings({**my_findings(), **theirs})
        st.session_state[_IMPORTS] = st.session_state.get(_IMPORTS, 0) + 1  # a new key empties the box

    file = st.file_uploader("Open a friend's file", key=f"check-file-{st.session_state.get(_IMPORTS, 0)}")
    if not file:
        return
    try:
        given = read_findings(file.getvalue())
    except BadInput as error:
        show_faults(error)
        return
    theirs = standing_findings(given)
    differ = sum(not finding.matches for finding in theirs.values())
    show_text(f"It has {so_many(len(theirs), 'answer')}, with {so_many(differ, 'difference')}.")
    if stale := len(given) - len(theirs):
        show_note(f"It has {stale} more from another version of the tutor, which will be left out.")
    if clashes := [title(name) for name, found in theirs.items() if mine.get(name, found) != found]:
        show_note(f"It replaces your own answer on: {'; '.join(clashes)}. The rest stay.", "warning")
    st.button("Take its answers", key="check-import", type="primary", on_click=take, args=[theirs])
