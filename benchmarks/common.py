"""What every benchmark needs: a clock, and a place for its tables."""

import os
import platform
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

RESULTS = Path(__file__).parent / "results"
SHARED = Path(__file__).resolve().parents[2] / "shared"
SEED = int(os.environ.get("BENCHMARK_SEED", "0"))


def cpu_seconds(job: Callable[[], object], repeats: int = 3) -> float:
    "The median CPU time of `job`."
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    return median(seconds)


def replicate(job: Callable[[np.random.Generator], dict], replications: int) -> dict:
    "The mean of each number that `job` returns, over independent streams of random numbers, on all cores."
    streams = np.random.default_rng(SEED).spawn(replications)
    return pd.DataFrame(Parallel(-1)(delayed(job)(stream) for stream in streams)).mean().to_dict()


def markdown(table: pd.DataFrame) -> str:
    "`table` in Markdown, without its index; floats show three significant digits."

    def cell(value: object) -> str:
        if not isinstance(value, float):
            return str(value)
        return "" if pd.isna(value) else f"{float(f'{value:.3g}'):,g}"

    rows = [table.columns, ["---"] * table.shape[1], *table.itertuples(index=False)]
    return "\n".join("| " + " | ".join(map(cell, row)) + " |" for row in rows)


def publish(topic: str, title: str, *parts: str | pd.DataFrame) -> None:
    "Print a benchmark's paragraphs and tables, and write them to `results/<topic>.md`."
    machine = f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}"
    body = [part if isinstance(part, str) else markdown(part) for part in parts]
    text = "\n\n".join([f"## {title}", *body, f"From `python -m benchmarks {topic}` on {machine}."]) + "\n"
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{topic}.md").write_text(text, encoding="utf-8")
    print(text)
