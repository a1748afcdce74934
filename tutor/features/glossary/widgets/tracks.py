"""Moving Influence or Cavalry one step at a time, with all that the engine makes follow."""

from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, ask
from tutor.engine.game import Game
from tutor.vijayanagara import verbs
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.modes import TABLE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, MOST_INFLUENCE, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import INFLUENCE, gain_cavalry, shift_influence
from tutor.vijayanagara.vocabulary import refuse

NUDGE = "nudge"
MOST = {"influence": MOST_INFLUENCE, "cavalry": CAVALRY_TOKENS}


def nudge_name(who: Faction, change: int) -> str:
    return f"{'raise' if change > 0 else 'lower'}_{who}"


def start(track: str, position: State) -> Game[State]:
    """Return a game that asks the table, again and again, whose track to raise or lower."""

    def nudge(state: State) -> Play[None]:
        levels: dict[Faction, int] = getattr(state, track)
        rule = INFLUENCE if track == "influence" else BATTLE
        nudges = {nudge_name(who, change): (who, change) for who in levels for change in (-1, +1)}

        def why_not(name: str) -> Iterator[Refusal]:
            who, change = nudges[name]
            if not 0 <= levels[who] + change <= MOST[track]:
                yield refuse(rule, "end_of_track", who=who, influence=levels[who])

        who, change = nudges[(yield from ask(TABLE, NUDGE, list(nudges), why_not, instructive=True))]
        if track == "influence":
            yield from shift_influence(state, rule, who, change)
        elif change > 0:
            yield from gain_cavalry(state, rule, who, change)
        else:
            verbs.change_cavalry(state, rule, who, change)

    return Game(position, nudge)
