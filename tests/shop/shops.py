"""Shops and shortcuts that several tests share."""

import os

from lab.mining import count_rule
from lab.shop import load_shop

BAKERY_FILE = os.path.join(os.path.dirname(__file__), "..", "bakery", "shop.toml")  # noqa: PTH118, PTH120
MANGO = load_shop()
BAKERY = load_shop(BAKERY_FILE)
SHOPS = {"mango": MANGO, "bakery": BAKERY}
UNWIRED = MANGO._replace(pulls=(), events=())


def planted(baskets, role, shop=MANGO):
    first, second = shop.story.pairs[role]
    return count_rule(baskets, [first], [second])


def products(rule):
    return (*rule.antecedent, *rule.consequent)
