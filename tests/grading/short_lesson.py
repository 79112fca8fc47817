"""A lesson of five exercises for the tests to assign, whatever becomes of the course's own."""

EXERCISES_FILE = """\
from lessons_lib.exercises.distances import crow, king, songs, taxi, twice

EXERCISES = [crow, taxi, king, twice, songs]
"""
OPENING = """\
# %% [markdown]
# # Three travellers

# %%
import numpy as np

from lessons_lib.exercises import Workbook

work = Workbook("{lesson}")

# %%
total = 25
"""
EXERCISE = """
# %% [markdown]
# ### Exercise {number}: {name}
#
# {question}

# %% nbgrader={{"grade_id": "{name}", "solution": true}}
{start}

### BEGIN SOLUTION
{solution}
### END SOLUTION

# %% nbgrader={{"grade_id": "{name}-check", "grade": true, "points": 1}}
work.check("{name}", {answer})
"""
# Each exercise's answer, question, starting code and solution
PARTS = {
    "crow": (
        "my_euclidean",
        r"Write $\sqrt{\sum_i (a_i - b_i)^2}$ as a function.",
        "def my_euclidean(a, b):\n    return ...",
        "def my_euclidean(a, b):\n    return np.sqrt(np.sum((a - b) ** 2))",
    ),
    "taxi": (
        "blocks",
        "A taxi drives from `{{taxi.a}}` to `{{taxi.b}}`. How far is that?",
        "blocks = ...",
        'ride = work.given("taxi")\nblocks = np.abs(np.subtract(ride.a, ride.b)).sum()',
    ),
    "king": (
        "my_chebyshev",
        "Fix the bug.",
        "def my_chebyshev(a, b):\n    return np.max(a - b)",
        "def my_chebyshev(a, b):\n    return np.max(np.abs(a - b))",
    ),
    "twice": (
        "place_of_b",
        "From `{{twice.a}}`, where is {{twice.moves}} moves and {{twice.blocks}} blocks away?",
        "place_of_b = ...",
        'goal = work.given("twice")\nplace_of_b = np.add(goal.a, goal.moves)',
    ),
    "songs": (
        "apart",
        "What is $|a - b|$ for `{{songs.a}}` and `{{songs.b}}`? Python can help.",
        "apart = ...",
        'songs = work.given("songs")\napart = np.linalg.norm(songs.a - songs.b)',
    ),
}


def write_lesson(course, lesson):
    source = OPENING.format(lesson=lesson)
    for number, (name, parts) in enumerate(PARTS.items(), 1):
        fields = dict(zip(["answer", "question", "start", "solution"], parts, strict=True))
        source += EXERCISE.format(number=number, name=name, **fields)
    (folder := course / "lessons").mkdir(parents=True, exist_ok=True)
    (folder / f"{lesson}.py").write_text(source, encoding="utf-8")
    (folder / f"{lesson}_exercises.py").write_text(EXERCISES_FILE, encoding="utf-8")
