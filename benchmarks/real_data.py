"""Five-fold prediction on six public data sets, beside the peers."""

import json
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sksurv.metrics import concordance_index_censored, integrated_brier_score

import copsurvtree as cst
from benchmarks.common import SHARED, publish
from benchmarks.peers import peer_forest, peer_survival

RECORDED = {"rpart": "rpart", "ctree": "ctree", "SurvivalTree": "sksurv_tree"}


def protocols() -> dict:
    return json.loads((SHARED / "reference" / "values.json").read_text("utf-8"))["cross_validation"]


def load(name: str) -> tuple[pd.DataFrame, np.ndarray]:
    protocol, table = protocols()[name], pd.read_csv(SHARED / "data" / f"{name}.csv")
    time = table[protocol["time"]].astype(float).replace(0, 0.5)
    return table[protocol["covariates"]], cst.outcome(time, table.eval(protocol["event"]))


def fold_scores(name: str) -> Iterator[dict]:
    (X, y), grid = load(name), protocols()[name]["grid"]
    times = np.linspace(grid["start"], grid["stop"], grid["points"])
    for test in np.arange(len(y)) % 5 == np.arange(5)[:, None]:
        filled = X.fillna(X[~test].median(numeric_only=True))
        coded = pd.get_dummies(filled)
        curves = {"RandomSurvivalForest": peer_survival(peer_forest().fit(coded[~test], y[~test]), coded[test], times)}
        for label, kind in (("our tree", cst.CopulaSurvivalTree), ("our forest", cst.CopulaSurvivalForest)):
            model = kind(random_state=0, progress=False).fit(filled[~test], y[~test])
            curves[label] = model.predict_survival(filled[test], times)
        for label, survival in curves.items():
            concordance = concordance_index_censored(y["event"][test], y["time"][test], -survival.mean(axis=1))[0]
            brier = integrated_brier_score(y, y[test], survival, times)
            yield {"data": name, "model": label, "brier": brier, "concordance": concordance}


def main() -> None:
    names, columns = list(protocols()), ["our tree", *RECORDED, "our forest", "RandomSurvivalForest"]
    rows = [row for name in names for row in fold_scores(name)]
    for name, protocol in protocols().items():
        for label, key in RECORDED.items():
            recorded = protocol["models"][key]
            rows.append({"data": name, "model": label, "brier": recorded["ibs"], "concordance": recorded["harrell_c"]})
    scores = pd.DataFrame(rows)

    def table(score: str) -> pd.DataFrame:
        means = scores.pivot_table(score, "data", "model").loc[names, columns]
        means.loc["mean"] = means.mean()
        return means.map("{:.4f}".format).reset_index()

    publish(
        "real_data",
        "Prediction on real data",
        "Five folds by row number, all defaults, scored by scikit-survival at 50 times from the 10th to the 80th "
        "percentile of follow-up. Missing values take the training median, for every model. Both scores assume "
        "independent censoring. The forests have 100 trees and leaves of 15, and ran side by side. The other trees' "
        "figures are recorded ones: rpart pruned by cross-validation, ctree's defaults, and SurvivalTree with a tuned "
        "leaf size.",
        "Integrated Brier score (lower is better):",
        table("brier"),
        "Harrell's concordance (higher is better):",
        table("concordance"),
    )


if __name__ == "__main__":
    main()
