"""Streamlit runs this on every tap: the shell, then the page that the address names."""

from tutor.ui.shell import run_app

run_app()
