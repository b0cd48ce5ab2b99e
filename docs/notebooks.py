"""Run a notebook once, for the tests and for the site alike. The notebooks in the repository keep no outputs."""

import hashlib
import multiprocessing
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
NBS = ROOT / "nbs"
EXECUTED = ROOT / "_build" / "executed"
NOTEBOOKS = sorted(path for path in NBS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def nbdev(command: str, *arguments: str, cwd: Path) -> str:
    "Run one of nbdev's commands, and return what it printed."
    program = shutil.which(command, path=Path(sys.executable).parent) or command
    done = subprocess.run([program, *arguments], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


@cache
def _package_digest() -> bytes:
    sources = sorted(path for path in (ROOT / "copsurvtree").rglob("*.*") if "__pycache__" not in path.parts)
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


def executed(notebook: Path) -> Path:
    "Where this version of `notebook`, run on this version of the package, is kept with its outputs."
    return EXECUTED / f"{hashlib.sha256(_package_digest() + notebook.read_bytes()).hexdigest()}.ipynb"


def _run(notebook: Path, folder: str, target: Path) -> None:
    "Run `notebook` as nbdev-test would, with the `show_doc` cells that the site would otherwise run it again for."
    from execnb.shell import CaptureShell
    from fastcore.nbio import read_nb, write_nb
    from nbdev.process import NBProcessor
    from nbdev.processors import add_show_docs

    with chdir(folder):
        cells = NBProcessor(nb=read_nb(notebook), procs=[add_show_docs], rm_directives=False, process=True).nb
        shell = CaptureShell()
        shell.run_cell("from nbdev.showdoc import show_doc")
        try:
            shell.run_all(cells, exc_stop=True, preproc=lambda cell: cell.directives_.get("eval") == "false")
        except BaseException:
            raise RuntimeError(shell.prettytb(fname=notebook)) from None
    write_nb(cells, target)


def execute(notebook: Path) -> None:
    "Run `notebook` in an empty folder and a process of its own. Any cell that fails raises an error."
    processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    multiprocessing.set_forkserver_preload(["docs.preload"])
    EXECUTED.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, processes) as pool:
        shutil.copy(ROOT / "pyproject.toml", folder)
        pool.submit(_run, notebook, folder, executed(notebook)).result()
