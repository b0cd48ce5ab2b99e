"""The tree as a whole: pruning, verdicts on real data, sensitivity, and awkward samples."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from studies import STUDIES

import copsurvtree as cst
from copsurvtree.evaluation import simulate_times, simulate_tree_design


def two_groups(n, tau, seed, moves="failure"):
    "Column `a` triples the rate of failure or of censoring; the others are noise."
    random = np.random.default_rng(seed)
    X = pd.DataFrame({"a": random.integers(2, size=n), "b": random.normal(size=n), "c": random.choice(list("xyz"), n)})
    return X, simulate_times(n, tau, **{moves: stats.expon(scale=np.where(X.a, 0.5, 1.5))}, random_state=random)


def test_every_step_of_the_pruning_path_is_the_best_subtree():
    X, y, _ = simulate_tree_design(500, random_state=0)
    tree = cst.CopulaSurvivalTree(tau=0, pruning=None, max_depth=4).fit(X, y)
    left, statistic, path = tree.tree_.left, tree.tree_.statistic, tree.pruning_path_

    def subtrees(node):
        below = product(subtrees(left[node]), subtrees(left[node] + 1)) if left[node] >= 0 else ()
        return [(0.0, 1)] + [(statistic[node] + a + b, m + n) for (a, m), (b, n) in below]

    for step, gamma in enumerate(path.gamma + 1e-6):
        total, n_leaves = max(subtrees(0), key=lambda subtree: subtree[0] - gamma * subtree[1])
        assert path.statistic[step] == pytest.approx(total)
        assert path.n_leaves[step] == n_leaves == len(set(tree.subtree(step).apply(X)))


@pytest.mark.parametrize("pruning", ["auto", "bootstrap", "cv"])
@pytest.mark.parametrize("tau", [0, 0.5])
def test_pruning_finds_the_one_true_split(pruning, tau):
    trees = [
        cst.CopulaSurvivalTree(tau, pruning=pruning, min_samples_leaf=60, random_state=0).fit(*two_groups(800, tau, k))
        for k in range(5)
    ]
    assert all(tree.tree_.feature[0] == 0 for tree in trees)
    assert np.median([tree.n_leaves_ for tree in trees]) == 2


@pytest.mark.parametrize("tau", [0, 0.5])
def test_a_covariate_that_moves_only_censoring_is_not_split_on(tau):
    trees = [cst.CopulaSurvivalTree().fit(*two_groups(2000, tau, seed, "censoring")) for seed in range(20)]
    assert sum(tree.n_leaves_ > 1 for tree in trees) <= 3


@pytest.mark.parametrize("name", ["gbsg", "flchain", "liver", "pbc", "rotterdam"])
def test_real_data_do_not_settle_tau(shared, name):
    X, y = STUDIES[name].load(shared)
    for model in (cst.CopulaSurvivalTree().fit(X, y), cst.CopulaSurvival().fit(y)):
        assert (model.tau_, model.tau_interval_, model.dependence_.verdict) == (0, (-1, 1), "undetermined")
        assert "not evidence that censoring is independent" in str(model.dependence_)


def test_a_forced_estimate_on_liver_carries_its_doubt(shared):
    model = cst.CopulaSurvival("shared").fit(STUDIES["liver"].load(shared)[1])
    assert "Do not rely on it" in str(model.dependence_)


def test_sensitivity_recovers_the_truth_at_the_true_tau():
    X, y = two_groups(6000, 0.5, 0)
    tree = cst.CopulaSurvivalTree(tau=0, max_depth=1).fit(X[["a"]], y)
    analysis = tree.sensitivity([-0.5, 0, 0.5], times=[1])
    survival = analysis.table.pivot(index="tau", columns="leaf", values="survival_1")
    assert (survival.diff().iloc[1:] < 0).all(axis=None)
    assert (analysis.bounds.lower_bound_1.to_numpy() <= survival.min()).all()
    assert (analysis.bounds.upper_bound_1.to_numpy() >= survival.max()).all()
    true = tree.sensitivity([0.5], times=[1], copula="clayton").table.survival_1
    np.testing.assert_allclose(true, np.exp([-1 / 1.5, -1 / 0.5]), atol=0.03)


def test_sensitivity_errors_match_the_spread_over_samples():
    tables = [
        cst.CopulaSurvival(0, failure="spline").fit(simulate_times(400, 0.5, random_state=seed))
        .sensitivity([0.5], copula="clayton", horizon=1).table
        for seed in range(200)
    ]  # fmt: skip
    table = pd.concat(tables)
    assert table.restricted_mean_se.mean() == pytest.approx(table.restricted_mean.std(), rel=0.15)


def test_a_false_contrast_tips_over_near_the_true_tau():
    tree = cst.CopulaSurvivalTree(tau=0).fit(*two_groups(8000, 0.5, 0, "censoring"))
    analysis = tree.sensitivity([0, 0.5, 0.8], copula="clayton", regrow=True)
    reversal = analysis.tipping_points.query("change == 'order reverses'").tau.iloc[0]
    assert reversal == pytest.approx(0.5, abs=0.15)
    assert analysis.recurrence.assumed_taus[0] == (0, 0.8)


def awkward_samples():
    X, y = two_groups(300, 0.3, 0)
    time, event = y["time"], y["event"]
    return {
        "no dropouts": (X, cst.outcome(time, np.ones(300, bool))),
        "only the end of the study": (X, cst.outcome(time, event.astype(int), event=1, dropout=[])),
        "three events": (X, cst.outcome(time, np.arange(300) < 3)),
        "a group without events": (X, cst.outcome(time, event & (X.a == 1))),
        "many zeros": (X, cst.outcome(np.floor(3 * time), event)),
        "three distinct times": (X, cst.outcome(np.ceil(2 * time).clip(max=3), event)),
        "twenty orders of magnitude": (X, cst.outcome(time**6, event)),
        "eight rows": (X[:8], y[:8]),
        "constant and empty columns": (X.assign(b=1.0, c=np.nan), y),
    }


@pytest.mark.filterwarnings("ignore::copsurvtree.data.limits.StatisticalWarning")
@pytest.mark.parametrize("name", awkward_samples())
@pytest.mark.parametrize("tau", ["auto", "shared", "node", -0.9, 0.95])
def test_awkward_samples_give_proper_curves(name, tau):
    X, y = awkward_samples()[name]
    models = [cst.CopulaSurvivalTree(tau, keep=["a"])] + [cst.CopulaSurvivalForest(10, tau, keep=["a"])] * (
        tau != "node"
    )
    for model in models:
        survival = model.set_params(random_state=0).fit(X, y).predict_survival(X, np.append(0, np.sort(y["time"])))
        assert (survival[:, 0] == 1).all() and (np.diff(survival) <= 1e-12).all() and (survival >= 0).all()
        assert model.sensitivity().table.restricted_mean.notna().all()
        assert model.dependence_.source in str(model)
