"""Whatever the search by intervals finds for a random inequality, the checker accepts it."""

import json
import random
from fractions import Fraction

from qifproof import assume, exp, lemma, log, maximum, ratio, reals, sqrt, xlogy
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.provers.intervals.prover import proofs_by_intervals
from qifproof.provers.work import Work

DOMAINS = [reals(0, 1), reals(0, 1, exclusive=True), reals(0), reals(-1, 1), reals(1, 1), reals()]
OPERATIONS = [
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: a * b,
    lambda a, b: a / (1 + b**2),
    lambda a, b: ratio(a, b, if_zero=0),
    maximum,
    lambda a, _: log(1 + a**2),
    lambda a, _: exp(-a),
    lambda a, b: sqrt(a**2 + b**2),
    lambda a, _: xlogy(a**2, a**2),
    lambda a, _: abs(a) ** Fraction(1, 3),
    lambda a, b: (1 + a**2) ** b,
]


def random_inequality(seed):
    draw = random.Random(seed)

    @lemma(x=draw.choice(DOMAINS), y=draw.choice(DOMAINS))
    def inequality(x, y):
        draw = random.Random(seed)
        variables = draw.choice([[x], [x], [x, y]])

        def term(depth):
            if depth == 0:
                return draw.choice(variables)
            return draw.choice(OPERATIONS)(term(depth - 1), term(draw.randrange(depth)))

        if draw.randrange(4) == 0:
            assume(term(1) <= x)
        left, right = term(2), term(1) + draw.choice([0, 1, 3])
        return left < right if draw.randrange(3) == 0 else left <= right

    return trace(inequality.claims[0]).statement


def test_each_proof_by_intervals_is_accepted(cases):
    count, proved = cases(80), 0
    for seed in range(count):
        statement = random_inequality(seed)
        if proofs := proofs_by_intervals(statement, Work.worth(0.2)):
            check_proofs(statement, json.loads(json.dumps(proofs)))
            proved += 1
    assert count / 4 < proved < count
