"""Put the static site together."""

import json
import shutil
import tempfile
from pathlib import Path

import jinja2

from lab.errors import LabError
from lab.host import tools
from lab.host.build.course import read_glossary, read_routes
from lab.host.build.data_sets import described
from lab.host.build.lesson_files import Reader, Table
from lab.host.build.notices import third_party_notices
from lab.host.build.offline import integrity, parts_of, write_service_worker
from lab.host.build.prose import Writer
from lab.host.build.rehearsal import rehearse_step
from lab.host.build.runtime import publish, write_runtime
from lab.host.project import Project
from lab.host.shop_faults import why_unsuited
from lab.host.streams import say
from lab.page.view import View
from lab.page.workbench import Workbench
from lab.shop import Shop, load_shop

STANDALONE = ["js/python/worker.js", "js/cell/worker.js", "styles/main.css"]
INLINE = ["js/guard.js", "js/python/head-start.js"]
SERVICE_WORKER = "js/offline/service-worker.js"
MANIFEST = "built-files.json"


def lesson_reader(project: Project, bench: Workbench) -> Reader:
    stages = {path.stem for path in (tools.SITE / "js/stages").glob("*.js")}
    return Reader(bench, stages, project.lesson_folder)


def rehearsed(project: Project, reader: Reader) -> list[Table]:
    """The chapters. If a step fails here but works in the lab's own shop, the shop is at fault."""
    chapters, bench = reader.lesson(), reader.bench
    for chapter in chapters:
        for step in chapter["step"]:
            scene = chapter["file"], step, reader.uses[step["id"]]
            try:
                rehearse_step(View(bench, []), *scene)
            except LabError as fault:
                try:
                    rehearse_step(View(project.workbench(load_shop()), []), *scene)
                except LabError:
                    raise fault from None
                cause = why_unsuited(bench.shop, str(fault))
                raise LabError(f"{project.shop_file}: {cause}\nIt shows in {fault}") from None
    return chapters


def read_lesson(project: Project, shop: Shop) -> list[Table]:
    return rehearsed(project, lesson_reader(project, project.workbench(shop)))


def outline(out: Path, chapter: Table) -> Table:
    """Write a chapter, and return the little that the page needs before it is opened."""
    steps = json.dumps(chapter["step"], ensure_ascii=False).encode()
    return {
        "title": chapter["title"],
        "tools": chapter.get("tools", False),
        "url": publish(out, "lesson", "chapter.json", steps)["url"],
        "steps": [
            {
                **{field: step[field] for field in ("id", "title", "stage")},
                "settings": step.get("settings", {}),
                "selfStudy": not step.get("minutes") and bool(step["task"]),
                "tasks": [task["id"] for task in step["task"]],
            }
            for step in chapter["step"]
        ],
    }


def version_1_questions(project: Project, shop: Shop, chapters: list[Table]) -> bytes:
    """Version 1 of saved progress holds answers without their questions."""
    archive = project.lesson_folder / "version-1.json"
    kept = json.loads(archive.read_bytes()) if archive.exists() else {}
    today = [step for chapter in chapters for step in chapter["step"]]
    return json.dumps(kept["steps"] if kept.get("shop") == shop.name else today).encode()


def write_site(out: Path, project: Project) -> None:
    bench = project.workbench()
    shop, reader = bench.shop, lesson_reader(project, bench)
    chapters = rehearsed(project, reader)
    routes = read_routes(project.lesson_folder, chapters)
    glossary = json.dumps(read_glossary(project.lesson_folder, chapters, reader))
    writer = Writer({}, project.data_folder)
    data_sets = [described(name, file, writer) for name, file in project.data_files.items()]
    for one in data_sets:
        say(f"Shipping {one['name']}: {' '.join([one['size'] + '.', *one['account']])}")
    runtime = write_runtime(out, project.shop_file, bench.data_sets)
    say("Bundling the page ...")
    bundle = tools.run_script(
        "bundle.mjs", site=tools.SITE, out=out, standalone=[*STANDALONE, SERVICE_WORKER]
    )
    inline_script = "".join((tools.SITE / name).read_text(encoding="utf-8") for name in INLINE)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(tools.SITE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    old_questions = version_1_questions(project, shop, chapters)
    page = templates.get_template("index.html").render(
        shop=shop,
        bundle=bundle,
        inline_script=inline_script,
        inline_hash=integrity(inline_script.encode()),
        config={
            "shop": shop.name,
            "runtime": runtime,
            "entries": {name: bundle["entries"][name] for name in STANDALONE},
            "settings": {name: entry._asdict() for name, entry in bench.table.items()},
            "chapters": [outline(out, chapter) for chapter in chapters],
            "firstChapter": chapters[0]["step"],
            **routes,
            "glossary": publish(out, "lesson", "glossary.json", glossary.encode())["url"],
            "dataSets": publish(out, "lesson", "data.json", json.dumps(data_sets).encode())["url"],
            "version1": publish(out, "lesson", "version-1.json", old_questions)["url"],
        },
    )
    (out / "index.html").write_text(page, encoding="utf-8", newline="\n")
    for url, content in (reader.writer.images | writer.images).items():
        (out / url).write_bytes(content)
    notices = third_party_notices(bundle["packages"], project.data_files.values())
    (out / "third-party-notices.txt").write_text(notices, encoding="utf-8")
    shutil.copyfile(tools.SITE / "icon.svg", out / "icon.svg")
    steps = {step["id"]: step for chapter in chapters for step in chapter["step"]}
    default_route = [steps[name] for name in routes["routes"][0]["steps"]]
    parts = parts_of(runtime["files"], bundle["entries"], default_route)
    write_service_worker(out, out / bundle["entries"][SERVICE_WORKER], parts)


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def built_before(out: Path) -> set[str]:
    try:
        return set(json.loads((out / MANIFEST).read_bytes()))
    except (FileNotFoundError, ValueError):  # none yet, or one that was cut short
        return set()


def move_in(draft: Path, out: Path) -> None:
    """The manifest lists a file before it is written, so a build can be stopped at any point."""
    old, new = built_before(out) & set(files_in(out)), files_in(draft)
    out.mkdir(parents=True, exist_ok=True)
    (out / MANIFEST).write_text(json.dumps(sorted({*old, *new})))
    for name in sorted(new, key=lambda name: "/" not in name):  # the page after what it loads
        (out / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(draft / name, out / name)
    for name in old - {*new, MANIFEST}:
        (out / name).unlink()
    (out / MANIFEST).write_text(json.dumps(new))


def build(out: Path, project: Project) -> None:
    """Write the site to `out`, replacing the last build's files and nothing else."""
    if out.exists() and not (out / MANIFEST).exists() and (not out.is_dir() or any(out.iterdir())):
        raise LabError(f"{out} holds files that the lab did not build. Choose another --out.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch).resolve()
        write_site(draft, project)
        move_in(draft, out)
