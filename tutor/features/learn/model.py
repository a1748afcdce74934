"""A lesson and its tasks, as `content/lessons/` has them. See docs/content.md."""

from pydantic import Field

from tutor.engine.decisions import Rule
from tutor.formats.content import ContentModel, Id, RuleNumber
from tutor.formats.scenario import Answers, Die, Expect, Scene, ScriptedStep, Words
from tutor.vijayanagara.pieces import Faction


class Task(Scene):
    id: Id  # stored in players' progress, so never renamed
    you: Faction
    teaches: Words = ()  # the glossary terms that this task explains
    text: str
    goal: str
    rule: RuleNumber
    points: Words = ()  # the open points that the task rests on

    opening: tuple[ScriptedStep, ...] = ()  # played before the learner's first tap
    offer: Answers = ()  # the actions on offer; with only one, it is chosen for the learner
    turns: int = Field(1, ge=1)  # how many actions, or parts of a card, the learner gets
    dice: dict[Faction, tuple[Die, ...]] = {}  # each faction's roll
    rivals: Answers = ()  # what the others answer, in order of preference
    done: Expect

    hints: Words = Field(min_length=1)
    solution: Answers = Field(min_length=1)  # the learner's taps
    wrong: Answers = Field(min_length=1)  # tempting, but refused or short of the goal
    then: str  # said on success

    @property
    def cited(self) -> Rule:
        return Rule(self.rule, self.points)


class Lesson(ContentModel):
    id: Id
    title: str
    summary: str
    terms: Words = Field(min_length=1, max_length=3)  # what it is mainly about, for the search
    tasks: tuple[Task, ...] = Field(min_length=1)
    recap: tuple[str, str, str]


class Path(ContentModel):
    """Lessons in an order that suits one purpose."""

    title: str
    short: str  # on its button
    summary: str
    lessons: Words


class Course(ContentModel):
    paths: dict[Id, Path]
    words: dict[str, Words]  # for a term's id, what it is called in running text, where not by its name
