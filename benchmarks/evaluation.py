"""Do the scores for a stated tau recover the uncensored ones, and how fast are the usual scores?"""

import numpy as np
import pandas as pd
from scipy import stats
from sksurv import metrics as peer

from benchmarks.common import cpu_seconds, publish
from copsurvtree import evaluation, outcome

N, REPLICATIONS, HORIZON = 2000, 200, 1.0


def errors(copula: str, tau: float, risks: str, seed: int) -> dict[str, float]:
    "Each score of the true model on censored data, less its score on the latent failure times."
    rng = np.random.default_rng(seed)
    rate = rng.choice([0.4, 0.8, 1.6], N) if risks == "three groups" else np.exp(rng.normal(-0.2, 0.6, N))
    margin, end = stats.expon(scale=1 / rate), stats.uniform(1, 3)
    y, fails = evaluation.simulate_times(N, tau, copula, margin, end=end, random_state=rng, return_latent=True)
    survival = np.exp(-rate * HORIZON)
    concordance = evaluation.concordance(outcome(np.minimum(fails, HORIZON), fails <= HORIZON), rate)
    brier = np.mean(((fails > HORIZON) - survival) ** 2)
    return {
        "concordance, tau stated": evaluation.copula_concordance(y, rate, tau, copula, horizon=HORIZON) - concordance,
        "concordance, tau 0": evaluation.copula_concordance(y, rate, 0, horizon=HORIZON) - concordance,
        "Brier, tau stated": evaluation.copula_brier_score(y, survival, HORIZON, tau, copula)[0] - brier,
        "Brier, usual": evaluation.brier_score(y, survival, HORIZON)[0] - brier,
    }


def recovery() -> pd.DataFrame:
    rows = []
    for copula, tau in [("clayton", 0.5), ("gumbel", 0.5), ("frank", 0.5), ("frank", -0.4)]:
        for risks in ("three groups", "continuous"):
            bias = pd.DataFrame([errors(copula, tau, risks, seed) for seed in range(REPLICATIONS)]).mean()
            rows.append({"copula": copula, "tau": tau, "risks": risks, **(bias.round(4) + 0.0)})
    return pd.DataFrame(rows)


def speed(n: int) -> list[dict]:
    rate = np.exp(np.random.default_rng(0).normal(size=n))
    y = evaluation.simulate_times(n, 0, failure=stats.expon(scale=1 / rate), random_state=0)
    times = np.quantile(y["time"], np.linspace(0.1, 0.8, 50))
    survival = np.exp(-np.outer(rate, times))
    jobs = {
        "concordance": (
            lambda: evaluation.concordance(y, rate),
            lambda: peer.concordance_index_censored(y["event"], y["time"], rate),
        ),
        "integrated Brier score": (
            lambda: evaluation.integrated_brier_score(y, survival, times),
            lambda: peer.integrated_brier_score(y, y, survival, times),
        ),
    }
    seconds = {score: [cpu_seconds(job) for job in pair] for score, pair in jobs.items()}
    return [
        {"score": score, "rows": n, "ours, s": ours, "scikit-survival, s": theirs, "times faster": theirs / ours}
        for score, (ours, theirs) in seconds.items()
    ]


if __name__ == "__main__":
    publish(
        "evaluation",
        "Scores",
        f"Bias of each score at time {HORIZON:g} against the same score on the uncensored times; the target is 0. "
        f"The true model is scored on {N:,} rows with exponential margins, {REPLICATIONS} replications.",
        recovery(),
        "Median CPU time of three calls, with 50 times for the Brier score. The target is twice as fast.",
        pd.DataFrame(speed(2000) + speed(20_000)),
    )
