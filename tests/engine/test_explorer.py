import threading

import numpy as np
import pytest
from matplotlib.colors import to_hex

from lessons_lib.explorers.engine import Explorer, Point, Points, Reading, Sheet, own_numbers, slider, span_of, style
from lessons_lib.explorers.engine.readout import as_html


def scatter(draw=list, starts=((1, 1), (2.345, 5), (9, 9)), title=""):
    sheet = Sheet(1)
    plane = sheet.panels[0].setup(title, equal=True)
    explorer = Explorer(
        sheet, [Points("point", starts, plane, colour=style.BLUE), slider("k", range(5), 2)], draw, title
    )
    explorer.frames = []
    explorer.canvas.send = lambda frame, _: explorer.frames.append(frame)
    explorer.refresh()
    return explorer


def colour_at(explorer, point):
    x, y = explorer.sheet.panels[0].to_pixels(point)[0]
    return to_hex(explorer.sheet.pixels()[-int(y), int(x)][None].view(np.uint8) / 255)


def test_a_drag_picks_the_point_moves_its_sliders_and_draws_once():
    explorer = scatter()
    x, y = explorer.frames[-1]["grips"][2]
    explorer.canvas.drag = {"grip": 1, "x": x, "y": y}
    assert explorer.points["point"].xy.tolist() == [[1, 1], [9, 9], [9, 9]]
    assert [explorer.controls[name].value for name in ("point", "point x", "point y")] == [1, 9, 9]
    assert len(explorer.frames) == 2
    assert colour_at(explorer, (9, 9)) == style.BLUE != colour_at(explorer, (2.345, 5))


def test_a_drag_off_the_picture_stops_at_the_edge_and_reset_undoes_it():
    explorer = scatter()
    explorer.canvas.drag = {"grip": 1, "x": -5, "y": -5}
    assert explorer.points["point"].xy[1].tolist() == [0, 10]
    explorer.reset()
    assert explorer.points["point"].xy.tolist() == [[1, 1], [2.345, 5], [9, 9]]


def test_picking_a_point_moves_none():
    explorer = scatter()
    for index in (1, 2, 0):
        explorer.controls["point"].index = index
    assert explorer.points["point"].xy.tolist() == [[1, 1], [2.345, 5], [9, 9]]


def test_an_error_in_draw_is_shown_and_the_next_frame_recovers():
    answers = iter([1, 0, 2])
    explorer = scatter(lambda: [Reading("share", "", 1 / next(answers))])
    explorer.controls["k"].value = 3
    assert "ZeroDivisionError" in explorer.frames[-1]["readout"]
    explorer.controls["k"].value = 4
    assert explorer.error is None and "0.50" in explorer.frames[-1]["readout"]


def test_a_dense_screen_gets_twice_the_pixels_and_the_same_grips():
    explorer = scatter()
    explorer.canvas._handle_custom_msg({"density": 2}, [])
    plain, sharp = explorer.frames
    assert sharp["whole"] and sharp["shape"] == (700, 1520)
    assert np.allclose(plain["grips"], sharp["grips"], atol=1e-4)


def test_frames_drawn_from_several_threads_are_whole_and_in_order():
    explorer = scatter()
    expected = explorer.sheet.pixels().copy()
    pictures = []
    explorer.canvas.send = lambda frame, buffers: pictures.append((frame["serial"], buffers[0]))
    threads = [threading.Thread(target=lambda: [explorer.refresh() for _ in range(30)]) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert pictures == [(serial, b"") for serial in range(2, 92)]
    assert np.array_equal(explorer.sheet.pixels(), expected)


@pytest.mark.parametrize("text", ["<b>x</b>", r"cost in $ ($) \frac{"])
def test_users_text_stays_text(text):
    explorer = scatter(lambda: [Reading(text, "", text, unit=text), text], title=text)
    explorer.sheet.panels[0].label((5, 5), text)
    forms, _ = explorer._repr_mimebundle_()
    assert "<b>x</b>" not in forms["text/html"]
    assert forms["text/plain"].count(text) == 5


def test_readings_never_show_minus_zero_and_raise_their_powers():
    assert Reading("gain", "", -1e-9).shown == "0.00"
    assert "3<sup>1.5</sup> &lt; x<sub>1</sub>" in as_html([Reading("d", "3^{1.5} < x_{1}", 1)])


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ([1, 2], "shape is"),
        ([], "shape is"),
        ("ab", "must be"),
        ([[1, np.nan]], "missing"),
        ([[0, 0]] * 201, "at most"),
    ],
)
def test_unusable_points_are_refused(values, words):
    with pytest.raises(ValueError, match=words):
        own_numbers(values, "points", (None, 2))


@pytest.mark.parametrize("values", [[3, 3], [-7, -7], [1e-7, 3e-7], [-1e9, 1e9], [1e8, 1e8 + 3], [0, 0], [5, 5.01]])
def test_any_own_points_fit_in_view_and_are_kept_exactly(values):
    low, high = span = span_of(values)
    assert low <= min(values) <= max(values) <= high and low < high
    point = Point("A", values, Sheet(1).panels[0].setup("", span, span))
    assert [control.value for control in point.widgets] == values
    labels = [label for label, _ in point.widgets[0].options]
    assert 30 < len(labels) == len(set(labels)) < 400


@pytest.mark.parametrize(("stops", "value"), [([10, 20, 30, 40], 30), ([10, 20], 20)])
def test_a_slider_given_new_stops_keeps_its_place_and_draws_nothing_on_the_way(stops, value):
    explorer = scatter()
    explorer.controls["k"].offer(stops)
    assert (explorer.controls["k"].value, len(explorer.frames)) == (value, 1)
    explorer.controls["k"].index = 0
    assert len(explorer.frames) == 2
