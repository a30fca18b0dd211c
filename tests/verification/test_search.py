"""The search at fixed sizes, alone: what each method reaches, and that work bounds it."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from qifproof import (
    Channel,
    Joint,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    is_ldp,
    joints,
    lemma,
    lift,
    maximum,
    reals,
)
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.provers.jobs import find_proofs
from qifproof.provers.linear_programs import (
    STRICT,
    Column,
    _exact_support,
    _exact_weights,
    weights_for,
)
from qifproof.provers.sampling.points import sample
from qifproof.provers.search.algebra import Algebra
from qifproof.provers.work import RanOut, Work

CHANNELS, POSITIVE = channels(3, 3), distributions(3, full_support=True)


def searched(stated, seconds=20):
    [claim] = stated.claims
    statement = trace(claim).statement
    samples = sample(statement, list(claim.domains.values()), 120)
    return statement, find_proofs(statement, samples, seconds)


def rules_in(data):
    if isinstance(data, dict):
        # The keys of a polynomial are numbers, or empty.
        return Counter(filter(str.isalpha, list(data)[:1])) + rules_in(list(data.values()))
    return sum(map(rules_in, data), Counter()) if isinstance(data, list) else Counter()


def certified(stated):
    """How often its proof uses each rule, once the checker has accepted it."""
    statement, found = searched(stated)
    assert found.open is None
    proofs = json.loads(json.dumps(found.proofs))
    check_proofs(statement, proofs, ())
    return rules_in(proofs)


@lemma(first=CHANNELS, second=CHANNELS, t=reals(0, 1))
def capacity_is_convex(first, second, t):
    rows = zip(first, second, strict=True)
    mixed = Channel([t * a + (1 - t) * b for a, b in zip(*pair, strict=True)] for pair in rows)
    return capacity(mixed) <= t * capacity(first) + (1 - t) * capacity(second)


@lemma(joint=joints(4, 4))
def four_by_four(joint):
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    return (alpha + 1) * beta <= 5 * alpha


def test_maxima_are_mixed_and_not_split():
    rules = certified(capacity_is_convex)
    assert rules["mix"] and rules["identity"] < 3**3


def test_one_case_stands_for_its_images():
    rules = certified(four_by_four)
    assert rules["recall"] > rules["identity"] and rules["identity"] < 4**4 / 4


def test_squares_over_divisors_are_bounded_by_their_tangents():
    @lemma(p=distributions(3), q=POSITIVE, channel=channels(3, 2, full_support=True))
    def contracts(p, q, channel):
        def divergence(first, second):
            return sum((a - b) ** 2 / b for a, b in zip(first, second, strict=True))

        outputs = (Joint.from_channel(prior, channel).T.prior for prior in (p, q))
        return divergence(*outputs) <= divergence(p, q)

    assert certified(contracts)["quotient"]


def test_a_sum_of_squares_takes_one_identity():
    @lemma(x=reals(), y=reals())
    def positive(x, y):
        return (x * x - 3 * y + 1) ** 2 + (x * y - 2 * x + 5) ** 2 >= 0

    assert certified(positive) == {"identity": 1}


def test_a_bound_on_a_maximum_of_quotients_is_one_on_each():
    @lemma(prior=distributions(3), channel=CHANNELS, k=reals(1))
    def capped(prior, channel, k):
        assume(is_ldp(channel, k))
        return lift(Joint.from_channel(prior, channel)) <= k

    assert certified(capped)["identity"] < 50


def test_maxima_that_the_hypotheses_decide_are_not_split_into_ties():
    @lemma(joint=joints(2, 2), k=reals(1))
    def on_the_diagonal(joint, k):
        (a, b), (c, d) = joint
        assume(a + b >= c + d, a >= b, d >= c, a * (c + d) <= k * c * (a + b))
        alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
        return 2 * alpha**2 * (beta - 1) <= (k - 1) * beta * (3 * alpha - (alpha + 1) * beta)

    assert certified(on_the_diagonal)["identity"] < 2**6


def test_on_a_false_linear_claim_everything_is_soon_tried():
    @lemma(x=reals(0, 1), y=reals(0, 1))
    def false(x, y):
        return maximum(x, y) <= x + Fraction(99, 100)

    _, found = searched(false)
    assert found.proofs == [] and not found.open.ran_out


def test_the_proof_is_the_same_in_every_process():
    script = (
        f"import json, runpy; tests = runpy.run_path({__file__!r});"
        "print(json.dumps(tests['searched'](tests['capacity_is_convex'])[1].proofs))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert done.stdout.decode().strip() == json.dumps(searched(capacity_is_convex)[1].proofs)


def test_little_work_runs_out():
    assert searched(four_by_four, seconds=0.05)[1].open.ran_out


def random_program(seed):
    chance = random.Random(seed)

    def column(number):
        entries = {row: c for row in range(4) if (c := chance.randint(-2, 2))} or {0: 1}
        return Column(entries | ({STRICT: 1} if number < 2 else {}), number == 2, number)

    return [column(number) for number in range(chance.randint(3, 9))]


def test_the_exact_simplex_agrees_with_the_one_in_floats():
    outcomes = Counter()
    for columns in map(random_program, range(200)):
        exact = _exact_weights(_exact_support(columns, Work.worth(1)))
        outcomes[exact is not None, weights_for(columns) is not None] += 1
    assert outcomes.keys() == {(True, True), (False, False)}


def test_a_fact_that_simplifies_to_nothing_is_no_obstacle():
    columns = [Column({}, False, "0 ≥ 0"), Column({STRICT: 1}, False, "0 > 0")]
    assert weights_for(columns) == [(columns[1], 1)]


def test_the_exact_simplex_is_paid_for():
    with pytest.raises(RanOut):
        _exact_support(random_program(0), Work(10))


def test_the_factors_of_a_polynomial():
    algebra = Algebra(range(3))
    x, y, z = map(algebra.generator, range(3))
    parts = [x * y - z, y + z, y * y + z * z + 1]
    product = algebra.primitive(6 * parts[0] * parts[1] * parts[2])
    assert set(product.factors) == {algebra.primitive(part) for part in parts}
