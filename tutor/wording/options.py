"""What each answer's button says."""

from typing import cast

from tutor.engine.decisions import Decision
from tutor.vijayanagara.battle import SUPPORTERS
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.dice import SPENDS, can_charge
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.vijayanagara.turn import Box
from tutor.vijayanagara.vocabulary import Question
from tutor.wording.names import action_name, card_name, counted

BOX_NAMES: dict[str, str] = {
    Box.COMMAND_AND_DECREE: "Command and Decree",
    Box.EVENT: "Event",
    Box.EVENT_STAYING_ELIGIBLE: "Event, Stay Eligible",
    Box.COMMAND: "Command, no Decree",
    Box.LIMITED: "Limited Command",
    Box.PASS: "Pass",
}
_LABELS = BOX_NAMES | {
    "free": "Free Command",
    "kept_event": "The kept Event",
    "special_card": "A special card",
    "place_governor": "Place a Governor",
    "place_qasbah": "Place a Qasbah",
    "place_raja": "Place a Raja",
    "shift": "Pay for the shift",
    "no_shift": "No shift",
    "receive_resources": "Ask for Resources",
    "receive_cavalry": "Ask for Cavalry",
}
_DONE: dict[Question, str] = {
    "second_action": "End the turn",
    "granted_action": "None",
    "support": "No support",
    "campaign": "Stop here",
    "cavalry": "Spend no more",
    "compel_removal": "Remove nobody",
    "origin": "No more",
}


def option_label(decision: Decision, option: str) -> str:
    question, facts = cast(Question, decision.question), decision.facts
    if option == DONE:
        return "Skip it" if question == "select" and not facts["selected"] else _DONE.get(question, "Done")
    if question in ("draw", "draw_kept", "event_card", "special_card"):
        return option if option.isdigit() else card_name(option)
    if question == "cavalry":
        action, die = SPENDS[option]
        if action == "screen":
            return f"Screen their {die}"
        return f"Charge {die} to {die - 1}" if can_charge(die) else "Charge a 1"
    if question == "mix":
        return f"{counted(facts['total'] - int(option), 'resources')}, {counted(int(option), 'cavalry')}"
    if isinstance(option, Piece):
        return f"Remove {option.label}" if question == "govern" else option.label
    if isinstance(option, Space | Faction):
        return option.label
    if option in SUPPORTERS:
        return f"Supporting {SUPPORTERS[option].label}"
    return _LABELS.get(option) or action_name(option)
