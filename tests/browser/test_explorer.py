"""One explorer, used in JupyterLab as a learner uses it."""

import base64
import io
import zlib

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from lessons_lib.catalog import NOTEBOOKS
from tests.browser.lab import jupyter

ROUTES = "from lessons_lib.explorers.distances import three_routes\nroutes = three_routes((1, 2), (8, 6))\nroutes"
CHECKSUM = """import zlib
from lessons_lib.explorers.engine.explorer import drawing_lock
with drawing_lock:  # a callback's thread may be half-way through a picture
    print(zlib.crc32(routes.sheet.pixels().tobytes()))"""


@pytest.fixture
def tab(lab):
    with lab.notebook(ROUTES) as tab:
        tab.run_all()
        yield tab


def assert_picture_is_the_kernels(tab, explorer):
    in_kernel = int(tab.python(CHECKSUM))
    on_screen = Image.open(io.BytesIO(base64.b64decode(explorer.picture().partition(",")[2]))).convert("RGBA")
    assert zlib.crc32(np.asarray(on_screen).tobytes()) == in_kernel


def assert_nothing_is_broken(page):
    expect(page.get_by_text("model not found")).to_have_count(0)
    expect(page.get_by_text("Loading widget")).to_have_count(0)
    expect(page.locator(".jupyter-widgets-error-widget")).to_have_count(0)


def test_a_key_press_changes_the_picture_and_the_readout(tab):
    explorer = tab.explorer()
    before = explorer.picture()
    explorer.slider("B x").press("ArrowRight")
    expect(explorer.readout).to_contain_text("Manhattan = 7.1 + 4 = 11.10")
    expect(explorer.slider("B x")).to_have_attribute("aria-valuetext", "8.1")
    assert explorer.picture() != before
    explorer.root.get_by_role("button", name="Reset").press("Enter")
    expect(explorer.readout).to_contain_text("Manhattan = 7 + 4 = 11.00")
    assert explorer.picture() == before


def test_a_drag_moves_the_point_and_its_sliders(tab):
    explorer = tab.explorer()
    explorer.drag(1, explorer.grip(0))
    expect(explorer.readout).to_contain_text("Manhattan = 0 + 0 = 0.00")
    expect(explorer.slider("B x")).to_have_attribute("aria-valuetext", "1")
    expect(explorer.slider("B y")).to_have_attribute("aria-valuetext", "2")
    assert explorer.grip(1) == pytest.approx(explorer.grip(0), abs=0.5)


def test_a_fast_drag_ends_on_the_final_state_without_a_queue(tab):
    explorer = tab.explorer()
    tab.python(
        "import time; frames, draw = [], routes._draw\n"
        "routes._draw = lambda: (frames.append(time.sleep(0.2)), draw())[1]"
    )
    (ax, ay), (bx, by) = explorer.grip(0), explorer.grip(1)
    explorer.drag(1, (ax, by), (bx, ay), (bx + 400, by - 150), steps=30)
    expect(explorer.readout).to_contain_text("Manhattan = 9 + 8 = 17.00")
    expect(explorer.slider("B x")).to_have_attribute("aria-valuetext", "10")
    assert int(tab.python("print(len(frames))")) < 80  # of 91 pointer events
    assert tab.python("print(routes.points['B'].xy.tolist())") == "[10.0, 10.0]"
    assert_picture_is_the_kernels(tab, explorer)


def test_own_numbers_are_not_rounded_by_the_browser(lab):
    with lab.notebook(ROUTES.replace("(8, 6)", "(8.123, 6)")) as tab:
        tab.run_all()
        tab.explorer().slider("B y").press("ArrowLeft")
        expect(tab.explorer().readout).to_contain_text("7.12 + 3.9")
        assert tab.python("print(routes.points['B'].xy.tolist())") == "[8.123, 5.9]"


def test_it_is_live_after_a_reload(tab):
    tab.explorer().slider("B x").press("ArrowRight")
    expect(tab.explorer().readout).to_contain_text("11.10")
    tab.save()
    tab.page.reload()
    tab.wait_until_idle()
    explorer = tab.explorer()
    expect(explorer.readout).to_contain_text("11.10")
    explorer.slider("B x").press("ArrowRight")
    expect(explorer.readout).to_contain_text("11.20")
    assert_picture_is_the_kernels(tab, explorer)
    assert_nothing_is_broken(tab.page)


def test_saved_and_reopened_on_a_new_kernel_it_is_a_still_picture_until_run(lab, tab):
    tab.explorer().slider("B x").press("ArrowRight")
    tab.save()
    with lab.notebook(file=tab.path) as reopened:
        expect(reopened.page.get_by_text("Run the cell to make it live")).to_be_visible()
        expect(reopened.page.get_by_role("img", name="Points A and B are joined")).to_be_visible()
        expect(reopened.page.get_by_role("slider")).to_have_count(0)
        assert_nothing_is_broken(reopened.page)
        reopened.run_all()
        expect(reopened.explorer().readout).to_contain_text("11.00")


def test_a_stored_lesson_reads_without_being_run(lab):
    with lab.notebook(file=NOTEBOOKS / "01_distances.ipynb", viewport={"width": 1300, "height": 2000}) as tab:
        picture = tab.page.get_by_role("img", name="long side of a right-angled triangle")
        expect(picture).to_have_js_property("naturalWidth", 1520)
        expect(tab.page.locator("p", has_text="It doubles, from 5 to 10")).to_be_hidden()
        tab.page.get_by_text("Answer", exact=True).first.click()
        expect(tab.page.locator("p", has_text="It doubles, from 5 to 10")).to_be_visible()
        assert_nothing_is_broken(tab.page)


def test_a_second_view_follows_the_first(lab):
    with lab.notebook(ROUTES, "routes") as tab:
        tab.run_all()
        first, second = tab.explorer(0), tab.explorer(1)
        second.slider("A y").press("ArrowRight")
        expect(first.readout).to_contain_text("10.90")
        expect(second.readout).to_contain_text("10.90")
        assert first.picture() == second.picture()


def test_running_a_cell_again_frees_its_figure_and_its_stored_picture(tab):
    count = """import gc, ipywidgets, matplotlib.figure; gc.collect()
print([sum(isinstance(o, kind) for o in gc.get_objects()) for kind in (matplotlib.figure.Figure, ipywidgets.Widget)])
print(str(getattr(get_ipython().history_manager, "outputs", "")).count("<img"))"""
    counts = []
    for _ in range(8):
        tab.run_all()
        tab.explorer()
        counts.append(tab.python(count))
    assert counts[-1] == counts[4], counts


def test_an_error_in_a_callback_is_shown(lab):
    with lab.notebook(ROUTES.replace("(8, 6)", "(8, 6), lambda a, b: 1 / int(b[0] <= 8)")) as tab:
        tab.run_all()
        tab.explorer().slider("B x").press("ArrowRight")
        expect(tab.explorer().readout).to_contain_text("Your code raised ZeroDivisionError")


def test_callbacks_on_a_subshell_thread_leave_a_running_cells_plot_alone(browser, tmp_path):
    plot_and_wait = """import pathlib, threading, time, matplotlib.pyplot as plt
threads = set()
# ipykernel 7.4 sends a widget's messages to whichever shell used it last, whatever the browser asks for.
vars(routes.controls["B x"].comm).pop("_reply_subshell_id", None)
routes.controls["B x"].observe(lambda _: threads.add(threading.current_thread() is threading.main_thread()), "value")
plt.plot([1, 2])
print("waiting")
while not pathlib.Path("stop").exists():
    routes.refresh()
    time.sleep(0.05)"""
    subshells = {"@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "perCommTarget"}}
    with jupyter(browser, tmp_path, settings=subshells) as lab, lab.notebook(ROUTES, plot_and_wait) as tab:
        tab.command("notebook:run-cell-and-select-next")
        explorer = tab.explorer()
        tab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
        expect(tab.page.locator(".jp-OutputArea").get_by_text("waiting")).to_be_attached()
        for total in ("11.10", "11.20", "11.30"):
            explorer.slider("B x").press("ArrowRight")
            expect(explorer.readout).to_contain_text(total)
        (tmp_path / "stop").touch()
        expect(tab.page.locator(".jp-RenderedImage img")).to_have_count(1)
        assert tab.python("print(threads)") == "{False}"
        assert_picture_is_the_kernels(tab, explorer)


def test_a_slider_whose_stops_shrink_cannot_run_past_the_last(lab):
    with lab.notebook("from lessons_lib.explorers.distances import taxi_routes\ntaxi_routes((3, 4))") as tab:
        tab.run_all()
        explorer = tab.explorer()
        route = explorer.slider("route")
        for key, routes in [("ArrowLeft", 15), ("ArrowLeft", 5), ("ArrowLeft", 1), ("ArrowRight", 5)]:
            explorer.slider("B x").press(key)
            expect(explorer.readout).to_contain_text(f"Number of shortest routes = {routes}")
            expect(route).to_have_attribute("aria-valuemax", f"{routes - 1}.0")
            expect(explorer.root.locator(".slider[disabled]")).to_have_count(int(routes == 1))
        route.press("ArrowRight")
        expect(route).to_have_attribute("aria-valuetext", "2")


def test_only_the_editor_in_use_blinks_its_cursor(lab):
    with lab.notebook(ROUTES, "1 + 1") as tab:
        tab.run_all()
        explorer, editor = tab.explorer(), tab.page.locator(".jp-Cell .cm-editor").nth(1)
        editor.click()
        tab.page.keyboard.press("Home")
        expect(editor.locator(".cm-cursorLayer")).not_to_have_css("animation-name", "none")
        explorer.slider("B x").focus()
        expect(editor.locator(".cm-cursorLayer")).to_have_css("animation-name", "none", timeout=10_000)
