"""Explorers for lesson 10: loss against accuracy, five classifiers, and a rare class."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, ndtri
from sklearn.model_selection import train_test_split

from lessons_lib.data import moons
from lessons_lib.explorers.drawing.labelled_points import labelled_points
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Points,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    own_numbers,
    plain_errors,
    shortened,
    slider,
    span_of,
    steps,
    style,
    yours,
)
from lessons_lib.explorers.scikit_learn.classifiers import SURE, Knob, fit_and_ask, five_knobs
from lessons_lib.metrics import accuracy, surprise

GRID = 56  # points along each side of the grid that the regions are traced on
PEOPLE = 1000
RIGHT, WRONG = style.GREEN, style.WINE
NO, YES = style.CLASS_COLOURS[:2]


@plain_errors
def loss_and_accuracy(probabilities: ArrayLike = (0.6, 0.6, 0.6, 0.6, 0.6), loss: Callable | None = None) -> Explorer:
    """The probability given to each example's true class. Your own `loss(expected, p_yes)` gets a line."""
    starts = own_numbers(probabilities, "probabilities", (None,), most=10)
    if not ((starts >= 0.01) & (starts <= 0.99)).all():
        raise ValueError("Each of `probabilities` must be from 0.01 to 0.99.")
    n = len(starts)
    sheet = Sheet(1.2, 1)
    rows, chart = sheet.panels
    rows.setup("Right or wrong", (0.01, 0.99), (0.5, n + 1.1), "probability given to the true class", "example")
    rows.ax.set(yticks=range(1, n + 1), xticks=steps(0, 1, 0.25))
    for low, word, colour in [(0, "wrong", WRONG), (0.5, "right", RIGHT)]:
        rows.ax.axvspan(low, low + 0.5, color=colour, alpha=0.1, linewidth=0)
        rows.ax.text(low + 0.25, n + 0.9, word, color=colour, ha="center", fontweight="bold")
    chart.setup("Surprise at the truth", [str(i + 1) for i in range(n)], (0, 7), "example", "bits")
    chart.key({"log loss": (style.INK, "dashed")} | ({"yours": (style.YOURS, "dotted")} if loss else {}))
    examples = Points("example", np.column_stack([starts, range(1, n + 1)]), rows, move="x", step=0.01)
    expected = np.arange(1, n + 1) % 2  # the classes that a learner's function is told

    def draw() -> Readout:
        given = examples.xy[:, 0]
        surprises, right = np.asarray(surprise(given)), int(np.sum(given > 0.5))
        for probability, row in examples.xy:
            side = -1 if probability > 0.8 else 1
            rows.label((probability, row), f"{probability:.2f}", offset=(23 * side, 0), halo=True)
        chart.curve(chart.x, surprises.mean(), style.INK, width=1.2, dash="dashed")
        chart.bars(surprises, [style.ENTROPY] * n)
        readout: list[Reading | str] = [
            Reading(
                "Log loss", f"({' + '.join(map(number, surprises))}) / {n}", surprises.mean(), style.ENTROPY, 2, "bits"
            ),
            _percent("Accuracy", f"{right} / {n}", right, n, RIGHT),
        ]
        if (given == 0.5).any():
            readout.append("At exactly 0.5 the model has not chosen a class, and that is counted as wrong here.")
        if loss:
            value, line = yours(loss, expected, np.where(expected == 1, given, 1 - given))
            chart.curve(chart.x, np.nan if value is None else value, style.YOURS, width=4, dash="dotted")
            readout.append(line)
        return readout

    return Explorer(
        sheet,
        [examples],
        draw,
        "Each example is a dot on a scale of the probability given to its true class, and is right above one half. "
        "A bar for each shows the surprise, and a dashed line shows their mean, the log loss.",
    )


@plain_errors
def five_classifiers(
    points: ArrayLike | None = None, labels: ArrayLike | None = None, model: Callable[[int], Any] | None = None
) -> Explorer:
    """Half of the points train, and half validate. Your own `model(n)` makes a classifier for n from 1 to 8."""
    data, classes, names = labelled_points(points, labels, moons(160, 0.8, 1))
    if len(names) != 2 or np.bincount(classes).min() < 10:
        raise ValueError("`labels` must hold exactly two classes, with at least 10 points in each.")
    names = [shortened(name, 8) for name in names]
    training, validation, taught, expected = train_test_split(
        data, classes, test_size=0.5, stratify=classes, random_state=0
    )
    if not np.ptp(training, axis=0).any():
        raise ValueError("The training points are all in one place, so there is nothing to learn from.")
    sheet = Sheet(1.55, 0.85, 1.1, height=340)
    plane, table, chart = sheet.panels
    plane.setup("Decision regions", span_of(data[:, 0]), span_of(data[:, 1]), "x", "y")
    plane.ax.set_box_aspect(1)
    plane.ax.grid(False)
    plane.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    plane.key({names[0]: (NO, "o"), names[1]: (YES, "s")})
    _setup_matrix(table, "Validation", names)
    knobs = ({"yours": Knob("n", range(1, 9), model)} if model else {}) | five_knobs(len(training))
    grid = plane.grid(GRID)
    fits = {
        name: [fit_and_ask(knob.make(stop), training, taught, validation, grid) for stop in knob.stops]
        for name, knob in knobs.items()
    }
    curves = {
        name: 100 * np.array([(fit.training_accuracy, accuracy(expected, fit.predicted)) for fit in row])
        for name, row in fits.items()
    }
    lowest = min(50, *(curve.min() for curve in curves.values()))
    chart.setup("Accuracy (%)", (0, 7), (lowest, 100), "knob: stiff → flexible")
    chart.ax.set_xticks(range(8), labels=[""] * 8)
    chart.key({"training": (style.TRAINING, "dashed"), "validation": (style.VALIDATION, "solid")})
    which, turn = choice("classifier", list(knobs)), slider("knob", range(8), 4)
    dots = choice("points", {"training": False, "validation, mistakes ringed": True})

    def relabel(_change: object = None) -> None:
        turn.offer([(f"{stop:g}", index) for index, stop in enumerate(knobs[which.value].stops)])

    def draw() -> Readout:
        knob, curve = knobs[which.value], curves[which.value]
        fit, counts = fits[which.value][turn.index], confusion(expected, fits[which.value][turn.index].predicted)
        for level, alpha in [(0, 0.13), (1, 0.17)]:
            plane.shade(-fit.leanings, level - 1e-9, NO, alpha)  # a tie goes to the first class
            plane.shade(fit.leanings, level + 1e-9, YES, alpha)
        plane.classes(*((validation, expected) if dots.value else (training, taught)), size=6)
        if dots.value:
            plane.dots(validation[fit.predicted != expected], style.INK, size=11, hollow=True)
        _draw_matrix(table, counts)
        chart.curve(range(len(curve)), curve[:, 0], style.TRAINING, dash="dashed")
        chart.curve(range(len(curve)), curve[:, 1], style.VALIDATION)
        chart.dots((turn.index, curve[turn.index, 0]), style.TRAINING, size=9)
        chart.dots((turn.index, curve[turn.index, 1]), style.VALIDATION, "D", size=9)
        learned, n = round(fit.training_accuracy * len(training)), len(validation)
        sure = "beyond its margin" if which.value == "support vector machine" else f"at least {SURE:.0%} sure"
        return [
            _percent("Training accuracy", f"{learned} / {len(training)}", learned, len(training), style.TRAINING),
            _percent(
                "Validation accuracy", f"({counts[0, 0]} + {counts[1, 1]}) / {n}", counts.trace(), n, style.VALIDATION
            ),
            f"The knob is {knob.name} = {knob.stops[turn.index]:g}. The shade is darker where the model is {sure}."
            + " Training stopped before it had settled." * (not fit.settled),
        ]

    relabel()
    which.observe(relabel, "value")
    return Explorer(
        sheet,
        [which, turn, dots],
        draw,
        "Two classes of points lie on a classifier's tinted decision regions. Beside them are its confusion matrix "
        "on validation data, and its training and validation accuracy at every stop of its knob.",
    )


@plain_errors
def rare_class(scores: ArrayLike | None = None, expected: ArrayLike | None = None) -> Explorer:
    """Say yes to every score above a threshold. Own `scores` run from 0 to 1, and `expected` holds 0s and 1s."""
    own = None if scores is None and expected is None else _own_scores(scores, expected)
    sheet = Sheet(1.45, 0.85, 1.2, height=310)
    strip, table, chart = sheet.panels
    strip.setup("One dot each", (0, 1), (0, 2), "score")
    strip.ax.set_yticks([1.45, 0.45], labels=["healthy", "ill"], rotation=90, va="center")
    strip.ax.grid(False)
    _setup_matrix(table, "Counts", ["healthy", "ill"])
    chart.setup("Measures (%)", ["accuracy", "recall", "precision"], (0, 105))
    chart.ax.tick_params(axis="x", labelsize=style.TEXT_SIZE - 1.5)
    chart.key({"always “healthy”": (style.INK, "dashed")})
    threshold = slider("threshold", steps(0, 1, 0.01), 0.5)
    rarity = [] if own else [slider("% who are ill", [1, 2, 3, 5, 10, 15, 20, 30, 40, 50], 50)]
    healthy, ill, heights = made_up_scores(-1), made_up_scores(0.8), np.random.default_rng(0).uniform(0.1, 0.8, PEOPLE)

    def draw() -> Readout:
        if own:
            score, truth = own
        else:
            truth = (np.arange(PEOPLE) < rarity[0].value * PEOPLE / 100).astype(int)
            score = np.where(truth, ill, healthy)
        counts = confusion(truth, score > threshold.value)
        (tn, fp), (fn, tp) = counts
        strip.box((threshold.value, -1), (2, 3), YES, alpha=0.1)
        strip.classes(np.column_stack([score, 1 - truth + heights[: len(truth)]]), truth, size=4)
        strip.curve(threshold.value, [-1, 3], style.INK, width=1.5)
        if threshold.value > 0.4:
            strip.label((threshold.value, 1.98), "“healthy”", offset=(-4, 0), align="right")
        if threshold.value < 0.85:
            strip.label((threshold.value, 1.98), "“ill”", offset=(5, 0), align="left")
        _draw_matrix(table, counts)
        lines = [
            _percent("Accuracy", f"({tn} + {tp}) / {len(truth)}", tn + tp, len(truth), RIGHT),
            _percent("Recall", f"{tp} / ({tp} + {fn})", tp, tp + fn, YES),
            _percent("Precision", f"{tp} / ({tp} + {fp})", tp, tp + fp, style.GOLD),
            _percent("Accuracy of always “healthy”", f"{tn + fp} / {len(truth)}", tn + fp, len(truth), style.INK),
        ]
        for x, line in enumerate(lines[:3]):
            height = 0 if isinstance(line.value, str) else line.value
            chart.box((x - 0.32, 0), (x + 0.32, height), line.colour, alpha=0.9)
            if x == 0:
                chart.curve([-0.5, 0.5], lines[3].value, style.INK, width=1.5, dash="dashed")
            chart.label((x, height), "0 / 0" if isinstance(line.value, str) else line.shown, offset=(0, 8), halo=True)
        return lines

    return Explorer(
        sheet,
        [*rarity, threshold],
        draw,
        "The scores of healthy and of ill people form two overlapping rows of dots, cut by a threshold. "
        "Beside them are the confusion matrix, and bars for accuracy, recall and precision.",
    )


def confusion(expected: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """Counts for classes 0 and 1: a row for each expected class, a column for each predicted one."""
    return np.bincount(2 * expected + predicted, minlength=4).reshape(2, 2)


def made_up_scores(lean: float) -> np.ndarray:
    """Scores from 0 to 1 around a bell curve, in an order that makes the first few a fair sample of them all."""
    evenly = (0.5 + np.arange(PEOPLE) * (5**0.5 - 1) / 2) % 1
    return expit(lean + 0.9 * ndtri(evenly))


def _percent(name: str, formula: str, part: int, whole: int, colour: str) -> Reading:
    if not whole:
        return Reading(name, formula, "undefined", colour, unit="(there is nobody to count)")
    return Reading(name, formula, 100 * part / whole, colour, 1, "%")


def _own_scores(scores: Any, expected: Any) -> tuple[np.ndarray, np.ndarray]:
    score = own_numbers(scores, "scores", (None,), most=PEOPLE)
    truth = own_numbers(expected, "expected", (len(score),), most=PEOPLE)
    if not (np.isin(truth, (0, 1)) & (score >= 0) & (score <= 1)).all():
        raise ValueError("`scores` must be from 0 to 1, and `expected` must hold only 0 (healthy) and 1 (ill).")
    return score, truth.astype(int)


def _setup_matrix(table: Panel, title: str, names: Sequence[str]) -> None:
    table.setup(title, names, (1.5, -0.5), "predicted", "expected", equal=True)
    table.ax.set_yticks([0, 1], labels=names, rotation=90, va="center", color=style.INK)
    table.ax.set_anchor("N")
    table.ax.grid(False)


def _draw_matrix(table: Panel, counts: np.ndarray) -> None:
    for (row, column), count in np.ndenumerate(counts):
        corner = np.array([column, row]) - 0.47
        table.box(corner, corner + 0.94, RIGHT if row == column else WRONG, alpha=0.16)
        table.label((column, row), str(count), size=13, bold=True)
