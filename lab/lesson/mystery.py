"""A mystery shop: six rules to judge, each decidable from the clues that a student can see."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lab.baskets import Baskets
from lab.errors import LabError
from lab.lesson import words
from lab.lesson.experiment import WORTH_HAVING, ShelfTest, shelf_test
from lab.lesson.mystery_shop import Plant, deal_shop
from lab.lesson.periods import Change, follow, weigh_changes
from lab.mining import Rule, count_rule
from lab.mining.evidence import Evidence
from lab.randomness import whole_number
from lab.shop import Shop, simulate
from lab.shop.network import Network
from lab.shop.wiring import true_link

MAX_NUMBER = 2**32 - 1
MAX_SAMPLES = 5000  # about one sample in fifty suits
MAX_SHELF_RUNS = 20
THIN_COUNTS = range(3, 6)
THIN_LIFT = 3.5
TRAP_LIFTS = (0.95, 1.05)
GONE_LIFTS = (0.6, 1.3)

VERDICTS = {
    "test": "Worth a real test",
    "popular": "Just a popular item",
    "thin": "Too thin",
    "seasonal": "Seasonal",
    "shared": "Shared cause",
}
# Only a shelf test tells these two apart.
DECIDED_ON_THE_SHELF: dict[str, Callable[[ShelfTest], bool]] = {
    "test": lambda shelf: shelf.verdict == "responds" and shelf.difference >= WORTH_HAVING,
    "shared": lambda shelf: shelf.high < WORTH_HAVING,
}


class Clues(NamedTuple):
    """All that the student's tools say about a rule."""

    rule: Rule
    evidence: Evidence
    change: Change  # from the mystery's period to the later one
    shelf: ShelfTest


class Case(NamedTuple):
    rule: Rule
    verdict: str  # a key of VERDICTS
    reason: str


class Mystery(NamedTuple):
    """`simulate(shop=mystery.shop)` gives `baskets`; `later` is from the period after."""

    number: int
    shop: Shop
    baskets: Baskets
    later: Baskets
    cases: list[Case]


def mystery(shop: Shop, number: int) -> Mystery:
    """The same number always gives the same shop, baskets and cases."""
    number = whole_number(number, "A mystery shop's number", 0, MAX_NUMBER)
    dealt, plants = deal_shop(shop, number)
    for seed in seeds_with_a_fluke(dealt, plants, number):
        hidden = dealt._replace(class_seed=seed)
        now, later = (simulate(n=hidden.class_size, period=p, shop=hidden) for p in hidden.periods)
        rules = [count_rule(now, plant.pair[:1], plant.pair[1:]) for plant in plants]
        trial = Mystery(number, hidden, now, later, [])
        if cases := clear_cases(trial, plants, rules):
            return trial._replace(cases=cases)
    raise LabError(f"Mystery shop {number} has no fair set of cases. Try another number.")


def clues(mystery: Mystery, rule: Rule) -> Clues:
    """The clues for any rule between two of the mystery's products, such as a case's."""
    if len(rule.antecedent) != 1 or len(rule.consequent) != 1:
        raise LabError("A shelf test needs a rule with one product on each side.")
    (first,), (second,) = rule.antecedent, rule.consequent
    change = follow(rule, mystery.baskets, mystery.later)
    shelf = shelf_clue(mystery.shop, first, second)
    return Clues(change.before, change.evidence_before, change, shelf)


def shelf_clue(shop: Shop, first: str, second: str) -> ShelfTest:
    """A student can't repeat this test, so one that finds a fall or a tiny rise is run again."""
    seeds = ((shop.class_seed + run) % (MAX_NUMBER + 1) for run in range(MAX_SHELF_RUNS))
    runs = (shelf_test(shop, first, second, seed=seed) for seed in seeds)
    shelf = next(runs)
    if shelf.verdict == "no_effect" or shelf.high >= WORTH_HAVING:
        return shelf
    return next((run for run in runs if run.verdict == "no_effect"), shelf)


def seeds_with_a_fluke(shop: Shop, plants: list[Plant], number: int) -> Iterator[int]:
    """The samples in which luck really did put the two unrelated rare products together."""
    network = Network(shop)
    first, second = next(plant.pair for plant in plants if plant.verdict == "thin")
    for attempt in range(MAX_SAMPLES):
        seed = (number * MAX_SAMPLES + attempt) % (MAX_NUMBER + 1)
        bought = network.draw(seed, shop.class_size)
        if int((bought[network.row[first]] & bought[network.row[second]]).sum()) in THIN_COUNTS:
            yield seed


def clear_cases(trial: Mystery, plants: list[Plant], rules: list[Rule]) -> list[Case]:
    """The cases; or none, if this sample would mislead a careful student about any of them."""
    verdicts = [plant.verdict for plant in plants]
    if not all(map(looks_the_part, verdicts, rules)):
        return []
    again = [count_rule(trial.later, rule.antecedent, rule.consequent) for rule in rules]
    changes = weigh_changes(rules, again, trial.baskets, trial.later)
    if not all(map(lasts_as_it_should, verdicts, changes)):
        return []
    reasons = []
    for (verdict, pair), change in zip(plants, changes, strict=True):
        reason = counted_reason(trial, verdict, change)
        if verdict in DECIDED_ON_THE_SHELF:
            shelf = shelf_clue(trial.shop, *pair)
            if not DECIDED_ON_THE_SHELF[verdict](shelf):
                return []
            reason += f" {shelf_reason(shelf, *pair)}"
        reasons.append(reason)
    return [
        Case(rule, verdict, f"{reason} {true_link(trial.shop, *pair).sentence}")
        for rule, (verdict, pair), reason in zip(rules, plants, reasons, strict=True)
    ]


def looks_the_part(verdict: str, rule: Rule) -> bool:
    if verdict == "thin":
        return rule.lift >= THIN_LIFT
    return verdict != "popular" or TRAP_LIFTS[0] <= rule.lift <= TRAP_LIFTS[1]


def lasts_as_it_should(verdict: str, change: Change) -> bool:
    if verdict in ("thin", "popular"):
        return change.status == "unlinked"
    if verdict == "seasonal" and not GONE_LIFTS[0] <= change.after.lift <= GONE_LIFTS[1]:
        return False
    status = "vanishes" if verdict == "seasonal" else "holds"
    return change.evidence_before.label == "real" and change.status == status


def counted_reason(trial: Mystery, verdict: str, change: Change) -> str:
    rule, lift = change.before, words.times(change.before.lift)
    if verdict == "popular":
        return (
            f"Confidence is {words.percent(rule.confidence)}, but {words.percent(rule.base_rate)} "
            f"of all baskets hold {words.side(rule.consequent)} anyway, so lift is {lift}."
        )
    if verdict == "thin":
        return f"Lift {lift} rests on {rule.count} baskets, and luck can do that."
    return (
        f"Lift is {lift} in {trial.baskets.period} and {words.times(change.after.lift)} in "
        f"{trial.later.period}, so the rule {change.status}."
    )


def shelf_reason(shelf: ShelfTest, first: str, second: str) -> str:
    outcome = "works" if shelf.verdict == "responds" else "does nothing"
    return (
        f"The shelf test {outcome}: {shelf.placed_rate:.1%} of baskets with {first} "
        f"held {second}, against {shelf.control_rate:.1%} with no display."
    )
