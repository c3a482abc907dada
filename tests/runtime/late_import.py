"""A fault planted on purpose: the lab's code importing something that was trimmed away."""

import lab.baskets


def test_late_import():
    exec("import fractions", vars(lab.baskets))
