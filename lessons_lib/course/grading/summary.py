"""The class summary: one page, with a chart of the exercises and one of the named mistakes for each lesson."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape

from lessons_lib.course.grading.results import Result
from lessons_lib.exercises import Workbook
from lessons_lib.exercises.boxes import LOOKS

BAR = 260  # pixels for the whole class
PAGE = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Class summary</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: #1f2328 }}
table {{ border-collapse: collapse; width: 100% }}
th, td {{ text-align: left; padding: 0.3em 0.7em 0.3em 0; border-bottom: 1px solid #d9dde3 }}
svg {{ vertical-align: middle; background: #f3f4f6 }}
</style>
<h1>Class summary</h1>
{}
</html>
"""


def class_summary(results: Sequence[Result]) -> str:
    lessons = defaultdict(list)
    for result in results:
        if result.score is not None:
            lessons[result.lesson].append(result)
    sections = [_section(lesson, graded) for lesson, graded in sorted(lessons.items())]
    if unusual := [[escape(r.student), escape(r.lesson), escape(r.status)] for r in results if r.status != "graded"]:
        sections.append("<h2>Submissions to look at</h2>" + _table(["Student", "Lesson", "Status"], unusual))
    return PAGE.format("\n".join(sections))


def _section(lesson: str, results: Sequence[Result]) -> str:
    exercises = enumerate(Workbook(lesson).exercises.items(), 1)
    titles = {f"{name}-check": f"{number}: {exercise.title}" for number, (name, exercise) in exercises}
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    mistakes: Counter[tuple[str, str]] = Counter()
    for answer in (answer for result in results for answer in result.answers):
        title = escape(titles.get(answer.check, answer.check))
        outcomes[title][answer.outcome] += 1
        if answer.mistake:
            mistakes[title, escape(answer.mistake)] += 1

    size, mean = len(results), sum(result.score or 0 for result in results) / len(results)
    hardest = sorted(outcomes.items(), key=lambda item: item[1]["right"])
    legend = [f'<span style="color:{colour}">■</span> {outcome.capitalize()}' for outcome, (_, colour) in LOOKS.items()]
    by_exercise = [[title, _bar(counts, size), *(counts[outcome] for outcome in LOOKS)] for title, counts in hardest]
    by_mistake = [[mistake, title, _bar(Counter(wrong=n), size), n] for (title, mistake), n in mistakes.most_common()]
    return "\n".join(
        [
            f"<h2>{lesson}</h2><p>{size} graded, with a mean of {mean:.1f} out of {results[0].max_score:g}.</p>",
            "<h3>Exercises, hardest first</h3>",
            _table(["Exercise", "Share of the class", *legend], by_exercise),
            "<h3>Named mistakes, commonest first</h3>",
            _table(["Mistake", "Exercise", "Share of the class", "Students"], by_mistake)
            if mistakes
            else "<p>Nobody made one.</p>",
        ]
    )


def _bar(counts: Counter[str], size: int) -> str:
    pieces, left = [], 0.0
    for outcome, (_, colour) in LOOKS.items():
        if width := BAR * counts[outcome] / size:
            pieces.append(f'<rect x="{left:.1f}" width="{width:.1f}" height="18" fill="{colour}" stroke="white"/>')
            left += width
    label = ", ".join(f"{count} of {size} {outcome}" for outcome, count in counts.items())
    return f'<svg width="{BAR}" height="18" role="img" aria-label="{label}">{"".join(pieces)}</svg>'


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"
