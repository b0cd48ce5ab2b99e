"""The report in Chromium, with the network off."""

import numpy as np
import pandas as pd
import pytest
from browsers import browser, open_offline  # noqa: F401
from models import FORMULA, MATH, RECIPES, SCRIPT, awkward, fitted, overlapping
from playwright.sync_api import expect
from studies import STUDIES

import copsurvtree as cst

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture
def show(open_offline, tmp_path):  # noqa: F811
    return lambda model, **options: open_offline(cst.report(model, tmp_path / "report.html", **options))


def painted(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def leaf_rows(page):
    painted(page)
    return [row.locator("td").all_inner_texts() for row in page.locator(".leaves tbody tr").all()]


# Every tab, with and without a selection, at both ends of every slider. It gives what should not be there.
TOUR = """async (stage) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const tabs = () => stage.querySelectorAll(".tabs [aria-pressed]");
  const faults = [];
  async function look() {
    await painted();
    for (let k = 0; k < Math.max(tabs().length, 1); k++) {
      tabs()[k]?.click();
      faults.push(...(stage.innerHTML.match(/NaN|undefined|Infinity|∞|null|\\[object/g) ?? []));
    }
  }
  await look();
  [...stage.querySelectorAll(".node")].at(-1)?.dispatchEvent(new MouseEvent("click"));
  for (const slider of stage.querySelectorAll("input[type=range]")) {
    for (const end of [slider.min, slider.max]) {
      slider.value = end;
      slider.dispatchEvent(new Event("input"));
      await look();
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("name", RECIPES)
def test_every_view_draws(name, show):
    page = show(fitted(name))
    assert page.locator(".stage").evaluate(TOUR) == []
    assert not page.locator(".error").count() and page.locator(".stage svg").count()


def test_numbers_are_those_of_python(show):
    tree = fitted("tree")
    page = show(tree)
    page.get_by_role("slider", name="Kendall's tau").fill("0.5")
    table = tree.sensitivity([0.5], times=[tree.groups_.life.landmark, tree.groups_.life.horizon]).table
    survival = table.filter(regex=r"^survival").to_numpy()
    rows = leaf_rows(page)
    assert [row[1] for row in rows] == list(tree.summary().rule.str.replace("<=", "≤"))
    assert [[cell[:4] for cell in row[5:-2]] for row in rows] == [[f"{value:.2f}" for value in row] for row in survival]
    expect(page.locator(".status").first).to_contain_text("assumed")


def test_pruning_collapsing_and_zooming(show):
    tree = fitted("large")
    page = show(tree)
    nodes = page.locator(".node")
    expect(nodes).to_have_count(2 * tree.n_leaves_ - 1)
    size = page.locator(".viewport svg").bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert page.locator(".viewport svg").bounding_box()["width"] == pytest.approx(1.25 * size, abs=1)
    page.locator('[data-fold="0"]').click()
    expect(nodes).to_have_count(1)
    nodes.press("+")
    page.get_by_role("slider", name="Pruning").fill("1")
    expect(nodes).to_have_count(3)


def test_keyboard_alone(show):
    page = show(fitted("tree"))
    page.get_by_role("slider", name="Pruning").focus()
    for key in ("Tab", "Enter", "ArrowDown", "Shift+Enter"):
        page.keyboard.press(key)
        painted(page)
    expect(page.locator('.node[aria-pressed="true"]')).to_have_count(2)
    expect(page.locator(".facts th")).to_have_count(3)


def test_lit_path_is_the_prediction_even_on_a_threshold(show):
    tree, X = fitted("awkward"), awkward()[0]
    page = show(tree)
    page.get_by_text("Follow one patient").click()
    thresholds = tree.tree_.threshold[(tree.tree_.feature == 1) & (tree.tree_.left >= 0)][:3]
    for k, value in enumerate([*thresholds, *np.nextafter(thresholds, 9), np.nan] * 2):
        patient = {SCRIPT: X[SCRIPT][k], MATH: value, FORMULA: X[FORMULA][k] if k % 4 else None}
        boxes = {box.locator("span").inner_text(): box for box in page.locator(".patient .field").all()}
        boxes[MATH].locator("input").fill("" if np.isnan(value) else repr(float(value)))
        for name in (SCRIPT, FORMULA):
            boxes[name].locator("select").select_option(label=patient[name] or "missing")
        leaf = tree.apply(pd.DataFrame([patient]))[0]
        expect(page.locator(".node.lit").last).to_have_attribute("data-node", str(leaf))


def test_labels_stay_text(show):
    page = show(fitted("awkward"), title=SCRIPT)
    assert page.title() == page.locator("h1").inner_text() == SCRIPT
    rules = " ".join(row[1] for row in leaf_rows(page))
    assert all(label in rules for label in (SCRIPT, MATH, FORMULA))
    assert not page.locator("img[src=x]").count() and page.locator("script").count() == 1


def test_flchain_keeps_up_with_the_slider(show, shared):
    page = show(cst.CopulaSurvivalTree(random_state=0).fit(*STUDIES["flchain"].load(shared)))
    assert "not reached" in [row[-2] for row in leaf_rows(page)]
    drag = """async (slider) => {
      let redraws = 0;
      new MutationObserver(() => redraws++).observe(slider.getRootNode().querySelector(".heading"), {childList: true});
      for (let k = 0; k <= 500; k++) {
        slider.value = k < 500 ? Math.sin(k / 9) / 2 : 0.35;
        slider.dispatchEvent(new Event("input"));
      }
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return [redraws, slider.getRootNode().querySelector("output").textContent];
    }"""
    assert page.get_by_role("slider", name="Kendall's tau").evaluate(drag) == [1, "0.35"]
    assert not page.locator('.viewport [color="var(--ink)"]').count()  # the leaves keep their colours
    for name, *_, median, _ in leaf_rows(page)[::9]:  # the leaves that are scrolled out of view follow too
        expect(page.locator(f'[data-node="{name.split()[1]}"]')).to_contain_text(f"median {median}")


def test_time_slider_moves_the_surface(show):
    page = show(fitted("reduction"))
    before = page.locator(".stage").inner_html()
    page.get_by_role("slider", name="Time").fill("2000")
    expect(page.get_by_text("Survival at 2,000")).to_be_visible()
    assert page.locator(".stage").inner_html() != before and not page.get_by_text("Subjects at").count()


def test_long_labels_are_whole_and_apart(show):
    page = show(fitted("wordy"))
    assert "…" not in page.locator(".viewport").text_content()
    boxes = page.locator(".viewport text").evaluate_all(
        "(all) => all.map((text) => text.getBoundingClientRect().toJSON())"
    )
    assert not overlapping([(box["left"], box["top"], box["right"], box["bottom"]) for box in boxes])


def test_forest_shows_its_groups_importance_and_effects(show):
    forest = fitted("forest")
    page = show(forest)
    page.get_by_role("slider", name="Kendall's tau").fill("0.5")
    means = [f"{mean:,.0f}" for mean in forest.sensitivity([0.5]).table.restricted_mean]
    assert [row[-1] for row in leaf_rows(page)] == means
    ranked = list(forest.permutation_importance().covariate)
    page.get_by_role("button", name="Importance").click()
    assert page.locator(".detail-body svg").first.locator("title").all_text_contents() == ranked
    page.get_by_role("button", name="Effects").click()
    assert page.locator(".effects figcaption").all_inner_texts() == ranked
