"""The paper's methods against the recorded output of orthoDr 0.6.8."""

import json

import numpy as np
import pandas as pd
import pytest

import copsurvtree as cst
from copsurvtree.reduction.equations import paper_objective
from copsurvtree.reduction.inverse import cp_sir
from copsurvtree.reduction.sample import arrange
from copsurvtree.reduction.semisir import sir_objective

UNTIED = ["setting1_p6.csv", "setting2_p6.csv", "setting3_p6.csv", "setting4_p6.csv", "setting4_p12.csv"]
LABELS = {"forward": "forward", "ircp": "dn", "irsemi": "dm"}


def recorded(shared, name):
    table = pd.read_csv(shared / "reference/orthodr" / name)
    fits = json.loads((shared / "reference/orthodr/orthodr-fits.json").read_text())[name]
    return table.filter(like="x"), cst.outcome(table.time, table.event), table, fits


@pytest.mark.parametrize("name", UNTIED)
def test_cp_sir_has_the_same_span(shared, name):
    X, y, _, fits = recorded(shared, name)
    theirs = np.transpose(fits["orthodr"]["cpsir"]["B"])
    assert cst.subspace_distance(cst.CountingProcessDR(len(theirs), "cpsir").fit(X, y).components_, theirs) < 1e-9


@pytest.mark.parametrize("method", LABELS)
@pytest.mark.parametrize("name", UNTIED)
def test_objective_and_solution(shared, name, method):
    X, y, table, fits = recorded(shared, name)
    fit = fits["orthodr"][LABELS[method]]
    theirs, scale = np.transpose(fit["B"]), X.std().to_numpy()
    sample = arrange(((X - X.mean()) / scale).to_numpy(), table.time.to_numpy(), table.event.to_numpy(), np.ones(400))
    objective = paper_objective(sample, method)
    assert objective(np.ascontiguousarray(theirs * scale))[0] == pytest.approx(fit["objective"], rel=1e-8)

    model = cst.CountingProcessDR(len(theirs), method).fit(X, y)
    assert model.converged_
    assert objective(model.components_ * scale)[0] == pytest.approx(model.objective_, rel=1e-8)
    assert cst.subspace_distance(model.components_, theirs) < 0.02 or model.objective_ < fit["objective"]


def test_cp_sir_singular_values(shared, reference):
    table = pd.read_csv(shared / "reference/inputs/cpsir.csv")
    sample = arrange(table.filter(like="x").to_numpy(), table.time.to_numpy(), table.status.to_numpy(), np.ones(400))
    assert cp_sir(sample)[1] == pytest.approx(reference["cp_sir"]["singular_values"], rel=1e-8)


def test_semi_sir(shared):
    """orthoDr leaves X in its own units, so its objective is ours on the raw columns."""
    X, _, table, fits = recorded(shared, "setting4_p6.csv")
    fit, response = fits["semi_sir"], np.log(table.time.to_numpy())
    theirs = np.ascontiguousarray(np.transpose(fit["B"]))
    assert sir_objective(X.to_numpy(), response, np.ones(400), len(theirs))(theirs)[0] == pytest.approx(
        fit["objective"], rel=1e-8
    )
    assert cst.subspace_distance(cst.SemiSIR(len(theirs)).fit(X, response).components_, theirs) < 0.02


@pytest.mark.parametrize("method", ["auto", "cpsir", *LABELS])
def test_tied_rows_may_come_in_any_order(shared, method):
    """Sorting tied rows by an irrelevant covariate doubled orthoDr's error."""
    X, y, _, fits = recorded(shared, "setting1_p6_tied.csv")
    order = np.argsort(X.x6.to_numpy())
    first, second = (cst.CountingProcessDR(1, method).fit(X.iloc[rows], y[rows]) for rows in (slice(None), order))
    assert second.components_ == pytest.approx(first.components_, abs=1e-8)
    assert cst.subspace_distance(first.components_, np.transpose(fits["true_B"])) < 0.35


def test_melanoma(shared):
    """TCGA's melanoma data have tied times, so a fit that gives ties one risk set differs a little from orthoDr's."""
    table = pd.read_csv(shared / "data/skcm.csv")
    fits = json.loads((shared / "reference/orthodr/skcm-orthodr.json").read_text())
    y = cst.outcome(table.time, table.event)
    for method, label in LABELS.items():
        ours = cst.CountingProcessDR(1, method).fit(table[fits["covariates"]], y).components_
        assert cst.subspace_distance(ours, np.transpose(fits["orthodr"][f"{label}_d1"]["B"])) < 0.05

    X = table.drop(columns=["id", "time", "event"])
    model = cst.CountingProcessDR().fit(X, y)
    assert (model.n_components_, model.n_incomplete_, model.converged_) == (1, 8, True)
    assert model.summary().set_index("covariate").lower["age"] > 0
    assert model.score(X, y) > 0.62
    with pytest.raises(ValueError, match="'id'"):
        cst.CountingProcessDR().fit(table.drop(columns=["time", "event"]), y)
