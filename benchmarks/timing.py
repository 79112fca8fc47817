"""Time a call beside its peer, measure its memory, and print a Markdown table."""

import time
import tracemalloc

from threadpoolctl import threadpool_limits


def seconds(call, repeats=1):
    """Processor time per call, which other programs disturb less than they do the clock."""
    start = time.process_time()
    for _ in range(repeats):
        call()
    return (time.process_time() - start) / repeats


def best_times(*calls, budget=1.0):
    """Each call's best time on one thread. The calls take turns for about `budget` seconds."""
    with threadpool_limits(1):
        best = [seconds(call) for call in calls]
        repeats = [max(1, int(0.005 / max(first, 1e-6))) for first in best]
        stop = time.process_time() + budget - sum(best)
        while time.process_time() < stop:
            for place, call in enumerate(calls):
                best[place] = min(best[place], seconds(call, repeats[place]))
    return best


def peak_megabytes(call):
    """The most memory that Python and NumPy hold for the call at once, on top of its inputs."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def duration(time_taken):
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if time_taken >= size:
            return f"{time_taken / size:.3g} {unit}"
    return f"{time_taken * 1e6:.3g} µs"


def verdict(met):
    return "met" if met else "**missed**"


def print_table(headings, rows):
    """Print each row as soon as it is ready."""
    print("| " + " | ".join(headings) + " |")
    print("|" + "---|" * len(headings))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
