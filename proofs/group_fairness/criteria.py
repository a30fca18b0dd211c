"""Demographic parity and equality of odds. A three-way joint is indexed [Y, S, Ŷ], and R is Ŷ.

Topic: Fairness.
"""

from qifproof import (
    all_of,
    assume,
    bundled,
    capacity,
    equalized_odds_gap,
    iff,
    joints,
    lemma,
    misprint,
    not_,
    parity_gap,
    stratified_joints,
    use,
)
from qifproof.rv import independent, random_variables

from ._source import EXCERPT

ACCURACY = {"label": "Remarks on demographic parity", "key": "parity-equalises-accuracy"}
ERRORS = {"label": "Remarks on demographic parity", "key": "parity-forces-unequal-errors"}
LABELLED = stratified_joints(2, 2, 2)
BINARY, BITS = (0, 1), random_variables(2)


def rate(joint, prediction, group, label):
    """P(Ŷ = prediction | S = group, Y = label)."""
    return joint[label, group, prediction] / sum(joint[label, group])


def assume_each_group_has_both_labels(joint):
    assume(*(sum(row) > 0 for layer in joint for row in layer))


@lemma(joint=joints(2, 2), source=EXCERPT.states("Demographic parity", key="parity-level"))
def parity_level_is_reverse_additive_capacity(joint):
    """The demPar-level is the parity gap γ, and so the reverse additive capacity.

    It is the same whichever of the two predictions it is computed from.
    """
    assume(*(p > 0 for p in joint.prior))
    levels = [abs(first - second) for first, second in joint.channel.columns]
    gamma = parity_gap(joint)
    return all_of(*(level == gamma for level in levels), capacity(joint, additive=True) == gamma)


@lemma(joint=LABELLED, source=EXCERPT.states("Equality of odds", key="odds-definitions-agree"))
def equality_of_odds_is_equalized_odds(joint):
    """Equal rates for every prediction and label is the same as equal TPR and equal FPR.

    The latter is Definition 18 of Nogueira 2023, and says that the equalized odds gap is 0.
    """
    assume_each_group_has_both_labels(joint)

    def equal_rates(prediction):
        return all_of(
            *(rate(joint, prediction, 0, y) == rate(joint, prediction, 1, y) for y in BINARY)
        )

    odds = all_of(*map(equal_rates, BINARY))
    return all_of(iff(odds, equal_rates(0)), iff(odds, equalized_odds_gap(joint) == 0))


def by_the_exclusion(S, Y, R):
    use(bundled("independence_and_separation_need_equal_base_rates"), S=S, Y=Y, R=R)


@lemma(S=BITS, Y=BITS, R=BITS, source=EXCERPT.reads(**ERRORS), by=by_the_exclusion)
def parity_and_equal_odds_need_a_useless_prediction(S, Y, R):
    """With unequal base rates, parity and equality of odds hold together only if Ŷ ⊥ Y.

    The excerpt says that parity may give the groups different rates. It must, but for this case.
    """
    assume(not_(independent(Y, S)), independent(R, S), independent(R, S, given=Y))
    return independent(R, Y)


@lemma(joint=LABELLED, source=EXCERPT.states(**ACCURACY), expect="refuted")
def parity_equalises_accuracy_as_printed(joint):
    """Demographic parity gives each group the same number of correct predictions.

    This is read as the same share. If Y = S, a constant prediction has parity, and is always right
    in one group and never in the other. "Positive predictions" is probably meant.
    """
    sizes = joint.marginal.prior
    assume(*(size > 0 for size in sizes))
    assume(parity_gap(joint.marginal) == 0)
    first, second = (sum(joint[y, s, y] for y in BINARY) / sizes[s] for s in BINARY)
    return first == second


@lemma(joint=LABELLED, source=EXCERPT.corrected(**ACCURACY))
def parity_equalises_positive_predictions(joint):
    """Demographic parity holds iff each group has the same share of positive predictions."""
    sizes = joint.marginal.prior
    assume(*(size > 0 for size in sizes))
    first, second = (sum(joint[y, s, 0] for y in BINARY) / sizes[s] for s in BINARY)
    return iff(parity_gap(joint.marginal) == 0, first == second)


misprint(
    EXCERPT,
    ACCURACY["label"],
    printed="“the number of correct prediction”",
    intended="“the share of positive predictions”",
    why="That is what the definition before it equalises. A constant prediction has parity, and "
    "may be always right in one group and never in the other.",
    key=ACCURACY["key"],
)
