"""The table explorer's boxes and menus, and where they stand."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as widgets

from lessons_lib.explorers.engine import choice, style

NOTHING = ""  # a menu entry's value: ipywidgets shows an empty menu for a value of None
HOW_TO_CHOOSE = (
    "Click a feature to use it alone. To add or remove one, hold Ctrl (⌘ on a Mac) and click it."
)
_CONTROL_ABOVE = {"nearest": "Row", "gain": "Shuffle", "model": "Shuffle", "clusters": "Clusters"}


def make_controls(path: str, options: str) -> dict[str, Any]:
    """Each control, under its label."""

    def box(label: str, value: str, example: str) -> widgets.Text:
        return widgets.Text(value, description=label, placeholder=example, continuous_update=False)

    kinds = {"classes or numbers: guess": NOTHING, "classes": "classes", "numbers": "numbers"}
    controls = [
        box("Path", path, "birds.csv, then press Enter"),
        box("Options", options, "if asked for, such as decimal=','"),
        widgets.Button(description="Read again", tooltip="Read the file again, after changing it"),
        choice("Target", []),
        choice("Predict", kinds),
        widgets.SelectMultiple(description="Features", rows=9),
        widgets.BoundedIntText(description="Row"),
        widgets.BoundedIntText(description="Shuffle", max=9999),
        widgets.BoundedIntText(3, description="Clusters", min=2, max=len(style.CLASS_COLOURS)),
    ]
    return {control.description: control for control in controls}


def side_by_side(*controls: Any) -> widgets.Box:
    return widgets.Box(controls).add_class("table-controls")


def results_column(controls: Mapping[str, Any], views: Mapping[str, Any]) -> widgets.VBox:
    """The choices, then each report under the control that is its own."""
    advice = widgets.HTML(HOW_TO_CHOOSE).add_class("table-advice")
    menus = widgets.VBox([controls["Target"], controls["Predict"], advice])
    column, placed = [side_by_side(menus, controls["Features"])], set()
    for part, view in views.items():
        if (label := _CONTROL_ABOVE.get(part)) and label not in placed:
            column.append(side_by_side(controls[label]))
            placed.add(label)
        if part != "look":
            column.append(view)
    return widgets.VBox(column)
