"""The paper's methods beside orthoDr, and every method on 100,000 subjects."""

import json
import resource
import shutil
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.common import SHARED, cpu_seconds, publish
from copsurvtree import CountingProcessDR, outcome, subspace_distance
from copsurvtree.evaluation.simulate import simulate_reduction_design
from copsurvtree.reduction.equations import paper_objective
from copsurvtree.reduction.estimator import METHODS
from copsurvtree.reduction.sample import arrange

FOLDER = SHARED / "reference/orthodr"
LABELS = {"cpsir": "cpsir", "forward": "forward", "ircp": "dn", "irsemi": "dm"}
TIME_IN_R = """
a <- commandArgs(TRUE); rows <- read.csv(a[1]); x <- as.matrix(rows[grep("^x", names(rows))])
fit <- function() if (a[2] == "cpsir") orthoDr::CP_SIR(x, rows$time, rows$event) else
  orthoDr::orthoDr_surv(x, rows$time, rows$event, method = a[2], ndr = as.integer(a[3]), ncore = 1)
invisible(loadNamespace("orthoDr")); cat(sum(system.time(fit())[1:2]))
"""


def r_has_orthodr() -> bool:
    check = ["Rscript", "-e", "loadNamespace('orthoDr')"]
    return bool(shutil.which("Rscript")) and subprocess.run(check, capture_output=True).returncode == 0


def seconds_in_r(file: Path, label: str, d: int) -> float:
    return float(subprocess.check_output(["Rscript", "-e", TIME_IN_R, str(file), label, str(d)], text=True))


def beside_orthodr(file: Path, method: str, recorded: dict, live: bool) -> dict[str, object]:
    table, theirs = pd.read_csv(file), np.transpose(recorded["B"])
    X, y, d = table.filter(like="x"), outcome(table.time, table.event), len(theirs)
    model = CountingProcessDR(d, method).fit(X, y)
    ours = cpu_seconds(partial(model.fit, X, y), repeats=25)
    predicting = cpu_seconds(lambda: model.fit(X, y).predict(X), repeats=5) - ours
    peer = seconds_in_r(file, LABELS[method], d) if live else recorded["cpu_seconds"]
    row = {
        "file": file.stem,
        "method": METHODS[method],
        "d": d,
        "orthoDr, ms": 1000 * peer,
        "ours, ms": 1000 * ours,
        "times faster": peer / ours,
        "target": 2 if method == "cpsir" else 100 if (method, d) == ("irsemi", 2) else 25,
        "first prediction, ms": 1000 * predicting,
        "distance": round(subspace_distance(model.components_, theirs), 4),
    }
    if method != "cpsir":
        scale = X.std().to_numpy()
        sample = arrange(X.to_numpy() / scale, table.time.to_numpy(), table.event.to_numpy(), np.ones(len(X)))
        at_theirs = paper_objective(sample, method)(np.ascontiguousarray(theirs * scale))[0]
        row["objective ratio"] = model.objective_ / recorded["objective"]
        row["objective error"] = f"{abs(at_theirs / recorded['objective'] - 1):.0e}"
    return row | {"objective error": row.get("objective error", "")}


def large(setting: int, method: str, d: int | str) -> dict[str, object]:
    X, y, truth = simulate_reduction_design(setting, 100_000, 20, random_state=2019)
    model = CountingProcessDR(d, method, progress=False)
    model.fit(X[:4000], y[:4000])  # loads the compiled kernels
    start = time.process_time()
    model.fit(X, y)
    return {
        "setting": setting,
        "method": method,
        "n_components": d,
        "CPU s": time.process_time() - start,
        "peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10,
        "error": subspace_distance(model.components_, truth),
    }


def main() -> None:
    fits, live = json.loads((FOLDER / "orthodr-fits.json").read_text()), r_has_orthodr()
    files = sorted(name for name in fits if name.endswith(".csv") and "tied" not in name)
    small = [
        beside_orthodr(FOLDER / name, method, fits[name]["orthodr"][label], live)
        for method, label in LABELS.items()
        for name in files
    ]
    jobs = [(k, method, 2) for method in ("auto", "ircp", "cpsir") for k in (2, 3, 4)] + [(4, "auto", "auto")]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        big = list(fresh.map(large, *zip(*jobs)))
    source = "timed in this run" if live else "recorded earlier, not timed in this run, because R here lacks orthoDr"
    publish(
        "reduction_speed",
        "Dimension reduction: speed",
        "CPU time of the whole `fit` on 400 subjects and one core, with its checks of the input: the median of 25. "
        "Like orthoDr's, it finds the directions; the survival surface is fitted at the first prediction, whose time "
        f"is shown apart. The times of orthoDr 0.6.8 were {source}. `distance` is between the two spans "
        "(target: under 0.02, or an `objective ratio`, ours over theirs, below 1). `objective error` is the relative "
        "error of our objective at orthoDr's solution (target 1e-8).",
        pd.DataFrame(small)[[*small[-1]]],
        "One fit to 100,000 subjects and 20 covariates, each in a new process, whose peak memory includes Python and "
        "the data. Targets: 15 s and 1,000 MB. `error` is the distance from the true span.",
        pd.DataFrame(big),
    )


if __name__ == "__main__":
    main()
