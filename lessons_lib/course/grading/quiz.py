"""`lessons quiz`: printable papers with different numbers, and their answer sheet."""

import random
import re
import secrets
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from nbformat import NotebookNode

from lessons_lib.course.grading.folder import Course, digest_of_facts
from lessons_lib.course.grading.keys import LOCAL_LINK, role_of
from lessons_lib.course.grading.pages import page, prose, table
from lessons_lib.course.grading.questions import question_of
from lessons_lib.course.grading.sources import solved
from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Choose, Exercise, WorkOut

TRIES = 20  # seeds to try for a paper that is unlike those before it
# A question that speaks of these cannot be answered away from the notebook.
ON_SCREEN = re.compile(
    r"\b(?:explore\w*|sliders?|drag|click|(?:cell|picture|plot|chart|table|code|output)s? above"
    r"|work\.given|run)\b",
    re.IGNORECASE,
)
NEEDS_A_COMPUTER = re.compile(r"\b(?:sklearn|explore|analysis|load_\w+)\b|\.(?:fit|predict)\w*\(")
ABOUT_TYPING = re.compile(r"\b(?:Python|NumPy|np\.|math\.|new cell|(?:may|can) use `)")
STYLE = """
section { break-after: page } section:last-of-type { break-after: auto }
article, table { break-inside: avoid }
h3 { margin: 1em 0 0 } code { font: inherit; white-space: pre-wrap }
.line { display: inline-block; width: 16em; border-bottom: 1px solid }
.answer { text-align: right; margin-top: 6em } .choice { margin-top: 1em }
td { vertical-align: top }
@media print { body { font-size: 11pt; margin: 0; max-width: none } }
"""


class Question(NamedTuple):
    text: str  # in Markdown
    exercise: Exercise


def quiz(course: Course, lessons: Sequence[str], variants: int, seed: int | None) -> Iterator[str]:
    seed = 1 + secrets.randbelow(999_999) if seed is None else seed
    papers = _papers(course, lessons, variants, seed)
    numbers = ", ".join(lesson[:2] for lesson in lessons)
    title = f"Quiz on lesson {numbers}" if len(lessons) == 1 else f"Quiz on lessons {numbers}"
    # Papers may have been printed, so another quiz never takes the place of their answer sheet.
    contents = digest_of_facts([[question.text for question in paper] for paper in papers])
    code = f"{seed}-{contents[:4]}"
    folder = course.root / "quiz" / code
    for name, write_one in [("papers", _paper), ("answers", _answers)]:
        parts = [
            write_one(f"Paper {number}", f"{escape(title)} ({contents[:4]})", paper)
            for number, paper in enumerate(papers, 1)
        ]
        yield from course.save(folder / f"{name}.html", page(title, "\n".join(parts), STYLE))
    yield f"Print {folder / 'papers.html'}: {variants} papers of {len(papers[0])} questions."
    yield f"Keep {folder / 'answers.html'} to yourself. --seed {seed} makes the same again."
    if (different := len({_wording(paper) for paper in papers})) < variants:
        yield f"These exercises gave only {different} different papers. Add a lesson for more."


def _papers(course: Course, lessons: Sequence[str], count: int, seed: int) -> list[list[Question]]:
    chance, names = random.Random(seed), {lesson: _by_hand(course, lesson) for lesson in lessons}
    if not any(names.values()):
        raise ValueError(f"No exercise of {', '.join(lessons)} can be done by hand.")
    papers: dict[str, list[Question]] = {}
    for _ in range(count + TRIES):
        paper, own_seed = [], chance.randrange(10**6, 2**32)  # never an assignment's own numbers
        for lesson in filter(names.get, lessons):
            notebook, work = solved(course, lesson, own_seed)
            paper += [Question(_text(notebook, n), work.exercises[n]) for n in names[lesson]]
        papers[_wording(paper)] = paper
        if len(papers) == count:
            break
    different = list(papers.values())
    return [different[number % len(different)] for number in range(count)]


def _wording(paper: Sequence[Question]) -> str:
    return "\n".join(question.text for question in paper)


def _by_hand(course: Course, lesson: str) -> list[str]:
    """The exercises that ask for a value or a choice, and say all that it takes to find it."""
    notebook, work = solved(course, lesson, 0)
    names = []
    for cell in notebook.cells:
        name = role_of(cell) or ""
        if isinstance(work.exercises.get(name), WorkOut | Choose):
            text, tags = _text(notebook, name), cell.metadata.get("tags", [])
            needs_more = ON_SCREEN.search(text) or NEEDS_A_COMPUTER.search(cell.source)
            if text and not needs_more and "no-quiz" not in tags:
                names.append(name)
    return names


def _text(notebook: NotebookNode, name: str) -> str:
    """The question, without its heading and its advice on typing the answer."""
    text = re.sub(r"\A#.*", "", question_of(notebook, name))
    text = re.sub(r"<details.*?</details>", "", LOCAL_LINK.sub(r"\1", text), flags=re.DOTALL)
    text = re.sub(r",? (?:or|and) let Python [^.]*|,? in quotes", "", text)
    text = re.sub(r'`"([^`"]+)"`', r"**\1**", text)  # an option needs no quotation marks on paper
    lines = []
    for line in text.splitlines():
        sentences = re.split(r"(?<=[.?!]) (?=[A-Z`(])", line)
        is_needed = [not ABOUT_TYPING.search(each) or each.endswith("?") for each in sentences]
        lines.append(
            " ".join(each for each, keep in zip(sentences, is_needed, strict=True) if keep)
        )
    return "\n".join(lines).strip()


def _paper(name: str, title: str, questions: Sequence[Question]) -> str:
    line = '<span class="line"></span>'
    parts = [f"<section><h2>{title}</h2><p><b>{name}</b> · Name: {line}</p>"]
    parts.append(
        "<p>You may use a calculator. Give numbers to two decimal places, or as asked.</p>"
    )
    for number, (text, exercise) in enumerate(questions, 1):
        kind = "answer choice" if isinstance(exercise, Choose) else "answer"
        heading = f"<h3>{number}. {escape(exercise.title[:1].upper() + exercise.title[1:])}</h3>"
        parts.append(
            f'<article>{heading}{prose(text)}<p class="{kind}">Answer: {line}</p></article>'
        )
    return "\n".join([*parts, "</section>"])


def _answers(name: str, title: str, questions: Sequence[Question]) -> str:
    rows = []
    for number, (_, exercise) in enumerate(questions, 1):
        mistakes = exercise.mistakes.items() if isinstance(exercise, WorkOut) else []
        usual = [f"<b>{escape(as_typed(value, 5))}</b>: {escape(why)}" for why, value in mistakes]
        right = exercise.right_answer()
        answer = f"<b>{escape(right if isinstance(right, str) else as_typed(right))}</b>"
        rows.append([f"{number}. {escape(exercise.title)}", answer, "<br>".join(usual)])
    sheet = table(["Question", "Answer", "Usual mistakes"], rows)
    return f"<article><h2>{name} · {title}</h2>{sheet}</article>"
