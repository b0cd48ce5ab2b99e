"""The samples that the simulations of dimension reduction draw."""

import argparse
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np

from copsurvtree import CountingProcessDR, outcome
from copsurvtree.data.limits import ConvergenceWarning
from copsurvtree.evaluation.simulate import ReductionDesign, simulate_reduction_design

N = 400
PAPER = {"cpsir": "CP-SIR", "forward": "forward", "ircp": "IR-CP", "irsemi": "IR-Semi"}
Reduction = partial(CountingProcessDR, keep=True, progress=False, random_state=0)
Draw = Callable[..., ReductionDesign]

# Log-normal models with dense loadings, whose hazards the likelihood's basis does not contain.
# The log failure time from indices z1, z2, z3 and a standard normal e, and the number of indices that it uses.
MODELS = {
    "sin 2z1 + 0.5e": (1, lambda z, e: np.sin(2 * z[0]) + 0.5 * e),
    "0.7z1² − 0.7 + 0.5e": (1, lambda z, e: 0.7 * z[0] ** 2 - 0.7 + 0.5 * e),
    "z1 + 0.5 exp(0.6z2) e": (2, lambda z, e: z[0] + 0.5 * np.exp(0.6 * z[1]) * e),
    "z1 / (0.5 + (z2 + 1.5)²) + 0.25e, skewed X": (2, lambda z, e: z[0] / (0.5 + (z[1] + 1.5) ** 2) + 0.25 * e),
    "1.5 abs(z1) − 1.2 + 0.5e": (1, lambda z, e: 1.5 * abs(z[0]) - 1.2 + 0.5 * e),
    "cos 2z1 + 0.5e": (1, lambda z, e: np.cos(2 * z[0]) + 0.5 * e),
    "0.4 exp(0.5z1²) e, capped": (1, lambda z, e: 0.4 * np.exp(0.5 * np.minimum(z[0] ** 2, 4)) * e),
    "z1 z2 + 0.5e": (2, lambda z, e: z[0] * z[1] + 0.5 * e),
    "tanh 2z1 + cos 1.5z2 + 0.5e": (2, lambda z, e: np.tanh(2 * z[0]) + np.cos(1.5 * z[1]) + 0.5 * e),
    "z1 + 0.7(z2² − 1) + 0.5 exp(0.6z3) e": (3, lambda z, e: z[0] + 0.7 * (z[1] ** 2 - 1) + np.exp(0.6 * z[2]) * e / 2),
    "e": (0, lambda z, e: e),
}
FURTHER = [*((name, 6) for name in MODELS), ("e", 18)]  # with the number of covariates


def simulate(name: str, n: int, p: int, seed: object) -> ReductionDesign:
    "One sample. Neighbouring covariates have correlation 0.5, and censoring depends on the fifth."
    rng, position, (d, log_time) = np.random.default_rng(seed), np.arange(p), MODELS[name]
    correlation = 0.5 ** abs(position[:, None] - position)
    draws = (rng.gamma(2, size=(n, p)) - 2) / np.sqrt(2) if "skewed" in name else rng.normal(size=(n, p))
    X = draws @ np.linalg.cholesky(correlation).T
    directions = np.array([np.ones(p), (-1.0) ** position, np.cos(2.0 * position)])
    directions /= np.sqrt(np.diag(directions @ correlation @ directions.T))[:, None]
    failure = np.exp(log_time(directions @ X.T, rng.normal(size=n)))
    censoring = np.exp(0.8 + 0.5 * X[:, 4] + rng.normal(size=n))
    return ReductionDesign(X, outcome(np.minimum(failure, censoring), failure <= censoring), directions[:d])


def setting(number: int, p: int) -> Draw:
    return lambda seed, n=N: simulate_reduction_design(number, n, p, np.random.default_rng(seed))


def model_of(name: str, p: int) -> Draw:
    return lambda seed, n=N: simulate(name, n, p, seed)


def seeder(description: str | None, default_seed: int) -> tuple[int, Callable[..., list]]:
    "Read the command line; returns the number of samples and the function that gives the seeds of a table's row."
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--samples", type=int, default=100)
    parser.add_argument("--seed", type=int, default=default_seed)
    options = parser.parse_args()
    warnings.simplefilter("ignore", ConvergenceWarning)  # such fits count as they are
    return options.samples, lambda *row: [(options.seed, *row, sample) for sample in range(options.samples)]
