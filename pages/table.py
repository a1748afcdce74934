"""Any position: edit it, play it, score it."""

from tutor.features.table.views.page import show_table_page

show_table_page()
