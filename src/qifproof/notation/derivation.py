"""A certificate that the checker has accepted, as a proof by contradiction that one can follow."""

from collections.abc import Iterator
from typing import Any

from qifproof.checker.arguments import Argument, is_general
from qifproof.checker.embedded import embedded
from qifproof.lemmas.naming import trace_for
from qifproof.lemmas.tracing import Trace
from qifproof.notation.labelled_proofs import LabelledProof
from qifproof.notation.layout import Line
from qifproof.notation.short_proofs import ShortProof
from qifproof.notation.summed_proofs import HOW_TO_READ_SUMS, SummedProof
from qifproof.provers.smt.script import at

_HOW_TO_READ = (
    "Each part is proved by contradiction. A proof ends in an identity of polynomials, "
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
    """A proof for every size has its routine parts folded, unless `full`."""
    argument = Argument(traced.statement, certificate["proofs"])
    if argument.sizes:
        traced = trace_for(traced.claim, argument.stated)
    if traced.statement.sizes:
        return (SummedProof if full else ShortProof)(traced, argument).lines()
    return LabelledProof(traced, argument).lines()
