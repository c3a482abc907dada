"""What a request looks at: the baskets and rules that its settings select.

Every setting that is read is recorded in `uses`, so the page knows when a reply is out of date.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson.cast import Sample, Subject
from lab.lesson.facts import Facts
from lab.mining import Rule, Rules, count_rule
from lab.page.settings import Link, Value, as_link, read_link
from lab.page.workbench import Dataset, Workbench


def limit(choice: str) -> int | None:
    return None if choice == "any" else int(choice)


class View:
    def __init__(self, bench: Workbench, link: Link, uses: set[str] | None = None) -> None:
        self.bench = bench
        self.shop = bench.shop
        self.uses = set() if uses is None else uses
        self._given, self.damaged = read_link(bench.table, link)

    def __contains__(self, name: str) -> bool:
        """Whether the link gives this setting."""
        self.uses.add(name)
        return name in self._given

    def __getitem__(self, name: str) -> Any:
        """A setting: the link's, or else its default."""
        if name in self:
            return self._given[name]
        if name in {"support", "confidence"}:
            return self.dataset.floors[name]
        return self.bench.table[name].default

    def with_settings(self, changes: Mapping[str, Value]) -> "View":
        """The same view with some settings changed; None puts one back to its default."""
        return View(self.bench, as_link({**self._given, **changes}), self.uses)

    def afresh(self) -> "View":
        """The same settings, with nothing read yet."""
        return View(self.bench, as_link(self._given))

    def group(self, group: str) -> list[str]:
        return [name for name, setting in self.bench.table.items() if setting.group == group]

    @property
    def sample(self) -> Sample:
        return self.bench.drawn(self["seed"])[0]

    @property
    def subject(self) -> Subject:
        """What the lesson's words are about. It knows nothing of a person's own file."""
        name = self["data"]
        return self.bench.shipped(name)[0] if name in self.bench.data_sets else self.sample

    def facts(self, picked: Rule | None = None) -> Facts:
        return Facts(
            lambda: self.subject,
            picked,
            lambda: self["draw"],
            lambda: self.bench.mystery(self["mystery"]),
            lambda: self.bench.verdicts(self["mystery"]),
            lambda: self["exercise"],
        )

    @property
    def dataset(self) -> Dataset:
        if self["data"] == "shop":
            return self.bench.drawn(self["seed"])[1]
        if self["data"] != "own":
            return self.bench.shipped(self["data"])[1]
        if self["file"] not in self.bench.own:
            message = "No file is open. A link never carries your receipts: open them again."
            raise LabError(message, code="no-file")
        return self.bench.own[self["file"]]

    @property
    def baskets(self) -> Baskets:
        return self.dataset.baskets

    @property
    def mining(self) -> dict[str, Any]:
        """The knobs, as the keywords of `lab.mine`."""
        return {
            knob.keyword: limit(self[name]) if knob.choices else self[name]
            for name, knob in self.bench.table.items()
            if knob.keyword
        }

    @cached_property
    def mined(self) -> Rules:
        """The rules that clear the floors."""
        return self.dataset.miner.rules(**self.mining, progress=self.bench.progress)

    @cached_property
    def rules(self) -> Rules:
        """The rules that clear the filters too."""
        rules = self.mined.without_redundant() if self["concise"] else self.mined
        return rules.having(self.matching("if"), self.matching("then"))

    def matching(self, side: str) -> list[str] | None:
        """The items that a filter means: the one that it spells out, or all that contain it."""
        text = self[side].strip().casefold()
        if not text:
            return None
        found = [name for name in self.baskets.items if text in name.casefold()]
        return [name for name in found if name.casefold() == text] or found

    @cached_property
    def chosen(self) -> Rule | None:
        """The rule that the link selects, counted whatever the floors are."""
        antecedent, consequent = set(self["a"]), set(self["c"])
        if not antecedent and not consequent:
            return None
        known = self.shop.products if self["data"] == "shop" else self.baskets.items
        overlap, unknown = antecedent & consequent, (antecedent | consequent).difference(known)
        if not antecedent or not consequent or overlap or unknown:
            self.damaged += ["a", "c"]
            return None
        return count_rule(self.baskets, antecedent, consequent)
