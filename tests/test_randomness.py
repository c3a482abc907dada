import numpy as np
import pytest

from lab import LabError
from lab.randomness import STRIDE, name_key, random_bits, scramble, shuffled, threshold


def test_the_hashes_give_their_reference_values():
    states = np.arange(1, 3, dtype=np.uint64) * STRIDE
    assert scramble(states).tolist() == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    assert name_key("a") == 0xAF63DC4C8601EC8C


def test_a_draw_depends_only_on_its_seed_stream_and_place():
    whole = random_bits(5, ["a", "b"], 10)
    assert whole[1, 4:].tolist() == random_bits(5, ["b"], 6, start=4)[0].tolist()
    assert len({*whole.ravel().tolist(), *random_bits(6, ["a", "b"], 10).ravel().tolist()}) == 40


def test_draws_fall_below_a_threshold_as_often_as_asked():
    below = random_bits(1, ["a", "b"], 100_000) < np.uint64(threshold(0.3))
    assert below.mean() == pytest.approx(0.3, abs=0.005)
    assert (below[0] & below[1]).mean() == pytest.approx(0.09, abs=0.004)


def test_shuffling_reaches_every_order():
    assert len({tuple(shuffled(seed, "s", "abcd")) for seed in range(300)}) == 24


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True, None])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(LabError, match="seed must be a whole number"):
        random_bits(seed, ["a"], 1)
