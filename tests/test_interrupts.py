"""An interrupt stops a long fit within two seconds and leaves the estimator as it was."""

import _thread
import signal
import threading
import time

import numpy as np
import pytest
from scipy import stats

import copsurvtree as cst


@pytest.mark.parametrize(
    "model",
    [
        cst.CopulaSurvivalTree(),
        cst.CopulaSurvivalTree("node", "clayton", "weibull", "weibull", pruning="bootstrap", n_jobs=2),
        cst.CopulaSurvivalForest(n_estimators=20, n_jobs=2),
        cst.CountingProcessDR(),
    ],
    ids=["tree", "paper", "forest", "reduction"],
)
def test_an_interrupt_changes_nothing(model):
    X = np.random.default_rng(0).normal(size=(500_000, 20))
    y = cst.evaluation.simulate_times(len(X), 0.3, failure=stats.expon(scale=np.exp(X[:, 0])), random_state=0)
    before = dict(vars(model.fit(X[:400, :3], y[:400])))
    sent = []

    def interrupt():
        sent.append(time.process_time())  # processor time, so that a busy machine does not fail the test
        _thread.interrupt_main()

    timer = threading.Timer(0.7, interrupt)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores interrupts
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            model.fit(X, y)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert (time.process_time() - sent[0]) / (model.n_jobs or 1) < 2
    assert vars(model).keys() == before.keys() and all(vars(model)[name] is value for name, value in before.items())
