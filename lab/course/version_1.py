"""What release 1.0 saved: progress files, and hand-in sheets that carry no record."""

import html
import re
from collections.abc import Iterator
from typing import Any

from lab.course.record import NUMBER, Attempt, Entry, Text, Verdict, checked, pairs, verdict_of

Steps = list[dict[str, Any]]
SHEET = '<article class="sheet">'
OUTCOMES: dict[str, Verdict] = {
    **{"right": "right", "prediction right": "right"},
    **{"wrong": "wrong", "prediction wrong": "wrong", "not right yet": "wrong"},
    **{"written, not marked": "saved", "answer shown": "shown"},
}
AFTER_ANY_RECORD = 1e18  # a sheet gives no times


def stakes_of(task: dict[str, Any]) -> str:
    return "one try" if task.get("tag") else "prediction" if task.get("predict") else ""


def attempt_of(key: str, at: float, value: Any, task: dict[str, Any], draw: int) -> Attempt:
    """Version 1 kept a task's last answer, and how many tries it took."""
    facts = dict(pairs(value["facts"], str))
    groups = {name.partition(".")[0] for name in facts}
    on = {}
    if "mystery" in groups:
        on = {"mystery": int(facts["mystery.number"])}
    elif "hand" in groups:
        on = {"draw": draw}
    elif task.get("rule") or task.get("input") == "rule" or groups - {"toy"}:
        on = {"seed": checked(value["seed"], int)}
    fixed = task.get("input") == "choice" and "{" not in task["answer"]
    tries, verdict = checked(value.get("tries", 1), int), verdict_of(value["verdict"])
    return Attempt(
        f"v1/{key}/{at}",
        at,
        key,
        verdict,
        variant="version 1" if fixed else f"version 1, {on}",
        print=task.get("print", ""),
        answer=value.get("answer"),
        words=checked(value.get("words", ""), str),
        mistake=checked(value.get("mistake", ""), str),
        picked=facts.get("picked.rule", ""),
        stakes=stakes_of(task),
        seen=bool(value.get("peeked") or (task.get("predict") and tries > 1)),
        unrecorded=max(0, tries - (verdict != "shown")),
        on=tuple(on.items()),
        facts=tuple(facts.items()),
    )


def progress_entries(old: dict[str, Any], steps: Steps) -> Iterator[Entry]:
    """The same entries, for marking, as site/js/progress/version-1.js makes for the page."""
    tasks = {f"{step['id']}/{task['id']}": task for step in steps for task in step["task"]}
    verdicts = {task["id"]: key for key, task in tasks.items() if task.get("tag")}
    draw = int(old.get("draw", {}).get("value", 0))
    for name, entry in old.items():
        at, value = checked(entry["at"], *NUMBER), entry["value"]
        family, _, rest = name.partition("/")
        if family == "answer":
            yield attempt_of(rest, at, value, tasks.get(rest, {}), draw)
        elif family == "mystery" and (key := verdicts.get(rest.partition("/")[2])):
            # The first verdict on a case, whose answer a later one may have replaced.
            facts = {"mystery.number": rest.partition("/")[0]}
            last = old.get(f"answer/{key}", {}).get("value", {})
            if not facts.items() <= last.get("facts", {}).items() or last.get("tries", 1) > 1:
                first = attempt_of(key, at, {"verdict": value, "facts": facts}, tasks[key], draw)
                yield first._replace(print="")
        elif family in {"name", "draft"} and not name.endswith("/number"):
            yield Text(f"v1/{name}/{at}", at, name, checked(value, str))


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", markup)).strip()


def inside(markup: str, tag: str) -> list[str]:
    """The text of each such element. The sheet's own markup is regular, and all else is escaped."""
    opened = re.split(rf"<{tag}(?: [^<>]*)?>", markup)[1:]
    return [plain(part.partition(f"</{tag}>")[0]) for part in opened]


def asks(task: dict[str, Any], question: str) -> bool:
    """Whether these are the task's words, with anything in place of its placeholders."""
    rest = " ".join(question.split())
    for words in re.split(r"\{[^{}]*\}", " ".join(plain(task["ask"]).split())):
        if words not in rest:
            return False
        rest = rest[rest.index(words) + len(words) :]
    return True


def sheet_shop(sheet: str) -> str:
    return inside(sheet, "h2")[0].removesuffix(" Lab: hand-in sheet")


def sheet_entries(sheet: str, steps: Steps, stamp: str) -> Iterator[Entry]:
    """Each line as it was printed. Its question is known by its step's title and its wording."""
    if "</article>" not in sheet:
        raise ValueError("cut short")
    if (name := inside(sheet, "strong")[0]) != "No name yet":
        yield Text(f"{stamp}/name", 0, "name", name)
    titled = {step["title"]: step for step in steps}
    for section in sheet.split("<tbody>")[1:]:
        _, heading, *lines = section.split("<tr>")
        step = titled.get(inside(heading, "th")[0], {"task": []})
        left = list(step["task"])
        for question, given, outcome in (inside(line, "td") for line in lines):
            verdict, *remarks = outcome.split(" · ")
            written = (task for task in left if task["input"] in {"text", "email"})
            asked = (task for task in left if asks(task, question))
            if not (task := next(written if verdict == "draft" else asked, None)):
                continue
            left.remove(task)
            key = f"{step['id']}/{task['id']}"
            if verdict == "draft":
                yield Text(f"{stamp}/{key}", 0, f"draft/{key}/body", given)
                continue
            retried = any(remark.endswith(" tries") for remark in remarks)
            yield Attempt(
                f"{stamp}/{key}",
                AFTER_ANY_RECORD,
                key,
                OUTCOMES[verdict],
                variant="sheet",
                words=given,
                stakes=stakes_of(task),
                seen="after seeing the answer" in remarks or bool(retried and task.get("predict")),
                unrecorded=retried,
            )
