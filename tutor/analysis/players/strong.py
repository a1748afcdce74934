"""The strong player: a judge fitted to self-play, and a look at the Event that it would leave to a rival."""

from dataclasses import replace
from math import exp, log
from random import Random
from typing import NamedTuple

from tutor.analysis.forecast.features import Clock, clock, rests_next
from tutor.analysis.forecast.network import final_scores
from tutor.analysis.players.judge import Judge, rivalry
from tutor.analysis.players.line import NOTHING, Line, Points, only_for, plus
from tutor.analysis.players.search import Search
from tutor.analysis.players.turns import WHOLE_TURN, turns
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import EVENT_FORK, Box, Turn

_FITTED = 0.7  # the forecast's share of the verdict; the rest is the computer's judge
_ORDINARY_TURN = 1.2  # what one gains in the eyes of the computer's judge; the forecast expects it already
_STRONG_EVENT = 0.4  # points beyond an ordinary turn
_WHIM = 0.02


class FittedJudge(Judge):
    """It blends the forecast with the computer's judge, whose rules of thumb temper the fitted quirks."""

    def __init__(self, start: State) -> None:
        self._time = clock(_once_finished(start.turn))
        self._spread = 0.6 + 1.4 * self._time.future
        super().__init__(start)

    def _weights(self, start: State) -> dict[str, Points]:
        forecast = final_scores(start, self._time)
        # The two judges count from different marks, and only the forecast's is a final score.
        self._offset = plus(forecast, self.outlook(start), -1)
        return {who: rivalry(who, forecast, 1.0, self._spread) for who in PLAYERS}

    def outlook(self, state: State) -> Points:
        return self._blend(state, self._time)

    def _blend(self, state: State, time: Clock) -> Points:
        return plus(plus(NOTHING, final_scores(state, time), _FITTED), super().outlook(state), 1 - _FITTED)

    def scores_after(self, line: Line) -> Points:
        """Guess the final scores once this step is over, with its effect on who acts next."""
        turn = line.state.turn
        scores = plus(plus(self._blend(line.state, clock(turn)), self._offset), line.luck)
        for who in PLAYERS:
            if rests_next(turn, who):
                scores = plus(scores, only_for(who, self._tempo), _FITTED - 1)
        return scores

    def lead(self, scores: Points, who: str) -> float:
        """Return the faction's lead in points over its rivals, counting mostly the stronger of them."""
        points = dict[str, float](zip(PLAYERS, scores, strict=True))
        own = points.pop(who)
        return -self._spread * log(sum(exp((rival - own) / self._spread) for rival in points.values()))


def _once_finished(turn: Turn) -> Turn:
    """Return the turn as it will probably stand after this step, so that half-made plans are judged alike."""
    if turn.card in FLAG_ORDER and turn.to_act:
        return replace(turn, acted=(*turn.acted, (turn.to_act, Box.COMMAND_AND_DECREE)))
    return replace(turn, part=turn.part + 1)


class Reply(NamedTuple):
    """A reply is a rival's use of the Event that a turn leaves open."""

    rival: Faction | None = None  # named only if the gain is worth a mention
    gain: Points = NOTHING  # beyond an ordinary turn


class Option(NamedTuple):
    """An option is one way to finish the step."""

    line: Line
    scores: Points  # the final scores that it is expected to lead to, the reply included
    reply: Reply = Reply()


class Outlook:
    """An outlook finishes and ranks the lines of one step for one faction. Hints and reviews use it too."""

    def __init__(self, start: State, who: str) -> None:
        self.judge, self.who = FittedJudge(start), who
        self.search = Search(self.judge)
        self._reply: Reply | None = None  # It is worked out once, after the most promising turn.

    def lead(self, option: Option) -> float:
        return self.judge.lead(option.scores, self.who)

    def options(self, line: Line) -> list[Option]:
        """Return the most promising ways to finish the step from this question, the best first."""
        if line.question in WHOLE_TURN:
            lines = list(turns(line.fork(), self.search))
        else:
            lines = [self.search.follow(line.fork(), name) for name in line.asked.legal()]
        tried = [Option(ended, self.judge.scores_after(ended)) for ended in map(self.search.finish, lines)]
        tried.sort(key=self.lead, reverse=True)
        return sorted(map(self._with_reply, tried), key=self.lead, reverse=True)

    def option(self, line: Line) -> Option:
        """Finish the line, which is used up, and judge it."""
        line = self.search.finish(line)
        return self._with_reply(Option(line, self.judge.scores_after(line)))

    def _with_reply(self, option: Option) -> Option:
        state = option.line.state
        if not state.turn.to_act or state.turn.is_taken(*EVENT_FORK):
            return option
        reply = self._reply = self._reply or self._best_reply(state.copy())
        return Option(option.line, plus(option.scores, reply.gain), reply)

    def _best_reply(self, state: State) -> Reply:
        for rival in state.turn.still_to_act:
            before = Line(state, play)
            after = self.search.follow(before.fork(), Box.EVENT)
            gain = plus(self.judge.scores_after(after), self.judge.scores_after(before), -1)
            gain = plus(gain, only_for(rival, _ORDINARY_TURN), _FITTED - 1)
            if (worth := self.judge.weigh(gain, rival)) > 0:
                return Reply(rival if worth > _STRONG_EVENT else None, gain)
            state.turn = replace(state.turn, acted=(*state.turn.acted, (rival, Box.LIMITED)))
        return Reply()


def plan(line: Line, whim: Random) -> Line:
    """Return the line after the strong player's answers."""
    outlook = Outlook(line.start, line.who)
    if line.question not in WHOLE_TURN:
        return outlook.search.best(line)
    options = outlook.options(line)
    best = max(options, key=lambda option: outlook.lead(option) + whim.uniform(0, _WHIM))
    if not best.reply.rival:
        best.line.denies = next((option.reply.rival for option in options if option.reply.rival), None)
    return best.line
