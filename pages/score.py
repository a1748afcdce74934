from tutor.features.score.views.page import show_score

show_score()
