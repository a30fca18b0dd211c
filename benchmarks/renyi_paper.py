"""The results on finite alphabets of Mironov, "Rényi differential privacy" (CSF 2017), in order.

None has a middle step. p and q are a mechanism's outputs on two adjacent inputs. Each claim adds
that its divergences are finite, which the paper leaves to the value ∞. Proposition 4 and
Corollary 1 are about n different mechanisms, and cannot be stated. Propositions 6 and 7 add real
noise.

`python benchmarks/reach.py hard --claims benchmarks/renyi_paper.py` tries them all.
"""

from fractions import Fraction

from qifproof import (
    Joint,
    Prior,
    assume,
    channels,
    distributions,
    events,
    exp,
    for_all,
    hockey_stick,
    is_dominated,
    lemma,
    log,
    pushforward,
    reals,
    renyi_divergence,
    sum_over,
)

ANY, FULL = distributions("n"), distributions("n", full_support=True)
CHANNELS, ORDERS, LEVELS = channels("n", "m"), reals(1, exclusive=True), reals(0)
SHARES = reals(0, 1, exclusive=True)


def is_within(p, q, epsilon):
    """D_∞(p‖q) ≤ ε."""
    return for_all(p.axes, lambda x: p[x] <= exp(epsilon) * q[x])


@lemma(p=ANY, q=ANY, g=CHANNELS, alpha=ORDERS, epsilon=LEVELS)
def post_processing(p, q, g, alpha, epsilon):
    """A randomized function of an (α, ε)-RDP mechanism's output is (α, ε)-RDP."""
    assume(is_dominated(p, q))
    assume(renyi_divergence(p, q, alpha) <= epsilon)
    return renyi_divergence(pushforward(p, g), pushforward(q, g), alpha) <= epsilon


@lemma(p=ANY, q=ANY, c=CHANNELS, d=CHANNELS, alpha=ORDERS, epsilon1=LEVELS, epsilon2=LEVELS)
def proposition_1(p, q, c, d, alpha, epsilon1, epsilon2):
    """Under adaptive composition the levels add up."""
    assume(is_dominated(p, q), is_dominated(c, d))
    assume(renyi_divergence(p, q, alpha) <= epsilon1)
    assume(for_all(p.axes, lambda x: renyi_divergence(c[x], d[x], alpha) <= epsilon2))
    both = renyi_divergence(Joint.from_channel(p, c), Joint.from_channel(q, d), alpha)
    return both <= epsilon1 + epsilon2


@lemma(p=FULL, r=FULL, q=FULL, alpha=reals(4), epsilon=LEVELS)
def proposition_2(p, r, q, alpha, epsilon):
    """Group privacy, for two steps only: (α, ε)-RDP gives (α/2, 3ε)-RDP."""
    assume(renyi_divergence(p, r, alpha) <= epsilon, renyi_divergence(r, q, alpha) <= epsilon)
    return renyi_divergence(p, q, alpha / 2) <= 3 * epsilon


@lemma(p=ANY, q=ANY, alpha=ORDERS, epsilon=LEVELS, delta=SHARES)
def proposition_3(p, q, alpha, epsilon, delta):
    """(α, ε)-RDP implies (ε + log(1/δ)/(α − 1), δ)-DP."""
    assume(is_dominated(p, q))
    assume(renyi_divergence(p, q, alpha) <= epsilon)
    return hockey_stick(p, q, exp(epsilon + log(1 / delta) / (alpha - 1))) <= delta


@lemma(p=ANY, q=ANY, alpha=ORDERS, epsilon=LEVELS)
def lemma_1(p, q, alpha, epsilon):
    """ε-DP implies (α, 2αε²)-RDP."""
    assume(is_within(p, q, epsilon), is_within(q, p, epsilon))
    return renyi_divergence(p, q, alpha) <= 2 * alpha * epsilon**2


@lemma(t=SHARES, alpha=ORDERS)
def proposition_5(t, alpha):
    """The level of randomized response that tells the truth with probability t."""
    powers = t**alpha * (1 - t) ** (1 - alpha) + (1 - t) ** alpha * t ** (1 - alpha)
    divergence = renyi_divergence(Prior([t, 1 - t]), Prior([1 - t, t]), alpha)
    return divergence <= log(powers) / (alpha - 1)


@lemma(p=ANY, q=ANY, alpha=ORDERS)
def proposition_8(p, q, alpha):
    """D_α ≥ 0."""
    assume(is_dominated(p, q))
    return renyi_divergence(p, q, alpha) >= 0


@lemma(p=ANY, q=ANY, alpha=ORDERS, beta=ORDERS)
def proposition_9(p, q, alpha, beta):
    """D_α ≤ D_β, for α < β."""
    assume(is_dominated(p, q), alpha < beta)
    return renyi_divergence(p, q, alpha) <= renyi_divergence(p, q, beta)


@lemma(p=FULL, q=FULL, event=events("n"), alpha=ORDERS)
def proposition_10(p, q, event, alpha):
    """P(A) ≤ (exp(D_α(P‖Q))·Q(A))^((α−1)/α)."""
    ours, theirs = (sum_over(p.axes, lambda x, law=law: event[x] * law[x]) for law in (p, q))
    return ours <= (exp(renyi_divergence(p, q, alpha)) * theirs) ** ((alpha - 1) / alpha)


@lemma(p=FULL, q=FULL, r=FULL, alpha=ORDERS, s=ORDERS, t=ORDERS)
def proposition_11(p, q, r, alpha, s, t):
    """The weak triangle inequality, for conjugate exponents s and t."""
    assume(1 / s + 1 / t == 1)
    first = (alpha - 1 / s) / (alpha - 1) * renyi_divergence(p, r, s * alpha)
    return renyi_divergence(p, q, alpha) <= first + renyi_divergence(r, q, t * (alpha - 1 / s))


@lemma(p=FULL, q=FULL, r=FULL, alpha=ORDERS)
def corollary_4_1(p, q, r, alpha):
    """The same with both exponents at 2."""
    first = (alpha - Fraction(1, 2)) / (alpha - 1) * renyi_divergence(p, r, 2 * alpha)
    return renyi_divergence(p, q, alpha) <= first + renyi_divergence(r, q, 2 * alpha - 1)


@lemma(p=FULL, q=FULL, r=FULL, alpha=ORDERS, epsilon=LEVELS)
def corollary_4_2(p, q, r, alpha, epsilon):
    """D_α(P‖Q) ≤ α/(α − 1)·D_∞(P‖R) + D_α(R‖Q)."""
    assume(is_within(p, r, epsilon))
    bound = alpha / (alpha - 1) * epsilon + renyi_divergence(r, q, alpha)
    return renyi_divergence(p, q, alpha) <= bound


@lemma(p=FULL, q=FULL, r=FULL, alpha=ORDERS, epsilon=LEVELS)
def corollary_4_3(p, q, r, alpha, epsilon):
    """D_α(P‖Q) ≤ D_α(P‖R) + D_∞(R‖Q)."""
    assume(is_within(r, q, epsilon))
    return renyi_divergence(p, q, alpha) <= renyi_divergence(p, r, alpha) + epsilon
