"""The hunt finds failures at ties and vertices, by a fixed amount of work, and invents none."""

from fractions import Fraction

import numpy as np
import pytest

from qifproof import (
    Channel,
    Joint,
    all_of,
    any_of,
    assume,
    bayes_flow,
    capacity,
    cascade,
    channels,
    distributions,
    gains,
    joints,
    lemma,
    minimum,
    posterior_vulnerability,
    ratio,
    reals,
    vulnerability,
    where,
)
from qifproof.checker.points import first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.statement import OBLIGATIONS
from qifproof.provers.sampling.estimates import Estimator
from qifproof.provers.sampling.points import conjuncts, draw
from qifproof.provers.sampling.shrinking import complexity
from qifproof.verification.exploring import Points
from qifproof.verification.workers import Stop


def points_of(stated, stop=None):
    return Points(trace(stated.claims[0]), 1, stop or Stop())


@lemma(joint=joints(4, 4))
def at_small_counts(joint):
    return bayes_flow(joint.T) - bayes_flow(joint) < Fraction(3, 2)


@lemma(prior=distributions(4), channel=channels(4, 4), gain=gains(4, 4, 0, 1), k=reals(0, 4))
def at_vertices_and_an_endpoint(prior, channel, gain, k):
    after = posterior_vulnerability(Joint.from_channel(prior, channel), gain=gain)
    return k * (after - vulnerability(prior, gain=gain)) < 3


@lemma(c=channels(4, 4), d=channels(4, 4), t=reals(0, 1))
def at_two_permutations(c, d, t):
    mixed = Channel(
        [t * a + (1 - t) * b for a, b in zip(*rows, strict=True)] for rows in zip(c, d, strict=True)
    )
    return t * capacity(c) + (1 - t) * capacity(d) - capacity(mixed) < 2


@lemma(c=channels(4, 4, full_support=True))
def at_equal_rows(c):
    return capacity(c) > 1


@lemma(c=channels(3, 3), k=reals(1))
def where_every_hypothesis_is_tight(c, k):
    assume(k > 1, *(a <= k * b for r in c for s in c for a, b in zip(r, s, strict=True)))
    return capacity(c) < 3 * k / (k + 2)


@lemma(c=channels(4, 4), d=channels(4, 4))
def under_rare_hypotheses(c, d):
    assume(capacity(c) >= 3, capacity(d) >= 3)
    return capacity(cascade(c, d)) > 2


@lemma(joint=joints(3, 3), k=reals(1), m=reals(1))
def at_equal_parameters(joint, k, m):
    assume(k >= Fraction(17, 5))
    return bayes_flow(joint.T) / bayes_flow(joint) < 1 + (k * k + m * m) / (2 * k * m)


@lemma(joint=joints(3, 3))
def beside_a_conjunct_that_is_always_tight(joint):
    return all_of(sum(joint.prior) <= 1, bayes_flow(joint.T) < 2 * bayes_flow(joint))


@lemma(joint=joints(4, 4, full_support=True))
def in_a_divisor(joint):
    return 1 / (16 * sum(p * p for p in joint.entries) - 1) > 0


@lemma(joint=joints(4, 4))
def at_a_vertex_with_a_given_prior(joint):
    assume(*(17 * p == count for p, count in zip(joint.prior, (5, 5, 4, 3), strict=True)))
    return bayes_flow(joint) < Fraction(17, 5)


@lemma(joint=joints(3, 3))
def at_a_tie_on_an_equation_of_maxima(joint):
    assume(bayes_flow(joint) == Fraction(3, 2))
    return bayes_flow(joint.T) < Fraction(9, 4)


@lemma(x=reals(), y=reals(), z=reals())
def at_one_point_of_a_sphere(x, y, z):
    assume(x * x + y * y + z * z == 1)
    return x + 2 * y + 2 * z < 3


FALSE = [
    at_small_counts,
    at_vertices_and_an_endpoint,
    at_two_permutations,
    at_equal_rows,
    where_every_hypothesis_is_tight,
    under_rare_hypotheses,
    at_equal_parameters,
    beside_a_conjunct_that_is_always_tight,
    in_a_divisor,
    at_a_vertex_with_a_given_prior,
    at_a_tie_on_an_equation_of_maxima,
    at_one_point_of_a_sphere,
]


@lemma(prior=distributions(3), t=reals(0, 1))
def with_room(prior, t):
    return all_of(vulnerability(prior) + t >= Fraction(1, 4), t * (1 - t) < 1)


@lemma(x=reals(0, 1), y=reals(0, 1))
def by_less_than_floats_see(x, y):
    return (x - y) ** 2 + Fraction(1, 10**30) > 0


@lemma(x=reals(0, 10**400), y=reals(high=0, exclusive=True))
def past_what_floats_hold(x, y):
    return 10**500 * x**9 > y


@lemma(x=reals(0, 1), y=reals(0, 1))
def on_an_equation(x, y):
    assume(x + 2 * y == 1)
    return x * y <= Fraction(1, 8)


@lemma(x=reals(0, 10**400), y=reals())
def on_an_equation_past_what_floats_hold(x, y):
    assume(x**9 == 10**500 * y)
    return y >= 0


@pytest.mark.parametrize("stated", FALSE, ids=lambda stated: stated.name)
def test_a_failure_is_found_and_is_simple(stated):
    points = points_of(stated)
    points.hunt(2)
    [(step, data)] = points.failing.items()
    point = [Fraction(value) for value in data["values"]]
    assert first_failure(points.statement, point) == step
    assert complexity(point)[0] <= 20


@pytest.mark.parametrize(
    "stated",
    [
        with_room,
        by_less_than_floats_see,
        past_what_floats_hold,
        on_an_equation,
        on_an_equation_past_what_floats_hold,
    ],
    ids=lambda stated: stated.name,
)
def test_a_true_claim_keeps_its_first_samples_and_gains_the_same_ones(stated):
    first, second = points_of(stated), points_of(stated)
    for points in first, second:
        points.draw(20)
        drawn = list(points.holding)
        points.hunt(0.1)
        assert not points.failing
        assert list(points.holding)[: len(drawn)] == drawn
    assert list(first.holding) == list(second.holding)


def test_an_equation_that_rounding_loses_is_solved_exactly():
    @lemma(p=distributions(3))
    def with_a_long_constant(p):
        assume(p[0] + 2 * p[1] == Fraction(10**15 + 1, 10**15 + 37))
        return p[1] < Fraction(1, 4)

    points = points_of(with_a_long_constant)
    points.hunt(1)
    [(step, data)] = points.failing.items()
    assert first_failure(points.statement, list(map(Fraction, data["values"]))) == step


def test_a_hunt_that_is_stopped_does_nothing():
    stop = Stop()
    stop.fire()
    points = points_of(at_equal_rows, stop)
    points.hunt(10**6)
    assert not points.failing and not points.holding


def test_estimates_agree_with_exact_evaluation_at_ties():
    @lemma(p=distributions(3), x=reals(-1, 1))
    def every_operator(p, x):
        assume(any_of(p[0] != p[1], x < 0))
        chosen = where(p[0] + p[1] <= p[2], ratio(p[0], p[1], if_zero=x), minimum(x, p[2]))
        return any_of(chosen == x, abs(chosen) / (p[0] + p[2]) < 1)

    points, generator = points_of(every_operator), np.random.default_rng(0)
    drawn = [draw(points.domains, lambda n: int(generator.integers(n))) for _ in range(300)]
    steps = [first_failure(points.statement, point) for point in drawn]
    kinds = [None if step is None else points.statement.steps[step].kind for step in steps]
    with np.errstate(all="ignore"):
        estimate = Estimator(points.statement).at(np.array(drawn, float))
    assert set(kinds) == {None, "assume", "division", "conclusion"}
    assert list(estimate.failing) == [kind in OBLIGATIONS for kind in kinds]
    assert list(estimate.violation > 0) == [kind == "assume" for kind in kinds]


def test_the_nearest_point_has_its_exact_slack():
    points, third = points_of(with_room), Fraction(1, 3)
    assert points.nearest() is None
    points.hunt(0.2)
    assert points.nearest() == ((third, third, third, 0), Fraction(1, 12))


def test_of_equally_near_points_the_simplest_is_given_for_a_conjunct():
    points, half = points_of(with_room), Fraction(1, 2)
    priors = (Fraction(1, 7), Fraction(6, 7), 0), (1, 0, 0)
    points.add([(*map(Fraction, prior), t) for prior in priors for t in (Fraction(0), half)], "")
    _, second = conjuncts(points.statement, [points.statement.steps[-1].condition])
    assert points.nearest(second) == ((1, 0, 0, half), Fraction(3, 4))
