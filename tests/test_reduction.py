"""What a user of the reductions relies on, including each fault known from orthoDr."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.pipeline import make_pipeline
from sksurv.nonparametric import kaplan_meier_estimator

import copsurvtree as cst
from copsurvtree.data.limits import ConvergenceWarning, LimitError, StatisticalWarning
from copsurvtree.evaluation.simulate import simulate_reduction_design as simulate
from copsurvtree.reduction import equations, grid

METHODS = ["auto", "cpsir", "forward", "ircp", "irsemi"]
TIMES = [0.1, 0.5, 2.0]
DR = cst.CountingProcessDR


@pytest.fixture(scope="module")
def one():
    X, y, truth = simulate(1, 300, random_state=11)
    return pd.DataFrame(X, columns=list("abcdef")), y, truth


def parts(y):
    event, time = y.dtype.names
    return y[time], y[event]


@pytest.mark.parametrize("method", METHODS)
def test_order_and_units_do_not_matter(one, method):
    X, y, _ = one
    (time, event), order = parts(y), np.random.default_rng(0).permutation(len(y))
    moved = X * [100, 1, 1e-9, -1, 1e12, 1] + [0, 1e4, 0, 0, 0, 0]
    first = DR(1, method).fit(X, y)
    second = DR(1, method).fit(moved.iloc[order], cst.outcome(time * 365, event)[order])
    assert np.allclose(second.transform(moved), first.transform(X), atol=1e-6)
    assert np.allclose(second.predict_survival(moved, np.multiply(TIMES, 365)), first.predict_survival(X, TIMES))


@pytest.mark.parametrize("method", ["auto", "cpsir"])
def test_any_invertible_recoding_gives_the_same_indices(method):
    X, y, _ = simulate(2, random_state=3)
    first, second = (DR(2, method).fit_transform(table, y) for table in (X, X.cumsum(axis=1)))
    assert np.allclose(first, second, atol=1e-6)


@pytest.mark.parametrize("options", [*({"method": method} for method in METHODS), {"sparse": True}], ids=str)
def test_a_weight_counts_copies(one, options):
    X, y, _ = one
    X = X.mask(np.random.default_rng(1).random(X.shape) < 0.03)
    copies = np.random.default_rng(2).integers(0, 4, len(y))
    rows = np.repeat(np.arange(len(y)), copies)
    weighted, repeated = DR(1, **options).fit(X, y, copies), DR(1, **options).fit(X.iloc[rows], y[rows])
    assert np.allclose(weighted.components_, repeated.components_, atol=1e-7)
    assert np.allclose(weighted.predict_survival(X, TIMES), repeated.predict_survival(X, TIMES), atol=1e-7)


@pytest.mark.parametrize("method", METHODS)
def test_survival_is_right_near_and_far(one, method):
    X, y, truth = one
    model = DR(1, method).fit(X, y)
    assert np.abs(model.predict_survival(X, TIMES) - np.exp(-np.exp(X.to_numpy() @ truth.T) * TIMES)).mean() < 0.06
    doomed, safe = model.predict_survival(np.vstack([30 * truth, -1e9 * truth]), [0.5])[:, 0]
    assert doomed < 0.05 and safe > 0.9
    assert model.score(X, y) > 0.7


def test_curves_start_at_one_and_never_rise(one):
    X, y, _ = one
    time, event = parts(y)
    model = DR(2).fit(X, cst.outcome(time.round(1), event))
    curves = model.predict_survival(X * 3, np.linspace(0, 100, 2000))
    assert (curves[:, 0] == 1).all() and (np.diff(curves) <= 1e-15).all() and curves.min() >= 0


def test_no_direction_is_kaplan_meier(one):
    X, y, _ = one
    noise = np.random.default_rng(0).normal(size=X.shape)
    model, (times, curve) = DR().fit(noise, y), kaplan_meier_estimator(*parts(y)[::-1])
    assert model.components_.shape == (0, 6) and model.transform(noise).shape == (300, 0)
    assert np.allclose(model.predict_survival(noise[:2], times), curve, atol=1e-10)
    assert "too weak" in repr(model.summary()) and "independent" in repr(model.summary())


def test_three_directions():
    rng = np.random.default_rng(5)
    X = rng.normal(size=(500, 6))
    time = np.exp(X[:, 0] + 0.7 * X[:, 1] ** 2 + 0.5 * np.exp(0.6 * X[:, 2]) * rng.normal(size=500))
    model = DR().fit(X, cst.outcome(time, np.ones(500, bool)))
    assert model.n_components_ == 3 and cst.subspace_distance(model.components_, np.eye(6)[:3]) < 0.3


def test_sparse_directions_have_the_true_zeros():
    X, y, truth = simulate(4, p=12, random_state=0)
    model = DR(sparse=True).fit(X, y)
    assert sorted((model.components_ != 0).tolist()) == sorted((truth != 0).tolist())
    assert np.allclose(model.transform(X).std(axis=0, ddof=1), 1)
    assert DR(2, "ircp", sparse=True).fit(X, y).support_.tolist() == [True] * 4 + [False] * 8


def test_more_covariates_than_events():
    X, y, _ = simulate(1, 200, 500, random_state=0)
    with pytest.raises(ValueError, match=r"too few for 500 covariates: 'x0'.*sparse=True"):
        DR().fit(X, y)
    assert DR(sparse=True).fit(X, y).support_[0]
    assert DR(sparse=True).fit(np.random.default_rng(1).permutation(X), y).n_components_ == 0


@pytest.mark.parametrize("method", METHODS)
def test_redundant_columns_are_named_and_change_nothing(one, method):
    X, y, _ = one
    with pytest.warns(StatisticalWarning) as caught:
        model = DR(1, method).fit(X.assign(same=7.0, twin=X.a, total=X.b + X.c, empty=np.nan), y)
    assert ["'same', 'empty'" in str(caught[0].message), "'twin', 'total'" in str(caught[1].message)] == [True, True]
    assert np.allclose(model.components_, np.pad(DR(1, method).fit(X, y).components_, [(0, 0), (0, 4)]), atol=1e-7)


@pytest.mark.parametrize("share", [0.01, 0.4])
def test_a_copy_with_gaps_is_still_a_copy(one, share):
    """A few missing values once hid the relation, and the two copies got loadings of -25 and +26."""
    X, y, _ = one
    gappy = X.assign(a=X.a.mask(np.arange(len(X)) < share * len(X)), twin=2.54 * X.a)
    with pytest.warns(StatisticalWarning, match="Left out.*'a'"):
        model = DR(1, "ircp").fit(gappy, y)
    assert np.allclose(model.transform(gappy), DR(1, "ircp").fit_transform(X, y), atol=1e-3)


def test_a_rounded_copy_is_named(one):
    X, y, _ = one
    with pytest.warns(StatisticalWarning, match="Almost a linear combination.*'inches'"):
        DR(1).fit(X.assign(inches=(X.a / 2.54).round(3)), y)


def test_a_doubtful_dimension_is_named():
    X, y, _ = simulate(2, random_state=0)
    assert "support dimension" not in repr(DR().fit(X, y).summary())
    assert "support dimension 2 about" in repr(DR(3).fit(X, y).summary())


@pytest.mark.filterwarnings("ignore::copsurvtree.data.limits.ConvergenceWarning")
def test_a_noise_column_of_many_levels_does_not_hide_the_signal(shared):
    table, rng = pd.read_csv(shared / "data/gbsg.csv"), np.random.default_rng(0)
    X, y = table.drop(columns=["pid", "rfstime", "status"]), cst.outcome(table.rfstime, table.status)
    with pytest.warns(StatisticalWarning, match="sparse=True"):
        assert DR().fit(X.assign(site=[f"s{k}" for k in rng.integers(92, size=len(y))]), y).n_components_ == 1
    model = DR(sparse=True).fit(X.assign(site=[f"s{k}" for k in rng.integers(300, size=len(y))]), y)
    assert "nodes" in set(model.summary().covariate) and model.support_.sum() < 8


def test_text_columns_and_unseen_levels():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"dose": rng.normal(size=900), "arm": rng.choice(list("abc"), 900, p=[0.5, 0.25, 0.25])})
    y = cst.outcome(rng.exponential(np.exp(-X.dose - (X.arm == "c"))), np.ones(900, bool))
    model = DR().fit(X, y)
    table = model.summary(anchors="dose", level=0.99).set_index("covariate")
    assert table.lower["arm = b"] < 0 < table.upper["arm = b"] < table.lower["arm = c"] < 1 < table.upper["arm = c"]
    b, c, unseen, missing = model.predict(pd.DataFrame({"arm": ["b", "c", "z", None], "dose": 0.0}))
    assert b < unseen == missing < c


@pytest.mark.parametrize("method", METHODS)
def test_one_covariate(one, method):
    X, y, _ = one
    model = DR(1, method, n_bootstrap=10).fit(X[["a"]], y)
    assert model.converged_ and model.summary().standardised[0] == pytest.approx(1)


@pytest.mark.parametrize("method", ["auto", "ircp"])
def test_a_search_cut_short_says_so(one, method):
    with pytest.warns(ConvergenceWarning, match="max_iter=2"):
        model = DR(1, method, max_iter=2, n_bootstrap=10).fit(*one[:2])
    assert not model.converged_ and "not converged" in repr(model.summary())


def test_bootstrap_is_seeded_whatever_the_threads(one):
    first, second = (DR(1, "ircp", n_bootstrap=30, random_state=0, n_jobs=jobs).fit(*one[:2]) for jobs in (1, 2))
    assert first.summary().equals(second.summary())
    assert np.allclose(first.summary().se, DR(1).fit(*one[:2]).summary().se, rtol=0.5)


def test_a_model_without_rows_predicts_the_same(one):
    X, y, _ = one
    model = DR(1, "ircp").fit(X, y)
    bare = pickle.loads(pickle.dumps(model.without_rows()))
    assert (bare.predict_survival(X, TIMES) == model.predict_survival(X, TIMES)).all()
    assert bare.summary().se.isna().all() and "fit it again" in repr(bare.summary())
    assert np.allclose(np.sort(model.subjects()["direction 1"]), np.sort(model.transform(X)["direction 1"]))
    with pytest.raises(ValueError, match="no patient rows"):
        bare.subjects()


def test_a_refit_forgets_the_surface_fitted_on_request(one):
    X, y, _ = one
    model = DR(1, "cpsir").fit(X[:100], y[:100])
    model.predict(X)
    assert (model.fit(X, y).predict(X) == DR(1, "cpsir").fit(X, y).predict(X)).all()
    assert not hasattr(DR(1, "cpsir"), "surface_")


def test_grid_and_rehearsal_reach_the_exact_solution(monkeypatch):
    X, y, _ = simulate(1, 3000, random_state=0)
    monkeypatch.setattr(equations, "REHEARSAL", 500)
    quick = DR(1, "ircp").fit(X, y)
    monkeypatch.undo()
    monkeypatch.setattr(grid, "MAX_GRID_NUMBERS", 0)
    assert cst.subspace_distance(quick.components_, DR(1, "ircp").fit(X, y).components_) < 2e-3


def test_ir_semi_is_refused_past_its_limit_and_can_be_interrupted_below_it(one):
    model = DR(1, "irsemi").fit(*one[:2])
    before = model.components_
    with pytest.raises(LimitError, match="10,000.*method='auto'"):
        model.fit(*simulate(2, 10_001, random_state=0)[:2])

    def interrupt(done, total, label):
        if (done, label) == (3, "IR-Semi"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        model.set_params(progress=interrupt).fit(*one[:2])
    assert model.components_ is before


@pytest.mark.parametrize(
    "spoil, message",
    [
        (lambda time, event: (np.r_[np.nan, time[1:]], event), "time is missing in row"),
        (lambda time, event: (time, np.r_[np.nan, event[1:]]), "is missing in row"),
        (lambda time, event: (time, event + 1), "ambiguous"),
        (lambda time, event: (time, event * 0), "no events"),
        (lambda time, event: (time * 0 + 1, event | True), "fails at the same time"),
    ],
)
def test_bad_outcomes(one, spoil, message):
    X, y, _ = one
    with pytest.raises(ValueError, match=message):
        DR(1, "ircp").fit(X, cst.outcome(*spoil(*parts(y))))


@pytest.mark.parametrize(
    "options, message",
    [
        ({"method": "dn"}, "method must be one of"),
        ({"n_components": -1}, "n_components must be"),
        ({"n_components": 1.5}, "n_components must be"),
        ({"n_components": 4}, "only 3 usable covariates"),
        ({"sparse": "yes"}, "sparse must be"),
    ],
)
def test_bad_parameters(one, options, message):
    with pytest.raises(ValueError, match=message):
        DR(**options).fit(one[0].iloc[:, :3], one[1])


@pytest.mark.parametrize("container", [np.asarray, pd.DataFrame])
def test_a_tree_on_the_directions(one, container):
    X, y = container(one[0]), one[1]
    pipeline = make_pipeline(DR(), cst.CopulaSurvivalTree(random_state=0)).fit(X, y)
    assert "direction 1 <=" in str(pipeline[-1]) and pipeline.score(X, y) > 0.65
    noise = container(np.random.default_rng(0).normal(size=X.shape))
    assert pipeline.fit(noise, y)[-1].n_leaves_ == 1 and len(set(pipeline.predict(noise))) == 1
