"""How much the miner takes on. Past these it refuses; it never returns part of an answer."""

from collections.abc import Callable
from typing import TypeAlias

from lab.errors import LabError

# A frequent set fills a place for each item, and four at least. Each place makes at most one rule
# with one item on the right, so those rules need no limit of their own.
MAX_PLACES = 8_000_000
# A forecast is only an estimate, so a run that it let through may overshoot this far.
HARD_MAX_PLACES = 10_000_000
MAX_LONG_RULES = 4_000_000
MAX_CANDIDATES = 200_000_000
MAX_BIT_BYTES = 200_000_000
MAX_COMPARISONS = 25_000_000

# Work is reckoned in steps. One step counts one set in 64 baskets, and takes about a nanosecond.
STEPS_PER_LOOKUP = 12
STEPS_PER_PAIR = 10
STEPS_PER_TURN = 15
# A size that takes more steps than this is worth a look ahead, and progress reports.
LONG_COUNT = 20_000_000

Progress: TypeAlias = Callable[[str, float | None], None]


class TooManyRules(LabError):  # noqa: N818
    """The floors let in more than can be mined. The message says which knob to move."""

    def __init__(self, template: str, size: int = 0) -> None:
        # A programmer needs the keywords. The page has knobs instead, and shows `message`.
        super().__init__(template.format(max_len="", max_consequent=""), code="too-many")
        self.args = (template.format(max_len=" (max_len)", max_consequent=" (max_consequent)"),)
        self.field = "min_support"
        self.size = size  # of the sets that were too many, if it was sets


def places(size: int) -> int:
    return max(size, 4)


def too_many_sets(size: int) -> TooManyRules:
    shorter = f", or limit the rule length{{max_len}} to {size - 1}" if size > 2 else ""
    advice = f"Too many sets of {size} items turn up at this support. Raise min support{shorter}."
    return TooManyRules(advice, size)


def too_many_rules(several_on_the_right: bool) -> TooManyRules:
    fewer = ", or allow fewer THEN items{max_consequent}" if several_on_the_right else ""
    return TooManyRules(
        "These floors give too many rules to hold. "
        f"Raise min support or min confidence, or lower the rule length{{max_len}}{fewer}."
    )


class Budget:
    """What one run has used so far."""

    def __init__(self, progress: Progress | None) -> None:
        self.progress = progress
        self.places = 0
        self.bit_bytes = 0
        # What the size now being counted is expected to take.
        self.steps = 0
        self.looked_ahead = False
        self._reported = (0, 0)

    def keep(self, size: int, sets: int, bit_bytes: int = 0) -> None:
        """Make room for more frequent sets, or refuse."""
        self.places += sets * places(size)
        if self.places > (HARD_MAX_PLACES if self.looked_ahead else MAX_PLACES):
            raise too_many_sets(size)
        self.bit_bytes += bit_bytes
        if self.bit_bytes > MAX_BIT_BYTES:
            raise too_many_sets(size + 1)

    def report(self, size: int, done: float) -> None:
        """Say what share of this size is done, if that is news."""
        moment = size, int(done * self.steps / LONG_COUNT)
        if self.progress and self.steps > LONG_COUNT and moment != self._reported:
            self._reported = moment
            self.progress(f"Counting sets of {size} items", float(done))
