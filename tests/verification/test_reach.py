"""Claims outside the library that the search and the sampling must be able to decide."""

from fractions import Fraction

import pytest

from qifproof import (
    assume,
    bayes_flow,
    capacity,
    joints,
    lemma,
    maximum,
    minimum,
    parity_gap,
    reals,
    verify,
)
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.descent import descend
from qifproof.provers.sampling.points import sample
from qifproof.provers.work import Work


@lemma(x=reals(), y=reals())
def motzkin(x, y):
    return x**4 * y**2 + x**2 * y**4 + 1 >= 3 * x**2 * y**2


@lemma(a=reals(), b=reals(), c=reals(), d=reals())
def cauchy_schwarz(a, b, c, d):
    return (a * c + b * d) ** 2 <= (a * a + b * b) * (c * c + d * d)


@lemma(x=reals(0), y=reals(0), z=reals(0))
def three_means(x, y, z):
    return (x + y + z) ** 3 >= 27 * x * y * z


@lemma(x=reals(), y=reals())
def on_the_circle(x, y):
    assume(x * x + y * y == 1)
    return 2 * (x + y) <= 3


@lemma(a=reals(0), b=reals(0), c=reals(0), d=reals(0))
def least_products(a, b, c, d):
    return minimum(a * c, b * d) >= minimum(a, b) * minimum(c, d)


@lemma(joint=joints(2, 2, full_support=True))
def gap_is_a_determinant(joint):
    (a, b), (c, d) = joint
    return parity_gap(joint) * (a + b) * (c + d) == abs(a * d - b * c)


@lemma(joint=joints(3, 3))
def miracle(joint):
    return bayes_flow(joint) <= capacity(joint)


@lemma(joint=joints(3, 3))
def max_case_is_no_less(joint):
    return bayes_flow(joint) <= bayes_flow(joint, max_case=True)


TRUE = [
    motzkin,
    cauchy_schwarz,
    three_means,
    on_the_circle,
    least_products,
    gap_is_a_determinant,
    miracle,
    max_case_is_no_less,
]


@pytest.mark.parametrize("stated", TRUE, ids=lambda stated: stated.name)
def test_proved_four_ways(stated):
    result = verify(stated, timeout=120)
    assert result.as_expected(strict=True), result.details


def test_a_bound_that_is_slightly_too_tight_is_refuted():
    @lemma(joint=joints(3, 3))
    def too_tight(joint):
        alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
        return beta <= Fraction(399, 100) * alpha / (alpha + 1)

    result = verify(too_tight)
    assert result.verdict == "refuted"
    assert too_tight(**result.counterexample.values) is False


def test_descent_reaches_what_sampling_misses():
    @lemma(joint=joints(3, 3, full_support=True))
    def never_near(joint):
        return (
            maximum(*(abs(p - Fraction(k + 1, 45)) for k, p in enumerate(joint.entries))) * 99 > 1
        )

    [claim] = never_near.claims
    statement, domains = trace(claim).statement, list(claim.domains.values())
    starts = sample(statement, domains, 50)
    assert all(claim(**claim.arguments(point)) for point in starts)
    [found] = descend(statement, domains, starts, Work.worth(5), give_up=lambda: False)
    assert claim(**claim.arguments(found)) is False
