"""The explorer from Python's side, and what a report holds."""

import json

import numpy as np
import pytest
from bs4 import BeautifulSoup
from models import RECIPES, fitted, pbc
from studies import STUDIES

import copsurvtree as cst


def replay(explorer, **names):
    """The explorer that its code gives."""
    *lines, last = explorer.code.splitlines()
    exec("\n".join([*lines, f"again = {last}"]), names)
    return names["again"]


@pytest.mark.parametrize("name", RECIPES)
def test_state_is_strict_json_and_its_code_runs(name):
    explorer = cst.explore(fitted(name))
    json.dumps(explorer.scene, allow_nan=False)
    assert replay(explorer, model=fitted(name)).scene == explorer.scene


def test_code_reproduces_a_regrown_view():
    tree = fitted("tree")
    explorer = cst.explore(tree, tau=0.37, copula="clayton")
    assert 0.37 in explorer.scene["taus"]
    explorer.regrow()
    explorer.selected, explorer.patient = [0], pbc()[0].iloc[3].to_dict()
    again = replay(explorer, model=tree)
    assert again.settings == explorer.settings and again.model.summary().equals(explorer.model.summary())
    assert explorer.leaf == explorer.model.apply(pbc()[0])[3] and (explorer.model.tau_, tree.tau_) == (0.37, 0)


@pytest.mark.parametrize(
    "name, value, message",
    [
        ("tau", 2, "tau must be"),
        ("step", 999, "step"),
        ("selected", [9999], "9999"),
        ("patient", {"billy": 1}, "'billy'"),
        ("patient", {"bili": "high"}, "'bili'"),
        ("time", 5, "no setting time"),
    ],
)
def test_wrong_settings_change_nothing(name, value, message):
    explorer = cst.explore(fitted("tree"))
    before = explorer.settings
    with pytest.raises(ValueError, match=message):
        setattr(explorer, name, value)
    assert explorer.settings == before


def test_saved_tree_cannot_regrow_and_says_so(tmp_path):
    explorer = cst.explore(cst.save(fitted("tree"), tmp_path / "pbc.copsurv.json"), tau=0.42)
    assert not explorer.offers["regrow"]
    with pytest.raises(ValueError, match="rows"):
        explorer.regrow()
    assert "earlier model" in explorer.error and not explorer.busy


def test_subjects_are_only_in_a_live_reduction(tmp_path):
    saved = cst.save(fitted("reduction"), tmp_path / "pbc.copsurv.json")
    assert "subjects" in cst.explore(fitted("reduction")).scene["arrays"]
    assert "subjects" not in cst.explore(saved).scene["arrays"]
    assert '"subjects"' not in saved.read_text() + cst.report(fitted("reduction"), tmp_path / "a.html").read_text(
        "utf-8"
    )


def test_form_asks_for_the_event_and_its_code_runs():
    table = cst.load_pbc().assign(seen=np.datetime64("2020-01-01") + np.arange(418) % 50)
    form = cst.explore(table)
    assert (form.time_column, form.status_column, form.event) == ("time", "status", [])
    form.event, form.dropout = [2], [1]
    assert not {"id", "seen"} & set(form.covariates)
    form.fit()
    assert replay(form, df=table).model.summary().equals(form.model.summary())


@pytest.mark.parametrize("estimator, title", [("forest", "Survival forest"), ("reduction", "Dimension reduction")])
def test_form_fits_the_other_models(estimator, title):
    form = cst.explore(cst.load_pbc(), event=[2], covariates=["age", "bili"], estimator=estimator)
    form.fit()
    assert form.scene["title"] == title and not form.offers["regrow"] and form.plot().axes


def test_form_unticks_leaks(shared):
    form = cst.explore(shared / "data/rotterdam.csv", time_column="dtime", status_column="death")
    assert form.event == ["1"] and set(form.data) - set(form.covariates) - {"dtime", "death"} == {
        *STUDIES["rotterdam"].leaks
    }


def test_report_reads_without_javascript(tmp_path):
    tree = fitted("tree")
    first, second = (cst.report(tree, tmp_path / name).read_text("utf-8") for name in ("a.html", "b.html"))
    assert first == second
    page = BeautifulSoup(first, "html.parser")
    page.script.decompose()
    for expected in (tree.dependence_.reason, *tree.summary().rule, f"copsurvtree {cst.__version__}", "random_state=0"):
        assert expected in page.text
    assert page.noscript.img["src"].startswith("data:image/")
