"""Rows of links to what lies beside and beyond the lessons."""

from collections.abc import Iterable, Mapping

import streamlit as st

from tutor.features.learn.lessons import WHOLE_COURSE
from tutor.kit.links import page_link

_WAYS: dict[str, tuple[str, dict[str, str], str, str]] = {
    "aids": ("/aids", {}, "list_alt", "**Player aids and set-up** Keep yours open when you play."),
    "drills": (
        "/learn",
        {"view": "drills"},
        "fitness_center",
        "**Drills** Quick questions on what you have learnt.",
    ),
    "puzzles": ("/learn", {"view": "puzzles"}, "extension", "**Puzzles** Find the best move in a real game."),
    "strategy": ("/strategy", {}, "lightbulb", "**Strategy** What to aim for in each seat."),
    "guided": ("/guided-game", {}, "tour", "**Guided game** A whole game, move by move."),
    "teach": (
        "/learn",
        {"view": "teach"},
        "record_voice_over",
        "**Teach it aloud** A ten-minute script for the table.",
    ),
    "whole": ("/learn", {"path": WHOLE_COURSE}, "school", "**The whole course** Learn the rest."),
}
BESIDE_THE_COURSE = ("drills", "puzzles", "strategy", "guided", "teach")
AFTER_A_PATH = ("aids", "strategy", "guided", "drills", "puzzles")


def show_ways(*names: str) -> None:
    with st.container(key="lessons-more", gap=None):
        for name in names:
            show_way(*_WAYS[name])


def show_way(route: str, query: Mapping[str, str | Iterable[str] | None], icon: str, label: str) -> None:
    page_link(route, label, query, icon=f":material/{icon}:", width="stretch")
