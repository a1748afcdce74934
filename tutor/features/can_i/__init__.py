"""“Can I…?”: one action in one space, on a whole position or on a few pieces. The engine alone says no."""

from tutor.features.can_i.answers import Answer, answer
from tutor.features.can_i.facts import Condition, facts_of, read_pieces
from tutor.features.can_i.question import ASKABLE, ASKABLE_OF, Question

__all__ = ["ASKABLE", "ASKABLE_OF", "Answer", "Condition", "Question", "answer", "facts_of", "read_pieces"]
