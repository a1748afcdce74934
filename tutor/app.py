"""The whole app. A server imports this once, and Streamlit then runs it as `__main__` on every tap."""

import sys
from pathlib import Path

import streamlit as st

# A host runs a clone that was never installed.
if (root := str(Path(__file__).resolve().parents[1])) not in sys.path:
    sys.path.insert(0, root)

if __name__ == "__main__":
    from tutor.host.shell import run_app

    run_app()
else:
    from tutor.host.crash import show_crash
    from tutor.host.web import MIDDLEWARE, lifespan

    # `streamlit run` looks in this file's text for this very call.
    app = st.App(__file__, lifespan=lifespan, middleware=MIDDLEWARE, on_script_error=show_crash)
