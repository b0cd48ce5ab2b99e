"""The forest: its mean of trees, its out-of-bag figures, and a Dask cluster."""

import joblib
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster, get_task_stream
from scipy import stats

import copsurvtree as cst
from copsurvtree.evaluation import simulate_times


@pytest.fixture(scope="module")
def study():
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.normal(size=(1500, 4))).add_prefix("x").assign(site=random.choice(list("abcd"), 1500))
    rate = np.exp(0.6 * X.x0 + 0.7 * X.site.isin(["a", "c"]) - 0.3).to_numpy()
    X["x1"] = X.x1.mask(random.random(1500) < 0.2)
    return X, simulate_times(1500, 0.5, failure=stats.expon(scale=1 / rate), random_state=random), rate


@pytest.fixture(scope="module")
def forest(study):
    return cst.CopulaSurvivalForest(random_state=0).fit(*study[:2])


def test_the_index_is_the_mean_of_a_plain_walk_down_each_tree(study, forest):
    trees, rows = forest.ensemble_, study[0][:20].assign(site=lambda X: X.site.map("abcd".index)).to_numpy(float)

    def walk(node, row):
        if trees.left[node] < 0:
            return trees.location[node]
        value = row[trees.feature[node]]
        if trees.feature[node] == 4:
            left = trees.goes_left(node, 4)[int(value)]
        else:
            left = trees.missing_left[node] if np.isnan(value) else value <= trees.threshold[node]
        return walk(trees.left[node] if left else trees.right[node], row)

    plain = [np.mean([walk(root, row) for root in trees.roots]) for row in rows]
    np.testing.assert_allclose(trees.index(list(rows.T)), plain, atol=1e-6)


def test_dependence_is_settled_as_for_the_tree_and_halves_the_error(study, forest):
    X, y, rate = study
    assert forest.dependence_.verdict == cst.CopulaSurvivalTree().fit(X, y).dependence_.verdict == "estimated"
    assert forest.tau_ == pytest.approx(0.5, abs=0.15)
    naive = cst.CopulaSurvivalForest(tau=0, random_state=0).fit(X, y)
    error, naive_error = (
        np.abs(each.oob_predict_survival([1])[:, 0] - np.exp(-rate)).mean() for each in (forest, naive)
    )
    assert error < naive_error / 2


def test_importance_and_partial_dependence_find_the_true_effects(forest):
    assert set(forest.permutation_importance().covariate[:2]) == {"x0", "site"}
    survival = forest.partial_dependence("site", times=[1]).set_index("value").survival_1
    assert survival[["a", "c"]].max() + 0.1 < survival[["b", "d"]].min()
    assert np.ptp(forest.partial_dependence("x3", times=[1]).survival_1) < 0.05


def test_out_of_bag_scores_are_not_flattered_by_noise():
    random = np.random.default_rng(0)
    samples = [(random.normal(size=(400, 10)), simulate_times(400, 0, random_state=random)) for _ in range(10)]
    scores = [cst.CopulaSurvivalForest(50, tau=0, random_state=0).fit(X, y).oob_score_ for X, y in samples]
    assert np.mean(scores) == pytest.approx(0.5, abs=0.025)


def test_a_dask_cluster_grows_the_same_forest(study, forest):
    X, y, _ = study
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster), get_task_stream() as tasks, joblib.parallel_config("dask"):
        shared = cst.CopulaSurvivalForest(random_state=0, n_jobs=-1).fit(X, y)
    assert len({task["worker"] for task in tasks.data}) == 2
    assert (shared.predict_survival(X, [0.5, 1]) == forest.predict_survival(X, [0.5, 1])).all()
