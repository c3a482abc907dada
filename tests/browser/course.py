"""The shipped lesson, as data for the tests that walk it."""

from lab.host.build.assemble import read_lesson
from lab.host.build.course import read_routes
from lab.host.project import Project

BENCH = Project().workbench()
CHAPTERS = read_lesson(Project(), BENCH.shop)
STEPS = {step["id"]: step for chapter in CHAPTERS for step in chapter["step"]}
ROUTES = {
    route["id"]: [STEPS[name] for name in route["steps"]]
    for route in read_routes(Project().lesson_folder, CHAPTERS)["routes"]
}
CLASS = next(iter(ROUTES.values()))


def covering_routes():
    """Each route that has a step which no earlier one has, with its steps."""
    met = set()
    for name, steps in ROUTES.items():
        if not met.issuperset(step["id"] for step in steps):
            yield name, steps
        met.update(step["id"] for step in steps)
