"""What commit 8ffbfe7 gave its users. That commit made the files in `learner`: never edit them.

`NN_topic.json` is a learner's notebook without its outputs, and `solutions.json` has its answer
cells, solved. `answers.jsonl` has each question's numbers and a right answer, for four seeds.
`examples.json` has the code in the docs.
"""

import json
from pathlib import Path

import nbformat

FOLDER = Path(__file__).parent / "learner"
LESSONS = sorted(path.stem for path in FOLDER.glob("[0-9]*.json"))


def stored(name):
    return (FOLDER / name).read_text(encoding="utf-8")


SOLUTIONS = json.loads(stored("solutions.json"))
EXAMPLES = json.loads(stored("examples.json"))
ANSWERS = [json.loads(line) for line in stored("answers.jsonl").splitlines()]


def blank_notebook(lesson):
    return nbformat.reads(stored(f"{lesson}.json"), as_version=4)


def solved_notebook(lesson):
    notebook = blank_notebook(lesson)
    for cell in notebook.cells:
        cell.source = SOLUTIONS[lesson].get(cell.id, cell.source)
    return notebook
