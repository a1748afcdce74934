"""The easy player. It plans like the others, but with a beginner's blind spots, and never at random."""

from random import Random

from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line, Points, only_for
from tutor.analysis.players.search import Search
from tutor.analysis.players.turns import WHOLE_TURN, turns
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

_FORESIGHT = 0.4  # its share of the computer's care for what may change later
_READS_THE_CARD = 0.5  # how often it considers the Event at all


class Beginner(Judge):
    """A beginner counts its own points, and overlooks its rivals, its next turn and a distant Timur."""

    def __init__(self, start: State) -> None:
        super().__init__(start)
        self._future *= _FORESIGHT
        self._tempo = 0.0
        if not self._timur_gathered:
            self._urgency = 0.0

    def _weights(self, start: State) -> dict[str, Points]:
        return {who: only_for(who, 1.0) for who in PLAYERS}


def plan(line: Line, whim: Random) -> Line:
    """Return the line that gains most at once, often chosen without a look at the Event."""
    search = Search(Beginner(line.start))
    if line.question not in WHOLE_TURN:
        return search.best(line)
    who, given = line.who, len(line.answers)
    overlooked = () if whim.random() < _READS_THE_CARD else (Box.EVENT,)
    seen = (turn for turn in turns(line, search) if turn.answers[given][1] not in overlooked)
    return max(seen, key=lambda turn: search.judge.worth_of_turn(turn, who))
