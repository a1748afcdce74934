"""The computer goes through a game from the Table."""

from tutor.features.review.views.review import show_review

show_review()
