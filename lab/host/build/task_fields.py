"""The shapes that a task's fields must have. The rehearsal then tries their values."""

from collections.abc import Mapping
from math import isfinite

from lab.fields import FLAG, LIST, NUMBER, TABLE, TEXT, Fields, Types, not_among
from lab.lesson.checks import CHECKS
from lab.page.settings import Setting

DEEDS = ("receipts", "mine", "draw", "return")
RESULTS = ("rules", "toy_lift")  # what `want` can name beside the settings
# What each kind of input needs beyond its question and explanation.
NEEDS = {
    "choice": ["answer", "option"],
    "deeds": ["option"],
    "email": ["answer", "rule"],
    "screen": ["answer", "want"],
}
ANSWERS: dict[str, Types] = {"email": TABLE, "screen": TABLE}  # any other is a text


def check_settings(table: Fields, field: str, known: Mapping[str, Setting]) -> None:
    """A step alone can choose a data set, since its whole text is about that."""
    if field not in table.values:
        return
    settings = table.table(field, [name for name in known if name != "data" or field == "settings"])
    for name in settings:
        value = settings.get(name, *TEXT, *NUMBER, *FLAG, *LIST)
        if isinstance(value, list):
            settings.texts(name)
        elif isinstance(value, float) and not isfinite(value):
            raise settings.error(name, known[name].objection(value))


def check_answer(table: Fields, kind: str, settings: Mapping[str, Setting]) -> None:
    """The model answer, or a wrong example."""
    table.get("answer", *ANSWERS.get(kind, TEXT))
    if kind == "screen":
        check_settings(table, "answer", settings)
    elif kind == "email":
        email = table.table("answer", ("subject", "body"))
        email.check({"subject": TEXT, "body": TEXT})


def check_want(want: Fields, settings: Mapping[str, Setting]) -> None:
    for name, wanted in want.values.items():
        setting = settings.get(name, Setting(name, "number", high=float("inf")))
        if setting.kind in {"whole", "number", "share"} and isinstance(wanted, list):
            if [type(end) in NUMBER for end in wanted] != [True, True] or wanted[0] > wanted[1]:
                raise want.error(name, "expected two numbers without quotes: [low, high].")
        elif isinstance(wanted, list) or not setting.accepts(wanted):
            raise want.error(name, setting.objection(wanted))


def check_shapes(task: Fields, options: list[Fields], settings: Mapping[str, Setting]) -> None:
    values = task.values
    kind = CHECKS[task.choice("check", CHECKS)].input
    for name in NEEDS.get(kind, ["answer"]):
        if not values.get(name):
            raise task.error(name, f'this is missing. The "{values["check"]}" check needs it.')
    if "answer" in values:
        check_answer(task, kind, settings)
    if "want" in values:
        check_want(task.table("want", [*settings, *RESULTS]), settings)
    if "tolerance" in values:
        task.number("tolerance", 0, 1_000_000)
    for field in ("evidence", "show"):
        check_settings(task, field, settings)
    for field in ("hints", "worked"):
        task.texts(field)
    ids = [
        option.choice("id", DEEDS) if kind == "deeds" else option.text("id") for option in options
    ]
    if kind == "choice" and "{" not in values["answer"] and values["answer"] not in ids:
        raise task.error("answer", not_among(values["answer"], ids))
