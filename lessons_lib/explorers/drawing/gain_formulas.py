"""The formula of a gain, with a split's own numbers written into it."""

import numpy as np

from lessons_lib.explorers.engine import number, summed
from lessons_lib.metrics.impurity import Impurity, impurity_of_each


def weighted_sum(sizes: np.ndarray, impurities: np.ndarray, digits: int) -> str:
    """The impurity after a split. An empty child is left out.

    >>> weighted_sum(np.array([1, 3]), np.array([0, 0.918]), digits=2)
    '1/4 × 0 + 3/4 × 0.92'
    """
    total = sizes.sum()
    terms = []
    for size, impurity in zip(sizes, impurities, strict=True):
        if size > 0:
            terms.append(f"{size:g}/{total:g} × {number(impurity, digits)}")
    return summed(terms, most=5)


def gain_formula(children: np.ndarray, impurity: Impurity, digits: int) -> str:
    """The parent's impurity less the weighted sum. `children` has a row of counts for each."""
    groups = np.vstack([children.sum(axis=0), children]).astype(float)
    impurities = impurity_of_each(groups, impurity)
    after = weighted_sum(children.sum(axis=1), impurities[1:], digits)
    return f"{number(impurities[0], digits)} − ({after})"
