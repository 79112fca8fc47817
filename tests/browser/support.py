import json

from playwright.sync_api import expect

ROUTES = """from lessons_lib.explorers.distances import three_routes
routes = three_routes((1, 2), (8, 6))
routes"""
SHAPES = """import json
with routes._lock:  # a callback's thread may be half-way through a picture
    print(json.dumps(routes.sheet.shapes()))"""


def assert_picture_is_the_kernels(tab, explorer):
    for marks, on_screen in zip(json.loads(tab.python(SHAPES)), explorer.picture(), strict=True):
        assert marks
        for mark in marks:
            if isinstance(mark, str):
                assert mark.removesuffix("/>").replace("'", '"') in on_screen
            else:
                stamp, [x, y, *_] = mark
                assert stamp.format(x=x, y=y).removesuffix("/>").replace("'", '"') in on_screen


def assert_nothing_is_broken(page):
    for words in ("model not found", "Loading widget", "Error displaying"):
        expect(page.get_by_text(words).filter(visible=True)).to_have_count(0)
    expect(page.locator(".jupyter-widgets-error-widget:visible")).to_have_count(0)


def assert_is_still(page):
    """There is a notice that says what to run, and no control that would do nothing."""
    expect(page.get_by_text("This is a still picture").first).to_be_visible()
    expect(page.locator(".explorer :is(.noUi-handle, input, select):visible")).to_have_count(0)
    assert_nothing_is_broken(page)
