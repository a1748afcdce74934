"""The work that the first visitor to each page would otherwise wait for, and everyone else with them."""

import importlib
import pkgutil

import plotly.graph_objects as go

from tutor import features
from tutor.analysis.odds.battle import battle_odds
from tutor.features.odds.battle_form import MADHYADESH
from tutor.features.search import main_index


def warm_up() -> None:
    """Call it once Streamlit's runtime has started: importing a component registers it there."""
    for module in pkgutil.walk_packages(features.__path__, f"{features.__name__}."):
        importlib.import_module(module.name)
    main_index()  # reads the glossary, the rulings, the cards and the lessons
    battle_odds(MADHYADESH.matchup(), MADHYADESH.goal)
    go.Figure().to_json()
