"""What a shelf placement does to the shop, and the receipts of a randomised test of one."""

from typing import NamedTuple

from lab.randomness import whole_number
from lab.shop.model import Shop
from lab.shop.network import Network, with_odds_times

MAX_ARM = 200_000

ASSUMPTION = (
    "Here a display works only where the IF product really does make people want the THEN product. "
    "It can't create that pull. In a real shop, a better spot may sell a little more of anything."
)


class Arm(NamedTuple):
    """Of `baskets` receipts, `with_if` held IF, and `with_both` of those held THEN too."""

    baskets: int
    with_if: int
    with_both: int
    true_rate: float  # the attach rate that endless baskets would give


def with_placement(shop: Shop, first: str, second: str) -> Shop:
    """The shop with `second` on show beside `first`."""
    pulls = [
        pull._replace(chance=with_odds_times(pull.chance, shop.shelf_boost))
        if (pull.source, pull.target) == (first, second) and shop.attracts(pull)
        else pull
        for pull in shop.pulls
    ]
    return shop._replace(pulls=tuple(pulls))


def draw_arms(
    shop: Shop, first: str, second: str, n: int, seed: int, period: str | None = None
) -> tuple[Arm, Arm]:
    """`n` shoppers who saw the usual shelves, and `n` others who saw the placement."""
    shop.check_pair(first, second)
    n = whole_number(n, "The number of baskets in each arm", 1, MAX_ARM)
    arms = []
    for name, layout in (("control", shop), ("placed", with_placement(shop, first, second))):
        network = Network(layout, period, f"shelf/{name}/{first}/{second}")
        bought = network.draw(seed, n)
        with_if = bought[network.row[first]]
        with_both = with_if & bought[network.row[second]]
        true_rate = network.share(first, second) / network.share(first)
        arms.append(Arm(n, int(with_if.sum()), int(with_both.sum()), true_rate))
    return arms[0], arms[1]
