"""From baskets to rules and itemsets, redoing only the steps that a change of knob calls for."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from lab.baskets import Baskets
from lab.latest import Latest
from lab.mining import arguments
from lab.mining.limits import Progress, TooManyRules
from lab.mining.rules import Rules
from lab.mining.sets import Cutoffs
from lab.mining.table.catalogue import SetCatalogue, catalogue_of
from lab.mining.table.splits import confident_splits, possible_splits

if TYPE_CHECKING:
    from lab.mining.itemset import Itemsets

# Baskets, a list of lists, or a pandas or Polars frame.
Sales: TypeAlias = Baskets | Iterable[Any]


class Miner:
    """Mines one lot of baskets again and again, as someone turns the knobs."""

    def __init__(self, baskets: Sales) -> None:
        self.baskets = arguments.some_baskets(arguments.as_baskets(baskets))
        self._counted: Latest[SetCatalogue] = Latest()
        self._split: Latest[Rules] = Latest()
        self._sifted: Latest[Rules] = Latest()
        self._listed: Latest[Itemsets] = Latest()
        self._chosen: Latest[Itemsets] = Latest()

    def rules(
        self,
        min_support: float = 0.03,
        min_confidence: float = 0.3,
        min_lift: float = 0,
        max_len: int | None = None,
        max_consequent: int | None = 1,
        progress: Progress | None = None,
        *,
        antecedent: Iterable[str] | None = None,
        consequent: Iterable[str] | None = None,
    ) -> Rules:
        """As `mine`. Long work calls `progress(text, fraction or None)` now and then."""
        least = arguments.least_count(min_support, len(self.baskets))
        confidence = arguments.share("min_confidence", min_confidence, 0.3)
        lift = arguments.number("min_lift", min_lift, 1.2)
        longest = arguments.length("max_len", max_len, 2)
        right = arguments.length("max_consequent", max_consequent, 1)
        progress = arguments.callback("progress", progress)
        ifs = arguments.bought("antecedent", antecedent, self.baskets)
        thens = arguments.bought("consequent", consequent, self.baskets)

        def split() -> Rules:
            # Keeping every frequent set lets confidence move without counting again.
            every, confident = Cutoffs(least, longest), Cutoffs(least, longest, confidence)
            try:
                catalogue = self._count(every, progress)
            except TooManyRules as refusal:
                if refusal.size != longest or not confidence:
                    raise
                catalogue = catalogue_of(self.baskets, confident, progress)
            table = confident_splits(catalogue, confidence, right)
            return Rules(catalogue, table, possible_splits(catalogue, right))

        def sift() -> Rules:
            rules = self._split.get((least, longest, confidence, right), split).having(ifs, thens)
            return rules.between("lift", lift) if lift else rules

        return self._sifted.get((least, longest, confidence, right, lift, ifs, thens), sift)

    def itemsets(
        self,
        min_support: float | None = None,
        min_count: int | None = None,
        max_len: int | None = None,
        kind: str = "frequent",
        progress: Progress | None = None,
    ) -> "Itemsets":
        """As `itemsets`. It shares its counts with `rules` at the same support and length."""
        from lab.mining.itemset import Itemsets, Supersets  # the page's first table needs neither

        least = arguments.least_of_either(min_support, min_count, len(self.baskets))
        cutoffs = Cutoffs(least, arguments.length("max_len", max_len, 1))
        kind = arguments.itemset_kind(kind)
        progress = arguments.callback("progress", progress)

        def every() -> Itemsets:
            return Itemsets(Supersets(self.baskets, cutoffs, self._count(cutoffs, progress)))

        return self._chosen.get(
            (cutoffs, kind), lambda: self._listed.get(cutoffs, every).of_kind(kind, progress)
        )

    def _count(self, cutoffs: Cutoffs, progress: Progress | None) -> SetCatalogue:
        return self._counted.get(cutoffs, lambda: catalogue_of(self.baskets, cutoffs, progress))


def mine(
    baskets: Sales,
    min_support: float = 0.03,
    min_confidence: float = 0.3,
    min_lift: float = 0,
    max_len: int | None = None,
    max_consequent: int | None = 1,
    *,
    antecedent: Iterable[str] | None = None,
    consequent: Iterable[str] | None = None,
) -> Rules:
    """Find every rule that reaches the floors, best lift first.

    It takes Baskets, a list of lists, or a pandas or Polars frame.
    Support and confidence are shares: 0.03 is 3%. A rule exactly on a floor is kept.
    `max_len` limits the items in a whole rule and `max_consequent` those on its THEN side.
    None lifts either limit. `antecedent` and `consequent` keep only the rules whose IF or THEN
    side holds one of those items.
    """
    return Miner(baskets).rules(
        min_support,
        min_confidence,
        min_lift,
        max_len,
        max_consequent,
        antecedent=antecedent,
        consequent=consequent,
    )


def itemsets(
    baskets: Sales,
    min_support: float | None = None,
    min_count: int | None = None,
    max_len: int | None = None,
    kind: str = "frequent",
) -> "Itemsets":
    """Find every set of items that reaches the floor, commonest first.

    The floor is a share of the baskets or a count of them, and 0.03 if neither is given.
    A "closed" set has no superset in as many baskets, and a "maximal" one no frequent superset.
    `max_len` only hides longer sets: it never makes a set closed or maximal.
    """
    return Miner(baskets).itemsets(min_support, min_count, max_len, kind)
