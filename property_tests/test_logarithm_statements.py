"""Exact numbers, laws and proofs with irrational functions, against high-precision evaluation."""

import itertools
import operator
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from precisely import MEANINGS, first_false, is_moderate, number, real, sign, truths

from qifproof import (
    assume,
    distributions,
    exp,
    lemma,
    log,
    maximum,
    power,
    reals,
    sqrt,
    sum_over,
    xlogy,
)
from qifproof.checker.certificate import check_proofs
from qifproof.checker.citing import statement_of_law
from qifproof.checker.extension import extended
from qifproof.checker.gibbs import Bound, check_bound
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.instances import at_sizes
from qifproof.logic.operators import OPERATORS
from qifproof.logic.reals import Undecided, approximation, normal_form
from qifproof.provers.jobs import find_proofs
from qifproof.provers.logarithms.bounds import bound_of_order
from qifproof.provers.sampling.points import sample
from qifproof.provers.sampling.testing import disagreement, outcome_at

VALUES = [Fraction(value) for value in ("-1", "0", "1/1000", "1/2", "1", "9/8", "2", "4", "30")]
GRID = list(itertools.product(VALUES, repeat=2))
DOMAINS = [reals(), reals(0), reals(0, 1), reals(1), *[reals(0, exclusive=True)] * 4]
RELATIONS = [operator.le] * 6 + [operator.lt, operator.ge, operator.eq, operator.ne]
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.truediv]
# With the right relation and scale these are laws; with a neighbouring one they just fail.
NEAR_LAWS = [
    lambda a, b: (log(a), a - 1),
    lambda a, b: (1 - 1 / a, log(a)),
    lambda a, b: (log(a * b), log(a) + log(b)),
    lambda a, b: (log(a * a), 2 * log(a)),
    lambda a, b: (a - b, xlogy(a, a) - xlogy(a, b)),
    lambda a, b: (2 * (a - 1) / (a + 1), log(a)),
    lambda a, b: (log(a) + log(b), 2 * log((a + b) / 2)),
    lambda a, b: (log(a), 2 * sqrt(a) - 2),
    lambda a, b: (log(a), log(maximum(a, b))),
    lambda a, b: (2 * sqrt(a * b), a + b),
    lambda a, b: (sqrt(a * a), a),
    lambda a, b: (log(2) * a, Fraction(7, 10) * a),
]

NEAR_LAWS_OF_POWERS = [
    lambda a, b: (1 + b * (a - 1), a**b),
    lambda a, b: (1 + (b + 1) * (a - 1), a ** (b + 1)),
    lambda a, b: (a ** (b + 1), a * a**b),
    lambda a, b: ((2 * a) ** b, 2**b * a**b),
    lambda a, b: ((a**b) ** 2, (a * a) ** b),
    lambda a, b: (log(a**b), b * log(a)),
    lambda a, b: (a**b, exp(b * log(a))),
    lambda a, b: (a**b, (a + 1) ** b),
    lambda a, b: (a**b, a ** (b + 1)),
    lambda a, b: (a ** Fraction(1, 2), sqrt(a)),
    lambda a, b: (a**b * a**-b, 1),
    lambda a, b: (1 + b * log(2), 2**b),
]


@pytest.mark.parametrize("name", [name for name, f in PRIMITIVES.items() if f.exact.enclosure])
def test_an_enclosure_holds_the_functions_value_and_is_narrow(name, cases):
    draw, function = random.Random(0), PRIMITIVES[name]
    for _ in range(cases(400)):
        bits, size = draw.choice([8, 30, 96, 300]), 10 ** draw.choice([1, 3, 40])
        top = draw.randint(1, size)
        x = Fraction(top, draw.choice([1, top + 1, 2 * top, draw.randint(1, size)]))
        if function.least is None:  # It may grow fast, and mpmath has only so many digits.
            x = x % 20 * draw.choice([-20, -1, 1])
        low, high = function.exact.enclosure(x, x, bits)
        value = MEANINGS[name](number(x)) * 2**bits
        assert low <= value + real.mpf(10) ** -5, (x, bits)
        assert value <= high, (x, bits)
        assert high <= low + 1000 * bits * max(1, value / 2**bits) or x < Fraction(1, 2), (x, bits)


@pytest.mark.parametrize("name", LAWS)
def test_a_functions_law_holds_wherever_its_premise_does(name):
    statement = statement_of_law(name)
    values = [*VALUES[:-1], *(-value for value in VALUES[2:-1])]
    if len(statement.variables) > 3:  # Among these, more products and sums are met.
        values = [Fraction(value) for value in ("-1", "0", "1/4", "1/2", "1", "2")]
    points = itertools.product(values, repeat=len(statement.variables))
    failing = Counter(first_false(statement, point) for point in points)
    assert failing[None] > 5
    assert not failing.keys() & set(statement.obligations)


def random_number(draw, depth):
    """Exactly, and by mpmath."""
    if depth == 0:
        value = Fraction(draw.choice([1, 2, 3, 4, 6, 8, 9, 12, 17, 289]), draw.choice([1, 1, 2, 3]))
        return value, number(value)
    exact, near = random_number(draw, draw.randrange(depth))
    if draw.random() < 0.5 and sign(near) > 0:
        ours, theirs = draw.choice([(log, real.log), (sqrt, real.sqrt)])
        return ours(exact), theirs(near)
    other, its = random_number(draw, draw.randrange(depth))
    operation = draw.choice(ARITHMETIC[: 4 if sign(its) else 3])
    return operation(exact, other), operation(near, its)


def test_exact_numbers_compare_and_convert_as_mpmath_does(cases):
    count, seen = cases(600), Counter()
    for seed in range(count):
        draw = random.Random(seed)
        try:
            (a, near_a), (b, near_b) = (random_number(draw, draw.randint(1, 5)) for _ in "ab")
            order = sign(near_a - near_b)
            assert (a < b, a == b, a > b) == (order < 0, order == 0, order > 0), seed
            assert float(a) == pytest.approx(float(near_a), rel=1e-14, abs=1e-70), seed
            assert (a + b) * a - a * a == a * b, seed
        except Undecided:
            order = "undecided"
        seen[order] += 1
    print(f"\n{count} pairs of numbers: {dict(seen)}")
    assert seen[0] > 0
    assert seen["undecided"] <= count // 100


def random_sum_of_powers(draw):
    """Exactly, and by mpmath."""
    parts = [
        (Fraction(draw.randint(1, 40), draw.randint(1, 12)), random_exponent(draw))
        for _ in range(draw.randint(1, 3))
    ]
    return sum(power(*part) for part in parts), sum(real.power(*map(number, p)) for p in parts)


def random_exponent(draw):
    return Fraction(draw.randint(-9, 12), draw.choice([1, 2, 3, 7, 12, 1000]))


def test_real_powers_keep_their_value_in_every_form(cases):
    count, seen = cases(120), Counter()
    for seed in range(count):
        draw = random.Random(seed)
        (x, near_x), (y, near_y) = (random_sum_of_powers(draw) for _ in "xy")
        a, b = (random_exponent(draw) / 3 for _ in "ab")
        other = draw.choice([a, b])
        exact = power(x, a) * power(y, other)
        near = real.power(near_x, number(a)) * real.power(near_y, number(other))
        for form, expected in (normal_form(exact), near), (log(exact), real.log(near)):
            assert abs(number(approximation(form, 200)) - expected) < 1e-55 * (1 + near), seed
        try:
            assert power(x * y, a) == power(x, a) * power(y, a), seed
            assert power(power(x, a), b) == power(x, a * b), seed
            assert power(x, abs(a) / 4 + 1) == x * power(x, abs(a) / 4), seed
            assert log(x * y * power(3, a)) == log(x) + log(y) + a * log(3), seed
            seen["equal"] += 1
        except Undecided:
            seen["undecided"] += 1
    print(f"\n{count} identities of powers: {dict(seen)}")
    assert seen["undecided"] <= count // 10


def random_bound(draw):
    """A true one, often with a coefficient moved."""
    top, bottom = map(list, bound_of_order(draw.randint(1, 4)))
    for _ in range(draw.randrange(3)):
        part = draw.choice([top, bottom]) or bottom
        part[draw.randrange(len(part))] += draw.choice([-1, 1, Fraction(1, 9), Fraction(-1, 9)])
    return Bound(top, bottom)


def test_a_bound_that_is_accepted_lies_below_the_logarithm(cases):
    accepted = Counter()
    places = [real.mpf(2) ** (k / real.mpf(3)) for k in range(-60, 61) if k]
    places += [1 + side * real.mpf(10) ** -k for k in (1, 2, 4) for side in (-1, 1)]
    for seed in range(cases(300)):
        bound = random_bound(random.Random(seed))
        try:
            check_bound(bound)
        except Rejected:
            accepted[False] += 1
            continue
        accepted[True] += 1
        for x in places:
            top, bottom = (sum(number(c) * x**k for k, c in enumerate(cs)) for cs in bound)
            assert x - 1 + (x - 1) ** 2 * top / bottom < x * real.log(x), (bound, x)
    assert min(accepted[True], accepted[False]) > accepted.total() // 10


def stock_of_terms(p, q, t):
    def about(x):
        return p[x] * q[x] + p[x] ** 2 + (p[x] - q[x]) + t * p[x] + 2 * log(q[x] + 1)

    return sum_over(p.axes, about) + t * t + sqrt(t) >= Fraction(1, 2)


def random_law(statement, draw):
    """On any terms of the statement, whether or not its premise is true."""
    numbers = [k for k, node in enumerate(statement.nodes) if OPERATORS[node.op].sort == "number"]
    w, v, other = (draw.choice(numbers) for _ in range(3))
    axes = {draw.choice(["for", "sum"]): [0]} if statement.sizes else {}
    if draw.random() < 0.15:
        return {"before": 0, "cite": "root", "at": [w]} | ({"for": [0]} if axes else {})
    logs = [[draw.choice([1, 1, 1, 2, 0]), w], [draw.choice([-1, -1, -1, -2, 1]), v]]
    logs += [[draw.choice([1, -1, 2]), other]] * draw.randrange(2)
    bound = [list(map(str, part)) for part in random_bound(draw)]
    law = {"before": 0, "gibbs": [w, v], "logs": logs[: draw.choice([1, 3, 3])], "bound": bound}
    return law | axes | {"power": draw.choice([1, 1, 2, 0, -1]), "strict": draw.random() < 0.5}


@pytest.mark.parametrize("size", [2, "n"])
def test_a_law_holds_wherever_its_premise_does(size, cases):
    table = distributions(size)
    [claim] = lemma(p=table, q=table, t=reals())(stock_of_terms).claims
    statement, count, seen = trace(claim).statement, cases(500), Counter()
    for seed in range(count):
        draw = random.Random(seed)
        try:
            with_law = extended(statement, [], [random_law(statement, draw)]).statement
        except Rejected:
            seen["refused"] += 1
            continue
        instance = at_sizes(with_law, (draw.randint(1, 3),) * len(statement.sizes))
        for _ in range(12):
            point = draw.choices(VALUES, [1, 4, *[3] * 7], k=len(instance.variables))
            premise, result, *_ = truths(instance, point)
            assert result or not premise, (seed, point)
            seen[premise, result] += 1
    print(f"\n{count} random laws at size {size}: {dict(seen)}")
    assert min(seen[True, True], seen[False, False], seen["refused"]) > count // 10


def random_claim(seed, near_laws=NEAR_LAWS):
    """The function draws the same statement each time, whether it runs on terms or on numbers."""

    def statement(x, y):
        draw = random.Random(f"statement {seed}")

        def term(depth):
            if depth == 0 or draw.randrange(100) < 55:
                return draw.choice([x, y, x, y, x + 1])
            if draw.randrange(100) < 20:
                return draw.choice([sqrt, log, abs])(term(depth - 1))
            return draw.choice(ARITHMETIC)(term(depth - 1), term(depth - 1))

        if draw.randrange(100) < 30:
            assume(draw.choice(RELATIONS)(term(1), term(1)))
        left, right = draw.choice(near_laws)(term(1), term(1))
        scale = draw.choice([1, 1, 1, Fraction(99, 100), Fraction(101, 100)])
        return draw.choice(RELATIONS)(left, right * scale)

    statement.__name__ = f"random_{seed}"
    x, y = random.Random(f"domains {seed}").choices(DOMAINS, k=2)
    return lemma(x=x, y=y)(statement).claims[0]


def outcomes(claim):
    """On the grid and on further samples, once the function and mpmath agree with the statement."""
    statement, domains = trace(claim).statement, list(claim.domains.values())
    grid = (p for p in GRID if all(d.contains([v]) for d, v in zip(domains, p, strict=True)))
    for point in *grid, *sample(statement, domains, 15):
        with suppress(Undecided):
            step = first_failure(statement, point)
            if is_moderate(statement, point):
                assert step == first_false(statement, point), (claim, point)
            assert disagreement(trace(claim), point) is None, claim
            yield outcome_at(statement, step)


@pytest.mark.parametrize("near_laws", [NEAR_LAWS, NEAR_LAWS_OF_POWERS], ids=["log", "power"])
def test_no_statement_that_fails_is_certified(near_laws, cases):
    count, tally = cases(70), Counter()
    for seed in range(count):
        claim = random_claim(seed, near_laws)
        statement, domains = trace(claim).statement, list(claim.domains.values())
        failure = min({*outcomes(claim)} & {"refuted", "undefined"}, default=None)
        # The search works on the false ones too. There it uses all the work that it is given.
        found = find_proofs(statement, [], 0.1 if failure else 0.6, domains)
        if found.open is None:
            check_proofs(statement, found.proofs, ())
            assert not failure, claim
        tally[failure or ("open" if found.open else "certified")] += 1
    print(f"\n{count} random statements with irrational functions: {dict(tally.most_common())}")
    assert all(tally[kind] >= count // 20 for kind in ("certified", "refuted", "undefined"))
