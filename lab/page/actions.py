"""The view that turns a rule into an action."""

from lab.lesson import words
from lab.lesson.actions import action_tests, bundle, shop_prices
from lab.mining.evidence import judge
from lab.page.evidence import picture
from lab.page.lesson import facts_of
from lab.page.rows import sides
from lab.page.view import Json, View

__all__ = ["advise"]


def advise(view: View, opening: str) -> Json:
    """Advice on the chosen rule; `opening` names the rule to start on."""
    known = facts_of(view, None)
    rule = view.chosen or known.rule(opening)
    listed = shop_prices(view.shop, rule)
    prices = listed._replace(**{name: view[name] for name in listed._fields if name in view.given})
    deal = bundle(rule, prices, view["discount"])
    tests = action_tests(rule, deal, judge([rule], known.baskets)[0].label == "real")
    fitting = [action for action, needs in tests.items() if all(test.passed for test in needs)]
    antecedent, consequent = words.side(rule.antecedent), words.side(rule.consequent)

    def money(amount: float) -> str:
        return words.money(view.shop.currency, amount)

    if deal.needed is None:
        verdict = f"It never breaks even: each new bundle earns {money(deal.gain)}."
    else:
        only = "Only " if deal.needed > deal.audience else ""
        verdict = (
            f"Breaking even takes {words.counted(deal.needed, 'new buyer')}. {only}"
            f"{words.counted(deal.audience, 'shopper')} bought {antecedent} without {consequent}."
        )
    return {
        "rule": picture(rule),
        "choices": [
            {**sides(choice), "label": words.arrow(choice)}
            for choice in dict.fromkeys([*known.opening, known.rule("thin"), rule])
        ],
        "actions": [
            {"name": name, "fits": name in fitting, "tests": [test._asdict() for test in needs]}
            for name, needs in tests.items()
        ],
        "summary": f"Worth testing: {', '.join(fitting)}." if fitting else "Do nothing with it.",
        "audience": (
            f"An email would go to the {words.counted(deal.audience, 'shopper')} with "
            f"{antecedent} and without {consequent}. The other {rule.count:,} have both already."
        ),
        "prices": prices._asdict(),
        "currency": view.shop.currency,
        "bundle": {
            **deal._asdict(),
            # Profit is a straight line, from no takers to every IF-only shopper.
            "profit": [
                [0, -deal.giveaway],
                [deal.audience, deal.audience * deal.gain - deal.giveaway],
            ],
            "text": {
                "saving": money(deal.saving),
                "giveaway": money(deal.giveaway),
                "gain": money(deal.gain),
                "verdict": verdict,
            },
        },
    }
