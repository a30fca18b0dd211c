"""That an irrational constant is positive, by interval arithmetic that Coq carries out.

The bounds are computed here too, as in theory/enclosures.v, to find the precision that suffices.
"""

from fractions import Fraction
from functools import reduce

from qifproof.coq.scripts import Lemma, Proof
from qifproof.coq.terms import ZERO, Term, Unexportable, term
from qifproof.logic.functions import PRIMITIVES

CONSTRUCTORS = {
    "add": "Plus",
    "mul": "Times",
    "inverse": "Inverse",
    **{name: f"Applied enclosed_{f.coq.name}" for name, f in PRIMITIVES.items() if f.coq.bounds},
}
_PRECISIONS = (24, 64, 160)

Bounds = tuple[Fraction, Fraction]


class _TooCoarse(Exception):
    """A bound has the wrong sign for the operation on it."""


def enclosed(positive: Term) -> Lemma:
    for bits in _PRECISIONS:
        try:
            low, _ = _bounds(positive, bits)
        except _TooCoarse:
            continue
        if low > 0:
            tactic = "refine", ("enclosed", str(bits), _reified(positive), "_"), "; computed"
            return Lemma(term("lt", ZERO, positive), [tactic])
    raise Unexportable(f"telling two of its constants apart takes more than {bits} bits")


def _reified(constant: Term) -> Proof:
    if constant.op == "const":
        return "Fraction", f"({constant.label.numerator})", str(constant.label.denominator)
    constructor, parts = CONSTRUCTORS[constant.op], list(map(_reified, constant.args))
    if len(parts) == 1:
        return constructor, parts[0]
    return reduce(lambda left, right: (constructor, left, right), parts)


def _bounds(constant: Term, bits: int) -> Bounds:
    if constant.op == "const":
        return constant.label, constant.label
    (low, high), *others = (_bounds(arg, bits) for arg in constant.args)
    if constant.op in PRIMITIVES:
        enclose = PRIMITIVES[constant.op].coq.bounds
        if enclose is None or (bounds := enclose(low, high, bits)) is None:
            raise _TooCoarse
        return bounds
    if constant.op == "inverse":
        if low * high <= 0:
            raise _TooCoarse
        return 1 / high, 1 / low
    for least, most in others:
        corners = [a * b for a in (low, high) for b in (least, most)]
        sums = [low + least, high + most]
        low, *_, high = sorted(sums if constant.op == "add" else corners)
    return low, high
