from tutor.features.odds.views.page import show_odds

show_odds()
