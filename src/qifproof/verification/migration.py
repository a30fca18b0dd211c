"""Evidence from before the distances had obligations. Nothing here is trusted.

`total_variation`, `chi_squared` and `hockey_stick` took any list for a distribution, and a
certificate of that time is about the statement without those steps. The search proves today's
statement in its place, and the checker takes that as it would any certificate.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import Trace, trace, uses_of, without_distance_steps
from qifproof.provers.encoding import certificate_data
from qifproof.provers.sampling.points import sample
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER
from qifproof.verification.generalizing import proofs_for_every_size
from qifproof.verification.limits import DEFAULT_TIMEOUT
from qifproof.verification.workers import Stop, WorkerFailure

_SAMPLES = 120


def migrated(traced: Trace, certificate: Any, lemmas: Collection[str], stop: Stop) -> Any:
    """A certificate for today's statement, if this one is valid for the earlier. Or else None."""
    rested_on = list(map(trace, uses_of([traced.claim])))
    if not any(each.log.of_distances for each in rested_on):
        return None
    statement, earlier = traced.statement, without_distance_steps(traced).statement
    if earlier.digest == statement.digest:  # Other lines of the lemma bring the same steps.
        return None
    proved = (each for each in rested_on if each.statement.digest in lemmas)
    try:
        check(earlier, certificate, {without_distance_steps(t).statement.digest for t in proved})
    except Rejected:
        return None
    if "counterexample" in certificate:
        return certificate_data(statement, counterexample=certificate["counterexample"])
    domains = list(traced.claim.domains.values())
    with suppress(WorkerFailure):
        proofs = proofs_for_every_size(traced, lemmas, DEFAULT_TIMEOUT, stop)
        if not proofs:
            samples = () if statement.sizes else sample(statement, domains, _SAMPLES)
            job = (PROVER, "find_proofs", statement, samples, DEFAULT_TIMEOUT, domains)
            found, _ = workers.run(*job, seconds=2 * DEFAULT_TIMEOUT, stop=stop)
            proofs = None if found.open else found.proofs
        return proofs and certificate_data(statement, example=certificate["example"], proofs=proofs)
    return None
