"""The package builds, installs into clean environments without node or Quarto, and runs its demo there."""

import os
import shutil
import subprocess
import sys
import tarfile

import pytest
from uv import find_uv_bin

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the environments are laid out as on Linux and macOS")


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_read_only(requirement, folder):
    "A new environment in `folder`, made with only git and its helpers on the path. Returns its site-packages."
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "tools").mkdir(parents=True)
    for name in ("git", "sed", "basename", "uname"):
        if program := shutil.which(name):
            (folder / "tools" / name).symlink_to(program)
    env = os.environ | {"PATH": str(folder / "tools"), "VIRTUAL_ENV": str(folder / "env"), "UV_COMPILE_BYTECODE": "0"}
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder, env=env)
    run(find_uv_bin(), "pip", "install", requirement, cwd=folder, env=env)
    packages = next(folder.glob("env/lib/python*/site-packages"))
    # Permissions do not stop root, so a plain file stands wherever a cache folder would go.
    for module in list((packages / "copsurvtree").rglob("__init__.py")):
        (module.parent / "__pycache__").touch()
    return packages


@pytest.fixture(scope="module")
def built(root, tmp_path_factory):
    "The source archive, and the wheel built from it."
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--out-dir", folder, cwd=root)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def test_the_source_archive_holds_the_sources_and_licences(built):
    with tarfile.open(built[0]) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"settings.ini", "LICENSE", "nbs/cli.ipynb", "copsurvtree/data/bundled/LICENSE"} <= names


def test_the_demo_runs_from_the_wheel_and_from_a_git_url(built, root, tmp_path):
    requirements = [built[1]]
    if (root / ".git").exists() and shutil.which("git"):
        requirements.append(f"git+{root.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=root).strip()}")
    folder, home = tmp_path / "clean", tmp_path / "home"  # the same for both, so that the kernels are compiled once
    env = {"PATH": str(folder / "env/bin"), "HOME": str(home), "OMP_NUM_THREADS": "1"}
    for requirement in requirements:
        packages = install_read_only(requirement, folder)
        assert not [name for name in ("nbdev", "fastcore", "jupyterlab", "sksurv") if (packages / name).exists()]
        printed = run("copsurvtree", "demo", cwd=folder, env=env)
        assert "bili" in printed and "Tau" in printed
        assert "<svg" in (folder / "pbc-tree.svg").read_text("utf-8")
        assert "bili" in (folder / "pbc-report.html").read_text("utf-8")
        assert list(home.rglob("*.nbi"))

    score = "import copsurvtree as cst; print(cst.evaluation.concordance(cst.outcome([1, 2], [1, 1]), [2, 1]))"
    assert run("python", "-c", score, cwd=folder, env=env | {"HOME": os.devnull}) == "1.0\n"  # nowhere to cache
