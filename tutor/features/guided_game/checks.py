"""What `tutor verify` asks of the guided game: it replays, it shows the whole game, and its figures hold."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.decisions import Effect
from tutor.features.guided_game.figures import Evidence, wrong_figures
from tutor.features.guided_game.model import Response
from tutor.features.guided_game.script import FOLDER, GuidedStep, steps, where
from tutor.formats.content import faults_in
from tutor.scenarios import runner
from tutor.vijayanagara import mongols
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.cards import SUCCESSIONS
from tutor.vijayanagara.pieces import BAHMANI, MONGOLS, PLAYERS
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.turn import Box

LEAST_STEPS, LEAST_QUESTIONS, WIDEST_FINISH = 70, 12, 2

MUST_SHOW = (
    *(f"{who} {action}" for who, actions in ACTIONS_OF.items() for action in actions),
    *(f"{MONGOLS} {command}" for command in mongols.RULE_FOR),
    *(Box.COMMAND_AND_DECREE, Box.EVENT, Box.COMMAND, Box.LIMITED, Box.PASS, *SUCCESSIONS),
    *("stay_eligible", "transfer", "support", "fort", "charge", "screen", "recall", "plunder", "gifts"),
    "victory",
)


def verify() -> Iterator[str]:
    return faults(list(steps().values()))


def faults(game: Sequence[GuidedStep]) -> Iterator[str]:
    for step in game:
        yield from faults_in(f"{where(step.entry)}: ", _step_faults(step))
    yield from faults_in(f"content/{FOLDER}: ", _whole_game_faults(game))


def _step_faults(step: GuidedStep) -> Iterator[str]:
    entry, before = step.entry, step.before.state
    evidence = Evidence(before, step.after.state, step.effects, step.goal)
    yield from wrong_figures(" ".join((entry.title, entry.say, entry.others)), evidence)
    if not step.chapter:
        yield "the first step needs a chapter."
    if not entry.ask:
        return
    # The reader is asked before anything has happened.
    asked = " ".join((entry.ask.text, *(option.label for option in entry.ask.options)))
    yield from wrong_figures(asked, Evidence(before, before))
    for option in entry.ask.options:
        reply = wrong_figures(option.reply, evidence) if option.played else _if_chosen(step, option)
        yield from faults_in(f"option {option.id}, ", reply)


def _if_chosen(step: GuidedStep, option: Response) -> Iterator[str]:
    after = runner.after(step.session, option.moves)
    effects = after.effects(since=step.session.at)
    yield from wrong_figures(option.reply, Evidence(step.before.state, after.state, effects))


def _whole_game_faults(game: Sequence[GuidedStep]) -> Iterator[str]:
    if len(game) < LEAST_STEPS:
        yield f"the game has {len(game)} steps, and needs {LEAST_STEPS}."
    if (questions := sum(bool(step.entry.ask) for step in game)) < LEAST_QUESTIONS:
        yield f"the game asks the reader {questions} times, and needs {LEAST_QUESTIONS}."
    seen = set(_shows(effect for step in game for effect in step.effects))
    yield from (f"the game never shows: {thing}." for thing in MUST_SHOW if thing not in seen)
    if "victory" in seen:
        points = [score(game[-1].after.state, who).total for who in PLAYERS]
        if max(points) - min(points) > WIDEST_FINISH:
            yield f"the finish is not close: the scores are {points}."


def _shows(effects: Iterable[Effect]) -> Iterator[str]:
    for verb, _, facts in effects:
        match verb:
            case "action":
                yield f"{facts['who']} {facts['action']}"
            case "choice" | "card":
                yield facts[verb]
            case "battle":
                battle = facts["battle"]
                if battle.attacker.support:
                    yield "support"
                if battle.defender.who == BAHMANI and battle.defender.structure:
                    yield "fort"
            case "transfer" if not facts["agreed"]:
                pass
            case "recall" if not facts["from_map"]:
                pass
            case "charge" if facts["who"] == MONGOLS:
                pass
            case _:
                yield verb
