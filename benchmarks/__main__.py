"""Run every benchmark, or those named. The site's benchmark page is made of the files that they write."""

import os
import subprocess
import sys
from pathlib import Path

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

scripts = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py") if "__main__" in path.read_text("utf-8"))
for topic in sys.argv[1:] or scripts:
    subprocess.run([sys.executable, "-m", f"benchmarks.{topic}"], env=os.environ | ONE_THREAD, check=True)
