from tutor.features.map.views.page import show_map_page

show_map_page()
