import signal
import sys

import numpy as np
import pytest
from joblib import cpu_count

from qifproof.replication import fitting, run


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks")
@pytest.mark.skipif(cpu_count() == 1, reason="with one core, jobs run in this process")
def test_a_fit_runs_in_a_process_that_leaves_ctrl_c_to_its_parent(tmp_path):
    def fit(labels, seed):
        assert signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, [])
        return fitting.predict(labels[:, None] * 1.0, labels, "logistic regression", seed)

    plan, labels = run._Plan(tmp_path), np.arange(40) % 2 == 0
    (checkpoint,) = plan.add(fit, labels, seeds=1)
    plan.run(lambda done, total: None)
    assert np.array_equal(np.load(checkpoint), labels[fitting.halves(40, 0)[1]])
