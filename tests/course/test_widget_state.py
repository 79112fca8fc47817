from lessons_lib.course.widget_state import STATE, VIEW, drop_widget_state

TABLE, ROWS, BOX, SLIDER = (digit * 32 for digit in "1234")


def saved(*bundles):
    """Save a notebook with these outputs, a format 1 table explorer's state and a learner's box."""
    widgets = {
        TABLE: {"state": {"_dom_classes": ["lesson-table"], "children": [f"IPY_MODEL_{ROWS}"]}},
        ROWS: {"state": {"value": "private"}},
        BOX: {"state": {"children": [f"IPY_MODEL_{SLIDER}"]}},
        SLIDER: {"state": {"value": 3}},
    }
    cells = [{"outputs": [{"data": bundle} for bundle in bundles]}, {"source": "prose"}]
    notebook = {"cells": cells, "metadata": {"widgets": {STATE: {"state": widgets}}}}
    drop_widget_state(model={"type": "notebook", "content": notebook}, path="lesson.ipynb")
    return notebook


def test_a_cleared_notebook_keeps_no_state():
    assert saved()["metadata"] == {}


def test_a_format_1_explorer_becomes_its_still_copy():
    notebook = saved({VIEW: {"model_id": TABLE}, "text/html": "still"})
    assert notebook["metadata"] == {}
    assert notebook["cells"][0]["outputs"] == [{"data": {"text/html": "still"}}]


def test_a_learners_own_widgets_keep_their_state():
    notebook = saved({VIEW: {"model_id": BOX}}, {VIEW: {"model_id": TABLE}})
    assert notebook["metadata"]["widgets"][STATE]["state"].keys() == {BOX, SLIDER}
