import zlib

import numpy as np
import pytest

from lessons_lib.explorers.engine.canvas import Canvas, changed_runs

OPAQUE = 0xFF000000


def replay(before, runs):
    after, start = before.ravel().copy(), 0
    for gap, word in np.frombuffer(runs, "<u4").reshape(2, -1).T.tolist():
        start += gap
        after[start : start + (word >> 24)] = word | OPAQUE
    return after.reshape(before.shape)


@pytest.mark.parametrize("seed", range(20))
def test_runs_turn_one_picture_into_the_next(seed):
    random = np.random.default_rng(seed)
    colours = random.integers(0, 2**24, 3, dtype=np.uint32) | OPAQUE
    before, after = (
        np.repeat(random.choice(colours, 3000), random.geometric(0.5 / (1 + 20 * seed), 3000))[:3000] for _ in "ab"
    )
    assert np.array_equal(replay(before, changed_runs(before, after)), after)


def test_an_unchanged_picture_sends_no_pixels():
    picture = np.full((4, 4), OPAQUE, np.uint32)
    assert changed_runs(picture, picture) == b""


def test_a_frame_that_changes_every_pixel_is_small_and_a_new_view_gets_a_whole_one():
    canvas, sent = Canvas(), []
    canvas.send = lambda frame, buffers: sent.append((frame, buffers[0]))
    pictures = [np.full((700, 1520), OPAQUE + shade, np.uint32) for shade in (1, 2)]
    for picture in pictures:
        canvas.show(picture, "", [])
    canvas.start_afresh()
    canvas.show(pictures[1], "", [])
    assert [(frame["serial"], frame["whole"]) for frame, _ in sent] == [(1, True), (2, False), (3, True)]
    assert len(sent[1][1]) < 2000
    assert np.array_equal(replay(pictures[0], zlib.decompress(sent[1][1])), pictures[1])
