"""What reading and checking a table cost, beside the fit that follows."""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats

import copsurvtree as cst
from benchmarks.common import cpu_seconds, publish

CASES = [
    (200_000, 10, "floats"),
    (1_000_000, 20, "floats"),
    (1_000_000, 20, "integers"),
    (2_000, 1_000, "floats"),
    (2_000, 1_000, "integers"),
    (200_000, 10, "text, 2,000 levels"),
]
FIRST_FIT = """
import copsurvtree as cst
df = cst.load_pbc()
cst.CopulaSurvivalTree().fit(df.drop(columns=["id", "time", "status"]), cst.outcome(df.time, df.status, 2, 1))
"""


def sample(rows: int, columns: int, holding: str) -> tuple[pd.DataFrame, np.ndarray]:
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(rows, columns)).round(4)).add_prefix("x")
    y = cst.evaluation.simulate_times(rows, 0.3, failure=stats.expon(scale=np.exp(X.x0 > 0)), random_state=rng)
    if holding == "integers":
        X = (10 * X).astype(int)
    elif holding != "floats":
        levels = np.array([f"site {k}" for k in range(2000)])
        X = X.assign(**{name: rng.choice(levels, rows) for name in X.columns[1:]})
    return X, y


def peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(rows: int, columns: int, holding: str) -> dict[str, object]:
    X, y = sample(rows, columns, holding)
    tree = cst.CopulaSurvivalTree(progress=False)
    with tempfile.TemporaryDirectory() as folder:
        X.to_csv(path := Path(folder, "table.csv"), index=False)
        ours, theirs = (cpu_seconds(partial(read, path), 1) for read in (cst.read_table, pd.read_csv))
    peak = peak_bytes(partial(tree.fit, X, y))
    checks, fit = cpu_seconds(partial(tree._read_fit, X, y)), cpu_seconds(partial(tree.fit, X, y), 1)
    return {
        "table": f"{rows:,} × {columns:,} {holding}",
        "`read_table`, s": ours,
        "`pandas.read_csv`, s": theirs,
        "fit, s": fit,
        "checks, % of the fit": 100 * checks / fit,
        "fit's peak memory / X": peak / X.memory_usage(deep=True).sum(),
    }


def process_seconds(code: str) -> float:
    "The least CPU time of a new Python process that runs `code`, with bytecode and kernels cached."
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for _ in range(4):
            start = sum(os.times()[2:4])
            subprocess.run([sys.executable, "-c", code], env=env, check=True)
            seconds.append(sum(os.times()[2:4]) - start)
    return min(seconds)


def main() -> None:
    measure(1000, 3, "floats")  # compiles
    starts = {
        "`import copsurvtree`": "import copsurvtree",
        "import pandas, numba and `sklearn.base`, for comparison": "import pandas, numba, sklearn.base",
        "`import copsurvtree`, then a tree on PBC": FIRST_FIT,
    }
    publish(
        "tables",
        "Reading and checking tables",
        "CPU seconds on one thread, for a CSV file and a default tree. The checks code the columns, validate the "
        "outcome and look for ids and leaks. Memory is what the fit allocates beyond `X`, by `tracemalloc`.",
        pd.DataFrame([measure(*case) for case in CASES]),
        pd.DataFrame({"a new process": list(starts), "CPU seconds": map(process_seconds, starts.values())}),
    )


if __name__ == "__main__":
    main()
