"""Apriori's tables, a join, a prune or a count at a time."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypedDict

from lab.lesson.small.table import braces, listed, where_is
from lab.page.view import View
from lab.page.views.textbook.scene import Film, Mined, lit, mined, scene, subscript
from lab.textbook.apriori import Itemset, Level
from lab.wording import counted

Act = Literal["list", "join", "prune", "count", "keep", "stop"]


class SetRow(TypedDict):
    name: str
    count: str
    note: str
    look: str
    frame: int  # where its fate is decided, or -1


class SetTable(TypedDict):
    title: str
    about: str
    rows: list[SetRow]


class Levels(Film):
    tables: list[SetTable]


class Moment(NamedTuple):
    size: int
    act: Act
    itemset: Itemset = ()


def parents(itemset: Itemset) -> list[Itemset]:
    """The two sets that were joined to make this one."""
    return [itemset[:-1], (*itemset[:-2], itemset[-1])] if len(itemset) > 1 else []


def moments(levels: list[Level]) -> Iterator[Moment]:
    for size, level in enumerate(levels, start=1):
        if size <= 2:  # every single and every pair: there is nothing to choose
            yield Moment(size, "list")
        else:
            yield from (Moment(size, "join", one) for one in level.joined)
        yield from (Moment(size, "prune", one) for one in level.pruned)
        yield from (Moment(size, "count", one) for one in level.candidates)
        yield Moment(size, "keep")
    yield Moment(len(levels), "stop")


def caption(run: Mined, now: Moment) -> str:
    size, level, name = now.size, run.levels[now.size - 1], braces(now.itemset)
    candidates, kept, before = subscript("C", size), subscript("L", size), subscript("L", size - 1)
    match now.act:
        case "list" if size == 1:
            return f"Every item starts as a candidate. That is {candidates}. Now count each one."
        case "list":
            made = counted(len(level.joined), "candidate")
            return f"Join every two items of {before}. That gives {candidates}: {made}."
        case "join":
            both = listed(map(braces, parents(now.itemset)))
            return f"{both} differ only in their last item, so they join to make {name}."
        case "prune":
            rare = braces(level.pruned[now.itemset])
            return f"Prune {name} without counting it: its subset {rare} is not in {before}."
        case "count":
            count = level.candidates[now.itemset]
            verdict = "reaches" if now.itemset in level.frequent else "is under"
            found = where_is(now.itemset, run.table)
            return f"{found}. Its count of {count} {verdict} the minimum."
        case "keep" if not level.frequent:
            return f"No candidate is left with a count of {run.min_count} or more: {kept} is empty."
        case "keep":
            share = f"{len(level.frequent)} of {len(level.candidates)}"
            return f"Keep those with a count of {run.min_count} or more: {share}. That is {kept}."
    tried = sum(len(level.candidates) for level in run.levels)
    why = f"No two sets of {kept} join" if level.frequent else f"{kept} is empty"
    return (
        f"{why}, so stop. Apriori found {counted(len(run.frequent), 'frequent itemset')} "
        f"by counting {tried:,} of the {2 ** len(run.table.items) - 1:,} possible."
    )


def plain_row(itemset: Itemset, count: object, look: str, note: str = "") -> SetRow:
    return {"name": braces(itemset), "count": str(count), "note": note, "look": look, "frame": -1}


def frequent_table(level: Level, size: int, marked: tuple[Itemset, ...] = ()) -> SetTable:
    rows = [plain_row(*one, "parent" if one[0] in marked else "") for one in level.frequent.items()]
    return {"title": subscript("L", size), "about": "frequent", "rows": rows}


def candidate_table(level: Level, size: int, frames: dict[Moment, int], frame: int) -> SetTable:
    """The candidates as they stand at a frame. With no `frames`, as they end up."""
    rows = []
    for one in level.joined:
        joined = frames.get(Moment(size, "join", one), -1)
        decided = frames.get(Moment(size, "prune" if one in level.pruned else "count", one), -1)
        origin = " + ".join(map(braces, parents(one))) if size > 2 else ""
        if decided > frame:
            row = plain_row(one, "", "unborn" if joined > frame else "open", origin)
        elif one in level.pruned:
            row = plain_row(one, "pruned", "pruned", f"{braces(level.pruned[one])} is rare")
        else:
            look = "kept" if one in level.frequent else "rare"
            row = plain_row(one, level.candidates[one], look, origin)
        row["look"] += " now" * (frame in (joined, decided))
        rows.append(row | {"frame": decided})
    return {"title": subscript("C", size), "about": "candidates", "rows": rows}


def tables_at(run: Mined, frames: dict[Moment, int], now: Moment) -> list[SetTable]:
    size, level = now.size, run.levels[now.size - 1]
    if now.act == "stop":
        return [frequent_table(one, k) for k, one in enumerate(run.levels, 1) if one.frequent]
    kept = frequent_table(level, size)
    if now.act != "keep":
        kept["rows"] = [row | {"look": "unborn"} for row in kept["rows"]]
    tables = [candidate_table(level, size, frames, frames[now]), kept]
    if size == 1:
        return tables
    before = frequent_table(run.levels[size - 2], size - 1, tuple(parents(now.itemset)))
    if now.act == "prune":
        before["rows"].append(plain_row(level.pruned[now.itemset], "missing", "missing"))
    return [before, *tables]


def show_levels(view: View) -> Levels:
    run = mined(view)
    frames = {moment: frame for frame, moment in enumerate(moments(run.levels))}
    frame = min(view["frame"], len(frames) - 1)
    now = list(frames)[frame]
    chapters: dict[str, int] = {}
    for moment, place in frames.items():
        letter = "L" if moment.act == "keep" else "C"
        chapters.setdefault(
            "End" if moment.act == "stop" else subscript(letter, moment.size), place
        )
    return {
        **scene(view, caption(run, now), lit(run.table, now.itemset * (now.act == "count"))),
        "frame": frame,
        "last": len(frames) - 1,
        "chapters": list(chapters.items()),
        "tables": tables_at(run, frames, now),
    }
