"""Standard results on fairness criteria: what they exclude, cost and protect.

A confusion matrix has true labels as rows and predictions as columns. A result on two of them
holds for every pair of groups, however many there are.
"""

from fractions import Fraction

from qifproof import (
    Joint,
    Prior,
    all_of,
    assume,
    cascade,
    channels,
    distributions,
    false_negative_rate,
    false_positive_rate,
    iff,
    implies,
    joints,
    lemma,
    parity_gap,
    positive_predictive_value,
    posterior_vulnerability,
    require,
)

CONFUSIONS, SIZES = joints(2, 2), [2, 3]
SQUARE, BASE_RATES = joints("n", "n"), distributions("n", full_support=True)
RATES = positive_predictive_value, false_positive_rate, false_negative_rate


def base_rate(confusion):
    return confusion.prior[0]


def has_every_label(*confusions):
    return all_of(*(p > 0 for confusion in confusions for p in confusion.prior))


def rates_are_defined(confusion):
    return all_of(has_every_label(confusion), confusion.T.prior[0] > 0)


def equal_rates(first, second):
    return all_of(*(rate(first) == rate(second) for rate in RATES))


@lemma(confusion=CONFUSIONS)
def predictive_value_ties_the_error_rates(confusion):
    """Chouldechova's identity: FPR = p/(1−p) · (1−PPV)/PPV · (1−FNR), with base rate p."""
    p = base_rate(confusion)
    assume(confusion[0, 0] > 0, p < 1)
    ppv, fpr, fnr = (rate(confusion) for rate in RATES)
    return fpr == p / (1 - p) * (1 - ppv) / ppv * (1 - fnr)


@lemma(first=CONFUSIONS, second=CONFUSIONS, expect="refuted")
def equal_rates_always_force_equal_base_rates(first, second):
    """Equal PPV, FPR and FNR need equal base rates.

    This is the popular wording. It fails only where the PPV is 0 or 1.
    """
    assume(rates_are_defined(first), rates_are_defined(second))
    return implies(equal_rates(first, second), base_rate(first) == base_rate(second))


@lemma()
def perfect_precision_allows_unequal_base_rates():
    """(TP, FP, FN, TN) = (1, 0, 1, 2) and (1, 0, 1, 1) share all three rates."""
    first, second = Joint.from_counts([[1, 1], [0, 2]]), Joint.from_counts([[1, 1], [0, 1]])
    return all_of(equal_rates(first, second), base_rate(first) != base_rate(second))


@lemma(first=CONFUSIONS, second=CONFUSIONS)
def equal_rates_force_equal_base_rates(first, second):
    """Equal PPV, FPR and FNR need equal base rates, unless the PPV is 0 or 1."""
    assume(rates_are_defined(first), rates_are_defined(second))
    assume(positive_predictive_value(first) > 0, positive_predictive_value(first) < 1)
    return implies(equal_rates(first, second), base_rate(first) == base_rate(second))


def independence(first, second):
    """Statistical parity: the groups get each prediction equally often."""
    return first.T.prior == second.T.prior


def separation(first, second):
    """Equalized odds: given the label, the groups get each prediction equally often."""
    return first.channel == second.channel


def sufficiency(first, second):
    """Equal predictive values: given the prediction, the groups have each label equally often."""
    return separation(first.T, second.T)


@lemma(first=SQUARE, second=SQUARE, sizes=SIZES)
def independence_excludes_sufficiency(first, second):
    """Independence and sufficiency hold together only with equal base rates."""
    assume(has_every_label(first.T, second.T), independence(first, second))
    return implies(sufficiency(first, second), first.prior == second.prior)


@lemma(first=CONFUSIONS, second=CONFUSIONS)
def independence_excludes_separation(first, second):
    """With two labels, independence and separation hold together only with equal base rates.

    The prediction is assumed to depend on the label.
    """
    assume(has_every_label(first, second))
    assume(parity_gap(first) > 0, independence(first, second))
    return implies(separation(first, second), first.prior == second.prior)


@lemma(first=joints(3, 2), second=joints(3, 2), expect="refuted")
def independence_excludes_separation_with_three_labels(first, second):
    """With three labels, independence and separation hold together only with equal base rates.

    The prediction is assumed to depend on the label. It fails because two different mixtures of
    three labels can get the same predictions.
    """
    assume(has_every_label(first, second))
    assume(parity_gap(first) > 0, independence(first, second))
    return implies(separation(first, second), first.prior == second.prior)


@lemma(
    ours=BASE_RATES, theirs=BASE_RATES, shared=channels("n", "n", full_support=True), sizes=SIZES
)
def separation_excludes_sufficiency(ours, theirs, shared):
    """Under separation by a channel without zeros, sufficiency holds only with equal base rates."""
    first, second = Joint.from_channel(ours, shared), Joint.from_channel(theirs, shared)
    # By Bayes' rule for the first prediction alone, the two lists of base rates are proportional.
    scaled = [ours[y] * second.T.prior[0] == theirs[y] * first.T.prior[0] for y in range(len(ours))]
    require(implies(all_of(*scaled), ours == theirs))
    for y, proportional in enumerate(scaled):
        require(implies(first.T.channel[0, y] == second.T.channel[0, y], proportional))
    return implies(sufficiency(first, second), ours == theirs)


@lemma(first=CONFUSIONS, second=CONFUSIONS, expect="refuted")
def separation_excludes_sufficiency_with_empty_cells(first, second):
    """Even with empty cells, separation and sufficiency hold together only with equal base rates.

    It fails because a perfect classifier satisfies both, whatever the base rates.
    """
    assume(has_every_label(first, second, first.T, second.T))
    both = all_of(separation(first, second), sufficiency(first, second))
    return implies(both, first.prior == second.prior)


@lemma(first=SQUARE, second=SQUARE, sizes=SIZES)
def parity_costs_the_gap_in_base_rates(first, second):
    """Under parity, two groups' error rates sum to at least the total variation of their labels."""
    assume(independence(first, second))
    errors = (1 - sum(group[y, y] for y in range(len(group))) for group in (first, second))
    gap = sum(abs(p - q) for p, q in zip(first.prior, second.prior, strict=True)) / 2
    return sum(errors) >= gap


def best_balanced_accuracy(channel):
    return posterior_vulnerability(Joint.from_channel(Prior.uniform(len(channel)), channel))


@lemma(channel=channels("n", "n"), attack=channels("n", "n"), sizes=SIZES)
def no_attack_beats_the_bayes_guess(channel, attack):
    """No attack on the group has a balanced accuracy above V(uniform ▷ C), the Bayes guess's."""
    guesses, n = cascade(channel, attack), len(channel)
    return sum(guesses[x, x] for x in range(n)) / n <= best_balanced_accuracy(channel)


@lemma(channel=channels("n", "n"), sizes=SIZES)
def parity_holds_iff_attacks_only_guess(channel):
    """Among n groups, parity holds iff the best attack on the group has balanced accuracy 1/n."""
    chance = Fraction(1, len(channel))
    return iff(parity_gap(channel) == 0, best_balanced_accuracy(channel) == chance)
