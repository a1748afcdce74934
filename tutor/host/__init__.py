"""The server, the shell around every page, and all that leans on Streamlit's insides."""
