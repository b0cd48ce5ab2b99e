"""Ids and leaks are found in any order and any fold of the rows; honest columns never are."""

import numpy as np
import pandas as pd
import pytest
from studies import STUDIES

import copsurvtree as cst
from copsurvtree.data.covariates import learn_columns
from copsurvtree.data.leaks import find_leaks
from copsurvtree.data.outcome import check_outcome


def leaks(X, y):
    return set(find_leaks(*learn_columns(X), check_outcome(y)))


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_exactly_the_known_leaks_are_found(study, shared):
    X, y = study.load(shared, leaks=True)
    rng = np.random.default_rng(0)
    assert leaks(X, y) == set(study.leaks)
    for share in (1, 0.8, 0.8, 0.5):
        rows = rng.permutation(len(y))[: int(share * len(y))]
        assert leaks(X.iloc[rows], y[rows]) == set(study.leaks)


@pytest.mark.parametrize("name", ["liver", "rotterdam", "gbsg", "flchain"])
def test_a_leak_is_found_without_its_name(name, shared):
    X, y = STUDIES[name].load(shared, leaks=True)
    assert f"x{X.columns.get_loc(STUDIES[name].leaks[0])}" in leaks(X.to_numpy(), y)


def test_the_outcome_in_disguise_is_found():
    pbc = cst.load_pbc()
    disguises = {
        "years": (pbc.time / 365.25).round(),
        "log": -np.log(pbc.time),
        "age_gained": (pbc.age + pbc.time / 365.25).round(1) - pbc.age,
        "duration": pd.to_timedelta(pbc.time, unit="h"),
        "fate": pbc.status.map({0: "alive", 1: "transplant", 2: "dead"}),
        "transplanted": pbc.status == 1,
        "alive": pbc.status == 0,
        "last_dose": pbc.age.where(pbc.status == 2, -99),
        "age_at_death": pbc.age.where(pbc.status == 2),
    }
    assert leaks(pd.DataFrame(disguises), cst.outcome(pbc.time, pbc.status, 2, 1)) == set(disguises)


@pytest.mark.parametrize("n", [3, 8, 15, 25, 40, 100, 400, 3000])
def test_honest_columns_pass(n):
    rng = np.random.default_rng(n)
    for _ in range(25):
        marker = np.sort(rng.normal(size=n))
        failure = np.exp(3 + marker + rng.choice([0.05, 0.3]) * rng.normal(size=n))
        censoring = np.append(np.inf, rng.exponential(rng.choice([30, 200, 1e9]), n - 1))
        time = np.minimum(failure, censoring)
        X = pd.DataFrame(
            {
                "marker": marker,
                "strong_group": marker > 0,
                "age": rng.integers(18, 95, n),
                "platelets": rng.integers(50, 700, n),
                "income": rng.integers(10_000, 200_000, n),
                "months_ill": np.ceil(rng.exponential(30, n)),
                "site_id": rng.integers(4, size=n),
                "lipid": rng.integers(100, 400, n),
                "centre": rng.integers(92, size=n).astype(str),
                "district": rng.integers(300, size=n).astype(str),
                "sparse": np.where(rng.random(n) < 0.6, np.nan, marker + rng.normal(size=n)),
            }
        )
        assert leaks(X, cst.outcome(time if rng.random() < 0.5 else np.ceil(time), failure <= censoring)) == set()


def test_a_table_of_intervals_is_not_taken_for_subjects():
    rng = np.random.default_rng(0)
    stop = rng.integers(30, 400, (100, 4)).cumsum(axis=1)
    start = np.pad(stop, [(0, 0), (1, 0)])[:, :-1].ravel()
    y = cst.outcome(stop.ravel(), (rng.random(stop.shape) < [0, 0, 0, 0.6]).ravel())
    for column in ({"since": start}, {"tstart": start / 2}, {"patient": np.arange(400) // 4}):
        with pytest.raises(ValueError, match="time-varying covariates are not supported"):
            cst.CopulaSurvivalTree().fit(pd.DataFrame(column), y)
