"""The checker's entry points. Evidence is JSON: it is parsed, and never evaluated."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from qifproof.checker.arguments import Argument, Carried
from qifproof.checker.points import first_failure, read_point
from qifproof.checker.polynomials import Rejected, insist
from qifproof.checker.rules import identity
from qifproof.checker.specializing import steps_needed
from qifproof.checker.theorems import Theorem, theorem_for
from qifproof.logic.instances import PastLimit, at_sizes, instance
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import (
    DEFINEDNESS,
    HYPOTHESES,
    OBLIGATIONS,
    NodeTable,
    Statement,
    UnknownOperator,
    without_uses,
)
from qifproof.logic.substitution import at_functions

FORMAT, VERSION = "qifproof-certificate", 8
MAX_BYTES = 16_000_000

Failure = Literal["refuted", "undefined"]
_MALFORMED = (AttributeError, IndexError, KeyError, RecursionError, TypeError, ValueError)


def parse(text: bytes) -> Any:
    insist(len(text) <= MAX_BYTES, f"limit: the file is larger than {MAX_BYTES:,} bytes")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Rejected(f"format: truncated, or not JSON ({error})") from None


@contextmanager
def rejecting_errors() -> Iterator[None]:
    """Whatever goes wrong in reading a certificate, it establishes nothing."""
    try:
        yield
    except PastLimit as error:
        raise Rejected(f"limit: at these sizes, the claim is {error}") from None
    except Undecided as error:
        raise Rejected(f"limit: {error}") from None
    except UnknownOperator as error:
        raise Rejected(f"statement: unknown operation {error}") from None
    except _MALFORMED as error:
        raise Rejected(f"format: malformed ({type(error).__name__}: {error!s:.80})") from None


def certify(
    statement: Statement, certificate: Any, theorems: Collection[Theorem] = ()
) -> Theorem | Failure:
    """What the certificate establishes, given the theorems that it uses. Else raise `Rejected`."""
    with rejecting_errors():
        insist(certificate["format"] == FORMAT, "format: not a qifproof certificate")
        version = certificate["version"]
        known = type(version) is int and 1 <= version <= VERSION
        insist(known, f"format: unknown version {version!r:.20}; it reads 1 to {VERSION}")
        insist(certificate["statement"] == statement.digest, "made for another statement")
        if "counterexample" in certificate:
            return _check_counterexample(statement, certificate["counterexample"])
        theorem = check_proofs(statement, certificate["proofs"], theorems)
        insist(_stop(statement, certificate["example"]) is None, "example: it fails a hypothesis")
        return theorem


def check(statement: Statement, certificate: Any, theorems: Collection[Theorem] = ()) -> str:
    """The same as a verdict: "proved", "refuted" or "undefined"."""
    return verdict_of(certify(statement, certificate, theorems))


def verdict_of(established: Theorem | Failure) -> str:
    return established if isinstance(established, str) else "proved"


def sizes_of(statement: Statement, point: Any) -> tuple[int, ...]:
    sizes = tuple(point["sizes"]) if statement.sizes else ()
    right = len(sizes) == len(statement.sizes) and all(type(n) is int and n > 0 for n in sizes)
    insist(right, "point: it has no positive size for each name")
    return sizes


def _stop(statement: Statement, point: Any) -> int | None:
    return first_failure(at_sizes(statement, sizes_of(statement, point)), read_point(point))


def _check_counterexample(statement: Statement, point: Any) -> Failure:
    """A counterexample meets every step before an obligation that it fails."""
    failed = _stop(statement, point)
    kind = None if failed is None else statement.steps[failed].kind
    insist(kind in OBLIGATIONS, "counterexample: it fails no obligation, or a hypothesis first")
    return "undefined" if kind == DEFINEDNESS else "refuted"


def check_proofs(statement: Statement, proofs: Any, theorems: Collection[Theorem] = ()) -> Theorem:
    """Every obligation has a proof that it cannot fail. This is the only source of theorems.

    All that it uses or cites is a theorem before it is one itself, which rules out circles.
    """
    with rejecting_errors():
        assumed = any(hint.kind in HYPOTHESES for hint in statement.hints)
        insist(not assumed, "hint: it is a hypothesis")
        _check_steps(statement.argued, theorems)
        argument = Argument(statement, proofs)
        for carried in argument.carried:
            _check_carried(carried, theorems)
        if argument.sizes:
            steps_needed(statement, argument.stated, argument.sizes)
        for _, _, proof in argument.obligations():
            for step in proof.identities():
                identity(step, argument.scope)
    theorem: Theorem = object.__new__(Theorem)
    object.__setattr__(theorem, "statement", statement)
    return theorem


def _check_steps(statement: Statement, theorems: Collection[Theorem]) -> None:
    """A step that is neither a hypothesis nor an obligation must be an instance of a theorem."""
    for step in statement.steps:
        if step.kind not in (*HYPOTHESES, *OBLIGATIONS):
            insist(step.kind == "use", "statement: a step of this kind is not read")
            used = step.lemma
            if used and used.origin:
                insist(
                    at_functions(*used.origin) == used, "use: the lemma is not so at its functions"
                )
            theorem = theorem_for(used.general.digest, theorems) if used else None
            insist(theorem is not None, "use: the lemma used has no accepted certificate")
            said = instance(NodeTable(statement.nodes), statement.sizes, step)
            insist(said == step.condition, "use: the step is no instance of the lemma")


def _check_carried(carried: Carried, theorems: Collection[Theorem]) -> None:
    """A lemma of its own is checked like any claim, so its proofs cannot cite what carries it."""
    if carried.lemma is None:
        check_proofs(carried.statement, carried.proofs, theorems)
        return
    theorem = theorem_for(carried.digest, theorems)
    if theorem is None:
        raise Rejected(f"cite: {carried.lemma!r:.80} has no accepted certificate with this digest")
    same = without_uses(theorem.statement).digest == carried.statement.digest
    insist(same, f"cite: {carried.lemma!r:.80} does not say what the certificate carries")
