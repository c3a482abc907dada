"""mango-lane mark PATH...: a row a student on standard output, and the rest on standard error."""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from lab.course import files, gradebook
from lab.course.marking import RULES, Desk, described
from lab.course.pile import Pile
from lab.course.syllabus import Assignment, Syllabus
from lab.errors import LabError
from lab.host import streams
from lab.host.project import Project, find_project
from lab.page.judge import judge
from lab.shop import Shop, load_shop
from lab.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="PATH", help="files, folders or zips"
    )
    parser.add_argument("--rule", choices=RULES, default="completion", help="default: completion")
    parser.add_argument("--format", choices=gradebook.FORMATS, default="csv", help="default: csv")
    parser.add_argument(
        "--assignment",
        metavar="NAME",
        help="a title, or a route's id (default: the one that most of the files are for)",
    )


def syllabus_of(project: Project, shop: Shop) -> Syllabus:
    # The build's libraries are imported late, or they would slow every other command.
    from lab.host.build.assemble import lesson_reader, version_1_questions
    from lab.host.build.course import read_routes

    chapters = lesson_reader(project, project.workbench(shop)).lesson()
    course = read_routes(project.lesson_folder, chapters)
    return {
        "shop": shop.name,
        "steps": [step for one in chapters if not one.get("tools") for step in one["step"]],
        "routes": course["routes"],
        "moved": course["moved"],
        "version_1": json.loads(version_1_questions(project, shop, chapters)),
    }


def files_at(paths: list[Path]) -> Iterator[files.File]:
    for path in paths:
        if not path.is_file() and not path.is_dir():
            yield files.refusal(str(path), "There is no such file or folder.")
        for file in path.rglob("*") if path.is_dir() else [path]:
            if file.is_file() and not any(map(files.is_hidden, file.relative_to(path).parts)):
                yield files.File(file.as_posix(), file.stat().st_size, file.read_bytes)


def chosen(offered: list[Assignment], name: str | None) -> str:
    """The id of the assignment that is meant. Of two with one title, that is the likelier."""
    for one in offered:
        if name in {None, one["id"], one["title"], described(one)}:
            return one["id"]
    raise LabError(f'No assignment is "{name}". Choose from: {"; ".join(map(described, offered))}.')


def say(message: str) -> None:
    """A file's name or a student's must not be able to drive the terminal."""
    streams.say("".join(letter if letter.isprintable() else "?" for letter in message))


def run(args: argparse.Namespace) -> None:
    found = files.gather(list(islice(files_at(args.paths), files.MOST_FILES + 1)))
    project = find_project(args.project)
    shop = load_shop(project.shop_file)
    pile = Pile(found, syllabus_of(project, shop))
    desk = Desk(pile, partial(judge, project.workbench(shop)))
    marking = desk.marking(chosen(pile.assignments(), args.assignment))
    rows = marking.rows(args.rule, {})
    for aside in marking.asides:
        say(f"{aside['file']}: {aside['why']}")
    if not rows:
        raise LabError("There is nothing here to mark.")
    for row in rows:
        for flag in row["flags"]:
            say(f"{row['files'][0]}: {flag}.")
    if left_out := gradebook.left_out(rows, args.format):
        say(left_out)
    say(f"{described(marking.assignment)}: {counted(len(rows), 'student')}.")
    say(RULES[args.rule].statement)
    streams.write([gradebook.gradebook(marking, rows, args.format)])
