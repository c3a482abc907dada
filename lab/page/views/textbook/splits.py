"""The rules from one frequent itemset, each with its fraction."""

from typing import Literal, TypedDict

from lab.lesson import words
from lab.lesson.small.table import braces
from lab.page.view import View
from lab.page.views.textbook.scene import Scene, chosen_set, lit, mined, scene
from lab.textbook.apriori import Counts
from lab.textbook.rules import Split, rules_from
from lab.wording import counted

LONGEST = 8  # which gives 254 rules
VERDICTS = {True: "strong", False: "fails"}


class SplitRow(TypedDict):
    antecedent: str
    consequent: str
    fraction: str
    confidence: str
    verdict: Literal["strong", "weak", "out"]
    words: str
    look: str


class Splits(Scene):
    choices: list[tuple[str, list[str]]]  # each itemset's name and items
    chosen: str
    rows: list[SplitRow]


def arrow(split: Split) -> str:
    return f"{', '.join(split.antecedent)} → {', '.join(split.consequent)}"


def confidence(count: int, if_count: int, floor: float) -> str:
    """Rounded, unless that would put it on the wrong side of the floor."""
    share = count / if_count
    misleads = (words.shown_share(share) >= floor) != (share >= floor)
    return f"{100 * share:.4g}%" if misleads else words.percent(share)


def about(split: Split, count: int, frequent: Counts, floor: float) -> str:
    if_count = frequent[split.antecedent]
    if blocker := split.ruled_out_by:
        return (
            f"{arrow(blocker)} failed with {count} of {frequent[blocker.antecedent]}. This rule "
            f"has the same {count}, out of at least as many transactions. So it must fail too."
        )
    return (
        f"{braces(split.antecedent)} is in {counted(if_count, 'transaction')}, and "
        f"{braces(split.consequent)} is in {count} of those: {confidence(count, if_count, floor)}. "
        f"That {'reaches' if split.strong else 'is under'} the minimum."
    )


def show_splits(view: View) -> Splits:
    run, floor = mined(view), view["strong"]
    choices = [one for one in run.frequent if 1 < len(one) <= LONGEST]
    if not choices:
        nothing = "A rule needs a frequent set of two or more items. Lower the minimum count."
        return {**scene(view, nothing, lit(run.table)), "choices": [], "chosen": "", "rows": []}
    choices.sort(key=len, reverse=True)
    itemset = wanted if (wanted := chosen_set(view, run.table)) in choices else choices[0]
    count, splits = run.frequent[itemset], list(rules_from(itemset, run.frequent, floor))
    now = splits[view["frame"] - 1] if 0 < view["frame"] <= len(splits) else None

    def row(split: Split) -> SplitRow:
        if_count, blocker = run.frequent[split.antecedent], split.ruled_out_by
        return {
            "antecedent": ", ".join(split.antecedent),
            "consequent": ", ".join(split.consequent),
            "fraction": f"{count}/{if_count}",
            "confidence": confidence(count, if_count, floor),
            "verdict": "out" if blocker else "strong" if split.strong else "weak",
            "words": f"ruled out by {arrow(blocker)}" if blocker else VERDICTS[split.strong],
            "look": "now" if split is now else "parent" * bool(now and now.ruled_out_by is split),
        }

    if now:
        caption = about(now, count, run.frequent, floor)
        shown = scene(view, caption, lit(run.table, now.antecedent, now.consequent))
    else:
        caption = (
            f"{braces(itemset)} splits into IF and THEN in {len(splits)} ways. Each rule divides "
            "the whole set's count by the count of its IF. Choose one."
        )
        shown = scene(view, caption, lit(run.table, itemset))
    named = [(braces(one), list(one)) for one in choices]
    return {**shown, "choices": named, "chosen": braces(itemset), "rows": [*map(row, splits)]}
