"""What an owner found on checking the tutor against the printed game. See docs/formats.md."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tutor.errors import BadInput, quoted
from tutor.formats.documents import read_document
from tutor.formats.position import check_format

FORMAT = 1
KIND = "copy"
SLOT = "copy"
MOST_FINDINGS = 300
LONGEST_NOTE = 200

_FACT_ID = re.compile(r"[a-z0-9_]{1,40}")


class Finding(NamedTuple):
    matches: bool
    ours: str  # a fingerprint of the wording that was compared
    note: str = ""
    option: bool = False  # whether the fact's rule option was on


Findings = Mapping[str, Finding]


def tidy_note(text: str) -> str:
    """Return the note on one line, within the limit, and with only characters that can be printed."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split())[:LONGEST_NOTE]


def write_findings(findings: Findings) -> str:
    def data(finding: Finding) -> dict[str, object]:
        return {key: value for key, value in finding._asdict().items() if value or key == "matches"}

    found = {fact: data(finding) for fact, finding in findings.items()}
    return json.dumps({"format": FORMAT, "kind": KIND, "findings": found}, ensure_ascii=False, indent=1)


def read_findings(source: str | bytes) -> dict[str, Finding]:
    """Return the findings by the id of their fact, or raise `BadInput`. Unknown facts are kept."""
    data = read_document(source)
    if isinstance(data, dict):
        check_format(data, FORMAT, "checked copy")
    if not isinstance(data, dict) or data.get("kind") != KIND or "format" not in data:
        raise BadInput("This is not a file from “Check it against my copy”, or it is cut short.")
    found = data.get("findings")
    if not isinstance(found, dict) or len(found) > MOST_FINDINGS:
        raise BadInput(f"findings: expected up to {MOST_FINDINGS} facts, each under its id.")
    return {fact: _finding(fact, given) for fact, given in found.items()}


def _finding(fact: str, given: Any) -> Finding:
    where = f"The finding for {quoted(fact)}"
    if not _FACT_ID.fullmatch(fact):
        raise BadInput(f"{where} has no id such as “malwa”, “16” or “mongol_dice”.")
    if not isinstance(given, dict):
        raise BadInput(f"{where} is damaged.")
    values: dict[str, Any] = {"matches": None, "ours": "", "note": "", "option": False} | given
    for key, kind in Finding.__annotations__.items():
        if not isinstance(values[key], kind):
            raise BadInput(f"{where} needs {'true or false' if kind is bool else 'text'} as its “{key}”.")
        if len(str(values[key])) > LONGEST_NOTE:
            raise BadInput(f"{where} has over {LONGEST_NOTE} characters in its “{key}”.")
    return Finding(values["matches"], tidy_note(values["ours"]), tidy_note(values["note"]), values["option"])
