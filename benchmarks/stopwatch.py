"""JupyterLab in Chromium, with a stopwatch in the page."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from harness.lab import chromium, jupyter


@contextmanager
def stock_lab():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, jupyter(browser, Path(folder)) as lab:
        yield lab


def run_and_watch(tab):
    # Let the page finish opening. If an output is replaced before it shows, JupyterLab redraws for 1,000 frames.
    tab.page.wait_for_timeout(3000)
    tab.run_all()
    tab.page.wait_for_timeout(3000)
    tab.page.evaluate(Path(__file__).with_suffix(".js").read_text())


def timed(page, action, wait):
    """Do something, wait this many milliseconds, and give back when each input and each picture happened."""
    page.evaluate("() => { times.inputs.length = times.pictures.length = 0 }")
    action()
    time.sleep(wait / 1000)  # Playwright's own wait would take processor time from what is being timed
    times = page.evaluate("() => times")
    return times["inputs"], times["pictures"]
