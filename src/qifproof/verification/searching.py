"""Running the search for a certificate in a worker, with the lemmas that it may cite."""

from collections.abc import Sequence

from qifproof.lemmas.mentions import Mentions
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import Statement
from qifproof.provers.citing.index import Background, Stages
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
    while True:
        background = known.background(traced, stages) if known else None
        found = _in_a_worker(statement, samples, seconds, traced, background, stop)
        if found.open or not known or known.supports(found.proofs):
            return found


def refutation(traced: Trace, denial: Statement, known: Known, seconds: float, stop: Stop) -> Found:
    """A proof that the hypotheses cannot hold: by Shannon's inequalities, or from nothing."""
    if traced.claim.has_a_law:
        background = known.background(traced, Stages(0))._replace(mentions=Mentions((), ()))
        found = _in_a_worker(denial, (), seconds, traced, background, stop)
        if not found.open and known.supports(found.proofs):
            return found
    return _in_a_worker(denial, (), seconds, traced, None, stop)


def _in_a_worker(
    statement: Statement,
    samples: Sequence[Point],
    seconds: float,
    traced: Trace,
    background: Background | None,
    stop: Stop,
) -> Found:
    job = statement, samples, seconds, traced.domains, background
    kill_after = _OVERRUN * seconds + _GRACE_SECONDS
    found: Found = workers.run(PROVER, "find_proofs", *job, seconds=kill_after, stop=stop)[0]
    return found
