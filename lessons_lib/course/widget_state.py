"""Keeps explorers' widget state out of saved notebooks, even where JupyterLab is set to save it.

That state outlives "Clear Outputs", and can hold the rows of a learner's own table.
"""

import re
from typing import Any

STATE = "application/vnd.jupyter.widget-state+json"
VIEW = "application/vnd.jupyter.widget-view+json"
OUR_CLASSES = {"explorer", "lesson-explorer", "lesson-table"}  # the last two are format 1's


def drop_widget_state(model: dict[str, Any], **_: Any) -> None:
    """A pre-save hook. Widgets that a learner made without an explorer keep their state."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    widgets = notebook.get("metadata", {}).get("widgets", {}).get(STATE, {}).get("state")
    if widgets is None:
        return
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    kept: set[str] = set()
    for bundle in (output["data"] for output in outputs if VIEW in output.get("data", {})):
        shown = bundle[VIEW]["model_id"]
        classes = widgets.get(shown, {}).get("state", {}).get("_dom_classes", [])
        if not OUR_CLASSES.intersection(classes):
            _keep(shown, widgets, kept)
        elif "text/html" in bundle:
            del bundle[VIEW]  # format 1 has the widget and its still copy in one output
    for unseen in widgets.keys() - kept:
        del widgets[unseen]
    if not widgets:
        del notebook["metadata"]["widgets"]


def _keep(name: str, widgets: dict[str, Any], kept: set[str]) -> None:
    """Add a widget to `kept`, with all that it refers to."""
    if name in widgets and name not in kept:
        kept.add(name)
        for part in re.findall(r"\b(?:IPY_MODEL_)?([0-9a-f]{32})\b", str(widgets[name])):
            _keep(part, widgets, kept)
