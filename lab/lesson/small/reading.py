"""Text as a book, an exam paper or a spreadsheet gives it, read as labelled lists of names."""

import re
from itertools import dropwhile

from lab.errors import LabError
from lab.wording import shorten

Row = tuple[str, list[str]]  # its label, or "", and its items

SEPARATORS = r"[,;|\t，、]"
HEADING_WORDS = (
    r"t?id|trans(?:action)?s?(?:_?id)?|item[a-z_]*|products?|list|of|bought|purchased|no|number"
)
# "Date" alone could be the fruit.
HEADING = re.compile(rf"(?!date$)(?:\W|\b(?:{HEADING_WORDS}|date)\b)+", re.IGNORECASE)
LABEL = re.compile(r"([^:,;|\t]+):|((?:t|tid|trans\w*) ?\d+)\b", re.IGNORECASE)
NUMBER = re.compile(r"(\d+)(?:[.)]|\s*\W)")
DATE = r"\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b[,;|\t ]*"
YES, NO = {"1", "y", "yes", "t", "true"}, {"0", "n", "no", "f", "false"}


def read_rows(text: str) -> list[Row]:
    typed = lines_of(text)
    if typed and (marked := from_yes_and_no(typed)):
        return marked
    lines = [line for line in dropwhile(HEADING.fullmatch, typed) if line.strip("[](){},-|: ")]
    pattern = NUMBER if is_numbered(lines, headed=len(lines) < len(typed)) else LABEL
    labelled = with_labels(lines, pattern)
    if is_an_item_a_line(labelled):
        labels = dict.fromkeys(label for label, _ in labelled)
        return [(one, [item for label, item in labelled if label == one]) for one in labels]
    check_labels(labelled)
    separator = separator_of([rest for _, rest in labelled])
    return [(label, fields(rest, separator)) for label, rest in labelled]


def lines_of(text: str) -> list[str]:
    text = re.sub(r"^\s*\w+ *= *(?=\[\s*\[)", "", text)  # a list in Python
    text = re.sub(r"(?<=[}\]])[,; ]*(?=[{\[]|T\d)", "\n", text)  # several on one line
    return [line for raw in text.splitlines() if (line := raw.strip("\ufeff\xa0 \t|"))]


def fields(line: str, separator: str) -> list[str]:
    bare = re.sub(r"^[(<](.*)[)>],?$", r"\1", line.removesuffix("."))
    return [name for part in re.split(separator, bare) if (name := part.strip(" \"'{}[]"))]


def from_yes_and_no(lines: list[str]) -> list[Row] | None:
    """A column an item, under a line of names."""
    separator = SEPARATORS if re.search(SEPARATORS, lines[0]) else r"\s"
    names, *rows = (fields(line, separator) for line in lines)
    marks = {mark.lower() for row in rows for mark in row[1:]}
    if not rows or not marks <= YES | NO or min(map(len, rows)) <= 2:
        return None
    labelled = bool(HEADING.fullmatch(names[0])) or not {row[0].lower() for row in rows} <= YES | NO
    names = names[1 - len(rows[0]) :] if labelled else names
    if any(len(row) != len(names) + labelled for row in rows):
        raise LabError("Each row of yes and no needs one figure for each name in the first line.")
    pairs = ((row[0] * labelled, zip(names, row[labelled:], strict=True)) for row in rows)
    return [(label, [name for name, mark in row if mark.lower() in YES]) for label, row in pairs]


def is_numbered(lines: list[str], headed: bool) -> bool:
    """Whether the lines start with numbers that are not items. One stray line does not decide."""
    found = [number for line in lines if (number := NUMBER.match(line))]
    if 2 * len(found) <= len(lines):
        return False
    rests = " ".join(number.string[number.end() :] for number in found)
    if headed or re.search(r"[^\W\d]", rests):
        return True
    # The items are numbers too. A label then has more digits, or another mark after it.
    longest_item = max(map(len, re.findall(r"\d+", rests)), default=0)
    marked = all(number[0][-1] not in f"{rests} ," for number in found) and "\t" not in rests
    return marked or all(len(number[1]) > longest_item for number in found)


def with_labels(lines: list[str], pattern: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each line's label and the rest of it. A PDF puts the two on lines of their own."""
    rows: list[tuple[str, str]] = []
    for line in lines:
        found = pattern.match(line)
        label = found[found.lastindex or 0].strip() if found else ""
        rest = re.sub(DATE, "", line[found.end() if found else 0 :]).lstrip(" \t,;|:.=-")
        if not label and rows and rows[-1][0] and not rows[-1][1]:
            label = rows.pop()[0]
        rows.append((label, rest))
    return rows


def is_an_item_a_line(rows: list[tuple[str, str]]) -> bool:
    labels = {label for label, _ in rows}
    lists = any(re.search(SEPARATORS, rest) or not rest for _, rest in rows)
    return all(labels) and len(labels) < len(rows) and not lists


def check_labels(rows: list[tuple[str, str]]) -> None:
    labels = [label for label, _ in rows if label]
    if twice := next((label for label in labels if labels.count(label) > 1), None):
        raise LabError(f"Two transactions are labelled “{shorten(twice, 30)}”. Change one of them.")
    if len(rows) / 2 < len(labels) < len(rows):
        stray = next(rest for label, rest in rows if not label)
        raise LabError(
            f"“{shorten(stray, 30)}” has no label, as the other lines have. "
            "Give it one, or take it out if it is not a transaction."
        )


def separator_of(lines: list[str]) -> str:
    """Commas and the like, or else spaces. ABD, or abd, is three items."""
    text = "".join(lines)
    in_order = len(lines) > 1 and all(list(line) == sorted({*line}) for line in lines)
    if re.fullmatch("[A-Z]+", text) or (re.fullmatch("[a-z]+", text) and in_order):
        return ""
    return SEPARATORS if re.search(SEPARATORS, text) else r"\s"
