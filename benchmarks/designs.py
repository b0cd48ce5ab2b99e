"""Simulated studies whose true survival is known."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

import copsurvtree as cst
from copsurvtree.evaluation import simulate_times, simulate_tree_design


@dataclass(frozen=True)
class TwoExponentials:
    "An even mixture of two exponential distributions."

    slow: float
    fast: float

    def sf(self, times: np.ndarray) -> np.ndarray:
        return (np.exp(-self.slow * times) + np.exp(-self.fast * times)) / 2

    def isf(self, survival: np.ndarray) -> np.ndarray:
        grid = np.geomspace(1e-9, 40 / self.slow, 4000)
        return np.interp(-np.log(survival), -np.log(self.sf(grid)), grid)


@dataclass(frozen=True)
class Group:
    "One group of subjects."

    failure: Any
    censoring: Any
    tau: float = 0.0
    copula: str = "clayton"
    closes: float | None = None  # a closing date, which the status does not tell apart from dropout
    step: float | None = None  # to which times are rounded up

    def draw(self, n: int, seed: Any) -> np.ndarray:
        y = simulate_times(n, self.tau, self.copula, self.failure, self.censoring, self.closes, seed)
        time = np.ceil(y["time"] / self.step) * self.step if self.step else y["time"]
        return cst.outcome(time, y["event"])


weibull, exponential, lognormal = stats.weibull_min, stats.expon, stats.lognorm(1)

INDEPENDENT = {
    "exponential / exponential": Group(exponential, exponential),
    "Weibull(0.6) / exponential": Group(weibull(0.6), exponential),
    "Weibull(1.5) / U(0, 2)": Group(weibull(1.5), stats.uniform(0, 2)),
    "lognormal / U(0, 3)": Group(lognormal, stats.uniform(0, 3)),
    "Weibull(0.6) / U(1, 2)": Group(weibull(0.6), stats.uniform(1, 1)),
    "lognormal / U(1, 3)": Group(lognormal, stats.uniform(1, 2)),
    "two exponentials / exponential": Group(TwoExponentials(0.4, 3), exponential),
    "Gompertz / gamma": Group(stats.gompertz(0.5), stats.gamma(2, scale=0.6)),
    "gamma / lognormal": Group(stats.gamma(2, scale=0.5), lognormal),
    "Weibull(1.5) / exponential, closing date": Group(weibull(1.5), exponential(scale=2), closes=1.2),
    "exponential / closing date only": Group(exponential, exponential(scale=1e9), closes=1.0),
    "exponential / exponential, whole months": Group(exponential(scale=12), exponential(scale=18), step=1),
    "lognormal / U(0, 36), whole months": Group(stats.lognorm(1, scale=10), stats.uniform(0, 36), step=1),
    "Weibull(0.8) / Weibull(0.8)": Group(weibull(0.8), weibull(0.8)),
    "two exponentials / two exponentials": Group(TwoExponentials(0.4, 3), TwoExponentials(0.4, 3)),
}

DEPENDENT = {
    "exponential(0.5) / exponential": Group(exponential(scale=2), exponential, 0.5),
    "exponential / exponential": Group(exponential, exponential, 0.5),
    "Weibull(1.5) / exponential": Group(weibull(1.5), exponential, 0.5),
    "lognormal / Weibull(1.5)": Group(lognormal, weibull(1.5), 0.5),
    "Weibull(1.5) / exponential, Frank": Group(weibull(1.5), exponential, 0.5, "frank"),
    "Weibull(1.5) / exponential, Gumbel": Group(weibull(1.5), exponential, 0.5, "gumbel"),
    "Weibull(1.5) / exponential, Gaussian": Group(weibull(1.5), exponential, 0.5, "gaussian"),
    "Weibull(1.5) / exponential, Frank at -0.5": Group(weibull(1.5), exponential, -0.5, "frank"),
    "Gompertz / gamma (wrong margins)": Group(stats.gompertz(0.5), stats.gamma(2, scale=0.6), 0.5),
}


@dataclass(frozen=True)
class Study:
    "Subjects with covariates. The cumulative hazard of failure at time t is `rate * t ** shape`."

    X: pd.DataFrame
    y: np.ndarray
    rate: np.ndarray
    shape: float = 1.0

    def survival(self, times: np.ndarray) -> np.ndarray:
        return np.exp(-np.outer(self.rate, times**self.shape))

    def times(self, number: int = 20) -> np.ndarray:
        "Evenly spaced from the 2nd to the 90th percentile of the observed times."
        return np.linspace(*np.percentile(self.y["time"], [2, 90]), number)


def paper(n: int, tau: float, seed: Any, censoring: str = "constant") -> Study:
    "The tree paper's design. Censoring may also be 'uniform', or constant with a 'closing date' or in 'months'."
    rng = np.random.default_rng(seed)
    altered = censoring in ("uniform", "closing date", "months")
    X, y, rate = simulate_tree_design(n, tau, censoring="constant" if altered else censoring, random_state=rng)
    if censoring == "uniform":
        y = simulate_times(n, tau, "clayton", exponential(scale=1 / rate), stats.uniform(0, 2), random_state=rng)
    elif censoring == "closing date":
        y = cst.outcome(np.minimum(y["time"], 1), y["event"] & (y["time"] <= 1))
    elif censoring == "months":
        y = cst.outcome(np.ceil(12 * y["time"]) / 12, y["event"])
    return Study(X, y, rate)


def _continuous(log_rate: Callable[..., np.ndarray], shape: float) -> Callable[[int, float, Any], Study]:
    def draw(n: int, tau: float, seed: Any) -> Study:
        rng = np.random.default_rng(seed)
        X = pd.DataFrame(rng.standard_normal((n, 8))).add_prefix("x")
        rate = np.exp(log_rate(*X.to_numpy().T[:4]))
        failure = weibull(shape, scale=rate ** (-1 / shape))
        return Study(X, simulate_times(n, tau, failure=failure, random_state=rng), rate, shape)

    return draw


additive = _continuous(lambda a, b, c, d: 0.5 * a - 0.4 * np.sin(1.5 * b) + 0.3 * (np.abs(c) - 0.8) + 0.2 * d, 1.0)
interacting = _continuous(lambda a, b, c, d: 0.9 * (a > 0) * (b > 0) + 0.5 * c * np.tanh(d + 0.5) - 0.3, 1.3)
