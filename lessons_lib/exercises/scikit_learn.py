"""Exercises for lesson 10."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import surprise
from lessons_lib.models import fit_scaler, knn_predict, standardize


def log_loss(random: Random) -> Exercise:
    def reference(expected: np.ndarray, p_yes: np.ndarray) -> float:
        return float(np.mean(surprise(np.where(expected == 1, p_yes, 1 - p_yes))))

    cases = [(np.array([1]), np.array([0.25])), (np.array([1, 0]), np.array([0.5, 0.75]))]
    cases += [(random.randint(0, 2, n), random.randint(1, 100, n) / 100) for n in (3, 5, 8, 12)]
    return Write(
        title="log loss",
        hint="`np.where(expected == 1, p_yes, 1 - p_yes)` is the probability given to each true class.",
        reference=reference,
        cases=cases,
        mistakes={
            "That is the natural logarithm. For bits, use `np.log2`.": lambda y, p: reference(y, p) * np.log(2),
            "The minus sign is missing: surprise is minus the logarithm.": lambda y, p: -reference(y, p),
            "That is the total surprise. Take the mean.": lambda y, p: reference(y, p) * len(y),
            "Where the true class is 0, its probability is `1 - p_yes`.": lambda y, p: np.mean(surprise(p)),
            "The two classes are the wrong way round.": lambda y, p: reference(1 - y, p),
        },
    )


def trade(random: Random) -> Exercise:
    loss = random.randint(46, 71) / 100

    def shortfall(given: np.ndarray) -> str | None:
        if not ((given > 0) & (given <= 1)).all():
            return "Each probability must be above 0, and at most 1."
        right, reached = np.sum(given > 0.5), np.mean(surprise(given))
        if right == 3 and abs(reached - loss) < 0.015:
            return None
        found = f"an accuracy of {right / 5:.0%} and a log loss of {reached:.2f} bits"
        return f"Those give {found}. Aim for 60% and {loss:.2f} bits."

    return Reach(
        title="lower loss, lower accuracy",
        hint="Make two examples wrong by as little as you can. Then use the other three to set the loss.",
        given={"loss": loss},
        shape=(5,),
        shortfall=shortfall,
    )


def alarms(random: Random) -> Exercise:
    caught, missed, false_alarms = random.randint(20, 60), random.randint(3, 15), random.randint(61, 200)
    cleared = 1000 - caught - missed - false_alarms
    recall, precision = caught / (caught + missed), caught / (caught + false_alarms)
    return WorkOut(
        title="read a confusion matrix",
        hint="Both start from the spam that was caught. Recall divides by its row's total, precision by its column's.",
        given={"caught": caught, "missed": missed, "false_alarms": false_alarms, "cleared": cleared},
        expected=[recall, precision],
        mistakes={
            "Those are the wrong way round. Recall is out of the real spam: a row.": [precision, recall],
            "Those are for the good mail. The class being looked for is spam.": [
                cleared / (cleared + false_alarms),
                cleared / (cleared + missed),
            ],
            "Each total must include the spam that was caught.": [caught / missed, caught / false_alarms],
            "Give shares from 0 to 1, not percentages.": [100 * recall, 100 * precision],
        },
    )


def leak(random: Random) -> Exercise:
    def reference(training: np.ndarray, new: np.ndarray) -> np.ndarray:
        return fit_scaler(training).transform(new)

    cases = [(np.array([[0.0], [2]]), np.array([[4.0], [6]]))]
    cases += [(random.uniform(0, 50, (n + 3, n)).round(), random.uniform(0, 90, (n, n)).round()) for n in (1, 2, 3)]
    return Write(
        title="a scaler that peeks",
        hint="`fit` learns the means and standard deviations. Which rows may it learn from?",
        reference=reference,
        cases=cases,
        starter=lambda training, new: standardize(np.vstack([training, new]))[len(training) :],
        mistakes={
            "The scaler was fitted on the new rows. Fit it on the training rows.": lambda _, new: standardize(new),
            "Those are the training rows. Transform the new ones.": lambda training, _: standardize(training),
        },
    )


def pipeline(random: Random) -> Exercise:
    def reference(training: np.ndarray, labels: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
        scaler = fit_scaler(training)
        return knn_predict(scaler.transform(training), labels, scaler.transform(new), k)

    # A failure quotes its case, so the first is easy to read. It needs both the scaler and `k`.
    rows = np.array([[0.0, 100], [0, 200], [0, 300], [1, 500], [1, 700]])
    cases = [(rows, np.array([0, 0, 0, 1, 1]), np.array([[1.0, 350]]), 1)]
    # Two classes, odd k and coordinates with many digits, so that no vote and no distance is tied.
    cases += [
        (
            random.uniform(0, (1, 900), (n, 2)).round(4),
            np.arange(n) % 2,
            random.uniform(0, (1, 900), (m, 2)).round(4),
            k,
        )
        for n, m, k in [(6, 3, 1), (8, 4, 3), (20, 25, 1), (20, 25, 3), (30, 25, 7)]
    ]
    return Write(
        title="a pipeline of your own",
        hint="Put `StandardScaler()` and `KNeighborsClassifier(n_neighbors=k)` in `make_pipeline`. Fit, then predict.",
        reference=reference,
        cases=cases,
        mistakes={
            "The features were not scaled, so the larger one decides everything.": knn_predict,
            "`k` was not passed on, so the classifier used its usual 5.": lambda a, b, new, k: reference(a, b, new, 5),
            "Those are predictions for the training rows. Predict for `new`.": lambda a, b, new, k: reference(
                a, b, a, k
            ),
        },
    )


EXERCISES = [log_loss, trade, alarms, leak, pipeline]
