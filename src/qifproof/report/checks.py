"""A claim's table of checks: who gave its verdict, what each said, and why any did not run."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.tracing import trace
from qifproof.verification.results import Result

_SOLVER = "An SMT solver, which looks for an input on which the claim fails."
JOBS = {
    "checker": "It redoes each step of a recorded proof, the certificate, or evaluates a "
    "counterexample, in exact arithmetic.",
    "sympy": "A computer algebra system, which expands each identity of the certificate again.",
    "z3": _SOLVER,
    "cvc5": _SOLVER,
    "hypothesis": "A library for random testing, which runs the lemma's own Python on exact "
    "inputs. It can find a counterexample, but proves nothing.",
}


class Check(NamedTuple):
    name: str
    status: str
    detail: str


def checks(result: Result, results: Mapping[Claim, Result], *, quick: bool) -> Iterator[Check]:
    yield _of_the_checker(result)
    for name, status in result.shown_checks.items():
        detail = result.details[name]
        if status == "skipped" and not detail:
            detail = f"not run: {_why_not_run(name, result, results, quick)}"
        yield Check(name, status, detail)


def _of_the_checker(result: Result) -> Check:
    if result.parts and (result.certified or result.counterexample):
        return Check("checker", "accepted", "gave the verdict, from the certificate of each part")
    if result.certified:
        return Check("checker", "accepted", "gave the verdict, from the certificate")
    if result.verdict in ("refuted", "undefined"):
        return Check("checker", "confirmed", "gave the verdict, from the counterexample")
    if result.verdict == "proved":
        return Check("checker", "skipped", "no certificate was found, so the solvers' word is all")
    reason = "it has no certificate to check"
    if result.verdict in ("conflict", "misstated"):
        reason = "see the notes above"
    return Check("checker", "no verdict", reason)


def _why_not_run(name: str, result: Result, results: Mapping[Claim, Result], quick: bool) -> str:
    claim, has_evidence = result.claim, bool(result.evidence.certificate)
    if result.verdict == "misstated":
        return "the claim is misstated"
    if result.parts and result.counterexample:
        return "the proofs of its parts show that it fails"
    if name == "sympy" and result.counterexample:
        return "a claim that fails has no proof to expand"
    if has_evidence and (quick or claim.slow):
        option = "with --quick" if quick else "without --slow"
        if name == "hypothesis" and is_bundled(claim):
            return f"{option}, a certified lemma of the library is tried on a few inputs only"
        return f"{option}, its stored evidence was enough"
    if not all(results[used].certified for used in trace(claim).uses):
        return "it uses a lemma that is not certified"
    if result.verdict == "vacuous":
        return "no input meets the claim's hypotheses"
    if claim.slow and result.verdict == "unknown":
        return "the claim is marked slow, and needs --slow"
    return "the other checks had settled the matter"
