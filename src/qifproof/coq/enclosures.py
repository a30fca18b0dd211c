"""That a constant with logarithms and roots is positive, by rational bounds that Coq computes.

They are computed here too, as in theory/constants.v, to find the precision that suffices.
"""

import math
from fractions import Fraction
from functools import reduce

from qifproof.coq.scripts import Lemma, Proof
from qifproof.coq.terms import ZERO, Term, Unexportable, term

CONSTRUCTORS = {"add": "Plus", "mul": "Times", "inverse": "Inverse", "log": "Log", "sqrt": "Root"}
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
    match constant.op:
        case "inverse":
            if low * high <= 0:
                raise _TooCoarse
            return 1 / high, 1 / low
        case "log":
            return _ln_below(low, bits), -_ln_below(1 / high, bits)
        case "sqrt":
            return _root_below(low, bits), high / _root_below(high, bits)
    for least, most in others:
        corners = [a * b for a in (low, high) for b in (least, most)]
        sums = [low + least, high + most]
        low, *_, high = sorted(sums if constant.op == "add" else corners)
    return low, high


def _root_below(x: Fraction, bits: int) -> Fraction:
    unit = 1 << 2 * bits
    if x * unit * unit < 1:
        raise _TooCoarse
    return Fraction(math.isqrt(math.floor(x * unit * unit)), unit)


def _ln_below(x: Fraction, bits: int) -> Fraction:
    for _ in range(bits):
        x = _root_below(x, bits)
    return (1 - 1 / x) * (1 << bits)
