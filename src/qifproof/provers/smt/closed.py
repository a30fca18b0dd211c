"""That a statement follows from the lemmas which its proof cites, with its measures closed.

Each sum, product, maximum and logarithm in the checker's normal form is one unknown, so nothing is
written out and the query holds for every size. A fact about all indices is given at those that the
proof names. The proof only chooses the facts: a solver must find the contradiction among them.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from qifproof.checker.arguments import Argument, is_general
from qifproof.checker.facts import Every, Fact, Sign, at
from qifproof.checker.families import Families
from qifproof.checker.proofs import Cases, Citation, Identity, Proof
from qifproof.checker.sums import Term, axis_of_variable
from qifproof.provers.smt.direct import apply, unknown
from qifproof.provers.smt.guided import has_unknowns, written


def only_cites(proofs: Any) -> bool:
    """Whether they carry theorems, and put in no step but a citation."""
    if not isinstance(proofs, dict):
        return False
    if is_general(proofs):
        return only_cites(proofs["proofs"])
    return bool(proofs.get("theorems")) and all("cite" in law for law in proofs.get("laws", []))


def is_linear(proof: Proof) -> bool:
    """Whether it only takes cases and adds up multiples of facts, and so opens no measure."""
    if proof.steps:
        return False
    if isinstance(last := proof.last, Cases):
        return all(is_linear(by) for _, by in last.each)
    return (
        isinstance(last, Identity)
        and not any(len(each.factors) > 1 or each.roots or each.over for each in last.products)
        and not any(has_unknowns(each.multiplier) or each.over for each in last.multiples)
    )


class ClosedQueries:
    """`failures` has, for each obligation of the argument, the condition that it fails.

    `lines` declare and define what those need. Each of the `proofs` is linear.
    """

    def __init__(self, argument: Argument, proofs: Sequence[Proof]) -> None:
        self.lines: list[str] = []
        self._translation = argument.translation
        self._unknowns: dict[object, int] = {}
        self._names: dict[str, str] = {}
        self.failures: dict[int, str] = {}
        for (step, known, fails), proof in zip(
            argument.translation.obligations(), proofs, strict=True
        ):
            cited = list(_citations(proof))
            indices = list(dict.fromkeys(index for each in cited for index in each.indices))
            # Any later position is that of a part of these facts, in one of the cases.
            given = {(c.position, c.indices): c for c in cited if c.position < len(known)}
            facts = [*(each.fact for each in given.values()), fails]
            self.failures[step] = apply("and", [self._formula(fact, indices) for fact in facts])

    def _formula(self, fact: Fact, indices: Sequence[Term]) -> str:
        """No fact has a negation in it, so to leave out some indices only weakens it."""
        if isinstance(fact, Sign):
            return f"({fact.relation} {self._term(fact)} 0.0)"
        if not isinstance(fact, Every):
            return apply(fact.op, [self._formula(part, indices) for part in fact.parts])
        assert isinstance(self._translation, Families)
        axis_of = self._translation.axis_of
        options = ([i for i in indices if axis_of(i) == axis_of_variable(x)] for x in fact.over)
        choices = (dict(zip(fact.over, each, strict=True)) for each in itertools.product(*options))
        return apply("and", [self._formula(at(fact.body, each), indices) for each in choices])

    def _term(self, sign: Sign) -> str:
        text = written({self._closed(monomial): c for monomial, c in sign.polynomial.items()})
        if len(sign.polynomial) > 2 and text not in self._names:
            self._names[text] = f"p{len(self._names)}"
            self.lines.append(f"(define-fun {self._names[text]} () Real {text})")
        return self._names.get(text, text)

    def _closed(self, monomial: tuple[Any, ...]) -> tuple[int, ...]:
        """As a monomial in one unknown of the script, unless it is 1."""
        if not monomial:
            return ()
        if monomial not in self._unknowns:
            self._unknowns[monomial] = len(self._unknowns)
            self.lines.append(f"(declare-const {unknown(self._unknowns[monomial])} Real)")
        return (self._unknowns[monomial],)


def _citations(proof: Proof) -> Iterator[Citation]:
    for part in proof.parts():
        if isinstance(part, Cases):
            yield part.disjunction
        elif isinstance(part, Identity):
            yield from part.citations
