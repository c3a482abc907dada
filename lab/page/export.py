"""The table's rules, and its baskets, as files to download."""

from lab.export import baskets_csv, rules_csv
from lab.page.view import Json, View

__all__ = ["baskets", "rules"]


def rules(view: View) -> Json:
    return {"name": "rules.csv", "text": rules_csv(view.rules, view.baskets.period).decode()}


def baskets(view: View) -> Json:
    return {"name": "baskets.csv", "text": baskets_csv(view.baskets).decode()}
