"""Take the README's picture of the explorer: `python -m docs.picture`. Needs Chromium on PATH."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import copsurvtree as cst
from copsurvtree.view.page import embed
from docs.notebooks import NBS

df = cst.load_pbc()
X, y = df[["age", "sex", "bili", "albumin", "stage"]], cst.outcome(df.time, df.status, event=2, dropout=1)
tree = cst.CopulaSurvivalTree(random_state=0).fit(X, y)
explorer = cst.explore(tree, tau=0.5, selected=[tree.leaves_[-2]])

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    file = Path(folder, "explorer.html")
    file.write_text(
        f'<!doctype html><meta charset="utf-8"><body style="margin:16px">{embed(explorer.scene, explorer.settings)}',
        "utf-8",
    )
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1060, "height": 600}, device_scale_factor=1.5, offline=True)
    page.goto(file.as_uri())
    page.locator(".facts").wait_for()
    page.screenshot(path=NBS / "explorer.png", full_page=True)
