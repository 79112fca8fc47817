"""Why rows in time order must be tested on the latest ones."""

import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from lessons_lib.explorers.engine import Explorer, Reading, Readout, Sheet, choice, slider, style
from lessons_lib.metrics import root_mean_squared_error

DAYS = 100
TEST_DAYS = 25


def made_up_prices(seed: int) -> np.ndarray:
    """A price around 50, which each day takes a step that is pure chance."""
    walk = np.random.RandomState(seed).normal(0, 1.2, DAYS).cumsum()
    return 50 + walk - (walk.min() + walk.max()) / 2


def two_tests() -> Explorer:
    """Predict a price from its day, and test on shuffled days or on the latest."""
    sheet = Sheet(2.1, 1, height=370)
    history, chart = sheet.panels
    history.setup("A price that moves by pure chance", (0, DAYS), (38, 62), "day", "price")
    marks = {"training": (style.TRAINING, "."), "test": (style.ORANGE, "s")}
    history.key(marks | {"predicted": (style.MODEL, "X"), "mean": (style.GREY, "dashed")})
    chart.setup("RMSE", ["model", "mean", "day\nbefore"], (0, 10))
    tested = choice("test on", ["shuffled days", "the latest days"])
    series = slider("price series", range(1, 7), 1)
    shuffled = np.random.RandomState(0).permutation(np.arange(1, DAYS))  # day 0 has no day before

    def draw() -> Readout:
        days, prices = np.arange(DAYS), made_up_prices(series.value - 1)
        test = shuffled[:TEST_DAYS] if tested.index == 0 else days[-TEST_DAYS:]
        training = np.setdiff1d(days, test)
        model = KNeighborsRegressor(5).fit(training[:, None], prices[training])
        predicted = model.predict(test[:, None] - 0.1)  # of two days as near, the earlier wins
        mean = prices[training].mean()
        errors = [
            root_mean_squared_error(prices[test], said)
            for said in (predicted, np.full(TEST_DAYS, mean), prices[test - 1])
        ]
        real, guessed = np.column_stack([days, prices]), np.column_stack([test, predicted])
        history.curve([0, DAYS], [mean, mean], style.GREY, width=1.5, dash="dashed")
        history.segments(real[test], guessed, style.MODEL, width=1)
        history.dots(real[training], style.TRAINING, size=3.5)
        history.dots(real[test], style.ORANGE, shape="s", size=5.5)
        history.dots(guessed, style.MODEL, shape="X", size=6.5)
        chart.bars(errors, [style.MODEL, style.GREY, style.GREY])
        return [
            Reading("Model", "RMSE of the 5 nearest training days", errors[0], style.MODEL),
            Reading("Mean", "RMSE of always saying the training mean", errors[1], style.GREY),
            Reading("Day before", "RMSE of repeating the last price", errors[2], style.GREY),
        ]

    alt = "A price on 100 days, with the model's prediction for 25 test days, and three RMSEs."
    return Explorer(sheet, [tested, series], draw, alt)
