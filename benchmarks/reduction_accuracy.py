"""How close the reductions come to the true directions."""

import pandas as pd
from tqdm import tqdm

from benchmarks.common import publish
from benchmarks.reduction_models import FURTHER, MODELS, PAPER, Draw, N, Reduction, model_of, seeder, setting
from copsurvtree import subspace_distance

# Mean error of maximum likelihood in the true parametric family, started at the truth, for p = 6, 12 and 18.
ORACLE = {1: (0.227, 0.338, 0.411), 2: (0.270, 0.461, 0.605), 3: (0.077, 0.127, 0.171), 4: (0.052, 0.094, 0.131)}


def study(draw: Draw, seeds: list, sparse: bool) -> dict[str, float]:
    "Mean errors over the samples, and their ratios to the best of the paper's methods."
    choices = {name: {"method": method} for method, name in PAPER.items()} | {"auto": {}}
    choices |= {"sparse": {"sparse": True}} if sparse else {}
    errors = pd.DataFrame(
        {
            name: subspace_distance(Reduction(len(truth), **options).fit(X, y).components_, truth)
            for name, options in choices.items()
            if len(truth) == 1 or name != "forward"
        }
        for X, y, truth in map(draw, tqdm(seeds, disable=None))
    )
    means = errors.mean()
    best = means.reindex(PAPER.values()).min()
    return {**means, "se": errors["auto"].sem(), **{f"{name} / paper": mean / best for name, mean in means.items()}}


def main() -> None:
    samples, seeds = seeder(__doc__, default_seed=2019)
    settings = pd.DataFrame(
        {"setting": k, "p": p, "oracle": oracle} | study(setting(k, p), seeds(k, p), sparse=True)
        for k in ORACLE
        for p, oracle in zip((6, 12, 18), ORACLE[k])
    )
    settings["auto / oracle"] = settings["auto"] / settings["oracle"]
    further = pd.DataFrame(
        {"log T": name} | study(model_of(name, p), seeds(10 + k, p), sparse=False)
        for k, (name, p) in enumerate(FURTHER)
        if MODELS[name][0]
    )
    methods = list(PAPER.values())
    publish(
        "reduction_accuracy",
        "Dimension reduction: accuracy",
        f"Mean Frobenius distance from the true span over {samples} samples of {N} subjects, with the true "
        "dimension given. `se` is the standard error of `auto`'s mean, and `paper` the best of the paper's methods on "
        "the same samples. The oracle is maximum likelihood in the true parametric family, started at the truth; its "
        "figures are fixed, from 60 other samples at p = 6 and 20 at larger p. Targets: `auto / oracle` at most 1.15; "
        "`auto / paper` at most 0.55 in settings 3 and 4; `sparse / paper` at most 0.55.",
        settings[["setting", "p", *methods, "auto", "se", "sparse", "auto / oracle", "auto / paper", "sparse / paper"]],
        "Log-normal models with dense loadings, whose hazards the likelihood's basis does not contain. The indices z "
        "have variance 1 and e is standard normal. Target: `auto / paper` at most 0.6.",
        further[["log T", *methods, "auto", "se", "auto / paper"]],
    )


if __name__ == "__main__":
    main()
