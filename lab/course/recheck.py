"""Check a student's answers again, from the seeds that they were given on."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from lab.course.hand_in import MISSHAPEN
from lab.course.record import Attempt, Record, Verdict
from lab.course.syllabus import Question
from lab.errors import LabError

# No file may hold up the rest: a mystery shop takes a moment to deal. Real work stays well within.
MOST_CHECKS, MOST_BASES = 1000, 30


class Judgement(NamedTuple):
    verdict: Verdict
    mistake: str
    facts: dict[str, str]


# The lesson's own check of an attempt, given the rule picked earlier.
Judge = Callable[[Question, Attempt, Any], Judgement]
Finding = Literal["agrees", "disagrees", "unchecked"]


def pick_for(question: Question, attempt: Attempt, record: Record) -> Any:
    """The rule that this attempt was about, if its question follows a pick."""
    picks = record.attempts.get(f"{question.step['id']}/{question.task.get('follows')}", [])
    return next((one.answer for one in picks[::-1] if attempt.picked in {"", one.words}), None)


class Rechecker:
    """Most of a class gives the same few answers, so each is judged once."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._known: dict[object, Judgement] = {}

    def judge(self, question: Question, attempt: Attempt, picked: Any) -> Judgement:
        try:
            return self._judge(question, attempt, picked)
        except MISSHAPEN as error:
            if isinstance(error, LabError) and error.code not in {"input", "too-many"}:
                raise
            return Judgement("wrong", "", {})  # the page would have refused such an answer

    def _one(self, question: Question, attempt: Attempt, picked: Any) -> tuple[Attempt, Finding]:
        key = attempt.name, attempt.on, attempt.screen, repr(attempt.answer), repr(picked)
        if key not in self._known:
            # The figures in a question's wording cost far more to work out than its verdict.
            bare = question._replace(task={**question.task, "facts": []})
            self._known[key] = self.judge(bare, attempt, picked)
        verdict, mistake, _ = self._known[key]
        if verdict == attempt.verdict:
            return attempt._replace(mistake=mistake), "agrees"
        # A shop that was republished can give other figures for the same seed.
        today = self.judge(question, attempt, picked).facts
        if any(today.get(name, fact) != fact for name, fact in attempt.facts):
            return attempt, "unchecked"
        return attempt._replace(verdict=verdict, mistake=mistake), "disagrees"

    def student(
        self, work: list[tuple[Question, Attempt]], record: Record
    ) -> dict[str, tuple[Attempt, Finding]]:
        """By id, each attempt with the verdict that now counts, and what checking it found."""
        found: dict[str, tuple[Attempt, Finding]] = {}
        bases = set()
        # In this order, each sample is drawn once.
        for question, attempt in sorted(work, key=lambda pair: pair[1].on):
            bases.add(attempt.on)
            task = question.task
            kept = task["input"] != "screen" or attempt.screen is not None
            within = len(found) < MOST_CHECKS and len(bases) <= MOST_BASES
            if attempt.verdict == "shown":
                found[attempt.id] = attempt, "agrees"
            elif attempt.print == task["print"] and kept and within:
                picked = pick_for(question, attempt, record)
                found[attempt.id] = self._one(question, attempt, picked)
            else:
                found[attempt.id] = attempt, "unchecked"
        return found
