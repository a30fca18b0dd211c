"""Reading evidence that an earlier version stored. Nothing here is trusted.

The checker takes what comes of it as it would any certificate. Two things have changed:

- Version 4 had a rule of its own for a square root, which is now a law to cite.
- `total_variation`, `chi_squared` and `hockey_stick` took any list for a distribution, and a
  certificate of that time is about the statement without those steps. The search proves today's
  statement in its place.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from qifproof.checker.arguments import is_general
from qifproof.checker.certificate import VERSION, check, rejecting_errors
from qifproof.checker.polynomials import Rejected, insist
from qifproof.lemmas.tracing import Trace, trace, uses_of, without_distance_steps
from qifproof.logic.statement import Statement
from qifproof.provers.encoding import certificate_data, with_uses_assumed
from qifproof.provers.sampling.points import sample
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER
from qifproof.verification.generalizing import Generalizer
from qifproof.verification.limits import DEFAULT_TIMEOUT
from qifproof.verification.workers import Stop, WorkerFailure

_SAMPLES = 120


def in_todays_form(certificate: Any) -> Any:
    """The same evidence in today's version. Anything else is left for the checker to refuse."""
    version = certificate.get("version") if isinstance(certificate, dict) else None
    if type(version) is not int or not 1 <= version < VERSION:
        return certificate
    return _with_roots_cited(certificate) | {"version": VERSION}


def _with_roots_cited(holder: Any) -> Any:
    """A certificate, or a part of one that holds further `proofs`."""
    if not isinstance(holder, dict) or "proofs" not in holder:
        return holder
    changed = {"proofs": _with_roots_cited(holder["proofs"])}
    if isinstance(holder.get("laws"), list):
        changed["laws"] = list(map(_cited, holder["laws"]))
    return holder | changed


def _cited(law: Any) -> Any:
    if not isinstance(law, dict) or "root" not in law:
        return law
    return {key: law[key] for key in law if key != "root"} | {"cite": "root", "at": [law["root"]]}


def with_distance_steps(traced: Trace, certificate: Any, stop: Stop) -> Any:
    """A certificate for today's statement, if this one is valid for the earlier. Or else None."""
    rested_on = list(map(trace, uses_of([traced.claim])))
    if not any(each.log.of_distances for each in rested_on):
        return None
    statement, earlier = traced.statement, without_distance_steps(traced).statement
    if earlier.digest == statement.digest:  # Other lines of the lemma bring the same steps.
        return None
    try:
        _check_as_it_was(earlier, certificate)
    except Rejected:
        return None
    if "counterexample" in certificate:
        return certificate_data(statement, counterexample=certificate["counterexample"])
    domains = list(traced.claim.domains.values())
    with suppress(WorkerFailure):
        proofs = Generalizer(traced, None, DEFAULT_TIMEOUT, stop).briefly()
        if not proofs:
            samples = () if statement.sizes else sample(statement, domains, _SAMPLES)
            job = (PROVER, "find_proofs", statement, samples, DEFAULT_TIMEOUT, domains)
            found, _ = workers.run(*job, seconds=2 * DEFAULT_TIMEOUT, stop=stop)
            proofs = None if found.open else found.proofs
        return proofs and certificate_data(statement, example=certificate["example"], proofs=proofs)
    return None


def _check_as_it_was(earlier: Statement, certificate: Any) -> None:
    """No theorem is at hand for the lemmas that it used then, so those are taken for hypotheses.

    That decides only whether to search. Today's statement needs today's theorems.
    """
    with rejecting_errors():
        insist(certificate["statement"] == earlier.digest, "made for another statement")
        if "proofs" in certificate and any(step.lemma for step in earlier.argued.steps):
            if is_general(certificate["proofs"]):  # It need not prove the hints.
                earlier = replace(earlier, hints=tuple(h for h in earlier.hints if h.lemma))
            earlier = with_uses_assumed(earlier)
        check(earlier, certificate | {"statement": earlier.digest})
