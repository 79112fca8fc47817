"""The size of a frame, and Python's time to make one: python -m benchmarks.frames"""

import json
import subprocess
import sys
import tempfile
from statistics import median

from .releases import OURS, PIXELS, importing
from .timing import print_table

# This runs under either engine. It moves each slider of each explorer by one stop, and back.
MEASURE = """
import importlib, inspect, json, statistics, time
from lessons_lib.catalog import lesson_names
from lessons_lib.explorers.engine import Explorer
from lessons_lib.explorers.engine.controls import Slider

def measure(explorer):
    sizes, times = [], []
    def note(frame, buffers=()):
        sizes.append(len(json.dumps(frame, ensure_ascii=False).encode()) + sum(map(len, buffers)))
    (explorer.picture.line if hasattr(explorer, "picture") else explorer.canvas).send = note
    explorer._density = 2
    explorer.refresh()
    sizes.clear()
    for control in explorer.controls.values():
        if isinstance(control, Slider) and len(control.options) > 1:
            for index in [abs(control.index - 1), control.index] * 3:
                start = time.process_time()
                control.index = index
                times.append(1000 * (time.process_time() - start))
    return times and (statistics.median(sizes), statistics.median(times))

makers = [
    make
    for lesson in lesson_names()
    if importlib.util.find_spec(name := "lessons_lib.explorers." + lesson[3:])
    for _, make in inspect.getmembers(importlib.import_module(name), inspect.isfunction)
    if make.__annotations__.get("return") is Explorer and not make.__name__.startswith("_")
]
print(json.dumps([result for make in makers if (result := measure(make()))]))
"""


def row(engine):
    with importing(engine):
        printed = subprocess.check_output(
            [sys.executable, "-c", MEASURE], cwd=tempfile.gettempdir()
        )
    sizes, times = zip(*json.loads(printed), strict=True)
    in_bytes = [f"{size:,.0f}" for size in (median(sizes), max(sizes))]
    return [engine, len(sizes), *in_bytes, f"{median(times):.1f}", f"{max(times):.1f}"]


if __name__ == "__main__":
    headings = ["Engine", "Explorers", "Median bytes", "Largest", "Median ms", "Slowest"]
    print_table(headings, map(row, [PIXELS, OURS]))
