"""The real miner's run, as frames that can be stepped through."""

from lab.lesson import words
from lab.mining import Level, trace
from lab.page.rows import row
from lab.page.view import Json, View

__all__ = ["run"]

EXAMPLES = 8
MOST_PAIRS = 2000
SET_NAMES = {1: "single product", 2: "pair", 3: "triple"}


def captions(level: Level, least: int) -> dict[str, str]:
    """What happens at each of a level's two moments."""
    name = SET_NAMES.get(level.size, f"{level.size}-product set")
    counted = level.kept_total + level.rare_total
    if level.size == 1:
        listed = f"Start with every product on its own: {counted:,} counts to make."
    else:
        listed = (
            f"There are {words.counted(level.possible, name)}. {level.possible - counted:,} have a "
            f"rare part, so they are never counted. That leaves {counted:,}."
        )
    return {
        "listed": listed,
        "counted": (
            f"Count them. Min support asks for {words.counted(least, 'basket')}: "
            f"keep {level.kept_total:,}, and drop {level.rare_total:,} as rare."
        ),
    }


def level_view(level: Level) -> Json:
    return {
        "size": level.size,
        "name": SET_NAMES.get(level.size, f"{level.size}-product set") + "s",
        "possible": level.possible,
        "totals": {
            "kept": level.kept_total,
            "rare": level.rare_total,
            "never": level.possible - level.kept_total - level.rare_total,
        },
        "kept": [found._asdict() for found in level.kept],
        "rare": [found._asdict() for found in level.rare],
        "never": [found._asdict() for found in level.skipped[:EXAMPLES]],
    }


def run(view: View) -> Json:
    # Singles and pairs are drawn whole; longer sets are shown by example.
    levels = trace(view.baskets, view["support"], 2, examples=MOST_PAIRS)
    levels += trace(view.baskets, view["support"], None, examples=EXAMPLES)[2:]
    least = levels[0].least_count
    frames: list[Json] = []
    counted = 0
    for place, level in enumerate(levels):
        for moment, caption in captions(level, least).items():
            counted += (level.kept_total + level.rare_total) * (moment == "counted")
            frames.append(
                {"level": place, "moment": moment, "caption": caption, "counted": counted}
            )
    rules = view.with_settings(length="any").mined
    kept = words.counted(sum(level.kept_total for level in levels), "frequent set")
    caption = (
        f"No bigger set can be frequent, so stop, with {kept}. Only now make rules: "
        f"{len(rules):,} reach min confidence {words.exact_percent(view['confidence'])}."
    )
    frames.append({"level": len(levels), "moment": "rules", "caption": caption, "counted": counted})
    return {
        "levels": [level_view(level) for level in levels],
        "frames": frames,
        "least": least,
        "possible": f"{2 ** len(view.baskets.items) - 1:,}",
        "rules": [row(rule) for rule in rules.page("lift", True, 0, EXAMPLES)],
    }
