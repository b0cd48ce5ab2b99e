"""The committed builds match their sources, and the site's link check finds what is broken."""

import hashlib
import json
import re

import copsurvtree as cst
from copsurvtree.storage.scene import SCENE_VERSION
from docs.build import benchmark_page
from docs.links import broken_links


def test_javascript_is_built_from_its_sources(root):
    sources = "".join(path.read_text("utf-8") for path in sorted((root / "js/src").iterdir()))
    digest = hashlib.sha256(sources.encode()).hexdigest()
    for built in ("copsurvtree/static/viewer.js", "labextension/source.sha256"):
        assert digest in (root / built).read_text("utf-8"), "run `npm run build` in js/"
    assert f"SCENE_VERSION = {SCENE_VERSION};" in sources
    assert json.loads((root / "labextension/package.json").read_text())["version"] == cst.__version__


def test_readme_follows_its_notebook(root):
    def words(text):
        return " ".join(
            re.findall(r"[A-Za-z0-9]+", re.sub(r"\]\(.*?\)|<.*?>|{fig-alt.*}|``` ?\w+|^#\|.*", "", text, flags=re.M))
        )

    readme = (root / "README.md").read_text("utf-8")
    for cell in json.loads((root / "nbs/index.ipynb").read_text("utf-8"))["cells"][1:]:
        source = "".join(cell["source"])
        assert "#| hide" in source or words(source) in words(readme), "run `python -m docs.build --readme`"
    links = re.findall(r'(?:\]\(|src=")(?![a-z]+:|#)([^)"#]+)', readme)
    assert links and [link for link in links if not (root / link).exists()] == []


def test_broken_links_are_found(tmp_path):
    links = ["#top", "#gone", "gone.html", "index.html#top", "https://example.org/"]
    (tmp_path / "index.html").write_text('<h1 id="top"></h1>' + "".join(f'<a href="{link}"></a>' for link in links))
    assert broken_links(tmp_path) == ["index.html: #gone", "index.html: gone.html"]


def test_benchmark_page_takes_every_result_in_order(tmp_path):
    order = ["table1", "accuracy", "new_topic", "forest", "reduction_speed", "explorer"]
    for topic in order:
        (tmp_path / f"{topic}.md").write_text(f"## {topic}\n")
    assert re.findall("## (.*)", benchmark_page(tmp_path)) == order
