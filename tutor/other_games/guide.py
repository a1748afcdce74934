"""The words for the other games: credits, step-throughs and glossaries, from content/other_games.

A text writes `{name}` for a figure that an engine holds, so that the two can't disagree.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from string import Formatter

from tutor.errors import BadInput
from tutor.features.mantua import assumptions as mantua
from tutor.features.mantua import attack, state
from tutor.features.sengoku import assumptions as sengoku
from tutor.features.sengoku.army import MOST_GENERALS
from tutor.features.supply import areas, army
from tutor.features.supply import assumptions as supply
from tutor.features.supply.turn import SUPPLY_MODIFIERS
from tutor.formats.content import ContentModel, load_file
from tutor.other_games.settings import Gaps
from tutor.wording.names import signed

GAMES: dict[str, Gaps] = {"mantua": mantua.DEFAULTS, "sengoku": sengoku.DEFAULTS, "supply": supply.DEFAULTS}

_STATED: dict[str, dict[str, object]] = {
    "mantua": {
        "column_limit": attack.COLUMN_LIMIT,
        "morale_2": attack.morale(2),
        "morale_3": attack.morale(3),
        "army_limit": state.ARMY_LIMIT,
        "commands": state.COMMANDS,
        "leader_commands": state.LEADER_COMMANDS,
        "blocks_to_win": state.BLOCKS_TO_WIN,
    },
    "sengoku": {"most_generals": MOST_GENERALS},
    "supply": {
        "train_mp": army.TRAIN_MP,
        "foot_mp": army.FOOT_MP,
        "light_mp": army.LIGHT_MP,
        "forced_mp": army.FORCED_MARCH_MP,
        "poor_area": f"{areas.TYPICAL_CAPACITY[0]:,}",
        "rich_area": f"{areas.TYPICAL_CAPACITY[1]:,}",
        **{f"eats_{kind}": army.appetite(kind) for kind in army.Kind},
        **{f"cost_{terrain}": terrain.cost for terrain in areas.Terrain},
        **{f"sm_{name}": signed(size) for name, size in SUPPLY_MODIFIERS.items()},
    },
}


class Passage(ContentModel):
    id: str
    title: str
    text: str
    assumes: tuple[str, ...] = ()  # the assumptions that it rests on
    draft: bool = False  # its designer had not settled it


class Guide(ContentModel):
    intro: str
    credit: str  # Markdown
    steps: tuple[Passage, ...]
    glossary: tuple[Passage, ...]
    topics: tuple[Passage, ...]  # the groups under "Assumptions"


def guide(game: str) -> Guide:
    return load_file(f"other_games/{game}", Guide)


def filled(game: str, passage: Passage, assumed: Gaps) -> str:
    return passage.text.format_map(_STATED[game] | asdict(assumed))


def verify() -> Iterator[str]:
    for game, assumed in GAMES.items():
        try:
            yield from _faults(game, guide(game), assumed)
        except BadInput as error:
            yield from error.faults


def _faults(game: str, words: Guide, assumed: Gaps) -> Iterator[str]:
    file, settings = f"content/other_games/{game}.yaml", assumed.settings()
    for passages in (words.steps, words.glossary, words.topics):
        uses = Counter(passage.id for passage in passages)
        yield from (f"{file}, entry {name}: this id is used twice." for name in uses if uses[name] > 1)
        for passage in passages:
            where = f"{file}, entry {passage.id}"
            try:
                figures = {name for _, name, _, _ in Formatter().parse(passage.text) if name is not None}
            except ValueError:
                yield f"{where}: a brace has no partner."
                continue
            for name in sorted(figures - _STATED[game].keys() - set(passage.assumes)):
                yield f"{where}: {{{name}}} is neither a stated figure nor listed under `assumes`."
            for name in sorted(set(passage.assumes) - settings.keys()):
                yield f"{where}: there is no assumption called {name}."
    topics = {setting.topic for setting in settings.values()}
    for name in sorted(topics ^ {topic.id for topic in words.topics}):
        yield f"{file}, entry {name}: a topic needs both its words and some assumptions."
