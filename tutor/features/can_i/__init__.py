"""“Can I…?”: one action in one space, on a whole position or on a few pieces. The engine alone says no."""

from tutor.features.can_i.answers import Answer, Question, answer
from tutor.features.can_i.facts import Fact, facts_of, read_pieces

__all__ = ["Answer", "Fact", "Question", "answer", "facts_of", "read_pieces"]
