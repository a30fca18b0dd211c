"""Laws that the kernel's measures obey, at sizes past those of the proved lemmas."""

from fractions import Fraction

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from qifproof import (
    Channel,
    Gain,
    Joint,
    Prior,
    StratifiedJoint,
    bayes_flow,
    bayes_security,
    capacity,
    cascade,
    chi_squared,
    conditional_parity_gap,
    dobrushin,
    equal_opportunity_gap,
    equalized_odds_gap,
    g_flow,
    hockey_stick,
    is_distribution,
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

seeded = settings(max_examples=60, derandomize=True, database=None, deadline=None)
SIZES = st.integers(1, 5)
WEIGHTS = st.sampled_from([0, 0, 1, 1, 2, 3, 7, 50])


def lists_of(size, elements):
    return st.lists(elements, min_size=size, max_size=size)


def normalised(weights):
    weights = weights if any(weights) else [1, *weights[1:]]
    return [Fraction(weight, sum(weights)) for weight in weights]


def priors(n, weights=WEIGHTS):
    return lists_of(n, weights).map(normalised).map(Prior)


def channels(n=None, m=None, weights=WEIGHTS):
    shapes = st.tuples(*(st.just(size) if size else SIZES for size in (n, m)))
    return shapes.flatmap(lambda shape: lists_of(shape[0], priors(shape[1], weights))).map(Channel)


def gains(secrets, low, high):
    values = st.integers(4 * low, 4 * high).map(lambda quarters: Fraction(quarters, 4))
    return st.lists(lists_of(secrets, values), min_size=1, max_size=4).map(Gain)


@st.composite
def joints(draw):
    channel = draw(channels())
    return Joint.from_channel(draw(priors(len(channel))), channel)


@st.composite
def games(draw, low=-3, high=3):
    joint = draw(joints())
    return joint, draw(gains(len(joint), low, high))


def measures(joint):
    both = (False, True)
    flows = [bayes_flow(joint, additive=a, max_case=m) for a in both for m in both]
    return [*flows, capacity(joint), capacity(joint, additive=True), lift(joint)]


@seeded
@given(joints())
def test_what_is_derived_from_a_joint_is_a_distribution(joint):
    outer, inners = joint.hyper
    assert all(map(is_distribution, [joint, joint.T, joint.prior, outer, *inners]))


@seeded
@given(joints())
def test_transposing_twice_changes_nothing(joint):
    assert joint == joint.T.T
    assert measures(joint.T.T) == measures(joint)


@seeded
@given(joints())
def test_prior_and_channel_give_the_joint_back(joint):
    assume(0 not in joint.prior)
    assert Joint.from_channel(joint.prior, joint.channel) == joint


@seeded
@given(joints())
def test_posteriors_average_to_the_prior(joint):
    pairs = list(zip(*joint.hyper, strict=True))
    assert Prior(sum(p * inner[x] for p, inner in pairs) for x in range(len(joint))) == joint.prior


@seeded
@given(games())
def test_posterior_vulnerabilities_are_the_mean_and_maximum_over_the_hyper(game):
    joint, gain = game
    values = [(p, vulnerability(inner, gain=gain)) for p, inner in zip(*joint.hyper, strict=True)]
    assert posterior_vulnerability(joint, gain=gain) == sum(p * value for p, value in values)
    assert max_case_vulnerability(joint, gain=gain) == max(value for p, value in values if p)


@seeded
@given(games())
def test_observing_never_lowers_vulnerability(game):
    joint, gain = game
    additive = g_flow(joint, gain, additive=True)
    assert 0 <= additive <= g_flow(joint, gain, additive=True, max_case=True)


@seeded
@given(joints())
def test_bayes_flow_is_the_flow_of_the_identity_gain(joint):
    secrets = range(len(joint))
    identity = Gain([int(w == x) for x in secrets] for w in secrets)
    assert bayes_flow(joint) == g_flow(joint, identity)
    assert bayes_flow(joint, max_case=True) == g_flow(joint, identity, max_case=True)


@seeded
@given(games(low=0))
def test_capacity_and_lift_bound_every_multiplicative_flow(game):
    joint, gain = game
    assume(vulnerability(joint.prior, gain=gain) > 0)
    assert g_flow(joint, gain) <= capacity(joint) <= lift(joint)
    assert g_flow(joint, gain, max_case=True) <= lift(joint)


@seeded
@given(games(high=1))
def test_additive_capacity_bounds_every_additive_flow(game):
    joint, gain = game
    with_abstention = Gain([*gain, [0] * len(joint)])
    assert g_flow(joint, with_abstention, additive=True) <= capacity(joint, additive=True)


@seeded
@given(channels())
def test_capacity_is_bayes_flow_on_the_uniform_prior(channel):
    joint = Joint.from_channel(Prior.uniform(len(channel)), channel)
    assert capacity(channel) == capacity(joint) == bayes_flow(joint)


@seeded
@given(joints())
def test_empty_groups_and_outcomes_change_nothing(joint):
    padded = [[0] * (joint.shape[1] + 1), *([*row, 0] for row in joint)]
    assert measures(Joint(padded)) == measures(joint)


@seeded
@given(joints(), st.data())
def test_relabelling_changes_nothing(joint, data):
    rows = data.draw(st.permutations(joint.items))
    columns = data.draw(st.permutations(Joint(rows).columns))
    assert measures(Joint(columns).T) == measures(joint)


@seeded
@given(SIZES.flatmap(priors), SIZES.flatmap(priors))
def test_independence_gives_no_flow_either_way(prior, outer):
    joint = Joint.from_channel(prior, Channel([outer] * len(prior)))
    assert measures(joint) == measures(joint.T) == [1, 1, 0, 0, 1, 0, 1]


@seeded
@given(joints())
def test_lift_is_the_same_both_ways(joint):
    assert lift(joint) == lift(joint.T)


@seeded
@given(channels(), st.data())
def test_post_processing_never_leaks_more(channel, data):
    processed = cascade(channel, data.draw(channels(channel.shape[1])))
    prior, gain = data.draw(priors(len(channel))), data.draw(gains(len(channel), -3, 3))
    before, after = (Joint.from_channel(prior, system) for system in (channel, processed))
    assert Channel(processed) == processed
    assert g_flow(after, gain, additive=True) <= g_flow(before, gain, additive=True)
    assert bayes_security(processed) >= bayes_security(channel)


@seeded
@given(channels(), st.data())
def test_cascade_is_associative(first, data):
    second = data.draw(channels(first.shape[1]))
    third = data.draw(channels(second.shape[1]))
    assert cascade(cascade(first, second), third) == cascade(first, cascade(second, third))


@seeded
@given(channels(), st.data())
def test_parallel_composition_leaks_between_either_and_the_product(left, data):
    right = data.draw(channels(len(left)))
    both = Channel(parallel(left, right))
    assert (
        max(capacity(left), capacity(right)) <= capacity(both) <= capacity(left) * capacity(right)
    )
    assert bayes_security(both) >= bayes_security(left) * bayes_security(right)


@seeded
@given(channels(weights=st.integers(1, 9)))
def test_ldp_ratio_is_the_least_bound_and_caps_capacity(channel):
    k = ldp_ratio(channel)
    assert is_ldp(channel, k)
    assert len(channel) == 1 or not is_ldp(channel, k - Fraction(1, 10**9))
    assert capacity(channel) <= k


@seeded
@given(st.integers(2, 6), st.fractions(1, 50, max_denominator=20))
def test_randomized_response_has_the_ratio_asked_for(size, k):
    assert ldp_ratio(randomized_response(size, k)) == k


@seeded
@given(channels(2, 2))
def test_binary_parity_gap_is_a_capacity(channel):
    gap = parity_gap(channel)
    assert gap == capacity(channel) - 1 == capacity(channel, additive=True)
    assert gap == 1 - bayes_security(channel)


@seeded
@given(lists_of(2, lists_of(3, lists_of(2, st.integers(1, 9)))).map(StratifiedJoint.from_counts))
def test_gaps_within_strata_are_parity_gaps_of_the_strata(joint):
    gaps = [parity_gap(joint.given(label)) for label in range(2)]
    assert equal_opportunity_gap(joint) == gaps[0]
    assert equalized_odds_gap(joint) == max(gaps)
    assert min(gaps) <= conditional_parity_gap(joint, combine="mean") <= max(gaps)


SHARES = st.fractions(0, 1, max_denominator=9)
FACTORS = st.fractions(1, 5, max_denominator=4)


@seeded
@given(channels(), st.data())
def test_pushforward_is_the_marginal_and_follows_cascades(channel, data):
    prior, then = data.draw(priors(len(channel))), data.draw(channels(channel.shape[1]))
    outer = pushforward(prior, channel)
    assert outer == Joint.from_channel(prior, channel).T.prior
    assert pushforward(outer, then) == pushforward(prior, cascade(channel, then))


@seeded
@given(channels(), SHARES, st.data())
def test_hidden_choice_leaks_at_most_the_mean(a, t, data):
    b = data.draw(channels(*a.shape))
    assert Channel(mix(t, a, b)) == mix(1 - t, b, a)
    assert capacity(mix(t, a, b)) <= t * capacity(a) + (1 - t) * capacity(b)


@seeded
@given(channels(), channels())
def test_capacity_of_a_tensor_product_is_the_product(c, d):
    assert capacity(Channel(tensor(c, d))) == capacity(c) * capacity(d)


@seeded
@given(channels(), FACTORS, st.data())
def test_a_channel_brings_distributions_closer(channel, k, data):
    p, q = data.draw(priors(len(channel))), data.draw(priors(len(channel), st.integers(1, 9)))
    after = pushforward(p, channel), pushforward(q, channel)
    assert total_variation(*after) <= dobrushin(channel) * total_variation(p, q)
    assert hockey_stick(*after, k) <= hockey_stick(p, q, k) <= hockey_stick(p, q, 1)
    assert hockey_stick(p, q, 1) == total_variation(p, q) == total_variation(q, p)
    assert 4 * total_variation(*after) ** 2 <= chi_squared(*after) <= chi_squared(p, q)


@seeded
@given(channels(), FACTORS, SHARES)
def test_approximate_privacy_caps_total_variation(channel, k, delta):
    assert dobrushin(channel) == 1 - bayes_security(channel)
    assert is_ldp(channel, 1, delta=delta) == (dobrushin(channel) <= delta)
    assert not is_ldp(channel, k, delta) or dobrushin(channel) <= (k - 1 + 2 * delta) / (k + 1)


@seeded
@given(channels(), st.data())
def test_refinement_gives_a_channel_or_a_gain_that_separates(a, data):
    processed, b = cascade(a, data.draw(channels(a.shape[1]))), data.draw(channels(len(a)))
    assert cascade(a, refinement(a, processed)) == processed
    if isinstance(evidence := refinement(a, b), Channel):
        assert cascade(a, evidence) == b
    else:
        ours, theirs = (Joint.from_channel(Prior.uniform(len(a)), system) for system in (a, b))
        assert 0 == min(evidence.entries) < max(evidence.entries) == 1
        assert posterior_vulnerability(ours, evidence) < posterior_vulnerability(theirs, evidence)
