"""How close the reductions come to the true directions, how often they choose the dimension, and their intervals."""

import argparse
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from scipy.linalg import qr
from tqdm import tqdm

from benchmarks.common import publish
from benchmarks.reduction_models import MODELS, simulate
from copsurvtree import CountingProcessDR, subspace_distance
from copsurvtree.data.limits import ConvergenceWarning
from copsurvtree.evaluation.simulate import ReductionDesign, simulate_reduction_design

N = 400
PAPER = {"cpsir": "CP-SIR", "forward": "forward", "ircp": "IR-CP", "irsemi": "IR-Semi"}
# Mean error of maximum likelihood in the true parametric family, started at the truth, for p = 6, 12 and 18.
ORACLE = {1: (0.227, 0.338, 0.411), 2: (0.270, 0.461, 0.605), 3: (0.077, 0.127, 0.171), 4: (0.052, 0.094, 0.131)}
Reduction = partial(CountingProcessDR, keep=True, progress=False, random_state=0)


def covered(model: CountingProcessDR, truth: np.ndarray, covariance: np.ndarray) -> dict[str, float]:
    "The share of intervals that hold their target, as reported and anchored."
    stretched = truth @ covariance
    nearest = model.components_ @ stretched.T @ np.linalg.solve(stretched @ truth.T, truth)
    nearest /= np.sqrt(np.diag(nearest @ covariance @ nearest.T))[:, None]
    anchors = qr(truth, pivoting=True)[2][: len(truth)]
    tables = model.summary(), model.summary(anchors=[model.covariates_[j] for j in anchors])
    targets = nearest, np.linalg.solve(truth[:, anchors], truth)
    return {
        name: ((table.lower <= target.ravel()) & (target.ravel() <= table.upper))[table.se > 0].mean()
        for name, table, target in zip(("coverage", "anchored"), tables, targets)
    }


def one_sample(design: ReductionDesign, covariance: np.ndarray, sparse: bool, methods: list[str]) -> dict[str, float]:
    X, y, truth = design
    d, model = len(truth), Reduction().fit(X, y)
    row = {"dimension right": float(model.n_components_ == d)}
    if not d:
        return row
    model = model if model.n_components_ == d else Reduction(d).fit(X, y)
    fits = {"auto": model} | {PAPER[m]: Reduction(d, m).fit(X, y) for m in methods if d == 1 or m != "forward"}
    fits |= {"sparse": Reduction(d, sparse=True).fit(X, y)} if sparse else {}
    errors = {name: subspace_distance(fit.components_, truth) for name, fit in fits.items()}
    return row | errors | covered(model, truth, covariance)


def population_covariance(draw: Callable[..., ReductionDesign]) -> np.ndarray:
    return np.cov(draw(0, n=400_000).X.T)


def study(draw: Callable[..., ReductionDesign], seeds: list, sparse: bool, methods: list[str]) -> pd.Series:
    "Means over the samples."
    covariance = population_covariance(draw)
    rows = pd.DataFrame(one_sample(draw(seed), covariance, sparse, methods) for seed in tqdm(seeds, disable=None))
    means = rows.mean()
    if "auto" in means:
        best = means.reindex(PAPER.values()).min()
        means["se"], means["auto / paper"] = rows["auto"].sem(), means["auto"] / best
        means["sparse / paper"] = means.get("sparse", np.nan) / best
    return means


def setting(number: int, p: int) -> Callable[..., ReductionDesign]:
    return lambda seed, n=N: simulate_reduction_design(number, n, p, np.random.default_rng(seed))


def model_of(name: str, p: int) -> Callable[..., ReductionDesign]:
    return lambda seed, n=N: simulate(name, n, p, seed)


def bootstrap_coverage(number: int, method: str, seeds: list) -> dict[str, object]:
    draw = setting(number, 6)
    covariance, rows = population_covariance(draw), []
    for X, y, truth in map(draw, seeds):
        rows.append(covered(Reduction(len(truth), method, n_bootstrap=50).fit(X, y), truth, covariance))
    return {"setting": number, "method": PAPER[method], **pd.DataFrame(rows).mean()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2019)
    parser.add_argument("--methods", nargs="*", default=list(PAPER), help="the paper's methods to compare with")
    options = parser.parse_args()
    warnings.simplefilter("ignore", ConvergenceWarning)  # such fits count as they are

    def seeds(*cell: int) -> list:
        return [(options.seed, *cell, sample) for sample in range(options.samples)]

    cells = [(number, p) for number in ORACLE for p in (6, 12, 18)]
    settings = pd.DataFrame(
        {"setting": k, "p": p, "oracle": ORACLE[k][p // 6 - 1]}
        | dict(study(setting(k, p), seeds(k, p), True, options.methods))
        for k, p in cells
    )
    settings["auto / oracle"] = settings["auto"] / settings["oracle"]
    cells_further = [*((name, 6) for name in MODELS), ("e", 18)]
    further = pd.DataFrame(
        {"log T": name, "p": p, "d": MODELS[name][0]}
        | dict(study(model_of(name, p), seeds(10 + k, p), False, options.methods))
        for k, (name, p) in enumerate(cells_further)
    )
    resampled = pd.DataFrame(bootstrap_coverage(1, method, seeds(1, 6)) for method in options.methods)
    methods, inference = [PAPER[m] for m in options.methods], ["dimension right", "coverage", "anchored"]
    publish(
        "reduction_accuracy",
        "Dimension reduction: accuracy",
        f"Mean Frobenius distance from the true span over {options.samples} samples of {N} subjects, with the true "
        "dimension given. `se` is the standard error of `auto`'s mean, and `paper` the best of the paper's methods on "
        "the same samples. The oracle is maximum likelihood in the true parametric family, started at the truth; its "
        "figures are fixed, from 60 other samples at p = 6 and 20 at larger p. Targets: `auto / oracle` at most 1.15; "
        "`auto / paper` at most 0.55 in settings 3 and 4; `sparse / paper` at most 0.55.",
        settings[["setting", "p", *methods, "auto", "se", "sparse", "auto / oracle", "auto / paper", "sparse / paper"]],
        "Log-normal models with dense loadings, whose hazards the likelihood's basis does not contain. The indices z "
        "have variance 1 and e is standard normal. Target: `auto / paper` at most 0.6.",
        further.loc[further.d > 0, ["log T", *methods, "auto", "se", "auto / paper"]],
        "The share of the same samples in which the default fit chose the true dimension (target 0.95), and the share "
        "of its 95% intervals that held the true loading, as reported and with `anchors` (target 0.93 to 0.97).",
        settings[["setting", "p", *inference]],
        further[["log T", "p", "d", *inference]],
        "Coverage of the bootstrap intervals of the paper's methods at p = 6, from 50 resamples.",
        resampled,
    )


if __name__ == "__main__":
    main()
