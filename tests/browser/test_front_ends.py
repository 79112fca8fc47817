"""Explorers on other screens and front ends."""

import sys
from importlib.util import find_spec

import nbformat
import pytest
from playwright.sync_api import expect

from lessons_lib.course.editions import KERNEL
from tests.browser.lab import LiveExplorer, free_port, jupyter, serving
from tests.browser.test_explorer import ROUTES, assert_picture_is_the_kernels


def assert_it_answers(explorer):
    explorer.slider("B x").press("ArrowRight")
    expect(explorer.readout).to_contain_text("Manhattan = 7.1 + 4 = 11.10")
    explorer.drag(1, explorer.grip(0))
    expect(explorer.readout).to_contain_text("Manhattan = 0 + 0 = 0.00")


def test_a_narrow_dense_dark_screen(lab):
    with lab.notebook(ROUTES, viewport={"width": 700, "height": 1100}, device_scale_factor=2) as tab:
        tab.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        expect(tab.page.locator("#jupyterlab-splash")).to_have_count(0)
        tab.run_all()
        explorer = tab.explorer()
        assert_it_answers(explorer)
        expect(explorer.canvas).to_have_attribute("width", "1520")
        expect(explorer.readout).to_have_css("color", "rgb(31, 35, 40)")
        expect(explorer.root.locator(".lesson-card")).to_have_css("background-color", "rgb(255, 255, 255)")
        for part in (explorer.canvas, explorer.readout, *explorer.root.locator(".widget-readout").all()):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert_picture_is_the_kernels(tab, explorer)


def test_a_finger_drags_a_point(lab):
    with lab.notebook(ROUTES, has_touch=True) as tab:
        tab.run_all()
        explorer, screen = tab.explorer(), tab.page.context.new_cdp_session(tab.page)
        (ax, ay), (bx, by) = explorer.grip(0), explorer.grip(1)
        for kind, places in [("Start", [(bx, by)]), ("Move", [(bx, ay)]), ("Move", [(ax, ay)]), ("End", [])]:
            touches = [{"x": x, "y": y} for x, y in places]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        expect(explorer.readout).to_contain_text("Manhattan = 0 + 0 = 0.00")


def test_the_keyboard_alone_reaches_every_slider_and_reset(lab):
    with lab.notebook(ROUTES) as tab:
        tab.run_all()
        explorer, keyboard = tab.explorer(), tab.page.keyboard
        tab.page.locator(".jp-CodeCell").first.focus()
        visited = []
        for _ in range(30):
            keyboard.press("Tab")
            visited.append(
                tab.page.evaluate("() => document.activeElement.ariaLabel ?? document.activeElement.textContent")
            )
            if visited[-1] == "B y":
                keyboard.press("ArrowRight")
                expect(explorer.readout).to_contain_text("11.10")
            if visited[-1] == "Reset":
                keyboard.press("Enter")
                break
        assert {"A x", "A y", "B x", "B y", "Reset"} <= set(visited), visited
        expect(explorer.readout).to_contain_text("11.00")


@pytest.mark.skipif(not find_spec("notebook"), reason="needs Notebook 7: pip install notebook")
def test_notebook_7(browser, tmp_path):
    with jupyter(browser, tmp_path, app="notebook") as lab, lab.notebook(ROUTES) as tab:
        tab.run_all()
        assert_it_answers(tab.explorer())


@pytest.mark.skipif(not find_spec("voila"), reason="needs Voilà: pip install voila")
def test_voila(browser, tmp_path):
    cells, port = [nbformat.v4.new_code_cell(ROUTES)], free_port()
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), tmp_path / "lesson.ipynb")
    command = [sys.executable, "-m", "voila", "lesson.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serving(command, port, tmp_path), browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}", timeout=90_000)
        assert_it_answers(LiveExplorer(page))
