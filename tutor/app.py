"""Streamlit runs this on every tap: the shell, then the page that the address names."""

from tutor.host.shell import run_app

run_app()
