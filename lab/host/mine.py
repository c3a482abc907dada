"""mango-lane mine FILE: rules as CSV on standard output, the reader's account on standard error."""

import argparse
import os
import shlex
import sys
from collections.abc import Iterator
from typing import Any

from lab.errors import LabError
from lab.export import rules_csv
from lab.mining import mine, opening_floors
from lab.receipts import CHOICES, LAYOUTS, Ambiguous, Reading, read, read_path
from lab.receipts.choices import SEPARATORS, Choices

MINING = ("min_support", "min_confidence", "min_lift", "max_len", "max_consequent")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the receipts, or - for standard input")
    group = parser.add_argument_group("mining", argument_default=argparse.SUPPRESS)
    suited = "from 0 to 1 (default: one that suits the data)"
    group.add_argument("--min-support", type=float, metavar="SHARE", help=suited)
    group.add_argument("--min-confidence", type=float, metavar="SHARE", help=suited)
    group.add_argument("--min-lift", type=float, metavar="LIFT", help="default: 0")
    group.add_argument(
        "--max-len",
        type=length,
        metavar="N",
        help="most items in a rule, or none (default: none with --min-support, else 2)",
    )
    group.add_argument(
        "--max-consequent",
        type=length,
        metavar="N",
        help="most items in THEN, or none (default: 1)",
    )

    group = parser.add_argument_group("reading", "Each is worked out from the file unless given.")
    for name, choice in CHOICES.items():
        values = choice.options.values() if choice.kind == "character" else choice.options
        listed = f": {', '.join(values)}" if choice.kind in {"option", "character"} else ""
        group.add_argument(
            _flag(name),
            action="append" if choice.many else "store",
            metavar=choice.kind.removesuffix("s").upper(),
            help=choice.help + listed + (" (repeat for several)" if choice.many else ""),
        )


def length(text: str) -> int | None:
    return None if text.lower() in {"none", "any"} else int(text)


def run(args: argparse.Namespace) -> None:
    reading = _read(args.file, {name: getattr(args, name) for name in CHOICES})
    for line in _account(reading):
        print(line, file=sys.stderr)

    baskets = reading.baskets
    settings: dict[str, Any] = {name: getattr(args, name) for name in MINING if name in args}
    if "min_support" not in settings:
        settings.setdefault("max_len", 2)  # the opening floors suit pairs
    if not {"min_support", "min_confidence"} <= settings.keys():
        settings = dict(zip(MINING, opening_floors(baskets), strict=False)) | settings
    rules = mine(baskets, **settings)
    advice = "" if len(rules) else ". Lower a floor, or leave the floors out to get ones that suit"
    print(f"{_some(len(rules), 'rule')} with {_flags(settings)}{advice}", file=sys.stderr)
    try:
        sys.stdout.buffer.write(rules_csv(rules, baskets.period))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader, such as head, has seen enough. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _read(file: str, choices: Choices) -> Reading:
    try:
        if file == "-":
            return read(sys.stdin.buffer.read(), "", choices)
        return read_path(file, choices)
    except Ambiguous as asked:
        answers = [f"  {label}: add {_flags(choices)}" for label, choices in asked.options]
        raise LabError("\n".join([asked.question, *answers])) from None


def _account(reading: Reading) -> Iterator[str]:
    baskets = reading.baskets
    period = f", {baskets.period}" if baskets.period else ""
    layout = LAYOUTS[reading.choices["layout"]]
    yield f"{layout}: {_some(len(baskets), 'basket')}, {_some(len(baskets.items), 'item')}{period}"
    shown = {name: value for name, value in reading.choices.items() if value not in ("", [])}
    shown.pop("keep", None)
    yield f"Read with {_flags(shown)}"
    for dropped in reading.dropped:
        count = len(dropped.lines)
        lines = ", ".join(str(row.line) for row in dropped.samples)
        lines += ", ..." if count > len(dropped.samples) else ""
        what = "Dropped" if dropped.whole else "Dropped from"
        yield f"{what} {_some(count, 'line')} ({lines}): {dropped.reason}"
    yield from reading.notes
    for item, count, reason in reading.suspects:
        yield (
            f"“{item}”, in {_some(count, 'basket')}, may be no product: {reason}. "
            f"To leave it out, add {_flags({'leave_out': item})}"
        )


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _flags(settings: dict[str, Any]) -> str:
    """Settings as they would be typed."""
    typed = []
    for name, value in settings.items():
        if name in CHOICES and CHOICES[name].kind == "character":
            value = SEPARATORS.get(value, value)
        for one in (value or [""]) if isinstance(value, list) else [value]:
            text = "none" if one is None else str(one)
            typed.append(_flag(name) + ("=" if text.startswith("-") else " ") + shlex.quote(text))
    return " ".join(typed)
