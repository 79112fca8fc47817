"""Five classifiers on the same points, each with one knob."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.model_selection import train_test_split

from lessons_lib.data import moons
from lessons_lib.explorers.drawing.labelled_points import labelled_points
from lessons_lib.explorers.engine import (
    Explorer,
    Readout,
    Sheet,
    choice,
    plain_errors,
    shortened,
    slider,
    span_of,
    style,
)
from lessons_lib.explorers.scikit_learn.classifiers import SURE, Knob, fit_and_ask, five_knobs
from lessons_lib.explorers.scikit_learn.matrix import (
    NO,
    YES,
    confusion,
    draw_matrix,
    percent,
    set_up_matrix,
)
from lessons_lib.metrics import accuracy

GRID = 56  # points along each side of the grid that the regions are traced on


@plain_errors
def five_classifiers(
    points: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    model: Callable[[int], Any] | None = None,
) -> Explorer:
    """Half of the points validate. Your own `model(n)` makes a classifier, for n from 1 to 8."""
    data, classes, names = labelled_points(points, labels, moons(160, 0.8, 1))
    if len(names) != 2 or np.bincount(classes).min() < 10:
        raise ValueError("`labels` must hold exactly two classes, of at least 10 points each.")
    names = [shortened(name, 8) for name in names]
    training, validation, taught, expected = train_test_split(
        data, classes, test_size=0.5, stratify=classes, random_state=0
    )
    if not np.ptp(training, axis=0).any():
        raise ValueError("The training points are all in one place: there is nothing to learn.")
    sheet = Sheet(1.55, 0.85, 1.1, height=340)
    plane, table, chart = sheet.panels
    plane.setup("Decision regions", span_of(data[:, 0]), span_of(data[:, 1]), "x", "y")
    plane.ax.set_box_aspect(1)
    plane.ax.grid(False)
    plane.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    plane.key({names[0]: (NO, "o"), names[1]: (YES, "s")})
    set_up_matrix(table, "Validation", names)
    knobs = five_knobs(len(training))
    if model:
        knobs = {"yours": Knob("n", range(1, 9), model), **knobs}
    grid = plane.grid(GRID)
    fits = {
        name: [
            fit_and_ask(knob.make(stop), training, taught, validation, grid) for stop in knob.stops
        ]
        for name, knob in knobs.items()
    }
    curves = {
        name: 100
        * np.array([(fit.training_accuracy, accuracy(expected, fit.predicted)) for fit in row])
        for name, row in fits.items()
    }
    lowest = min(50, *(curve.min() for curve in curves.values()))
    chart.setup("Accuracy (%)", (0, 7), (lowest, 100), "knob: stiff → flexible")
    chart.ax.set_xticks(range(8), labels=[""] * 8)
    chart.key({"training": (style.TRAINING, "dashed"), "validation": (style.VALIDATION, "solid")})
    which = choice("classifier", list(knobs))
    turn = slider("knob", range(8), 4, play=True)
    dots = choice("points", {"training": False, "validation, mistakes ringed": True})

    def relabel(_change: object = None) -> None:
        turn.offer([(f"{stop:g}", index) for index, stop in enumerate(knobs[which.value].stops)])

    def draw() -> Readout:
        knob, curve = knobs[which.value], curves[which.value]
        fit = fits[which.value][turn.index]
        counts = confusion(expected, fit.predicted)
        for level, alpha in [(0, 0.13), (1, 0.17)]:
            plane.shade(-fit.leanings, level - 1e-9, NO, alpha)  # a tie goes to the first class
            plane.shade(fit.leanings, level + 1e-9, YES, alpha)
        if dots.value:
            plane.classes(validation, expected, size=6)
            plane.dots(validation[fit.predicted != expected], style.INK, size=11, hollow=True)
        else:
            plane.classes(training, taught, size=6)
        draw_matrix(table, counts)
        chart.curve(range(len(curve)), curve[:, 0], style.TRAINING, dash="dashed")
        chart.curve(range(len(curve)), curve[:, 1], style.VALIDATION)
        chart.dots((turn.index, curve[turn.index, 0]), style.TRAINING, size=9)
        chart.dots((turn.index, curve[turn.index, 1]), style.VALIDATION, "D", size=9)
        learned = round(fit.training_accuracy * len(training))
        formula = f"{learned} / {len(training)}"
        on_training = percent("Training accuracy", formula, learned, len(training), style.TRAINING)
        formula = f"({counts[0, 0]} + {counts[1, 1]}) / {len(validation)}"
        on_validation = percent(
            "Validation accuracy", formula, counts.trace(), len(validation), style.VALIDATION
        )
        remark = f"The knob is {knob.name} = {knob.stops[turn.index]:g}."
        if which.value == "support vector machine":
            remark += " The colour is stronger away from the border."
        else:
            remark += f" The colour is stronger where the model is at least {SURE:.0%} sure."
        if not fit.settled:
            remark += " Training stopped before it had settled."
        return [on_training, on_validation, remark]

    relabel()
    which.observe(relabel, "value")
    return Explorer(
        sheet,
        [which, turn, dots],
        draw,
        "Two classes of points lie on a classifier's tinted decision regions. Beside them are its "
        "confusion matrix on validation data, and its training and validation accuracy at every "
        "stop of its knob.",
    )
