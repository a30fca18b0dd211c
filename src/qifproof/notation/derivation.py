"""A certificate that the checker has accepted, as a proof by contradiction that one can follow."""

from collections.abc import Iterator
from typing import Any

from qifproof.checker.certificate import Argument, is_general
from qifproof.checker.embedded import embedded
from qifproof.checker.facts import Fact
from qifproof.checker.proofs import Identity
from qifproof.lemmas.naming import trace_for
from qifproof.lemmas.tracing import Trace
from qifproof.notation.algebra import Addend
from qifproof.notation.layout import EQUALS, Layout, Line, infix, number, row, words
from qifproof.notation.pieces import Piece, named
from qifproof.notation.refutations import Refutations, Scope
from qifproof.notation.short_proofs import ShortProof
from qifproof.notation.summed_proofs import HOW_TO_READ_SUMS, SummedProof
from qifproof.notation.symbols import indexed
from qifproof.notation.unknowns import Unknowns
from qifproof.provers.smt.script import at

_HOW_TO_READ = (
    "Each obligation is proved by contradiction. A proof ends in an identity of polynomials, "
    "which expanding confirms, although the signs of its factors make the left side positive."
)


def is_summed(traced: Trace, certificate: Any) -> bool:
    """Whether the proof is one for every size, as that of a claim of fixed size may be too."""
    return bool(traced.statement.sizes) or is_general((certificate or {}).get("proofs"))


def how_to_read(traced: Trace, certificate: Any = None) -> str:
    if not is_summed(traced, certificate):
        return _HOW_TO_READ
    if traced.statement.sizes:
        return HOW_TO_READ_SUMS
    general, sizes = embedded(traced.statement, certificate["proofs"])
    case = at(general, sizes)
    return f"This is the proof for every size, and the claim is its case {case}. {HOW_TO_READ_SUMS}"


def derivation(traced: Trace, certificate: Any, *, full: bool = True) -> Iterator[Line]:
    """At a fixed size the lines are made on demand: a long proof can be cut short at no cost.

    A proof for every size has its routine parts folded, unless `full`.
    """
    argument = Argument(traced.statement, certificate["proofs"])
    if argument.sizes:
        traced = trace_for(traced.claim, argument.statement)
    if traced.statement.sizes:
        return (SummedProof if full else ShortProof)(traced, argument).lines()
    return _LabelledProof(traced, argument).lines()


class _LabelledProof(Refutations):
    """Facts are long at a fixed size, so an identity refers to them as f₁, f₂, …"""

    def __init__(self, traced: Trace, argument: Argument) -> None:
        unknowns = Unknowns(traced, argument.translation)
        super().__init__(traced, argument, unknowns)
        self._letter, self._labels = unknowns.fact_letter, dict[Fact, Layout]()

    def lines(self) -> Iterator[Line]:
        if key := self._algebra.key():
            yield Line("Write", key)
        for obligation in self._obligations():
            yield self._heading(obligation)
            yield from self._argued(obligation)

    def _identity(self, scope: Scope, step: Identity) -> Iterator[Line]:
        algebra, labels = self._algebra, dict[int, Piece]()
        for fact, _, position in step.citations:
            name = indexed(self._letter, len(self._labels) + 1)
            labels[position] = named(self._labels.setdefault(fact, name))
            if fact not in scope.shown:
                scope.shown.add(fact)
                ground = words(f" ({scope.grounds[position]})")
                stated = row(self._labels[fact], infix(":="), algebra.fact(fact), ground)
                yield from self._line("", stated, scope.depth)
        addends: list[Addend] = []
        for weight, cited, roots, _ in step.products:
            squares = [algebra.apply("pow", algebra.polynomial(root), label=2) for root in roots]
            factors = algebra.powers([labels[citation.position] for citation in cited])
            addends.append((weight, [*factors, *squares]))
        for equality, multiplier, _ in step.multiples:
            if multiplier.keys() <= {()}:
                addends.append((multiplier.get((), 0), [labels[equality.position]]))
            else:
                addends.append((1, [algebra.polynomial(multiplier), labels[equality.position]]))
        ending = words(" identically, yet it is positive.")
        identity = row(algebra.sum(addends).layout, EQUALS, number(0), ending)
        yield from self._line("But", identity, scope.depth)
