"""Bayes security β*: the least ratio of the adversary's error after and before observing.

Topic: Contraction and Bayes security.
"""

from fractions import Fraction
from itertools import combinations, product

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    any_of,
    bayes_security,
    channels,
    distributions,
    lemma,
    maximum,
    minimum,
    parallel,
    posterior_vulnerability,
    require,
    use,
    vulnerability,
)

CHANNELS, SIZES = channels("n", "n"), [2, 3]


def errors(prior, channel):
    """The Bayes error of a guess at the secret, before and after observing."""
    joint = Joint.from_channel(prior, channel)
    return 1 - vulnerability(prior), 1 - posterior_vulnerability(joint)


@lemma(prior=distributions("n"), channel=CHANNELS, sizes=SIZES)
def bayes_security_bounds_the_error_ratio(prior, channel):
    """Whatever the prior, observing leaves at least the share β* of the Bayes error."""
    before, after = errors(prior, channel)
    return after >= bayes_security(channel) * before


def pairs(channel):
    """The channel restricted to each two secrets. Its β* is the least of theirs."""
    return [Channel(rows) for rows in combinations(channel, 2)]


@lemma(channel=CHANNELS, sizes=SIZES)
def bayes_security_is_attained_on_two_secrets(channel):
    """Some prior that is uniform on two secrets leaves exactly the share β* of the Bayes error."""
    secrets, shares = range(len(channel)), []
    for chosen, pair in zip(combinations(secrets, 2), pairs(channel), strict=True):
        before, after = errors(Prior(Fraction(x in chosen, 2) for x in secrets), channel)
        shares.append(after / before)
        require(shares[-1] == bayes_security(pair))
    return any_of(*(share == bayes_security(channel) for share in shares))


def total_variation(ours, theirs):
    return sum(abs(p - q) for p, q in zip(ours, theirs, strict=True)) / 2


@lemma(channel=CHANNELS, sizes=SIZES)
def bayes_security_is_one_minus_total_variation(channel):
    """β* is 1 − the largest total variation between two rows."""
    for pair in pairs(channel):
        require(bayes_security(pair) == 1 - total_variation(*pair))
    largest = maximum(*(total_variation(*pair) for pair in pairs(channel)))
    return bayes_security(channel) == 1 - largest


@lemma(left=channels(2, "m"), right=channels(2, "m"), sizes=SIZES)
def parallel_bayes_security_is_at_least_the_product(left, right):
    """For two secrets, β*(C‖D) ≥ β*(C)·β*(D)."""
    for (a, b), (c, d) in product(left.columns, right.columns):
        require(minimum(a * c, b * d) >= minimum(a, b) * minimum(c, d))
    return bayes_security(parallel(left, right)) >= bayes_security(left) * bayes_security(right)


@lemma(left=channels(3, 3), right=channels(3, 3))
def parallel_bayes_security_of_three_secrets(left, right):
    """For three secrets, β*(C‖D) ≥ β*(C)·β*(D), since β* is that of some two."""
    require(all_of(bayes_security(left) >= 0, bayes_security(right) >= 0))
    least = bayes_security(left) * bayes_security(right)
    restricted = list(zip(pairs(left), pairs(right), strict=True))
    for ours, theirs in restricted:
        require(bayes_security(ours) * bayes_security(theirs) >= least)
    for ours, theirs in restricted:
        use(parallel_bayes_security_is_at_least_the_product, left=ours, right=theirs)
    return bayes_security(parallel(left, right)) >= least
