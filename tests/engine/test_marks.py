"""The SVG that a browser gets, read back, lies where the data does."""

import re

import numpy as np
import pytest

from lessons_lib.explorers.engine import Sheet, style


@pytest.fixture(scope="module")
def sheet():
    sheet = Sheet(1, 2)
    sheet.panels[1].setup("", (0, 10), (-5, 5))
    return sheet


def drawn(sheet, draw):
    """The data's (x, y) at each corner of the path that `draw` makes, and its number of pieces."""
    sheet.wipe()
    draw(sheet.panels[1])
    [_, [mark]] = sheet.shapes()
    path = re.search("d='(.*?)'", mark)[1]
    steps = np.array(re.findall(r"-?\d+", path), int).reshape(-1, 2)
    return sheet.panels[1].from_sheet(steps.cumsum(axis=0) / 10), path.count("m")


@pytest.mark.parametrize("seed", range(10))
def test_lines_and_polygons_pass_through_their_points(sheet, seed):
    points = np.random.default_rng(seed).uniform((0, -5), (10, 5), (12, 2))
    line, _ = drawn(sheet, lambda panel: panel.line(points, style.BLUE))
    polygon, _ = drawn(sheet, lambda panel: panel.fill(points, style.BLUE))
    assert line == pytest.approx(points, abs=0.005)
    assert polygon == pytest.approx(np.vstack([points, points[0]]), abs=0.005)


def test_a_gap_splits_a_line_and_a_far_point_is_cut_off(sheet):
    points = [(0, 0), (1, 1), (np.nan, np.nan), (2, 2), (1e15, 2)]
    corners, pieces = drawn(sheet, lambda panel: panel.line(points, style.BLUE))
    assert pieces == 2 and 10.5 < corners[-1, 0] < 12


def test_a_shaded_ring_keeps_its_hole_and_its_shape(sheet):
    def ring(panel):
        from_middle = np.hypot(*(panel.grid(80) - (5, 0)).T)
        panel.shade(-np.abs(from_middle - 3), -1, style.BLUE)

    corners, pieces = drawn(sheet, ring)
    assert pieces == 2
    assert np.abs(np.hypot(*(corners - (5, 0)).T) - 3) == pytest.approx(1, abs=0.02)


def test_nothing_to_draw_is_no_error(sheet):
    corners, _ = drawn(sheet, lambda panel: panel.line(np.empty((0, 2)), style.BLUE))
    assert len(corners) == 0
