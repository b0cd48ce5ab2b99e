"""The explorer and the file viewer in a real JupyterLab. The tests share one notebook, and run in one process."""

import ast
import json

import numpy as np
import pandas as pd
import pytest
from browsers import browser, lab  # noqa: F401
from models import fitted
from playwright.sync_api import expect

import copsurvtree as cst

pytestmark = pytest.mark.xdist_group("lab")

CELLS = [
    """import copsurvtree as cst
df = cst.load_pbc()
X, y = df[["age", "sex", "bili", "albumin"]], cst.outcome(df.time, df.status, event=2, dropout=1)
tree = cst.CopulaSurvivalTree(random_state=0).fit(X, y)
w = cst.explore(tree)
w""",
    "other = cst.explore(tree)\nother",
    "form = cst.explore(df)\nform",
]


@pytest.fixture(scope="module")
def notebook(lab):  # noqa: F811
    lab.run_notebook("explore.ipynb", *CELLS)
    lab.page.get_by_role("button", name="Fit the model").wait_for()
    return lab


def widget(notebook, cell):
    return notebook.page.locator(".jp-Cell").nth(cell).locator(".copsurvtree")


def test_clicks_reach_python_and_python_reaches_the_view(notebook):
    view = widget(notebook, 0)
    first, second = notebook.python("[int(leaf) for leaf in tree.leaves_[:2]]")
    view.locator(f'[data-node="{first}"]').click()
    notebook.becomes("w.selected", [first])
    view.locator(f'[data-node="{second}"]').click(modifiers=["Shift"])
    notebook.becomes("w.selected", [first, second])
    notebook.python(statement="w.selected = [0]; w.patient = {'bili': 20}")
    expect(view.locator('[data-node="0"]')).to_have_attribute("aria-pressed", "true")
    expect(view.locator(".node.lit").last).to_have_attribute("data-node", str(notebook.python("w.leaf")))
    assert notebook.python("[other.selected, other.patient]") == [[], {}]


def test_tau_agrees_by_drag_click_keyboard_and_code(notebook):
    view, mouse = widget(notebook, 0), notebook.page.mouse
    slider = view.get_by_role("slider", name="Kendall's tau")
    view.get_by_role("button", name="Code").click()
    slider.scroll_into_view_if_needed()
    box, (low, high) = slider.bounding_box(), (float(slider.get_attribute(end)) for end in ("min", "max"))

    def at(tau):
        return box["x"] + 8 + (box["width"] - 16) * (tau - low) / (high - low), box["y"] + box["height"] / 2

    def agrees(tau):
        notebook.becomes("w.tau", tau)
        expect(view.locator("output").first).to_have_text(f"{tau:.2f}".replace("-", "−"))
        code = notebook.python("w.code")
        assert f"tau={tau}" in code
        settings = [ast.parse(text).body[-1].value.keywords for text in (code, view.locator("pre").inner_text())]
        python, shown = ({each.arg: ast.literal_eval(each.value) for each in keywords} for keywords in settings)
        assert python == shown

    mouse.click(*at(0.5))
    agrees(0.5)
    mouse.down()
    for tau in (-0.4, 0.7, -0.25):
        mouse.move(*at(tau), steps=15)
    mouse.up()
    agrees(-0.25)
    slider.press("ArrowRight")
    agrees(-0.2)
    notebook.python(statement="w.tau = 0.33")
    agrees(0.33)


def test_regrowing_and_its_errors(notebook):
    view = widget(notebook, 0)
    notebook.python(statement="w.tau = 0.5")
    view.get_by_role("button", name="Regrow at this tau").click()
    notebook.becomes("[float(w.model.tau_), float(tree.tau_)]", [0.5, 0])
    view.get_by_role("button", name="Original tree").click()
    notebook.becomes("w.model is tree", True)


def test_from_table_to_tree(notebook):
    view = widget(notebook, 2)
    view.get_by_role("button", name="Fit the model").click()
    expect(view.get_by_role("alert")).to_contain_text("Tick the value of 'status' that marks the event")
    view.get_by_role("group", name="Event").get_by_label("n = 161").check()
    view.get_by_role("group", name="Dropout").get_by_label("n = 25").check()
    expect(view.get_by_label("looks like a row id")).not_to_be_checked()
    view.get_by_role("button", name="Fit the model").click()
    expect(view.locator("header")).to_contain_text("418 subjects, 161 events, 25 dropouts")

    notebook.python(statement="form.covariates = []")
    view.get_by_text("Data and model").click()
    view.get_by_role("button", name="Fit the model").click()
    expect(view.get_by_role("alert")).to_contain_text("still those of the earlier model")


def test_upload_of_15_megabytes(notebook, tmp_path):
    rows = np.random.default_rng(0).random((80_000, 10))
    pd.DataFrame(rows).add_prefix("x").to_csv(tmp_path / "large.csv", index=False)
    assert (tmp_path / "large.csv").stat().st_size > 15e6
    widget(notebook, 2).locator("input[type=file]").set_input_files(tmp_path / "large.csv")
    notebook.becomes("form.data.shape", [80_000, 10])
    assert notebook.python("float(form.data.x9.sum())") == pytest.approx(rows[:, 9].sum())


def test_dark_theme_and_rerun_leave_the_rest_alone(notebook):
    page, title = notebook.page, widget(notebook, 0).locator("h2")
    notebook.python(statement="w.selected = [0]")
    notebook.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(title).to_have_css("color", "rgb(255, 255, 255)")
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    before = notebook.python("other.model_id")
    notebook.command("notebook:run-cell")
    assert notebook.python("other.model_id") != before
    expect(widget(notebook, 1).locator("h2")).to_be_visible()
    expect(widget(notebook, 0).locator('[data-node="0"]')).to_have_attribute("aria-pressed", "true")
    assert not page.evaluate("[...document.querySelectorAll('style')].some((s) => s.textContent.includes('--hue-0'))")


def test_figure_remains_without_a_kernel(notebook):
    from nbconvert import HTMLExporter

    still = notebook.page.locator(".jp-Cell").first.get_by_role("img", name="Survival tree", include_hidden=True)
    expect(still).to_be_hidden()
    for command in ("docmanager:save", "kernelmenu:shutdown", "application:close"):
        notebook.command(command)
    notebook.command("docmanager:open", path="explore.ipynb", kernelPreference={"shouldStart": False})
    expect(still).to_be_visible()
    assert 'alt="Survival tree"' in HTMLExporter().from_filename(notebook.folder / "explore.ipynb")[0]


def test_double_click_opens_a_saved_model(lab):  # noqa: F811
    text = cst.save(fitted("tree"), lab.folder / "pbc.copsurv.json").read_text()
    (lab.folder / "cut.copsurv.json").write_text(text[:999])
    (lab.folder / "bent.copsurv.json").write_text(json.dumps(json.loads(text) | {"scene": {"kind": "groups"}}))
    view = lab.page.locator(".jp-MimeDocument .copsurvtree").filter(visible=True)
    lab.command("filebrowser:refresh")

    def open_file(name):
        lab.page.locator(".jp-DirListing-item", has_text=name).dblclick()

    open_file("pbc.copsurv.json")
    view.locator('[data-node="0"]').click()
    expect(view.locator(".facts")).to_contain_text("418")
    view.get_by_role("slider", name="Kendall's tau").fill("0.5")
    expect(view.locator(".status").first).to_contain_text("0.5")
    open_file("cut.copsurv.json")
    expect(view.get_by_role("alert")).to_contain_text("not valid JSON")
    open_file("bent.copsurv.json")
    expect(view.get_by_role("alert")).to_contain_text("cannot be drawn")
