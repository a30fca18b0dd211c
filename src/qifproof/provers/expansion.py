"""sympy's own check of a certificate: it multiplies out every identity.

An identity on named sizes is first written out at one small size, so there this is only a test.
"""

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from operator import mul
from typing import Any, NamedTuple

from sympy import ZZ
from sympy.polys.rings import ring

from qifproof.checker.arguments import Argument
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, constant
from qifproof.checker.proofs import Identity
from qifproof.checker.sums import Term
from qifproof.logic.statement import Statement
from qifproof.provers.grounding import Grounding, Place

Product = list[Polynomial]  # its factors
_SIZE = 2  # of every named axis
_RING, _ = ring("t", ZZ)


class _Addend(NamedTuple):
    """A product, summed over some variables."""

    over: Sequence[Term]
    factors: Product


class _Quotient(NamedTuple):
    """One of sympy's polynomials, with whole coefficients, over a whole number."""

    numerator: Any
    denominator: int


def expand_identities(statement: Statement, proofs: Any) -> list[bool]:
    """Whether each identity is 0. The facts that it cites are the checker's; the algebra is not."""
    arguments = Argument(statement, proofs).with_own_lemmas()
    return [is_zero for argument in arguments for is_zero in _expanded(argument)]


def _expanded(argument: Argument) -> list[bool]:
    identities = [each for _, _, proof in argument.obligations() for each in proof.identities()]
    translation = argument.translation
    write_out = _writer(translation) if isinstance(translation, Families) else _as_it_is
    sums = [
        [product for addend in _addends(identity) for product in write_out(addend)]
        for identity in identities
    ]
    univariate = _in_one_unknown([product for products in sums for product in products])
    return [
        _is_zero([[univariate[id(factor)] for factor in product] for product in products])
        for products in sums
    ]


def _in_one_unknown(products: Sequence[Product]) -> dict[int, _Quotient]:
    """Each factor by its id, with t to the power baseᵏ for the k-th unknown.

    This is Kronecker's substitution. No exponent in a product reaches the base, so distinct
    monomials stay distinct, and sympy adds one exponent where it would add one for each unknown.
    """
    factors = {id(factor): factor for product in products for factor in product}
    degrees = {key: max(map(len, factor), default=0) for key, factor in factors.items()}
    degree = max((sum(degrees[id(f)] for f in product) for product in products), default=0)
    # The base is odd, since Python gives the powers of 2 only a few distinct hashes.
    base = degree + 1 if degree % 2 == 0 else degree + 2
    powers = itertools.accumulate(itertools.repeat(base), mul, initial=1)
    exponents: defaultdict[Any, int] = defaultdict(lambda: next(powers))

    def substituted(polynomial: Polynomial) -> _Quotient:
        numerator, common = _RING.zero, math.lcm(*(c.denominator for c in polynomial.values()))
        for monomial, c in polynomial.items():
            exponent = sum([exponents[unknown] for unknown in monomial])
            numerator[(exponent,)] = ZZ.dtype(c.numerator * (common // c.denominator))
        return _Quotient(numerator, common)

    return {key: substituted(factor) for key, factor in factors.items()}


def _is_zero(products: Sequence[Sequence[_Quotient]]) -> bool:
    """Whether their sum is 0, over a common denominator."""
    denominators = [math.prod(factor.denominator for factor in product) for product in products]
    common, total = math.lcm(*denominators), _RING.zero
    for product, denominator in zip(products, denominators, strict=True):
        shortest, *others = sorted((factor.numerator for factor in product), key=len)
        total += reduce(mul, others, shortest.mul_ground(common // denominator))
    return not total


def _addends(identity: Identity) -> Iterator[_Addend]:
    for weight, cited, roots, over in identity.products:
        facts = (citation.fact.polynomial for citation in cited)
        yield _Addend(over, [constant(weight), *facts, *roots, *roots])
    for equality, multiplier, over in identity.multiples:
        yield _Addend(over, [multiplier, equality.fact.polynomial])


def _as_it_is(addend: _Addend) -> list[Product]:
    return [addend.factors]


def _writer(families: Families) -> Callable[[_Addend], list[Product]]:
    """The function that writes an addend's sums out.

    An identity holds whichever indices its witnesses and free variables are, so those are drawn.
    """
    chance, numbers = random.Random(0), itertools.count()
    indices: defaultdict[Any, int] = defaultdict(lambda: chance.randrange(_SIZE))

    @cache
    def unknown(place: Place) -> Polynomial:
        return {(next(numbers),): 1}

    sizes = [_SIZE] * len(families.statement.sizes)
    grounding = Grounding(sizes, lambda place: indices[place], unknown)

    def write_out(addend: _Addend) -> list[Product]:
        return [
            [grounding.polynomial(factor, values) for factor in addend.factors]
            for values in grounding.assignments(addend.over, indices)
        ]

    return write_out
