"""Every mystery can be solved from its clues, and none from its layout."""

from collections import Counter

import pytest

from lab.lesson.mystery import VERDICTS, clues, mystery
from lab.shop.reading import MIN_PRODUCTS
from tests.lesson.detective import decide
from tests.shop.shops import BAKERY, MANGO

SMALLEST = BAKERY._replace(products=dict(list(BAKERY.products.items())[:MIN_PRODUCTS]))


@pytest.mark.parametrize(("shop", "count"), [(MANGO, 80), (BAKERY, 40), (SMALLEST, 40)])
def test_the_clues_alone_decide_every_case(shop, count):
    firsts, rules = Counter(), set()
    for number in range(count):
        found = mystery(shop, number)
        for case in found.cases:
            assert decide(clues(found, case.rule)) == case.verdict, (number, case)
        firsts[found.cases[0].verdict] += 1
        rules.add(tuple(case.rule for case in found.cases))
    assert set(firsts) == set(VERDICTS)
    assert len(rules) == count
