"""Ordinary pandas and scikit-learn that repeats what the table explorer did.

Every name from a file goes in through `repr`, so it stays text.
"""

import re
from collections.abc import Mapping
from textwrap import dedent, indent
from typing import Any, NamedTuple

from lessons_lib.data.analysis import Clusters, ExaminedTable, ModelScore
from lessons_lib.data.analysis.examples import has_fractions
from lessons_lib.data.analysis.features import MOST_WORDS
from lessons_lib.data.analysis.scoring import NEIGHBOURS
from lessons_lib.data.analysis.similar_rows import STARTS, TIE_DIGITS
from lessons_lib.data.analysis.splitting import STRETCHES, TEST_SHARE, Split
from lessons_lib.data.analysis.times import COMPACT_DATE
from lessons_lib.data.analysis.uncertainty import UNSEEN_MISTAKES
from lessons_lib.explorers.your_own_data.source import Loaded
from lessons_lib.explorers.your_own_data.steps import rmse_format

# Each of these is imported if the code uses it.
_IMPORTS = {
    "scipy": ["stats"],
    "sklearn.cluster": ["KMeans"],
    "sklearn.compose": ["make_column_selector", "make_column_transformer"],
    "sklearn.decomposition": ["PCA"],
    "sklearn.dummy": ["DummyClassifier", "DummyRegressor"],
    "sklearn.impute": ["SimpleImputer"],
    "sklearn.metrics": ["accuracy_score", "mutual_info_score", "root_mean_squared_error"],
    "sklearn.model_selection": ["train_test_split"],
    "sklearn.neighbors": ["KNeighborsClassifier", "KNeighborsRegressor"],
    "sklearn.pipeline": ["make_pipeline"],
    "sklearn.preprocessing": ["OneHotEncoder", "StandardScaler"],
    "sklearn.tree": ["DecisionTreeClassifier"],
}

_PREPARE = f"""
    # Fill and scale the numbers, and one-hot encode the words.
    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    one_hot = OneHotEncoder(handle_unknown="ignore", max_categories={MOST_WORDS})
    prepare = make_column_transformer(
        (make_pipeline(fill, StandardScaler()), make_column_selector(dtype_include="number")),
        (one_hot, make_column_selector(dtype_exclude="number")),
        sparse_threshold=0,
    )
"""


class Choices(NamedTuple):
    """What the controls say. `ranked` is the features, and the IDs that are not among them."""

    features: list[str]
    ranked: list[str]
    target: str | None
    kind: str | None
    row: int
    shuffle: int
    k: int


def repeat_code(
    loaded: Loaded, table: ExaminedTable, chosen: Choices, results: Mapping[str, Any]
) -> str:
    """A function and its call. `results` has each step's result, or None if it failed."""
    blocks = [_reading(loaded, table, chosen), _PREPARE]
    if results["nearest"]:
        blocks.append(_nearest(chosen.row))
    if clusters := results["clusters"]:
        blocks.append(_clusters(table, clusters, chosen.k))
    ranking, score = results["gain"], results["model"]
    if ranking or score:
        blocks.append(_split(table, (score or ranking).split, chosen.shuffle))
    if ranking:
        blocks.append(_gains(ranking.split.kind, chosen.ranked))
    if score:
        blocks += [_model(score, chosen.features), _likely_range(score)]
    body = "\n\n".join(dedent(block).strip() for block in blocks)
    imports = ["import numpy as np", "import pandas as pd"]
    for module, names in _IMPORTS.items():
        if used := [name for name in names if re.search(rf"\b{name}[.(]", body)]:
            imports.append(f"from {module} import {', '.join(used)}")
    lines = "\n".join([*imports, *loaded.imports, "", body])
    return f"def repeat_analysis():\n{indent(lines, '    ')}\n\n\nrepeat_analysis()"


def _reading(loaded: Loaded, table: ExaminedTable, chosen: Choices) -> str:
    lines = [loaded.code]
    for name, column in table.columns.items():
        if column.holds == "dates":
            options = f'format={column.date_formats[0]!r}, errors="coerce", utc=True'
            days = '(dates - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)'
            as_text = '.astype("Int64").astype(str)' if COMPACT_DATE in column.date_formats else ""
            lines += [f"dates = pd.to_datetime(table[{name!r}]{as_text}, {options})"]
            lines += [f"table[{name!r}] = {days}"]
    return "\n".join([*lines, f"features = {chosen.features!r}"])


def _nearest(row: int) -> str:
    return f"""
        # The nearest rows.
        points = prepare.fit_transform(table[features])
        distances = pd.Series(np.linalg.norm(points - points[{row}], axis=1)).round({TIE_DIGITS})
        for row, distance in distances.drop({row}).sort_values(kind="stable").head(5).items():
            print(f"row {{row}} is {{distance:.2f}} away")
    """


def _clusters(table: ExaminedTable, clusters: Clusters, k: int) -> str:
    rows = "table"
    if len(clusters.rows) < len(table.table):
        rows = f"table.sample({len(clusters.rows)}, random_state=0).sort_index()"
    return f"""
        # Clusters.
        points = prepare.fit_transform({rows}[features])
        clusters = KMeans({k}, n_init={STARTS}, random_state=0).fit(points)
        components = PCA(min(2, points.shape[1]), random_state=0).fit(points)
        print(f"SSE of the clusters: {{clusters.inertia_:,.1f}}")
        print(f"variance kept: {{components.explained_variance_ratio_.sum():.0%}}")
    """


def _split(table: ExaminedTable, split: Split, shuffle: int) -> str:
    lines = ["# Training rows and test rows.", f"target = {split.target!r}"]
    if split.kind == "classes" and has_fractions(table, split.target):
        lines.append('table[target] = table[target].rank(method="dense")  # number the classes')
    lines.append("rows = table.dropna(subset=[target])")
    if split.sample:
        lines.append(f"rows = rows.sample({split.sample}, random_state=0).sort_index()")
    lines += _by_time(split) if split.is_in_time_order else _at_random(split, shuffle)
    return "\n".join(lines)


def _by_time(split: Split) -> list[str]:
    lines, when = [], "rows.index"
    if split.time is not None:
        when = f"rows[{split.time!r}]"
        lines = [f'rows = rows[{when}.notna()].sort_values({split.time!r}, kind="stable")']
    if split.repeats_in:
        lines.append(f"rows = rows.drop_duplicates({split.repeats_in!r})")
    return [
        *lines,
        f"is_latest = {when} >= {when}.to_numpy()[int(len(rows) * {1 - TEST_SHARE})]",
        "training, test = rows[~is_latest], rows[is_latest]",
    ]


def _at_random(split: Split, shuffle: int) -> list[str]:
    def drawing_lots(rows: str) -> str:
        stratify = f", stratify={rows}[target]" if split.is_stratified else ""
        return f"train_test_split({rows}, test_size={TEST_SHARE}{stratify}, random_state={shuffle})"

    if not split.repeats_in and not split.has_lone_class:
        return [f"training, test = {drawing_lots('rows')}"]
    lines = ["case = rows.index.to_series()"]
    if split.repeats_in:
        lines = [f"repeats = rows.groupby({split.repeats_in!r}, dropna=False)"]
        sets = f" * len(rows) + repeats.cumcount() // {split.copies}" if split.copies else ""
        lines.append(f"case = repeats.ngroup(){sets}  # repeats share a number, and stay together")
    lines.append("firsts = rows[~case.duplicated()]")
    if split.has_lone_class:
        lines.append("firsts = firsts[firsts[target].duplicated(keep=False)]  # no class of one")
    return [
        *lines,
        f"_, held_back = {drawing_lots('firsts')}",
        "is_test = case.isin(case[held_back.index])",
        f"training, test = rows[~is_test].sample(frac=1, random_state={shuffle}), rows[is_test]",
    ]


def _gains(kind: str, ranked: list[str]) -> str:
    bands = "np.ceil(4 * training[target].rank(pct=True))  # four bands, by size"
    return f"""
        # Information gain, on the training rows. A column of numbers is cut in two.
        classes = {"training[target]" if kind == "classes" else bands}
        print(f"entropy: {{stats.entropy(classes.value_counts(), base=2):.3f}}")
        for name in {ranked!r}:
            known = training[name].notna()
            groups, gain = training[name][known], 0
            if groups.nunique() > 1:
                if pd.api.types.is_numeric_dtype(groups):
                    ranks = groups.rank().to_numpy()[:, None]
                    tree = DecisionTreeClassifier(max_depth=1, criterion="entropy")
                    groups = tree.fit(ranks, classes[known]).apply(ranks)
                gain = known.mean() * mutual_info_score(groups, classes[known]) / np.log(2)
            print(f"gain of {{name}}: {{gain:.3f}}")
    """


def _model(score: ModelScore, features: list[str]) -> str:
    family, measure, form = "Regressor", "root_mean_squared_error", rmse_format(score)
    if score.kind == "classes":
        family, measure, form = "Classifier", "accuracy_score", ".1%"
    lines = [
        "# The model, and the baseline.",
        f'model = make_pipeline(prepare, KNeighbors{family}({NEIGHBOURS}, algorithm="brute"))',
    ]
    contestants = [(f"model {rival.label}", repr(rival.features)) for rival in score.rivals]
    contestants.append(
        ("model", "features" if score.features == features else repr(score.features))
    )
    for label, columns in contestants:
        lines += [
            f"used = {columns}",
            "predicted = model.fit(training[used], training[target]).predict(test[used])",
            f'print({label + ":"!r}, f"{{{measure}(test[target], predicted):{form}}}")',
        ]
    if score.guess is None:
        lines.append("guessed = [training[target].iloc[-1], *test[target].iloc[:-1]]")
    else:
        lines.append(f"guessed = Dummy{family}().fit(training, training[target]).predict(test)")
    lines.append(f'print("baseline:", f"{{{measure}(test[target], guessed):{form}}}")')
    return "\n".join(lines)


def _likely_range(score: ModelScore) -> str:
    split, form = score.split, rmse_format(score)
    pieces = "case[test.index]" if split.repeats_in else "test.index"
    if split.is_in_time_order:
        pieces = f"np.arange(len(test)) * {STRETCHES} // len(test)  # stretches of time"
    if split.kind == "classes":
        values = "(test[target] == said).astype(float)"
        ends = f"""
            margin = max(margin, {UNSEEN_MISTAKES} / len(test))  # rare mistakes may not show
            low, high = max(values.mean() - margin, 0), min(values.mean() + margin, 1)
            print(f"likely range of the {{label}}: {{low:.1%}} to {{high:.1%}}")"""
    else:
        values = "(test[target] - said) ** 2"
        ends = f"""
            low, high = max(values.mean() - margin, 0) ** 0.5, (values.mean() + margin) ** 0.5
            print(f"likely range of the {{label}}: {{low:{form}}} to {{high:{form}}}")"""
    return f"""
        # 95% confidence intervals. Test rows in one piece count as one piece of evidence.
        pieces = {pieces}
        for label, said in [("model", predicted), ("baseline", guessed)]:
            values = {values}
            totals = (values - values.mean()).groupby(pieces).sum()
            error = totals.std() * len(totals) ** 0.5 / len(test)
            margin = stats.t.ppf(0.975, len(totals) - 1) * error{ends}
    """
