"""A small position, a script to play on it, and what should come of it.

A script is the answers, in order. "delhi:" says that Delhi must be the one asked until the next such label.
"1266/34" is a roll, the attacker's dice first. Questions with one legal answer are left out.
"""

from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.formats.position import position_data, position_from
from tutor.vijayanagara.action import FULL, why_not_select, why_not_take
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import PLAYERS, SOUTH, Faction

TRACKS = {"resources": PLAYERS, "cavalry": PLAYERS, "influence": SOUTH}


def position(**given):
    """The position notation, with spaces as keys of their own and tracks as tuples in seating order."""
    data = {"spaces": {space: given.pop(space) or "empty" for space in SPACES if space in given}}
    for track, factions in TRACKS.items():
        if track in given:
            data[track] = dict(zip(factions, given.pop(track), strict=True))
    return position_from(data | given)


def cited(rule):
    return " ".join((rule.number, *rule.points))


def _told(refusals):
    return [f"{refusal.code} {cited(refusal.rule)}" for refusal in refusals]


class Table:
    """Every faction has 10 Resources unless the position says otherwise."""

    def __init__(self, mode="try", **given):
        self.given = {"resources": (10, 10, 10)} | given
        self.game = Game(position(**self.given), MODES[mode])
        self.speaker = None

    @property
    def state(self):
        return self.game.state

    @property
    def decision(self):
        return self.game.decision

    def begin(self, script):
        for word in script.split():
            if word.endswith(":"):
                self.speaker = word[:-1]
            elif "/" in word:
                self._roll(word)
            else:
                self._answer(word)
        return self

    def play(self, script):
        """As `begin`, and nothing may be left to choose afterwards."""
        self.begin(script)
        while self.game.answers and len(legal := self.legal()) == 1:
            self.game.answer(legal[0])
        assert not self.game.answers, f"{self.decision.who} is still asked: {self.decision.question}"
        return self

    def _answer(self, word):
        if self.decision.question == "who" and self.speaker != "table":
            self.game.answer(self.speaker)
        while len(legal := self.legal()) == 1 and word not in (*legal, *self.decision.asides):
            self.game.answer(legal[0])
        assert self.decision.who in (self.speaker, CHANCE), f"{self.decision.who} is asked, at {word}"
        self.game.answer(word)

    def _roll(self, word):
        battle = self.decision.facts["battle"]
        attack, defence = word.split("/")
        assert (battle.attacker.dice_count, battle.defender.dice_count) == (len(attack), len(defence))
        for die in attack + defence:
            assert self.decision.who == CHANCE
            self.game.answer(die)

    def expect(self, **changes):
        """These changed, and nothing else did."""
        expected = position(**self.given | changes)
        assert position_data(self.state) == position_data(expected)
        assert self.state == expected
        return self

    def legal(self):
        return list(self.decision.legal())

    def refuses(self, option):
        """The reasons against an option of the open question, each as its code, rule and open points."""
        return _told(self.decision.why_not(self.decision.option(option)))

    def why_not(self, who, action, space=None, terms=FULL):
        if space:
            return _told(why_not_select(self.state, Faction(who), ACTIONS[action], Space(space), terms))
        return _told(why_not_take(self.state, Faction(who), ACTIONS[action], terms))

    def facts(self, verb):
        return [effect.facts for effect in self.game.effects() if effect.verb == verb]

    def rules(self, verb):
        return [cited(effect.rule) for effect in self.game.effects() if effect.verb == verb]

    @property
    def points(self):
        """Every open point that the play so far relied on."""
        return {point for effect in self.game.effects() for point in effect.rule.points}
