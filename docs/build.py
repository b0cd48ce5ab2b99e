"""Build the site in _docs/, or README.md, from the notebooks: `python -m docs.build [--readme]`. Needs Quarto."""

import argparse
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from docs.links import broken_links
from docs.notebooks import EXECUTED, NBS, NOTEBOOKS, ROOT, execute, executed, nbdev

STAGE = ROOT / "_build" / "site"
BENCHMARKS = """---
title: Benchmarks
description: Accuracy and speed against the papers and the peers, each with the command that measures it.
---
"""
# A result goes where the first word of its file's name stands here. Any other is about trees, and follows "accuracy".
TOPICS = ("table1", "accuracy", "", "speed", "forest", "reduction", "evaluation", "tables", "explorer")
ALREADY_RUN = 'skip_procs = "add_show_docs,exec_show_docs"'


def benchmark_page(results: Path) -> str:
    "Every file of `results` as one page: the trees first, then the forest, the reductions and the tools."

    def place(path: Path) -> tuple[int, str]:
        topic = path.stem.split("_")[0]
        return TOPICS.index(topic if topic in TOPICS else ""), path.stem

    return "\n".join([BENCHMARKS, *(path.read_text("utf-8") for path in sorted(results.glob("*.md"), key=place))])


def stage(notebooks: list[Path]) -> None:
    "Lay out a copy of the project in which `notebooks` have their outputs. Those that the tests ran are not run again."
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(execute, [notebook for notebook in notebooks if not executed(notebook).exists()]))
    for outdated in set(EXECUTED.iterdir()) - set(map(executed, NOTEBOOKS)):
        outdated.unlink()
    shutil.rmtree(STAGE, ignore_errors=True)
    for name in ("nbs", "copsurvtree"):
        shutil.copytree(ROOT / name, STAGE / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    settings = (ROOT / "pyproject.toml").read_text("utf-8")
    (STAGE / "pyproject.toml").write_text(settings.replace("[tool.nbdev]\n", f"[tool.nbdev]\n{ALREADY_RUN}\n"), "utf-8")
    for notebook in notebooks:
        shutil.copy(executed(notebook), STAGE / notebook.relative_to(ROOT))
    (STAGE / "nbs" / "benchmarks.qmd").write_text(benchmark_page(ROOT / "benchmarks" / "results"), "utf-8")


def add_sources(site: Path) -> None:
    "Publish each module with numbered lines, and point nbdev's `source` links there instead of at a code host."
    for page in site.rglob("*.html"):
        text = re.sub(r"/blob/main/(copsurvtree/[\w/]+)\.py#L", r"/source/\1.html#L-", page.read_text("utf-8"))
        page.write_text(text, "utf-8")
    for module in (ROOT / "copsurvtree").rglob("*.py"):
        name = module.relative_to(ROOT)
        formatter = HtmlFormatter(full=True, title=name.as_posix(), linenos="inline", lineanchors="L", encoding="utf-8")
        page = site / "source" / name.with_suffix(".html")
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_bytes(highlight(module.read_text("utf-8"), PythonLexer(), formatter))


def build_site() -> list[str]:
    "Write _docs/, and return its faults."
    stage(NOTEBOOKS)
    log = nbdev("nbdev-docs", cwd=STAGE)
    shutil.rmtree(ROOT / "_docs", ignore_errors=True)
    shutil.move(STAGE / "_docs", ROOT / "_docs")
    add_sources(ROOT / "_docs")
    return re.findall(r"Could not convert TeX math.*|Unable to resolve link.*", log) + broken_links(ROOT / "_docs")


def build_readme() -> None:
    "Write README.md. Its links lead to the sources of the pages, so they work wherever the repository is read."
    stage([NBS / "index.ipynb"])
    nbdev("nbdev-readme", cwd=STAGE)
    text = (STAGE / "README.md").read_text("utf-8")
    text = re.sub(r"\]\(\./([\w/]+)\.html#[\w.-]+\)", r"](\1.ipynb)", text).replace("data-fig-alt", "alt")
    text = re.sub(r'(\]\(|src=")(?:\./)?(?![a-z]+:|#)', r"\1nbs/", text).replace(
        "nbs/benchmarks.qmd", "benchmarks/results"
    )
    (ROOT / "README.md").write_text(text, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readme", action="store_true", help="write README.md from nbs/index.ipynb instead")
    readme = parser.parse_args().readme
    if not shutil.which("quarto"):
        sys.exit("Quarto is not on PATH. Install it from quarto.org or from conda-forge.")
    if readme:
        build_readme()
    elif faults := build_site():
        sys.exit("\n".join(["The site has faults:", *faults]))
    else:
        print("The site is in _docs/; open _docs/index.html.")
