"""A game on the Table: who is asked what, undo and redo, and the story so far. It knows no Streamlit."""
