"""The textbook's Apriori on the baskets in use, in summary, as frames to step through."""

from math import comb
from typing import Literal, TypedDict

from lab.lesson import words
from lab.mining import Level, TooManyRules
from lab.mining.arguments import least_count
from lab.mining.trace import summaries
from lab.page.rows import BasketsNamed, Row, baskets_named, row
from lab.page.view import View
from lab.wording import counted

__all__ = ["run"]

EXAMPLES = 8
DRAWN_WHOLE = 30  # with no more products than this, every single and pair is drawn
# Plain Python takes some seconds over this many candidates in the browser, on up to SOME_BASKETS.
MOST_CANDIDATES, SOME_BASKETS = 400_000, 50_000
SET_NAMES = {1: "single product", 2: "pair", 3: "triple"}


Fate = Literal["kept", "rare", "never"]


class TracedSet(TypedDict):
    names: tuple[str, ...]
    count: int
    why: str


class TracedLevel(TypedDict):
    size: int
    name: str
    possible: int
    totals: dict[Fate, int]
    sets: dict[Fate, list[TracedSet]]


class Frame(TypedDict):
    level: int
    moment: str
    caption: str
    counted: int


class Trace(TypedDict):
    named: BasketsNamed
    whole: bool  # whether every single and pair is listed
    levels: list[TracedLevel]
    frames: list[Frame]
    least: int
    possible: str
    rules: list[Row]


def captions(level: Level, least: int) -> dict[str, str]:
    """What happens at each of a level's two moments."""
    name = SET_NAMES.get(level.size, f"{level.size}-product set")
    tried = level.kept_total + level.rare_total
    if level.size == 1:
        listed = f"Start with every product on its own: {counted(tried, 'count')} to make."
    else:
        listed = (
            f"Of {counted(level.possible, name)}, skip the {level.possible - tried:,} with a "
            f"rare part. That leaves {counted(tried, 'candidate')} to count."
        )
    return {
        "listed": listed,
        "counted": (
            f"Count the candidates. Min support asks for {counted(least, 'basket')}: "
            f"keep {level.kept_total:,}, and drop {level.rare_total:,} as rare."
        ),
    }


def level_view(level: Level, most: int) -> TracedLevel:
    kept, rare = (
        [TracedSet(names=names, count=count, why=counted(count, "basket")) for names, count in sets]
        for sets in (level.kept[:most], level.rare[:most])
    )
    never = [
        TracedSet(names=names, count=0, why=f"{words.side(subset)} is rare")
        for names, subset in level.skipped[:EXAMPLES]
    ]
    return {
        "size": level.size,
        "name": SET_NAMES.get(level.size, f"{level.size}-product set") + "s",
        "possible": level.possible,
        "totals": {
            "kept": level.kept_total,
            "rare": level.rare_total,
            "never": level.possible - level.kept_total - level.rare_total,
        },
        "sets": {"kept": kept, "rare": rare, "never": never},
    }


def levels_within_reach(view: View, least: int) -> tuple[list[Level], str]:
    """The levels, and why they stop early, if they do."""
    levels: list[Level] = []
    room = MOST_CANDIDATES * min(1, SOME_BASKETS / len(view.baskets))
    try:
        for level in summaries(view.baskets, least, comb(DRAWN_WHOLE, 2), room):
            levels.append(level)
    except TooManyRules as refusal:
        return levels, refusal.message
    return levels, ""


def ending(view: View, levels: list[Level]) -> tuple[str, list[Row]]:
    kept = counted(sum(level.kept_total for level in levels), "frequent itemset")
    stop = f"No bigger set can be frequent, so stop, with {kept}."
    try:
        rules = view.with_settings({"length": "any", "lift": None, "right": None}).mined
    except TooManyRules:
        return f"{stop} They give too many rules to list.", []
    pairs = view.with_settings({"length": None, "lift": None, "right": None}).mined
    caption = (
        f"{stop} At min confidence {words.exact_percent(view['confidence'])} they give "
        f"{counted(len(rules), 'rule')}. The table opens on pairs only, so it shows {len(pairs):,}."
    )
    return caption, [row(rule) for rule in rules.page("lift", True, 0, EXAMPLES)]


def every_set(products: int) -> str:
    if products <= DRAWN_WHOLE:
        return f"{2**products - 1:,}"
    return "about 2" + str(products).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def run(view: View) -> Trace:
    least = least_count(view["support"], len(view.baskets))
    levels, refusal = levels_within_reach(view, least)
    whole = len(view.baskets.items) <= DRAWN_WHOLE
    frames: list[Frame] = []
    tried = 0
    for place, level in enumerate(levels):
        for moment, caption in captions(level, least).items():
            tried += (level.kept_total + level.rare_total) * (moment == "counted")
            frames.append({"level": place, "moment": moment, "caption": caption, "counted": tried})
    caption, rules = (refusal, []) if refusal else ending(view, levels)
    frames.append({"level": len(levels), "moment": "rules", "caption": caption, "counted": tried})
    return {
        "named": baskets_named(view),
        "whole": whole,
        "levels": [
            level_view(level, level.possible if whole and level.size <= 2 else EXAMPLES)
            for level in levels
        ],
        "frames": frames,
        "least": least,
        "possible": every_set(len(view.baskets.items)),
        "rules": rules,
    }
