"""The compiled split search against a plain twin that fits every cut with SciPy."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import optimize

import copsurvtree as cst
from copsurvtree.evaluation import simulate_times, simulate_tree_design

LEAF = 60


def stump(X, y, **settings):
    defaults = {"failure": "exponential", "censoring": "exponential", "min_samples_leaf": LEAF}
    return cst.CopulaSurvivalTree(pruning=None, max_depth=1, **defaults | settings).fit(X, y)


def every_cut(X):
    for _, column in X.items():
        if pd.api.types.is_numeric_dtype(column):
            lefts = [column <= value for value in column.dropna().unique()]
            lefts += [left | column.isna() for left in lefts if column.hasnans]
        else:
            column = column.fillna("missing")
            levels = column.unique()[1:]
            lefts = [column.isin(chosen) for k in range(len(levels)) for chosen in combinations(levels, k + 1)]
        yield from (left.to_numpy() for left in lefts if LEAF <= left.sum() <= len(X) - LEAF)


def independent(test):
    def statistic(y, left):
        events, exposure = (np.bincount(left, y[field]) for field in ("event", "time"))
        expected = exposure * events.sum() / exposure.sum()
        return {
            "lr": 2 * events @ np.log(events / expected),
            "wald": np.ptp(np.log(events / exposure)) ** 2 / (1 / events).sum(),
            "score": ((events - expected) ** 2 / expected).sum(),
        }[test]

    return statistic


def clayton(y, log_failure, log_censoring, tau):
    theta = 2 * tau / (1 - tau)
    failed, dropped = theta * np.exp(log_failure) * y["time"], theta * np.exp(log_censoring) * y["time"]
    both = np.logaddexp(failed, dropped)
    own = np.where(y["event"], log_failure + failed, log_censoring + dropped)
    return (own - (1 / theta + 1) * (both + np.log1p(-np.exp(-both)))).sum()


def best_likelihood(*groups):
    "Of groups that share a failure rate, and have a censoring rate and a tau each."

    def loss(values):
        return -sum(clayton(y, values[0], *own) for y, own in zip(groups, values[1:].reshape(-1, 2)))

    bounds = [(-4, 4)] + [(-4, 4), (1e-6, 0.95)] * len(groups)
    starts = ([0] + [0, tau] * len(groups) for tau in (0.1, 0.5, 0.9))
    return -min(optimize.minimize(loss, start, bounds=bounds).fun for start in starts)


def dependent(criterion):
    def statistic(y, left):
        null = best_likelihood(y) if criterion == "joint" else best_likelihood(y[left], y[~left])
        return 2 * (best_likelihood(y[left]) + best_likelihood(y[~left]) - null)

    return statistic


def check(tree, X, y, statistic):
    chosen = statistic(y, tree.apply(X) == 1)
    assert tree.tree_.statistic[0] == pytest.approx(chosen, rel=0.01)
    assert chosen >= 0.99 * max(statistic(y, left) for left in every_cut(X))


def test_a_split_worked_by_hand():
    # Three events in 6 months against two in 24: the common rate of 1/6 expects one and four.
    X, y = pd.DataFrame({"arm": list("aaabbb")}), cst.outcome([1, 2, 3, 7, 8, 9], [1, 1, 1, 1, 0, 1])
    expected = {"lr": 6 * np.log(3) - 4 * np.log(2), "wald": np.log(6) ** 2 / (1 / 3 + 1 / 2), "score": 4 + 1}
    for test, value in expected.items():
        tree = stump(X, y, tau=0, test=test, min_samples_leaf=3)
        assert tree.tree_.statistic[0] == pytest.approx(value, rel=0.01)
        np.testing.assert_allclose(np.sort(tree.summary().rate), [1 / 12, 1 / 2], rtol=0.01)


@pytest.mark.parametrize("test", ["lr", "wald", "score"])
@pytest.mark.parametrize("column", ["dose", "gaps", "site", "region", None])
def test_under_independence(test, column):
    random = np.random.default_rng(len(test) + len(str(column)))
    X = pd.DataFrame({"dose": random.normal(size=400), "gaps": random.normal(size=400).round(1)})
    X = X.assign(site=random.choice(list("abcde"), 400), region=random.choice(list("abcdefghij"), 400))
    X[["gaps", "site"]] = X[["gaps", "site"]].mask(random.random((400, 2)) < 0.2)
    y = simulate_times(400, 0, random_state=random)
    y["time"] *= np.exp(0.2 * X.dose + 0.3 * X.gaps.isna() + 0.3 * X.site.isin(["a", "d"]))
    X = X[[column]] if column else X
    check(stump(X, y, tau=0, test=test), X, y, independent(test))


@pytest.mark.parametrize("criterion", ["failure", "joint"])
@pytest.mark.parametrize("seed", range(3))
def test_with_a_tau_in_each_node(criterion, seed):
    X, y, _ = simulate_tree_design(500, random_state=seed)
    check(stump(X, y, tau="node", copula="clayton", criterion=criterion), X, y, dependent(criterion))
