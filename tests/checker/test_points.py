"""Counterexamples and examples, rational and algebraic."""

import random
from fractions import Fraction

import pytest
import sympy

from qifproof import Joint, assume, lemma, maximum, ratio, reals, use
from qifproof.checker.certificate import check
from qifproof.checker.points import read_point
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data

ROOT_2 = {"of": [-2, 0, 1], "between": [1, 2]}


def outcome(body, point):
    statement = trace(lemma(x=reals(0, 5))(body).claims[0]).statement
    return check(statement, certificate_data(statement, counterexample=point))


def guarded(x):
    assume(x > 1)
    return 1 / (x - 2) > 0


def relying_on_a_false_lemma(x):
    use(lemma(x=reals())(lambda x: x > 1), x=x)
    return x > 1


@pytest.mark.parametrize(
    ("body", "point", "expected"),
    [
        (relying_on_a_false_lemma, {"values": [0]}, "refuted"),
        (lambda x: 1 / (x - 2) > 0, {"root": ROOT_2, "values": [[0, 1]]}, "refuted"),
        (guarded, {"values": ["3/2"]}, "refuted"),
        (guarded, {"values": [2]}, "undefined"),
        (lambda x: Joint([[x, 1 - x]])[0, 0] >= 0, {"values": [2]}, "refuted"),
        (lambda x: x * x != 2, {"root": ROOT_2, "values": [[0, 1]]}, "refuted"),
        (lambda x: 1 / (x * x - 2) != 0, {"root": ROOT_2, "values": [[0, 1]]}, "undefined"),
        (lambda x: maximum(2 / x, 1) != x, {"root": ROOT_2, "values": [[0, 1]]}, "refuted"),
        (
            lambda x: ratio(1, x * x - 2, if_zero=9) != 9,
            {"root": ROOT_2, "values": [[0, 1]]},
            "refuted",
        ),
    ],
)
def test_a_failing_point_is_accepted(body, point, expected):
    assert outcome(body, point) == expected


@pytest.mark.parametrize(
    ("point", "reason"),
    [
        ({"values": [3]}, "fails no obligation"),
        ({"values": [1]}, "a hypothesis first"),
        ({"values": [-1]}, "a hypothesis first"),
        ({"values": []}, "wrong number of coordinates"),
        ({"values": [2, 2]}, "wrong number of coordinates"),
        ({"values": [1.5]}, "not an exact number"),
        ({"values": ["1.5"]}, "not an exact number"),
        ({"values": ["3/0"]}, "not an exact number"),
        ({"values": ["1e999999999"]}, "not an exact number"),
        ({"values": [True]}, "not an exact number"),
        (None, "malformed"),
    ],
)
def test_any_other_point_is_rejected(point, reason):
    with pytest.raises(Rejected, match=reason):
        outcome(guarded, point)


@pytest.mark.parametrize(
    ("of", "between", "reason"),
    [
        ([-2, 0, 1], [2, 3], "does not isolate"),
        ([-2, 0, 1], [-2, 2], "does not isolate"),
        ([2, 0, 1], [-9, 9], "does not isolate"),
        ([5], [0, 1], "does not isolate"),
        ([-2, 0, 1], [2, 1], "bad interval"),
        ([-4, 0, 1], [1, 2], "bad interval"),
        ([], [1, 2], "bad interval"),
        ([-2, *[0] * 40, 1], [1, 2], "limit"),
        ([-3, 0, 1], [1, 2], "fails no obligation"),
        ([f"-{2 * 10**60 + 1}/{10**60}", 0, 1], [1, 2], "fails no obligation"),
        # √2 is a root too, but the interval holds √3.
        ([6, 0, -5, 0, 1], ["3/2", 2], "fails no obligation"),
    ],
)
def test_a_root_must_be_isolated_and_fail_exactly(of, between, reason):
    with pytest.raises(Rejected, match=reason):
        outcome(lambda x: x * x != 2, {"root": {"of": of, "between": between}, "values": [[0, 1]]})


def test_signs_at_a_root_agree_with_sympy():
    generator, theta, compared = random.Random(0), sympy.Symbol("theta"), 0

    def polynomial(degree):
        return sympy.Poly([1, *(generator.randint(-3, 3) for _ in range(degree))], theta)

    def data(p):
        return [int(c) for c in p.all_coeffs()[::-1]]

    for _ in range(25):
        factor, other = polynomial(2), polynomial(3)
        # Neither irreducible nor square-free.
        of = factor**2 * polynomial(1)
        for root in set(of.real_roots()):
            near = Fraction(str(root.evalf(20)))
            between = [str(near - Fraction(1, 10**6)), str(near + Fraction(1, 10**6))]
            values = [other, factor * other]
            point = {
                "root": {"of": data(of), "between": between},
                "values": list(map(data, values)),
            }
            for ours, value in zip(read_point(point), values, strict=True):
                expected = sympy.sign(sympy.expand(value.as_expr().subs(theta, root)))
                assert (ours > 0) - (ours < 0) == expected
                compared += 1
    assert compared > 50
