"""A certificate's proofs as typed trees. Whoever checks or prints them reads them here."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from qifproof.checker.budget import MAX_WORK, Budget
from qifproof.checker.embedded import embedded, read_statement
from qifproof.checker.extension import extended
from qifproof.checker.facts import Fact, Translation
from qifproof.checker.families import Families
from qifproof.checker.polynomials import insist
from qifproof.checker.proofs import Introduced, Proof, Scope
from qifproof.checker.rules import assuming, read
from qifproof.logic.statement import Statement

MAX_CARRIED = 100


class Carried(NamedTuple):
    """A statement that a certificate carries, to cite it.

    It comes with its own `proofs`, or else is that of the `lemma` with this id and `digest`.
    """

    statement: Statement
    proofs: Any = None
    lemma: str | None = None
    digest: str = ""


def read_carried(data: Any) -> Carried:
    if "lemma" not in data:
        return Carried(read_statement(data), data["proofs"])
    named = type(data["lemma"]) is type(data["digest"]) is str and "proofs" not in data
    insist(named, "cite: a lemma is named by its id and its digest, and has no proofs here")
    return Carried(read_statement(data), None, data["lemma"], data["digest"])


def is_general(proofs: Any) -> bool:
    """Whether they carry a statement for every size, and are the proofs of that."""
    return isinstance(proofs, dict) and "shapes" in proofs


def has_laws(proofs: Any) -> bool:
    """Whether they put steps of their own into the statement."""
    return isinstance(proofs, dict) and (bool(proofs.get("laws")) or has_laws(proofs["proofs"]))


def lemmas_cited(proofs: Any) -> Iterator[tuple[str, str, str | None]]:
    """Each that they cite, be it in the proof of a lemma of their own.

    It has an id, a digest, and a file unless it is in the bundled library.
    """
    if isinstance(proofs, dict):
        for data in proofs.get("theorems", []):
            if "lemma" in data:
                yield data["lemma"], data["digest"], data.get("file")
            else:
                yield from lemmas_cited(data["proofs"])
        yield from lemmas_cited(proofs["proofs"])


class Argument:
    """The proofs of a statement.

    If they prove a claim of fixed size by a statement for every size, then `stated` is that one,
    and `sizes` are those at which it gives the claim. Otherwise it is the claim with its hints.
    `statement`, `origins` and `added` are its `Extension` by the certificate's laws, which may
    cite what is `carried`.
    """

    def __init__(self, statement: Statement, proofs: Any) -> None:
        self.sizes: tuple[int, ...] = ()
        if is_general(proofs):
            (statement, self.sizes), proofs = embedded(statement, proofs), proofs["proofs"]
        parts = proofs if isinstance(proofs, dict) else {"proofs": proofs}
        insist(len(parts.get("theorems", [])) <= MAX_CARRIED, "limit: it cites too many theorems")
        self.carried = list(map(read_carried, parts.get("theorems", [])))
        self.stated, self._proofs = statement.argued, parts["proofs"]
        self.statement, self.origins, self.added = extended(
            self.stated,
            parts.get("terms", []),
            parts.get("laws", []),
            [each.statement for each in self.carried],
        )
        self.translation = translated(self.statement)
        symbols = self.translation.symbols if isinstance(self.translation, Families) else ()
        self.scope = Scope(symbols, budget=Budget(MAX_WORK if symbols else None))
        complete = len(self._proofs) == len(self.statement.obligations)
        insist(complete, "proofs: not one for each obligation")

    def obligations(self) -> Iterator[tuple[int, Fact, Proof]]:
        """Each one's step in `statement`, the fact that it fails, and the refutation of that."""
        each = zip(self.translation.obligations(), self._proofs, strict=True)
        introduced = Introduced(len(self.statement.nodes))
        scope = self.scope if self.statement.sizes else replace(self.scope, introduced=introduced)
        for (step, known, fails), data in each:
            introduced.cores = []
            yield step, fails, read(assuming(known, fails), data, scope)

    def with_own_lemmas(self) -> Iterator["Argument"]:
        """Those of the statements that it carries and proves itself, and then itself."""
        for each in self.carried:
            if each.lemma is None:
                yield from Argument(each.statement, each.proofs).with_own_lemmas()
        yield self


def translated(statement: Statement) -> Translation:
    return Families(statement) if statement.sizes else Translation(statement)
