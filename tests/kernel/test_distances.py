"""Distances are between distributions, and the quick ways to privacy give its definition."""

import itertools
import random
from fractions import Fraction

import pytest

from qifproof import (
    Joint,
    Prior,
    QifproofError,
    Vector,
    chi_squared,
    hockey_stick,
    is_dominated,
    is_ldp,
    kl_divergence,
    sqrt,
    squared_hellinger,
    total_variation,
)

DISTANCES = [
    total_variation,
    chi_squared,
    lambda p, q: hockey_stick(p, q, 1),
    kl_divergence,
    squared_hellinger,
]
JOINT = Joint.from_counts([[3, 1], [2, 2]])


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize(
    "pair", [([30, 10], [20, 20]), (JOINT[0], JOINT[1]), ([1, 0], [2, -1]), JOINT.channel.columns]
)
def test_counts_and_the_rows_of_a_joint_are_refused(distance, pair):
    with pytest.raises(QifproofError, match=r"sum to 1|at least 0"):
        distance(*pair)


@pytest.mark.parametrize("distance", DISTANCES)
def test_rows_lists_priors_and_joints_agree(distance):
    first, second = JOINT.channel
    expected = distance(Prior(first), Prior(second))
    assert distance(first, second) == distance(["3/4", "1/4"], ["1/2", "1/2"]) == expected
    assert distance(JOINT, JOINT.T) == distance(JOINT.entries, JOINT.T.entries) > 0


@pytest.mark.parametrize("distance", DISTANCES)
def test_a_vector_must_be_a_distribution(distance):
    assert distance(Vector(["1/2", "1/2"]), Prior.uniform(2)) == 0
    with pytest.raises(QifproofError, match="sum to 1"):
        distance(Vector([1, 1]), Prior.uniform(2))


def test_squared_hellinger_is_exact():
    assert squared_hellinger([1, 0], [0, 1]) == 1
    assert squared_hellinger([1, 0], ["1/2", "1/2"]) == 1 - sqrt(2) / 2


def test_domination_looks_only_at_zeros():
    assert is_dominated([0, -3, 0], Vector([0, 2, 5]))
    assert not is_dominated(Prior(["1/2", "1/2"]), Prior([1, 0]))
    assert is_dominated(Joint([[1, 0], [0, 0]]), JOINT)
    assert not is_dominated(JOINT, Joint([[1, 0], [0, 0]]))
    with pytest.raises(QifproofError, match="they must match"):
        is_dominated([0, 1], [0, 1, 1])


def test_privacy_on_numbers_is_its_definition():
    chance, outcomes = random.Random(0), set()
    for _ in range(300):
        counts = [
            [chance.randrange(4) for _ in range(2)] + [1] for _ in range(chance.randint(1, 3))
        ]
        channel = Joint.from_counts(counts).channel
        k, delta = Fraction(chance.randint(1, 8), 2), Fraction(chance.randrange(3), 6)
        excesses = [
            sum(max(a - k * b, 0) for a, b in zip(ours, theirs, strict=True))
            for ours, theirs in itertools.permutations(channel, 2)
        ]
        outcomes.add(expected := max(excesses, default=0) <= delta)
        assert is_ldp(channel, k, delta) is expected
        assert not excesses or hockey_stick(channel[0], channel[1], k) == excesses[0]
    assert outcomes == {True, False}


def test_a_huge_table_is_refused():
    with pytest.raises(QifproofError, match="1,000,000,000 entries"):
        Prior.uniform(10**9)
