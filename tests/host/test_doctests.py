"""The examples in the code that students read. The browser's copy has no docstrings."""

import doctest

import pytest

from lab.textbook import apriori, condensed, fp_growth, rules


@pytest.mark.parametrize("module", [apriori, condensed, fp_growth, rules])
def test_the_textbook_s_examples_are_true(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed
