"""Convex functions against mpmath: the rules of curvature, Jensen's law, and formulas for calls."""

import itertools
import operator
import random
from collections import Counter
from fractions import Fraction

import pytest
from precisely import MEANINGS, first_false, number, real, sign, truths

from qifproof import assume, convex_functions, lemma, reals, sum_over, vectors
from qifproof.checker.certificate import check_proofs
from qifproof.checker.citing import jensen
from qifproof.lemmas.mentions import mentions_in
from qifproof.lemmas.tracing import trace
from qifproof.logic.curvature import Analysis
from qifproof.logic.functions.convex import Interval
from qifproof.logic.functions.patterns import A, B, C, applied, constant
from qifproof.logic.instances import at_sizes
from qifproof.logic.substitution import at_functions, count_of_parameters
from qifproof.provers.citing.index import Background
from qifproof.provers.jobs import find_proofs
from qifproof.provers.sampling.points import sample

VALUES = [Fraction(value) for value in ("-2", "-1", "-1/2", "0", "1/3", "1", "3/2", "2", "3")]
ENDS = [(None, None), (0, None), (0, 1), (-1, 2), (None, 0), (1, None), ("1/3", 3), (1, 1)]
INTERVALS = [Interval(*(None if end is None else Fraction(end) for end in each)) for each in ENDS]


def within(interval):
    """With its ends, and with places very near them."""
    near = [end + side * Fraction(1, 1000) for end in (0, 1) for side in (-1, 1)]
    return sorted(t for t in {*VALUES, *near, Fraction(9)} if all(interval.conditions(t)))


def value_of(pattern, *variables):
    def node(op, *args, value=None):
        return number(value) if op == "const" else MEANINGS[op](*args)

    return pattern.built(node, list(map(number, variables)))


def random_formula(draw, depth):
    """Its argument is A, and its parameters are B and C."""

    def fixed():
        return draw.choice([B, C, B - 1, *map(constant, draw.sample(VALUES, 3))])

    def affine():
        return draw.choice([A, A, A + fixed(), fixed() * A, fixed() - A])

    if depth == 0:
        return affine()
    inner, other = (random_formula(draw, draw.randrange(depth)) for _ in "ab")
    return draw.choice(
        [
            inner + other,
            inner - other,
            fixed() * inner,
            inner * other,
            inner * inner,
            applied("mul", inner, inner, inner),
            applied("mul", *[inner] * 4),
            inner * applied("log", inner),
            applied("div", inner, fixed()),
            applied("div", fixed(), inner),
            applied("div", inner * inner, other),
            applied("max", inner, -1 * inner),
            applied(draw.choice(["max", "min"]), inner, other),
            applied(draw.choice(["log", "sqrt"]), inner),
            applied("exp", applied("min", inner, 20) if depth > 1 else inner),
            applied("power", inner, fixed()),
            applied("power", inner, fixed()),
            applied("power", fixed(), affine()),
        ]
    )


def has(quality, places, values):
    if quality in ("positive", "not negative"):
        return all(sign(value) >= 0 and (value > 0 or quality != "positive") for value in values)
    steps = itertools.pairwise(zip(map(number, places), values, strict=True))
    slopes = [(y - x) / (t - s) for (s, x), (t, y) in steps]
    bends = {sign((b - a) / (1 + abs(a))) for a, b in itertools.pairwise(slopes)}
    return (-1 if quality == "convex" else 1) not in bends


def rules_in(need):
    return {rule for way in need.ways for rule in {way.rule}.union(*map(rules_in, way.needs))}


def test_a_formula_has_each_quality_wherever_the_rules_say_so(cases):
    count, seen, rules = cases(1200), Counter(), set()
    for seed in range(count):
        draw = random.Random(seed)
        formula, interval = random_formula(draw, draw.randint(1, 3)), draw.choice(INTERVALS)
        analysis, places = Analysis(interval), within(interval)
        for quality in "convex", "concave", "positive", "not negative":
            need = analysis.need(quality, formula)
            for parameters in (draw.choices(VALUES, k=2) for _ in range(3 if need.ways else 0)):
                if said := value_of(need.condition, Fraction(0), *parameters):
                    values = [value_of(formula, t, *parameters) for t in places]
                    assert has(quality, places, values), (seed, quality, parameters)
                    rules |= rules_in(need)
                seen[quality, said] += 1
    print(f"\n{count} random formulas: {dict(seen)}")
    assert min(seen.values()) > count // 20
    shapes = {"convex_power", "concave_power", "convex_negative_power", "convex_in_exponent"}
    assert rules >= shapes | {"quadratic", "square_over_concave", "convex_x_log_x", "divided"}


def awkward_functions(interval):
    """Convex there: with a jump at an end, or with no tangent at it. Outside they are wild."""
    low, high = (None if end is None else number(end) for end in interval)

    def is_an_end(t):
        return any(end is not None and not sign(t - end) for end in (low, high))

    inside = [abs, lambda t: 5 * is_an_end(t) - t, lambda t: is_an_end(t) + t * t]
    if low is not None:
        inside.append(lambda t: -MEANINGS["sqrt"](t - low))
        inside.append(lambda t: (t - low) * MEANINGS["log"](t - low))
    if high is not None:
        inside.append(lambda t: -MEANINGS["sqrt"](high - t))

    def extended(f):
        def call(t, *_):
            is_outside = (low is not None and sign(t - low) < 0) or (
                high is not None and sign(t - high) > 0
            )
            return 100 * real.sin(7 * t) if is_outside else f(t)

        return call

    return list(map(extended, inside))


@pytest.mark.parametrize("interval", INTERVALS, ids=str)
def test_jensens_law_holds_of_functions_that_jump_or_have_no_tangent(interval, cases):
    draw, seen = random.Random(0), Counter()
    instances = {size: at_sizes(jensen(interval), (size,)) for size in (1, 2, 3)}
    for _ in range(cases(250)):
        size = draw.randint(1, 3)
        weights = draw.choices([Fraction(k, 2) for k in (-1, 0, 0, 1, 1, 2, 2, 6)], k=size)
        points = draw.choices(VALUES + 3 * within(interval), k=size)
        moment = sum(map(operator.mul, weights, points))
        is_exact = sum(weights) and draw.random() < 0.9
        mean = moment / sum(weights) if is_exact else draw.choice(VALUES)
        f = draw.choice(awkward_functions(interval))
        *premises, result = truths(instances[size], [*weights, *points, mean, *[0] * 8], convex=f)
        assert result or not all(premises), (weights, points, mean)
        seen[all(premises), result] += 1
    assert seen[True, True] > 50
    assert seen[False, False] > 0


def about_two_functions(size, interval):
    """Its steps may be true or false."""

    @lemma(x=reals(), f=convex_functions(*interval), v=vectors(size), g=convex_functions())
    def claim(x, f, v, g):
        assume(f(x) <= g(f(v[0])) + 1)
        return sum_over(v.axes, lambda i: f(v[i] * x)) <= g(x) + f(f(1) - x)

    return trace(claim.claims[0]).statement


@pytest.mark.parametrize("size", [2, "n"])
def test_a_statement_at_formulas_says_what_it_says_of_those_functions(size, cases):
    seen = Counter()
    for seed in range(cases(60)):
        draw = random.Random(seed)
        interval, formula = draw.choice(INTERVALS), random_formula(draw, 1)
        general, sizes = about_two_functions(size, interval), (2,) * (size == "n")
        special = at_sizes(at_functions(general, (None, formula, None, None)), sizes)
        for _ in range(3):
            x, *v = draw.choices(VALUES, k=3)
            own, g = draw.choices(VALUES, k=count_of_parameters(formula)), draw.choices(VALUES, k=8)

            def call(t, *rest, own=own, formula=formula):
                is_f = rest[-1] == 77
                return value_of(formula, t, *own) if is_f else MEANINGS["convex"](t, *rest)

            wanted = truths(at_sizes(general, sizes), [x, *[77] * 8, *v, *g], convex=call)
            is_convex, *said = truths(special, [x, *own, *v, *g])
            assert said == wanted, seed
            condition = Analysis(interval).need("convex", formula).condition
            assert is_convex == value_of(condition, x, *own), seed
            seen[is_convex, said[-1]] += 1
    assert len(seen) == 4


def random_claim(seed):
    """Nearly Jensen's inequality, or one of its neighbours."""
    interval = random.Random(seed).choice(INTERVALS[:4])

    def statement(f, x, y):
        draw = random.Random(f"statement {seed}")
        a, b = draw.sample([x, y, x, y, 0, 1, x * y, 1 - x], 2)
        w, other = (draw.choice([Fraction(1, 2), Fraction(1, 3), x, y]) for _ in "ab")
        if draw.randrange(10) < 3:
            assume(f(draw.choice([0, 1])) == 0)
        slip = draw.choice([w, w, w, other, 1 - w, w * Fraction(101, 100)])
        left, right = f(w * a + (1 - w) * b), slip * f(a) + (1 - slip) * f(b)
        return draw.choice([operator.le] * 5 + [operator.lt, operator.ge, operator.eq])(left, right)

    statement.__name__ = f"random_{seed}"
    x, y = random.Random(f"domains {seed}").choices([reals(0, 1)] * 4 + [reals(0, 2)], k=2)
    return lemma(f=convex_functions(*interval), x=x, y=y)(statement).claims[0], interval


def test_no_statement_that_fails_for_some_convex_function_is_certified(cases):
    count, tally = cases(30), Counter()
    for seed in range(count):
        claim, interval = random_claim(seed)
        statement, domains = trace(claim).statement, list(claim.domains.values())
        points = sample(statement, domains, 25)
        steps = {first_false(statement, point) for point in points}
        for f, point in itertools.product(awkward_functions(interval), points[:8]):
            steps.add([*truths(statement, point, convex=f), False].index(False))
        fails = not steps.isdisjoint(statement.obligations)
        # At the first place of the core it may cite no lemma, but only laws.
        background = Background(mentions_in(trace(claim)), place=0)
        found = find_proofs(statement, [], 0.2 if fails else 1, domains, background)
        if found.open is None:
            check_proofs(statement, found.proofs, ())
            assert not fails, claim
        tally["false" if fails else "open" if found.open else "certified"] += 1
    print(f"\n{count} random statements with a convex function: {dict(tally)}")
    assert min(tally["false"], tally["certified"]) >= count // 10
