"""Photograph a lesson's explorers in JupyterLab: python -m scripts.photograph FOLDER LESSON...

Each explorer gets one sheet. Its top row has the start, then every slider at its lowest, then at
its highest. Its bottom row is in the dark theme: full screen, then in a narrow window.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from harness.lab import chromium, jupyter
from lessons_lib.catalog import NOTEBOOKS, find_lesson

WIDE = {"width": 1300, "height": 1200}
PROJECTOR = {"width": 1280, "height": 720}
NARROW = {"width": 700, "height": 1500}
SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
}


def photograph(explorer):
    explorer.page.wait_for_timeout(700)
    return Image.open(io.BytesIO(explorer.root.screenshot()))


def at_each_end(explorer):
    pictures = [photograph(explorer)]
    for key in ("Home", "End"):
        for handle in explorer.root.get_by_role("slider").all():
            handle.press(key)
        pictures.append(photograph(explorer))
    explorer.root.get_by_role("button", name="Reset").click()
    return pictures


def full_screen(explorer):
    explorer.root.get_by_title("Full screen").click()
    picture = photograph(explorer)
    explorer.root.get_by_title("Full screen").click()
    explorer.page.wait_for_function("!document.fullscreenElement")
    return picture


def joined(rows):
    width = max(sum(picture.width + 8 for picture in row) for row in rows)
    heights = [max(picture.height + 8 for picture in row) for row in rows]
    sheet = Image.new("RGB", (width, sum(heights)), "grey")
    for number, row in enumerate(rows):
        left = 0
        for picture in row:
            sheet.paste(picture, (left, sum(heights[:number])))
            left += picture.width + 8
    return sheet


def sheets_of(lab, lesson):
    with lab.notebook(file=NOTEBOOKS / f"{lesson}.ipynb", viewport=WIDE) as tab:
        tab.command("apputils:change-theme", theme="JupyterLab Light")
        tab.command("application:toggle-left-area")
        tab.run_all()
        tab.page.wait_for_timeout(3000)
        every = map(tab.explorer, range(tab.page.locator(".explorer").count()))
        explorers = [explorer for explorer in every if explorer.panels.count()]
        light = [at_each_end(explorer) for explorer in explorers]
        tab.command("apputils:change-theme", theme="JupyterLab Dark")
        tab.page.wait_for_timeout(2000)
        tab.page.set_viewport_size(PROJECTOR)
        large = [full_screen(explorer) for explorer in explorers]
        tab.page.set_viewport_size(NARROW)
        small = [photograph(explorer) for explorer in explorers]
    return [joined([top, bottom]) for top, *bottom in zip(light, large, small, strict=True)]


def main(folder, *lessons):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as root,
        chromium() as browser,
        jupyter(browser, Path(root), settings=SETTINGS) as lab,
    ):
        for lesson in map(find_lesson, lessons):
            for number, sheet in enumerate(sheets_of(lab, lesson), 1):
                path = Path(folder) / f"{lesson}-{number}.png"
                sheet.save(path)
                print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
