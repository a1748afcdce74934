"""The tappable mat, and the strip above it. Only what the players may see is sent to the browser."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from tutor.engine.decisions import Decision
from tutor.features.mantua.attack import LEVELS
from tutor.features.mantua.legal import holds_enemy
from tutor.features.mantua.mat import SPACES, Side, direction_of, row
from tutor.features.mantua.odds import Attack, Odds, attack_odds
from tutor.features.mantua.state import Battle
from tutor.features.mantua.wording import column_words, side_name
from tutor.grammar import so_many
from tutor.kit.components import component
from tutor.wording.odds import percent

_KEY = "mantua-mat"
_mat = component("mantua_mat")


def show_sides(battle: Battle, acting: str | None) -> None:
    def side_box(side: Side) -> str:
        force = battle.forces[side]
        blocks = " + ".join(str(steps) for steps in force.blocks if steps) or "none"
        detail = so_many(force.commands, "command") if battle.phase == "fighting" else f"Blocks: {blocks}"
        return (
            f'<div class="{side}{" acting" if side == acting else ""}"><b>{side_name(side)}</b>'
            f"{'Passed' if force.passed and battle.phase == 'fighting' else detail}<br>"
            f"{len(force.broken)} broken{' · cube' if battle.cube_owner is side else ''}</div>"
        )

    length = f"Minimum {battle.minimum_length}" if battle.turn else ""
    middle = f"<b>{f'Turn {battle.turn}' if battle.turn else 'Deploying'}</b>{length}<br>Stake {battle.stake}"
    st.html(f'<div class="sides">{side_box(Side.FRENCH)}<div>{middle}</div>{side_box(Side.AUSTRIAN)}</div>')


def mat_spaces(battle: Battle, decision: Decision | None, looking: Side | None) -> list[dict[str, object]]:
    offered = set(decision.legal()) if decision else set()
    facts = decision.facts if decision else {}
    odds = target_odds(battle, decision)
    spaces: list[dict[str, object]] = []
    for space in SPACES:
        units, column = battle.visible(space, looking), battle.mat.get(space)
        note = percent(odds[space].at_least_one) if space in odds else ""
        looks = [f"home-{side}" for side in Side if side.home_row == row(space)]
        words = [f"{column.side.title()} column, {column_words(units)}" if column else "empty"]
        if space in (facts.get("source"), facts.get("target")):
            words.append("selected")
            looks.append("selected")
        if space in offered:
            words.append("can be chosen")
            looks.append("offered")
        if note:
            words.append(f"{note} to break a unit")
        side, said = column.side if column else "", f"{space}: {'; '.join(words)}"
        spaces.append(
            {"id": space, "side": side, "units": units, "note": note, "look": " ".join(looks), "words": said}
        )
    return spaces


def target_odds(battle: Battle, decision: Decision | None) -> dict[str, Odds]:
    """Return the odds against each enemy that the chosen column may attack, from public knowledge only."""
    if decision is None or decision.question != "target":
        return {}
    source, enemy = decision.facts["source"], battle.active.enemy
    attackers = (LEVELS[0],) * len(battle.visible(source))  # their levels don't change what breaks
    odds, unseen = {}, battle.unseen(enemy)
    for space in filter(partial(holds_enemy, battle), decision.legal()):
        attack = Attack(attackers, battle.visible(space), direction_of(source, space, enemy), unseen)
        odds[space] = attack_odds(attack, battle.assumed)
    return odds


def show_mat(spaces: list[dict[str, object]], stamp: int, on_tap: Callable[[int, str], None]) -> None:
    def tapped() -> None:
        tap = st.session_state[_KEY].get("tap")
        if isinstance(tap, dict) and tap.get("space") in SPACES:
            on_tap(tap.get("stamp", -1), tap["space"])

    _mat(key=_KEY, data={"spaces": spaces, "stamp": stamp}, on_tap_change=tapped)
