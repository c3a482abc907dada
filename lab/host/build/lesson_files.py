"""Read the lesson's TOML files into what the page draws. docs/lesson.md gives the format."""

import json
import re
from pathlib import Path
from typing import Any

from lab.errors import LabError
from lab.fields import FLAG, LIST, NUMBER, TABLE, TEXT, Fields, Types, at, read_fields
from lab.host.build.prose import Writer
from lab.host.build.task_fields import check_answer, check_settings, check_shapes
from lab.host.tools import digest
from lab.lesson.checks import CHECKS
from lab.lesson.facts import PLACEHOLDER, data_facts, fixed_facts
from lab.page.workbench import Workbench

Table = dict[str, Any]

FIELDS: dict[str, dict[str, Types]] = {
    "chapter": {"title": TEXT, "step": LIST, "tools": FLAG},
    "step": {
        **dict.fromkeys(["id", "title", "stage", "text", "more", "notes", "rule"], TEXT),
        **{"minutes": NUMBER, "settings": TABLE, "controls": LIST, "task": LIST},
        "claims": LIST,
    },
    "task": {
        **dict.fromkeys(["id", "check", "ask", "explain", "rule", "follows", "tag", "unit"], TEXT),
        **{"answer": TEXT + TABLE, "hints": LIST, "option": LIST, "wrong": LIST},
        **{"predict": FLAG, "tolerance": NUMBER, "want": TABLE, "show": TABLE},
        **{"evidence": TABLE, "controls": LIST, "claims": LIST, "worked": LIST, "outcome": LIST},
    },
    "option": {"id": TEXT, "text": TEXT, "feedback": TEXT},
    "wrong": {
        **dict.fromkeys(["mistake", "feedback", "when"], TEXT),
        **{"answer": TEXT + TABLE, "outcome": LIST},
    },
    "outcome": {"when": TEXT, "say": TEXT},
}
CONTROLS = (
    *("receipts", "mine", "baskets"),
    *("support", "confidence", "lift", "length", "filters", "views", "options"),
)
MOST_MINUTES = 600
# The id by which the page links to the tool on each stage. Only the table must be there.
TOOLS = {"own": "your-data", "luck": "luck-test", "python": "python", "glossary": "glossary"}
STAGES_FOR_DATA = ("table", "receipts", "luck", "python")  # the others need the shop's model


def each(parent: Fields, kind: str, named_by: str = "id") -> list[Fields]:
    """The parent's tables of one kind, each with a name and with fields of the right types."""
    parent.values.setdefault(kind, [])
    tables = parent.tables(kind, FIELDS[kind], named_by)
    for table in tables:
        table.check(FIELDS[kind])
        table.text(named_by)
    return tables


def check_lists(table: Fields) -> None:
    """The lists that steps and tasks share."""
    if table.values.get("controls"):
        table.choices("controls", CONTROLS)
    table.texts("claims")


def link_to_pick(task: Fields, picks: list[str]) -> None:
    """A task that speaks of the student's own rule follows the step's latest pick."""
    values = task.values
    groups = {name.partition(".")[0] for name in [*values["facts"], values.get("rule", "")]}
    if "follows" in values:
        task.choice("follows", picks)
    elif picks and "picked" in groups and values["input"] != "rule":
        values["follows"] = picks[-1]


def check_ids(folder: Path, chapters: list[Table]) -> None:
    homes: dict[str, str] = {}
    for chapter in chapters:
        for step in chapter["step"]:
            if (home := homes.setdefault(step["id"], chapter["file"])) != chapter["file"]:
                place = f'{chapter["file"]}: step "{step["id"]}"'
                raise LabError(f"{place} is also in {home}. Change one's id.")
    for chapter in (chapter for chapter in chapters if chapter.get("tools")):
        for step in chapter["step"]:
            if (wanted := TOOLS.get(step["stage"], step["id"])) not in homes:
                place = f'{chapter["file"]}: step "{step["id"]}": id'
                raise LabError(f'{place}: the page links to this tool by id. Write "{wanted}".')
    if "table" not in homes:
        cure = 'Add a [[step]] with id = "table" and stage = "table".'
        raise LabError(f'{folder}: no file has the step "table", which pages link to. {cure}')


class Reader:
    def __init__(self, bench: Workbench, stages: set[str], folder: Path) -> None:
        self.bench = bench
        self.stages = stages
        self.folder = folder
        self.shop_facts = fixed_facts(bench.shop)
        self.writer = Writer(self.shop_facts, folder)
        self.data_print = ""  # of the baskets that the step in hand is about, if they are real
        # For the rehearsal: each step's live placeholders, with the field that holds them.
        self.uses: dict[str, list[tuple[str, str]]] = {}
        self._used: list[tuple[str, str]] = []

    def note(self, name: str, where: str, names: list[str]) -> None:
        self._used.append((where, name))
        if name not in names:
            names.append(name)

    def prose(self, text: str, where: str, names: list[str], inline: bool = False) -> str:
        """Markdown as HTML. Placeholders that wait for live results are added to `names`."""
        with at(where):
            markup = self.writer.markup(text, inline)
        for name in PLACEHOLDER.findall(markup):
            self.note(name, where, names)
        return markup

    def claim(self, table: Fields, names: list[str]) -> str:
        claim = table.values["when"] = " ".join(table.text("when").split())
        if " " not in claim:
            raise table.error("when", 'expected a comparison, such as "top.lift > 2".')
        self.note(claim, table.path("when"), names)
        return claim

    def with_outcomes(self, table: Fields, field: str, names: list[str]) -> str:
        """A text, followed by the sentences that a result chooses among."""
        markup = self.prose(table.get(field, str), table.path(field), names)
        for outcome in each(table, "outcome", named_by="when"):
            claim = self.claim(outcome, names)
            said = self.prose(outcome.text("say"), outcome.path("say"), names)
            markup += f"{{when {claim}}}{said}{{end}}"
        del table.values["outcome"]
        return markup

    def fixed_text(self, text: str, where: str) -> str:
        """What the page uses with no help from Python."""
        with at(where):
            if found := PLACEHOLDER.search(text := self.writer.written_in(text)):
                raise LabError(f"{found[0]} can't stand here. Use a fixed placeholder, or words.")
        return text

    def fingerprint(self, task: Fields, options: list[Fields]) -> str:
        """Changes with the question or what answers it, and not with its hints or its feedback."""

        def words(table: Fields, field: str, inline: bool) -> str:
            text = table.text(field)
            with at(table.path(field)):
                return self.writer.markup(text, inline, prefix="shop.")

        values = task.values
        listed = [[option.text("id"), words(option, "text", True)] for option in options]
        answer = values.get("answer") if CHECKS[values["check"]].graded else None
        asked = [values["check"], words(task, "ask", False), listed, answer, values.get("want")]
        asked += [wrong["when"] for wrong in values["wrong"] if "when" in wrong]
        asked += filter(None, [self.data_print])
        return digest([re.sub(r"</?[a-z][^>]*>", "", json.dumps(asked, sort_keys=True)).encode()])

    def mistakes(self, task: Fields, options: list[Fields]) -> dict[str, Fields]:
        """Each mistake that the task foresees, with the table that holds its feedback."""
        values, check = task.values, CHECKS[task.values["check"]]
        wrong_options = (one for one in options if one.text("id") != values.get("answer"))
        found = {one.text("id"): one for one in wrong_options if check.input == "choice"}
        for wrong in each(task, "wrong", named_by="mistake"):
            name = wrong.text("mistake")
            if "answer" in wrong.values or (check.input == "number" and name != "other"):
                check_answer(wrong, check.input, self.bench.table)
            if values["check"] == "any_rule":
                self.claim(wrong, [])
            elif "when" in wrong.values:
                raise wrong.error("when", 'only the "any_rule" check takes this. Remove it.')
            found[name] = wrong
        for name in check.mistakes:
            if name not in found:
                raise task.error("wrong", f'the mistake "{name}" has no feedback. Add it.')
        return found

    def task(self, task: Fields) -> None:
        values, options = task.values, each(task, "option")
        check_shapes(task, options, self.bench.table)
        check_lists(task)
        task.text("explain")
        for name, value in values.get("evidence", {}).items():
            if isinstance(value, str):
                values["evidence"][name] = self.fixed_text(value, task.path("evidence"))
        mistakes = self.mistakes(task, options)
        values["print"] = self.fingerprint(task, options)
        names: list[str] = []
        values["ask"] = self.prose(values["ask"], task.path("ask"), names)
        values["explain"] = self.with_outcomes(task, "explain", names)
        values["hints"] = [
            self.prose(hint, task.path("hints"), names, inline=True) for hint in task.texts("hints")
        ]
        for option in options:
            option.values["text"] = self.prose(
                option.text("text"), option.path("text"), names, inline=True
            )
        values.update(input=CHECKS[values["check"]].input, facts=names, feedback={})
        for mistake, table in mistakes.items():
            values["feedback"][mistake] = self.with_outcomes(table, "feedback", names)
            del table.values["feedback"]

    def turn_to_data(self, step: Fields) -> None:
        """Nothing about a data set varies, so the build writes its figures in."""
        settings = step.table("settings")
        name = settings.choice("data", [one for one, _ in self.bench.table["data"].choices])
        if name in self.bench.data_sets:
            step.choice("stage", STAGES_FOR_DATA)
            subject = self.bench.shipped(name)[0]
            unrelated = {
                key: fact
                for key, fact in self.shop_facts.items()
                if key.startswith(("shop.", "toy."))
            }
            self.writer.fixed = unrelated | data_facts(subject)
            baskets = subject.baskets
            lists = [baskets.items, baskets.offsets.tolist(), baskets.codes.tolist()]
            self.data_print = digest([json.dumps(lists).encode()])

    def step(self, step: Fields) -> None:
        values = step.values
        step.choice("stage", sorted(self.stages))
        check_lists(step)
        check_settings(step, "settings", self.bench.table)
        if "minutes" in values:
            step.number("minutes", 0, MOST_MINUTES)
        if "data" in values.get("settings", {}):
            self.turn_to_data(step)
        self._used = self.uses[values["id"]] = []
        values["facts"] = []
        for field in ("text", "more", "notes"):
            values[field] = self.prose(values.get(field, ""), step.path(field), values["facts"])
        values["title"] = self.fixed_text(step.text("title"), step.path("title"))
        picks: list[str] = []
        for task in each(step, "task"):
            self.task(task)
            link_to_pick(task, picks)
            if task.values["input"] == "rule":
                picks.append(task.text("id"))
        self.writer.fixed, self.data_print, self._used = self.shop_facts, "", []

    def chapter(self, path: Path) -> Table:
        chapter = read_fields(path, path.name, FIELDS["chapter"])
        chapter.check(FIELDS["chapter"])
        chapter.text("title")
        if not (steps := each(chapter, "step")):
            raise chapter.error("step", "a chapter needs at least one [[step]].")
        for step in steps:
            self.step(step)
        return {**chapter.values, "file": path.name}

    def lesson(self) -> list[Table]:
        """The chapters, in the order of their file names."""
        paths = sorted(self.folder.glob("[!.]*.toml"))
        chapters = [self.chapter(path) for path in paths]
        check_ids(self.folder, chapters)
        return chapters
