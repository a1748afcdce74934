"""Streamlit pieces that know no game."""
