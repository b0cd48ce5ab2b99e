"""What must not change a result, and what must hold of every curve."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import stats
from sklearn.base import clone

import copsurvtree as cst

TIMES = np.array([0, 0.05, 0.3, 1, 2.5, 40])
MODELS = {
    "tree": cst.CopulaSurvivalTree(random_state=0),
    "tree-shared": cst.CopulaSurvivalTree(tau="shared", copula="frank", pruning="cv", random_state=0),
    "tree-paper": cst.CopulaSurvivalTree(
        tau="node",
        copula="clayton",
        failure="exponential",
        censoring="exponential",
        criterion="joint",
        pruning="bootstrap",
        n_bootstrap=3,
        min_samples_leaf=100,
        random_state=0,
    ),
    "forest": cst.CopulaSurvivalForest(n_estimators=6, random_state=0),
    "reduction": cst.CountingProcessDR(random_state=0),
}


def sample(seed, n=400):
    "Numbers, text, an order, missing values, all three kinds of row and, for odd seeds, ties and zero times."
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "marker": rng.normal(size=n),
            "age": rng.integers(30, 90, n).astype(float),
            "site": rng.choice(["north", "south", "east", "west"], n),
            "stage": pd.Categorical.from_codes(rng.integers(3, size=n), ["low", "mid", "high"], ordered=True),
            "treated": rng.random(n) < 0.5,
        }
    )
    rate = np.exp(0.8 * X.marker + 0.8 * (X.site == "south") + 0.4 * X.stage.cat.codes - 0.7).to_numpy()
    y = cst.evaluation.simulate_times(n, 0.4, failure=stats.weibull_min(1.2, scale=1 / rate), end=2.5, random_state=rng)
    if seed % 2:
        y["time"] = y["time"].round(1)
    X.loc[rng.random(n) < 0.1, "marker"] = np.nan
    return X, y


@pytest.fixture(scope="module", params=[(name, seed) for name in MODELS for seed in range(2)], ids=str)
def case(request):
    "An unfitted model, a sample, and what the model predicts for it."
    model, (X, y) = MODELS[request.param[0]], sample(request.param[1])
    return model, X, y, clone(model).fit(X, y).predict_survival(X, TIMES)


def assert_close(found, expected):
    np.testing.assert_allclose(found, expected, atol=1e-4)  # the tolerance of the optimisers


def test_curves_start_at_one_and_never_rise(case):
    survival = case[3]
    assert (survival[:, 0] == 1).all() and (np.diff(survival) <= 0).all() and (survival >= 0).all()


def test_row_order(case):
    model, X, y, expected = case
    order = np.random.default_rng(0).permutation(len(y))
    assert_close(clone(model).fit(X.iloc[order], y[order]).predict_survival(X, TIMES), expected)


@pytest.mark.parametrize("unit", [1 / 365.25, 86_400])
def test_time_unit(case, unit):
    model, X, y, expected = case
    rescaled = y.copy()
    rescaled["time"] *= unit
    assert_close(clone(model).fit(X, rescaled).predict_survival(X, TIMES * unit), expected)


def test_covariate_units(case):
    model, X, y, expected = case
    X = X.assign(marker=X.marker * 1e-6, age=X.age * 365.25 + 1000)
    assert_close(clone(model).fit(X, y).predict_survival(X, TIMES), expected)


def test_n_jobs(case):
    model, X, y, expected = case
    np.testing.assert_array_equal(clone(model).set_params(n_jobs=2).fit(X, y).predict_survival(X, TIMES), expected)


def test_containers(case):
    model, X, y, expected = case
    polars = pl.from_pandas(X).with_columns(pl.col("stage").cast(pl.String).cast(pl.Enum(X.stage.cat.categories)))
    for same in (polars, X.convert_dtypes().astype({"site": "category"})):
        fitted = clone(model).fit(same, y)
        np.testing.assert_array_equal(fitted.predict_survival(X[X.columns[::-1]], TIMES), expected)
    plain = X.drop(columns="stage")
    assert_close(
        clone(model).fit(plain.to_numpy(), y).predict(plain.to_numpy()), clone(model).fit(plain, y).predict(plain)
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "model",
    [
        cst.CopulaSurvivalTree(pruning=None, max_depth=3),
        cst.CopulaSurvivalTree(tau=0.3, pruning=None),
        cst.CountingProcessDR(),
        cst.CountingProcessDR(1, method="cpsir"),
    ],
    ids=repr,
)
def test_a_weight_counts_a_row_that_many_times(model, seed):
    X, y = sample(seed)
    weight = np.random.default_rng(seed).integers(3, size=len(y))
    rows = np.repeat(np.arange(len(y)), weight)
    expected = clone(model).fit(X.iloc[rows], y[rows]).predict_survival(X, TIMES)
    assert_close(clone(model).fit(X, y, sample_weight=weight).predict_survival(X, TIMES), expected)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("tau", ["auto", "shared", -0.3])
def test_one_group_ignores_row_order_and_unit_and_counts_weights(tau, seed):
    y, rng = sample(seed)[1], np.random.default_rng(seed)
    weight = rng.integers(3, size=len(y))
    expected = cst.CopulaSurvival(tau).fit(y, sample_weight=weight).survival(TIMES)
    assert expected[0] == 1 and (np.diff(expected) <= 0).all()
    repeated = rng.permutation(y.repeat(weight))
    repeated["time"] *= 86_400
    assert_close(cst.CopulaSurvival(tau).fit(repeated).survival(TIMES * 86_400), expected)


def test_semisir_ignores_row_order_units_and_containers():
    X, y = sample(0, 200)
    expected, order = cst.SemiSIR(1).fit(X, y["time"]).transform(X), np.random.default_rng(0).permutation(len(y))
    X = X.assign(age=X.age * 365.25)
    found = cst.SemiSIR(1).fit(X.iloc[order].convert_dtypes(), y["time"][order] * 60).transform(X)
    assert abs(np.corrcoef(np.ravel(found), np.ravel(expected))[0, 1]) == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("name", ["tree", "forest", "reduction"])
def test_a_duration_is_its_days_and_an_unseen_level_is_missing(name):
    X, y = sample(0)
    model, durations = clone(MODELS[name]).fit(X, y), X.assign(age=pd.to_timedelta(X.age, unit="D"))
    for same in (durations, pl.from_pandas(durations[["age"]]).hstack(pl.from_pandas(X[["marker", "site"]]))):
        in_days = X[list(same.columns)]
        assert_close(clone(model).fit(same, y).predict(in_days), clone(model).fit(in_days, y).predict(in_days))
    np.testing.assert_array_equal(model.predict(X.assign(site="moon")), model.predict(X.assign(site=None)))
