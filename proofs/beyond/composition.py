"""What post-processing does to direct flow and to the parity gap.

Topic: Fairness.
"""

from fractions import Fraction
from itertools import combinations

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    bayes_flow,
    cascade,
    channels,
    distributions,
    lemma,
    parity_gap,
    require,
    use,
)


def before_and_after(prior, channel, processing):
    processed = cascade(channel, processing)
    return Joint.from_channel(prior, channel), Joint.from_channel(prior, processed)


@lemma(prior=distributions(2), channel=channels(2, 2), processing=channels(2, 2), expect="refuted")
def processing_never_raises_direct_flow(prior, channel, processing):
    """C·R has no more direct Bayes flow than C.

    The duality does not carry data processing over: it exchanges groups and outcomes, so it speaks
    of noise on the groups. `processing_can_create_direct_flow` has a counterexample.

    What holds instead: `processing_can_create_direct_flow`, `data_processing_for_bayes_flow`.
    """
    before, after = before_and_after(prior, channel, processing)
    return bayes_flow(after.T) <= bayes_flow(before.T)


@lemma()
def processing_can_create_direct_flow():
    """With a uniform prior, R = (2/3,1/3; 0,1) takes C = (1,0; 1/2,1/2) from 1 to 4/3."""
    channel, processing = Channel([[1, 0], ["1/2", "1/2"]]), Channel([["2/3", "1/3"], [0, 1]])
    before, after = before_and_after(Prior.uniform(2), channel, processing)
    return all_of(bayes_flow(before.T) == 1, bayes_flow(after.T) == Fraction(4, 3))


@lemma(channel=channels(2, "m"), processing=channels("m", "m"), sizes=[2, 3])
def processing_never_widens_the_parity_gap(channel, processing):
    """With two groups and up to three classes, C·R has no wider parity gap than C."""
    return parity_gap(cascade(channel, processing)) <= parity_gap(channel)


@lemma(channel=channels(3, 3), processing=channels(3, 3))
def processing_never_widens_the_gap_of_three_groups(channel, processing):
    """With three groups and three classes, C·R has no wider parity gap than C.

    The gap is that of some two groups.
    """
    for pair in map(Channel, combinations(channel, 2)):
        use(processing_never_widens_the_parity_gap, channel=pair, processing=processing)
        require(parity_gap(pair) <= parity_gap(channel))
        require(parity_gap(cascade(pair, processing)) <= parity_gap(channel))
    return parity_gap(cascade(channel, processing)) <= parity_gap(channel)


@lemma(channel=channels(2, 4), processing=channels(4, 2), expect="refuted")
def processing_four_classes_never_widens_the_parity_gap(channel, processing):
    """With two groups and four classes, C·R has no wider parity gap than C.

    It fails because the gap is taken class by class, and merging two classes can add theirs.

    What holds instead: `processing_never_widens_the_parity_gap`, `dobrushin_is_submultiplicative`.
    """
    return parity_gap(cascade(channel, processing)) <= parity_gap(channel)
