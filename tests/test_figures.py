"""Every figure draws and exports, with no display, and says what it assumed."""

import re
from io import BytesIO
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text
from models import FORMULA, MATH, RECIPES, SCRIPT, fitted, overlapping, wordy

import copsurvtree as cst

COMMON = ["curves", "sensitivity", "fit"]
FIGURES = [
    *[(name, kind) for name in ("tree", "root") for kind in ("tree", "pruning", "profile", *COMMON)],
    *[("large", kind) for kind in ("tree", "curves", "pruning")],
    *[("forest", kind) for kind in ("importance", "effects", *COMMON)],
    *[("group", kind) for kind in ("profile", *COMMON)],
    *[(name, None) for name in ("wordy", "shared", "node", "reduction", "nothing")],
]


def texts(figure):
    """The text of a figure, as an SVG reader finds it."""
    drawing = BytesIO()
    figure.savefig(drawing, format="svg")
    return [text.text for text in ElementTree.fromstring(drawing.getvalue()).findall(".//{*}text")]


@pytest.mark.parametrize("name, kind", FIGURES)
def test_figure_says_what_it_assumed_and_cuts_off_no_text(name, kind):
    figure = cst.plot(fitted(name), kind)
    figure.canvas.draw()
    written = [text for text in figure.findobj(Text) if text.get_visible() and text.get_text()]
    assert re.search("assumed|estimated", " ".join(text.get_text() for text in written))
    assert np.all(figure.get_tightbbox().extents * [-1, -1, 1, 1] <= np.r_[0, 0, figure.get_size_inches()] + 0.02)


@pytest.mark.parametrize("suffix, start", [("svg", b"<?xml"), ("pdf", b"%PDF"), ("png", b"\x89PNG")])
def test_exports_need_no_display_or_program(suffix, start, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("PATH", "")
    with mpl.rc_context({"text.usetex": True}):
        cst.plot(fitted("tree"), path=tmp_path / f"tree.{suffix}")
        assert mpl.rcParams["text.usetex"]
    assert (tmp_path / f"tree.{suffix}").read_bytes().startswith(start)


def test_labels_stay_text():
    tree = fitted("awkward")
    drawn = "".join(texts(cst.plot(tree)))
    assert MATH in drawn and FORMULA in drawn and SCRIPT[:9] in drawn
    cells = pd.read_csv(BytesIO(tree.summary().to_csv().encode()), dtype=str).rule
    assert not cells.str.startswith("=").any() and cells.str.contains(FORMULA, regex=False).any()
    assert r"\$x\_1\$" in tree.summary().to_latex() and MATH not in tree.summary().to_latex()


@pytest.mark.parametrize("depth", [2, 5])
def test_long_labels_are_given_whole_and_apart(depth):
    X, y = wordy()
    tree = cst.CopulaSurvivalTree(tau=0, max_depth=depth, pruning=None, random_state=0).fit(X, y)
    figure = cst.plot(tree)
    drawn = "".join(texts(figure)).replace(" ", "")
    assert all(name.replace(" ", "") in drawn for name in X.columns[tree.feature_importances_ > 0])
    figure.canvas.draw()
    assert not overlapping([text.get_window_extent().extents for text in figure.axes[0].texts])


def test_saved_forest_needs_subjects_for_its_effects(tmp_path):
    forest, X = fitted("forest"), RECIPES["forest"][0]()[0]
    loaded = cst.load(cst.save(forest, tmp_path / "forest.copsurv.json"))
    with pytest.raises(ValueError, match="rows"):
        cst.plot(loaded, "effects")
    line = cst.plot(loaded, "effects", columns="bili", time=1825, X=X).axes[0].lines[0]
    np.testing.assert_allclose(line.get_ydata(), forest.partial_dependence("bili", [1825]).survival_1825)


def test_numbers_at_risk_count_events_on_the_tick():
    time = np.repeat(np.arange(1.0, 11), 12)
    figure = cst.plot(cst.CopulaSurvival(tau=0).fit(cst.outcome(time, np.arange(120) % 4 > 0)))
    counts = {
        text.get_position()[0]: int(text.get_text()) for text in figure.axes[1].texts if text.get_text().isdigit()
    }
    assert len(counts.keys() & set(time)) >= 2
    assert counts == {tick: (time >= tick).sum() for tick in counts}
    assert "time ≥ the tick" in " ".join(texts(figure))


@pytest.mark.parametrize("name", ["tree", "shared", "node"])
def test_curves_are_the_predictions(name):
    tree, X = fitted(name), RECIPES[name][0]()[0]
    leaves = tree.apply(X)
    lines = [line for line in cst.plot(tree, "curves").axes[0].lines if line.get_linewidth() > 1]
    assert len(lines) == tree.n_leaves_
    for leaf, line in zip(tree.leaves_, lines):
        np.testing.assert_allclose(line.get_ydata(), tree.predict_survival(X[leaves == leaf][:1], line.get_xdata())[0])


@pytest.mark.parametrize(
    "options, message",
    [
        ({"kind": "importance"}, "kind must be one of 'tree'"),
        ({"tau": 1.5}, "tau must be a number"),
        ({"copula": "joe"}, "copula must be one of"),
        ({"step": 999}, "step"),
        ({"colour": "red"}, "no option 'colour'"),
        ({"path": "tree.docx"}, "docx"),
    ],
)
def test_wrong_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        cst.plot(fitted("tree"), **options)
