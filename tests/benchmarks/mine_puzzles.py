"""Find candidates for `content/puzzles/` in games that `self_play` recorded. Each is a line of JSON.

python -m tests.benchmarks.mine_puzzles FILE... --kinds turns,deny,cavalry,mongols --each 5

A candidate has a position, a goal, a solution and a tempting failure. Its words are left to a writer.
"""

import argparse
import json
from collections import Counter
from itertools import groupby, pairwise

from tests.benchmarks.puzzle_ways import Aim, event_is_small, ways
from tests.benchmarks.self_play import read_records, replayed
from tutor.analysis.players.battles import cheapest_loss, obvious_spend
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.features.learn.puzzles.resistance import MOST_TRIED, Resistance
from tutor.formats.position import position_data
from tutor.formats.scenario import Expect
from tutor.scenarios.expectations import unmet
from tutor.vijayanagara.action import legal_spaces
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.cards import DIRECTOR
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.mongols import provincial_troops
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, INVADER, PLAYERS, SOUTH, STRUCTURE, TROOP
from tutor.vijayanagara.scoring import prosperity, score


def _vp(state, who):
    return score(state, who).total


def _scored(state, who):
    return state.tributaries() if who == DELHI else state.controlled_by(who)


def _threats(state, who):
    """Return what the rivals could do next to cost this faction a Province, or to regain one."""
    moves = [(rival, "rebel") for rival in SOUTH] if who == DELHI else [(DELHI, "demand_obedience")]
    return {f"{rival} {name}": legal_spaces(state.copy(), rival, ACTIONS[name]) for rival, name in moves}


def _goals(before, after, who):
    """Yield the goals that the computer's real turn met."""
    gained = [space for space in _scored(after, who) if space not in _scored(before, who)]
    had, has = _vp(before, who), _vp(after, who)
    if gained and has >= had + prosperity(gained):
        control = dict.fromkeys(gained, "tributary" if who == DELHI else who)
        yield f"take {len(gained)}", {"control": control, "vp": {who: f"{had + prosperity(gained)}+"}}
    if has >= had + 5:
        yield "points", {"vp": {who: f"{has}+"}}
    threats = _threats(before, who)
    if any(threats.values()) and not any(_threats(after, who).values()) and has >= had:
        yield "save", {"cannot": list(threats), "vp": {who: f"{had}+"}}
    for rival in PLAYERS:
        if rival not in (who, DELHI) and _vp(after, rival) <= _vp(before, rival) - 3 and not gained:
            yield "break", {"vp": {rival: f"{_vp(after, rival)}-", who: f"{had}+"}}


def turns(step, after, wanted):
    who = step.start.turn.to_act
    if not who or _fought_in(step):
        return
    actions = tuple(name for name in step.answers if name in (*ACTIONS, "event", "limited"))
    for name, goal in _goals(step.start, after, who):
        if wanted(name, who, actions):
            found = ways(step.start, Aim(step.start, who, Expect(**goal)))
            good = [way for way in found if way.passes]
            least = [way for way in good if not any({*other.actions} < {*way.actions} for other in good)]
            bad = [way for way in found if not way.passes]
            if bad and 1 <= len({way.actions for way in least}) <= 3:
                best = min(least, key=lambda way: len(way.taps))
                wrong = max(bad, key=lambda way: (way.actions == best.actions[::-1], way.worth))
                yield {
                    "you": who,
                    "done": goal,
                    "solution": best.taps,
                    "wrong": wrong.taps,
                    "note": [name, *sorted({" ".join(way.actions) for way in least})],
                }


def deny(step, after, wanted):
    """A Command and Decree meets the goal too, until the next faction takes the Event."""
    start, who = step.start, step.start.turn.to_act
    if not who or step.answers[0] not in ("command", "event") or _fought_in(step):
        return
    goals = [goal for _, goal in _goals(start, after, who)]
    if _vp(after, who) > _vp(start, who):
        goals.append({"vp": {who: f"{_vp(after, who)}+"}})
    passed = Game(start, play, ["pass"])
    if not goals or passed.state.turn.card != start.turn.card or start.turn.acted:
        return
    passed.past, goal = [], Expect(**goals[0])
    if not event_is_small(passed) or not wanted("deny", who, step.answers[0], start.turn.card):
        return
    good = [way for way in ways(start, Aim(start, who, goal)) if way.passes]
    closing = [way for way in good if way.taps[0] in ("command", "event")]
    greedy = [way for way in good if way.taps[0] == "command_and_decree"]
    replies = (Resistance(who, goal).holds_after(Game(way.state, play), "event") for way in greedy)
    if closing and greedy and not any(replies):
        best, wrong = (min(some, key=lambda way: len(way.taps)) for some in (closing, greedy))
        yield {"you": who, "done": goals[0], "solution": best.taps, "wrong": wrong.taps, "note": ["deny"]}


def _fought_in(step):
    return sum(effect.verb == "battle" for effect in step.effects)


def _battle_goals(state, battle, who):
    space = battle.space
    enemy = next(side.who for side in (battle.attacker, battle.defender) if side.who != who)
    if state.is_independent(space):
        yield "control", {"control": {space: who}}
        if who == DELHI and state.count(space, GOVERNOR):
            yield "demand", {"can": [f"delhi demand_obedience {space}"]}
        if enemy == DELHI and state.count(space, GOVERNOR):
            yield "no demand", {"cannot": [f"delhi demand_obedience {space}"]}
    if who in SOUTH and enemy in SOUTH:
        yield "win", {"influence": {who: f"{state.influence[who] + 1}+"}}
        yield "draw", {"influence": {who: f"{state.influence[who]}+"}}
    if state.has_structure(enemy, space):
        yield "raze", {"pieces": {space: {STRUCTURE[enemy]: 0}}}
    if state.has_structure(who, space):
        yield "keep", {"pieces": {space: {STRUCTURE[who]: 1}}}
    if space not in PROVINCES:
        yield "clear", {"pieces": {space: {"mongols": 0}}}


def _fought(game, resistance, choose):
    taps = []
    while not game.past:
        decision = game.decision
        own = decision.who == resistance.you and decision.question in ("cavalry", "loss", "recall")
        name = choose(game) if own else resistance.best(game)
        taps += [name] * own
        game = game.after(name)
    return taps, not unmet(resistance.goal, game)


def _obvious(game):
    decision = game.decision
    choose = {"cavalry": obvious_spend, "loss": cheapest_loss}.get(decision.question)
    return choose(decision) if choose else next(decision.legal())


def cavalry(step, _, wanted):
    """Spending each token where it alone changes a hit fails, and something subtler works."""
    if _fought_in(step) != 1 or step.answers[0] == "event":
        return
    game, given, asked = Game(step.start, play), [], set()
    for name in step.answers:
        decision = game.decision
        who = decision.who
        if decision.question == "cavalry" and who not in asked and game.state.cavalry[who] >= 2:
            battle = decision.facts["battle"]
            for aim, goal in _battle_goals(game.state, battle, who):
                resistance = Resistance(who, Expect(**goal), in_battle=True)
                wrong, met = _fought(game, resistance, _obvious)
                if met or not resistance.holds(game) or resistance.holds_after(game, "done"):
                    continue
                solution, met = _fought(game, resistance, resistance.best)
                if met and resistance.tried < MOST_TRIED and wanted(aim, who, who == battle.attacker.who):
                    opening = [
                        {"dice" if by == CHANCE else by: [answer for _, answer in run]}
                        for by, run in groupby(given, key=lambda pair: pair[0])
                    ]
                    yield {
                        "you": who,
                        "opening": opening,
                        "done": goal,
                        "solution": solution,
                        "wrong": wrong,
                        "note": [aim],
                    }
        asked |= {who} if decision.question == "cavalry" else set()
        given.append((who, name))
        game.answer(name)


def _raids(game, who, taps=()):
    """Yield every pair of Mongol Commands that rolls no dice."""
    decision = game.decision
    if len(game.past) >= 2:
        yield taps, game.state
    elif decision.who == who:
        for name in decision.legal():
            yield from _raids(game.after(name), who, (*taps, name))
    elif decision.who != CHANCE:
        yield from _raids(game.after(next(decision.legal())), who, taps)


def mongols(step, _, wanted):
    start, who = step.start, DIRECTOR.get(step.start.turn.card)
    if not who or start.turn.part:
        return
    raids = dict(_raids(Game(start, play), who))
    aims = {
        "capital": lambda state: state.count(Space.DELHI, INVADER),
        "troops": lambda state: -provincial_troops(state),
        "treasury": lambda state: -state.resources[DELHI],
    }
    for aim, worth in aims.items():
        best, *others = sorted(raids, key=lambda taps: -worth(raids[taps]))
        short = [taps for taps in others if worth(raids[taps]) < worth(raids[best])]
        shape = [name for name in best if not name.isdigit()]
        if short and len(others) - len(short) <= 1 and wanted(aim, *shape):
            end = raids[best]
            goal = {
                "capital": {"pieces": {Space.DELHI: {"mongols": f"{worth(end)}+"}}},
                "troops": {"available": {TROOP: f"{end.available(TROOP)}+"}},
                "treasury": {"resources": {DELHI: f"{end.resources[DELHI]}-"}},
            }[aim]
            yield {"you": who, "turns": 2, "done": goal, "solution": best, "wrong": short[0], "note": [aim]}


MINERS = {miner.__name__: miner for miner in (turns, deny, cavalry, mongols)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--kinds", default=",".join(MINERS))
    parser.add_argument("--each", type=int, default=5, help="how many to try of each sort")
    arguments = parser.parse_args()
    tried = Counter()

    def wanted(*sort):
        tried[sort] += 1
        return tried[sort] <= arguments.each

    for record in read_records(*arguments.files):
        past = replayed(record).past
        for step, following in pairwise(past):
            for kind in arguments.kinds.split(",") if step.answers else ():
                for found in MINERS[kind](step, following.start, wanted):
                    where = {"miner": kind, "game": record["seed"], "position": position_data(step.start)}
                    print(json.dumps(where | found), flush=True)


if __name__ == "__main__":
    main()
