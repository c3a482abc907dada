"""Does a shop hang together, and does it do what its story says? Each fault is (field, problem)."""

from collections.abc import Iterator

from lab.shop.model import Shop
from lab.shop.network import Network

Faults = Iterator[tuple[str, str]]

MAX_EVENTS = 8
MAX_UPSTREAM = 6  # exact sums double in length with each cause
MAX_EMPTY_VISITS = 0.09
MIN_POPULAR_RATE = 0.5


def check_shop(shop: Shop) -> Faults:
    """Stop at the first fault: each check relies on those before it."""
    yield from size_faults(shop)
    yield from wiring_faults(shop)
    yield from story_faults(shop)
    yield from empty_visit_faults(shop)


def size_faults(shop: Shop) -> Faults:
    if len(shop.events) > MAX_EVENTS:
        yield "events", f"list at most {MAX_EVENTS}, not {len(shop.events)}."


def wiring_faults(shop: Shop) -> Faults:
    popular = shop.story.popular
    untied = f"{popular} is the story's popular item, which must be tied to nothing. Use another."
    seen = set()
    for number, (source, target, _) in enumerate(shop.pulls, 1):
        field = f"pulls[{number}]"
        if popular in (source, target):
            yield field, untied
        if (source, target) in seen:
            yield field, f"an earlier pull already joins {source} to {target}. Remove one."
        if target in shop.upstream(target) and target in {source, *shop.upstream(source)}:
            yield field, f"the pulls go round in a circle, back to {target}. Remove one."
        seen.add((source, target))
    for event in shop.events:
        if popular in event.chances:
            yield f"events.{event.key}.chances", untied
    for name in sorted({pull.target for pull in shop.pulls}):
        if len(shop.upstream(name)) > MAX_UPSTREAM:
            yield "pulls", f"more than {MAX_UPSTREAM} products lead to {name}. Remove some pulls."


def story_faults(shop: Shop) -> Faults:
    story = shop.story
    if shop.products[story.popular].rate < MIN_POPULAR_RATE:
        yield "story.popular", f"{story.popular} needs a rate of at least {MIN_POPULAR_RATE}."
    pulls = {(pull.source, pull.target): pull.chance for pull in shop.pulls}
    for role, (first, second) in story.pairs.items():
        field, rate = f"story.pairs.{role}", shop.products[second].rate
        if role in ("shared", "seasonal", "promoted"):
            if first in shop.upstream(second) or second in shop.upstream(first):
                yield field, f"only an event may join {first} and {second}. Remove the pull."
            yield from event_faults(shop, role)
        else:
            chance = pulls.get((first, second), rate)
            if chance == rate or (chance < rate) != (role == "avoid"):
                side = "below" if role == "avoid" else "above"
                yield field, f"needs a pull from {first} to {second} with a chance {side} {rate}."


def event_faults(shop: Shop, role: str) -> Faults:
    field, pair = f"story.pairs.{role}", shop.story.pairs[role]
    names = " and ".join(pair)
    active = {
        period
        for event in shop.events
        if all(event.chances.get(name, 0) > shop.products[name].rate for name in pair)
        for period in event.periods
    }
    window = shop.story.periods.get(role, shop.class_period)
    if window not in active:
        yield field, f"needs an event in {window} that raises the chances of both {names}."
    after = shop.story.periods["after"]
    if role != "shared" and after in active:
        yield "story.periods.after", f"an event still joins {names} in {after}. Choose another."


def empty_visit_faults(shop: Shop) -> Faults:
    """Dropping empty visits lowers the lift of unrelated products to 1 - their share."""
    for key in shop.periods:
        empty = Network(shop, key).empty_chance
        if empty > MAX_EMPTY_VISITS:
            problem = (
                f"in {key}, {empty:.1%} of visitors would buy nothing, which makes unrelated "
                f"products seem to avoid each other. Raise some rates or add products, to bring "
                f"it under {MAX_EMPTY_VISITS:.0%}."
            )
            yield "products", problem
