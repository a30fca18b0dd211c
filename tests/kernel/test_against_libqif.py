"""The kernel against libqif, on random rational inputs in which zeros and ties are common."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

from qifproof import (
    Channel,
    Gain,
    Joint,
    Prior,
    bayes_flow,
    bayes_security,
    capacity,
    cascade,
    chi_squared,
    dobrushin,
    g_flow,
    hockey_stick,
    is_dp,
    is_ldp,
    ldp_ratio,
    lift,
    max_case_vulnerability,
    mix,
    parallel,
    parity_gap,
    posterior_vulnerability,
    pushforward,
    randomized_response,
    refinement,
    tensor,
    total_variation,
    vulnerability,
)

qif = pytest.importorskip("qif")
bayes, g_vuln = qif.measure.bayes_vuln, qif.measure.g_vuln


def array(table):
    return np.array(table.items, dtype=object)


def distribution(rng, size, zeros):
    weights = [0 if rng.random() < zeros else rng.randint(1, 6) for _ in range(size)]
    weights[rng.randrange(size)] += not any(weights)
    return [Fraction(weight, sum(weights)) for weight in weights]


def channel(rng, n, m, zeros=0.3):
    return Channel(distribution(rng, m, zeros) for _ in range(n))


def make_case(seed):
    rng = random.Random(seed)
    n, m, actions = (rng.randint(1, 5) for _ in range(3))
    zeros = rng.choice([0, 0.3, 0.6])
    prior, system = Prior(distribution(rng, n, zeros)), channel(rng, n, m, zeros)
    rows = [[Fraction(rng.randint(-6, 6), 4) for _ in range(n)] for _ in range(actions)]
    joint = Joint.from_channel(prior, system)
    return SimpleNamespace(
        prior=prior,
        channel=system,
        # Both ways of building a joint, since they hold their entries differently.
        joint=joint if seed % 2 else Joint(joint),
        gain=Gain(rows),
        positive_gain=Gain([abs(value) + Fraction(1, 7) for value in row] for row in rows),
        next=channel(rng, m, actions),
        beside=channel(rng, n, actions),
        pi=array(prior),
        C=array(system),
    )


@pytest.fixture(scope="module")
def cases():
    return [make_case(seed) for seed in range(300)]


def on_support(case):
    """The prior and channel without the secrets that never occur."""
    return case.pi[case.pi != 0], case.C[case.pi != 0]


def discrete(x, y):
    return float(x != y)


def test_the_cases_include_empty_rows_and_columns(cases):
    assert sum(0 in case.prior for case in cases) > 50
    assert sum(0 in case.joint.T.prior for case in cases) > 50
    assert sum(0 not in case.joint.entries for case in cases) > 50


def test_bayes_vulnerability(cases):
    for case in cases:
        assert vulnerability(case.prior) == bayes.prior(case.pi)
        assert posterior_vulnerability(case.joint) == bayes.posterior(case.pi, case.C)


def test_bayes_flow(cases):
    for case in cases:
        assert bayes_flow(case.joint) == bayes.mult_leakage(case.pi, case.C)
        assert bayes_flow(case.joint, additive=True) == bayes.add_leakage(case.pi, case.C)


def test_direct_flow_is_flow_through_the_posteriors(cases):
    for case in cases:
        outer = case.pi @ case.C
        back = qif.channel.posteriors(case.C[:, outer != 0], case.pi).T
        assert bayes_flow(case.joint.T) == bayes.mult_leakage(outer[outer != 0], back)
        assert capacity(case.joint.T) == bayes.mult_capacity(back)


def test_g_vulnerability_with_negative_gains(cases):
    for case in cases:
        gain, g = case.gain, array(case.gain)
        assert vulnerability(case.prior, gain=gain) == g_vuln.prior(g, case.pi)
        assert posterior_vulnerability(case.joint, gain=gain) == g_vuln.posterior(
            g, case.pi, case.C
        )
        assert g_flow(case.joint, gain, additive=True) == g_vuln.add_leakage(g, case.pi, case.C)


def test_multiplicative_g_flow(cases):
    for case in cases:
        expected = g_vuln.mult_leakage(array(case.positive_gain), case.pi, case.C)
        assert g_flow(case.joint, case.positive_gain) == expected


def test_hyper(cases):
    for case in cases:
        merged = Counter()
        for probability, inner in zip(*case.joint.hyper, strict=True):
            merged[inner.items] += probability
        outer, inners = qif.channel.hyper(case.C, case.pi)
        assert +merged == dict(zip(map(tuple, inners.T), outer, strict=True))


def test_max_case_vulnerability(cases):
    for case in cases:
        inners = qif.channel.hyper(case.C, case.pi)[1].T
        assert max_case_vulnerability(case.joint) == max(map(bayes.prior, inners))
        expected = max(g_vuln.prior(array(case.gain), inner) for inner in inners)
        assert max_case_vulnerability(case.joint, gain=case.gain) == expected


def test_multiplicative_capacity(cases):
    for case in cases:
        assert capacity(case.channel) == bayes.mult_capacity(case.C)
        assert capacity(case.joint) == bayes.mult_capacity(on_support(case)[1])


def test_additive_capacity(cases):
    for case in cases:
        assert capacity(case.joint, additive=True) == g_vuln.add_capacity(case.pi, case.C)
        assert capacity(case.channel, additive=True) == 1 - qif.channel.sum_column_min(case.C)


def test_cascade(cases):
    for case in cases:
        ours = array(cascade(case.channel, case.next))
        # libqif leaves the product itself to NumPy.
        assert ours.tolist() == (case.C @ array(case.next)).tolist()
        assert qif.channel.is_proper(ours)


def test_parallel_composition(cases):
    for case in cases:
        expected = qif.channel.compose.parallel(case.C, array(case.beside))
        assert parallel(case.channel, case.beside) == Channel(expected.tolist())


def test_bayes_security_is_the_inverse_of_the_risk_capacity(cases):
    for case in (case for case in cases if len(case.channel) > 1):
        ours, (theirs, _) = (
            bayes_security(case.channel),
            qif.measure.bayes_risk.mult_capacity(case.C),
        )
        # libqif's rationals have no infinity, so it gives the largest 64-bit integer.
        assert theirs == (1 / ours if ours else 2**63 - 1)


def test_parity_gap_of_two_outcomes_is_total_variation(cases):
    distance = qif.metric.total_variation(qif.rat)
    for case in (case for case in cases if case.channel.shape[1] == 2):
        assert parity_gap(case.channel) == max(distance(a, b) for a in case.C for b in case.C)


def test_lift_is_the_largest_posterior_over_its_prior(cases):
    for case in cases:
        pi, rows = on_support(case)
        assert lift(case.joint) == (qif.channel.hyper(rows, pi)[1].T / pi).max()


def test_ldp_ratio(cases):
    # libqif has differential privacy only in floating point.
    for case in cases:
        epsilon = qif.measure.d_privacy.smallest_epsilon(case.C.astype(float), discrete)
        if math.isinf(epsilon):
            with pytest.raises(ZeroDivisionError, match="ε is infinite"):
                ldp_ratio(case.channel)
        else:
            assert math.log(ldp_ratio(case.channel)) == pytest.approx(epsilon)


@pytest.mark.parametrize("k", ["1.013", "2.017", "7.001"])
def test_is_ldp(cases, k):
    def metric(x, y):
        return math.log(float(k)) * discrete(x, y)

    for case in cases:
        expected = qif.measure.d_privacy.is_private(case.C.astype(float), metric)
        assert is_ldp(case.channel, k) == expected


@pytest.mark.parametrize("epsilon", ["0.013", "0.7", "2"])
def test_privacy_in_epsilon(cases, epsilon):
    level, verdicts = float(epsilon), Counter()

    def of_neighbours(x, z):
        return level * abs(x - z)

    for case in cases:
        C, is_private = case.C.astype(float), qif.measure.d_privacy.is_private
        local = is_private(C, lambda x, z: level * discrete(x, z))
        assert is_ldp(case.channel, epsilon=epsilon) == local
        on_a_line = is_private(C, of_neighbours)
        assert is_dp(case.channel, lambda x, z: abs(x - z) == 1, epsilon=epsilon) == on_a_line
        verdicts[local, on_a_line] += 1
    assert verdicts[True, True]
    assert verdicts[False, False]
    expected = qif.mechanism.d_privacy.randomized_response(3, level)
    assert array(randomized_response(3, epsilon=epsilon)).astype(float) == pytest.approx(expected)


@pytest.mark.parametrize("size", [2, 3, 7])
@pytest.mark.parametrize("k", [1, Fraction(3, 2), 20])
def test_randomized_response(size, k):
    expected = qif.mechanism.d_privacy.randomized_response(size, math.log(k))
    assert array(randomized_response(size, k)).astype(float) == pytest.approx(expected)


def floats(table):
    return np.array(table.items, dtype=float)


def test_pushforward_mix_and_tensor(cases):
    t = Fraction(2, 7)
    for case in cases:
        other = Channel(case.channel[::-1])
        assert (array(pushforward(case.prior, case.channel)) == case.pi @ case.C).all()
        assert (array(mix(t, case.channel, other)) == t * case.C + (1 - t) * array(other)).all()
        assert (array(tensor(case.channel, case.next)) == np.kron(case.C, array(case.next))).all()


def test_divergences(cases):
    distance = qif.metric.total_variation()
    for case in cases:
        p, q, rows = case.channel[0], case.channel[-1], floats(case.channel)
        assert total_variation(p, q) == pytest.approx(distance(rows[0], rows[-1]))
        farthest = max(distance(a, b) for a in rows for b in rows)
        assert dobrushin(case.channel) == pytest.approx(farthest)
        if all(b or not a for a, b in zip(p, q, strict=True)):
            assert chi_squared(p, q) == sum(a * a / b for a, b in zip(p, q, strict=True) if b) - 1
        else:
            with pytest.raises(ZeroDivisionError, match="infinite"):
                chi_squared(p, q)


def test_hockey_stick_and_approximate_privacy_are_about_every_event(cases):
    k = Fraction(3, 2)
    for case in cases[:100]:
        events = np.array(list(itertools.product((0, 1), repeat=case.C.shape[1])))
        chances = case.C @ events.T
        assert hockey_stick(case.channel[0], case.channel[-1], k) == max(
            chances[0] - k * chances[-1]
        )
        delta = max(max(ours - k * theirs) for ours in chances for theirs in chances)
        assert is_ldp(case.channel, k, delta=delta)
        assert len(chances) == 1 or not is_ldp(case.channel, k, delta=delta - Fraction(1, 10**9))


def test_refinement(cases):
    kinds = Counter()
    for case in cases[:150]:
        for b in case.beside, cascade(case.channel, case.next):
            evidence = refinement(case.channel, b)
            kinds[type(evidence)] += 1
            if isinstance(evidence, Channel):
                assert (case.C @ array(evidence) == array(b)).all()
            else:
                g, uniform = array(evidence), array(Prior.uniform(len(b)))
                assert g_vuln.posterior(g, uniform, case.C) < g_vuln.posterior(g, uniform, array(b))
            assert isinstance(evidence, Channel) == qif.refinement.refined_by(
                floats(case.channel), floats(b)
            )
    assert min(kinds[Channel], kinds[Gain]) > 50
