from itertools import permutations

import pytest

from lab.shop import Pull
from lab.shop.wiring import true_link, wiring
from tests.shop.shops import MANGO


@pytest.mark.parametrize(
    ("first", "second", "period", "kind"),
    [
        ("rain jacket", "umbrella", None, "pull"),
        ("umbrella", "rain jacket", None, "reverse"),
        ("plain tee", "silk blouse", None, "avoid"),
        ("sandals", "sunglasses", None, "event"),
        ("wool scarf", "knit gloves", "december", "event"),
        ("wool scarf", "knit gloves", "march", "dormant"),
        ("beret", "gift wrap", None, "popular"),
        ("blue jeans", "silk blouse", None, "none"),
    ],
)
def test_each_kind_of_link_is_named(first, second, period, kind):
    link = true_link(MANGO, first, second, period)
    assert link.kind == kind
    assert all(name in link.sentence for name in link.via)


def test_a_link_is_claimed_exactly_where_the_true_lift_shows_one():
    extra = [("crew socks", "beret"), ("white sneakers", "cardigan"), ("sandals", "bow tie")]
    shop = MANGO._replace(pulls=(*MANGO.pulls, *(Pull(*pair, 0.6) for pair in extra)))
    assert true_link(shop, "white sneakers", "beret")[3:5] == ("chain", ("crew socks",))
    assert true_link(shop, "cardigan", "crew socks")[3:5] == ("chain", ("white sneakers",))
    assert true_link(shop, "sunglasses", "bow tie").kind == "event"
    for pair in permutations(shop.products, 2):
        link = true_link(shop, *pair)
        assert (link.kind in ("none", "popular", "dormant")) == (0.95 < link.lift < 1.001), link


def test_the_wiring_lists_every_planted_pair():
    assert [link[:2] for link in wiring(MANGO)] == list(MANGO.story.pairs.values())
