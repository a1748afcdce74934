"""The computer goes through a game from the Table."""

from tutor.features.review.views.review import show_review
from tutor.kit.components import asset
from tutor.kit.theme import add_style

add_style(asset("review.css"))
show_review()
