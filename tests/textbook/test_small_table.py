"""A small table, as people type or paste it."""

import pytest

from lab import LabError
from lab.lesson.small.table import read_table

ROWS = [["a", "b", "e"], ["b", "d"], ["b", "c"]]


def rows_of(text):
    return [[item.lower() for item in sorted(row)] for row in read_table(text).transactions]


@pytest.mark.parametrize(
    "text",
    [
        "a, b, e\nb, d\nb, c",
        "e b a\r\n\r\nb  d\r\nc b b\r\n",
        "a;b;e;\nB;d;;\nb;c;;",
        "a\tb\te\nb\td\t\nb\tc\t",
        "ABE\nBD\nBC",
        "T1 abe\nT2 bd\nT3 bc",
        "a, b, e.\nb, d.\nb, c",
        "TID,a,b,c,d,e\n1,Y,Y,N,N,Y\n2,N,Y,N,Y,N\n3,N,Y,Y,N,N",
        "TID\tItem\n1\ta\n1\tb\n1\te\n2\tb\n2\td\n3\tb\n3\tc",
        "TID\tdate\titems_bought\nT1\t10/15/99\t{a,b,e}\nT2\t10/15/99\t{b,d}\nT3\t1999-10-19\t{b,c}",
        "TID\nItems\nT1\na, b, e\nT2\nb, d\nT3\nb, c",
        "T1 {a,b,e} T2 {b,d} T3 {b,c}",
        "{a,b,e}, {b,d}, {b,c}",
        "dataset = [['a', 'b', 'e'], ['b', 'd'],\n  ['b', 'c']]",
        "dataset = [\n['a', 'b', 'e'],\n['b', 'd'],\n['b', 'c'],\n]",
        "(a, b, e)\n(b, d)\n<b, c>",
        "TID Items\n10 ABE\n20 BD\n30 BC",
        "TID List of item_IDs\nT100 a, b, e\nT200 b, d\nT300 b, c",
        "Transaction ID\tItems bought\n1\t{a, b, e}\n2\t{b, d}\n3\t{b, c}",
        "first: a, b, e\nsecond: b, d\nthird: b, c",
        "1. a b e\n2. b d\n3. b c",
        "1,a,b,e\n2,b,d\n3,b,c",
        "T1 = {a, b, e}\nT2 = {b, d}\nT3 = {b, c}",
        "| TID | Items |\n|---|---|\n| t1 | a, b, e |\n| t2 | b, d |\n| t3 | b, c |",
        "[['a', 'b', 'e'],\n ['b', 'd'],\n ['b', 'c']]",
        '\ufeff"a","b","e"\n"b","d"\n"b","c"',
        "a，b，e\nb，d\nb，c",
        "a b c d e\n1 1 0 0 1\n0 1 0 1 0\n0 1 1 0 0",
        "TID,a,b,c,d,e\n1,1,1,0,0,1\n2,0,1,0,1,0\n3,0,1,1,0,0",
        "\ta\tb\tc\td\te\nT1\t1\t1\t0\t0\t1\nT2\t0\t1\t0\t1\t0\nT3\t0\t1\t1\t0\t0",
    ],
)
def test_each_way_of_writing_a_table_reads_the_same(text):
    assert rows_of(text) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "1 3 4\n2 3 5\n5",
        "1,3,4\n2,3,5\n5",
        "100\t1 3 4\n200\t2 3 5\n300\t5",
        "100 1 3 4\n200 2 3 5\n300 5",
        "1: 1,3,4\n2: 2,3,5\n3: 5",
        "TID Items\n1 1 3 4\n2 2 3 5\n3 5",
    ],
)
def test_numbers_can_be_items(text):
    assert rows_of(text) == [["1", "3", "4"], ["2", "3", "5"], ["5"]]


def test_names_keep_their_spaces_and_sort_as_in_a_dictionary():
    table = read_table("T7: ice cream, I10, Zucchini\nI2, apple, Ice Cream, 7 up")
    assert table.items == ["7 up", "apple", "I2", "I10", "ice cream", "Zucchini"]
    assert table.labels == ("T7", "T2")
    assert read_table("Transaction 9: a\nTransaction 10: b").labels == ("T9", "T10")
    assert rows_of("date\nitem1, item2") == [["date"], ["item1", "item2"]]
    assert rows_of("tea\ntea, t shirt (M)") == [["tea"], ["t shirt (m)", "tea"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n, ,", "Type a transaction"),
        ("a, b\n" * 31, "31 transactions"),
        (",".join("abcdefghijklmnopqrstuvwxyz1"), "27 different items"),
        ("Table 6.1\nT1 a, b\nT2 b, c\nT3 c", "“Table 6.1” has no label"),
        ("1 a, b\n2 b, c\n3 c\nmin_sup = 2", "“min_sup = 2” has no label"),
        ("T1 a, b\nT1 b, c", "labelled “T1”"),
        ("a, b\nmilk bread butter cheese eggs", "Is a comma missing?"),
        ("a, b\nb, c\nb c", "Line 3"),
        ("a,b,c\n1,0,1\n1,0,1,1", "one figure for each name"),
        ("x" * 4001, "4,000 characters"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(LabError, match=cause):
        read_table(text)
