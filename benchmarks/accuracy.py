"""The default model's accuracy and honesty, on simulations. Pass a number to change the replications."""

import sys
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from scipy import stats

import copsurvtree as cst
from benchmarks.common import publish, replicate
from benchmarks.designs import DEPENDENT, INDEPENDENT, Group, Study, paper
from copsurvtree.evaluation import simulate_times

Tree = partial(cst.CopulaSurvivalTree, random_state=0, progress=False)


def used_tau(model: object) -> float:
    return 100.0 * (model.dependence_.source == "estimated")


def rate_error(tree: cst.CopulaSurvivalTree, study: Study) -> float:
    return float(np.sqrt(np.mean((-np.log(tree.predict_survival(study.X, [1])[:, 0]) - study.rate) ** 2)))


def curve_error(model: object, study: Study) -> float:
    times = study.times()
    return float(np.sqrt(np.mean((model.predict_survival(study.X, times) - study.survival(times)) ** 2)))


def on_paper(n: int, censoring: str, pruning: str, seed: np.random.Generator) -> dict:
    study = paper(n, 0.5, seed, censoring)
    tree = Tree(pruning=pruning).fit(study.X, study.y)
    return {
        "error": rate_error(tree, study),
        "leaves": float(tree.n_leaves_),
        "tau used, %": used_tau(tree),
        "split on Z4 or Z5, %": 100.0 * tree.feature_importances_[3:].any(),
    }


def on_group(group: Group, seed: np.random.Generator) -> dict:
    y = group.draw(1000, seed)
    times = np.linspace(*np.percentile(y["time"], [2, 90]), 50)
    times = np.unique(np.ceil(times / group.step)) * group.step if group.step else times
    model, truth = cst.CopulaSurvival().fit(y), group.failure.sf(times)
    return {
        "tau used, %": used_tau(model),
        "error": np.abs(model.survival(times) - truth).max(),
        "Kaplan-Meier": np.abs(cst.copula_graphic(y, times, 0) - truth).max(),
    }


def on_independent_tree(censoring: str, seed: np.random.Generator) -> dict:
    study = paper(1000, 0.0, seed, censoring)
    default, stated = (Tree(tau=tau).fit(study.X, study.y) for tau in ("auto", 0))
    return {"tau used, %": used_tau(default), "error": curve_error(default, study), "tau=0": curve_error(stated, study)}


def on_noise(n: int, tau: float, moves_censoring: bool, seed: np.random.Generator) -> dict:
    X = pd.DataFrame(seed.standard_normal((n, 3))).add_prefix("x")
    X = X.assign(flag=seed.random(n) < 0.5, stage=seed.integers(1, 5, n), site=seed.integers(30, size=n).astype(str))
    X = X.assign(site="site " + X.site, x2=X.x2.mask(seed.random(n) < 0.2))
    censoring = stats.expon(scale=np.where(X.flag & moves_censoring, 0.5, 1.5))
    tree = Tree().fit(X, simulate_times(n, tau, censoring=censoring, random_state=seed))
    return {"fits with a split, %": 100.0 * (tree.n_leaves_ > 1)}


def on_intervals(n: int, tau: float, setting: str, seed: np.random.Generator) -> dict:
    study = paper(n, tau, seed)
    tree = Tree(tau=setting).fit(study.X, study.y)
    table, (low, high) = tree.summary(times=[0.5]).set_index("leaf"), tree.tau_interval_
    truth = pd.Series(np.exp(-0.5 * study.rate)).groupby(tree.apply(study.X)).mean()[table.index]
    return {
        "tau covered, %": 100.0 * (low <= tau <= high) if used_tau(tree) else np.nan,
        "leaf survival covered, %": 100 * truth.between(table["lower_0.5"], table["upper_0.5"]).mean(),
    }


def with_ratio(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(ratio=table.error / table.iloc[:, -1])


def main(replications: int = 200) -> None:
    def means(job: Callable[..., dict], cases: list[dict]) -> pd.DataFrame:
        return pd.DataFrame([case | replicate(partial(job, *case.values()), replications) for case in cases])

    def groups(scenarios: dict[str, Group]) -> pd.DataFrame:
        table = means(
            lambda name, seed: on_group(scenarios[name], seed), [{"failure / censoring": k} for k in scenarios]
        )
        return with_ratio(table)

    papers = [(1000, "constant", "auto"), (2000, "constant", "auto"), (2000, "Z4", "auto")]
    papers += [(1000, "constant", "bootstrap"), (1000, "constant", "cv")]
    censorings = "constant", "equal", "inverse", "Z4", "uniform", "closing date", "months"
    noises = (300, 0.0, False), (1000, 0.0, True), (1000, 0.5, False), (2000, 0.5, True)
    intervals = (1000, 0.5, "auto"), (2000, 0.5, "auto"), (1000, 0.5, "shared"), (1000, 0.0, "auto")
    publish(
        "accuracy",
        "Accuracy and honesty of the default",
        f"Each row is the mean of {replications} replications.",
        "**The paper's simulation** (Clayton, tau 0.5). The error is the root mean squared error of the failure rate, "
        "read as -log S(1). The paper's best tree has 0.17 at n = 1,000 and 0.13 at 2,000. Z4 and Z5 do not affect "
        'failure. The pruning "auto" is the default.',
        means(on_paper, [dict(zip(("n", "censoring rate", "pruning"), case)) for case in papers]),
        "**Independent censoring, one group** of 1,000. The error is the largest of the survival curve between the 2nd "
        "and 90th percentiles of the observed times. In the last two rows both hazards fall together, just as they "
        "would under dependence.",
        groups(INDEPENDENT),
        "**Dependent censoring, one group** of 1,000: Clayton's copula at tau 0.5 unless another is named. Where tau "
        "is not used the curve is that of independence, and the verdict says that the data cannot settle tau.",
        groups(DEPENDENT),
        "**Independent censoring, trees** on the paper's covariates, n = 1,000. The error is the root mean squared "
        "error of survival over the same span of time.",
        with_ratio(means(on_independent_tree, [{"censoring": name} for name in censorings])),
        "**Covariates that are noise for failure**: three numbers (one with missing values), a flag, four stages and "
        "30 sites.",
        means(on_noise, [dict(zip(("n", "tau", "the flag triples dropout"), case)) for case in noises]),
        "**Nominal 95% intervals** on the paper's design, for an estimated tau and for survival at time 0.5 in the "
        "leaves that were found.",
        means(on_intervals, [dict(zip(("n", "true tau", "tau="), case)) for case in intervals]),
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
