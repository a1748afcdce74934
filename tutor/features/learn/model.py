"""A lesson and its tasks, as `content/lessons/` has them. See docs/content.md."""

from pydantic import Field, ValidationInfo, field_validator

from tutor.engine.decisions import Rule
from tutor.formats.content import ContentModel, Id, RuleNumber
from tutor.formats.scenario import Answers, Die, Expect, Points, Scene, ScriptedStep, Words
from tutor.vijayanagara.pieces import Faction


class Task(Scene):
    id: Id  # stored in players' progress, so never renamed
    home: str = ""  # the lesson that it was written for, which fills this in
    you: Faction
    teaches: Words = ()  # the glossary terms that this task explains
    text: str
    goal: str
    rule: RuleNumber
    points: Points = ()  # the open points that the task rests on

    opening: tuple[ScriptedStep, ...] = ()  # played before the learner's first tap
    offer: Answers = ()  # the actions on offer; with only one, it is chosen for the learner
    turns: int = Field(1, ge=1)  # how many actions, or parts of a card, the learner gets
    dice: dict[Faction, tuple[Die, ...]] = {}  # each faction's roll
    rivals: Answers = ()  # what the others answer, in order of preference
    done: Expect

    hints: Words = Field(min_length=1)
    solution: Answers = Field(min_length=1)  # the learner's taps
    wrong: Answers = Field(min_length=1)  # tempting, but refused or short of the goal
    miss: str  # said on any miss: the rule, and not the answer
    then: str  # said on success

    @property
    def progress_id(self) -> str:
        """It is the same in every lesson that has the task, so that a task done in one is done in all."""
        return f"{self.home}/{self.id}"

    @property
    def cited(self) -> Rule:
        return Rule(self.rule, self.points)

    @property
    def is_about_the_event(self) -> bool:
        """Such a task shows the card's text. No other lets the learner take the Event."""
        return "event_text" in self.points


class Lesson(ContentModel):
    id: Id
    title: str
    summary: str
    terms: Words = Field(min_length=1, max_length=3)  # what it is mainly about, for the search
    tasks: tuple[Task, ...] = Field(min_length=1)
    recap: tuple[str, str, str]

    @field_validator("tasks")
    @classmethod
    def _at_home(cls, tasks: tuple[Task, ...], lesson: ValidationInfo) -> tuple[Task, ...]:
        return tuple(task.model_copy(update={"home": lesson.data.get("id")}) for task in tasks)


class Selection(ContentModel):
    """A lesson that is made of other lessons' tasks, each named as "lesson/task"."""

    id: Id
    title: str
    summary: str
    tasks: Words = Field(min_length=1)
    recap: tuple[str, str, str]


class Introduction(ContentModel):
    """The whole game on one screen."""

    teaches: Words
    story: str
    factions: dict[Faction, str]
    deck: str
    quarters: tuple[str, str, str, str]
    ending: str

    @property
    def texts(self) -> list[str]:
        return [self.story, *self.factions.values(), self.deck, *self.quarters, self.ending]


class Coached(ContentModel):
    """The Events with which a path ends, played from the real set-up."""

    seat: Faction
    cards: tuple[str, str, str]

    @property
    def id(self) -> str:
        return f"coached/{self.seat}"


class Path(ContentModel):
    """Lessons in an order that suits one purpose."""

    title: str
    short: str  # on its button
    summary: str
    lessons: Words
    coached: Coached | None = None


class Course(ContentModel):
    opening: Introduction
    selections: tuple[Selection, ...]
    paths: dict[Id, Path]
    words: dict[str, Words]  # for a term's id, what it is called in running text, where not by its name
