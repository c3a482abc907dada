"""Judge an answer. A lesson task names one of CHECKS.

A check returns the name of the mistake, or "" for none. The task holds the feedback for each name.
"""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from lab.errors import LabError
from lab.lesson import kinds
from lab.lesson.facts import Facts
from lab.lesson.figures import gap, slack
from lab.mining import Rule

Input = Literal["choice", "number", "rule", "email", "text", "deeds", "screen", "blanks"]
FEWEST_WORDS = 5


class Option(TypedDict):
    id: str
    text: str


class Task(TypedDict):
    """A question, as the build writes it. docs/lesson.md explains the fields."""

    id: str
    print: str  # changes whenever the question, or what answers it, does
    check: str
    input: Input
    ask: str
    explain: str
    hints: list[str]
    option: list[Option]
    wrong: list[dict[str, Any]]
    feedback: dict[str, str]
    facts: list[str]
    answer: NotRequired[Any]
    want: NotRequired[dict[str, Any]]
    show: NotRequired[dict[str, Any]]
    evidence: NotRequired[dict[str, Any]]
    controls: NotRequired[list[str]]
    tolerance: NotRequired[float]
    worked: NotRequired[list[str]]
    claims: NotRequired[list[str]]
    predict: NotRequired[bool]
    tag: NotRequired[str]  # names a one-try task that is not a prediction, and so hides nothing
    rule: NotRequired[str]
    follows: NotRequired[str]  # the earlier task that picks the rule which this one asks about
    unit: NotRequired[str]


class Step(TypedDict):
    id: str
    title: str
    stage: str
    text: str
    more: str
    notes: str
    facts: list[str]
    task: list[Task]
    minutes: NotRequired[float]
    claims: NotRequired[list[str]]
    controls: NotRequired[list[str]]
    rule: NotRequired[str]
    settings: NotRequired[dict[str, Any]]


class Check(NamedTuple):
    input: Input  # which control the page draws
    judge: Callable[[Task, Any, Facts], str]
    mistakes: tuple[str, ...] = ()  # each needs feedback in the task
    graded: bool = True  # False where passing says only "an answer was given"
    # The {slip.…} placeholders, which say where a particular answer went wrong.
    slip: Callable[[Task, Any, Facts], dict[str, str]] = lambda *_: {}


def check_number(task: Task, typed: str, facts: Facts) -> str:
    """The nearest of the right figure and the expected mistakes. A tie goes to the right one."""
    answer, tolerance = facts.fill(task["answer"]), task.get("tolerance", 0)
    expected = [("", answer, slack(answer, tolerance))]
    # Rounded figures on screen can lead to a slightly different result, which is right too.
    for working in task.get("worked", []):
        expected.append(("", facts.fill(working), slack(answer, tolerance)))
    for wrong in task["wrong"]:
        if wrong["mistake"] != "other":
            figure = facts.fill(wrong["answer"])
            expected.append((wrong["mistake"], figure, slack(figure, tolerance)))
    gaps = [(gap(typed, figure), mistake, most) for mistake, figure, most in expected]
    near = [(round(apart, 9), mistake) for apart, mistake, most in gaps if apart <= most]
    return min(near)[1] if near else "other"


def check_choice(task: Task, chosen: str, facts: Facts) -> str:
    if chosen not in [option["id"] for option in task["option"]]:
        raise LabError("Choose one of the answers first.")
    return "" if chosen == facts.fill(task["answer"]) else chosen


def check_rule(task: Task, picked: Rule, facts: Facts) -> str:
    wanted = facts.rule(task["answer"])
    if picked == wanted:
        return ""
    if picked == wanted.flipped():
        return "reversed"
    return "other_then" if picked.antecedent == wanted.antecedent else "other"


def of_kind(fault: Callable[[Rule], str]) -> Callable[[Task, Rule, Facts], str]:
    # An odd sample may hold no rule of the kind. Its nearest one, the model answer, then counts.
    return lambda task, picked, facts: "" if picked == facts.rule(task["answer"]) else fault(picked)


def check_any_rule(task: Task, picked: Rule, facts: Facts) -> str:
    """The first mistake whose claim holds for this rule."""
    known = facts._replace(picked=picked)
    return next((wrong["mistake"] for wrong in task["wrong"] if known.text(wrong["when"])), "")


def mentions(text: str, names: frozenset[str]) -> bool:
    """Whether the text has each product's last word, singular or plural: "sock" for crew socks."""
    return all(is_mentioned(text, name) for name in names)


def is_mentioned(text: str, name: str) -> bool:
    """Sizes and brackets, as in "socks (3-pack)", can be left out."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)", "", name))
    if not words or not words[-1].isascii():  # other languages have other plurals, or no spaces
        return (words or [name])[-1].casefold() in text.casefold()
    stem = re.sub(r"(?<=\w{3})(ies|ves|es|s|y|f|e)$", "", words[-1])
    return bool(re.search(rf"\b{stem}(ies|ves|ses|es|s|y|f|e)?\b", text, re.IGNORECASE))


def check_email(task: Task, email: dict[str, str], facts: Facts) -> str:
    subject, body = email.get("subject", ""), email.get("body", "")
    if not subject.strip() or len(body.split()) < FEWEST_WORDS:
        return "unfinished"
    rule = facts.rule(task["rule"])
    if not mentions(f"{subject} {body}", rule.antecedent):
        return "no_if"
    return "" if mentions(f"{subject} {body}", rule.consequent) else "no_then"


def check_text(task: Task, text: str, facts: Facts) -> str:
    if len(text.split()) < FEWEST_WORDS:
        raise LabError(f"Write a sentence first: {FEWEST_WORDS} words or more.")
    return ""


def check_deeds(task: Task, done: list[str], facts: Facts) -> str:
    missing = [option for option in task["option"] if option["id"] not in done]
    if missing:
        raise LabError(f"Nearly there: {len(missing)} still to try.")
    return ""


def check_screen(task: Task, screen: dict[str, Any], facts: Facts) -> str:
    """Compare what is on screen with `want`: a value for each name, or a [low, high] range."""
    for name, wanted in task["want"].items():
        if name not in screen:
            raise LabError(f'want has "{name}", which is not one of {", ".join(screen)}')
        if not isinstance(wanted, list):
            if screen[name] != wanted:
                return "other"
        elif not wanted[0] <= screen[name] <= wanted[1]:
            return "below" if screen[name] < wanted[0] else "above"
    return ""


def find_slip(task: Task, cells: str, facts: Facts) -> dict[str, str]:
    # Imported late: only the practice tables need them.
    from lab.lesson.small.blanks import first_slip
    from lab.lesson.small.exercise import exercise

    slip = first_slip(task["check"], exercise(facts.exercise()), cells)
    return {f"slip.{name}": str(value) for name, value in slip._asdict().items()} if slip else {}


def blanks(*mistakes: str) -> Check:
    def judge(task: Task, cells: str, facts: Facts) -> str:
        return find_slip(task, cells, facts).get("slip.mistake", "")

    return Check("blanks", judge, mistakes, slip=find_slip)


CHECKS = {
    "choice": Check("choice", check_choice),
    "number": Check("number", check_number, ("other",)),
    "rule": Check("rule", check_rule, ("reversed", "other_then", "other")),
    "modest_rule": Check(
        "rule",
        of_kind(kinds.not_modest),
        ("high_lift", "low_lift", "low_confidence", "few_baskets"),
    ),
    "trap_rule": Check("rule", of_kind(kinds.not_trap), ("low_confidence", "far_from_one")),
    "thin_rule": Check("rule", of_kind(kinds.not_thin), ("many_baskets", "low_lift")),
    "avoiding_rule": Check("rule", of_kind(kinds.not_avoiding), ("high_lift", "too_rare")),
    "any_rule": Check("rule", check_any_rule),
    "email": Check("email", check_email, ("unfinished", "no_if", "no_then"), graded=False),
    "text": Check("text", check_text, graded=False),
    "deeds": Check("deeds", check_deeds),
    "screen": Check("screen", check_screen, ("other",)),
    "pair_counts": blanks("miscount", "either", "exact", "on_floor", "floor"),
    "join_and_prune": blanks(
        *("missed_join", "false_join", "never_joined", "missed_prune", "false_prune"),
        *("needless_count", "miscount", "either", "exact"),
    ),
    "closed_and_maximal": blanks("is_closed", "not_closed", "is_maximal", "not_maximal"),
    "tree_counts": blanks("miscount", "item_total", "ends_here", "anywhere"),
}
