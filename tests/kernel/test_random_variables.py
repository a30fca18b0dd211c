"""Random variables on numbers, against SciPy and against their definitions written out."""

import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import entropy as scipy_entropy

from qifproof import (
    Channel,
    Joint,
    Prior,
    QifproofError,
    StratifiedJoint,
    bayes_flow,
    equalized_odds_gap,
    log,
    mutual_information,
)
from qifproof.rv import (
    E,
    H,
    I,
    Law,
    P,
    has_full_support,
    independent,
    is_function,
    law,
    markov_chain,
)

XOR = Law.from_counts([[[1, 0], [0, 1]], [[0, 1], [1, 0]]])


def drawn(seed, shape):
    chance = random.Random(seed)
    counts = np.array([chance.choice([0, 0, 1, 2, 5]) for _ in range(math.prod(shape))])
    counts[0] += 1
    return counts.reshape(shape)


def entropy_of(counts, places):
    others = tuple(set(range(counts.ndim)) - set(places))
    return scipy_entropy(counts.sum(axis=others).ravel()) if places else 0


@pytest.mark.parametrize("seed", range(12))
def test_entropies_agree_with_scipy_on_any_groups(seed):
    counts, chance = drawn(seed, (2, 3, 1, 2, 3)), random.Random(seed)
    variables = Law.from_counts(counts).variables
    a, b, c = (chance.sample(range(5), chance.randint(least, 3)) for least in (1, 1, 0))
    A, B, C = (tuple(variables[place] for place in group) for group in (a, b, c))
    expected = sum(
        sign * entropy_of(counts, places)
        for sign, places in ((1, a + c), (1, b + c), (-1, a + b + c), (-1, c))
    )
    assert float(I(A, B, given=C)) == pytest.approx(expected, abs=1e-12)
    conditional = entropy_of(counts, a + c) - entropy_of(counts, c)
    assert float(H(*A, given=C, base=2)) == pytest.approx(conditional / math.log(2), abs=1e-12)


def test_independence_is_no_information_and_a_function_is_no_entropy_even_where_groups_overlap():
    seen = set()
    for seed in range(40):
        chance = random.Random(seed)
        counts = np.zeros((2, 2, 2), int)
        for _ in range(chance.choice([1, 2, 4])):
            counts[tuple(chance.choices(range(2), k=3))] += 1
        variables = Law.from_counts(counts).variables
        for _ in range(10):
            A, B, C = (chance.sample(variables, chance.randint(least, 2)) for least in (1, 1, 0))
            assert independent(A, B, given=C) == (I(A, B, given=C) == 0)
            assert is_function(A, of=C) == (H(A, given=C) == 0)
            seen.add((independent(A, B, given=C), is_function(A, of=C)))
    assert seen == {(True, True), (True, False), (False, False)}


def test_the_parity_of_two_bits():
    X, Y, Z = XOR.variables
    assert all(independent(*pair) for pair in itertools.combinations(XOR.variables, 2))
    assert not independent(X, (Y, Z)) and not independent(X, Y, given=Z)
    assert (I(X, Y, given=Z), H(X, Y, Z, base=2)) == (log(2), 2)
    assert is_function(Z, of=(X, Y)) and not is_function(Z, of=X)
    assert has_full_support(X, Y) and not has_full_support(X, Y, Z)


def test_a_markov_chain_forgets_all_the_past_and_not_only_the_last_step():
    counts = np.zeros((2, 1, 1, 2), int)
    counts[0, 0, 0, 0] = counts[1, 0, 0, 1] = 1
    A, B, C, D = Law.from_counts(counts).variables
    assert markov_chain(A, B, C) and markov_chain(B, C, D)
    assert not markov_chain(A, B, C, D)


def test_probabilities_and_means():
    X, Y = Law.from_counts([[1, 2, 0], [3, 0, 0], [0, 4, 0]]).variables
    assert (P(X == 0), P(X != 0, Y == 1), P(X == Y), P(0 == X, X == 1)) == (
        Fraction(3, 10), Fraction(2, 5), Fraction(1, 10), 0,
    )  # fmt: skip
    assert P(X == 2, given=(Y == 1, X != 1)) == Fraction(2, 3)
    assert E(lambda x, y: x * y, X, Y) == Fraction(4, 5)
    assert E(lambda x: x, X, given=Y == 0) == Fraction(3, 4)
    assert E(lambda pair: pair, (X, Y)) == E(lambda x, y: 3 * x + y, X, Y)
    assert E(lambda y: -log(P(y == Y)), Y) == H(Y)
    with pytest.raises(ZeroDivisionError, match="probability 0"):
        P(X == 0, given=Y == 2)


def test_laws_are_the_kernels_tables():
    table = StratifiedJoint.from_counts([[[1, 2], [3, 4]], [[5, 6], [7, 1]]])
    Y, S, R = Law(table).variables
    assert law(Y, S, R) == table and law(S, R) == table.marginal and law(Y) == table.weights
    assert law(R, given=S) == table.marginal.channel and law(S, R, given=Y == 1) == table.given(1)
    assert law(R, given=(S, Y == 0)) == table.given(0).channel
    assert [type(each) for each in (law(Y), law(Y, (S, R)), law(S, R, given=Y))] == [
        Prior, Joint, Channel,
    ]  # fmt: skip
    assert law(Y, Y) == Joint([[table.weights[0], 0], [0, table.weights[1]]])
    assert bayes_flow(law(R, S)) == bayes_flow(table.marginal.T)
    assert equalized_odds_gap(law(Y, S, R)) == equalized_odds_gap(table)
    assert I(Y, (S, R)) == mutual_information(law(Y, (S, R)))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda X, Y, Z: I(X, Y, Z), r"given=Z"),
        (lambda X, Y, Z: independent(X, Y, Z), r"mutually independent"),
        (lambda X, Y, Z: H(X | Y), r"H\(X, given=Y\)"),
        (lambda X, Y, Z: H(X, 2), "expected a random variable"),
        (lambda X, Y, Z: H(), "at least one"),
        (lambda X, Y, Z: H(X, given=Y == 0), r"entropy\(law"),
        (lambda X, Y, Z: H(XOR), r"Law\(table\).variables"),
        (lambda X, Y, Z: P(X == 0, given=Y), r"law\(Y, given=X\)"),
        (lambda X, Y, Z: P((X, Y) == (0, 1)), r"P\(X == x, Y == y\)"),
        (lambda X, Y, Z: P(X == 0 and Y == 1), r"P\(X == x, Y == y\)"),
        (lambda X, Y, Z: P(X == 2), "need not have the index 2"),
        (lambda X, Y, Z: P(X == -1), "need not have the index -1"),
        (lambda X, Y, Z: P(X <= 1), "no number"),
        (lambda X, Y, Z: H(X + Y), "no number"),
        (lambda X, Y, Z: markov_chain((X, Y, Z)), "at least three"),
        (lambda X, Y, Z: law(X, Y, Z, X), "tuples"),
        (lambda X, Y, Z: I(X, Law([1, 0]).variables[0]), "different laws"),
        (lambda X, Y, Z: P(X == 0, given=Law([1, 0]).variables[0] == 0), "different laws"),
        (lambda X, Y, Z: Law([[1, 2], [3, 4]]), "Law.from_counts"),
        (lambda X, Y, Z: Law([0.5, 0.5]), "float"),
        (lambda X, Y, Z: Law.from_counts([[1, 2], [3]]), "equally long"),
    ],
)
def test_a_slip_is_refused_with_the_fix(slip, message):
    with pytest.raises(QifproofError, match=message):
        slip(*XOR.variables)
