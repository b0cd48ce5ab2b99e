"""Small fitted models that the tests of files, figures and views share. Each is fitted once; do not change one."""

from functools import cache
from itertools import combinations

import numpy as np
import pandas as pd

import copsurvtree as cst

SCRIPT, MATH, FORMULA = "</script><img src=x onerror=alert(1)>", "$x_1$", "=1+1"


@cache
def pbc():
    table = cst.load_pbc()
    X = table[["age", "sex", "bili", "albumin", "copper", "stage"]]
    return X, cst.outcome(table.time, table.status, event=2, dropout=1)


@cache
def awkward():
    """Columns and levels that mean something to HTML, TeX or a spreadsheet, and that a tree must split on."""
    rng, n = np.random.default_rng(0), 900
    X = pd.DataFrame(
        {
            SCRIPT: rng.choice([FORMULA, MATH, SCRIPT], n),
            MATH: np.where(rng.random(n) < 0.1, np.nan, rng.normal(size=n).round(1)),
            FORMULA: pd.Categorical(rng.choice(["low", "<b>", "high"], n), ["low", "<b>", "high"], ordered=True),
        }
    )
    rate = np.exp(1.2 * (X[SCRIPT] == MATH) + 1.2 * (X[MATH] > 0.3) + 2 * (X[FORMULA] == "high")).to_numpy()
    failure, censoring = rng.exponential(10 / rate), rng.exponential(12, n)
    return X, cst.outcome(np.minimum(failure, censoring), failure < censoring)


@cache
def wordy():
    X, y = pbc()
    grades = [
        "normal, at or under the upper limit",
        "raised, up to six times the limit",
        "severely raised, with jaundice",
    ]
    columns = {
        "Serum bilirubin at the baseline visit (central laboratory)": pd.cut(
            X.bili, [0, 1.2, 7, 99], labels=grades
        ).astype(str),
        "Age at registration in the trial, in completed years": X.age,
        "serum_albumin_grams_per_decilitre_at_baseline": X.albumin,
    }
    return pd.DataFrame(columns), y


@cache
def dependent():
    return cst.evaluation.simulate_tree_design(1500, 0.5, random_state=0)[:2]


_PAPER = {"copula": "clayton", "failure": "exponential", "censoring": "exponential", "random_state": 0}
RECIPES = {
    "tree": (pbc, lambda: cst.CopulaSurvivalTree(random_state=0)),
    "root": (pbc, lambda: cst.CopulaSurvivalTree(max_depth=0, random_state=0)),
    "large": (dependent, lambda: cst.CopulaSurvivalTree(tau=0, pruning=None, min_samples_leaf=20, random_state=0)),
    "awkward": (awkward, lambda: cst.CopulaSurvivalTree(random_state=0)),
    "wordy": (wordy, lambda: cst.CopulaSurvivalTree(tau=0, max_depth=2, pruning=None, random_state=0)),
    "shared": (dependent, lambda: cst.CopulaSurvivalTree(tau="shared", **_PAPER)),
    "node": (dependent, lambda: cst.CopulaSurvivalTree(tau="node", min_samples_leaf=200, **_PAPER)),
    "forest": (pbc, lambda: cst.CopulaSurvivalForest(n_estimators=10, random_state=0)),
    "group": (pbc, lambda: cst.CopulaSurvival()),
    "reduction": (pbc, lambda: cst.CountingProcessDR(2)),
    "nothing": (pbc, lambda: cst.CountingProcessDR(0)),
    "semisir": (pbc, lambda: cst.SemiSIR(1)),
}


@cache
def fitted(name):
    data, make = RECIPES[name]
    X, y = data()
    return make().fit(y) if name == "group" else make().fit(X, np.log(y["time"]) if name == "semisir" else y)


def answers(model, name, rows=slice(None)):
    """All that a model predicts for the rows of its own data, as one array."""
    X, y = RECIPES[name][0]()
    times, X = np.quantile(y["time"], [0, 0.3, 0.6, 1]), X.iloc[rows]
    if name == "group":
        return model.survival(times)
    if name == "semisir":
        return np.asarray(model.transform(X))
    return np.column_stack([model.predict(X), model.predict_survival(X, times)])


def overlapping(boxes):
    """The pairs of (x0, y0, x1, y1) boxes that share more than a pixel or two in both directions."""
    return [
        (a, b) for a, b in combinations(boxes, 2) if (np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]) > 2).all()
    ]
