"""The lesson must work, and tell the truth, whichever baskets a student draws."""

import math
import os
import re

import pytest

from lab.host.build.assemble import read_lesson
from lab.host.build.rehearsal import attempt
from lab.host.project import Project
from lab.lesson import kinds
from lab.lesson.checks import CHECKS
from lab.lesson.figures import read_number
from lab.page.view import View
from lab.page.views import lesson

BENCH = Project().workbench()
STEPS = [step for chapter in read_lesson(Project(), BENCH.shop) for step in chapter["step"]]
# Each of these once made the text contradict the figures.
SEEDS = [841235, 140891, 220153, 942, *range(496)]
# A claim about the funnel takes 200 shuffles, so it is checked on only this many of the seeds.
SHUFFLED_SEEDS = SEEDS[: int(os.environ.get("SHUFFLED_SEEDS", "10"))]


def opening(step, **settings):
    return View(BENCH, []).with_settings({**step.get("settings", {}), **settings})


def tasks_that_turn_on(setting):
    tasks = [(step, task) for step in STEPS for task in step["task"]]
    tasks = [(step, task) for step, task in tasks if "data" not in step.get("settings", {})]
    return [
        (step, task)
        for step, task in tasks
        if setting in lesson.reveal(opening(step), task)["on"]
        or (setting == "seed" and "claims" in task)
    ]


def hinted(task, facts):
    """The answers that the hints lead to, from the figures as the hints show them."""
    for hint in task["hints"]:
        if found := re.match(r"Divide (\{\S+\}) by (\{\S+\})(, and round up)?", hint):
            top, bottom = (read_number(facts.fill(part))[0] for part in found.group(1, 2))
            if found[3]:
                yield str(math.ceil(round(top / bottom, 9)))
            elif task["unit"] == "%":
                yield from (f"{100 * top / bottom:.2f}", f"{int(100 * top / bottom + 0.5)}%")
            else:
                yield from (f"{top / bottom:.1f}", f"{top / bottom:.2f}")
            yield from [] if found[3] else [facts.fill(f"{found[1]}/{found[2]}")]
        elif found := re.match(r"Try \{(\w+)\.rule\}", hint):
            yield found[1]
    for working in task.get("worked", []):
        yield f"{read_number(facts.fill(working))[0]:.1f}"


def faults(view, task):
    facts = view.facts()
    lesson.facts(view, task["facts"])  # raises if a placeholder has no value
    for claim in task.get("claims", []):
        if ("luck." not in claim or view["seed"] in SHUFFLED_SEEDS) and not facts.text(claim):
            yield f"false: {claim}"
    outcomes = re.findall(r"\{when ([^{}]*)\}", task["explain"])
    if len(outcomes) > 1 and sum(bool(facts.text(claim)) for claim in outcomes) != 1:
        yield "no single outcome fits"
    if task["input"] == "choice":  # its answer is the same on every seed
        return

    def mistake(example):
        if task["input"] in {"number", "rule"}:  # quicker than finding the rule's page each time
            read = facts.fill if task["input"] == "number" else facts.rule
            return CHECKS[task["check"]].judge(task, read(example), facts)
        return attempt(view, task, example)

    if mistake(task.get("answer")):
        yield "the model answer is refused"
    if task["input"] == "rule" and not fits_the_question(task, facts):
        yield "the rule that the hints lead to is not the one asked for"
    for answer in hinted(task, facts):
        if mistake(answer):
            yield f"a hint leads to {answer}, which is refused"
    for wrong in task["wrong"]:
        if "answer" in wrong and not mistake(wrong["answer"]) and not right_too(task, wrong, facts):
            yield f"the mistake {wrong['mistake']} is accepted"


def fits_the_question(task, facts):
    rule = facts.rule(task["answer"])
    if task["check"] == "rule":  # the hints say: filter by its IF, and take the highest lift
        return rule == next(one for one in facts.sample().opening if one[0] == rule.antecedent)
    fault = getattr(kinds, f"not_{task['check'].removesuffix('_rule')}")(rule)
    if task["check"] == "thin_rule" and fault == "low_lift":  # the question then asks for less
        return facts.text("thin.lift >= sample.thin_lift and sample.thin_lift > 1")
    return not fault


def right_too(task, wrong, facts):
    """A mistaken method can give the very figure that the right one does."""
    if task["input"] != "number":
        return False
    return len({read_number(facts.fill(one["answer"]))[0] for one in (task, wrong)}) == 1


def sweep(setting, numbers):
    tasks = tasks_that_turn_on(setting)
    return [
        (number, step["id"], task["id"], fault)
        for number in numbers
        for step, task in tasks
        for fault in faults(opening(step, **{setting: number}), task)
    ]


@pytest.mark.parametrize("part", range(4))
def test_claims_hints_and_mistakes_hold_on_500_seeds(part):
    assert sweep("seed", SEEDS[part::4]) == []


def test_hints_and_mistakes_hold_on_500_homework_draws():
    assert sweep("draw", range(500)) == []


def test_a_false_claim_or_a_misleading_hint_would_be_noticed():
    step = next(step for step in STEPS if step["id"] == "read")
    task = {**step["task"][2], "claims": ["top.lift < 1"], "worked": []}
    assert [*faults(opening(step, seed=5), task)][:2] == [
        "false: top.lift < 1",
        "a hint leads to 3.2, which is refused",
    ]
