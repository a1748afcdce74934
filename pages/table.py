"""Any position: edit it, play it, score it."""

from tutor.features.table.views.page import show_table

show_table()
