"""What visitors do. Each script yields (kind, seconds) for each action, and checks whose page it is shown.

A check that needs the engine is put off until the timing is over, so that it delays no other visitor.
"""

import asyncio
import json
import re
from functools import partial
from html import escape
from random import Random

from tests.benchmarks.load.tab import PageFault
from tests.features.search.questions import questions
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.timur import expected_adjustment
from tutor.board.table_position import position_to_ask_about
from tutor.features.learn.lessons import lessons
from tutor.features.learn.places import places
from tutor.features.odds.battle_form import BattleForm
from tutor.features.search import search
from tutor.features.table.session import Table
from tutor.formats.links import position_token
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara.pieces import BAHMANI, VIJAYANAGARA
from tutor.vijayanagara.setup import setup
from tutor.wording.odds import figure, signed

ODDS, SEARCH, LESSON, TABLE = TAPS = ("Odds tap", "Search", "Lesson tap", "Table tap")
COMPUTER, STRONG, REVIEW = THINKING = ("Computer turns", "Strong turns", "A whole review")
OPENING, CHARTS, TIMUR, *_ = APART = ("Opening a page", "Charts", "Timur solve", *THINKING)

_QUESTIONS = [question for question, _ in questions("tuning")]
_CHART_PAUSE_SECONDS = 0.18  # as follow_up.js


def expect(holds, fault):
    if not holds:
        raise PageFault(fault)


class Visitor:
    def __init__(self, tab, number, checks):
        self.tab, self.number, self.random = tab, number, Random(number)
        self._checks = checks

    def later(self, check, *facts):
        self._checks.append(partial(check, *facts))

    async def battles(self):
        wanted = {"attackers": 3, "defenders": 3, "attacker_cavalry": 0, "defender_cavalry": 0}
        yield OPENING, await self.tab.open("/odds", **wanted)
        while True:
            name = self.random.choice(list(wanted))
            least, most = (0, 3) if "cavalry" in name else (1, 6)
            wanted[name] = self._another(f"row-{name}", wanted[name], least, most)
            yield ODDS, await self.tab.choose(f"row-{name}", str(wanted[name]))
            self.later(_own_battle, dict(wanted), self._headline())
            yield CHARTS, await self._charts()

    async def timur(self):
        rows = {"mongols": [self.random.randint(3, 6), 3, 0], "units": [2, self.random.randint(1, 5), 4]}
        link = {name: ",".join(map(str, counts)) for name, counts in rows.items()}
        yield OPENING, await self.tab.open("/odds", view="timur", cavalry=3, **link)
        while True:
            name, at = self.random.choice([("mongols", 1), ("units", 0), ("units", 1), ("units", 2)])
            rows[name][at] = self._another(f"row-{name}-{at}", rows[name][at], 0, 5)
            yield TIMUR, await self.tab.choose(f"row-{name}-{at}", str(rows[name][at]))
            self.later(_own_invasion, tuple(rows["mongols"]), tuple(rows["units"]), self._headline())
            yield CHARTS, await self._charts()

    async def searches(self):
        yield OPENING, await self.tab.open("/")
        while True:
            question = self.random.choice(_QUESTIONS)
            yield SEARCH, await self.tab.type("search", question)
            expect(self.tab.link.get("q") == question.strip(), "The link holds another's question.")
            self.later(_own_results, question, re.findall('class="lead">(.*?)</p>', self.tab.html))

    async def lessons(self):
        tab, passed = self.tab, set()
        while True:
            lesson = self.random.choice(list(lessons().values()))
            yield OPENING, await tab.open("/learn", lesson=lesson.id)
            for place in places(lesson):
                if self.random.random() < 0.3:
                    yield LESSON, await tab.press("hint-0")
                for answer in place.task.solution:
                    button = next((b for b in tab.all("button") if b.key.endswith(f"-option-{answer}")), None)
                    tapping = tab.press(button.key) if button else tab.trigger("task-map", "tap", answer)
                    yield LESSON, await tapping
                    if any(b.key.endswith("-other-origin") for b in tab.all("button")):  # how many Migrate?
                        one = next(b for b in tab.all("button") if b.key.endswith("-option-1"))
                        yield LESSON, await tab.press(one.key)
                passed.add(place.id)
                stored = json.loads(tab.storage.get("progress") or "{}").get("tasks", ())
                expect(set(stored) == passed, f"The stored progress is not this visitor's, at {place.id}.")
                yield LESSON, await tab.press(f"go-on-{place.task.id}")

    async def table(self, level=None):
        """Random legal taps, in a game that this visitor's number seeds."""
        tab = self.tab
        seats = dict.fromkeys((BAHMANI, VIJAYANAGARA), level) if level else {}
        tab.storage["table"] = Packer().pack(Table.new(setup(), self.number, computer=seats).save)
        yield OPENING, await tab.open("/table")
        while True:
            links = "".join(link.proto.query_string for link in tab.all("page_link"))
            self.later(
                _own_game, self.number, tab.storage["table"], None if tab.find("table-skip") else links
            )
            buttons = [b.key for b in tab.all("button") if re.match(r"table-\d+-(option|go|roll)", b.key)]
            svg = json.loads(tab.widget("table-map").proto.json)["svg"]
            spaces = re.findall(r'data-space="(\w+)"[^>]*Can be chosen', svg)
            tap = self.random.choice(buttons + spaces)
            seconds = await (tab.trigger("table-map", "tap", tap) if tap in spaces else tab.press(tap))
            # The page runs again once the computer has played.
            yield TABLE if tab.runs == 1 else STRONG if level == "strong" else COMPUTER, seconds

    def solo_table(self):
        return self.table("computer")

    def strong_table(self):
        return self.table("strong")

    def _another(self, key, current, least, most):
        offered = [int(option.content) for option in self.tab.widget(key).proto.options]
        return self.random.choice([n for n in offered if least <= n <= most and n != current])

    def _headline(self):
        return re.findall('class="headline">(.*?)<', self.tab.html)

    async def _charts(self):
        await asyncio.sleep(_CHART_PAUSE_SECONDS)
        seconds = await self.tab.trigger("unseen-odds-charts", "followed", True)
        expect(self.tab.all("plotly_chart"), "The charts never came.")
        return seconds


# In every 25 visitors.
MIX = [
    *[Visitor.battles] * 6,
    *[Visitor.searches] * 6,
    *[Visitor.lessons] * 6,
    *[Visitor.table] * 3,
    *[Visitor.solo_table] * 2,
    Visitor.strong_table,
    Visitor.timur,
]


def _own_battle(wanted, shown):
    form = BattleForm(**wanted)
    right = figure(form.goal, battle_odds(form.matchup(), form.goal).value)
    expect(shown == [right], f"The odds of {wanted} were shown as {shown}, not {right}.")


def _own_invasion(mongols, units, shown):
    right = signed(expected_adjustment(Invasion(mongols, units), 3))
    expect(shown == [right], f"Timur's odds for {mongols}, {units} were shown as {shown}, not {right}.")


def _own_results(question, shown):
    found = search(question)
    right = [escape(found.lead)] if found.sure and found.results[0].kind != "card" else []
    expect(shown == right, f"“{question}” was answered with {shown}, not {right}.")


def _own_game(seed, stored, links):
    """While another faction's turn is on show, the page has no links to the position."""
    save = unpack(stored, whole=False)
    expect(save.seed == seed, "The browser was given another's game to keep.")
    if links is not None:
        expect(
            position_token(position_to_ask_about(Table.open(save))) in links,
            "The page showed another's position.",
        )
