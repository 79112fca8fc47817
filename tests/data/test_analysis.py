import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import entropy, ttest_1samp, ttest_rel
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, mutual_info_score, root_mean_squared_error
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from lessons_lib.data import analysis

FEATURES = ["x", "y", "word"]


def untidy(seed, n=120):
    random = np.random.default_rng(seed)
    x, y = random.normal(size=n), random.lognormal(5, 1, n)
    table = pd.DataFrame(
        {"x": x, "y": y, "word": random.choice(list("pqr"), n)}, index=random.permutation(n)
    )
    table["amount"] = 3 * x + random.normal(size=n)
    table["sign"] = np.where(table["amount"] > 0.5, "up", "down")
    table.loc[random.random(n) < 0.1, "y"] = np.nan
    return table


def peer():
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    return make_column_transformer(
        (numbers, ["x", "y"]), (OneHotEncoder(handle_unknown="ignore"), ["word"])
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("target", "model", "dummy", "measure"),
    [
        ("sign", KNeighborsClassifier, DummyClassifier, accuracy_score),
        ("amount", KNeighborsRegressor, DummyRegressor, root_mean_squared_error),
    ],
)
def test_scores_agree_with_a_pipeline_fitted_on_the_training_rows(
    seed, target, model, dummy, measure
):
    table = untidy(seed)
    score = analysis.score_model(table, FEATURES, target, shuffle=seed)
    assert sorted([*score.training, *score.test]) == list(range(120)) and len(score.test) == 30
    training, test = table.iloc[score.training], table.iloc[score.test]
    for ours, theirs in ((score.model, make_pipeline(peer(), model())), (score.baseline, dummy())):
        assert ours == pytest.approx(
            measure(test[target], theirs.fit(training, training[target]).predict(test))
        )


def test_changing_some_test_rows_changes_no_other_prediction():
    table = untidy(0)
    before = analysis.score_model(table, FEATURES, "amount")
    table.iloc[before.test[:15], [0, 1]] = 1e6
    table.iloc[before.test[:15], 2] = "new"
    after = analysis.score_model(table, FEATURES, "amount")
    assert np.array_equal(before.predicted[15:], after.predicted[15:])


@pytest.mark.parametrize("features", [["x"], ["y"], ["word"]])
def test_the_verdict_and_the_range_are_t_tests_on_the_test_rows(features):
    score = analysis.score_model(untidy(1), features, "amount")
    squares = (score.expected - score.predicted) ** 2
    test = ttest_rel((score.expected - score.guess) ** 2, squares, alternative="greater")
    assert ("clearly beats" in score.verdict) == (test.pvalue < 0.05) == (features == ["x"])
    interval = ttest_1samp(squares, 0).confidence_interval()
    assert np.square(score.model_range) == pytest.approx(tuple(interval))


@pytest.mark.parametrize("seed", range(3))
def test_nearest_rows_and_clusters_agree_with_scipy_and_scikit_learn(seed):
    table = untidy(seed)
    points = peer().fit_transform(table)
    distances, near = cdist(points[[9]], points)[0], analysis.nearest_rows(table, FEATURES, 9)
    assert near.rows.tolist() == np.argsort(distances)[1:6].tolist()
    assert near.distances == pytest.approx(np.sort(distances)[1:6], abs=1e-5)

    clusters, axes = analysis.find_clusters(table, FEATURES, 4), PCA(2).fit(points)
    centres = np.array([points[clusters.labels == label].mean(axis=0) for label in range(4)])
    assert np.array_equal(cdist(points, centres).argmin(axis=1), clusters.labels)
    assert clusters.sse == pytest.approx(np.sum((points - centres[clusters.labels]) ** 2))
    assert clusters.kept == pytest.approx(axes.explained_variance_ratio_)
    assert abs(clusters.places) == pytest.approx(abs(axes.transform(points)))


def test_gains_are_measured_on_the_models_training_rows_alone():
    table = untidy(0).assign(name=[f"D{n}" for n in range(120)])
    score = analysis.score_model(table, FEATURES, "sign", shuffle=4)
    training = table.iloc[score.training]
    table.iloc[score.test, 2] = table["sign"].iloc[score.test]  # a clue in the test rows only
    ranking = analysis.rank_features(table, ["word", "name"], "sign", shuffle=4)
    name, word = ranking.gains
    assert word.bits == pytest.approx(
        mutual_info_score(training["word"], training["sign"]) / np.log(2)
    )
    assert name.id_like and name.bits == pytest.approx(ranking.entropy)
    assert ranking.entropy == pytest.approx(entropy(training["sign"].value_counts(), base=2))


def test_a_feature_with_blanks_against_the_quarters_of_a_number():
    table = untidy(0, n=160)
    ranking = analysis.rank_features(table, ["y"], "amount")
    training = table.iloc[ranking.split.training]
    known = training.assign(band=pd.qcut(training["amount"], 4, labels=False)).dropna()
    best = max(mutual_info_score(known["y"] <= cut, known["band"]) for cut in known["y"])
    assert ranking.gains[0].bits == pytest.approx(best / np.log(2) * len(known) / 120)


def test_a_cut_separates_numbers_that_differ_in_their_last_digit():
    table = pd.DataFrame({"x": [1.7e9 + 0.25, 1.7e9 + 0.5] * 10, "t": list("ab") * 10})
    ranking = analysis.rank_features(table, ["x"], "t")
    assert ranking.gains[0][1:3] == (pytest.approx(ranking.entropy), 1.7e9 + 0.375)


def test_whatever_is_left_out_filled_or_sampled_is_counted():
    table = pd.DataFrame(
        {"x": np.arange(10_050) / 7, "word": ["a", "b"] * 5025, "t": [0, 1, 1] * 3350}
    )
    table.loc[:6, "t"] = np.nan
    score = analysis.score_model(table, ["x"], "t")
    assert (
        "Left out 7 rows of 10,050" in score.notes[0] and "10,000 of the 10,043" in score.notes[1]
    )
    assert min([*score.test, *score.training]) >= 7
    assert "2,000 of the 10,050" in analysis.find_clusters(table, ["x"]).notes[0]
    table.loc[:2, "word"] = None
    notes = " ".join(analysis.nearest_rows(table.assign(none=np.nan), ["t", "word", "none"]).notes)
    assert (
        "7 blanks" in notes and "'word', being blank" in notes and "'none' has no values" in notes
    )


def test_a_table_of_many_words_is_sampled_more_thinly():
    words = (
        pd.DataFrame(np.random.default_rng(0).integers(0, 20, (1200, 8)))
        .add_prefix("c")
        .astype(str)
    )
    assert "1,000 of the 1,200" in analysis.find_clusters(words, list(words)).notes[0]


def test_a_class_with_one_row_is_named_and_a_constant_column_changes_nothing():
    table = untidy(0).assign(same=0.1)
    table.iloc[0, 4] = "odd"
    score = analysis.score_model(table, [*FEATURES, "same"], "sign")
    assert "neighbours: 'odd'" in score.notes[-2] and "not scored: 'odd'" in score.notes[-1]
    assert score.model == analysis.score_model(table, FEATURES, "sign").model


def test_the_kind_of_target_can_be_overruled():
    table = untidy(0).assign(stars=[1, 2, 3, 4, 5] * 24)
    kinds = [
        analysis.score_model(table, FEATURES, "stars", kind).kind for kind in (None, "numbers")
    ]
    assert kinds == ["classes", "numbers"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda t: analysis.score_model(t, FEATURES, "sign", "numbers"), "holds words"),
        (lambda t: analysis.score_model(t, FEATURES, "amount", "classes"), "limit is 50 classes"),
        (lambda t: analysis.score_model(t, ["x", "sign"], "sign"), "give the answer away"),
        (lambda t: analysis.score_model(t[:3], FEATURES, "amount"), "Only 3 rows"),
        (
            lambda t: analysis.rank_features(t.assign(sign="up"), FEATURES, "sign"),
            "nothing to predict",
        ),
        (lambda t: analysis.nearest_rows(t, []), "at least one feature"),
        (lambda t: analysis.nearest_rows(t, ["z"]), "no column called 'z'"),
        (lambda t: analysis.nearest_rows(t, ["x"], row=120), "at most 119"),
        (lambda t: analysis.nearest_rows(t[:1], ["x"]), "two rows"),
        (lambda t: analysis.find_clusters(t, ["word"], 4), "at most 3 clusters"),
        (lambda t: analysis.nearest_rows(pd.DataFrame(np.eye(101)), range(101)), "at most 100"),
        (lambda t: analysis.nearest_rows(t.assign(x=np.inf), ["x"]), "Row 0 of 'x' is infinite"),
        (lambda t: analysis.nearest_rows(t[["x", "x"]], ["x"]), "same name"),
    ],
)
def test_what_cannot_be_done_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call(untidy(0))
