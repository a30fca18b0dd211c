"""`refinement` on hard inputs, and inside lemmas."""

import random
from fractions import Fraction

import pytest

from qifproof import (
    Channel,
    Gain,
    QifproofError,
    channels,
    distributions,
    lemma,
    pushforward,
    randomized_response,
    refinement,
    verify,
)

IDENTITY, SILENT = Channel([[1, 0], [0, 1]]), Channel([[1], [1]])


def drawn(rng, n, m):
    weights = [[rng.randrange(100) + (y == 0) for y in range(m)] for _ in range(n)]
    return Channel([Fraction(weight, sum(row)) for weight in row] for row in weights)


@pytest.mark.parametrize("secrets", [4, 10])
def test_ten_outputs(secrets):
    rng = random.Random(secrets)
    a = drawn(rng, secrets, 10)
    b = a @ drawn(rng, 10, 10)
    assert a @ refinement(a, b) == b
    assert isinstance(refinement(b, a), Gain)


def test_degenerate_channels():
    padded = Channel([[0, 1, 0, 0], [0, 0, 0, 1]])
    assert refinement(IDENTITY, SILENT) == SILENT
    assert refinement(IDENTITY, padded) == padded
    assert padded @ refinement(padded, IDENTITY) == IDENTITY
    assert repr(refinement(SILENT, IDENTITY)) == "Gain([[1, 0], [0, 1]])"


def test_a_difference_that_floats_cannot_see():
    a, b = randomized_response(3, 2), randomized_response(3, 2 + Fraction(1, 10**40))
    assert (type(refinement(a, b)), type(refinement(b, a))) == (Gain, Channel)


def test_the_channels_need_the_same_secrets():
    with pytest.raises(QifproofError, match="2 inputs of the first channel but 1 of the second"):
        refinement(IDENTITY, Channel([[1]]))


def test_constant_channels_inside_a_lemma():
    @lemma(prior=distributions(2))
    def noise_can_be_added(prior):
        a, b = randomized_response(2, 3), randomized_response(2, 2)
        return pushforward(pushforward(prior, a), refinement(a, b)) == pushforward(prior, b)

    assert verify(noise_can_be_added)


@pytest.mark.parametrize("size", [2, "n"])
def test_variables_are_refused_with_the_fix(size):
    @lemma(a=channels(size, size))
    def refines_itself(a):
        return a @ refinement(a, a) == a

    with pytest.raises(QifproofError, match=r"state R as a variable.*cascade\(a, r\)"):
        verify(refines_itself)
