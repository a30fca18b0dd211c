"""Real powers, Rényi's measures and the f-divergences on numbers, against mpmath and SciPy."""

import math
import random
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from scipy import special, stats
from scipy.spatial.distance import jensenshannon

from qifproof import (
    Channel,
    Joint,
    Prior,
    QifproofError,
    chi_squared,
    entropy,
    exp,
    f_divergence,
    is_dp,
    is_ldp,
    jensen_shannon,
    kl_divergence,
    log,
    mutual_information,
    pointwise_leakage,
    power,
    randomized_response,
    renyi_divergence,
    renyi_entropy,
    sibson_information,
    sqrt,
    squared_hellinger,
    tensor,
    total_variation,
    xlogy,
)
from qifproof.logic.reals import approximation

real = mpmath.mp.clone()
real.dps = 80
ORDERS = [Fraction(a) for a in ("1/1000", "1/3", "1/2", "999/1000", "7/5", "2", "17/3", "60")]
P, Q = Prior(["1/3", "1/6", "1/2"]), Prior(["1/7", "2/7", "4/7"])


def near(value):
    return real.mpf(value.numerator) / value.denominator


def agrees(exact, expected):
    return abs(near(approximation(exact, 200)) - expected) <= 1e-50 * (1 + abs(expected))


def distribution(draw, size, zeros=0.3):
    weights = [0 if draw.random() < zeros else draw.randint(1, 20) for _ in range(size)]
    weights[draw.randrange(size)] += not any(weights)
    return Prior([Fraction(weight, sum(weights)) for weight in weights])


def random_tables(seed, largest=4):
    """A prior, another with no zeros, and a channel from their values."""
    draw = random.Random(seed)
    n, m = draw.randint(1, largest), draw.randint(1, largest)
    rows = [distribution(draw, m) for _ in range(n)]
    return distribution(draw, n), distribution(draw, n, zeros=0), Channel(rows)


@pytest.mark.parametrize("x", ["1/1000", "2/3", "1", "8", "4913", "1000001/1000000"])
def test_a_power(x):
    for a in *ORDERS, *(-a for a in ORDERS):
        assert agrees(power(Fraction(x), a), near(Fraction(x)) ** near(a))
        assert agrees(power(1 + sqrt(x), a), (1 + real.sqrt(near(Fraction(x)))) ** near(a))
    assert agrees(power(x, log(3)), near(Fraction(x)) ** real.log(3))


def test_a_rational_power_is_a_fraction():
    assert [power("8/27", "-2/3"), power(0, "1/3"), power(-2, 3), power(0, 0)] == [2.25, 0, -8, 1]
    assert type(power(17**3, "2/3")) is Fraction


@pytest.mark.parametrize(("x", "a"), [(0, "-1/2"), (0, -1), (-8, "1/3")])
def test_a_power_that_is_undefined(x, a):
    with pytest.raises(ZeroDivisionError):
        power(x, a)


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_the_measures_of_an_order(order):
    a = near(order)
    for seed in range(12):
        p, q, channel = random_tables(seed)
        pairs = [(near(one), near(other)) for one, other in zip(p, q, strict=True) if one]
        assert agrees(renyi_entropy(p, order), real.log(sum(x**a for x, _ in pairs)) / (1 - a))
        expected = real.log(sum(x**a * y ** (1 - a) for x, y in pairs), 2) / (a - 1)
        assert agrees(renyi_divergence(p, q, order, base=2), expected)
        means = (
            sum(near(weight) * near(entry) ** a for weight, entry in zip(p, column, strict=True))
            for column in channel.columns
        )
        expected = a / (a - 1) * real.log(sum(mean ** (1 / a) for mean in means))
        assert agrees(sibson_information(Joint.from_channel(p, channel), order), expected)


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_identities_compare_equal(order):
    for seed in range(8):
        (p, q, c), (r, s, d) = random_tables(seed, 3), random_tables(-seed - 1, 2)
        one, other = Joint.from_channel(p, c), Joint.from_channel(r, d)
        both = Joint.from_channel(tensor(p, r), tensor(c, d))
        null = Joint.from_channel(p, Channel([s] * len(p)))
        assert renyi_divergence(p, p, order) == 0 == sibson_information(null, order)
        assert renyi_entropy(tensor(p, r), order) == sum(renyi_entropy(x, order) for x in (p, r))
        apart = renyi_divergence(p, q, order) + renyi_divergence(r, s, order)
        assert renyi_divergence(tensor(p, r), tensor(q, s), order) == apart
        apart = sibson_information(one, order) + sibson_information(other, order)
        assert sibson_information(both, order) == apart
        moment = f_divergence(p, q, lambda t: t**order)
        assert exp((order - 1) * renyi_divergence(p, q, order)) == moment
        assert power(power(moment, "7/3"), "3/7") == moment
        assert power(moment, "4/3") == moment * power(moment, "1/3")


def test_a_split_output_tells_sibson_no_more():
    whole = Channel([["1/3", "2/3"], ["3/5", "2/5"], ["1/7", "6/7"]])
    split = whole @ Channel([["1/4", "3/4", 0], [0, 0, 1]])
    for order in ORDERS:
        before, after = (Joint.from_channel(P, channel) for channel in (whole, split))
        assert sibson_information(before, order) == sibson_information(after, order)


def test_the_special_orders():
    joint = Joint.from_channel(P, Channel([P, Q, Q]))
    assert renyi_entropy(P, 1) == entropy(P)
    assert renyi_divergence(P, Q, 1) == kl_divergence(P, Q)
    assert sibson_information(joint, 1) == mutual_information(joint)
    assert renyi_divergence(P, Q, 2) == log(1 + chi_squared(P, Q))
    assert renyi_divergence(P, Q, "1/2") == -2 * log(1 - squared_hellinger(P, Q))
    assert renyi_entropy(Prior.uniform(6), sqrt(3)) == log(6)


def test_a_divergence_below_order_one_needs_only_an_overlap():
    assert renyi_divergence(["1/2", "1/2"], [1, 0], "1/2") == log(2)
    for p, order in (["1/2", "1/2"], 2), ([0, 1], "1/2"), ([1, 0], 0), ([1, 0], -1):
        with pytest.raises(ZeroDivisionError):
            renyi_divergence(p, [1, 0], order)


def test_divergences_and_leakage():
    for seed in range(40):
        p, q, channel = random_tables(seed)
        ours, theirs = (np.array(list(each), float) for each in (p, q))
        assert float(jensen_shannon(p, q)) == pytest.approx(jensenshannon(ours, theirs) ** 2)
        relative = f_divergence(p, q, lambda t: xlogy(t, t))
        assert float(relative) == pytest.approx(stats.entropy(ours, theirs))
        assert relative == kl_divergence(p, q)
        assert f_divergence(p, q, lambda t: abs(t - 1) / 2) == total_variation(p, q)
        expected = (theirs * special.boxcox(ours / theirs, 1 / 3)).sum()
        root = f_divergence(p, q, lambda t: 3 * (t ** Fraction(1, 3) - 1))
        assert float(root) == pytest.approx(expected)
        rows = np.array(channel.items, float)
        for y, chance in enumerate(ours @ rows):
            if chance:
                leakage = pointwise_leakage(Joint.from_channel(p, channel), y)
                assert float(leakage) == pytest.approx(math.log(rows[ours > 0, y].max() / chance))


def test_privacy_is_decided_at_its_very_level():
    slightly = Fraction(1, 10**40)
    for epsilon in Fraction(7, 10), log(3):
        channel = randomized_response(3, epsilon=epsilon)
        assert is_ldp(channel, epsilon=epsilon)
        assert not is_ldp(channel, epsilon=epsilon - slightly)
    ladder = Channel([["1/5", "4/5"], ["2/5", "3/5"], ["7/10", "3/10"]])
    assert is_dp(ladder, lambda x, z: abs(x - z) == 1, epsilon=log(2))
    assert not is_dp(ladder, lambda x, z: abs(x - z) == 1, epsilon=log(2) - slightly)
    assert not is_ldp(ladder, epsilon=log(2))
    assert is_dp(ladder, lambda x, z: x != z, 2, delta="3/10")
    assert not is_dp(ladder, lambda x, z: x != z, 2, delta=Fraction(3, 10) - slightly)


def test_long_exponents_within_the_limits():
    assert power(2, Fraction(1, 10**500)) > 1
    assert log(power(2, 99_999)) == 99_999 * log(2)
    assert exp(-(10**50)) > 0
    order = 1 + Fraction(1, 10**100)
    assert 0 < renyi_divergence(P, Q, order) - kl_divergence(P, Q) < Fraction(1, 10**99)


@pytest.mark.parametrize(
    ("compute", "limit"),
    [
        (lambda: power(2, 10**12), "100,000 bits"),
        (lambda: power(2, Fraction(10**12, 7)), "100,000 bits"),
        (lambda: renyi_divergence(P, Q, 10**6), "100,000 bits"),
        (lambda: power(1 + sqrt(2), Fraction(10**9, 7)) > 1, "10,000"),
        (lambda: power(2, power(2, power(2, power(2, power(2, "3/2"))))) > 1, "10,000"),
        (lambda: power(2, Fraction(1, 10**2000)) > 1, "4,096 bits"),
    ],
)
def test_past_a_limit_it_raises(compute, limit):
    with pytest.raises(QifproofError, match=limit):
        compute()
