"""The channels along a Markov chain X → Y → Z. A channel from X needs every value of X to occur.

Topic: Markov chains.
"""

from qifproof import (
    Channel,
    all_of,
    assume,
    capacity,
    cascade,
    channels,
    dobrushin,
    for_all,
    is_ldp,
    lemma,
    parity_gap,
    ratio,
    require,
    sum_over,
    use,
)
from qifproof.rv import P, has_full_support, law, markov_chain

from .dobrushin import dobrushin_is_from_zero_to_one, dobrushin_is_submultiplicative
from .parity import preprocessing_for_the_parity_gap
from .privacy import (
    DELTA,
    K,
    postprocessing_keeps_ldp,
    postprocessing_keeps_pure_ldp,
    preprocessing_keeps_ldp,
    preprocessing_keeps_pure_ldp,
)
from .shannon import THREE, TWO
from .side_information import channels_of_a_markov_chain_form_a_cascade

CHANNELS = channels("n", "m")


@lemma(c=CHANNELS, d=CHANNELS)
def equal_channels_have_equal_dobrushin(c, d):
    """If C = D, then η(C) = η(D)."""
    assume(c == d)
    return dobrushin(c) == dobrushin(d)


@lemma(c=CHANNELS, d=CHANNELS)
def equal_channels_have_equal_parity_gaps(c, d):
    """If C = D, then γ(C) = γ(D)."""
    assume(c == d)
    return parity_gap(c) == parity_gap(d)


@lemma(c=CHANNELS, d=CHANNELS, k=K)
def equal_channels_share_pure_ldp(c, d, k):
    """If C = D, and D is LDP, so is C."""
    assume(c == d, is_ldp(d, k))
    return is_ldp(c, k)


@lemma(c=CHANNELS, d=CHANNELS, k=K, delta=DELTA)
def equal_channels_share_ldp(c, d, k, delta):
    """If C = D, and D is (ε, δ)-LDP, so is C."""
    assume(c == d, is_ldp(d, k, delta))
    return is_ldp(c, k, delta)


def is_a_channel(table):
    inputs, outputs = table.axes
    return all_of(
        for_all(table.axes, lambda x, y: table[x, y] >= 0),
        for_all(inputs, lambda x: sum_over(outputs, lambda y: table[x, y]) == 1),
    )


@lemma(first=CHANNELS, second=channels("m", "l"))
def a_cascade_is_a_channel(first, second):
    """Each row of C·R is a distribution."""
    return is_a_channel(cascade(first, second))


@lemma(**TWO)
def a_conditional_law_is_a_channel(X, Y):
    """P(y | x) is a distribution for each x."""
    assume(has_full_support(X))
    return is_a_channel(law(Y, given=X))


@lemma(**TWO)
def a_law_has_the_capacity_of_its_channel(X, Y):
    """The joint law of X and Y has the ML of the channel from X to Y."""
    assume(has_full_support(X))
    return capacity(law(X, Y)) == capacity(law(Y, given=X))


@lemma(**TWO)
def a_law_has_the_additive_capacity_of_its_channel(X, Y):
    """The joint law of X and Y has the ML⁺ of the channel from X to Y."""
    assume(has_full_support(X))
    return capacity(law(X, Y), additive=True) == capacity(law(Y, given=X), additive=True)


@lemma(**TWO)
def a_law_has_the_parity_gap_of_its_channel(X, Y):
    """The joint law of X and Y has the parity gap of the channel from X to Y."""
    assume(has_full_support(X))
    return parity_gap(law(X, Y)) == parity_gap(law(Y, given=X))


def any_link(Y, Z):
    """The channel from Y to Z. A value of Y that never occurs gets the law of Z as its row."""

    def entry(y, z):
        return ratio(P(Y == y, Z == z), P(Y == y), if_zero=P(Z == z))

    return Channel.from_function(Y.axis, Z.axis, entry)


@lemma(**THREE)
def a_markov_chain_processes_its_first_link(X, Y, Z):
    """If X → Y → Z, then the channel from X to Z is a cascade, even if some y never occurs."""
    assume(markov_chain(X, Y, Z), has_full_support(X))
    return law(Z, given=X) == cascade(law(Y, given=X), any_link(Y, Z))


def as_a_channel(X, Y):
    use(a_conditional_law_is_a_channel, X=X, Y=Y)
    require(is_a_channel(law(Y, given=X)))


def as_channels(X, Y, Z, second):
    first = law(Y, given=X)
    as_a_channel(X, Y)
    as_a_channel(X, Z)
    use(a_cascade_is_a_channel, first=first, second=second)
    return first, second


def as_postprocessing(X, Y, Z):
    """The two links, of which only the first needs all its inputs to occur."""
    use(a_markov_chain_processes_its_first_link, X=X, Y=Y, Z=Z)
    return as_channels(X, Y, Z, any_link(Y, Z))


def as_two_links(X, Y, Z):
    use(channels_of_a_markov_chain_form_a_cascade, X=X, Y=Y, Z=Z)
    as_a_channel(Y, Z)
    return as_channels(X, Y, Z, law(Z, given=Y))


def contracts(X, Z, first, second):
    use(equal_channels_have_equal_dobrushin, c=law(Z, given=X), d=cascade(first, second))
    use(dobrushin_is_submultiplicative, first=first, second=second)


def the_second_link_does_not_expand(X, Y, Z):
    first, second = as_postprocessing(X, Y, Z)
    contracts(X, Z, first, second)
    use(dobrushin_is_from_zero_to_one, channel=first)
    use(dobrushin_is_from_zero_to_one, channel=second)


@lemma(**THREE, by=the_second_link_does_not_expand)
def a_markov_chain_lowers_dobrushin(X, Y, Z):
    """If X → Y → Z, then η from X to Z is at most η from X to Y.

    Known as: Data processing inequality for Dobrushin's coefficient, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z), has_full_support(X))
    return dobrushin(law(Z, given=X)) <= dobrushin(law(Y, given=X))


@lemma(**THREE, by=lambda X, Y, Z: contracts(X, Z, *as_two_links(X, Y, Z)))
def dobrushin_is_submultiplicative_along_a_markov_chain(X, Y, Z):
    """If X → Y → Z, then η from X to Z is at most the product of those of the two links."""
    assume(markov_chain(X, Y, Z), has_full_support(X), has_full_support(Y))
    return dobrushin(law(Z, given=X)) <= dobrushin(law(Y, given=X)) * dobrushin(law(Z, given=Y))


def by_preprocessing_the_gap(X, Y, Z):
    first, second = as_two_links(X, Y, Z)
    use(equal_channels_have_equal_parity_gaps, c=law(Z, given=X), d=cascade(first, second))
    use(preprocessing_for_the_parity_gap, processing=first, channel=second)
    use(a_law_has_the_parity_gap_of_its_channel, X=X, Y=Z)
    use(a_law_has_the_parity_gap_of_its_channel, X=Y, Y=Z)


@lemma(**THREE, by=by_preprocessing_the_gap)
def a_markov_chain_has_at_most_the_parity_gap_of_its_last_link(X, Y, Z):
    """If X → Y → Z, then Z has no wider parity gap between the values of X than of Y."""
    assume(markov_chain(X, Y, Z), has_full_support(X), has_full_support(Y))
    return parity_gap(law(X, Z)) <= parity_gap(law(Y, Z))


def by_postprocessing_pure_ldp(X, Y, Z, k):
    first, second = as_postprocessing(X, Y, Z)
    use(postprocessing_keeps_pure_ldp, channel=first, processing=second, k=k)
    use(equal_channels_share_pure_ldp, c=law(Z, given=X), d=cascade(first, second), k=k)


@lemma(**THREE, k=K, by=by_postprocessing_pure_ldp)
def a_markov_chain_keeps_pure_ldp_of_its_first_link(X, Y, Z, k):
    """If X → Y → Z, and the channel from X to Y is LDP, so is that from X to Z."""
    assume(markov_chain(X, Y, Z), has_full_support(X))
    assume(is_ldp(law(Y, given=X), k))
    return is_ldp(law(Z, given=X), k)


def by_preprocessing_pure_ldp(X, Y, Z, k):
    first, second = as_two_links(X, Y, Z)
    use(preprocessing_keeps_pure_ldp, processing=first, channel=second, k=k)
    use(equal_channels_share_pure_ldp, c=law(Z, given=X), d=cascade(first, second), k=k)


@lemma(**THREE, k=K, by=by_preprocessing_pure_ldp)
def a_markov_chain_keeps_pure_ldp_of_its_last_link(X, Y, Z, k):
    """If X → Y → Z, and the channel from Y to Z is LDP, so is that from X to Z."""
    assume(markov_chain(X, Y, Z), has_full_support(X), has_full_support(Y))
    assume(is_ldp(law(Z, given=Y), k))
    return is_ldp(law(Z, given=X), k)


def by_postprocessing_ldp(X, Y, Z, k, delta):
    first, second = as_postprocessing(X, Y, Z)
    use(postprocessing_keeps_ldp, channel=first, processing=second, k=k, delta=delta)
    use(equal_channels_share_ldp, c=law(Z, given=X), d=cascade(first, second), k=k, delta=delta)


@lemma(**THREE, k=K, delta=DELTA, by=by_postprocessing_ldp)
def a_markov_chain_keeps_ldp_of_its_first_link(X, Y, Z, k, delta):
    """If X → Y → Z, and the channel from X to Y is (ε, δ)-LDP, so is that from X to Z."""
    assume(markov_chain(X, Y, Z), has_full_support(X))
    assume(is_ldp(law(Y, given=X), k, delta))
    return is_ldp(law(Z, given=X), k, delta)


def by_preprocessing_ldp(X, Y, Z, k, delta):
    first, second = as_two_links(X, Y, Z)
    use(preprocessing_keeps_ldp, processing=first, channel=second, k=k, delta=delta)
    use(equal_channels_share_ldp, c=law(Z, given=X), d=cascade(first, second), k=k, delta=delta)


@lemma(**THREE, k=K, delta=DELTA, by=by_preprocessing_ldp)
def a_markov_chain_keeps_ldp_of_its_last_link(X, Y, Z, k, delta):
    """If X → Y → Z, and the channel from Y to Z is (ε, δ)-LDP, so is that from X to Z."""
    assume(markov_chain(X, Y, Z), has_full_support(X), has_full_support(Y))
    assume(is_ldp(law(Z, given=Y), k, delta))
    return is_ldp(law(Z, given=X), k, delta)
