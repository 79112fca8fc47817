"""A network with one hidden layer, trained on seeds that no straight border can sort."""

from functools import cache
from typing import NamedTuple

import numpy as np

from lessons_lib.data.seeds import watered_seeds
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    plain_errors,
    slider,
    style,
)
from lessons_lib.explorers.logistic_regression.sigmoid import OUTCOMES, sigmoid, surprises

POINTS, SPROUTED = watered_seeds()
MOST_NEURONS = 5
STOPS = (0, 10, 20, 30, 40, 50, 60, 80, 100, 125, 150, 200, 250, 300, 400, 600)
RATE = 2


class Network(NamedTuple):
    hidden_weights: np.ndarray  # a row for each feature, a column for each hidden neuron
    hidden_biases: np.ndarray
    last_weights: np.ndarray
    last_bias: np.ndarray

    def hidden(self, points: np.ndarray) -> np.ndarray:
        return sigmoid(points @ self.hidden_weights + self.hidden_biases)

    def scores(self, points: np.ndarray) -> np.ndarray:
        return self.hidden(points) @ self.last_weights + self.last_bias

    def after_one_step(self) -> "Network":
        hidden = self.hidden(POINTS)
        too_high = (sigmoid(self.scores(POINTS)) - SPROUTED) / len(POINTS)
        blame = np.outer(too_high, self.last_weights) * hidden * (1 - hidden)
        return Network(
            self.hidden_weights - RATE * POINTS.T @ blame,
            self.hidden_biases - RATE * blame.sum(axis=0),
            self.last_weights - RATE * too_high @ hidden,
            self.last_bias - RATE * too_high.sum(),
        )


@cache
def training_of(neurons: int) -> dict[int, Network]:
    """The network after each number of steps in `STOPS`, from random starting weights."""
    random = np.random.RandomState(0)
    shapes = [(2, neurons), (neurons,), (neurons,), ()]
    networks = [Network(*(random.normal(0, 0.5, shape) for shape in shapes))]
    for _ in range(max(STOPS)):
        networks.append(networks[-1].after_one_step())
    return {stop: networks[stop] for stop in STOPS}


@plain_errors
def hidden_neurons() -> Explorer:
    """Add hidden neurons, train them, and follow one new seed through the network."""
    sheet = Sheet(1, 1, height=380)
    plane, diagram = sheet.panels
    plane.setup("What the network predicts", (-4, 4), (-4, 4), "warmth", "water", equal=True)
    plane.class_key(OUTCOMES)
    diagram.setup("The new seed, through the network", (-0.3, 2.3), (-2.6, 2.6), axes=False)
    diagram.key({"positive weight": (style.INK, "solid"), "negative": (style.GREY, "dashed")})
    trainings = {count: training_of(count) for count in range(1, MOST_NEURONS + 1)}
    neurons = slider("hidden neurons", trainings, 1)
    taken = slider("steps downhill", STOPS, max(STOPS), play=True)
    seed = Point("new seed", (0.5, -0.5), plane, side=None, shape="D", colour=style.GREEN)
    grid = plane.grid(40)

    def draw() -> Readout:
        network = trainings[neurons.value][taken.value]
        everywhere = network.scores(grid)
        plane.shade(-everywhere, 0, style.CLASS_COLOURS[0])
        plane.shade(everywhere, 0, style.CLASS_COLOURS[1])
        draw_borders(plane, network)
        plane.classes(POINTS, SPROUTED)
        draw_diagram(diagram, network, seed.xy)
        scores = network.scores(POINTS)
        right = int(np.sum((scores > 0) == SPROUTED))
        chance = float(sigmoid(network.scores(seed.xy)))
        return [
            Reading("Seeds right", "", right, digits=0, unit=f"of {len(POINTS)}"),
            Reading("Log loss", "", surprises(scores, SPROUTED).mean(), style.ENTROPY, unit="bits"),
            Reading("The new seed's probability", "", chance, style.MODEL),
        ]

    return Explorer(
        sheet,
        [neurons, taken, seed],
        draw,
        "Four clumps of seeds, in which opposite corners share a class, on a plane tinted by the "
        "network's prediction. A diagram joins warmth and water to the hidden and last neurons.",
    )


def draw_borders(plane: Panel, network: Network) -> None:
    """The line along which each hidden neuron gives 0.5."""
    weights = network.hidden_weights.T
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    nearest_the_origin = -network.hidden_biases[:, None] * weights / lengths**2
    along = 10 * weights[:, ::-1] * (1, -1) / lengths
    starts, ends = nearest_the_origin - along, nearest_the_origin + along
    plane.segments(starts, ends, style.MODEL, width=1.5, dash="dotted")


def draw_diagram(diagram: Panel, network: Network, seed: np.ndarray) -> None:
    """Each feature and neuron with its number, and each weight as a line: thicker if larger."""
    count = len(network.last_weights)
    features = [(0, 1), (0, -1)]
    hidden = [(1, (count - 1) / 2 - place) for place in range(count)]
    last = (2, 0)
    for place, neuron in enumerate(hidden):
        weights = [*network.hidden_weights[:, place], network.last_weights[place]]
        for other_end, weight in zip([*features, last], weights, strict=True):
            width = 0.6 + 0.4 * abs(weight)
            if weight > 0:
                diagram.line([other_end, neuron], style.INK, width)
            else:
                diagram.line([other_end, neuron], style.GREY, width, "dashed")
    diagram.dots([*features, *hidden, last], style.PAPER, size=33)
    diagram.dots(features, style.GREEN, size=33, hollow=True)
    diagram.dots([*hidden, last], style.MODEL, size=33, hollow=True)
    values = [*seed, *network.hidden(seed), sigmoid(network.scores(seed))]
    for centre, value in zip([*features, *hidden, last], values, strict=True):
        diagram.label(centre, f"{value:z.2f}".replace("-", "−"), size=9)
    diagram.label(features[0], "warmth", offset=(0, 26))
    diagram.label(features[1], "water", offset=(0, -26))
    diagram.label(hidden[0], "hidden", offset=(0, 26))
    diagram.label(last, "last", offset=(0, 26))
