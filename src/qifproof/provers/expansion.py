"""sympy's own check of a certificate: it multiplies out every identity."""

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from qifproof.checker.certificate import Argument
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, constant
from qifproof.checker.proofs import Identity
from qifproof.logic.statement import Statement
from qifproof.provers.grounding import Grounding, Place
from qifproof.provers.search.algebra import Algebra

Addend = list[Polynomial]  # its factors
_SIZE = 2


def expand_identities(statement: Statement, proofs: Any) -> list[bool]:
    """Whether each is 0. The facts that it cites are the checker's; the arithmetic is sympy's."""
    argument = Argument(statement, proofs)
    found = [each for _, _, proof in argument.obligations() for each in proof.identities()]
    translation = argument.translation
    write_out = _written_out(translation) if isinstance(translation, Families) else _as_it_is
    sums = [
        [a for over, factors in _addends(each) for a in write_out(over, factors)] for each in found
    ]
    polynomials = {id(factor): factor for addends in sums for a in addends for factor in a}
    algebra = Algebra(sorted({u for p in polynomials.values() for monomial in p for u in monomial}))
    read = {key: algebra.read(polynomial) for key, polynomial in polynomials.items()}
    products = ([math.prod(read[id(f)] for f in addend) for addend in addends] for addends in sums)
    return [not algebra.ring.add(*each) for each in products]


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
