"""Which field of a shop file keeps its story from showing, and the cure."""

from collections.abc import Iterator

from lab.lesson import words
from lab.lesson.actions import OPENING_DISCOUNT, bundle, shop_prices
from lab.lesson.cast import Sample
from lab.shop import ROLES, Shop
from lab.shop.network import Network

OPENING_ROLES = ("headline", "second", "modest", "causal", "shared")
FEWEST_EXPECTED = 20  # baskets with a pair, for it to stand clear of luck
RESEED = "Run `mango-lane seed`, and put its answer under [class]."


def obstacles(shop: Shop) -> Iterator[str]:
    """What another seed is unlikely to mend."""
    network = Network(shop)
    pairs = {role: pair for role, pair in shop.story.pairs.items() if role in OPENING_ROLES}
    supports = {role: network.share(*pair) for role, pair in pairs.items()}
    confidences = {role: supports[role] / network.share(pairs[role][0]) for role in pairs}
    for measure, true, floor in [
        ("support", supports, shop.min_support),
        ("confidence", confidences, shop.min_confidence),
    ]:
        role = min(true, key=lambda role: true[role])
        if true[role] < 0.8 * floor:
            yield (
                f"class.min_{measure}: {floor:g} hides the {role} pair, whose {measure} is about "
                f"{true[role]:.2f}. Lower it to less than that."
            )
    rarest = min(supports, key=lambda role: supports[role])
    if (expected := supports[rarest] * shop.class_size) < FEWEST_EXPECTED:
        size = 50 * -(-FEWEST_EXPECTED // (50 * supports[rarest]))
        yield (
            f"class.size: in {shop.class_size} baskets the {rarest} pair meets only about "
            f"{expected:.0f} times, which luck could match. Raise it to {size:.0f} or more."
        )


def thin_margins(shop: Shop) -> Iterator[str]:
    """The lesson weighs up a bundle of the second pair, which must be able to pay."""
    if "second" in shop.story.pairs:
        rule = Sample(shop, shop.class_seed).rule("second")
        deal = bundle(rule, shop_prices(shop, rule), OPENING_DISCOUNT)
        products = [shop.products[name] for name in shop.story.pairs["second"]]
        name = min(products, key=lambda one: one.price - one.cost).name
        outcome = "never pays" if deal.needed is None else f"needs {deal.needed} new buyers"
        yield (
            f'products."{name}".cost: at these prices and costs, '
            f"{words.percent(OPENING_DISCOUNT)} off the second pair {outcome}, which the lesson's "
            "bundle does not expect. Widen the gap between price and cost."
        )


def why_unsuited(shop: Shop, symptom: str) -> str:
    """The likeliest cause of a `symptom` in a lesson that the lab's own shop does not have."""
    causes = [*obstacles(shop), f"class.seed: this sample does not show the story. {RESEED}"]
    if "bundle" in symptom:
        causes[-1:-1] = thin_margins(shop)
    for role in ROLES:
        if role not in shop.story.pairs and role in symptom.partition("Add it to")[0]:
            cure = "Add it, or take out the steps that use it."
            causes.insert(0, f"story.pairs.{role}: the lesson uses this pair. {cure}")
    return causes[0]
