"""sympy's own check of a certificate: it multiplies out every identity."""

import math
from functools import cache
from typing import Any

from sympy import QQ

from qifproof.arithmetic.statement import Statement
from qifproof.checker.facts import Sign, Translation
from qifproof.checker.polynomials import read_number, read_polynomial
from qifproof.checker.rules import assuming
from qifproof.checks.identities import identities
from qifproof.checks.symbolic.algebra import Algebra, Poly


def expand_identities(statement: Statement, proofs: Any) -> list[bool]:
    """Whether each is 0. The facts that it cites are the checker's; the arithmetic is sympy's."""
    translation = Translation(statement)
    obligations = zip(translation.obligations(), proofs, strict=True)
    found = [
        each
        for (_, known, fails), proof in obligations
        for each in identities(assuming(known, fails), proof)
    ]
    # A certificate may bring in unknowns of its own.
    unknowns = {*range(len(statement.variables)), *translation.definitions, *_unknowns(proofs)}
    algebra = Algebra(sorted(unknowns))

    @cache
    def fact(sign: Sign) -> Poly:
        return algebra.read(sign.polynomial)

    def is_zero(facts: list[Sign], step: Any) -> bool:
        addends = []
        for weight, positions, *roots in step["identity"]:
            squares = [algebra.read(read_polynomial(root)) ** 2 for root in roots]
            scale = algebra.ring(QQ(*read_number(weight).as_integer_ratio()))
            addends.append(math.prod([*(fact(facts[p]) for p in positions), *squares], start=scale))
        for position, multiplier in step.get("modulo", []):
            addends.append(algebra.read(read_polynomial(multiplier)) * fact(facts[position]))
        return not algebra.ring.add(*addends)

    return [is_zero(*each) for each in found]


def _unknowns(proofs: Any) -> set[int]:
    found, pending = set[int](), [proofs]
    while pending:
        if isinstance(part := pending.pop(), dict):
            found.update(int(word) for key in part for word in key.split() if not word.isalpha())
            pending += part.values()
        elif isinstance(part, list):
            pending += part
    return found
