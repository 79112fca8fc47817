"""One look for the whole course.

Colours are from Okabe and Ito's and Paul Tol's colour-blind-safe palettes.
"""

INK = "#1f2328"
GREY = "#6b7280"
FAINT = "#d9dde3"
PAPER = "#ffffff"

BLUE = "#0072b2"
ORANGE = "#d55e00"
GREEN = "#008f68"
PURPLE = "#aa4499"
GOLD = "#b58300"
SKY = "#3a9fd8"
INDIGO = "#332288"
WINE = "#882255"

# Each measure keeps its colour in every lesson.
# Squared error is Euclidean's kin, and absolute error is Manhattan's.
EUCLIDEAN = SQUARED_ERROR = BLUE
MANHATTAN = ABSOLUTE_ERROR = ORANGE
CHEBYSHEV = GREEN
MINKOWSKI = PURPLE
ENTROPY = INDIGO
GINI = GOLD
GAIN = WINE
MODEL = PURPLE  # a model, and what it predicts
TRAINING = INK  # these two are drawn beside classes, so they have no hue of their own
VALIDATION = GREY
YOURS = INK  # whatever the learner's own function computes

# Class i has colour i and shape i, so that colour is never the only clue.
CLASS_COLOURS = (BLUE, ORANGE, GREEN, PURPLE, GOLD, SKY, INDIGO, WINE)
CLASS_SHAPES = ("o", "s", "^", "D", "v", "P", "X", "p")

TEXT_SIZE = 10.5  # points
DASHES: dict[str, tuple[float, ...]] = {  # in line widths
    "solid": (),
    "dashed": (3.0, 2.0),
    "dotted": (0.1, 2.0),
}
