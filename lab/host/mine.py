"""mango-lane mine FILE: CSV on standard output, and the reader's account on standard error."""

import argparse
import sys
from typing import Any

from lab.errors import LabError
from lab.export import itemsets_csv_pieces, rules_csv_pieces
from lab.host import account, streams
from lab.mining import Miner, Rules, opening_floors
from lab.mining.arguments import KINDS
from lab.mining.floors.lowering import NO_PAIRS, Floors, lowered, nearest_rule
from lab.mining.rules import SIDES
from lab.wording import counted

MINING = ("min_support", "min_confidence", "min_lift", "max_len", "max_consequent", *SIDES)
LISTING = ("min_support", "min_count", "max_len")


def add_arguments(parser: argparse.ArgumentParser) -> None:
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
    for side, word in zip(SIDES, ("IF", "THEN"), strict=True):
        group.add_argument(
            f"--{word.lower()}",
            f"--{side}",
            dest=side,
            action="append",
            metavar="ITEM",
            help=f"only rules with this item in {word} (repeat to allow several)",
        )
    group.add_argument(
        "--itemsets",
        choices=KINDS,
        metavar="KIND",
        help=f"print itemsets, not rules: {', '.join(KINDS)}",
    )
    group.add_argument(
        "--min-count", type=int, metavar="N", help="for itemsets: support as a number of baskets"
    )
    account.add_arguments(parser)


def length(text: str) -> int | None:
    return None if text.lower() in {"none", "any"} else int(text)


def run(args: argparse.Namespace) -> None:
    if sys.stdout is None:
        raise LabError("Standard output is closed, so the rules have nowhere to go.")
    wanted, allowed = ("itemsets", LISTING) if "itemsets" in args else ("rules", MINING)
    settings = {name: getattr(args, name) for name in MINING + LISTING if name in args}
    if stray := {name: value for name, value in settings.items() if name not in allowed}:
        instead = " Use --min-support." if "min_count" in stray else ""
        raise LabError(f"Leave out {account.flags(stray)}, which is not for {wanted}.{instead}")
    reading = account.read_file(args)
    for line in account.account(reading):
        streams.say(line)

    miner = Miner(reading.baskets)
    if "itemsets" in args:
        print_itemsets(miner, args.itemsets, settings)
    else:
        print_rules(miner, settings)


def print_itemsets(miner: Miner, kind: str, settings: dict[str, Any]) -> None:
    if not settings.keys() & {"min_support", "min_count"}:
        settings = {"min_support": opening_floors(miner.baskets)[0]} | settings
    found = miner.itemsets(kind=kind, **settings)
    streams.say(f"{counted(len(found), f'{kind} itemset')} with {account.flags(settings)}")
    if not miner.itemsets(**settings):
        most = int(miner.baskets.counts.max(initial=0))
        streams.say(f"The commonest item is in {counted(most, 'basket')}. Use --min-count {most}")
    elif not found:
        streams.say(f"Every {kind} itemset is longer than that. Use --max-len none")
    streams.write(itemsets_csv_pieces(found, miner.baskets.period))


def print_rules(miner: Miner, settings: dict[str, Any]) -> None:
    if "min_support" not in settings:
        settings.setdefault("max_len", 2)  # the opening floors suit pairs
    if not {"min_support", "min_confidence"} <= settings.keys():
        settings = dict(zip(MINING, opening_floors(miner.baskets), strict=False)) | settings
    rules = miner.rules(**settings)
    streams.say(f"{counted(len(rules), 'rule')} with {account.flags(settings)}")
    if not rules:
        streams.say(why_empty(miner, settings))
    streams.write(rules_csv_pieces(rules, miner.baskets.period))


def why_empty(miner: Miner, settings: dict[str, Any]) -> str:
    """Which floors left no rule, and flags that show some."""
    if asked := {side: settings[side] for side in SIDES if side in settings}:
        settings = {name: value for name, value in settings.items() if name not in asked}
        if others := len(miner.rules(**settings)):
            return (
                f"The floors give {counted(others, 'rule')}, but none with {account.flags(asked)}. "
                "Lower --min-support or --min-confidence."
            )

    def changes(floors: Floors) -> dict[str, Any]:
        # Long rules at a lower support are often too many to mine.
        pairs = {"max_len": 2} if "support" in floors else {}
        return {f"min_{name}": floor for name, floor in floors.items()} | pairs

    def search(floors: Floors) -> Rules:
        return miner.rules(**settings | changes(floors))

    floors = {name: settings.get(f"min_{name}", 0) for name in ("support", "confidence", "lift")}
    if not (nearest := nearest_rule(miner.baskets, floors, search)):
        return NO_PAIRS
    fix = lowered(floors, nearest)
    blamed = account.flags({f"min_{name}": floors[name] for name in fix})
    return f"No rule reaches {blamed}. To see some, use {account.flags(changes(fix))}"
