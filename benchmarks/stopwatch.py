"""JupyterLab in Chromium, with a stopwatch in the page."""

import time
from contextlib import contextmanager
from pathlib import Path

from harness.lab import chromium

from .releases import OURS, lab_of


@contextmanager
def stock_lab(engine=OURS):
    with chromium() as browser, lab_of(engine, browser) as lab:
        yield lab


def run_and_watch(tab):
    # If an output is replaced before the page has finished opening, JupyterLab redraws for a while.
    tab.page.wait_for_timeout(3000)
    tab.run_all()
    tab.page.wait_for_timeout(3000)
    tab.page.evaluate(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))


def timed(page, action, wait):
    """Do something, wait this many milliseconds, and give back the times in stopwatch.js."""
    page.evaluate("() => { for (const list of Object.values(times)) list.length = 0 }")
    action()
    time.sleep(wait / 1000)  # Playwright's own wait would take processor time from what is timed
    return page.evaluate("() => times")
