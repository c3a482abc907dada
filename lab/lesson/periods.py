"""Will a rule last? Two periods' rules side by side."""

from typing import NamedTuple

import numpy as np

from lab.baskets import Baskets
from lab.errors import LabError
from lab.mining import Rule, count_rule, mine
from lab.mining.arrays import Array
from lab.mining.evidence import Evidence, judge
from lab.mining.evidence.chance import critical_z, link_beyond
from lab.mining.evidence.labels import count_columns
from lab.shop import Shop, simulate

PERIOD_SIZE = 1000  # enough to show that even a modest pair holds
MAX_RULES = 1000
FEWEST_TRIES = 20  # so that a rule's status does not hang on how few others are beside it

STATUSES = {
    "vanishes": "Vanishes",
    "appears": "Appears",
    "holds": "Holds",
    "unclear": "Too close to call",
    "unlinked": "No clear link in either",
}


class Change(NamedTuple):
    """One rule, counted in both periods whether or not it clears the floors in both."""

    before: Rule
    after: Rule
    evidence_before: Evidence
    evidence_after: Evidence
    status: str  # a key of STATUSES


class Comparison(NamedTuple):
    before: str  # the periods' labels
    after: str
    changes: list[Change]  # in the order of STATUSES, then best lift first


def compare_periods(
    shop: Shop,
    before: str | None = None,
    after: str | None = None,
    seed: int | None = None,
    n: int = PERIOD_SIZE,
) -> Comparison:
    """Pairs at the opening floors. Left out, the periods are the story's season and its sequel."""
    story = shop.story.periods
    periods = before or story["seasonal"], after or story["after"]
    old, new = (simulate(seed, n, period, shop) for period in periods)
    return compare(old, new, shop.min_support, shop.min_confidence)


def compare(
    before: Baskets, after: Baskets, min_support: float, min_confidence: float, max_len: int = 2
) -> Comparison:
    """Every rule that clears the floors in either lot of baskets."""
    tables = [mine(lot, min_support, min_confidence, max_len=max_len) for lot in (before, after)]
    if (most := max(map(len, tables))) > MAX_RULES:
        raise LabError(
            f"A period has {most:,} rules, and up to {MAX_RULES:,} can be compared. "
            "Raise min support or min confidence."
        )
    known = [{(rule.antecedent, rule.consequent): rule for rule in table} for table in tables]
    old, new = (
        [rules.get(sides) or count_rule(lot, *sides) for sides in known[0] | known[1]]
        for lot, rules in zip((before, after), known, strict=True)
    )
    changes = weigh_changes(old, new, before, after)
    order = list(STATUSES)
    changes.sort(key=lambda row: (order.index(row.status), -max(row.before.lift, row.after.lift)))
    return Comparison(before.period, after.period, changes)


def follow(rule: Rule, before: Baskets, after: Baskets) -> Change:
    """What became of one rule."""
    old, new = ([count_rule(lot, rule.antecedent, rule.consequent)] for lot in (before, after))
    return weigh_changes(old, new, before, after)[0]


def weigh_changes(
    old: list[Rule], new: list[Rule], before: Baskets, after: Baskets
) -> list[Change]:
    """Crossing a floor is no change. The link itself must differ by more than luck allows."""
    firsts, seconds = judge(old, before), judge(new, after)
    evidence = list(zip(firsts, seconds, strict=True))
    linked = [row for row, pair in enumerate(evidence) if pair[0].direction or pair[1].direction]
    (old_link, old_variance), (new_link, new_variance) = (
        strength(old, firsts),
        strength(new, seconds),
    )
    allowed = critical_z(max(len(linked), FEWEST_TRIES)) * np.sqrt(old_variance + new_variance)
    differs = abs(new_link - old_link) > allowed
    # One period has already singled the rule out, so the other need not allow for a search.
    old_plain, new_plain = (
        dict(zip(linked, judge([rules[row] for row in linked], lot, searched=False), strict=True))
        for rules, lot in ((old, before), (new, after))
    )
    changes = []
    for row, (first, second) in enumerate(evidence):
        was, now = first.direction, second.direction
        if not was and not now:
            status = "unlinked"
        elif was != now and differs[row]:
            status = "vanishes" if was else "appears"
        else:
            status = "holds" if old_plain[row].direction == new_plain[row].direction else "unclear"
        changes.append(Change(old[row], new[row], first, second, status))
    return changes


def strength(rules: list[Rule], evidence: list[Evidence]) -> tuple[Array, Array]:
    """Each link net of basket size, so that a month of fuller baskets is no change."""
    return link_beyond(count_columns(rules), np.array([found.size_lift for found in evidence]))
