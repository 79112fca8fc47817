"""Exercises for lesson 10."""

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import surprise
from lessons_lib.models import fit_scaler, knn_predict, standardize


def log_loss(random: Random) -> Exercise:
    def reference(expected: np.ndarray, p_yes: np.ndarray) -> float:
        return float(np.mean(surprise(np.where(expected == 1, p_yes, 1 - p_yes))))

    cases = [(np.array([1]), np.array([0.25])), (np.array([1, 0]), np.array([0.5, 0.75]))]
    cases += [(random.randint(0, 2, n), random.randint(1, 100, n) / 100) for n in (3, 5, 8, 12)]
    return Write(
        title="log loss",
        hint="Read the formula from the inside out. It has three steps.",
        method="Use `np.where` to get the probability given to each true class. Turn those into "
        "surprises, with minus the logarithm. Then take the mean.",
        reasoning="Only the probability of what really happened counts. Its logarithm is "
        "negative, so the minus sign makes the surprise positive.",
        reference=reference,
        cases=cases,
        mistakes={
            "That is the natural logarithm. For bits, use `np.log2`.": (
                lambda expected, p_yes: reference(expected, p_yes) * np.log(2)
            ),
            "The minus sign is missing: surprise is minus the logarithm.": (
                lambda expected, p_yes: -reference(expected, p_yes)
            ),
            "That is the total surprise. Take the mean.": (
                lambda expected, p_yes: reference(expected, p_yes) * len(expected)
            ),
            "Where the true class is 0, its probability is `1 - p_yes`.": (
                lambda expected, p_yes: np.mean(surprise(p_yes))
            ),
            "The two classes are the wrong way round.": (
                lambda expected, p_yes: reference(1 - expected, p_yes)
            ),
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

    bits_left = 5 * loss - 2 * surprise(0.49)  # after two narrow misses
    sure = round(float(2 ** (-bits_left / 3)), 2)
    return Reach(
        title="lower loss, lower accuracy",
        hint="Two of the five must be wrong. What is the cheapest way to be wrong?",
        method="Put two dots at 0.49. Then raise the other three until the loss is low enough.",
        reasoning="A narrow miss costs only about one bit. Three confident right answers save "
        "more than the two misses add, so the loss falls although the accuracy falls too.",
        given={"loss": loss},
        shape=(5,),
        shortfall=shortfall,
        example=[0.49, 0.49, sure, sure, sure],
    )


def alarms(random: Random) -> Exercise:
    caught = random.randint(20, 60)
    missed = random.randint(3, 15)
    false_alarms = random.randint(61, 200)
    cleared = 1000 - caught - missed - false_alarms
    recall, precision = caught / (caught + missed), caught / (caught + false_alarms)
    return WorkOut(
        title="read a confusion matrix",
        hint="Which class is the filter looking for? Which cell holds its finds?",
        method="Both start from the spam that was caught. Recall divides it by its row's total, "
        "and precision by its column's total.",
        reasoning=f"The filter caught {caught} of the {caught + missed} real spam emails. "
        f"To do so, it called {caught + false_alarms} emails spam.",
        given={
            "caught": caught,
            "missed": missed,
            "false_alarms": false_alarms,
            "cleared": cleared,
        },
        expected=[recall, precision],
        mistakes={
            "Those are the wrong way round. Recall is out of the real spam.": [precision, recall],
            "Those are for the good mail. The class being looked for is spam.": [
                cleared / (cleared + false_alarms),
                cleared / (cleared + missed),
            ],
            "Each total must include the spam that was caught.": [
                caught / missed,
                caught / false_alarms,
            ],
            "Give shares from 0 to 1, not percentages.": [100 * recall, 100 * precision],
        },
    )


def mushrooms(random: Random) -> Exercise:
    return Choose(
        title="choose a measure",
        hint="Name the deadly mistake. Is it a false positive, or a false negative?",
        method="A bad mushroom that is called safe is a false positive. Look for the formula in "
        "which false positives are the only mistakes that count.",
        reasoning="Precision asks: of the mushrooms that the app calls safe, what share really "
        "are? Those are the ones that get eaten.",
        expected="precision",
        misleading={
            "recall": "Recall counts only the safe mushrooms. An app that calls every mushroom "
            "safe, the deadly ones too, has perfect recall.",
            "accuracy": "Accuracy counts a wasted mushroom and a poisoning as one mistake each, "
            "so an app could raise it by trading two of the first for one of the second.",
        },
    )


def cheapest(random: Random) -> Exercise:
    def costs(
        scores: np.ndarray, expected: np.ndarray, thresholds: np.ndarray, miss_cost: float
    ) -> np.ndarray:
        called_ill = scores > thresholds[:, None]
        false_alarms = np.sum(called_ill & (expected == 0), axis=1)
        misses = np.sum(~called_ill & (expected == 1), axis=1)
        return false_alarms + miss_cost * misses

    def reference(
        scores: np.ndarray, expected: np.ndarray, thresholds: np.ndarray, miss_cost: float
    ) -> float:
        return thresholds[costs(scores, expected, thresholds, miss_cost).argmin()]

    five = np.array([0.1, 0.3, 0.4, 0.5, 0.9]), np.array([0, 1, 0, 0, 1])
    cases = [(*five, np.array([0.2, 0.6]), miss_cost) for miss_cost in (5, 1)]
    cases.append((*five, np.array([0.3, 0.5, 0.9]), 5))  # scores that are right on a threshold
    while len(cases) < 12:
        expected = random.randint(0, 2, 30)
        scores = (random.uniform(0, 0.75, 30) + 0.25 * expected).round(3)
        case = scores, expected, np.arange(1, 10) / 10, random.randint(1, 6)
        lowest, next_lowest = np.sort(costs(*case))[:2]
        if lowest < next_lowest:
            cases.append(case)
    return Write(
        title="the cheapest threshold",
        hint="Start with one threshold. How would you count the healthy people who are above it?",
        method="`scores[expected == 0]` holds the healthy people's scores, and `np.sum` counts "
        "the `True`s of a comparison. List the cost of every threshold, and use `np.argmin`.",
        reasoning="The cost is a loss, and the loop is a search for its lowest point. The dearer "
        "a miss is, the lower the best threshold tends to be.",
        reference=reference,
        cases=cases,
        mistakes={
            "That treats a miss and a false alarm alike. Multiply the misses by `miss_cost`.": (
                lambda scores, expected, thresholds, _: reference(scores, expected, thresholds, 1)
            ),
            "That is the lowest cost. Give back its threshold.": (
                lambda scores, ill, cuts, cost: costs(scores, ill, cuts, cost).min()
            ),
            "That is a place in the list. Look it up in `thresholds`.": (
                lambda scores, ill, cuts, cost: costs(scores, ill, cuts, cost).argmin()
            ),
            "A score that is exactly on the threshold is not above it.": (
                lambda scores, ill, cuts, cost: reference(scores + 1e-9, ill, cuts, cost)
            ),
        },
    )


def leak(random: Random) -> Exercise:
    def reference(training: np.ndarray, new: np.ndarray) -> np.ndarray:
        return fit_scaler(training).transform(new)

    cases = [(np.array([[0.0], [2]]), np.array([[4.0], [6]]))]
    for n in (1, 2, 3):
        training = random.uniform(0, 50, (n + 3, n)).round()
        cases.append((training, random.uniform(0, 90, (n, n)).round()))
    return Write(
        title="a scaler that peeks",
        hint="Which line learns something? Which rows does it see?",
        method="`fit` learns the means and standard deviations. Give it the training rows alone.",
        reasoning="The new rows stand for data that has not arrived yet, so they can have no say "
        "in anything that is learned, even a mean.",
        reference=reference,
        cases=cases,
        starter=lambda training, new: fit_scaler(np.vstack([training, new])).transform(new),
        mistakes={
            "The scaler was fitted on the new rows. Fit it on the training rows.": (
                lambda training, new: standardize(new)
            ),
            "Those are the training rows. Transform the new ones.": (
                lambda training, new: standardize(training)
            ),
        },
    )


def pipeline(random: Random) -> Exercise:
    def reference(training: np.ndarray, labels: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
        scaler = fit_scaler(training)
        return knn_predict(scaler.transform(training), labels, scaler.transform(new), k)

    def table(rows: int) -> np.ndarray:
        return random.uniform(0, (1, 900), (rows, 2)).round(4)

    # A failure quotes its case, so the first is easy to read. It needs both the scaler and `k`.
    easy = np.array([[0.0, 100], [0, 200], [0, 300], [1, 500], [1, 700]])
    cases = [(easy, np.array([0, 0, 0, 1, 1]), np.array([[1.0, 350]]), 1)]
    # Two classes, odd k and coordinates with many digits, so that no vote and no distance is tied.
    for known, unknown, k in [(6, 3, 1), (8, 4, 3), (20, 25, 1), (20, 25, 3), (30, 25, 7)]:
        cases.append((table(known), np.arange(known) % 2, table(unknown), k))
    return Write(
        title="a pipeline of your own",
        hint="A pipeline is used like any other model: make it, fit it, and ask it to predict.",
        method="Give `make_pipeline` a scaler and then a classifier, whose `n_neighbors` is `k`. "
        "Fit it on the training rows and their labels. Predict for the new rows.",
        reasoning="The scaler learns during `fit`, from the training rows alone. During `predict` "
        "it puts the new rows on that same scale, so nothing can leak.",
        reference=reference,
        cases=cases,
        mistakes={
            "The features were not scaled, so the larger one decides everything.": knn_predict,
            "`k` was not passed on, so the classifier used its usual 5.": (
                lambda training, labels, new, k: reference(training, labels, new, 5)
            ),
            "Those are predictions for the training rows. Predict for `new`.": (
                lambda training, labels, new, k: reference(training, labels, training, k)
            ),
        },
    )


EXERCISES = [log_loss, trade, alarms, mushrooms, cheapest, leak, pipeline]
