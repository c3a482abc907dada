"""The lesson's requests: fill its text, check an answer, show the model answer."""

from typing import Any, Literal, TypedDict

from lab.errors import LabError
from lab.lesson import toy, words
from lab.lesson.checks import CHECKS, Step, Task
from lab.lesson.facts import Facts
from lab.mining import Rule, TooManyRules, count_rule
from lab.mining.floors.lowering import lowered
from lab.page.hidden import long_enough
from lab.page.rows import Sides, sides
from lab.page.settings import Changes
from lab.page.view import View
from lab.page.views.breakdown import toy_rule
from lab.page.views.table import caption, page_of
from lab.wording import counted

__all__ = ["answer_key", "check", "facts", "reveal", "way_back"]

Given = str | list[str] | Sides | dict[str, str] | None  # an answer, of whichever kind of task
BASES = ("seed", "draw", "mystery", "exercise")  # the settings that decide a question's figures


class Checked(TypedDict):
    answer: Given
    words: str
    model: str
    verdict: Literal["right", "wrong", "saved", "shown"]
    mistake: str
    right_option: str
    facts: dict[str, str]  # the figures that the task showed at the time
    on: dict[str, int]  # those of the BASES that this answer turns on
    about: str  # the same, in words


class Revealed(Checked):
    settings: Changes


class StepKey(TypedDict):
    facts: dict[str, str]
    answers: list[Revealed]


class AnswerKey(TypedDict):
    caption: str
    steps: list[StepKey]


def facts_of(view: View, picked: Sides | None) -> Facts:
    return view.facts(
        count_rule(view.subject.baskets, picked["a"], picked["c"]) if picked else None
    )


def facts(view: View, names: list[str], picked: Sides | None = None) -> dict[str, str]:
    known = facts_of(view, picked)
    return {name: known.text(name) for name in names}


def screen(view: View, task: Task) -> dict[str, Any]:
    """What a "screen" task can ask for: any setting, and two results."""
    return {
        **{name: view[name] if name in task["want"] else None for name in view.bench.table},
        "rules": len(view.rules) if "rules" in task["want"] else None,
        "toy_lift": words.shown_lift(toy_rule(view).lift) if "toy_lift" in task["want"] else None,
    }


def screen_in_words(view: View, task: Task) -> str:
    table, wanted = view.bench.table, task["want"]
    if "sort" in wanted:
        first = "highest" if view["order"] == "down" else "lowest"
        return f"Sorted by {view['sort'].replace('_', ' ')}, {first} first"
    spell = {"share": words.exact_percent, "number": "{:g}".format}
    names = (
        [*toy.OPENING] if "toy_lift" in wanted else [*wanted.keys() & table, *view.group("knob")]
    )
    moved = ", ".join(
        f"{table[name].label.lower()} {spell.get(table[name].kind, str)(view[name])}"
        for name in dict.fromkeys(names)
        if name in view or name in toy.OPENING
    )
    result = counted(len(view.rules), "rule") if "rules" in wanted else "Set"
    return f"{result}: {moved or 'the opening knobs'}"


def in_words(view: View, task: Task, answer: Any) -> str:
    """The answer as the hand-in sheet shows it. Choices are worded by their own text."""
    kind = CHECKS[task["check"]].input
    if kind == "rule":
        return words.arrow(answer)
    if kind == "email":
        return f"Subject: {answer.get('subject', '')}\n{answer.get('body', '')}"
    if kind == "blanks":
        from lab.lesson.small import blanks, exercise

        return blanks.in_words(task["check"], exercise.exercise(view["exercise"]), answer)
    if kind == "screen":
        return screen_in_words(view, task)
    return answer if kind in {"number", "text"} else ""


def basis_in_words(on: dict[str, int]) -> str:
    if "draw" in on:
        rule = toy.by_hand_rule(on["draw"])
        return (
            f"{rule.total} baskets: {rule.antecedent_count} with {toy.A}, "
            f"{rule.consequent_count} with {toy.C}, {rule.count} with both"
        )
    if "exercise" in on:
        return f"practice table {on['exercise']}"
    if "mystery" in on:
        return f"mystery shop {on['mystery']}"
    return f"seed {on['seed']}" if on else ""


def check(view: View, task: Task, answer: Given = None, picked: Sides | None = None) -> Checked:
    how = CHECKS[task["check"]]
    judged: Any = screen(view, task) if how.input == "screen" else answer
    if how.input == "rule":
        judged = view.chosen
        if judged is None:
            raise LabError("Choose a rule first.", field="answer")
        answer = picked = sides(judged)
    known = facts_of(view, picked)
    mistake = how.judge(task, judged, known)
    shown = {name: known.text(name) for name in task["facts"]} | how.slip(task, judged, known)
    answer_in_words = in_words(view, task, judged)
    model = "" if how.graded else in_words(view, task, solve(view, task, picked)[0])
    if "rule" in task:
        known.rule(task["rule"])  # on the stage, so it is part of the question
    on = {name: view[name] for name in BASES if name in view.uses}
    return {
        "answer": answer,
        "words": answer_in_words,
        "model": model,
        "verdict": "wrong" if mistake else "right" if how.graded else "saved",
        "mistake": mistake,
        "right_option": known.fill(task["answer"]) if how.input == "choice" else "",
        "facts": shown,
        "on": on,
        "about": basis_in_words(on)
        or (view.dataset.name if view["data"] in view.bench.data_sets else ""),
    }


def showing(view: View, rule: Rule) -> Changes:
    """The opening knobs, lowered only as far as this rule needs."""
    lower = lowered(view.dataset.floors, rule) if rule.count else {}
    return {**dict.fromkeys(view.group("knob")), **lower, **long_enough(rule)}


def solve(
    view: View, task: Task, picked: Sides | None = None, example: Any = None
) -> tuple[Given, Changes]:
    """The model answer, or a wrong `example`, with the settings that put it on screen."""
    known = facts_of(view, picked)
    kind = CHECKS[task["check"]].input
    source = task.get("answer") if example is None else example
    fill = known.filled
    answer = [option["id"] for option in task["option"]] if kind == "deeds" else fill(source)
    settings = fill({**task.get("evidence", {}), **task.get("show", {})})
    if name := source if kind == "rule" else task.get("rule"):
        rule = known.rule(name)
        knobs = showing(view, rule)
        page = page_of(view.with_settings({**knobs, **settings}), rule)
        # The answer is for the shop's own prices, whatever has been typed over them.
        prices = dict.fromkeys([*view.group("price"), "discount"])
        settings = {**knobs, **prices, **sides(rule), "page": page, **settings}
    if kind == "screen":
        settings = {**dict.fromkeys(view.group("knob")), **fill(source), **settings}
    return answer, settings


def reveal(view: View, task: Task, picked: Sides | None = None) -> Revealed:
    """The model answer, checked like any other, so that it comes with its explanation."""
    answer, settings = solve(view, task, picked)
    checked = check(view.with_settings(settings).afresh(), task, answer, picked)
    view.uses.update(checked["on"])
    return {**checked, "verdict": "shown", "settings": settings}


def way_back(view: View, task: Task, picked: Sides | None = None) -> Changes | None:
    """The settings that bring back the rule that a task is about, or None if it is in the table."""
    name = task["answer"] if CHECKS[task["check"]].input == "rule" else task.get("rule")
    if not name:
        return None
    needed = facts_of(view, picked).rule(name)
    # Where the opening table lacks the rule, finding the knob is part of the task.
    if needed not in view.subject.opening and task["check"] in {"thin_rule", "avoiding_rule"}:
        return None
    try:
        in_sight = not needed.count or page_of(view, needed)
    except TooManyRules:  # the table is hidden altogether
        in_sight = False
    return None if in_sight else showing(view, needed)


def answer_key(view: View, steps: list[Step]) -> AnswerKey:
    """Every model answer for these baskets, whatever the knobs are."""
    kept = ("seed", "mystery", "exercise")
    view = view.with_settings({name: None for name in view.bench.table if name not in kept})
    keys: list[StepKey] = []
    for step in steps:
        opening = view.with_settings(step.get("settings", {}))
        answers = [reveal(opening, task) for task in step["task"]]
        keys.append({"facts": facts(opening, step["facts"]), "answers": answers})
    sources = [step.get("settings", {}).get("data", "shop") for step in steps if step["task"]]
    return {"caption": caption(view, sources), "steps": keys}
