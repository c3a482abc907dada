"""The mango-lane command."""

import argparse
import shutil
import sys
from pathlib import Path

from lab.errors import LabError
from lab.host import mark, mine
from lab.host.project import copy_project, find_project
from lab.host.seeds import find_class_seed
from lab.host.streams import ensure_standard_error, say


def build_site(args: argparse.Namespace) -> None:
    # The build's libraries are imported late, or they would double the time that `mine` takes.
    from lab.host.build.assemble import build

    build(args.out, find_project(args.project))


def run_build(args: argparse.Namespace) -> None:
    build_site(args)
    say(f"The site is in {args.out}.")
    if args.zip:
        archive = shutil.make_archive(str(args.zip).removesuffix(".zip"), "zip", args.out)
        say(f"Upload {archive} to any static host.")


def run_serve(args: argparse.Namespace) -> None:
    from lab.host.serve import listen

    # Claim the port first, so that a taken one is reported before a long build.
    with listen(args.out.resolve(), args.port) as server:
        build_site(args)
        print(f"The lab is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def run_init(args: argparse.Namespace) -> None:
    copy_project(args.folder)
    say(f"Edit shop.toml, lesson/ and data/ in {args.folder}, then run `mango-lane serve` there.")


def run_seed(args: argparse.Namespace) -> None:
    shop_file = find_project(args.project).shop_file
    say(f"Looking for a sample that shows every part of the story in {shop_file} ...")
    seed = find_class_seed(
        shop_file, start=args.start, progress=lambda n: say(f"Tried {n:,} ..."), seconds=60
    )
    print(f"seed = {seed}")
    say("Put that line under [class] in the shop file.")


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="mango-lane", description="Learn association rules.")
    commands = main.add_subparsers(required=True, metavar="COMMAND")

    project = argparse.ArgumentParser(add_help=False)
    project.add_argument(
        "--project", type=Path, metavar="DIR", help="a folder made by init (default: this one)"
    )
    site = argparse.ArgumentParser(add_help=False, parents=[project])
    site.add_argument(
        "--out", type=Path, default=Path("_site"), metavar="DIR", help="default: _site"
    )

    command = commands.add_parser("build", parents=[site], help="write the static site")
    command.add_argument("--zip", type=Path, metavar="FILE", help="also write it as a zip")
    command.set_defaults(run=run_build)

    command = commands.add_parser("serve", parents=[site], help="build, and serve on this machine")
    command.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    command.set_defaults(run=run_serve)

    command = commands.add_parser(
        "mine", help="mine a file of receipts, and print the rules as CSV"
    )
    mine.add_arguments(command)
    command.set_defaults(run=mine.run)

    command = commands.add_parser(
        "mark", parents=[project], help="mark hand-ins, and print a row a student as CSV"
    )
    mark.add_arguments(command)
    command.set_defaults(run=mark.run)

    command = commands.add_parser(
        "init", help="copy out the shop, the lesson and the data, to edit"
    )
    command.add_argument("folder", type=Path, metavar="DIR")
    command.set_defaults(run=run_init)

    command = commands.add_parser("seed", parents=[project], help="find a class seed for a shop")
    command.add_argument("--start", type=int, default=0, metavar="N", help="the first seed to try")
    command.set_defaults(run=run_seed)
    return main


def main(arguments: list[str] | None = None) -> int:
    ensure_standard_error()
    args = parser().parse_args(arguments)
    try:
        args.run(args)
    except (LabError, OSError) as error:
        say(f"mango-lane: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
