"""A scene in words: its caption, what came of it, and the chores that copy it to a real board."""

import re
from collections.abc import Iterator, Sequence
from types import SimpleNamespace

from tutor.engine.decisions import Effect
from tutor.features.table.story import TableScene
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.cards import DIRECTOR
from tutor.vijayanagara.pieces import MONGOLS, OWNER, PLAYERS
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.turn import Box
from tutor.wording import account, action_name, card_name, counted, listed, piece_name, subject
from tutor.wording.effects import merged
from tutor.wording.names import capital, granted, possessive, side_name, signed, unit_name

_MOST_NAMED = 3  # spaces
_MOST_OUTCOMES = 3  # sentences
_MOVES = ("march", "migrate", "campaign", "advance")
_OUTCOMES = ("place", "remove", "move", "resources", "cavalry", "influence", "adjustment", "cannot")


def caption(scene: TableScene) -> str:
    """Say what was done and where, as in "Rally in Malwa and Gujarat, then Build in Malwa"."""
    if not scene.effects:
        return "The position was edited"
    if done := deeds(scene):
        director = DIRECTOR.get(scene.card or "") if scene.who == MONGOLS else None
        return f"{done}, directed by {subject(director)}" if director else done
    if battle := scene.battle:
        return battle_name(battle)
    if scene.start.given:
        return "Plunder" if scene.who == MONGOLS and scene.card in DIRECTOR else "After the battle"
    for verb, _, facts in scene.effects:
        if verb == "choice" and facts["choice"] == Box.PASS:
            return "Pass"
        if verb == "gifts":
            return "Compromising Gifts"
        if verb == "victory":
            return "The final score"
    return card_name(scene.card) if scene.card and scene.card in SPECIAL_CARDS else "A transfer"


def battle_name(battle: Battle) -> str:
    """The Mongols only ever fight Delhi, so that goes without saying."""
    enemy = "" if battle.attacker.who == MONGOLS else f" on {subject(battle.defender.who)}"
    return f"Attack{enemy} in {battle.space.label}"


def deeds(scene: TableScene) -> str:
    """Name the scene's Commands, Decrees and Event, if it has any."""
    return ", then ".join(_deed(*each) for each in _by_deed(scene.effects))


def _by_deed(effects: Sequence[Effect]) -> list[tuple[Effect, list[Effect]]]:
    groups: list[tuple[Effect, list[Effect]]] = []
    for effect in effects:
        if effect.verb in ("action", "event"):
            groups.append((effect, []))
        elif groups:
            groups[-1][1].append(effect)
    return groups


def _deed(heading: Effect, effects: Sequence[Effect]) -> str:
    facts = heading.facts
    if heading.verb == "event":
        return f"The Event, {facts['side']}"
    name = granted(free=False, limited=facts["limited"]) + action_name(facts["action"])
    if battle := next((effect.facts["battle"] for effect in effects if effect.verb == "battle"), None):
        enemy = f" on {subject(battle.defender.who)}" if facts["action"] == "attack" else ""
        return f"{name}{enemy} in {battle.space.label}"
    if facts["action"] == "amass":
        overflow = [effect.facts["space"] for effect in effects if effect.verb == "move"]
        return f"{name}, with overflow into {listed(overflow)}" if overflow else name
    moving = facts["action"] in _MOVES
    verbs = ("move",) if moving else ("place", "remove", "move", "flip", "independent", "tributary")
    if facts["action"] == "attack_and_plunder":
        verbs = ("plunder",)
    spaces = list(dict.fromkeys(effect.facts["space"] for effect in effects if effect.verb in verbs))
    if facts["action"] == "campaign":
        spaces = spaces[-1:]
    where = listed(spaces) if len(spaces) <= _MOST_NAMED else f"{len(spaces)} spaces"
    return f"{name} {'to' if moving else 'in'} {where}" if spaces else name


def purpose(reason: str) -> str:
    """Cut the computer's "Rally, to gain Units." to "To gain Units.", since a caption names the deed."""
    aim = re.fullmatch(r"[^.:]*?, ((?:hoping )?to .*)", reason)
    return capital(aim[1]) if aim else reason


def outcome(scene: TableScene) -> str:
    """Say what a battle cost each side, or what a card did if the caption can't."""
    if battle := scene.battle:
        lost = dict.fromkeys((battle.attacker.who, battle.defender.who), 0)
        verbs = [effect.verb for effect in scene.effects]
        for effect in scene.effects[verbs.index("hits") + 1 :] if "hits" in verbs else ():
            if effect.verb != "remove" or effect.rule.number != BATTLE.number:
                break
            lost[OWNER[effect.facts["piece"]]] += effect.facts["count"]
        (attacker, own), (defender, theirs) = lost.items()
        return f"{capital(subject(attacker))} lost {counted(own, 'piece')}, and {subject(defender)} {theirs}."
    news = [effect for effect in scene.effects if effect.verb == "dynasty"]
    if not _by_deed(scene.effects):
        news += [effect for effect in scene.effects if effect.verb in _OUTCOMES]
    lines = [line.text for line in account(news)]
    return " ".join(lines) if len(lines) <= _MOST_OUTCOMES else ""


_CHORES = {
    "place": lambda f: f"Place {counted(f.count, f.piece)} in {f.space.label}",
    "remove": lambda f: f"Remove {counted(f.count, f.piece)} from {f.space.label}",
    "move": lambda f: (
        f"Move {counted(f.count, f.piece)}: {f.origin.label} → {f.space.label}"
        + (f", arriving {side_name(f.arrives)}" if f.arrives != f.piece else "")
    ),
    "flip": lambda f: (
        f"Turn {f.count} {piece_name(f.piece, f.count, side=False)} in {f.space.label} {side_name(f.to)}"
    ),
    "independent": lambda f: f"Mark {f.space.label} Independent",
    "tributary": lambda f: f"Mark {f.space.label} Tributary",
    "control": lambda f: f"Mark {f.space.label}: {f.who.label if f.who else 'no'} Control",
    "release": lambda f: f"Take {f.count} {unit_name(f.who, f.count)} off the Influence track, to Available",
    "recall": lambda f: f"Put {f.count} {unit_name(f.who, f.count)} back on the Influence track",
    "dynasty": lambda f: f"Mark the {f.dynasty.title()} Dynasty",
    "eligibility": lambda f: (
        f"Ineligible for the next card: {listed(f.ineligible)}" if f.ineligible else "Make everyone Eligible"
    ),
}


def chores(scene: TableScene) -> list[str]:
    """List what a person must do to the real board: the pieces in order, each track once, the turn last."""
    effects = [effect for effect in merged(scene.effects) if effect.verb in _CHORES]
    lines = [_CHORES[verb](SimpleNamespace(**facts)) for verb, _, facts in effects]
    turn = [lines.pop()] if effects and effects[-1].verb == "eligibility" else []
    return [*lines, *_track_chores(scene), *turn]


def _track_chores(scene: TableScene) -> Iterator[str]:
    for who in PLAYERS:
        before, after = (
            {
                "Resources": state.resources[who],
                "Cavalry": state.cavalry[who],
                "Influence": state.influence.get(who, 0),
                "score": score(state, who).total,
            }
            for state in (scene.before, scene.after)
        )
        for track, now in after.items():
            if now != before[track]:
                yield f"Set {possessive(who)} {track} to {now} ({signed(now - before[track])})"
