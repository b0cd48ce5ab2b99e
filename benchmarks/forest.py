"""The forest beside scikit-survival's and ranger. Pass a number to change the replications."""

import pickle
import sys
import tracemalloc
from functools import partial

import numpy as np
import pandas as pd

import copsurvtree as cst
from benchmarks.accuracy import used_tau
from benchmarks.common import cpu_seconds, publish, replicate
from benchmarks.designs import additive, interacting, paper
from benchmarks.peers import peer_forest, peer_survival, r_seconds
from benchmarks.real_data import load

Forest = partial(cst.CopulaSurvivalForest, random_state=0, progress=False)
DESIGNS = {"the paper's": paper, "smooth additive": additive, "interactions": interacting}


def errors(design: str, tau: float, seed: np.random.Generator) -> dict:
    train, test = (DESIGNS[design](n, tau, seed) for n in (2000, 500))
    times, forest = train.times(), Forest().fit(train.X, train.y)
    curves = forest.predict_survival(test.X, times), peer_survival(peer_forest().fit(train.X, train.y), test.X, times)
    ours, theirs = (np.sqrt(np.mean((curve - test.survival(times)) ** 2)) for curve in curves)
    return {"tau used, %": used_tau(forest), "error": ours, "RandomSurvivalForest": theirs}


def costs(name: str) -> dict:
    X, y = load(name)
    X, times = X.fillna(X.median(numeric_only=True)), np.linspace(*np.percentile(y["time"], [10, 80]), 50)
    coded, peer = pd.get_dummies(X), peer_forest()
    ours = cpu_seconds(lambda: Forest().fit(X, y).predict_survival(X, times))
    theirs = cpu_seconds(lambda: peer_survival(peer.fit(coded, y), coded, times), repeats=1)
    ranger = r_seconds(X, y, "ranger", repeats=1)["ranger"]
    tracemalloc.start()
    Forest().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "data": name,
        "seconds": ours,
        "times faster than RandomSurvivalForest": theirs / ours,
        "times faster than ranger": ranger / ours,
        "peak MB of the fit": peak / 1e6,
        "MB of the fitted RandomSurvivalForest": sum(len(pickle.dumps(tree)) for tree in peer.estimators_) / 1e6,
    }


def main(replications: int = 20) -> None:
    cases = [(design, tau) for tau in (0.5, 0.0) for design in DESIGNS]
    table = pd.DataFrame(
        [
            {"design": design, "tau": tau} | replicate(partial(errors, design, tau), replications)
            for design, tau in cases
        ]
    )
    publish(
        "forest",
        "The forest",
        "Root mean squared error of the true survival curve for new subjects, between the 2nd and 90th percentiles of "
        f"the observed times. Means of {replications} replications of 2,000 subjects, with Clayton's copula. Every "
        "forest has 100 trees and leaves of 15.",
        table.assign(ratio=table.error / table.RandomSurvivalForest),
        "CPU seconds on one thread to fit and then predict every row, and memory:",
        pd.DataFrame(map(costs, ("rotterdam", "flchain"))),
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
