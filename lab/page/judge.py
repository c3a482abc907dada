"""The lesson's own check, put to an attempt from a student's record."""

from typing import Any

from lab.course.recheck import Judgement
from lab.course.record import Attempt
from lab.course.syllabus import Question
from lab.page.settings import as_link
from lab.page.view import View
from lab.page.views import lesson
from lab.page.workbench import Workbench


def judge(bench: Workbench, question: Question, attempt: Attempt, picked: Any) -> Judgement:
    """The screen is put back as the student had it, on the baskets of the step and the attempt."""
    _, step, task = question
    view = View(bench, as_link(step.get("settings", {})))
    baskets = view.group("baskets")
    if attempt.screen is not None:
        knobs = [pair for pair in attempt.screen if pair[0] not in baskets]
        own = {name: view[name] for name in baskets if name in view}
        view = View(bench, knobs).with_settings(own)
    view = view.with_settings({name: number for name, number in attempt.on if name in baskets})
    if attempt.verdict == "shown":
        return Judgement("shown", "", lesson.reveal(view, task, picked)["facts"])
    if task["input"] == "rule":
        view = view.with_settings({side: attempt.answer[side] for side in ("a", "c")})
    checked = lesson.check(view, task, attempt.answer, picked)
    return Judgement(checked["verdict"], checked["mistake"], checked["facts"])
