"""Run All on a fresh kernel, and the kernel's memory under long use.

python -m benchmarks.kernel [LESSON ...]
"""

import sys
import time

from lessons_lib.catalog import NOTEBOOKS, find_lesson, lesson_names

from .peers import PEERS, SCENE
from .stopwatch import stock_lab
from .timing import print_table

EXPLORER = (
    "from lessons_lib.explorers.distances import three_routes\nroutes = three_routes()\nroutes"
)
MEGABYTES = (
    "import gc, psutil; gc.collect(); print(round(psutil.Process().memory_info().rss / 1e6))"
)
MOVES = "for move in range(500): routes.controls['B x'].index = move % 100"


def run_all(lab, *cells, file=None):
    with lab.notebook(*cells, file=file) as tab:
        tab.page.wait_for_timeout(2000)
        start = time.perf_counter()
        tab.run_all()
        return time.perf_counter() - start


def memory(tab, action, rounds):
    """Megabytes after each of `rounds` tenths of the work."""
    for _ in range(rounds):
        action()
        yield tab.python(MEGABYTES)


def main():
    with stock_lab() as lab:
        peer = run_all(lab, SCENE, PEERS["interact"])
        names = list(map(find_lesson, sys.argv[1:])) or lesson_names()
        times = ((name, run_all(lab, file=NOTEBOOKS / f"{name}.ipynb")) for name in names)
        headings = ["Run All", "Seconds", f"÷ one `interact` plot ({peer:.1f} s)"]
        print_table(
            headings, ([name, f"{seconds:.1f}", f"{seconds / peer:.1f}"] for name, seconds in times)
        )
        with lab.notebook(EXPLORER) as tab:

            def rerun_ten_times():
                for _ in range(10):
                    tab.command("notebook:run-cell")
                    tab.explorer()

            rows = [["100 re-runs", *memory(tab, rerun_ten_times, 10)]]
            rows.append(["then 5,000 moves", *memory(tab, lambda: tab.python(MOVES), 10)])
        print_table(["Kernel MB after", *(f"{tenth}0%" for tenth in range(1, 11))], rows)


if __name__ == "__main__":
    main()
