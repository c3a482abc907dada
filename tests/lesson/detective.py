"""What a careful student would conclude from the clues alone."""


def decide(clues):
    if clues.evidence.label != "real":
        return "popular" if clues.rule.base_rate > 0.5 else "thin"
    if clues.change.after.lift < 1.5 and clues.change.status == "vanishes":
        return "seasonal"
    return {"responds": "test", "no_effect": "shared"}[clues.shelf.verdict]
