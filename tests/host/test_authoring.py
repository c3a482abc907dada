"""What an instructor may do to their own version, and what they are told when it won't work."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from lab import LabError
from lab.host import tools
from lab.host.build import assemble
from lab.host.build.assemble import lesson_reader, read_lesson
from lab.host.build.course import read_routes
from lab.host.project import copy_project, find_project
from lab.host.seeds import find_class_seed
from lab.shop import load_shop
from tests.page.asking import Page


class Version:
    def __init__(self, folder):
        copy_project(folder)
        self.folder = folder

    def edit(self, file, before, after, count=1):
        text = (self.folder / file).read_text("utf-8")
        assert re.search(before, text, re.S)
        (self.folder / file).write_text(
            re.sub(before, after, text, count=count, flags=re.S), "utf-8"
        )

    def reseed(self):
        seed = find_class_seed(self.folder / "shop.toml")
        self.edit("shop.toml", r"\nseed = \d+", f"\nseed = {seed}")

    def steps(self):
        project = find_project(self.folder)
        chapters = read_lesson(project, load_shop(project.shop_file))
        read_routes(project.lesson_folder, chapters)
        return {step["id"]: step for chapter in chapters for step in chapter["step"]}


@pytest.fixture
def mine(tmp_path):
    return Version(tmp_path / "mine")


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        (r"price = \d+, +cost = \d+", "price = 10, cost = 9", r'products\.".*"\.cost: .*Widen'),
        ("min_support = 0.03", "min_support = 0.3", r"class\.min_support: 0.3 hides .* Lower it"),
        ("min_confidence = 0.3", "min_confidence = 0.9", r"class\.min_confidence: 0.9 hides"),
        ("size = 500", "size = 100", r"class\.size: .* Raise it to 250 or more"),
        ("seed = 10172405", "seed = 25", r"class\.seed: .*mango-lane seed"),
        (r"\nshared  [^\n]*", "", r"story\.pairs\.shared: the lesson uses this pair"),
    ],
)
def test_a_shop_that_spoils_the_lesson_is_blamed_by_field(mine, before, after, message):
    mine.edit("shop.toml", before, after, count=0)
    with pytest.raises(LabError, match=rf"^\S*shop\.toml: {message}"):
        mine.steps()


def test_names_show_as_written(mine):
    mine.edit("shop.toml", "crew socks", "socks (3-pack)", count=0)
    mine.edit("shop.toml", 'name = "Mango Lane"', 'name = "*A* & <B>"')
    mine.reseed()
    steps = mine.steps()
    assert "*A* &amp; &lt;B&gt;" in json.dumps(steps)
    assert "socks (3-pack)" in json.dumps(steps)


def test_a_big_class_finds_a_seed_and_builds(mine):
    mine.edit("shop.toml", "size = 500", "size = 2000")
    mine.reseed()
    assert "2,000 baskets" in mine.steps()["live"]["text"]


def test_a_shop_needs_only_the_pairs_that_its_lesson_uses(mine):
    mine.edit("shop.toml", r"\nshared  .*", "")
    mine.edit("shop.toml", r"\[events\.sale\].*?\[story\]", "[story]")
    mine.edit("shop.toml", r'december = .*?"June"', "")
    for name in ("5-trial.toml", "6-finish.toml", "course/routes.toml"):
        (mine.folder / "lesson" / name).unlink()
    mine.reseed()
    assert "read" in mine.steps()
    shop = load_shop(mine.folder / "shop.toml")
    assert [*shop.story.pairs] == ["headline", "second", "modest", "avoid", "causal"]
    assert Page(shop).ask("shelf.experiment", {"run": 1}, opening="headline")["result"]
    with pytest.raises(LabError, match="needs two periods"):
        Page(shop).door.bench.mystery(1)


def test_braces_tables_and_images_show_as_written(mine):
    text = (
        "{Milk, Diapers} → {beer}\n\n|a|b|\n|-|-|\n|1|{top.lift}|\n\n![A till](my%20till.PNG)\n\n"
    )
    mine.edit("lesson/3-table.toml", "Nobody typed", text)
    with pytest.raises(LabError, match=r'step "live": text: the image my till.PNG: .* Save it in'):
        mine.steps()
    (mine.folder / "lesson/my till.PNG").write_bytes(b"picture")
    project = find_project(mine.folder)
    reader = lesson_reader(project, project.workbench())
    step = reader.lesson()[2]["step"][0]
    ((url, content),) = reader.writer.images.items()
    assert (step["facts"], content) == (["top.lift"], b"picture")
    for part in ["{Milk, Diapers} → {beer}", "<td>1</td>", f'<img src="{url}" alt="A till"']:
        assert part in step["text"]


@pytest.mark.parametrize(
    ("file", "before", "after", "message"),
    [
        ("3-table", 'id = "mine"', 'id = "mien"', r'option "mien": id: .* receipts, mine, draw'),
        ("3-table", r"\{top.rule\}\. Turn", "{top.sentence. Turn", r'"read": text: .*both braces'),
        ("3-table", r"\{top.rule\}\. Turn", "top.rule}. Turn", r'"read": text: .*both braces'),
        ("3-table", r"\{top.rule\}\. Turn", "{ top.rule }. Turn", r'"read": text: .*no space'),
        ("3-table", 'rule = "top"', 'rule = "tpo"', r'"support": rule: no rule is called "tpo"'),
        ("3-table", 'rule = "top"', 'rule = "tea -> beret"', r"rule: 'tea' is not one of"),
        ("3-table", "Nobody typed", "![x](../shop.toml)", r"the image ../shop.toml: there is no"),
        ("2-ideas", r"toy_lift = \[.*?\]", 'toy_lift = "1"', r"want\.toy_lift: expected a number"),
        ("7-tools", 'id = "your-data"', 'id = "files"', r'step "files": id: .*Write "your-data"'),
        ("5-with-real-data", '"giftware"', '"gifts"', r"settings.data: 'gifts' is not one of"),
        ("5-with-real-data", '"table"', '"shelf"', r"stage: 'shelf' is not one of: table"),
        ("5-with-real-data", "data.baskets", "sample.rules", r"text: unknown placeholder"),
    ],
)
def test_what_would_break_in_the_page_stops_the_build(mine, file, before, after, message):
    mine.edit(f"lesson/{file}.toml", before, after)
    with pytest.raises(LabError, match=rf"^{file}\.toml: .*{message}"):
        mine.steps()


@pytest.mark.parametrize("copied", [0, 1, 2])
@pytest.mark.parametrize("first_build", [True, False])
def test_a_build_can_be_stopped_at_any_point(tmp_path, monkeypatch, copied, first_build):
    def build(*names):
        def write_site(draft, _):
            for name in names:
                (draft / name).parent.mkdir(exist_ok=True)
                (draft / name).write_text(name)

        monkeypatch.setattr(assemble, "write_site", write_site)
        assemble.build(out, None)

    def interrupted(source, target):
        if len(done) == copied:
            raise KeyboardInterrupt
        done.append(copy(source, target))

    out, done, copy = tmp_path / "site", [], shutil.copyfile
    if not first_build:
        build("index.html", "assets/old.js")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", interrupted)
        with pytest.raises(KeyboardInterrupt):
            build("index.html", "assets/a.js", "assets/b.js")
    assert first_build or (out / "assets/old.js").exists()  # the old page still needs it
    build("index.html", "assets/c.js")
    assert assemble.files_in(out) == ["assets/c.js", "built-files.json", "index.html"]


def test_a_tool_s_complaint_is_shown_in_any_encoding():
    script = r"import sys; sys.stderr.buffer.write(b'Zugriff verweigert: J\xfcrgen'); sys.exit(1)"
    with pytest.raises(LabError, match=r"pip failed\nZugriff verweigert: J.rgen"):
        tools.run([sys.executable, "-c", script], "pip failed")


@pytest.mark.parametrize(("system", "reused"), [("nt", False), ("posix", True)])
def test_windows_is_not_asked_to_share_a_port(system, reused):
    script = (
        "import http.server, pathlib, lab.errors, os;"
        f"os.name = {system!r};"
        "from lab.host.serve import Server; print(Server.allow_reuse_address)"
    )
    assert tools.run([sys.executable, "-c", script], "", tools.PACKAGE.parent).strip() == str(
        reused
    )


def test_the_notices_list_each_rust_crate_and_hold_a_licence_for_it(site):
    notices = (site / "third-party-notices.txt").read_text("utf-8")
    crates = dict(
        re.findall(r"^([\w-]+) [\d.]+ \((.*?)\)(?:, by|$)", notices.split("crates in")[1], re.M)
    )
    assert {"calamine", "quick-xml", "pyo3", "zlib-rs"} <= crates.keys()
    listed = notices.split("crates in")[1].split("=" * 78)[1]
    for terms in re.findall(r"^[\w-]+ [\d.]+ \((.*?)\)(?:, by|$)", listed, re.M):
        for needed in terms.split(" AND "):
            assert any(
                re.search(rf"^{one}[:,]", notices, re.M) for one in re.findall(r"[\w.-]+", needed)
            )


def test_the_workflow_tests_before_it_publishes():
    workflow = (Path(__file__).parents[2] / ".github/workflows/pages.yml").read_text("utf-8")
    assert re.search(
        r"run: python3 build.py test\n.*upload-pages.*needs: build.*deploy-pages", workflow, re.S
    )
