"""Key press to picture, for every slider and for its peers: python -m benchmarks.sliders [LESSON ...]"""

import sys
from statistics import median

from lessons_lib.catalog import NOTEBOOKS
from lessons_lib.course.cli import chosen

from .peers import PEERS, SAME_PICTURE, SCENE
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
        inputs, pictures = timed(page, lambda press=press: page.keyboard.press(keys[press % 2]), wait)
        samples.append(pictures[-1] - inputs[0] if pictures else float("inf"))
    return median(samples)


def alone(lab, *cells):
    with lab.notebook(*cells) as tab:
        run_and_watch(tab)
        return latency(tab.page, tab.page.locator(".noUi-handle").first, presses=25, wait=400)


def in_lesson(lab, lesson):
    with lab.notebook(file=NOTEBOOKS / f"{lesson}.ipynb") as tab:
        run_and_watch(tab)
        times = []
        for explorer in tab.page.locator(".lesson-explorer").all():
            explorer.evaluate("element => element.scrollIntoView()")
            tab.page.wait_for_timeout(500)
            times += [latency(tab.page, handle, 7, 150) for handle in explorer.locator(".noUi-handle:visible").all()]
        return times


def main():
    with stock_lab() as lab:
        peers = {name: alone(lab, SCENE, cell) for name, cell in PEERS.items()}
        same = alone(lab, SAME_PICTURE)
        lessons = {lesson: times for lesson in chosen(sys.argv[1:]) if (times := in_lesson(lab, lesson))}
    every = [time for times in lessons.values() for time in times]
    ours = [same, median(every), max(every)]
    print_table(
        ["Peer", "ms", "÷ ours, same picture", "÷ our median slider", "÷ our slowest"],
        ([name, f"{time:.1f}", *(f"{time / our:.1f}" for our in ours)] for name, time in peers.items()),
    )
    rows = {"same picture, alone in a notebook": [same]} | lessons | {"all lessons": every}
    print_table(
        ["Ours", "Sliders", "Median ms", "Slowest ms"],
        ([name, len(times), f"{median(times):.1f}", f"{max(times):.1f}"] for name, times in rows.items()),
    )


if __name__ == "__main__":
    main()
