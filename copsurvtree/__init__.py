"""Survival trees, forests and dimension reduction that allow for dependent censoring."""

from importlib import import_module
from importlib.metadata import version
from typing import Any

from copsurvtree.garbage import uncollected

__version__ = version("copsurvtree")

# Each public name is imported on first use, so that a fit never waits for matplotlib or the widgets.
_HOMES = {
    "outcome": "data.outcome",
    "read_table": "data.tables",
    "load_pbc": "data.datasets",
    "load_transplant": "data.datasets",
    "CopulaSurvival": "copula.estimator",
    "copula_graphic": "copula.graphic",
    "CopulaSurvivalTree": "tree.estimator",
    "CopulaSurvivalForest": "tree.forest",
    "CountingProcessDR": "reduction.estimator",
    "SemiSIR": "reduction.semisir",
    "subspace_distance": "reduction.distance",
    "save": "storage.files",
    "load": "storage.files",
    "plot": "view.plots",
    "explore": "view.explorer",
    "report": "view.report",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "evaluation":
        return import_module(f"{__name__}.evaluation")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with uncollected():
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "evaluation", "__version__"]
