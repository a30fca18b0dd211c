"""The checker's entry points. Evidence is JSON: it is parsed, and never evaluated."""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from qifproof.checker.budget import MAX_WORK, Budget
from qifproof.checker.embedded import embedded
from qifproof.checker.extension import extended
from qifproof.checker.facts import Fact, Translation
from qifproof.checker.families import Families
from qifproof.checker.points import first_failure, read_point
from qifproof.checker.polynomials import Rejected, insist
from qifproof.checker.proofs import Introduced, Proof, Scope
from qifproof.checker.rules import assuming, identity, read
from qifproof.checker.specializing import steps_needed
from qifproof.logic.instances import PastLimit, at_sizes, instance
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import (
    DEFINEDNESS,
    HYPOTHESES,
    OBLIGATIONS,
    NodeTable,
    Statement,
    mentions,
)

FORMAT = "qifproof-certificate"
MAX_BYTES = 16_000_000

_MALFORMED = (AttributeError, IndexError, KeyError, RecursionError, TypeError, ValueError)


def parse(text: bytes) -> Any:
    insist(len(text) <= MAX_BYTES, f"limit: the file is larger than {MAX_BYTES:,} bytes")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Rejected(f"format: truncated, or not JSON ({error})") from None


def versions_for(statement: Statement) -> tuple[int, ...]:
    """Version 2 has the rules for named sizes, 3 adds to those for fixed ones, and 4 has laws."""
    if mentions(statement, *IRRATIONAL):
        return (4,)
    return (2,) if statement.sizes else (1, 3)


def check(statement: Statement, certificate: Any, proved: Collection[str] = ()) -> str:
    """What the certificate establishes: "proved", "refuted" or "undefined". Else raise `Rejected`.

    `proved` holds the digests of the statements that this checker has already found proved.
    """
    try:
        insist(certificate["format"] == FORMAT, "format: not a qifproof certificate")
        version, due = certificate["version"], versions_for(statement)
        known, reads = type(version) is int and version in due, " and ".join(map(str, due))
        insist(known, f"format: unknown version {version!r:.20}; for this claim it reads {reads}")
        insist(certificate["statement"] == statement.digest, "made for another statement")
        if "counterexample" in certificate:
            return _check_counterexample(statement, certificate["counterexample"])
        check_proofs(statement, certificate["proofs"], proved, version)
        insist(_stop(statement, certificate["example"]) is None, "example: it fails a hypothesis")
    except PastLimit as error:
        raise Rejected(f"limit: at these sizes, the claim is {error}") from None
    except Undecided as error:
        raise Rejected(f"limit: {error}") from None
    except _MALFORMED as error:
        raise Rejected(f"format: malformed ({type(error).__name__}: {error!s:.80})") from None
    return "proved"


def sizes_of(statement: Statement, point: Any) -> tuple[int, ...]:
    sizes = tuple(point["sizes"]) if statement.sizes else ()
    right = len(sizes) == len(statement.sizes) and all(type(n) is int and n > 0 for n in sizes)
    insist(right, "point: it has no positive size for each name")
    return sizes


def _stop(statement: Statement, point: Any) -> int | None:
    return first_failure(at_sizes(statement, sizes_of(statement, point)), read_point(point))


def _check_counterexample(statement: Statement, point: Any) -> str:
    """A counterexample meets every step before an obligation that it fails."""
    failed = _stop(statement, point)
    kind = None if failed is None else statement.steps[failed].kind
    insist(kind in OBLIGATIONS, "counterexample: it fails no obligation, or a hypothesis first")
    return "undefined" if kind == DEFINEDNESS else "refuted"


def check_proofs(
    statement: Statement, proofs: Any, proved: Collection[str], version: int = 4
) -> None:
    """Every obligation has a proof that it cannot fail."""
    insist(all(hint.kind not in HYPOTHESES for hint in statement.hints), "hint: it is a hypothesis")
    _check_uses(statement.argued, proved)
    argument = Argument(statement, proofs, version)
    if argument.sizes:
        steps_needed(statement, argument.stated, argument.sizes)
    for _, _, proof in argument.obligations():
        for step in proof.identities():
            identity(step, argument.scope)


def _check_uses(statement: Statement, proved: Collection[str]) -> None:
    """A used lemma is proved already, which rules out circles, and the step is its instance."""
    for step in statement.steps:
        if step.kind == "use":
            if step.lemma is None or step.lemma.digest not in proved:
                raise Rejected("use: the lemma used has no accepted certificate")
            said = instance(NodeTable(statement.nodes), statement.sizes, step)
            insist(said == step.condition, "use: the step is no instance of the lemma")


def is_general(proofs: Any) -> bool:
    """Whether they carry a statement for every size, and are the proofs of that."""
    return isinstance(proofs, dict) and "shapes" in proofs


class Argument:
    """A certificate's proofs as typed trees. Whoever prints or rechecks them reads them here.

    If they prove a claim of fixed size by a statement for every size, then `stated` is that one,
    and `sizes` are those at which it gives the claim. Otherwise it is the claim with its hints.
    `statement`, `origins` and `added` are its `Extension` by the certificate's laws.

    Without a `version`, they are read by the oldest that has their rules.
    """

    def __init__(self, statement: Statement, proofs: Any, version: int | None = None) -> None:
        self.sizes: tuple[int, ...] = ()
        version = version or _oldest_version(proofs)
        if is_general(proofs):
            insist(version >= 3, "format: a general statement needs version 3")
            (statement, self.sizes), proofs = embedded(statement, proofs), proofs["proofs"]
        terms, laws = (), ()
        if isinstance(proofs, dict):
            insist(version == 4, "format: a law needs version 4")
            terms, laws, proofs = proofs["terms"], proofs["laws"], proofs["proofs"]
        self.stated, self._proofs = statement.argued, proofs
        self.statement, self.origins, self.added = extended(self.stated, terms, laws)
        self.translation = translated(self.statement)
        symbols = getattr(self.translation, "symbols", ())
        budget = Budget(MAX_WORK if symbols else None)
        self.scope, self._version = Scope(symbols, budget=budget), 2 if symbols else version
        insist(
            len(proofs) == len(self.statement.obligations), "proofs: not one for each obligation"
        )

    def obligations(self) -> Iterator[tuple[int, Fact, Proof]]:
        """Each one's step in `statement`, the fact that it fails, and the refutation of that."""
        each = zip(self.translation.obligations(), self._proofs, strict=True)
        introduced = Introduced(len(self.statement.nodes))
        scope = replace(self.scope, introduced=introduced) if self._version >= 3 else self.scope
        for (step, known, fails), data in each:
            introduced.cores = []
            yield step, fails, read(assuming(known, fails), data, scope)


def _oldest_version(proofs: Any) -> int:
    if '"laws"' in (text := json.dumps(proofs)):
        return 4
    return 3 if any(f'"{key}"' in text for key in ("mix", "quotient", "absurd", "shapes")) else 1


def translated(statement: Statement) -> Translation:
    return Families(statement) if statement.sizes else Translation(statement)
