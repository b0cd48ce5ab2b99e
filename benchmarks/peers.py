"""The peers in R and in scikit-survival, as the benchmarks run them."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sksurv.ensemble import RandomSurvivalForest


def r_seconds(X: pd.DataFrame, y: np.ndarray, *peers: str, repeats: int = 3) -> dict[str, float]:
    "CPU seconds of each of R's `peers`, reading excluded. `Rscript` must have rpart, partykit, coin and ranger."
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.csv")
        X.assign(time=y["time"], event=y["event"].astype(int)).to_csv(table, index=False)
        command = ["Rscript", Path(__file__).with_suffix(".R"), table, str(repeats), *peers]
        return dict(zip(peers, map(float, subprocess.check_output(command).split())))


def peer_forest() -> RandomSurvivalForest:
    return RandomSurvivalForest(100, min_samples_leaf=15, random_state=0)


def peer_survival(model: object, X: object, times: np.ndarray) -> np.ndarray:
    "A scikit-survival model's curves at `times`."
    steps = np.searchsorted(model.unique_times_, times, "right") - 1
    return np.where(steps < 0, 1.0, model.predict_survival_function(X, return_array=True)[:, steps])
