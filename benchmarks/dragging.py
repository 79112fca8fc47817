"""Pictures a second while dragging, and the wait after letting go: python -m benchmarks.dragging"""

import math
import time
from statistics import median

from .slow_link import link_to
from .stopwatch import run_and_watch, stock_lab, timed
from .timing import print_table

EXPLORERS = ["distances.three_routes", "nearest_neighbors.decision_regions"]
SLOW = {"delay": 0.025, "bits_per_second": 5e6}  # 50 ms there and back


def circle(explorer, seconds):
    """Drag the first point round in circles near the middle of its plot, and let go while it is still moving."""
    box, mouse = explorer.canvas.bounding_box(), explorer.page.mouse
    mouse.move(*explorer.grip(0))
    mouse.down()
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < seconds:
        x, y = 0.25 + 0.09 * math.cos(5 * elapsed), 0.45 + 0.2 * math.sin(5 * elapsed)
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
    mouse.up()


def measure(explorer, seconds):
    rates, waits = [], []
    for _ in range(3):
        [release], pictures = timed(explorer.page, lambda: circle(explorer, seconds), wait=1500)
        rates.append(sum(picture <= release for picture in pictures) / seconds)
        waits.append(max(0, pictures[-1] - release))
    return f"{median(rates):.0f}", f"{max(waits):.0f}"


def rows(lab):
    for name in EXPLORERS:
        module, function = name.split(".")
        for density in (1, 2):
            code = f"from lessons_lib.explorers.{module} import {function}\n{function}()"
            with link_to(lab.port) as link, lab.notebook(code, port=link.port, device_scale_factor=density) as tab:
                run_and_watch(tab)
                local = measure(tab.explorer(), 1.5)
                link.slow_down(**SLOW)
                yield f"`{function}`", density, *local, *measure(tab.explorer(), 1), measure(tab.explorer(), 4)[1]


if __name__ == "__main__":
    slow = ["Slow link: pictures/s", "Settled, ms, after a 1 s drag", "after a 4 s drag"]
    with stock_lab() as lab:
        print_table(["Explorer", "Pixel density", "Pictures/s", "Settled, ms", *slow], rows(lab))
