"""The class summary: for each lesson, a chart of the exercises and one of the named mistakes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from html import escape

from nbformat import NotebookNode

from lessons_lib.course.grading.keys import points_of
from lessons_lib.course.grading.pages import page, table
from lessons_lib.course.grading.questions import question_of
from lessons_lib.course.grading.results import Result
from lessons_lib.course.grading.submissions import Account
from lessons_lib.exercises.boxes import LOOKS

BAR = 260  # pixels for the whole class
STYLE = "table { width: 100% } svg { vertical-align: middle; background: #f3f4f6 }"


def class_summary(
    results: Sequence[Result], accounts: Sequence[Account], keys: Mapping[str, NotebookNode]
) -> bytes:
    lessons = defaultdict(list)
    for result in results:
        if result.score is not None:
            lessons[result.lesson].append(result)
    parts = ["<h1>Class summary</h1>"]
    parts += [_section(lesson, keys[lesson], lessons[lesson]) for lesson in sorted(lessons)]
    unusual = [[r.person.name, r.lesson, r.status] for r in results if r.is_unusual]
    unowned = [[file.tag, file.path, why] for file, student, why in accounts if not student]
    for title, headings, rows in [
        ("Submissions to look at", ["Student", "Lesson", "Status"], unusual),
        ("Files with no owner", ["File", "Path", "Why"], unowned),
    ]:
        if rows:
            parts += [f"<h2>{title}</h2>", table(headings, [[*map(escape, row)] for row in rows])]
    return page("Class summary", "\n".join(parts), STYLE)


def _section(lesson: str, key: NotebookNode, results: Sequence[Result]) -> str:
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    mistakes: Counter[tuple[str, str]] = Counter()
    for check, most in points_of(key).items():
        title = escape(_title(key, check))
        for result in results:
            score, record = result.scores.get(check), result.record
            if score and record and not score.awaits_marking:
                outcome = "not attempted" if check in record.blank else "wrong"
                outcomes[title]["right" if score.earned >= most else outcome] += 1
                if check in record.mistakes:
                    mistakes[title, escape(record.mistakes[check])] += 1

    size, mean = len(results), sum(result.score or 0 for result in results) / len(results)
    legend = [
        f'<span style="color:{colour}">■</span> {outcome.capitalize()}'
        for outcome, (_, colour) in LOOKS.items()
    ]
    by_exercise = [
        [title, _bar(counts, size), *(counts[outcome] for outcome in LOOKS)]
        for title, counts in sorted(outcomes.items(), key=lambda item: item[1]["right"])
    ]
    by_mistake = [
        [mistake, title, _bar(Counter(wrong=count), size), count]
        for (title, mistake), count in mistakes.most_common()
    ]
    named = table(["Mistake", "Exercise", "Share of the class", "Students"], by_mistake)
    return "\n".join(
        [
            f"<h2>{escape(lesson)}</h2>",
            f"<p>{size} graded, with a mean of {mean:.1f} out of {results[0].max_score:g}.</p>",
            "<h3>Exercises, hardest first</h3>",
            table(["Exercise", "Share of the class", *legend], by_exercise),
            "<h3>Named mistakes, commonest first</h3>",
            named if mistakes else "<p>Nobody made one.</p>",
        ]
    )


def _title(key: NotebookNode, check: str) -> str:
    """As the students saw it: `### Exercise 2: a taxi ride` gives `2: a taxi ride`."""
    heading = question_of(key, check.removesuffix("-check")).partition("\n")[0]
    return heading.partition("# Exercise ")[2] or check


def _bar(counts: Counter[str], size: int) -> str:
    pieces, left = [], 0.0
    for outcome, (_, colour) in LOOKS.items():
        if width := BAR * counts[outcome] / size:
            place = f'x="{left:.1f}" width="{width:.1f}" height="18"'
            pieces.append(f'<rect {place} fill="{colour}" stroke="white"/>')
            left += width
    label = ", ".join(f"{count} of {size} {outcome}" for outcome, count in counts.items())
    return f'<svg width="{BAR}" height="18" role="img" aria-label="{label}">{"".join(pieces)}</svg>'
