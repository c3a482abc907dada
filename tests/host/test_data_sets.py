"""Files in data/ are read by the build, and the lesson can ask about them."""

import csv
import gzip
import json
import re
import shutil
from collections import defaultdict

import pytest

from lab import LabError
from lab.host.build.assemble import lesson_reader, read_lesson
from lab.host.data_files import read_data_folder
from lab.host.project import Project, copy_project, find_project
from lab.lesson.data_set import DataSet
from lab.page.view import View
from lab.page.views import lesson
from tests.page.asking import Page

OURS = Project()
BENCH = OURS.workbench()
STEPS = {step["id"]: step for chapter in read_lesson(OURS, BENCH.shop) for step in chapter["step"]}
GIFTWARE = View(BENCH, [("data", "giftware")])


def orders():
    """The giftware, read with none of the lab's code."""
    found = defaultdict(set)
    with (OURS.data_folder / "giftware.csv").open(encoding="utf-8", newline="") as file:
        for line in csv.DictReader(file):
            if int(line["Quantity"]) > 0:
                found[line["InvoiceNo"]].add(line["Description"].strip())
    return [*found.values()]


def test_the_page_gets_the_file_s_own_baskets_and_the_lesson_its_figures():
    assert sorted(map(sorted, GIFTWARE.baskets)) == sorted(map(sorted, orders()))
    assert (len(orders()), sum("POSTAGE" in order for order in orders())) == (392, 300)
    assert "392 real orders" in STEPS["real-trap"]["text"]
    assert "300 of 392 orders" in STEPS["real-trap"]["task"][1]["explain"]
    assert f"largest has {max(map(len, orders()))}." in STEPS["big-baskets"]["text"]


def test_every_rule_in_the_table_is_judged_as_the_table_shows_it():
    page, link = Page(), {"data": "giftware", "evidence": True}
    page.door.bench = BENCH
    rows = [row for n in (1, 2, 3) for row in page.ask("table.show", link | {"page": n})["rows"]]
    assert len(rows) == 123
    for row in rows:
        chosen = link | {"a": row["a"], "c": row["c"]}
        trap, defended = (
            page.ask("lesson.check", chosen, task=STEPS[name]["task"][0])
            for name in ("real-trap", "defend")
        )
        sure = float(row["text"]["confidence"][:-1]) >= 90
        assert (trap["verdict"] == "right") == (sure and row["c"] == ["POSTAGE"])
        assert (defended["verdict"] == "right") == (row["evidence"]["label"] == "real")
        assert defended["facts"]["picked.range"] == row["evidence"]["interval"]
        assert (defended["on"], defended["about"]) == ({}, "Giftware orders, France")


def test_the_answer_key_is_about_each_step_s_own_baskets():
    key = lesson.answer_key(GIFTWARE, [STEPS["read"], STEPS["real-trap"]])
    assert [[answer["words"] for answer in step["answers"]][:2] for step in key["steps"]] == [
        ["14%", "72%"],
        ["JUMBO BAG WOODLAND ANIMALS → POSTAGE", "77%"],
    ]
    real = "Giftware orders, France: 392 real baskets."
    assert re.fullmatch(rf"Seed \d+: 500 baskets .* {real}", key["caption"])
    assert lesson.answer_key(GIFTWARE, [STEPS["defend"], STEPS["hand-in"]])["caption"] == real


def test_other_baskets_make_it_another_question(tmp_path):
    def prints():
        project = find_project(tmp_path)
        chapters = lesson_reader(project, project.workbench()).lesson()
        steps = (step for chapter in chapters for step in chapter["step"])
        return {step["id"]: [task["print"] for task in step["task"]] for step in steps}

    copy_project(tmp_path)
    before = prints()
    with (tmp_path / "data/giftware.csv").open("a") as file:
        file.write("1,2011-01-01,POSTAGE,1\n")
    changed = {name for name, now in prints().items() if now != before[name]}
    assert changed == {"real-trap", "big-baskets", "defend"}


def test_a_bare_file_ships_its_baskets_and_none_of_its_other_columns(tmp_path):
    lines = [
        "Order ID,Email,Item",
        "1,a@example.org,thé",
        "1,a@example.org,jam",
        "2,b@example.org,jam",
    ]
    (tmp_path / "till.csv.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    for name in ("README.md", ".DS_Store", "~$till.xlsx"):
        (tmp_path / name).write_text("no receipts")
    ((name, file),) = read_data_folder(tmp_path).items()
    shipped = file.data.to_bytes()
    assert (name, [*DataSet.from_bytes(shipped).baskets]) == ("till", [{"thé", "jam"}, {"jam"}])
    assert b"example.org" not in shipped


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"my till.csv": "tea,jam"}, r"data/my till.csv: .* Rename"),
        ({"own.csv": "tea,jam"}, r"data/own.csv: .* Rename"),
        ({"a.csv": "tea,jam", "a.txt": "tea,jam"}, r"data/a.txt: a.csv has this name too"),
        ({"a.toml": ""}, r"data/a.toml: no file of receipts"),
        ({"a.csv": ""}, r"data/a.csv: .*empty"),
        ({"a.csv": "tea\njam\n"}, r"data/a.(csv|toml): .*reading"),
        ({"a.txt": "green tea\nblack tea\ngreen jam\n"}, r"data/a.toml: reading: .*add \w+ = "),
        (
            {"a.csv": "order,item\n1,tea\n1,jam", "a.toml": 'reading.item_column = "sku"'},
            r"data/a.toml: reading.item_column: There is no column “sku”",
        ),
        (
            {"a.csv": "tea,jam\ntea,bun", "a.toml": 'rules.top = ["tea", "jam"]'},
            r"data/a.toml: rules.top: name it",
        ),
    ],
)
def test_a_bad_file_stops_the_build(tmp_path, files, message):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(LabError, match=f"(?s)^{message}"):
        read_data_folder(tmp_path)


def test_a_project_with_no_data_folder_ships_none(tmp_path):
    copy_project(tmp_path)
    shutil.rmtree(tmp_path / "data")
    assert find_project(tmp_path).workbench().data_sets == {}


def test_the_site_credits_the_data_and_keeps_it_out_of_the_page(site):
    assert "doi:10.24432/C5BW33" in (site / "third-party-notices.txt").read_text("utf-8")
    page = (site / "index.html").read_text("utf-8")
    (listed,) = json.loads((site / re.search(r"lesson/data-\w+\.json", page)[0]).read_bytes())
    assert "CC BY 4.0" in listed["credit"]
    assert "149 of its lines" in listed["account"][0]
    assert "POSTAGE" not in page
