"""The whole game on one screen, before any rule."""

from html import escape

import streamlit as st

from tutor.board.icons import icon_html
from tutor.features.learn.lessons import lessons_on, opening
from tutor.features.learn.places import path_of
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.ways import show_way_in
from tutor.features.learn.views.words import with_terms
from tutor.kit.display import heading_html
from tutor.vijayanagara.pieces import MONGOLS


def show_opening(learner: Learner) -> None:
    game, first = opening(), lessons_on(path_of(learner.progress))[0]
    factions = "".join(
        f'<li>{icon_html(who)}<span><b class="{who}">{who.label}.</b> {escape(aim)}</span></li>'
        for who, aim in game.factions.items()
    )
    quarters = "".join(f"<li><b>{at}</b>{escape(what)}</li>" for at, what in enumerate(game.quarters, 1))
    with st.container(key="narrow", gap="xsmall"):
        st.html(
            f'{heading_html("The whole game")}<p class="brief">{with_terms(game.story, game.teaches)}</p>'
            f'<ul class="seats">{factions}</ul>'
            f'<p class="brief">{escape(game.deck)}</p><ol class="quarters">{quarters}</ol>'
            f'<p class="brief">{icon_html(MONGOLS)} {with_terms(game.ending, game.teaches)}</p>'
        )
        show_way_in(f"**Next** {first.title}", {"lesson": first.id, "task": first.tasks[0].id})
