"""sympy's own check of a certificate: it multiplies out every identity."""

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from operator import mul
from typing import Any

from sympy import ZZ
from sympy.polys.rings import ring

from qifproof.checker.arguments import Argument
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, constant
from qifproof.checker.proofs import Identity
from qifproof.logic.statement import Statement
from qifproof.provers.grounding import Grounding, Place

Addend = list[Polynomial]  # its factors
Quotient = tuple[Any, int]  # one of sympy's polynomials with whole coefficients, over a number
_SIZE = 2
_RING, _ = ring("t", ZZ)


def expand_identities(statement: Statement, proofs: Any) -> list[bool]:
    """Whether each is 0. The facts that it cites are the checker's; the arithmetic is sympy's."""
    arguments = Argument(statement, proofs).with_own_lemmas()
    return [is_zero for argument in arguments for is_zero in _expanded(argument)]


def _expanded(argument: Argument) -> list[bool]:
    found = [each for _, _, proof in argument.obligations() for each in proof.identities()]
    translation = argument.translation
    write_out = _written_out(translation) if isinstance(translation, Families) else _as_it_is
    sums = [
        [a for over, factors in _addends(each) for a in write_out(over, factors)] for each in found
    ]
    read = _in_one_unknown([addend for addends in sums for addend in addends])
    return [_is_zero([[read[id(f)] for f in addend] for addend in addends]) for addends in sums]


def _in_one_unknown(addends: Sequence[Addend]) -> dict[int, Quotient]:
    """Each factor by its id, with t to the power baseᵏ for the k-th unknown.

    This is Kronecker's substitution. No exponent in a product reaches the base, so distinct
    monomials stay distinct, and sympy adds one exponent where it would add one for each unknown.
    """
    factors = {id(factor): factor for addend in addends for factor in addend}
    degrees = {key: max(map(len, factor), default=0) for key, factor in factors.items()}
    degree = max((sum(degrees[id(f)] for f in addend) for addend in addends), default=0)
    # An odd base, since Python gives the powers of 2 only a few hashes.
    powers = itertools.accumulate(itertools.repeat((degree + 1) | 1), mul, initial=1)
    exponents: defaultdict[Any, int] = defaultdict(powers.__next__)

    def read(polynomial: Polynomial) -> Quotient:
        below, above = math.lcm(*(c.denominator for c in polynomial.values())), _RING.zero
        for monomial, c in polynomial.items():
            exponent = sum(map(exponents.__getitem__, monomial))
            above[exponent,] = ZZ.dtype(c.numerator * (below // c.denominator))
        return above, below

    return {key: read(factor) for key, factor in factors.items()}


def _is_zero(addends: Sequence[Sequence[Quotient]]) -> bool:
    belows = [math.prod(below for _, below in addend) for addend in addends]
    common, total = math.lcm(*belows), _RING.zero
    for addend, below in zip(addends, belows, strict=True):
        shortest, *others = sorted((above for above, _ in addend), key=len)
        total += reduce(mul, others, shortest.mul_ground(common // below))
    return not total


def _addends(identity: Identity) -> Iterator[tuple[Sequence[Any], Addend]]:
    for weight, cited, roots, over in identity.products:
        yield over, [constant(weight), *(c.fact.polynomial for c in cited), *roots, *roots]
    for equality, multiplier, over in identity.multiples:
        yield over, [multiplier, equality.fact.polynomial]


def _as_it_is(over: Sequence[Any], factors: Addend) -> list[Addend]:
    return [factors]


def _written_out(families: Families) -> Callable[[Sequence[Any], Addend], list[Addend]]:
    """An identity of sums holds at any size, whichever indices its witnesses and variables are."""
    chance, numbers = random.Random(0), itertools.count()
    indices: defaultdict[Any, int] = defaultdict(lambda: chance.randrange(_SIZE))

    @cache
    def unknown(place: Place) -> Polynomial:
        return {(next(numbers),): 1}

    sizes = [_SIZE] * len(families.statement.sizes)
    grounding = Grounding(sizes, indices.__getitem__, unknown)
    return lambda over, factors: [
        [grounding.polynomial(factor, values) for factor in factors]
        for values in grounding.assignments(over, indices)
    ]
