"""The copula model against values from R's compound.Cox, survival, copula and depCensoring."""

import numpy as np
import pandas as pd
import pytest
from sksurv.nonparametric import kaplan_meier_estimator

import copsurvtree as cst
from copsurvtree.copula.families import cdf, conditional, parameter, tau_range


@pytest.fixture(scope="module")
def read(shared):
    def outcome(file, time="time", status="status"):
        table = pd.read_csv(shared / "reference" / file)
        return cst.outcome(table[time], table[status])

    return outcome


def test_copula_graphic_curves(reference, read):
    for case in (reference["copula_graphic"], reference["copula_graphic"]["liver"]):
        y = read(case["file"])
        np.testing.assert_allclose(cst.copula_graphic(y, case["times"], 0), case["kaplan_meier"], atol=1e-8)
        for curve in case["curves"]:
            ours = cst.copula_graphic(y, case["times"], curve["tau"], curve["family"])
            np.testing.assert_allclose(ours, curve["survival"], atol=1e-8)


def test_tied_events_come_first_in_any_row_order(reference, read):
    case, y = reference["copula_graphic"]["ties_mgus2"], read("../data/mgus2.csv", "futime", "death")
    for rows in (np.argsort(y["event"]), np.random.default_rng(0).permutation(len(y))):
        np.testing.assert_allclose(cst.copula_graphic(y[rows], case["times"], 0.5), case["events_first"], atol=1e-8)


@pytest.mark.parametrize("copula", ["clayton", "frank", "gumbel"])
def test_copula_graphic_is_kaplan_meier_at_tau_zero(copula):
    random = np.random.default_rng(0)
    y = cst.outcome(random.integers(20, size=200), random.random(200) < 0.6)
    times, survival = kaplan_meier_estimator(y["event"], y["time"])
    np.testing.assert_allclose(cst.copula_graphic(y, times, 0, copula), survival, atol=1e-12)


@pytest.mark.parametrize("data", ["pbc", "veteran"])
@pytest.mark.parametrize("family", ["exponential", "weibull", "lognormal", "loglogistic"])
def test_independence_is_survreg(reference, shared, data, family):
    failure, censoring = (fit for fit in reference["survreg"] if (fit["data"], fit["dist"]) == (data, family))
    table = pd.read_csv(shared / "data" / f"{data}.csv")
    model = cst.CopulaSurvival(0, failure=family, censoring=family)
    leaf = model.fit(cst.outcome(table.time, table.eval(failure["event"]))).summary().iloc[0]
    if family == "exponential":
        ours = -np.log(leaf.rate), 1
    else:
        ours = (leaf.meanlog, leaf.sdlog) if family == "lognormal" else (np.log(leaf.scale), 1 / leaf["shape"])
    np.testing.assert_allclose(ours, (failure["intercept"], failure["scale"]), atol=1e-5, rtol=0)
    assert model.log_likelihood_ == pytest.approx(failure["loglik"] + censoring["loglik"], abs=1e-5)


def test_copulas(reference):
    u, v, cases = reference["copulas"].values()
    covered = [case for case in cases if case["tau"] >= tau_range(case["family"])[0]]
    assert len(covered) == 20
    for case in covered:
        assert parameter(case["family"], case["tau"]) == pytest.approx(case["theta"], abs=1e-8)
        np.testing.assert_allclose(cdf(u, v, case["tau"], case["family"]), case["cdf"], atol=1e-8, rtol=0)
        np.testing.assert_allclose(conditional(u, v, case["tau"], case["family"]), case["h"], atol=1e-8, rtol=0)


@pytest.mark.parametrize("number", range(6))
def test_copula_likelihood(reference, read, number):
    case = reference["copula_mle"]["fits"][number]
    family = case["margins"].replace("lnorm", "lognormal")
    model = cst.CopulaSurvival("shared", case["copula"], family, family).fit(read(case["file"]))
    assert model.log_likelihood_ == pytest.approx(case["polished"]["loglik"], abs=1e-4)
    assert model.tau_ == pytest.approx(case["polished"]["tau"], abs=0.002)


def test_constant_hazards_and_their_standard_errors(reference, read):
    case = reference["copula_mle"]["exponential_margins"]
    model = cst.CopulaSurvival("shared", "clayton", "exponential", "exponential").fit(read(case["file"]))
    leaf = model.summary(times=[1]).iloc[0]
    np.testing.assert_allclose([model.tau_, leaf.rate], case["estimate"][:2], atol=1e-4)
    rate_error = leaf.rate * np.log(np.log(leaf.lower_1) / np.log(leaf.upper_1)) / 3.92
    assert rate_error == pytest.approx(case["se"][1], rel=0.01)
    assert np.ptp(model.tau_interval_) / 3.92 == pytest.approx(case["se"][0], rel=0.05)
