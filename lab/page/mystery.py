"""The clues to a mystery shop's cases. The lesson's tasks hold the verdicts."""

from lab.lesson.mystery import clues
from lab.page.lesson import facts_of
from lab.page.periods import change_row
from lab.page.trial import shelf_result
from lab.page.view import Json, View

__all__ = ["case"]


def case(view: View, place: int) -> Json:
    """What every tool says of one case. `place` counts from 0."""
    dealt = facts_of(view, None).mystery_shop()
    found = clues(dealt, dealt.cases[place].rule)
    return {
        "number": dealt.number,
        "place": place,
        "baskets": len(dealt.baskets),
        "periods": [dealt.baskets.period, dealt.later.period],
        "change": change_row(found.change),
        "shelf": shelf_result(found.shelf),
    }
