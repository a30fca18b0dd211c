"""The normal form of sums keeps every value, and does not depend on how a sum is written."""

import random
from functools import cache

import pytest
from brute_force import Interpretation

from qifproof.checker.polynomials import add, multiply
from qifproof.checker.sums import (
    FREE,
    SAME,
    abstracted,
    is_variable,
    normal,
    parameter,
    replaced,
    substituted,
    summed,
)

# The axes of each symbol's indices, and its own if it is an index.
SYMBOLS = [((), 0), ((), 1), ((0,), 0), ((1,), 0), ((0, 1), 1)]
SYMBOLS += [(axes, None) for axes in [(), (0,), (1,), (0, 0), (0, 1), (0, 0, 1)]]
OUTER = [(FREE, 0, 0), (FREE, 0, 1), (FREE, 1, 2)]


def axis_of(index):
    return index[1] if is_variable(index) else SYMBOLS[index[0]][1]


class Case:
    def __init__(self, seed):
        draw = self.draw = random.Random(seed)
        sizes = draw.randint(1, 3), draw.randint(1, 3)

        def meaning(symbol, *_):
            axis = SYMBOLS[symbol][1]
            return draw.randint(-9, 9) if axis is None else draw.randrange(sizes[axis])

        self.world = Interpretation(sizes, cache(meaning))
        self.at = {variable: draw.randrange(sizes[variable[1]]) for variable in OUTER}

    def term(self, axis, variables):
        own = [variable for variable in variables if variable[1] == axis]
        if own and self.draw.random() < 0.7:
            return self.draw.choice(own)
        symbol = self.draw.choice([s for s, (_, on) in enumerate(SYMBOLS) if on == axis])
        return (symbol, *(self.term(each, variables) for each in SYMBOLS[symbol][0]))

    def sum(self, most=4):
        """Its variables and its factors, as they come."""
        draw, factors = self.draw, []
        bound = tuple((FREE, draw.randrange(2), 3 + k) for k in range(draw.randint(0, most)))
        for _ in range(draw.randint(0, 4)):
            axis, variables = draw.randrange(2), [*OUTER, *bound, *bound]
            same = (SAME, self.term(axis, variables), self.term(axis, variables))
            factors.append(
                replaced(same if draw.random() < 0.3 else self.term(None, variables), {})
            )
        return bound, tuple(factors)

    def polynomial(self):
        return add({normal(*self.sum(2)): self.draw.randint(1, 5)} for _ in range(2))

    def value(self, polynomial, at=()):
        return self.world.value(polynomial, self.at | dict(at))


@pytest.fixture
def each_case(cases):
    return map(Case, range(cases(400)))


def test_a_sum_keeps_its_value(each_case):
    for case in each_case:
        bound, factors = case.sum()
        assert case.value({normal(bound, factors): 1}) == case.world.sum(bound, factors, case.at)


def test_a_product_is_summed_without_capture(each_case):
    for case in each_case:
        p, q = case.polynomial(), case.polynomial()
        over = case.draw.sample(OUTER, case.draw.randint(1, 2))
        terms = (case.value(p, at) * case.value(q, at) for at in case.world.assignments(over, {}))
        assert case.value(summed(multiply([p, q]), over)) == sum(terms)


def test_indices_are_put_in_at_once_and_without_capture(each_case):
    for case in each_case:
        p = multiply([case.polynomial(), case.polynomial()])
        mapping = {variable: case.term(variable[1], OUTER) for variable in OUTER}
        values = {variable: case.world.term(index, case.at) for variable, index in mapping.items()}
        assert case.value(substituted(p, mapping)) == case.value(p, values)


def test_a_polynomial_is_a_function_of_the_indices_abstracted_from_it(each_case):
    for case in each_case:
        p, inner = case.polynomial(), case.draw.choice([None, OUTER[0]])
        for indices, [body] in list(abstracted([p], axis_of, inner))[::30]:
            given = enumerate((*indices, inner) if inner else indices)
            at = {parameter(axis_of(i), k): case.world.term(i, case.at) for k, i in given}
            assert case.world.value(body, at) == case.value(p)


def test_the_names_of_bound_indices_and_the_order_of_factors_do_not_matter(each_case):
    for case in each_case:
        bound, factors = case.sum()
        # Which of several equations between indices is solved first may depend on their order.
        factors = [factor for factor in factors if factor[0] != SAME]
        numbers = case.draw.sample(range(3, 9), len(bound))
        names = {old: (FREE, old[1], k) for old, k in zip(bound, numbers, strict=True)}
        shuffled = [replaced(factor, names) for factor in case.draw.sample(factors, len(factors))]
        assert normal(tuple(sorted(names.values())), tuple(shuffled)) == normal(bound, (*factors,))
