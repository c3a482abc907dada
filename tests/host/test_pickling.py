"""Kept apart from the miner's tests, because the page's trimmed runtime has no pickle."""

import pickle

import lab


def test_a_rule_survives_pickling():
    rule = lab.mine(lab.simulate())[0]
    assert pickle.loads(pickle.dumps(rule)) == rule
