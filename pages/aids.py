from tutor.features.aids.views.aids import show_aids

show_aids()
