"""A table to practise on, with the faults that real files have."""

import numpy as np
import pandas as pd

from lessons_lib.data.sets import wine


def practice_table() -> pd.DataFrame:
    """Part of the `wine` data, made untidy on purpose.

    The measurements are real. Added here: a bottle number, the country, words for the colour
    intensity, and blanks.

    >>> practice_table().shape
    (178, 9)
    """
    wines = wine()
    real = pd.DataFrame(wines.points, columns=wines.feature_names)
    table = real[["alcohol", "ash", "flavanoids", "magnesium", "proline"]].copy()
    table.loc[7::15, "magnesium"] = np.nan
    table.insert(0, "bottle", table.index + 1)
    table.insert(1, "country", "Italy")
    table["shade"] = np.array(["pale", "medium", "deep"])[
        np.digitize(real["color_intensity"], [3.5, 6])
    ]
    table["variety"] = np.array(["A", "B", "C"])[wines.targets]
    return table
