"""What the released README and docs told users to do still works."""

import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from lessons_lib import catalog, metrics, models
from lessons_lib.course.cli import main
from lessons_lib.course.editions import blank_edition, solved_edition
from lessons_lib.data import analysis, load_table
from tests.format_1.released import EXAMPLES, LESSONS
from tests.format_1.test_notebooks import run

BIRDS = pd.DataFrame(
    {
        "wing": [n + 30.5 * (n % 2) for n in range(24)],
        "mass": [n % 5 + 9.5 * (n % 2) for n in range(24)],
        "species": ["wren", "rook"] * 12,
    }
)
TABLE = {"points": [[0, 0], [0, 2], [10, 0], [10, 2]], "labels": ["a", "a", "b", "b"]}
LIBRARY = {
    "euclidean(a=[0, 0], b=[3, 4])": 5,
    "euclidean(np.array(points)[:, None], points).shape": (4, 4),
    "manhattan(a=[0, 0], b=[3, 4])": 7,
    "chebyshev(a=[0, 0], b=[3, 4])": 4,
    "minkowski(a=[0, 0], b=[3, 4], p=np.inf)": 4,
    "residuals(expected=[3, 5], predicted=[2, 12])": [1, -7],
    "sum_of_squared_errors(expected=[3, 5], predicted=[2, 12])": 50,
    "mean_squared_error(expected=[3, 5], predicted=[2, 12])": 25,
    "root_mean_squared_error(expected=[3, 5], predicted=[2, 12])": 5,
    "mean_absolute_error(expected=[3, 5], predicted=[2, 12])": 4,
    "accuracy(expected=labels, predicted=['a'] * 4)": 0.5,
    "class_counts(labels=['b'], classes=labels)": [0, 1],
    "proportions(counts=[3, 1])": [0.75, 0.25],
    "surprise(probability=0.25)": 2,
    "entropy(counts=[[2, 1, 1], [5, 0, 0]])": [1.5, 0],
    "gini(counts=[3, 1])": 0.375,
    "information_gain(parent_counts=[2, 2], children_counts=[[2, 0], [0, 2]], impurity=gini)": 0.5,
    "gain_ratio(parent_counts=[2, 2], children_counts=[[1, 0], [1, 0], [0, 1], [0, 1]])": 0.5,
    "fit_line(x=[0, 1], y=[1, 3])._asdict()": {"slope": 2, "intercept": 1},
    "fit_line([0, 1], [1, 3]).predict(x=[2])": [5],
    "list(gradient_descent(x=[1], y=[2], rate=0.1, start=(0, 0), steps=1))": [0, 0, 0.4, 0.4],
    "nearest(points=points, queries=[[9, 2]], k=2, p=1)": [3, 2],
    "knn_predict(points=points, labels=labels, queries=[[9, 2]], k=3, p=2)": ["b"],
    "split_gains(values=[1, 2, 3, 4], labels=labels, impurity=gini).thresholds": [1.5, 2.5, 3.5],
    "split_gains([1, 2, 3, 4], labels, gini).gains": [1 / 6, 0.5, 1 / 6],
    "best_split(values=[1, 2, 3, 4], labels=labels)._asdict()": {"threshold": 2.5, "gain": 1},
    "best_split([1, 1, 1, 1], labels) is None": True,
    "tree.depth, tree.leaf_count, tree.feature_count, len(tree.nodes)": [1, 2, 2, 3],
    "*tree.classes, *tree.predict(points=[[9, 9]]), tree.nodes[2].label": ["a", "b", "b", "b"],
    "root.depth, *root.counts, root.feature, root.threshold, root.gain": [0, 2, 2, 0, 5, 1],
    "root.children": [1, 2],
    "kmeans_plus_plus(points=points, k=2, seed=1).shape": (2, 2),
    "list(kmeans_steps(points=points, centers=[[0, 0], [9, 0]]))[-1].centers": [0, 1, 10, 1],
    "next(kmeans_steps(points, [[0, 0], [9, 0]])).labels": [0, 0, 1, 1],
    "kmeans(points=points, k=2, seed=0).sse": 4,
    "*pca(points=points).components[0], *pca(points).mean": [1, 0, 5, 1],
    "pca(points).variances": [100 / 3, 4 / 3],
    "pca(points).restore(coordinates=pca(points).project(points=[[0, 2]], keep=1))": [0, 1],
    "fit_scaler(points=points).mean, fit_scaler(points).scale": [5, 1, 5, 1],
    "fit_scaler(points).transform(points=[[15, 1]])": [2, 0],
    "standardize(points=[[1, 7], [3, 7]])": [-1, 0, 1, 0],
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("folder", [[], ["elsewhere"]])
def test_start_copies_the_lessons(folder, tmp_path):
    main(["start", *folder, "--no-launch"])
    copied = {path.stem for path in (tmp_path / (folder or ["my-lessons"])[0]).iterdir()}
    assert copied >= {*LESSONS, "formulas"}


@pytest.mark.parametrize(("code", "expected"), LIBRARY.items())
def test_each_row_of_the_library_reference(code, expected):
    tree = models.grow_tree(**TABLE, max_depth=None, impurity=metrics.entropy)
    names = vars(metrics) | vars(models) | TABLE | {"np": np, "tree": tree, "root": tree.nodes[0]}
    result = eval(f"({code})", names)
    if isinstance(expected, list):
        result = np.ravel(result).tolist()
    assert result == pytest.approx(expected)


def test_the_library_pages_example():
    groups = {"labels": list("aabb"), "left": list("aa"), "right": list("bb")}
    assert eval(EXAMPLES["library"][0], vars(metrics) | groups) == 1


def test_the_tables_pages_examples(tmp_path):
    BIRDS.to_csv("birds.csv", index=False)
    BIRDS.to_excel("birds.xlsx", sheet_name="2024", index=False)
    names = {"content": (tmp_path / "birds.csv").read_bytes()}
    for example in EXAMPLES["tables"]:
        exec(example, names)
    assert names["table"].to_dict("list") == BIRDS.to_dict("list")
    assert "24" in names["notes"][0]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_table_readers_options(tmp_path):
    (tmp_path / "odd.txt").write_text("title\nя;1,5\nж;-999\nю;2,5\n", encoding="cp1251")
    layout = {"separator": ";", "decimal": ",", "header": False, "skip": 1}
    table = load_table("odd.txt", encoding="cp1251", missing=["-999"], **layout)
    assert list(table["column 1"]) == ["я", "ж", "ю"]
    assert table["column 2"].sum() == 4


def test_the_steps_of_an_analysis():
    features = ["wing", "mass"]
    assert analysis.describe_columns(table=BIRDS) is not None
    assert analysis.score_model(BIRDS, features, "species", shuffle=1).model == 1
    results = [
        analysis.nearest_rows(table=BIRDS, features=features, row=0),
        analysis.rank_features(table=BIRDS, features=features, target="species"),
        analysis.find_clusters(table=BIRDS, features=features, k=2),
    ]
    assert all(hasattr(result, "notes") for result in results)


def test_the_authoring_pages_explorer():
    names = {}
    exec(EXAMPLES["authoring"][0], names)
    explorer = names["between"]()
    explorer.controls["share"].value = 0.5
    explorer.refresh()
    assert explorer.error is None
    assert [(line.name, line.shown) for line in explorer.readout] == [("Walked", "5.00")]


def test_the_authoring_pages_exercise_and_lesson(tmp_path, monkeypatch, capsys):
    _, exercise, lesson = EXAMPLES["authoring"]
    names = {}
    exec(exercise, names)
    monkeypatch.setitem(sys.modules, "lessons_lib.exercises.midpoints", SimpleNamespace(**names))
    monkeypatch.setattr(catalog, "NOTEBOOKS", tmp_path)
    (tmp_path / "source").mkdir()
    (tmp_path / "source/12_midpoints.py").write_text(lesson, encoding="utf-8")
    solved = solved_edition("12_midpoints", seed=3)
    assert run(blank_edition(solved))["work"].verdicts["halfway"].status == "not attempted"
    work = run(solved)["work"]
    assert work.verdicts["halfway"].status == "right"
    assert f"between {work.given('halfway').a} and" in solved.cells[1].source
    work.hint("halfway")
    assert "Halfway between two numbers is their mean." in capsys.readouterr().out
