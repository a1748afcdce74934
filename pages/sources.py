from tutor.features.sources.views.page import show_sources

show_sources()
