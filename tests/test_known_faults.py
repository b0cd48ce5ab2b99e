"""Faults that users of other survival and tree packages have reported, apart from those of figures and widgets.

Those are in `test_figures.py`, `test_browser.py` and `test_lab.py`.
"""

import re
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import integrate, stats
from studies import STUDIES

import copsurvtree as cst
from copsurvtree.copula.families import parameter
from copsurvtree.evaluation import concordance, integrated_brier_score, simulate_times

PBC = cst.load_pbc()
PBC_Y = cst.outcome(PBC.time, PBC.status, event=2, dropout=1)


def with_rates(rate, seed=0):
    return simulate_times(len(rate), 0, failure=stats.expon(scale=1 / np.asarray(rate)), random_state=seed)


@pytest.mark.parametrize("name, events", [("lung", 165), ("pbc", 161), ("transplant", 66)])
def test_an_ambiguous_status_gets_a_question(name, events, shared):
    study = STUDIES[name]
    table = cst.read_table(shared / "data" / f"{name}.csv")
    with pytest.raises(ValueError, match="ambiguous.*event="):
        cst.outcome(table[study.time], table[study.status])
    assert study.load(shared)[1]["event"].sum() == events


@pytest.mark.parametrize("levels", [92, 300])
def test_noise_with_many_levels_does_not_win_the_root(levels):
    for seed in range(3):
        noise = [f"site {k}" for k in np.random.default_rng(seed).integers(levels, size=len(PBC))]
        tree = cst.CopulaSurvivalTree().fit(PBC[["age", "albumin"]].assign(noise=noise), PBC_Y)
        assert tree.n_leaves_ > 1 and "noise" not in tree.rules()[1]


def test_missing_values_go_where_the_rule_says():
    X = PBC[["copper", "chol"]]
    tree = cst.CopulaSurvivalTree().fit(X, PBC_Y)
    np.testing.assert_array_equal(tree.predict(X), tree.predict(X))
    (leaf,) = set(tree.apply(X[X.isna().all(axis=1)]))
    assert all("missing" in condition for condition in tree.rules()[leaf].split(" and ")) and "missing" in str(tree)


@pytest.mark.parametrize("tau", ["auto", "shared"])
def test_days_years_and_seconds_agree(tau, shared):
    X, y = STUDIES["liver"].load(shared)
    days, *others = (
        cst.CopulaSurvivalTree(tau).fit(X, cst.outcome(y["time"] * unit, y["event"]))
        for unit in (1, 1 / 365.25, 86_400)
    )
    for tree in others:
        np.testing.assert_array_equal(tree.apply(X), days.apply(X))
        assert tree.tau_ == pytest.approx(days.tau_, abs=1e-4)


def test_a_weibull_curve_is_rebuilt_from_the_summary():
    X = PBC[["bili"]]
    tree = cst.CopulaSurvivalTree(0, failure="weibull", max_depth=1).fit(X, PBC_Y)
    leaves = tree.summary().set_index("leaf").loc[tree.apply(X)]
    by_hand = np.exp(-((2000 / leaves["scale"]) ** leaves["shape"]))
    np.testing.assert_allclose(tree.predict_survival(X, 2000)[:, 0], by_hand)


def test_tau_gives_the_textbook_parameters():
    assert [parameter(name, 1 / 3) for name in ("clayton", "gumbel", "gaussian")] == pytest.approx([1, 1.5, 0.5])
    theta = parameter("frank", 1 / 3)
    debye = integrate.quad(lambda t: t / np.expm1(t), 0, theta)[0] / theta
    assert 1 + 4 * (debye - 1) / theta == pytest.approx(1 / 3)


@pytest.mark.parametrize("model", [cst.CopulaSurvivalTree(), cst.CopulaSurvivalForest(n_estimators=10)], ids=repr)
def test_memory_does_not_grow_with_the_square_of_untied_rows(model):
    X = np.random.default_rng(0).normal(size=(20_000, 10))
    y = with_rates(np.exp(0.5 * X[:, 0]))
    model.fit(X[:500], y[:500])  # compiles
    tracemalloc.start()
    model.fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6  # one whole curve a leaf would take gigabytes


def test_leaves_show_the_simulated_hazards():
    X = pd.DataFrame({"treated": np.arange(6000) % 2 == 0})
    tree = cst.CopulaSurvivalTree().fit(X, with_rates(np.where(X.treated, 0.8, 1.5)))
    assert sorted(tree.summary()["hazard"]) == pytest.approx([0.8, 1.5], rel=0.1)
    assert "events per unit of time" in " ".join(str(tree).split())


@pytest.mark.parametrize(
    "model", [cst.CopulaSurvivalTree(), cst.CopulaSurvivalForest(n_estimators=10), cst.CountingProcessDR()], ids=repr
)
def test_every_prediction_points_the_documented_way(model, shared):
    X, y = STUDIES["gbsg"].load(shared)
    model.fit(X, y)
    curves = model.predict_survival_function(X)
    for risk in (model.predict(X), -model.predict_survival(X, 1000)[:, 0], [-curve(1000) for curve in curves]):
        assert concordance(y, risk) > 0.6


@pytest.mark.parametrize("died", [True, False])
def test_the_longest_follow_up_may_be_in_the_test_fold(died):
    order = np.random.default_rng(0).permutation(len(PBC))  # the file is in order of entry
    X, y = PBC[["bili", "age"]].iloc[order], PBC_Y[order]
    y[0] = died, 2 * y["time"].max(), False
    tree, times = cst.CopulaSurvivalTree().fit(X[100:], y[100:]), np.linspace(100, y["time"][0], 20)
    assert 0 < integrated_brier_score(y[:100], tree.predict_survival(X[:100], times), times, y[100:]) < 0.3
    assert np.isfinite(tree.log_likelihood(X[:100], y[:100])) and tree.score(X[:100], y[:100]) > 0.6
    assert 0 <= tree.predict_survival_function(X[:1])[0](y["time"][0]) < 1


def test_a_value_at_a_printed_threshold_goes_where_the_text_says():
    tree = cst.CopulaSurvivalTree().fit(PBC[["age"]] / 7, PBC_Y)
    cuts = [float(cut) for cut in re.findall(r"age <= ([\d.]+)", str(tree))]
    assert cuts
    for cut in cuts:
        at, above = tree.apply(pd.DataFrame({"age": [cut, np.nextafter(cut, np.inf)]}))
        assert f"age <= {cut:g}" in tree.rules()[at] and at != above


def test_each_rule_on_an_ordered_category_selects_exactly_its_rows():
    dose = np.random.default_rng(0).choice([2, 5, 10, 25, 50, 100], 3000)
    X = pd.DataFrame({"dose": pd.Categorical(dose, ordered=True)})
    tree = cst.CopulaSurvivalTree().fit(X, with_rates(dose / 15))
    assert tree.n_leaves_ >= 5
    leaves = tree.apply(X)
    for leaf in set(leaves):
        assert {int(level) for level in re.findall(r"\d+", tree.rules()[leaf])} == set(dose[leaves == leaf])
