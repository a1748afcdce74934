"""Running a scenario's steps through the engine. It knows no particular action or card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.decisions import CHANCE, Decision, Effect, Refusal, Refused
from tutor.engine.game import Game
from tutor.engine.session import Moment, Session
from tutor.errors import BadInput, quoted
from tutor.formats.content import within
from tutor.formats.scenario import Scenario, Scene, ScriptedStep
from tutor.scenarios.expectations import Played, require
from tutor.vijayanagara.action import FULL, why_not_select
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.modes import MODES, TABLE
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.wording import Sentence, cannot, question_text, why_refused

_NOWHERE = ("nowhere", "for_example")  # the refusals of an action that is legal in no space


class Frame(NamedTuple):
    """A frame is a step of a script, and the session after it."""

    step: ScriptedStep
    session: Session[State]
    effects: list[Effect]
    refusal: list[Sentence]


class _Turned(Exception):
    """A scripted answer was refused."""

    def __init__(self, refusals: Sequence[Refusal], lines: list[Sentence]) -> None:
        self.refusals, self.lines = refusals, lines


def start(scene: Scene, switches: Switches | None = None) -> Game[State]:
    """Start play in the scene. The reader's switches add to those that the position names."""
    state = scene.position.copy()
    if switches:
        state.switches |= switches
    return Game(state, MODES[scene.mode or ("play" if state.turn.card else "try")])


def latest_action(session: Session[State]) -> Moment:
    """Return where the action under way began, or else the latest action that did something."""
    first_taps = {stop.step: stop for stop in session.stops_before()}.values()
    return next((stop for stop in first_taps if session.effects(stop)), session.at)


def spaces_changed(effects: Iterable[Effect]) -> list[Space]:
    named = {effect.facts.get(fact) for effect in effects for fact in ("space", "origin")}
    return [space for space in SPACES if space in named]


def map_focus(scene: Scene, frames: Iterable[Frame] = ()) -> Sequence[Space]:
    """Return the part of the map that the scene names, or else wherever there is something to see."""
    touched = spaces_changed(effect for frame in frames for effect in frame.effects)
    position = scene.position
    return scene.focus or [s for s in SPACES if position.pieces[s] or s in position.control or s in touched]


def told_together(frames: Sequence[Frame]) -> list[Frame]:
    """Join each step that says nothing to the next one, for a reader."""
    told: list[Frame] = []
    effects: list[Effect] = []
    for frame in frames:
        effects += frame.effects
        if frame.step.say or frame.refusal or (frame is frames[-1] and effects):
            told.append(frame._replace(effects=effects))
            effects = []
    return told


def take(session: Session[State], step: ScriptedStep) -> Frame:
    """Play one step of a script. It is no tap, so it can't be undone. Raises `BadInput` if it is refused."""
    try:
        ended = _give(session, CHANCE, [step.draw] if step.draw else [])
        ended = _give(ended, step.who or TABLE, step.answers)
        ended = _give(ended, CHANCE, [str(die) for die in step.dice])
    except _Turned as turned:
        causes = [(refusal.rule.number, refusal.code) for refusal in turned.refusals]
        if not any(number == step.refused and step.because in (None, code) for number, code in causes):
            found = ", ".join(f"{number} {code}" for number, code in causes)
            raise BadInput(f"{' '.join(line.text for line in turned.lines)} (Refused: {found}.)") from None
        return Frame(step, session, [], turned.lines)
    if step.refused:
        raise BadInput(f"This should be refused under {step.refused}, but it is legal.")
    return Frame(step, ended, ended.effects(since=session.at), [])


def run(played: Played, steps: Iterable[ScriptedStep]) -> list[Frame]:
    """Return a frame for each step. Raises `BadInput` at the first that can't be played or doesn't hold."""
    session = played if isinstance(played, Session) else Session.begin(played)
    frames: list[Frame] = []
    for number, step in enumerate(steps, start=1):
        with within(f"step {number}: "):
            frames.append(take(session, step))
            session = frames[-1].session
            require(step.expect, session)
    return frames


def after(played: Played, steps: Iterable[ScriptedStep]) -> Session[State]:
    """Return the session at the end of the steps. Raises `BadInput` as `run` does."""
    return run(played, [*steps] or [ScriptedStep()])[-1].session


def faults(scenario: Scenario, switches: Switches | None = None) -> tuple[str, ...]:
    """Return the disagreements between the engine and the scenario, at the first step that has any."""
    try:
        run(start(scenario, switches), scenario.steps)
    except BadInput as error:
        return error.faults
    return ()


def _give(session: Session[State], who: str, names: Sequence[str]) -> Session[State]:
    skipped: list[str] = []
    for at, name in enumerate(names):
        skipped += session.game.skipped if at else []
        while (decision := session.decision) and not (decision.who == who and decision.option(name)):
            if name in skipped:  # the engine gave this answer itself, as there was no choice
                skipped.remove(name)
                break
            if decision.question == "who" and who in decision.options:
                session = session.answer(who, tapped=False)
            elif only := decision.only_option():
                session = session.answer(only, tapped=False)
                skipped += session.game.skipped
            else:
                raise BadInput(_not_asked(decision, who, name))
        else:
            if not decision:
                raise BadInput(f"The game is over before {quoted(name)}.")
            session, skipped = _answer(session, decision, name, names[at + 1 :]), []
    return session


def _answer(
    session: Session[State], decision: Decision, name: str, following: Sequence[str]
) -> Session[State]:
    try:
        return session.answer(name, tapped=False)
    except Refused as refused:
        refusals, lines = refused.refusals, why_refused(decision, decision.option(name) or name)
        # An action that is legal nowhere is refused before its space is named. Give that space's reasons.
        if name in ACTIONS and following and following[0] in SPACES and refusals[-1].code in _NOWHERE:
            who, space, terms = Faction(decision.who), Space(following[0]), decision.facts.get("terms", FULL)
            refusals = list(why_not_select(session.state, who, ACTIONS[name], space, terms))
            lines = cannot(who, name, space, refusals)
        raise _Turned(refusals, lines) from None


def _not_asked(decision: Decision, who: str, name: str) -> str:
    return (
        f"{who} answers {quoted(name)}, but the question is for {decision.who}: "
        f"“{question_text(decision)}” Its legal answers are {', '.join(decision.legal())}."
    )
