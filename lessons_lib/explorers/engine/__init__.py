"""Everything needed to write an explorer. docs/authoring.md shows how."""

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.controls import choice, slider, steps, switch
from lessons_lib.explorers.engine.explorer import Explorer
from lessons_lib.explorers.engine.formulas import distance_formula, number, shortened, summed
from lessons_lib.explorers.engine.own_data import equal_spans_of, own_labels, own_numbers, span_of
from lessons_lib.explorers.engine.panel import Numbers, Panel, Span
from lessons_lib.explorers.engine.plain_errors import plain_errors
from lessons_lib.explorers.engine.points import Point, Points
from lessons_lib.explorers.engine.readout import Reading, Readout
from lessons_lib.explorers.engine.sheet import Sheet
from lessons_lib.explorers.engine.still import show_chart
from lessons_lib.explorers.engine.yours import remembered, your_result, yours

__all__ = [
    "Explorer", "Numbers", "Panel", "Point", "Points", "Reading", "Readout", "Sheet", "Span",
    "choice", "distance_formula", "equal_spans_of", "number", "own_labels", "own_numbers",
    "plain_errors", "remembered", "shortened", "show_chart", "slider", "span_of", "steps", "style",
    "summed", "switch", "your_result", "yours",
]  # fmt: skip
