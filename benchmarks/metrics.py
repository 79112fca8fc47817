"""Time each metric beside SciPy's or scikit-learn's: python -m benchmarks.metrics"""

from functools import partial

import numpy as np
from scipy import special, stats
from scipy.spatial import distance
from sklearn import metrics as sk

from lessons_lib import metrics

from .timing import best_times, duration, print_table


def errors_and_entropy(n):
    """Our function, its peer, and the arguments of both."""
    random = np.random.default_rng(0)
    pair = tuple(random.normal(size=(2, n)))
    return [
        (metrics.sum_of_squared_errors, sk.mean_squared_error, pair),
        (metrics.mean_squared_error, sk.mean_squared_error, pair),
        (metrics.root_mean_squared_error, sk.root_mean_squared_error, pair),
        (metrics.mean_absolute_error, sk.mean_absolute_error, pair),
        (metrics.r_squared, sk.r2_score, pair),
        (metrics.accuracy, sk.accuracy_score, tuple(random.integers(3, size=(2, n)))),
        (metrics.entropy, stats.entropy, (random.integers(1, 100, size=n),)),
    ]


def other_metrics(n):
    random = np.random.default_rng(0)
    pair = tuple(random.normal(size=(2, n)))
    labels = tuple(random.integers(2, size=(2, n)))
    counts = tuple(random.integers(1, 100, size=(2, n)))
    children = random.integers(1, 100, size=(2, n // 2))
    return [
        (metrics.euclidean, distance.euclidean, pair),
        (metrics.manhattan, distance.cityblock, pair),
        (metrics.chebyshev, distance.chebyshev, pair),
        (metrics.minkowski, distance.minkowski, (*pair, 3)),
        (metrics.cosine_similarity, distance.cosine, pair),
        (metrics.hamming, distance.hamming, labels),
        (metrics.gini, stats.entropy, counts[:1]),
        (metrics.information_gain, mutual_info_score, (children.sum(axis=0), children)),
        (metrics.class_counts, np.unique_counts, labels[:1]),
        (metrics.cross_entropy, stats.entropy, counts),
        (metrics.kl_divergence, stats.entropy, counts),
        (metrics.softmax, special.softmax, pair[:1]),
        (metrics.area_under_roc, sk.roc_auc_score, (labels[0], pair[0])),
    ]


def mutual_info_score(parent, children):
    return sk.mutual_info_score(None, None, contingency=children)


def rows(cases):
    for ours, peer, arguments in cases:
        mine, theirs = best_times(partial(ours, *arguments), partial(peer, *arguments))
        names = f"`{ours.__name__}`", f"`{peer.__name__}`"
        yield *names, duration(mine), duration(theirs), f"{mine / theirs:.2f}"


def main():
    headings = ["Peer", "Ours", "Theirs", "Ours ÷ theirs"]
    print_table(["10 values", *headings], rows(errors_and_entropy(10)))
    large = errors_and_entropy(10**6) + other_metrics(10**6)
    print_table(["A million values", *headings], rows(large))


if __name__ == "__main__":
    main()
