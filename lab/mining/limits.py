"""How much the miner takes on. Past these it refuses; it never returns part of an answer."""

from lab.errors import LabError

# A set of five items fills five places. Places, not sets, are what cost time and memory.
MAX_PLACES = 20_000_000
MAX_RULES = 10_000_000


def too_many_sets(size: int) -> LabError:
    shorter = f", or limit the rule length (max_len) to {size - 1}" if size > 2 else ""
    return LabError(
        f"Too many sets of {size} items turn up at this support. Raise min support{shorter}."
    )


def too_many_rules(several_on_the_right: bool) -> LabError:
    fewer = ", or allow fewer THEN items (max_consequent)" if several_on_the_right else ""
    return LabError(
        f"These floors give more than {MAX_RULES:,} rules. "
        f"Raise min support or min confidence, or lower the rule length (max_len){fewer}."
    )
