"""Looking ahead within one step: try each answer, fill in its details greedily, and keep the best."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from operator import itemgetter

from tutor.analysis.players.battles import cheapest_loss, imagine_battle, obvious_spend
from tutor.analysis.players.campaigns import campaigns
from tutor.analysis.players.chance import REFUSE_TRANSFER
from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.engine.decisions import CHANCE, Decision, Play
from tutor.vijayanagara.action import FULL, LIMITED, act_in
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, OWNER
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

# From broad to fine. An answer is judged once every finer question after it has been answered.
_LEVELS = (
    "turn try",
    "action second_action event_card",
    "event_side",
    "who_acts granted_action mongol_command gifts",
    "card_offer act third_space",
    "select mongol_space move_from move_qasbah place_up_to",
    "origin campaign compel govern target shift card_space buy_shift buy_cavalry mix",
    "support compel_removal recall plundered_troop take_cavalry",
)
_LEVEL = {question: level for level, questions in enumerate(_LEVELS) for question in questions.split()}
_FINEST = len(_LEVELS)
_SECOND_LOOKS = 3  # spaces tried again, of those already tried for the same action
_MOST_BATTLES = 2  # imagined in one line: it plans afresh after every real one
_TRIFLE = 0.02  # a gain not worth going on for


def _level(decision: Decision) -> int:
    if (purpose := decision.facts.get("purpose")) in _LEVEL:
        return _LEVEL[purpose]
    return _LEVEL.get(decision.question, _FINEST)


class Search:
    """Whoever must answer, rivals too, is taken to pick what the judge likes best for them."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.effort = 0  # answers followed so far
        self._gains: dict[Hashable, float] = {}  # of selecting a space, when it was last tried

    def best(self, line: Line) -> Line:
        """Return the line after the best answer and its details. The line given may be used up."""
        decision = line.asked
        if decision.question == "die":
            return imagine_battle(line, self.judge)
        if decision.question == "select":
            return self._select(line, decision)
        options = list(_worth_trying(decision))
        if len(options) == 1:
            return self.follow(line, options[0])
        lines = [self.follow(line.fork(), option) for option in options[:-1] if option != DONE]
        if options[-1] != DONE:
            lines.append(self.follow(line.fork() if DONE in options else line, options[-1]))
        worth, best = max(((self.judge.worth(x, decision.who), x) for x in lines), key=itemgetter(0))
        if DONE in options and worth < self.judge.worth(line, decision.who) + _TRIFLE:
            return line.answer(DONE)
        return best

    def follow(self, line: Line, option: str) -> Line:
        """Give this answer, and the best answers to the finer questions that it leads to."""
        self.effort += 1
        level = _level(line.asked)
        return self._fill_in(line.answer(option), level)

    def finish(self, line: Line) -> Line:
        """Give the best answers to all that is left of the step."""
        return self._fill_in(line, -1)

    def _fill_in(self, line: Line, level: int) -> Line:
        while line.decision and (line.decision.who == CHANCE or _level(line.decision) > level):
            line = self.best(line)
        return line

    def _select(self, line: Line, decision: Decision) -> Line:
        who, action = decision.who, decision.facts["action"]
        if action == "attack" and line.battles >= _MOST_BATTLES and DONE in decision.options:
            return line.answer(DONE)
        if action != "campaign" and _stands_alone(line, decision):
            return self._select_aside(line, decision)
        before = self._if_stopped(line, who)
        if action == "campaign":
            tried = [(self.judge.worth(x, who), x) for x in campaigns(line, self.judge)]
        else:
            tried = []
            for space, key in self._spaces_to_try(line.state, decision):
                after = self.follow(line.fork(), space)
                tried.append((self._if_stopped(after, who), after))
                self._gains[key] = tried[-1][0] - before
        if DONE in decision.options and all(worth < before + _TRIFLE for worth, _ in tried):
            return line.answer(DONE)
        return max(tried, key=itemgetter(0))[1]

    def _select_aside(self, line: Line, decision: Decision) -> Line:
        """Choose as `_select` does, but try each space without replaying the turn that led to it."""
        who, facts = line.who, decision.facts
        action, selected = ACTIONS[facts["action"]], facts["selected"]

        def act(space: Space, state: State) -> Play[Space]:
            state.used.update(line.state.used)
            return act_in(state, who, action, space, facts["terms"])

        def worth_once_finished(line: Line, spaces: Sequence[Space]) -> float:
            if (last_part := action.finish) and spaces:
                line = self.finish(line.aside(lambda state: last_part(state, who, spaces)))
            return self.judge.worth(line, who)

        before, tried = worth_once_finished(line, selected), []
        for space, key in self._spaces_to_try(line.state, decision):
            self.effort += 1
            after = self.finish(line.aside(partial(act, space)))
            tried.append((worth_once_finished(after, (*selected, space)), space, after))
            self._gains[key] = tried[-1][0] - before
        if DONE in decision.options and all(worth < before + _TRIFLE for worth, _, _ in tried):
            return line.answer(DONE)
        _, space, best = max(tried, key=itemgetter(0))
        return self._fill_in(line.answer(space).adopt(best), _level(decision))

    def _if_stopped(self, line: Line, who: str) -> float:
        """A Migrate's Influence shift comes only after its last space, and may be the whole point."""
        decision = line.decision
        if decision and decision.facts.get("action") == "migrate" and decision.facts["selected"]:
            line = line.fork().answer(DONE)
            if line.question == "shift":
                line = self.best(line)
        return self.judge.worth(line, who)

    def _spaces_to_try(self, state: State, decision: Decision) -> list[tuple[Space, Hashable]]:
        """Return the spaces not yet tried with the pieces now in them, and the best few of the rest."""
        action = decision.facts["action"]
        spaces = [Space(name) for name in decision.legal() if name != DONE]
        if action == "march":
            spaces = [space for space in spaces if not _quiet(state, space)] or spaces
        keyed = [(space, (decision.who, action, space, *state.pieces[space].items())) for space in spaces]
        known = sorted((pair for pair in keyed if pair[1] in self._gains), key=lambda p: -self._gains[p[1]])
        return [*(pair for pair in keyed if pair[1] not in self._gains), *known[:_SECOND_LOOKS]]


def _stands_alone(line: Line, decision: Decision) -> bool:
    """Tell whether the action is the faction's own, so that no more of a card follows it."""
    return decision.facts["terms"] in (FULL, LIMITED) and all(e.verb != "event" for e in line.state.log)


def _quiet(state: State, space: Space) -> bool:
    return space in PROVINCES and state.is_tributary(space) and not state.pieces_against(DELHI, space)


def _worth_trying(decision: Decision) -> Iterator[str]:
    options, piece = decision.options, decision.facts.get("piece")
    match decision.question:
        case "cavalry":
            yield obvious_spend(decision)
        case "loss":
            yield cheapest_loss(decision)
        case "agree":
            yield REFUSE_TRANSFER
        case "draw_kept" | "partner" | "deal" | "amount" | "move_piece" | "side":
            yield next(decision.legal())
        case "supporters" | "take":
            yield options[-1]
        case "place" if piece and OWNER[piece] == decision.who:
            yield options[-1]
        case "move" if piece == GOVERNOR:
            yield from options[:2]
        case "move":
            yield from dict.fromkeys((options[-1], options[(len(options) - 1) // 2], options[0]))
        case "try":
            yield from (name for name in decision.legal() if name in ACTIONS or name == Box.PASS)
        case _:
            yield from decision.legal()
