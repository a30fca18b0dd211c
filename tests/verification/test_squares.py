"""Sums of squares: each identity is one that the checker accepts, and false claims get none."""

import random
from fractions import Fraction

import pytest
from sympy import QQ, ring

from qifproof.checker import rules
from qifproof.checker.facts import Sign
from qifproof.provers.search.squares import squares_identity
from qifproof.provers.work import RanOut, Work

RING, x, y, z, u, v, w = ring("x y z u v w", QQ)


def sign(polynomial, relation):
    terms = {
        tuple(k for k, power in enumerate(powers) for _ in range(power)): c
        for powers, c in RING(polynomial).terms()
    }
    return Sign({m: Fraction(str(c)) for m, c in terms.items()}, relation)


def denying(claimed, *, strict=False, given=(), positive=(), zero=()):
    """The facts of a proof that `claimed` is not negative."""
    known = (given, ">="), (positive, ">"), (zero, "=")
    hypotheses = (sign(each, relation) for some, relation in known for each in some)
    return [sign(-claimed, ">=" if strict else ">"), *hypotheses]


def checked(facts, work=None):
    identity = squares_identity(facts, work or Work.worth(20))
    if identity:
        rules.identity(identity)
        assert all(cited.source is facts[cited.position] for cited in identity.citations)
    return identity


SEXTIC = x**4 * y**2 + x**2 * y**4 + 1 - 3 * x**2 * y**2
FEW_SQUARES = (x * x - y * z - 2) ** 2 + 2 * (y * y + 3 * x - z) ** 2 + (z * z - x * y - 5) ** 2
TRUE = {
    "with room to spare": denying(x**4 - 3 * x + 3, strict=True),
    "with little room": denying((x * x - 3) ** 2 + QQ(1, 10**6), strict=True),
    "tight on a line": denying(x**4 + y**4 - x**3 * y - x * y**3),
    "tight at irrational points": denying(FEW_SQUARES),
    "tight at a cube root": denying((x**3 - 5) ** 2 + (y - x * x) ** 2),
    "flat at its zeros": denying((x - 2 * y) ** 4 + (x * y - 3) ** 4),
    "no sum of squares": denying(SEXTIC),
    "a form that is none": denying(x**4 * y**2 + y**4 * z**2 + z**4 * x**2 - 3 * (x * y * z) ** 2),
    "products of hypotheses": denying((x + y + z) ** 3 - 27 * x * y * z, given=[x, y, z]),
    "on a simplex": denying(
        x**3 + y**3 + z**3 - (x * x + y * y + z * z) ** 2, given=[x, y, z], zero=[x + y + z - 1]
    ),
    "on an ellipse": denying(3 - x - 2 * y, zero=[x * x + 2 * y * y - 3]),
    "with quotients": denying(u + v - 2, positive=[x, y], zero=[u * y - x, v * x - y]),
    "by equations alone": denying(x - y, zero=[x - z, y - z]),
    "by a constant": denying(RING(0)),
    "by the hypotheses alone": denying(w, given=[x * y - 2, 1 - x * x - y * y]),
    "among idle facts": denying(SEXTIC, given=[z, u, v, w, z * u - v * w], zero=[z + u + v - 1]),
}
FALSE = {
    "slightly too tight": denying(SEXTIC - x**2 * y**2 / 1000),
    "by less than floats see": denying((x - 1) ** 2 - QQ(1, 10**20)),
    "only at equality": denying((x - y) ** 2, strict=True, positive=[x, y]),
    "only at an irrational point": denying((x * x - 2) ** 2, strict=True),
    "of odd degree": denying(x**3 + y * y),
    "without a hypothesis": denying((x + y + z) ** 3 - 27 * x * y * z, given=[x, y]),
    "with numbers past floats": denying(x * x - 10**400 * x * y + 1, zero=[y - 10**400 * x]),
    "a constant": denying(RING(-1)),
    "no facts": [],
}


@pytest.mark.parametrize("name", TRUE)
def test_a_true_inequality_gets_an_identity(name):
    assert checked(TRUE[name])


@pytest.mark.parametrize("name", FALSE)
def test_a_false_one_gets_none(name):
    assert checked(FALSE[name]) is None


def test_a_few_squares_are_recovered_as_they_were_written():
    products = checked(denying(FEW_SQUARES)).products
    assert len(products) == 4
    assert all(abs(c) < 10 for each in products for root in each.roots for c in root.values())


def test_facts_that_hold_at_some_point_are_never_refuted():
    generator = random.Random(0)
    for _ in range(25):
        point = [(unknown, generator.randint(-2, 2)) for unknown in (x, y)]
        facts = []
        for relation in generator.choices([">", ">=", "="], k=3):
            drawn = sum(generator.randint(-2, 2) * m for m in (x, y, x * x, x * y, y * y))
            facts.append(sign(drawn - drawn.subs(point) + int(relation == ">"), relation))
        assert checked(facts) is None


def test_the_work_is_the_same_each_time_and_a_budget_ends_it():
    facts, first, second = TRUE["no sum of squares"], Work.worth(20), Work.worth(20)
    assert checked(facts, first) == checked(facts, second)
    assert first.spent == second.spent
    with pytest.raises(RanOut):
        checked(facts, Work(first.spent - 1))


def test_what_is_too_large_costs_next_to_nothing():
    goal = Sign({(k, k, k + 1, k + 1): (-1) ** k for k in range(40)}, ">")
    assert checked([goal, *(Sign({(k,): 1}, ">=") for k in range(41))], Work.worth(0.01)) is None
