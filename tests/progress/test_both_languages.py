"""The page reads a record in JavaScript, and marking reads it in Python. They must agree."""

import copy
import json
import random
import subprocess
from pathlib import Path

from lab.course.hand_in import read_hand_in
from lab.course.standing import RANKS, results
from lab.host.project import Project
from lab.host.tools import find_node_program

HERE = Path(__file__).parent
WHOLE_CLASS = json.loads((HERE / "progress-v1-whole-class.json").read_bytes())
STEPS = json.loads((Project().lesson_folder / "version-1.json").read_bytes())["steps"]
VERDICTS = ["right", "wrong", "wrong", "wrong", "shown", "saved"]


def todays_file(chance):
    options = dict.fromkeys("abcd"[: chance.choice([0, 2, 3, 4])], "")
    question = dict.fromkeys(["title", "print", "asked", "about", "words", "model", "mistake"], "")
    question |= {"kind": "attempt", "name": "s/t", "right_option": "", "picked": "", "facts": {}}
    question |= {
        "options": options,
        "on": {},
        "stakes": chance.choice(["", "", "prediction", "one try"]),
    }
    entries = []
    for number in range(chance.randrange(1, 8)):
        attempt = {
            "variant": chance.choice(["[1]", "[1]", "[1,2]"]),
            "verdict": chance.choice(VERDICTS),
            "answer": chance.choice([*options] or "12"),
            "seen": chance.random() < 0.1,
            "unrecorded": chance.choice([0, 0, 0, 2]),
        }
        entries.append(question | attempt | {"id": f"a{number}", "at": chance.randrange(6)})
        replaces = {
            f"t{other}": chance.randrange(6) for other in range(number) if chance.random() < 0.4
        }
        text = {"kind": "text", "name": "name", "value": chance.choice(["", "x", "y", "zz"])}
        entries.append(text | {"id": f"t{number}", "at": chance.randrange(6), "replaces": replaces})
    return WHOLE_CLASS | {"version": 2, "entries": entries}


def version_1_file(chance):
    file = copy.deepcopy(WHOLE_CLASS)
    for name, entry in file["entries"].items():
        if name.startswith("answer/"):
            changes = {"tries": chance.randrange(4), "peeked": chance.random() < 0.2}
            entry["value"] |= changes | {"verdict": chance.choice(VERDICTS)}
        elif name.startswith("mystery/"):
            entry |= {"value": chance.choice(["right", "wrong"]), "at": 1}
    return file


def test_results_bases_and_texts_are_the_same():
    chance = random.Random(1)
    files = [todays_file(chance) for _ in range(1500)] + [version_1_file(chance) for _ in range(20)]
    node = [find_node_program("node"), HERE / "standings.mjs"]
    request = json.dumps({"files": files, "steps": STEPS}).encode()
    expected = json.loads(
        subprocess.run(node, input=request, capture_output=True, check=True).stdout
    )
    syllabus, met = {"shop": WHOLE_CLASS["shop"], "version_1": STEPS}, set()
    for file, page in zip(files, expected, strict=True):
        record = read_hand_in("file", json.dumps(file).encode(), syllabus).record
        assert page["attempts"] == {
            name: [
                [one.id, result, dict(one.on), "," in one.variant]
                for one, result in zip(attempts, results(attempts), strict=True)
            ]
            for name, attempts in record.attempts.items()
        }
        assert page["texts"] == {name: record.texts(name) for name in page["texts"]}
        met.update(line[1] for lines in page["attempts"].values() for line in lines)
    assert met == set(RANKS)
