"""Key press to picture, ours and our peers': python -m benchmarks.sliders [LESSON ...]"""

import sys
from functools import partial
from math import inf
from statistics import median

from lessons_lib.catalog import NOTEBOOKS, find_lesson, lesson_names

from .peers import FLOOR, PEERS, SAME_PICTURE, SCENE
from .releases import OURS, PIXELS, PLAIN
from .stopwatch import run_and_watch, stock_lab, timed
from .timing import print_table


def latency(page, handle, presses, wait):
    """Median milliseconds from an arrow key to the last paint that it causes."""
    handle.scroll_into_view_if_needed()
    handle.focus()
    page.wait_for_timeout(300)
    at_end = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
    keys, samples = ["ArrowLeft", "ArrowRight"] if at_end else ["ArrowRight", "ArrowLeft"], []
    for press in range(presses):
        times = timed(page, partial(page.keyboard.press, keys[press % 2]), wait)
        samples.append(times["pictures"][-1] - times["inputs"][0] if times["pictures"] else inf)
    return median(samples)


def alone(lab, *cells):
    with lab.notebook(*cells) as tab:
        run_and_watch(tab)
        return latency(tab.page, tab.page.locator(".noUi-handle").first, presses=25, wait=400)


def in_lesson(lab, lesson):
    with lab.notebook(file=NOTEBOOKS / f"{lesson}.ipynb") as tab:
        run_and_watch(tab)
        times = []
        for explorer in tab.page.locator(".explorer").all():
            explorer.evaluate("element => element.scrollIntoView()")
            tab.page.wait_for_timeout(500)
            times += [
                latency(tab.page, handle, 7, 150)
                for handle in explorer.locator(".noUi-handle:visible").all()
            ]
        return times


def rows(engine, lessons):
    """Each row is a name, then times, then the floor on the same server."""
    with stock_lab(engine) as lab:
        floors = [alone(lab, SCENE, FLOOR)]
        found = {f"{engine}: the same picture": [alone(lab, SAME_PICTURE)]}
        if engine == PLAIN:
            found |= {name: [alone(lab, SCENE, cell)] for name, cell in PEERS.items()}
        if engine == OURS:
            every = [time for lesson in lessons for time in in_lesson(lab, lesson)]
            found[f"{engine}: every slider, in its lesson"] = every
        floors.append(alone(lab, SCENE, FLOOR))
    floor = median(floors)
    for name, times in found.items():
        summary = [median(times), max(times)]
        in_ms = [f"{time:.1f}" for time in (*summary, floor)]
        yield [name, len(times), *in_ms, *(f"{time / floor:.2f}" for time in summary)]


if __name__ == "__main__":
    headings = [
        "What",
        "Sliders",
        "Median ms",
        "Slowest",
        "Floor",
        "Median ÷ floor",
        "Slowest ÷ floor",
    ]
    lessons = list(map(find_lesson, sys.argv[1:])) or lesson_names()
    print_table(
        headings, (row for engine in (PIXELS, PLAIN, OURS) for row in rows(engine, lessons))
    )
