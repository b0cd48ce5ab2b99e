"""How often the reduction chooses the true dimension, and how often its intervals hold the true loadings."""

import numpy as np
import pandas as pd
from scipy.linalg import qr
from tqdm import tqdm

from benchmarks.common import publish
from benchmarks.reduction_models import FURTHER, MODELS, PAPER, Draw, N, Reduction, model_of, seeder, setting
from copsurvtree import CountingProcessDR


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


def study(draw: Draw, seeds: list, method: str = "auto") -> dict[str, float]:
    "Means over the samples. Intervals are those of the true dimension."
    covariance, rows = np.cov(draw(0, n=400_000).X.T), []
    for X, y, truth in map(draw, tqdm(seeds, disable=None)):
        model = Reduction("auto" if method == "auto" else len(truth), method, n_bootstrap=50).fit(X, y)
        row = {"dimension right": float(model.n_components_ == len(truth))}
        if len(truth):
            model = model if row["dimension right"] else Reduction(len(truth)).fit(X, y)
            row |= covered(model, truth, covariance)
        rows.append(row)
    return dict(pd.DataFrame(rows).mean())


def main() -> None:
    samples, seeds = seeder(__doc__, default_seed=2020)
    settings = [{"setting": k, "p": p} | study(setting(k, p), seeds(k, p)) for k in range(1, 5) for p in (6, 12, 18)]
    further = [
        {"log T": name, "p": p, "d": MODELS[name][0]} | study(model_of(name, p), seeds(10 + k, p))
        for k, (name, p) in enumerate(FURTHER)
    ]
    resampled = [{"method": name} | study(setting(1, 6), seeds(1, 6), method) for method, name in PAPER.items()]
    publish(
        "reduction_inference",
        "Dimension reduction: dimension and intervals",
        f"The share of {samples} samples of {N} subjects in which the default fit chose the true dimension (target "
        "0.95), and the share of its 95% intervals that held the true loading, as reported and with `anchors` (target "
        "0.93 to 0.97). A coverage has a standard error of about 0.01.",
        pd.DataFrame(settings),
        "The same for log-normal models, whose hazards the likelihood's basis does not contain.",
        pd.DataFrame(further),
        "Coverage of the bootstrap intervals of the paper's methods in setting 1 at p = 6, from 50 resamples.",
        pd.DataFrame(resampled).drop(columns="dimension right"),
    )


if __name__ == "__main__":
    main()
