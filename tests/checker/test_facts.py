"""The facts that the checker draws from a statement are true at every point, and no more."""

import itertools
import math
from fractions import Fraction

import pytest

from qifproof import (
    all_of,
    any_of,
    assume,
    iff,
    implies,
    lemma,
    maximum,
    minimum,
    not_,
    ratio,
    reals,
    require,
    where,
)
from qifproof.checker.facts import Sign, Translation
from qifproof.checker.points import evaluate
from qifproof.lemmas.tracing import trace

GRID = [Fraction(n, 2) for n in range(-2, 3)]

BODIES = {
    "maximum": lambda x, y: maximum(x, y, 0) >= minimum(x, y, 0) + abs(x - y),
    "maximum and minimum of the same": lambda x, y: maximum(x, y) == minimum(y, x),
    "quotients either way up": lambda x, y: x / y < y / x,
    "quotient and ratio": lambda x, y: x / y == ratio(x, y, if_zero=1),
    "two fallbacks": lambda x, y: ratio(x, y, if_zero=1) == ratio(x, y, if_zero=2),
    "constant divisor": lambda x, y: x / (y - y + 2) <= ratio(y, 3, if_zero=7),
    "divisor that cancels": lambda x, y: x / (y - y) <= ratio(y, x - x, if_zero=1),
    "two conditions": lambda x, y: where(x > 0, x, y) == where(y > 0, x, y),
    "connectives": lambda x, y: iff(implies(x < y, x != 0), not_(any_of(x == y, all_of(y >= 0)))),
    "constants": lambda x, y: any_of(all_of(x**2 > y**3, True), False, x**0 == y**1),
}


def translated(body):
    statement = trace(lemma(x=reals(), y=reals())(body).claims[0]).statement
    return statement, Translation(statement)


def at(polynomial, values):
    return sum(c * math.prod(values[unknown] for unknown in m) for m, c in polynomial.items())


def is_true(fact, values):
    if isinstance(fact, Sign):
        value = at(fact.polynomial, values)
        return {">": value > 0, ">=": value >= 0, "=": value == 0}[fact.relation]
    return (all if fact.op == "and" else any)(is_true(part, values) for part in fact.parts)


@pytest.mark.parametrize("name", BODIES)
def test_the_translation_agrees_with_evaluation(name):
    statement, translation = translated(BODIES[name])
    for point in itertools.product(GRID, repeat=2):
        values = evaluate(statement, point)
        assert all(is_true(fact, values) for fact in translation.definitions.values())
        assert all(at(p, values) == values[node] for node, p in translation.value.items())
        for node, fact in translation.holds.items():
            assert is_true(fact, values) == values[node]
            assert is_true(translation.fails[node], values) != values[node]


def test_an_obligation_knows_neither_later_steps_nor_itself():
    def body(x, y):
        quotient = 1 / x
        assume(x > 0)
        require(y > 0)
        return quotient * y > 0

    statement, translation = translated(body)
    # Each point fails one obligation, so everything known at that obligation must hold there.
    failing = [(Fraction(0), Fraction(0)), (Fraction(1), Fraction(-1))]
    for point, (_, known, fails) in zip(failing, translation.obligations(), strict=False):
        values = evaluate(statement, point)
        assert all(is_true(fact, values) for fact in [*known, fails])
