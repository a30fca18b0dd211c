"""Claims of fixed size, certified by a statement for every size. Never regenerate them."""

from qifproof import (
    Joint,
    assume,
    bayes_security,
    capacity,
    channels,
    distributions,
    g_flow,
    gains,
    is_ldp,
    lemma,
    reals,
    vulnerability,
)


@lemma(prior=distributions(5), channel=channels(5, 4), gain=gains(2, 5, low=0))
def general_miracle(prior, channel, gain):
    assume(vulnerability(prior, gain=gain) > 0)
    return g_flow(Joint.from_channel(prior, channel), gain) <= capacity(channel)


@lemma(channel=channels(3, 4), k=reals(1))
def general_security(channel, k):
    assume(is_ldp(channel, k))
    return bayes_security(channel) >= 2 / (1 + k)
