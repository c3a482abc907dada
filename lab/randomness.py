"""Random numbers that are the same on every machine and in every release.

A seed in a saved link must always give the same baskets, which numpy.random does not promise.
So draw number `i` of a stream is a pure function of the seed, the stream's name and `i`: the
SplitMix64 hash, which needs nothing but 64-bit integers.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from lab.errors import LabError

if TYPE_CHECKING:
    from numpy.typing import NDArray

Thing = TypeVar("Thing")

SPAN = 2**64
STRIDE = np.uint64(0x9E3779B97F4A7C15)


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """Return `value` as an int, or say what `name` should have been."""
    if isinstance(value, np.integer):
        value = int(value)
    if type(value) is int and low <= value <= high:
        return value
    raise LabError(f"{name} must be a whole number from {low:,} to {high:,}, not {value!r}.")


def scramble(bits: "NDArray[np.uint64]") -> "NDArray[np.uint64]":
    """Hash each number in place."""
    bits ^= bits >> np.uint64(30)
    bits *= np.uint64(0xBF58476D1CE4E5B9)
    bits ^= bits >> np.uint64(27)
    bits *= np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return bits


@lru_cache(maxsize=4096)
def name_key(name: str) -> int:
    """The FNV-1a hash of a name. Python's own `hash` changes from run to run."""
    key = 0xCBF29CE484222325
    for byte in name.encode():
        key = (key ^ byte) * 0x100000001B3 % SPAN
    return key


def random_bits(seed: int, streams: Sequence[str], n: int, start: int = 0) -> "NDArray[np.uint64]":
    """Draws `start` to `start + n` of each named stream: a row of 64-bit numbers a stream."""
    root = np.array([whole_number(seed, "The seed", 0, SPAN - 1)], dtype=np.uint64)
    keys = np.array([name_key(name) for name in streams], dtype=np.uint64)
    origins = scramble(keys ^ scramble(root + STRIDE))
    steps = np.arange(start + 1, start + n + 1, dtype=np.uint64) * STRIDE
    return scramble(origins[:, None] + steps)


def threshold(chance: float) -> int:
    """The number that a draw falls below with this chance."""
    return min(int(chance * SPAN), SPAN - 1)


def shuffled(seed: int, stream: str, things: Sequence[Thing]) -> list[Thing]:
    order = np.argsort(random_bits(seed, [stream], len(things))[0], kind="stable")
    return [things[index] for index in order]
