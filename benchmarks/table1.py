"""Table 1 of Shimokawa and Miyaoka (2018). Pass a number to change the replications."""

import sys
from functools import partial

import numpy as np
import pandas as pd
from sksurv.tree import SurvivalTree

from benchmarks.accuracy import Tree, rate_error
from benchmarks.common import cpu_seconds, publish, replicate
from benchmarks.designs import Study, paper

PaperTree = partial(Tree, failure="exponential", censoring="exponential", pruning="bootstrap", min_samples_leaf=60)
CRITERIA = {
    "Gs": {"tau": "node", "copula": "clayton", "criterion": "failure", "gamma": 4},
    "Gc": {"tau": "node", "copula": "clayton", "criterion": "joint", "gamma": 8},
    "G*": {"tau": 0, "gamma": 4},
}
PUBLISHED = {  # error, leaves, depth
    (1000, "Gs"): (0.26, 1.9, 0.8),
    (1000, "Gc"): (0.17, 3.1, 1.9),
    (1000, "G*"): (0.36, 11.7, 3.9),
    (2000, "Gs"): (0.20, 2.1, 1.1),
    (2000, "Gc"): (0.13, 3.5, 2.1),
    (2000, "G*"): (0.35, 23.3, 5.0),
}


def categorical(n: int, seed: object) -> Study:
    "The paper's design, with each covariate as four unordered categories."
    study = paper(n, 0.5, seed)
    return Study(study.X.astype("category"), study.y, study.rate)


def one_fit(n: int, criterion: str, seed: np.random.Generator) -> dict:
    study = categorical(n, seed)
    tree = PaperTree(**CRITERIA[criterion], random_state=seed).fit(study.X, study.y)
    path = tree.pruning_path_
    halved = tree.subtree(int(np.argmax(path.score + tree.gamma / 2 * path.n_leaves)))
    return {
        "error": rate_error(tree, study),
        "leaves": tree.n_leaves_,
        "depth": tree.depth_,
        "unpruned leaves": path.n_leaves[0],
        "error, gamma halved": rate_error(halved, study),
        "leaves, gamma halved": halved.n_leaves_,
    }


def timing(seed: int) -> dict:
    study, random = paper(1000, 0.5, seed), np.random.default_rng(seed)
    samples, X = [np.arange(1000), *random.integers(1000, size=(50, 1000))], study.X.to_numpy()
    peer = cpu_seconds(lambda: [SurvivalTree(min_samples_leaf=60).fit(X[rows], study.y[rows]) for rows in samples])
    ours = {
        f"Gc, {name}": cpu_seconds(partial(PaperTree(**CRITERIA["Gc"]).fit, covariates, study.y))
        for name, covariates in (("numbers", study.X), ("categories", study.X.astype("category")))
    }
    return {"51 SurvivalTrees": peer} | ours | {f"ratio, {name[4:]}": seconds / peer for name, seconds in ours.items()}


def main(replications: int = 500) -> None:
    rows = []
    for (n, criterion), published in PUBLISHED.items():
        ours = replicate(partial(one_fit, n, criterion), replications)
        rows.append({"n": n, "criterion": criterion} | ours)
        for name, value in zip(("error", "leaves", "depth"), published):
            rows[-1][name] = f"{ours[name]:.{3 if name == 'error' else 1}f} ({value:g})"
    publish(
        "table1",
        "The tree paper's Table 1",
        f"Means of {replications} replications, with the paper's figure in brackets. The error is the root mean "
        "squared error of the failure rate. Leaves hold at least 60 subjects, the covariates are unordered "
        "categories, and pruning uses 50 resamples. The paper's sizes for G* are those of our unpruned trees.",
        pd.DataFrame(rows),
        "CPU seconds for a whole fit at n = 1,000 with its 50 resamples, beside scikit-survival's log-rank tree grown "
        "on as many samples with the same leaf size (median of five data sets):",
        pd.DataFrame(map(timing, range(5))).median().to_frame().T,
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
