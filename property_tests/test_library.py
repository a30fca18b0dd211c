"""Hypothesis runs the original function of every claim in proofs/, on exact random inputs."""

import pytest

from qifproof import verify
from qifproof.checks.sampling.testing import outcome_of, run_examples
from qifproof.claims.loading import select
from qifproof.claims.tracing import trace
from qifproof.verification.exploring import Points
from qifproof.verification.solving import SOLVERS, Solver
from qifproof.verification.workers import Stop

CLAIMS = select([], slow=True)
SECONDS = 60


def claims_expected(*, to_hold):
    chosen = [claim for claim in CLAIMS if (claim.expect == "proved") == to_hold]
    return pytest.mark.parametrize("claim", chosen, ids=lambda claim: claim.id)


@claims_expected(to_hold=True)
def test_it_holds_on_every_input_that_meets_its_hypotheses(claim):
    traced, stop = trace(claim), Stop()
    tested, points = run_examples(traced), Points(traced, SECONDS, stop)
    if not (tested.enough or tested.failing or tested.mismatch):
        # Chance rarely meets these hypotheses, so the inputs start from solvers' models.
        points.add(tested.holding, "hypothesis")
        points.draw()
        points.ask_for_more([Solver(name, traced.statement, SECONDS, stop) for name in SOLVERS])
        tested = run_examples(traced, list(points.holding))
    assert (tested.failing, tested.mismatch, points.failing) == ([], None, {})
    assert tested.enough or (tested.holding and points.complete), "too few inputs were found"


@claims_expected(to_hold=False)
def test_it_fails_as_expected(claim):
    tested = run_examples(trace(claim))
    assert tested.mismatch is None
    if tested.failing:
        assert tested.outcome == claim.expect
        return
    # It fails too rarely for chance, so the function is run on the solvers' counterexample.
    values = verify(claim).counterexample.values
    point = [
        e for n, d in claim.domains.items() for e in (values[n].entries if d.kind else [values[n]])
    ]
    assert outcome_of(claim, tuple(point)) == claim.expect
