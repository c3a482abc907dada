"""Small whole-array moves that the miner makes again and again."""

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

Ints: TypeAlias = "NDArray[np.integer]"
Flags: TypeAlias = "NDArray[np.bool_]"
Array: TypeAlias = "NDArray[Any]"


def runs(starts: Ints, lengths: Ints) -> Ints:
    """Count up from each start, for its length: starts 5, 0 and lengths 2, 3 give 5 6 0 1 2."""
    numbers: Ints = (starts + lengths - lengths.cumsum()).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers
