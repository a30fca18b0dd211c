"""Running the search for a certificate in a worker, with the lemmas that it may cite."""

from collections.abc import Sequence

from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import Statement
from qifproof.provers.citing.index import Stages
from qifproof.provers.outcome import Found
from qifproof.provers.sampling.points import Point
from qifproof.verification import workers
from qifproof.verification.citations import Known
from qifproof.verification.exploring import PROVER
from qifproof.verification.workers import Stop

# The search counts its own work. It is killed only after this many time-outs, plus the grace.
_OVERRUN, _GRACE_SECONDS = 4, 5.0


def search(
    traced: Trace,
    statement: Statement,
    known: Known | None,
    samples: Sequence[Point],
    seconds: float,
    stop: Stop,
    stages: Stages = Stages.ALL,
) -> Found:
    """The statement has the nodes of the trace. All that the proofs cite is certified.

    A lemma is verified only once a proof wants it. If that fails, the search starts again without.
    With nothing `known`, it cites no lemma.
    """
    domains, kill_after = traced.domains, _OVERRUN * seconds + _GRACE_SECONDS
    while True:
        background = known and known.background(traced, stages)
        job = statement, samples, seconds, domains, background
        found: Found = workers.run(PROVER, "find_proofs", *job, seconds=kill_after, stop=stop)[0]
        if found.open or not known or known.supports(found.proofs):
            return found
