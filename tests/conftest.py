"""Shared fixtures. Outside data and reference values lie beside the checkout; tests skip where they are absent."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the outside data and reference values are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def reference(shared):
    return json.loads((shared / "reference/values.json").read_text())
