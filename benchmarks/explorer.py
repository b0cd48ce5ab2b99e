"""How fast the explorer redraws, and how large saved models and reports are. Needs Chromium on PATH."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from playwright.sync_api import Page, sync_playwright

import copsurvtree as cst
from benchmarks.common import SHARED, cpu_seconds, publish
from copsurvtree.storage.scene import scene_of

# From the slider's event, sent as a frame begins, until that frame's drawing is laid out and painted.
DRAG = """async (slider) => {
  const times = [];
  for (let k = 0; k < 60; k++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = 0.15 + 0.6 * Math.sin(k / 3);
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def measure(name: str, model: cst.CopulaSurvivalTree, page: Page, folder: Path) -> dict[str, object]:
    saved, report = cst.save(model, folder / "model.copsurv.json"), cst.report(model, folder / "report.html")
    page.goto(report.as_uri())
    redraws = page.get_by_role("slider", name="Kendall's tau").evaluate(DRAG)
    return {
        "model": name,
        "leaves": len(model.summary()),
        "redraw, median (ms)": np.median(redraws),
        "redraw, slowest (ms)": max(redraws),
        "preparing the view (s)": cpu_seconds(lambda: scene_of(model)),
        "save (s)": cpu_seconds(lambda: cst.save(model, saved)),
        "load (s)": cpu_seconds(lambda: cst.load(saved)),
        "saved (kB)": saved.stat().st_size / 1000,
        "report (kB)": report.stat().st_size / 1000,
    }


def main() -> None:
    table = cst.read_table(SHARED / "data" / "flchain.csv")
    X, y = table.drop(columns=["futime", "death", "chapter"]), cst.outcome(table.futime, table.death)
    models = {
        "default tree": cst.CopulaSurvivalTree(random_state=0),
        "unpruned tree": cst.CopulaSurvivalTree(pruning=None, min_samples_leaf=110, random_state=0),
        "default forest": cst.CopulaSurvivalForest(random_state=0),
    }
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        rows = [measure(name, model.fit(X, y), page, Path(folder)) for name, model in models.items()]
    method = (
        "On `flchain` (7,874 rows). Targets: a move of the tau slider redraws within 100 ms, and a saved tree stays "
        "under 1,000 kB. A redraw is the wall time from the slider's event to the end of the next frame, over 60 moves "
        "in headless Chromium with no GPU. The other times are CPU seconds."
    )
    publish("explorer", "The explorer and saved files", method, pd.DataFrame(rows))


if __name__ == "__main__":
    main()
