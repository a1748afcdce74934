"""Any position: edit it, play it, score it."""

from tutor.ui.table.page import show_table

show_table()
