"""The engine's refusals, effects and questions in a player's words. No sentence here decides anything."""

from tutor.teaching.wording.effects import account
from tutor.teaching.wording.names import Line, action_name, card_name, counted, listed, piece_name, subject
from tutor.teaching.wording.options import option_label
from tutor.teaching.wording.questions import question_text
from tutor.teaching.wording.refusals import cannot, reason, why_refused

__all__ = [
    "Line",
    "account",
    "action_name",
    "cannot",
    "card_name",
    "counted",
    "listed",
    "option_label",
    "piece_name",
    "question_text",
    "reason",
    "subject",
    "why_refused",
]
