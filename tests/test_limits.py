"""Input past a stated limit is refused quickly, in a process whose memory and time are capped."""

import gzip
import subprocess
import sys
import zipfile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import copsurvtree as cst
from copsurvtree.data import limits

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (2 * 2**30, 2 * 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
from pathlib import Path
import numpy as np, pandas as pd
import copsurvtree as cst
from copsurvtree.data.limits import *

def fit(X):
    cst.CopulaSurvivalTree().fit(X, np.broadcast_to(cst.outcome([1], [1]), len(X)))

jobs = {path.name: (cst.read_table, path) for path in Path(sys.argv[1]).iterdir()}
jobs["long"] = fit, np.broadcast_to(1.0, (MAX_ROWS + 1, 50))
jobs["wide"] = fit, np.broadcast_to(1.0, (100_000, MAX_COLUMNS + 1))
jobs["levels"] = fit, pd.DataFrame({"note": [f"n{k // 2}" for k in range(2 * MAX_LEVELS + 2)]})
jobs["saved"] = cst.load, Path(sys.argv[1]) / "huge.csv"
for name, (job, given) in jobs.items():
    try:
        job(given)
    except ValueError as error:
        print(name, error, sep=": ")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_refusals_are_quick_and_small(tmp_path):
    with open(tmp_path / "huge.csv", "wb") as file:
        file.truncate(limits.MAX_TABLE_BYTES + 1)
    (tmp_path / "long.csv").write_bytes(b"time\n" + b"1\n" * (limits.MAX_ROWS + 2))
    (tmp_path / "wide.csv").write_text("\n".join(",".join([cell] * (limits.MAX_COLUMNS + 1)) for cell in "a123"))
    (tmp_path / "one-line.csv").write_bytes(b"1," * 10_000_000)
    (tmp_path / "packed.csv.gz").write_bytes(gzip.compress(b"1,1\n" * 2**22) * (limits.MAX_TABLE_BYTES // 2**24 + 1))
    pq.write_table(pa.table({"time": np.ones(limits.MAX_ROWS + 1, np.int8)}), tmp_path / "long.parquet")
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w") as book:
        book.writestr("xl/workbook.xml", "")
        book.filelist[0].file_size = limits.MAX_TABLE_BYTES + 1
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    refusals = done.stdout.splitlines()
    assert len(refusals) == len(list(tmp_path.iterdir())) + 4
    assert not [message for message in refusals if "the limit is" not in message]


def test_a_fit_that_diverges_is_refused():
    y = cst.outcome(1e12 + np.arange(200), np.arange(200) % 3 > 0)  # a clock's readings, not durations
    with pytest.raises(ValueError, match="diverged"):
        cst.CopulaSurvivalTree(failure="weibull").fit(np.arange(200)[:, None] % 2, y)
    with pytest.raises(ValueError, match="diverged"):
        cst.CopulaSurvival(failure="weibull").fit(y)
