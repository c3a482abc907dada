"""Practice tables, and the feedback on each slip."""

from itertools import combinations

import pytest

from lab import LabError
from lab.lesson.checks import CHECKS
from lab.lesson.small.blanks import PARTS, first_slip, in_words, model_answer
from lab.lesson.small.exercise import exercise


def test_a_number_keeps_its_table():
    rows = [" ".join(sorted(items)) for items in exercise(7).table.transactions]
    assert rows == [
        "fig kiwi lime",
        "fig kiwi plum",
        "fig lime",
        "date lime",
        "date fig lime",
        "date fig lime plum",
        "fig kiwi lime",
    ]


def test_every_table_is_fresh_has_something_to_prune_and_accepts_a_brute_force_answer():
    tables = set()
    for number in [*range(60), 2**32 - 1]:
        dealt = exercise(number)
        rows = dealt.table.transactions
        tables.add(rows)
        assert dealt.levels[2].pruned

        def count(items, rows=rows):
            return sum(row >= set(items) for row in rows)

        items = [item for item in dealt.table.items if count([item]) >= 2]
        sets = [one for size in range(1, 6) for one in combinations(items, size) if count(one) >= 2]
        above = {one: [count(more) for more in sets if set(more) > set(one)] for one in sets}
        answers = {
            "pair_counts": [(count(one), count(one) >= 2) for one in combinations(items, 2)],
            "join_and_prune": [
                (
                    joined,
                    joined and (b, c) not in sets,
                    joined and (b, c) in sets and count([a, b, c]),
                )
                for a, b, c in combinations(items, 3)
                for joined in [(a, b) in sets and (a, c) in sets]
            ],
            "closed_and_maximal": [(count(one) not in above[one], not above[one]) for one in sets],
        }
        for part, answer in answers.items():
            cells = (cell for row in answer for cell in row)
            typed = ",".join("y" * cell if isinstance(cell, bool) else str(cell) for cell in cells)
            assert first_slip(part, dealt, typed) is None
        for blank in PARTS["tree_counts"](dealt):
            order = sorted(items, key=lambda item: (-count([item]), item))
            paths = [" → ".join(item for item in order if item in row) + " " for row in rows]
            assert int(blank.right) == sum(path.startswith(blank.row + " ") for path in paths)
    assert len(tables) == 61


@pytest.mark.parametrize("part", PARTS)
def test_any_one_wrong_cell_is_found_and_every_named_slip_can_happen(part):
    named = set()
    for number in range(12):
        dealt = exercise(number)
        right = model_answer(part, dealt).split(",")
        for place, blank in enumerate(PARTS[part](dealt)):
            values = {"", "y"} if blank.kind == "tick" else set("01234567")
            for wrong in values - {blank.right}:
                slip = first_slip(
                    part, dealt, ",".join([*right[:place], wrong, *right[place + 1 :]])
                )
                assert slip.cell == place
                named.add(slip.mistake)
    assert named == set(CHECKS[part].mistakes)


def test_a_slip_is_explained_from_the_student_s_own_table():
    dealt = exercise(7)
    cells = model_answer("pair_counts", dealt).split(",")
    pair = next(iter(dealt.levels[1].candidates))
    cells[0] = str(sum(bool(row & {*pair}) for row in dealt.table.transactions))
    slip = first_slip("pair_counts", dealt, ",".join(cells))
    assert slip.mistake == "either"
    assert all(label in slip.why for label in dealt.table.holding(pair))
    assert in_words("pair_counts", dealt, ",".join(cells)).startswith(f"{{{', '.join(pair)}}} ")


def test_an_unfinished_table_is_not_an_attempt():
    dealt = exercise(7)
    right = model_answer("pair_counts", dealt)
    for answer, message in [("", "Fill in"), (None, "Fill in"), (right[1:], "1 count still")]:
        with pytest.raises(LabError, match=message):
            first_slip("pair_counts", dealt, answer)
    assert first_slip("pair_counts", dealt, "0" + right) is None
