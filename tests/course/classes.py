"""Made-up classes: students who answer through the lesson's own check, and their files."""

import html
import json
import random
from functools import cache

from lab.host.mark import syllabus_of
from lab.host.project import Project
from lab.page.settings import as_link
from lab.page.view import View
from lab.page.views import lesson

BENCH = Project().workbench()
SYLLABUS = syllabus_of(Project(), BENCH.shop)
STEPS = {step["id"]: step for step in SYLLABUS["steps"]}


def assignment(steps, seed=7, title="Week 3"):
    id = f"set.{title}.{' '.join(steps)}.{'each' if seed is None else seed}"
    return {"id": id, "title": title, "steps": [*steps, "hand-in"], "seed": seed}


@cache
def answered(step_id, place, mistake, numbers):
    """What the page stores for the model answer, or for one of the task's wrong examples."""
    step = STEPS[step_id]
    task = step["task"][place]
    view = View(BENCH, as_link({**step.get("settings", {}), **dict(numbers)}))
    answer, settings = lesson.solve(view, task, example=wrong_answers(task).get(mistake))
    view = view.with_settings(settings).afresh()
    pick = answered(step_id, 0, None, numbers) if "follows" in task else {}
    checked = lesson.check(view, task, answer, pick.get("answer"))
    fixed = task["input"] == "choice" and "{" not in task["answer"]
    screen = as_link({**step.get("settings", {}), **settings})
    return {
        **checked,
        **({"screen": screen} if task["input"] == "screen" else {}),
        "kind": "attempt",
        "name": f"{step_id}/{task['id']}",
        "title": step["title"],
        "print": task["print"],
        "variant": json.dumps([task["print"]] if fixed else [task["print"], checked["on"]]),
        "asked": task["ask"],
        "options": {option["id"]: option["text"] for option in task["option"]},
        "stakes": "one try" if task.get("tag") else "prediction" if task.get("predict") else "",
        "picked": pick.get("words", ""),
        "seen": False,
        "unrecorded": 0,
    }


def wrong_answers(task):
    if task["input"] == "choice":
        return {one["id"]: one["id"] for one in task["option"] if one["id"] != task["answer"]}
    return {one["mistake"]: one["answer"] for one in task["wrong"] if "answer" in one}


class Student:
    def __init__(self, name, id="", route=None, seed=7):
        self.route, self.entries, self.writer = route, [], f"{name}{id}"
        self.numbers = dict.fromkeys(lesson.BASES, seed)
        self.write("name", name).write("student-id", id)
        if route and route.get("seed", 0) is None:
            self.add({"kind": "note", "name": f"sample/{route['id']}/{seed}", "value": str(seed)})

    def add(self, entry):
        at = len(self.entries) + 1
        self.entries.append({**entry, "id": f"{self.writer}/{at}", "at": at})
        return self

    def write(self, name, value):
        return self.add({"kind": "text", "name": name, "value": value, "replaces": {}})

    def answer(self, key, mistake=None, **edits):
        step, _, id = key.partition("/")
        place = [task["id"] for task in STEPS[step]["task"]].index(id)
        return self.add(answered(step, place, mistake, tuple(self.numbers.items())) | edits)

    def file(self):
        record = {"format": "mango-lane-progress", "version": 2, "shop": SYLLABUS["shop"]}
        return record | {"entries": self.entries}

    def progress(self):
        return json.dumps(self.file()).encode()

    def hand_in(self):
        record = json.dumps(self.file() | {"route": self.route}).replace("<", "\\u003c")
        sheet = "".join(
            f"<p>{html.escape(str(entry.get('asked', '')))}</p>" for entry in self.entries
        )
        script = f'<script type="application/json" id="record">{record}</script>'
        return f"<!doctype html><html><body>{sheet}{script}</body></html>".encode()


def take(student, chance):
    """Work through the student's route, with slips, peeks and gaps. Some questions are harder."""
    for step in student.route["steps"]:
        for task in STEPS[step]["task"]:
            key, slips = f"{step}/{task['id']}", [*wrong_answers(task)]
            if chance.random() < 0.04:
                break
            if slips and chance.random() < 0.7 * random.Random(key).random():
                student.answer(key, chance.choice([slips[0], *slips]))
                if task.get("predict") or (chance.random() < 0.1 and task["input"] != "rule"):
                    continue
            if not task.get("predict") and chance.random() < 0.05:
                student.answer(key, verdict="shown")
            student.answer(key)
    return student


def whole_class(size, route):
    """Each student's file, by its name."""
    files = {}
    for number in range(1, size + 1):
        seed = number if route["seed"] is None else route["seed"]
        student = Student(f"Student {number:04}", f"s{number:07}", route, seed)
        if route["seed"] is not None:
            student.numbers["draw"] = number if "by-hand" in route["steps"] else 0
        files[f"Student-{number:04}.html"] = take(student, random.Random(number)).hand_in()
    return files
