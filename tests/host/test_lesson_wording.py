"""The built-in lesson fits its time, gives no answer away, and speaks the field's language."""

import json
import re
from pathlib import Path

import pytest

from lab.host.build.assemble import read_lesson
from lab.host.build.course import read_routes
from lab.host.build.rehearsal import attempt
from lab.host.project import Project
from lab.page.view import View
from lab.page.views import lesson
from lab.shop import load_shop

VIEW = View(Project().workbench(), [])
CHAPTERS = read_lesson(Project(), VIEW.shop)
STEPS = {step["id"]: step for chapter in CHAPTERS for step in chapter["step"]}
ROUTES = {one["id"]: one for one in read_routes(Project().lesson_folder, CHAPTERS)["routes"]}
TASKS = {f"{name}/{task['id']}": task for name, step in STEPS.items() for task in step["task"]}


def plain(markup):
    return re.sub(r"<[^>]*>", "", markup)


@pytest.mark.parametrize(
    ("name", "most"), [("class", 45), ("lab", 20), ("trial", 45), ("mining", 45)]
)
def test_a_route_fits_its_time(name, most):
    timed = [STEPS[step] for step in ROUTES[name]["steps"] if STEPS[step]["minutes"]]
    questions = sum(len(step["task"]) for step in timed)
    minutes = sum(step["minutes"] for step in timed)
    print(f"{questions} questions in {minutes} minutes")
    assert minutes <= ROUTES[name]["minutes"] <= most
    assert questions <= 20
    assert name == "lab" or 2 * questions <= minutes  # the lab has no talk


@pytest.mark.parametrize("extreme", [max, min])
def test_an_option_s_length_does_not_give_the_answer_away(extreme):
    hits = chance = asked = 0
    for task in TASKS.values():
        if task["input"] == "choice" and "{" not in task["answer"]:
            lengths = {
                option["id"]: len(VIEW.facts().fill(plain(option["text"])))
                for option in task["option"]
            }
            guesses = [name for name in lengths if lengths[name] == extreme(lengths.values())]
            hits += (task["answer"] in guesses) / len(guesses)
            chance += 1 / len(lengths)
            asked += 1
    print(f"right in {hits:.1f} of {asked}; chance gives {chance:.1f}")
    assert hits <= chance


def test_the_default_route_names_the_field_s_terms():
    steps = json.dumps([STEPS[name] for name in ROUTES["class"]["steps"]])
    assert set(re.findall(r'data-term=\\"([^\\]*)', steps)) >= {
        *("association-rule", "market-basket-analysis", "transaction", "itemset", "frequent"),
        *("candidate", "antecedent", "consequent", "minimum-support", "support", "confidence"),
        *("lift", "base-rate", "independence", "apriori", "confounder", "control-group"),
    }
    assert "data-term" not in json.dumps([task["option"] for task in TASKS.values()])


def test_text_that_needs_no_sample_is_whole_without_python():
    for name in ("welcome", "numbers", "direction", "how", "find", "bundle"):
        assert "{" not in STEPS[name]["text"]
    assert "100 baskets: 20 hold apples" in plain(STEPS["numbers"]["text"])
    assert TASKS["numbers/independent"]["facts"] == TASKS["direction/predict"]["facts"] == []


def test_the_toy_shop_s_lift_is_judged_as_it_is_shown():
    task = TASKS["numbers/independent"]
    assert attempt(VIEW, task, {"with_c": 48}) == ""  # 1.04
    assert attempt(VIEW, task, {"with_c": 47}) == "above"  # 1.06


def test_a_mistake_near_the_answer_is_still_a_mistake():
    view, task = VIEW.with_settings({"draw": 25}), TASKS["by-hand/support"]
    assert attempt(view, task, "4") == "if_share"
    assert attempt(view, task) == ""


@pytest.mark.parametrize(
    ("first", "second", "advice"),
    [
        ("hair clip", "leather belt", ""),
        ("leather belt", "hair clip", ""),
        ("plain tee", "blue jeans", "Try its reverse"),
        ("silk blouse", "plain tee", "the two avoid each other"),
    ],
)
def test_advice_on_a_wrong_pick_follows_its_figures(first, second, advice):
    task = TASKS["modest/pick"]
    checked = lesson.check(VIEW.with_settings({"a": [first], "c": [second]}), task)
    parts = re.findall(r"\{when ([^{}]*)\}(.*?)\{end\}", task["feedback"][checked["mistake"]], re.S)
    said = "".join(text for claim, text in parts if checked["facts"][claim])
    assert advice in said
    assert bool(advice) == bool(said)


def test_the_lesson_holds_for_a_bakery():
    bakery = load_shop(Path(__file__).parents[1] / "bakery/shop.toml")
    text = json.dumps(read_lesson(Project(), bakery))
    assert not re.findall("|".join(["Mango", *VIEW.shop.products]), text)
