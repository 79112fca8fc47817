"""Time each metric beside SciPy's or scikit-learn's: python -m benchmarks.metrics"""

from functools import partial

import numpy as np
from scipy import stats
from scipy.spatial import distance
from sklearn import metrics as sk

from lessons_lib import metrics

from .timing import best_times, duration, print_table, verdict


def errors_and_entropy(n):
    """(our function, the peer's name, the peer, the arguments of both)"""
    random = np.random.default_rng(0)
    pair, labels = tuple(random.normal(size=(2, n))), tuple(random.integers(3, size=(2, n)))
    counts = (random.integers(1, 100, size=n),)
    return [
        (metrics.sum_of_squared_errors, "n × `mean_squared_error`", lambda a, b: n * sk.mean_squared_error(a, b), pair),
        (metrics.mean_squared_error, "`mean_squared_error`", sk.mean_squared_error, pair),
        (metrics.root_mean_squared_error, "`root_mean_squared_error`", sk.root_mean_squared_error, pair),
        (metrics.mean_absolute_error, "`mean_absolute_error`", sk.mean_absolute_error, pair),
        (metrics.accuracy, "`accuracy_score`", sk.accuracy_score, labels),
        (metrics.entropy, "`stats.entropy`", partial(stats.entropy, base=2), counts),
    ]


def other_metrics(n):
    random = np.random.default_rng(0)
    pair, children = tuple(random.normal(size=(2, n))), random.integers(1, 100, size=(2, n // 2))
    return [
        (metrics.euclidean, "`distance.euclidean`", distance.euclidean, pair),
        (metrics.manhattan, "`distance.cityblock`", distance.cityblock, pair),
        (metrics.chebyshev, "`distance.chebyshev`", distance.chebyshev, pair),
        (metrics.minkowski, "`distance.minkowski`, p = 3", distance.minkowski, (*pair, 3)),
        (metrics.gini, "`stats.entropy` (neither has Gini)", stats.entropy, (children.ravel(),)),
        (metrics.information_gain, "`mutual_info_score`", mutual_information, (children.sum(axis=0), children)),
        (metrics.class_counts, "`np.unique_counts`", np.unique_counts, (random.integers(3, size=n),)),
    ]


def mutual_information(parent, children):
    return sk.mutual_info_score(None, None, contingency=children) / np.log(2)


def rows(cases, highest_ratio):
    for ours, peer_name, peer, arguments in cases:
        mine, theirs = best_times(partial(ours, *arguments), partial(peer, *arguments))
        ratio = mine / theirs
        target = f"≤ {highest_ratio}: {verdict(ratio <= highest_ratio)}"
        yield f"`{ours.__name__}`", peer_name, duration(mine), duration(theirs), f"{ratio:.2f}", target


def main():
    headings = ["Peer", "Ours", "Theirs", "Ours ÷ theirs", "Target"]
    print_table(["10 values", *headings], rows(errors_and_entropy(10), 0.2))
    print_table(["A million values", *headings], rows(errors_and_entropy(10**6) + other_metrics(10**6), 2))


if __name__ == "__main__":
    main()
