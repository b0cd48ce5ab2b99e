"""The estimators are good citizens of scikit-learn, and speak scikit-survival's conventions."""

import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks
from sksurv.metrics import as_integrated_brier_score_scorer, concordance_index_censored, cumulative_dynamic_auc
from sksurv.util import Surv

import copsurvtree as cst


def as_outcome(target):
    "The checks make up numeric targets. Each becomes a time, and every third value is censored."
    if target is None:
        return None
    target = np.asarray(target).ravel()
    if target.dtype.kind == "c":
        return target
    target = target.astype(float)
    return cst.outcome(np.exp(np.arcsinh(target)), (target % 3 != 2) | (target == np.min(target, initial=np.inf)))


class NumericTarget:
    def fit(self, X, y, sample_weight=None):
        return super().fit(X, as_outcome(y), sample_weight=sample_weight)

    def score(self, X, y):
        return super().score(X, as_outcome(y))


class Tree(NumericTarget, cst.CopulaSurvivalTree):
    pass


class Forest(NumericTarget, cst.CopulaSurvivalForest):
    pass


class Reduction(NumericTarget, cst.CountingProcessDR):
    pass


def inapplicable(estimator):
    if isinstance(estimator, cst.CountingProcessDR | cst.SemiSIR):
        return {"check_sample_weight_equivalence_on_dense_data": "its 30 covariates for 15 rows are refused"}
    return {}


@parametrize_with_checks(
    [Tree(keep=True), Forest(n_estimators=3, keep=True), Reduction(1, keep=True), cst.SemiSIR(1)],
    expected_failed_checks=inapplicable,
)
def test_estimator_checks(estimator, check):
    check(estimator)


PBC = cst.load_pbc()
X = PBC[["age", "sex", "bili", "albumin", "copper", "edema"]]
Y = Surv.from_arrays(PBC.status == 2, PBC.time, name_event="died", name_time="days")
FOLDS = KFold(3, shuffle=True, random_state=0)


@pytest.fixture(
    params=[
        (cst.CopulaSurvivalTree(random_state=0), {"max_depth": [1, 3]}),
        (cst.CopulaSurvivalForest(n_estimators=10, random_state=0), {"max_depth": [1, 3]}),
        (cst.CountingProcessDR(1), {"method": ["cpsir", "auto"]}),
    ],
    ids=["tree", "forest", "reduction"],
)
def case(request):
    return clone(request.param[0]), request.param[1]


def test_search_in_a_pipeline(case):
    model, grid = case
    coding = make_column_transformer((OneHotEncoder(drop="first"), ["sex"]), remainder="passthrough")
    pipeline = make_pipeline(coding, SimpleImputer(), StandardScaler(), model)
    grid = {f"{pipeline.steps[-1][0]}__{name}": values for name, values in grid.items()}
    assert GridSearchCV(pipeline, grid, cv=FOLDS, error_score="raise").fit(X, Y).best_score_ > 0.72


def test_cross_validation_on_a_raw_table_with_dropout(case):
    y = cst.outcome(PBC.time, PBC.status, event=2, dropout=1)
    assert cross_val_score(case[0], X, y, cv=FOLDS, error_score="raise").mean() > 0.72


def test_permutation_importance_finds_bilirubin(case):
    found = permutation_importance(case[0].fit(X, Y), X, Y, n_repeats=3, random_state=0)
    assert X.columns[found.importances_mean.argmax()] == "bili"


def test_scikit_survival_scores_the_predictions(case):
    model, times = case[0].fit(X, Y), np.linspace(400, 3000, 8)
    risk = model.predict(X)
    assert model.score(X, Y) == pytest.approx(concordance_index_censored(Y["died"], Y["days"], risk)[0], abs=1e-4)
    assert cumulative_dynamic_auc(Y, Y, risk, times)[1] > 0.75
    ours = cst.evaluation.integrated_brier_score(Y, model.predict_survival(X, times), times)
    assert -as_integrated_brier_score_scorer(model, times).fit(X, Y).score(X, Y) == pytest.approx(ours, abs=2e-3)
    curve = model.predict_survival_function(X[:1])[0]
    np.testing.assert_allclose(curve(curve.x), model.predict_survival(X[:1], curve.x)[0])


def test_a_pickle_predicts_the_same(case):
    model = case[0].fit(X, Y)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))
    assert list(model.feature_names_in_) == list(X)
