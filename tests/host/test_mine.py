import csv
import io
import os
import shlex
import subprocess
import sys

import pytest

import lab
from lab.export import baskets_csv
from lab.host.cli import main
from tests.receipts.exports import AWKWARD

TILL = (
    "order,item,qty\n1,thé,1\n1,jam,1\n1,bun,1\n1,POSTAGE,1\n2,thé,1\n2,jam,1\n2,bun,1\n3,rice,1\n"
)
COMMAND = [sys.executable, "-m", "lab.host.cli", "mine"]


@pytest.fixture
def mine(tmp_path, capsys):
    def run(content, flags=""):
        path = tmp_path / "receipts.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["mine", str(path), *shlex.split(flags)])
        out, err = capsys.readouterr()
        return code, list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))), err

    return run


def test_flags_are_the_keywords_of_mine_and_read_baskets(mine):
    flags = "--min-support 0.5 --min-confidence 1"
    assert len(mine(TILL, flags)[1]) == 9
    assert len(mine(TILL, f"{flags} --max-consequent none")[1]) == 12
    assert len(mine(TILL, f"{flags} --max-len 2")[1]) == 6
    assert len(mine(TILL, f"{flags} --max-len none --leave-out bun --leave-out POSTAGE")[1]) == 2
    code, rows, err = mine(TILL, f"{flags} --min-lift 2")
    assert (code, rows) == (0, [])
    assert "0 rules" in err


def test_with_no_flags_the_floors_suit_and_the_period_is_carried(mine):
    baskets = lab.simulate(seed=3)
    baskets.period = "March"
    code, rows, err = mine(baskets_csv(baskets))
    assert code == 0
    assert 5 <= len(rows) <= 500
    assert {row["period"] for row in rows} == {"March"}
    assert mine(baskets_csv(baskets), err.splitlines()[-1].partition(" with ")[2])[1] == rows


def test_standard_error_says_how_the_file_was_read(mine):
    _, rows, err = mine(TILL + "4,jam,-1\n")
    assert "An item a line: 3 baskets, 5 items" in err
    assert "Dropped 1 line (10): quantity of 0 or less" in err
    assert "add --leave-out POSTAGE" in err
    assert mine(TILL + "4,jam,-1\n", err.splitlines()[1].removeprefix("Read with "))[1] == rows


def test_a_shopify_export_gives_product_rules_and_an_account(mine):
    code, rows, err = mine((AWKWARD / "shopify-orders.csv").read_bytes())
    figures = {(row["antecedent"], row["consequent"]): row["confidence"] for row in rows}
    assert (code, figures["jam", "tea"]) == (0, "1")
    assert {name for rule in figures for name in rule} == {"tea", "jam", "bun"}
    assert "(12): cancelled or voided. To undo that, add --keep-lines void" in err
    assert "Billing Address1" in err
    assert "Sample Road" not in err


def test_a_question_lists_flags_that_answer_it(mine):
    code, rows, err = mine("tea jam\ntea jam\nrice\n")
    assert (code, rows) == (1, [])
    answers = [line.partition(": add ")[2] for line in err.splitlines() if ": add " in line]
    assert "3 baskets, 3 items\n      jam + tea\n" in err
    assert [len(mine("tea jam\ntea jam\nrice\n", flags)[1]) for flags in answers] == [2, 0]


def test_bad_input_exits_with_a_message(mine):
    code, rows, err = mine(TILL, "--min-support 2")
    assert (code, rows) == (1, [])
    assert "0.02" in err


def test_standard_input_and_an_ascii_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*COMMAND, "-"], input=TILL.encode(), capture_output=True, env=ascii_only)
    assert done.returncode == 0
    assert "thé,jam,2," in done.stdout.decode()


@pytest.mark.parametrize(
    ("flags", "blamed"),
    [
        ("--min-support 0.9", "--min-support 0.9"),
        ("--min-support 0.05 --min-confidence 1", "--min-confidence 1.0"),
        ("--min-lift 900", "--min-lift 900.0"),
        ("--min-support 0.9 --min-confidence 0.1 --min-lift 900", "--min-support 0.9 --min-lift"),
    ],
)
def test_an_empty_table_names_its_floor_and_flags_that_fill_it(mine, flags, blamed):
    receipts = baskets_csv(lab.simulate())
    code, rows, err = mine(receipts, flags)
    assert (code, rows) == (0, [])
    assert f"No rule reaches {blamed}" in err
    assert mine(receipts, f"{flags} {err.rpartition(' use ')[2]}")[1]


def test_no_floor_is_offered_where_none_would_help(mine):
    assert "no floor would" in mine(baskets_csv(lab.Baskets.from_lists([["tea"], ["jam"]])))[2]


@pytest.mark.parametrize("redirection", ["2>&-", "2</dev/null"])
def test_a_closed_or_broken_standard_error_leaves_the_csv_clean(redirection):
    script = f"{shlex.join(COMMAND)} - {redirection}"
    done = subprocess.run(["sh", "-c", script], input=TILL.encode(), capture_output=True)
    header, *rows = csv.reader(io.StringIO(done.stdout.decode("utf-8-sig")))
    assert (done.returncode, header[0]) == (0, "antecedent")
    assert {len(row) for row in rows} == {len(header)}


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "-"], input=TILL.encode(), stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.returncode == 0
    assert b"pipe" not in done.stderr.lower()


def test_itemsets_of_each_kind(mine):
    assert len(mine(TILL, "--itemsets frequent --min-count 2")[1]) == 7
    assert len(mine(TILL, "--itemsets closed")[1]) == 3
    code, rows, err = mine(TILL, "--itemsets maximal --min-support 0.5")
    assert (code, [(row["items"], row["count"]) for row in rows]) == (0, [("bun + jam + thé", "2")])
    assert "1 maximal itemset with" in err
    assert "Use --min-count 2" in mine(TILL, "--itemsets closed --min-count 3")[2]
    assert "--max-len none" in mine(TILL, "--itemsets closed --min-count 2 --max-len 2")[2]
    assert "Leave out --min-lift 2" in mine(TILL, "--itemsets closed --min-lift 2")[2]
    assert "not for rules" in mine(TILL, "--min-count 2")[2]


def test_items_on_either_side(mine):
    flags = "--min-support 0.5 --min-confidence 1"
    rows = mine(TILL, f"{flags} --then jam --antecedent bun")[1]
    assert [row["antecedent"] for row in rows] == ["bun", "bun + thé"]
    assert len(mine(TILL, f"{flags} --then jam --then bun")[1]) == 6
    assert "9 rules, but none with --antecedent rice" in mine(TILL, f"{flags} --if rice")[2]
    assert "Did you mean 'POSTAGE'?" in mine(TILL, "--then post")[2]
