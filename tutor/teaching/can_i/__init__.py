"""“Can I…?”: one action in one space, on a whole position or on a few pieces. The engine alone says no."""

from tutor.teaching.can_i.answers import Answer, Question, answer
from tutor.teaching.can_i.facts import Fact, facts_of, read_pieces

__all__ = ["Answer", "Fact", "Question", "answer", "facts_of", "read_pieces"]
