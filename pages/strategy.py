from tutor.features.strategy.views.page import show_strategy

show_strategy()
