"""The explorers for lesson 15: the S-curve, its loss, penalties and a small network."""

from lessons_lib.explorers.drawing.your_result import print_yours
from lessons_lib.explorers.logistic_regression.network import hidden_neurons
from lessons_lib.explorers.logistic_regression.one_neuron import s_curve, surprise_bars
from lessons_lib.explorers.logistic_regression.penalties import weight_budget

__all__ = ["hidden_neurons", "print_yours", "s_curve", "surprise_bars", "weight_budget"]
