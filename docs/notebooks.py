"""Run a notebook once, for the tests and for the site alike. The notebooks in the repository keep no outputs."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
NBS = ROOT / "nbs"
EXECUTED = ROOT / "_build" / "executed"
NOTEBOOKS = sorted(path for path in NBS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def nbdev(command: str, *arguments: str, cwd: Path, **environment: str) -> str:
    "Run one of nbdev's commands, and return what it printed."
    program = shutil.which(command, path=Path(sys.executable).parent) or command
    done = subprocess.run([program, *arguments], cwd=cwd, env=os.environ | environment, capture_output=True, text=True)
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


def execute(notebook: Path) -> None:
    "Run a copy of `notebook` in an empty folder. Any cell that fails raises an error."
    with TemporaryDirectory() as folder:
        copy = Path(folder, notebook.relative_to(ROOT))
        copy.parent.mkdir(parents=True)
        shutil.copy(notebook, copy)
        shutil.copy(ROOT / "pyproject.toml", folder)
        nbdev("nbdev-test", str(copy), "--save", cwd=Path(folder), PYTHONPATH=str(ROOT))
        EXECUTED.mkdir(parents=True, exist_ok=True)
        shutil.move(copy, executed(notebook))
