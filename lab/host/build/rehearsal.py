"""Take the lesson as a student would, so that a mistake in it stops the build, not the class."""

from collections.abc import Iterable

from lab.errors import LabError
from lab.fields import at, not_among
from lab.host.build.lesson_files import Table
from lab.lesson.checks import Task
from lab.lesson.claims import holds
from lab.lesson.figures import read_number
from lab.page.settings import Setting
from lab.page.view import View
from lab.page.views import lesson


def with_readable_settings(view: View, settings: Table) -> View:
    changed = view.with_settings(settings)
    for name in changed.damaged:
        setting = view.bench.table.get(name, Setting(name, "text"))
        raise LabError(f"{name}: {setting.objection(settings[name])}")
    return changed


def attempt(view: View, task: Task, example: object = None) -> str:
    """The mistake that the model answer, or a wrong example, is found to have."""
    answer, settings = lesson.solve(view, task, example=example)
    return lesson.check(with_readable_settings(view, settings), task, answer)["mistake"]


def check_claims(view: View, claims: list[str]) -> None:
    with at("claims"):
        for claim in claims:
            if not holds(claim, view.facts().text):
                where = f"seed {view['seed']}" if view["data"] == "shop" else view["data"]
                raise LabError(f'"{claim}" is false on {where}. Reword the text.')


def check_rule(view: View, name: str) -> None:
    rule = view.facts().rule(name)
    sold = view.baskets.items if view["data"] in view.bench.data_sets else view.shop.products
    for item in (rule.antecedent | rule.consequent).difference(sold) if " -> " in name else ():
        raise LabError(not_among(item, sold))


def check_figure(view: View, text: str) -> None:
    figure = view.facts().fill(text)
    try:
        read_number(figure)
    except LabError:
        raise LabError(f'expected one figure, but this comes to "{figure}".') from None


def check_example(view: View, task: Task, example: object) -> None:
    """That an answer can be read at all, so that a fault in one is not laid on another."""
    if task["input"] == "rule":
        check_rule(view, str(example))
    elif task["input"] == "number":
        check_figure(view, str(example))


def rehearse_task(view: View, task: Task) -> None:
    examples = [(f'wrong "{one["mistake"]}": answer', one.get("answer")) for one in task["wrong"]]
    examples = [(field, example) for field, example in examples if example is not None]
    with at("evidence"):
        with_readable_settings(view, task.get("evidence", {}))
    with at("show"):
        with_readable_settings(view, view.facts().filled(task.get("show", {})))
    if "rule" in task:
        with at("rule"):
            check_rule(view, task["rule"])
    with at("worked"):
        for working in task.get("worked", []):
            check_figure(view, working)
    for field, example in [("answer", task.get("answer")), *examples]:
        with at(field):
            check_example(view, task, example)
    check_claims(view, task.get("claims", []))
    with at("answer"):
        if mistake := attempt(view, task):
            raise LabError(f'the model answer is rejected, as "{mistake}". Give one that passes.')
    for field, example in examples:
        with at(field):
            if not attempt(view, task, example):
                raise LabError("this wrong answer is accepted. Give one that fails.")


def rehearse_step(view: View, file: str, step: Table, uses: Iterable[tuple[str, str]]) -> None:
    """`uses` are its live placeholders, each after the field that holds it."""
    place = f'{file}: step "{step["id"]}"'
    with at(f"{place}: settings"):
        opening = with_readable_settings(view, step.get("settings", {}))
    for where, placeholder in uses:
        with at(where):
            lesson.facts(opening, [placeholder])
    with at(place):
        with at("rule"):
            check_rule(opening, step.get("rule", "top"))
        check_claims(opening, step.get("claims", []))
        for task in step["task"]:
            with at(f'task "{task["id"]}"'):
                rehearse_task(opening, task)
