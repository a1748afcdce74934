"""The engine's refusals, effects and questions in a player's words. No sentence here decides anything."""

from tutor.wording.effects import account
from tutor.wording.names import Sentence, action_name, card_name, counted, listed, piece_name, subject
from tutor.wording.options import option_label
from tutor.wording.questions import question_text
from tutor.wording.refusals import cannot, reason, why_refused

__all__ = [
    "Sentence",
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
