"""The time of every feature of the trees, beside its peer."""

import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
from sksurv.tree import SurvivalTree

import copsurvtree as cst
from benchmarks.accuracy import Tree
from benchmarks.common import SHARED, cpu_seconds, publish
from benchmarks.forest import Forest
from benchmarks.peers import peer_survival, r_seconds

STATED = {"tau": 0.5, "copula": "clayton", "failure": "weibull", "censoring": "weibull"}
NEW_PROCESS = {
    "ours": "import copsurvtree as cst; d = cst.load_pbc(); y = cst.outcome(d.time, d.status, 2, 1); "
    "cst.CopulaSurvivalTree().fit(d.iloc[:, 3:], y)",
    "peer": "import sys, pandas as pd; from sksurv.tree import SurvivalTree; from sksurv.util import Surv; "
    "d = pd.read_csv(sys.argv[1]); y = Surv.from_arrays(d.status == 2, d.time); "
    "SurvivalTree(min_samples_leaf=20).fit(pd.get_dummies(d.iloc[:, 3:]), y)",
}


def study(n: int, p: int = 10, kind: str = "numbers") -> tuple[pd.DataFrame, np.ndarray]:
    "Normal covariates of which three matter, and independent censoring of about half the subjects."
    random = np.random.default_rng(n)
    X = pd.DataFrame(random.standard_normal((n, p))).add_prefix("x")
    failure = random.exponential(size=n) / np.exp(0.7 * (X.x0 > 0) + 0.5 * X.x1 - 0.7 * (X.x2 > 0.5))
    censoring = random.exponential(size=n)
    observed = np.minimum(failure, censoring)
    if kind == "text of 25 levels":
        X = X.assign(**{name: "level " + pd.qcut(X[name], 25, labels=False).astype(str) for name in ("x1", "x3", "x4")})
    elif kind == "text of 500 levels":
        X = X.assign(x3="site " + pd.qcut(X.x3, 500, labels=False).astype(str))
    elif kind == "a fifth missing":
        X = X.mask(random.random(X.shape) < 0.2)
    elif kind == "heavy ties":
        X, observed = X.round(), np.ceil(12 * observed)
    return X, cst.outcome(observed, failure <= censoring)


def fits(n: int, p: int, kind: str, *peers: str) -> dict:
    (X, y), repeats = study(n, p, kind), 3 if n * p <= 500_000 else 1
    row = {"rows": f"{n:,}", "columns": p, "kind": kind}
    row |= {
        name: cpu_seconds(partial(Tree(**given).fit, X, y)) for name, given in (("default", {}), ("stated", STATED))
    }
    if in_r := [peer for peer in peers if peer != "SurvivalTree"]:
        row |= r_seconds(X, y, *in_r, repeats=repeats)
    if "SurvivalTree" in peers:
        row["SurvivalTree"] = cpu_seconds(partial(SurvivalTree(min_samples_leaf=20).fit, X, y), repeats)
    fastest = min((row[peer] for peer in peers), default=np.nan)
    return row | {"fastest peer / default": fastest / row["default"], "fastest peer / stated": fastest / row["stated"]}


def wall_seconds(job: Callable[[], object], repeats: int = 3) -> float:
    def once() -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))


def python(*arguments: object, **variables: str) -> Callable[[], object]:
    command = [sys.executable, *map(str, arguments)]
    return partial(subprocess.run, command, env=os.environ | variables, check=True, capture_output=True)


def one_group() -> list[tuple]:
    rows = []
    for case in json.loads((SHARED / "reference" / "values.json").read_text("utf-8"))["copula_mle"]["fits"]:
        if case["n"] == 1000:
            table, family = pd.read_csv(SHARED / "reference" / case["file"]), case["margins"]
            model = cst.CopulaSurvival("shared", case["copula"], *[family.replace("lnorm", "lognormal")] * 2)
            ours = cpu_seconds(partial(model.fit, cst.outcome(table.time, table.status)), 9)
            job = f"one group of 1,000: {model.copula}, {model.failure}"
            rows.append((job, ours, "depCensoring, as recorded", case["SurvDC"]["cpu_seconds"]))
    return rows


def comparisons(folder: Path) -> pd.DataFrame:
    (X, y), many, times = study(2000), study(100_000)[0], np.linspace(0.05, 2, 50)
    tree, peer, (large_X, large_y) = Tree().fit(X, y), SurvivalTree(min_samples_leaf=20).fit(X, y), study(20_000)
    rows = one_group()
    seconds = cpu_seconds(lambda: tree.predict_survival(many, times))
    theirs = cpu_seconds(lambda: peer_survival(peer, many, times))
    rows.append(("predict_survival, 100,000 rows by 50 times", seconds, "SurvivalTree", theirs))
    for data in ((X, y), (large_X, large_y)):
        seconds = cpu_seconds(partial(Tree().fit(*data).sensitivity, np.linspace(-0.5, 0.8, 20)))
        job = f"sensitivity at 20 taus, {len(data[1]):,} rows"
        rows.append((job, seconds, "one default fit", cpu_seconds(partial(Tree().fit, *data))))
    for job, make in (("forest", Forest), ("bootstrap pruning", partial(Tree, pruning="bootstrap"))):
        two, one = (wall_seconds(partial(make(n_jobs=n_jobs).fit, large_X, large_y)) for n_jobs in (2, 1))
        rows.append((f"{job} on two cores, 20,000 rows (wall)", two, "one core", one))
    pbc = Path(cst.__file__).parent / "data" / "bundled" / "pbc.csv"
    seconds, theirs = (wall_seconds(python("-c", script, pbc), 7) for script in NEW_PROCESS.values())
    rows.append(("new process: import and fit PBC (wall)", seconds, "SurvivalTree", theirs))
    first = wall_seconds(python("-c", NEW_PROCESS["ours"], NUMBA_CACHE_DIR=str(folder)), 1)
    rows.append(("the same after an install, compiling (wall)", first, "", np.nan))
    table = pd.DataFrame(rows, columns=["job", "seconds", "beside", "its seconds"])
    return table.assign(**{"times faster": table["its seconds"] / table.seconds})


def features(n: int, folder: Path) -> dict:
    "The features that have no peer."
    (X, y), taus, file = study(n), np.linspace(-0.5, 0.75, 6), folder / "table.csv"
    X.assign(time=y["time"], status=y["event"]).to_csv(file, index=False)
    tree, forest, saved = Tree().fit(X, y), Forest(), folder / "tree.copsurv.json"
    jobs = {
        "first summary, which bootstraps the fit": tree.summary,
        "sensitivity, regrowing at 6 taus": partial(tree.sensitivity, taus, regrow=True),
        'fit with pruning="bootstrap"': partial(Tree(pruning="bootstrap").fit, X, y),
        'fit with pruning="cv"': partial(Tree(pruning="cv").fit, X, y),
        "copula_graphic": partial(cst.copula_graphic, y, [0.5, 1], 0.5),
        "CopulaSurvival, all defaults": partial(cst.CopulaSurvival().fit, y),
        "forest: fit": partial(forest.fit, X, y),
        "forest: predict_survival": partial(forest.predict_survival, X, [0.5, 1]),
        "forest: permutation_importance": forest.permutation_importance,
        "plot": partial(cst.plot, tree),
        "explore": partial(cst.explore, tree),
        "report": partial(cst.report, tree, folder / "report.html"),
        "save and load": lambda: (cst.save(tree, saved), cst.load(saved)),
        "read_table": partial(cst.read_table, file),
    }
    command = "-c", "from copsurvtree.cli import main; main()", "fit", file, "--time", "time", "--status", "status"
    seconds = {name: cpu_seconds(job, 1) for name, job in jobs.items()}
    return seconds | {"copsurvtree fit, from the shell (wall)": wall_seconds(python(*command), 1)}


def peak_memory(n: int, p: int) -> float:
    "The input and the most that a default fit allocates beside it, over the input."
    X, y = study(n, p)
    tracemalloc.start()
    Tree().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1 + peak / (X.memory_usage().sum() + y.nbytes)


def main() -> None:
    both, kinds = ("rpart", "ctree"), ("text of 25 levels", "a fifth missing", "heavy ties")
    cases = [(n, 10, "numbers", *both, "SurvivalTree") for n in (200, 2000)]
    cases += [(n, 10, "numbers", *both) for n in (20_000, 200_000)]
    cases += [(100_000, 20, "numbers", "ctree"), (1_000_000, 20, "numbers", "ctree")]
    cases += [(20_000, p, "numbers", *both) for p in (5, 100)] + [(20_000, 1000, "numbers", "ctree")]
    cases += [(20_000, 10, kind, *(both[:1] if "text" in kind else both)) for kind in (*kinds, "text of 500 levels")]
    with tempfile.TemporaryDirectory() as name:
        features(200, folder := Path(name))  # compiles and imports everything
        table = pd.DataFrame([fits(*case) for case in cases])
        beside, alone = comparisons(folder), {f"{n:,} rows": features(n, folder) for n in (200, 2000, 20_000, 100_000)}
    publish(
        "speed",
        "Speed of the trees",
        "CPU seconds of a fit on one core, all in one run. The default chooses tau, the margins and the pruning; the "
        "stated fit is given Clayton's copula at tau 0.5 and Weibull margins. rpart includes its ten-fold pruning, "
        "ctree has its defaults, and SurvivalTree is unpruned with leaves of 20. A blank peer was not run, because it "
        "takes minutes or refuses the input.",
        table,
        f"At 1,000,000 by 20, peak memory, input included, is {peak_memory(1_000_000, 20):.1f} times the input.",
        beside,
        "CPU seconds of the other features, with 10 covariates:",
        pd.DataFrame(alone).rename_axis("feature").reset_index(),
    )


if __name__ == "__main__":
    main()
