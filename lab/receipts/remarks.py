"""What is worth telling about a file once it is read: its period, and doubtful items."""

import datetime
import re
from collections import Counter
from typing import NamedTuple

from lab.baskets import Baskets
from lab.receipts.cells import NO, date_parts
from lab.receipts.frame import Frame
from lab.receipts.guess import Plan

_CHARGE = re.compile(
    r"(\w+ )?(postage|carriage|shipping|delivery|freight|discount|commission|surcharge|fees?)"
    r"( (and|&) (packing|handling)| (costs?|charges?|fees?|protection|insurance))?"
    r"|(bank|service|card) charges?|manual|samples|tips?|gratuity|(sales )?tax|vat|refund|coupon"
    r"|adjust(ment| bad debt)|custom amount|rounding|deposit|(sub|grand )?total|unknown|missing"
    r"|porto|versand(kosten)?|pfand|rabatt|frais de (port|livraison)|livraison|remise"
    r"|(gastos de )?env[ií]o|descuento|frete|desconto|spedizione|sconto|доставка|运费|送料",
    re.I,
)


class Suspect(NamedTuple):
    """An item that may be no product. It stays in until the person leaves it out."""

    item: str
    baskets: int
    reason: str


def find_suspects(baskets: Baskets, frame: Frame, plan: Plan) -> list[Suspect]:
    fillers = set()
    if plan.layout == "rows":
        repeated = Counter(
            cell for row in frame.sample for cell, times in Counter(row).items() if times > 1
        )
        fillers = {cell for cell, rows in repeated.items() if rows > max(1, len(frame.sample) / 3)}
    suspects = []
    for item, count in zip(baskets.items, baskets.counts.tolist(), strict=True):
        if len(item) > 1 and item.casefold() in NO:
            suspects.append(Suspect(item, count, "it seems to mean “not bought”"))
        elif item in fillers:
            suspects.append(Suspect(item, count, "it fills several cells of many rows"))
        elif _CHARGE.fullmatch(item):
            suspects.append(Suspect(item, count, "it looks like a charge or a bookkeeping entry"))
    return sorted(suspects, key=lambda suspect: -suspect.baskets)


def basket_notes(baskets: Baskets) -> list[str]:
    sizes = baskets.offsets[1:] - baskets.offsets[:-1]
    notes = []
    if empty := int((sizes == 0).sum()):
        counted = "1 empty basket counts" if empty == 1 else f"{empty:,} empty baskets count"
        notes.append(f"{counted} toward the total.")
    if sizes.max() == 1:
        notes.append("No basket has two items, so there can be no rules. Check the layout.")
    return notes


def find_period(frame: Frame) -> str:
    """The period that an export states, or that the dates span where they read only one way."""
    for column in frame.columns:
        if column.name == "period" and len(column.values) == 1:
            return next(iter(column.values))
    for column in frame.having("date")[:1]:
        codes = frame.table.used(frame.table.column(column.place)[frame.body])
        texts = {frame.table.words[code][:10] for code in codes}
        days = {parts for parts in map(date_parts, texts) if parts}
        spans = {_span(days, order) for order in ((0, 1, 2), (2, 1, 0), (2, 0, 1))} - {""}
        if len(spans) == 1:
            return spans.pop()
    return ""


def _span(days: set[tuple[int, int, int]], order: tuple[int, int, int]) -> str:
    try:
        dates = sorted(datetime.date(*(parts[place] for place in order)) for parts in days)
    except ValueError:
        return ""
    if not dates or dates[0].year < 1900:
        return ""
    return str(dates[0]) if dates[0] == dates[-1] else f"{dates[0]} to {dates[-1]}"
