"""Seeded tables of each kind, with nothing to learn or with a plain signal. The target is "y"."""

import numpy as np
import pandas as pd


def dates(rows):
    return pd.date_range("2024-01-01", periods=rows).strftime("%Y-%m-%d")


def measurements(random, rows=200):
    return pd.DataFrame(random.normal(size=(rows, 3)).round(2), columns=list("abc"))


def yes_or_no(values):
    return np.where(values > 0, "yes", "no")


def noise(random):
    return measurements(random).assign(y=yes_or_no(random.normal(size=200)))


def noise_in_numbers(random):
    return measurements(random).assign(y=random.normal(size=200))


def five_times(table, random):
    return pd.concat([table] * 5).sample(frac=1, random_state=random).reset_index(drop=True)


def repeats(random):
    return five_times(noise(random), random)


def repeats_of_ratings(random):
    ratings = pd.DataFrame(random.integers(1, 6, (200, 3)), columns=list("abc"))
    return five_times(ratings.assign(y=yes_or_no(random.normal(size=200))), random)


def repeats_of_words(random):
    words = pd.DataFrame(random.choice(list("pqr"), (100, 2)), columns=list("ab"))
    return five_times(words.assign(y=yes_or_no(random.normal(size=100))), random)


def repeats_with_ids_and_dates(random):
    return five_times(noise_in_numbers(random), random).assign(row=range(1000), day=dates(1000))


def patients(random):
    visits = five_times(noise(random)[:60].assign(patient_id=range(60)), random)
    return visits.assign(a=visits["a"] + random.normal(0, 0.05, 300))


def walks_without_dates(random):
    return pd.DataFrame(random.normal(size=(200, 3)).cumsum(axis=0).round(2), columns=list("aby"))


def walks(random):
    return walks_without_dates(random).assign(day=dates(200))


def walks_of_classes(random):
    table = walks(random)
    return table.assign(y=yes_or_no(table["y"] - table["y"].median()))


def rising_ids(random):
    invoices = 5000 + random.integers(1, random.choice([3, 10, 60]), 200).cumsum()
    return measurements(random).assign(invoice=invoices, y=["paid"] * 120 + ["open"] * 80)


def shuffled_ids(random):
    table = rising_ids(random).assign(invoice=5000 + random.integers(1, 8, 200).cumsum())
    return table.sample(frac=1, random_state=random)


def signal(random):
    table = measurements(random)
    return table.assign(y=yes_or_no(table["a"] + random.normal(0, 0.3, 200)))


def signal_in_numbers(random):
    table = measurements(random)
    return table.assign(y=3 * table["a"] + random.normal(size=200))


def signal_in_one_word(random):
    smokes = random.normal(size=200)
    return pd.DataFrame(
        {"a": yes_or_no(smokes), "y": yes_or_no(smokes + random.normal(0, 0.3, 200))}
    )


def signal_with_repeats(random):
    return five_times(signal(random), random)


def signal_by_date(random):
    return signal_in_numbers(random).assign(day=dates(200))


def signal_with_ids(random):
    return signal(random).assign(invoice=5000 + random.integers(1, 9, 200).cumsum())


NOTHING_TO_LEARN = [
    noise,
    noise_in_numbers,
    repeats,
    repeats_of_ratings,
    repeats_of_words,
    repeats_with_ids_and_dates,
    patients,
    walks,
    walks_without_dates,
    walks_of_classes,
    rising_ids,
    shuffled_ids,
]
PLAIN_SIGNAL = [
    signal,
    signal_in_numbers,
    signal_in_one_word,
    signal_with_repeats,
    signal_by_date,
    signal_with_ids,
]
