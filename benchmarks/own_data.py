"""How long lesson 11's table explorer takes to answer each choice, and how much memory it needs.

python -m benchmarks.own_data
"""

import itertools
import resource
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from lessons_lib.data import load_table
from lessons_lib.explorers.your_own_data import your_table

from .timing import best_times, duration, peak_megabytes, print_table


def made_up(rows):
    """Ten columns: an ID, six of shapeless numbers with blanks, a word and two targets."""
    random = np.random.default_rng(0)
    numbers = random.normal(size=(rows, 6)).round(4)
    table = pd.DataFrame(
        np.where(random.random(numbers.shape) < 0.02, np.nan, numbers), columns=list("abcdef")
    )
    table.insert(0, "id", [f"R{n}" for n in range(rows)])
    table["town"] = random.choice([f"town {n}" for n in range(12)], rows)
    table["amount"] = (numbers[:, 0] - numbers[:, 1] + random.normal(size=rows)).round(3)
    table["grade"] = np.array(["low", "middle", "high"])[
        np.digitize(numbers[:, 2] + random.normal(size=rows), [-1, 1])
    ]
    return table


def measure(rows, folder):
    path = folder / f"{rows}.csv"
    made_up(rows).to_csv(path, index=False)
    explorer = your_table(path)

    def choosing(label, *values):
        turns = itertools.cycle(values)
        return lambda: setattr(explorer.controls[label], "value", next(turns))

    choices = {
        "`load_table` alone": lambda: load_table(path),
        "load the file, and every step": explorer.read,
        "row": choosing("Row", 1, 2),
        "shuffle": choosing("Shuffle", 1, 2),
        "features": choosing("Features", [*"abcde", "town"], [*"abcdef", "town"]),
        "target of numbers": choosing("Target", "amount", "a"),
        "target of classes": choosing("Target", "grade", "town"),
        "7 or 8 clusters": choosing("Clusters", 8, 7),
    }
    for name, choose in choices.items():
        taken, peer = best_times(choose, lambda: pd.read_csv(path))
        memory = peak_megabytes(choose)
        assert not any('role="alert"' in report.html for report in explorer.reports.values())
        yield f"{rows:,}", name, duration(taken), f"{taken / peer:.1f}", f"{memory:.0f} MB"
    explorer.close()


def main():
    headings = ["Rows", "Choice", "Time", "÷ `pandas.read_csv`", "Peak memory"]
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            headings, (line for rows in (10_000, 100_000) for line in measure(rows, Path(folder)))
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"Peak of the whole process (on Linux): {peak:.0f} MB")


if __name__ == "__main__":
    main()
