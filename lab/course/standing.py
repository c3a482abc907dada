"""What a question's attempts amount to.

The page must tick questions before Python arrives, so site/js/progress/standing.js says the same.
tests/progress/test_both_languages.py holds the two equal.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from lab.course.record import Attempt, Record
from lab.course.syllabus import Assignment

# From the best down.
Result = Literal["first", "later", "written", "predicted", "wrong", "seen", "shown", "open"]
RANKS: tuple[Result, ...] = get_args(Result)


def result_of(attempt: Attempt, known: bool, retried: bool) -> Result:
    if attempt.verdict == "shown":
        return "shown"
    if attempt.verdict == "saved":
        return "written"
    if attempt.verdict == "right" and known:
        return "seen"
    if attempt.stakes == "prediction":
        return "predicted"
    if attempt.verdict == "wrong":
        return "wrong" if attempt.stakes and not known else "open"
    return "later" if retried else "first"


def results(attempts: Iterable[Attempt]) -> Iterator[Result]:
    """Each attempt's result, in the light of those before it on the same figures."""
    tried: dict[str, set[str]] = {}
    done = set()
    for attempt in attempts:
        before = tried.setdefault(attempt.variant, set())
        # With every other option ruled out, the answer is as good as shown.
        left_over = 1 < len(before) == attempt.choices - 1
        known = attempt.seen or left_over or attempt.variant in done
        result = result_of(attempt, known, bool(before or attempt.unrecorded))
        before.add(repr(attempt.answer))
        if result != "open" or attempt.stakes:
            done.add(attempt.variant)
        yield result


def best(attempts: Iterable[Attempt]) -> Result | None:
    return min(results(attempts), key=RANKS.index, default=None)


def seeds_of(assignment: Assignment, record: Record) -> set[str] | None:
    """The seeds that this student's answers count on, or None for any."""
    if "seed" not in assignment:
        return None
    if assignment["seed"] is not None:
        return {str(assignment["seed"])}
    dealt = f"sample/{assignment['id']}/"
    return {seed for name, seed in record.notes.items() if name == dealt + seed}


def counts(attempt: Attempt, seeds: set[str] | None) -> bool:
    """A variant with no comma names the question alone: its answer is the same on any baskets."""
    seed = dict(attempt.on).get("seed")
    return seeds is None or seed is None or "," not in attempt.variant or str(seed) in seeds
