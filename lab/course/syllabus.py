"""What hand-ins are marked against: the lesson as it stands, and an assignment within it."""

from collections.abc import Iterator
from typing import Any, NamedTuple, NotRequired, TypedDict

from lab.lesson.checks import CHECKS, Step, Task


class Assignment(TypedDict):
    """One of the site's routes, or homework that was set in the page."""

    id: str
    title: str
    steps: list[str]
    seed: NotRequired[int | None]  # only set homework has this. None is a sample for each student


class Syllabus(TypedDict):
    shop: str
    steps: list[Step]
    routes: list[Assignment]
    moved: dict[str, str]
    version_1: list[dict[str, Any]]  # the steps, as that version asked them


class Question(NamedTuple):
    key: str  # STEP/TASK, as a record names it
    step: Step
    task: Task

    @property
    def written(self) -> bool:
        return not CHECKS[self.task["check"]].graded


def whole_lesson(syllabus: Syllabus) -> Assignment:
    steps = [step["id"] for step in syllabus["steps"]]
    return {"id": "everything", "title": "The whole lesson", "steps": steps}


def questions_of(syllabus: Syllabus, assignment: Assignment) -> Iterator[Question]:
    steps, moved = {step["id"]: step for step in syllabus["steps"]}, syllabus["moved"]
    names = (name if name in steps else moved.get(name, "") for name in assignment["steps"])
    for name in dict.fromkeys(name for name in names if name):
        for task in steps[name]["task"]:
            yield Question(f"{name}/{task['id']}", steps[name], task)
