"""Statements about the figures on screen, such as `thin.lift > top.lift and thin.count <= 5`."""

import operator
import re
from collections.abc import Callable
from typing import Any

from lab.errors import LabError
from lab.lesson.figures import read_number

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
PLACEHOLDER = re.compile(r"[a-z]\w*\.\w+")
FIGURE = re.compile(r"[-+−]?[^\d\s]{0,4} ?[\d.,]*\d[%x]?")  # perhaps after a currency


def holds(claim: str, fact: Callable[[str], str]) -> bool:
    """Each side is a placeholder's name, a figure or a word. Figures are compared as shown."""
    results = []
    for part in claim.split(" and "):
        words = part.split()
        if len(words) != 3 or words[1] not in COMPARISONS:
            raise LabError(f'"{part}" is not a comparison, such as "top.lift > 2"')
        sides: list[Any] = [fact(one) if PLACEHOLDER.fullmatch(one) else one for one in words[::2]]
        if all(FIGURE.fullmatch(side) for side in sides):
            sides = [read_number(side)[0] for side in sides]
        elif words[1] not in {"=", "!="}:
            raise LabError(f'"{part}" needs a figure on each side, not {sides[0]} and {sides[1]}')
        results.append(COMPARISONS[words[1]](*sides))
    return all(results)
