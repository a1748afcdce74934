"""What each Event is worth to each faction, as `strong` judges it on positions from its games."""

from dataclasses import replace

from tests.benchmarks.strategy.games import mean, quarter, strong_games
from tutor.analysis.players.line import Line
from tutor.analysis.players.search import Search
from tutor.analysis.players.strong import Outlook
from tutor.analysis.players.turns import turns
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.turn import Box

POSITIONS = 16  # for each faction: as many from each quarter, and each from another game
_DRAWS_A_CARD = "26"  # Its worth is that of a card which nobody has seen yet.


def _positions(who):
    for number, game in enumerate(strong_games()[:POSITIONS]):
        starts = [step.start for step in game.past if step.start.turn.card in FLAG_ORDER]
        own = [state for state in starts if state.turn.to_act == who and quarter(state) <= 1 + number % 4]
        latest = [state for state in own if quarter(state) == quarter(own[-1])]
        yield latest[number // 4 % len(latest)]


def _facing(state, who, card):
    """Put the card face up with both forks open, and both rivals done with it and still Eligible."""
    state = state.copy()
    rivals = tuple((rival, Box.LIMITED) for rival in PLAYERS if rival != who)
    state.turn = replace(state.turn, card=card, acted=rivals, ineligible=())
    return state


def _gains(state, who):
    """Return what each Event, and the best turn in each other box, adds to the faction's lead over a Pass."""
    start = _facing(state, who, state.turn.card)
    outlook = Outlook(start, who)

    def lead(line):
        return outlook.lead(outlook.option(line))

    leads = {
        f"worth_{box}": max(map(lead, turns(Line(start, play, [box]), outlook.search)))
        for box in (Box.COMMAND_AND_DECREE, Box.LIMITED)
        if box in Line(start, play).decision.legal()
    }
    for card in (card for card in EVENTS if card != _DRAWS_A_CARD):
        leads[f"event_{card}"] = lead(
            Search(outlook.judge).follow(Line(_facing(state, who, card), play), Box.EVENT)
        )
    passing = lead(Line(start, play, [Box.PASS]))
    return {name: each - passing for name, each in leads.items()}


def figures():
    found = {}
    for who in PLAYERS:
        gains = [_gains(state, who) for state in _positions(who)]
        # A box that can't be paid for gains nothing.
        found |= {f"{name}_{who}": mean(gain.get(name, 0) for gain in gains) for name in set().union(*gains)}
    return found
