"""What the criteria of group fairness imply and exclude, for any number of groups.

S is the group, Y the true label and R the prediction or score. Independence, or parity, is R ⊥ S.
Separation, or equalized odds, is R ⊥ S | Y, and sufficiency is Y ⊥ S | R. Equal base rates are
Y ⊥ S.

Topic: Fairness.
"""

from functools import partial

from qifproof import (
    Vector,
    all_of,
    any_of,
    assume,
    dobrushin,
    for_all,
    implies,
    is_distribution,
    lemma,
    not_,
    parity_gap,
    reals,
    require,
    sum_over,
    total_variation,
    use,
    vectors,
)
from qifproof.rv import E, P, has_full_support, independent, law, markov_chain, random_variables

from .parity import dobrushin_caps_the_parity_gap
from .side_information_channels import (
    a_law_has_the_parity_gap_of_its_channel,
    a_markov_chain_lowers_dobrushin,
    as_a_channel,
)
from .statistical_independence import intersection_rule

GROUPS, LABELS, PREDICTIONS = (random_variables(size) for size in "nml")
BINARY = random_variables(2)


@lemma(S=GROUPS, Y=LABELS, R=PREDICTIONS)
def separation_and_equal_base_rates_give_parity(S, Y, R):
    """Equalized odds and equal base rates give parity."""
    assume(independent(R, S, given=Y), independent(Y, S))
    return independent(R, S)


@lemma(S=GROUPS, Y=LABELS, R=PREDICTIONS)
def independence_and_sufficiency_need_equal_base_rates(S, Y, R):
    """Independence and sufficiency hold together only with equal base rates.

    Known as: Impossibility of independence with sufficiency.
    """
    assume(independent(R, S), independent(Y, S, given=R))
    return independent(Y, S)


@lemma(S=GROUPS, Y=LABELS, R=PREDICTIONS, by=lambda S, Y, R: use(intersection_rule, X=S, Y=Y, Z=R))
def separation_and_sufficiency_need_equal_base_rates(S, Y, R):
    """If every label gets every prediction, separation and sufficiency need equal base rates.

    Known as: Impossibility of separation with sufficiency.
    """
    assume(has_full_support(Y, R), independent(R, S, given=Y), independent(Y, S, given=R))
    return independent(Y, S)


def by_the_need(S, Y, R):
    use(separation_and_sufficiency_need_equal_base_rates, S=S, Y=Y, R=R)
    require(has_full_support(Y, R))


@lemma(S=GROUPS, Y=LABELS, R=PREDICTIONS, by=by_the_need)
def unequal_base_rates_exclude_separation_or_sufficiency(S, Y, R):
    """With full support, separation and sufficiency together imply equal base rates."""
    assume(has_full_support(S, Y, R))
    both = all_of(independent(R, S, given=Y), independent(Y, S, given=R))
    return implies(both, independent(Y, S))


def covariance(Y, X, x):
    """Of a bit Y = 0 and the event X = x."""
    return P(X == x, Y == 0) * P(Y == 1) - P(X == x, Y == 1) * P(Y == 0)


def has_no_covariance(Y, X):
    return for_all(X.axis, lambda x: covariance(Y, X, x) == 0)


def by_the_norm(a, b):
    norm = sum_over(a.axes, lambda x: a[x] ** 2)
    require(for_all(a.axes, lambda x: a[x] ** 2 <= norm))
    require(implies(norm == 0, for_all(a.axes, lambda x: a[x] == 0)))
    require(norm != 0)
    require(for_all(b.axes, lambda y: norm * b[y] == 0))


@lemma(a=vectors("n"), b=vectors("m"), by=by_the_norm)
def a_zero_outer_product_has_a_zero_factor(a, b):
    """If a[x]·b[y] = 0 for all x and y, and a is not 0, then b = 0."""
    assume(for_all(a.axes + b.axes, lambda x, y: a[x] * b[y] == 0))
    assume(not_(for_all(a.axes, lambda x: a[x] == 0)))
    return for_all(b.axes, lambda y: b[y] == 0)


def one_covariance_vanishes(S, Y, R):
    def mixed(s, r):
        return sum(P(Y == 1 - y) * P(S == s, Y == y) * P(Y == y, R == r) for y in (0, 1))

    def expands(s, r):
        product = covariance(Y, S, s) * covariance(Y, R, r)
        return product == mixed(s, r) - variance * P(S == s) * P(R == r)

    pairs, variance = (S.axis, R.axis), P(Y == 0) * P(Y == 1)
    require(for_all(pairs, lambda s, r: mixed(s, r) == variance * P(S == s, R == r)))
    require(for_all(pairs, lambda s, r: mixed(s, r) == variance * P(S == s) * P(R == r)))
    require(for_all(pairs, expands))
    require(for_all((S.axis, R.axis), lambda s, r: covariance(Y, S, s) * covariance(Y, R, r) == 0))
    a, b = (Vector.from_function(X.axis, partial(covariance, Y, X)) for X in (S, R))
    use(a_zero_outer_product_has_a_zero_factor, a=a, b=b)
    require(implies(has_no_covariance(Y, S), independent(Y, S)))
    require(implies(has_no_covariance(Y, R), independent(R, Y)))


@lemma(S=GROUPS, Y=BINARY, R=PREDICTIONS, by=one_covariance_vanishes)
def independence_and_separation_need_equal_base_rates(S, Y, R):
    """With two labels, independence and separation need equal base rates or a useless R ⊥ Y.

    Known as: Impossibility of independence with separation.
    """
    assume(independent(R, S), independent(R, S, given=Y))
    return any_of(independent(Y, S), independent(R, Y))


@lemma(S=GROUPS, Y=BINARY, R=BINARY)
def chouldechova_theorem(S, Y, R):
    """Groups with equal error rates and equal PPV have equal base rates, unless the PPV is 0 or 1.

    The positive class is 1. Each group has true and false positives.

    Known as: Chouldechova's impossibility theorem.
    """
    assume(for_all(S.axis, lambda s: all_of(*(P(S == s, Y == y, R == 1) > 0 for y in (0, 1)))))

    def rates(s):
        fpr, fnr = P(R == 1, given=(S == s, Y == 0)), P(R == 0, given=(S == s, Y == 1))
        return fpr, fnr, P(Y == 1, given=(S == s, R == 1))

    def is_tied(a, b):
        same_rates = all_of(*(u == v for u, v in zip(rates(a), rates(b), strict=True)))
        return implies(same_rates, P(Y == 1, given=S == a) == P(Y == 1, given=S == b))

    return for_all((S.axis, S.axis), is_tied)


@lemma(**dict.fromkeys(("tp", "fp", "yes", "no", "all_tp", "all_fp", "all_yes", "all_no"), reals()))
def shared_rates_fix_the_base_rate(tp, fp, yes, no, all_tp, all_fp, all_yes, all_no):
    """A group with the population's TPR, FPR and PPV has its odds of a positive label."""
    assume(all_tp > 0, all_fp > 0)
    assume(tp * all_yes == yes * all_tp, fp * all_no == no * all_fp, tp * all_fp == all_tp * fp)
    return no * all_yes == yes * all_no


def against_the_population(S, Y, R):
    def counts(*group):
        return {
            "tp": P(*group, Y == 1, R == 1),
            "fp": P(*group, Y == 0, R == 1),
            "yes": P(*group, Y == 1),
            "no": P(*group, Y == 0),
        }

    def are_in_proportion(one, other, top="tp", bottom="fp"):
        return one[top] * other[bottom] == other[top] * one[bottom]

    whole = counts()
    shared = {f"all_{name}": count for name, count in whole.items()}
    require(
        for_all((S.axis, S.axis), lambda a, b: are_in_proportion(counts(S == a), counts(S == b)))
    )
    require(for_all(S.axis, lambda s: are_in_proportion(counts(S == s), whole)))
    require(all_of(whole["tp"] > 0, whole["fp"] > 0))
    for_all(S.axis, lambda s: use(shared_rates_fix_the_base_rate, **counts(S == s), **shared))
    require(for_all(S.axis, lambda s: are_in_proportion(counts(S == s), whole, "no", "yes")))


@lemma(S=GROUPS, Y=BINARY, R=BINARY, by=against_the_population)
def separation_and_predictive_parity_need_equal_base_rates(S, Y, R):
    """With full support, equalized odds and equal PPV hold together only with equal base rates."""

    def precision(s):
        return P(Y == 1, given=(R == 1, S == s))

    assume(has_full_support(S, Y, R), independent(R, S, given=Y))
    assume(for_all((S.axis, S.axis), lambda a, b: precision(a) == precision(b)))
    return independent(Y, S)


def is_calibrated(S, Y, R, score):
    """Within each group, a share score[r] of those with R = r is positive."""

    def at(s, r):
        return P(S == s, Y == 1, R == r) == score[r] * P(S == s, R == r)

    return for_all((S.axis, R.axis), at)


def is_balanced(S, Y, R, score, negative, positive):
    """In each group, these are the mean scores of the two classes."""

    def mean(s, y):
        return E(lambda r: score[r], R, given=(S == s, Y == y))

    return for_all(S.axis, lambda s: all_of(mean(s, 0) == negative, mean(s, 1) == positive))


def is_mixed(no, yes, negative, positive):
    """Of two classes with these masses and mean scores, the total score is the positive mass."""
    return yes == negative * no + positive * yes


@lemma(**dict.fromkeys(("no", "yes", "all_no", "all_yes", "negative", "positive"), reals()))
def imperfect_scores_fix_the_base_rate(no, yes, all_no, all_yes, negative, positive):
    """A group and the population that are calibrated by the same imperfect means have one odds."""
    assume(is_mixed(no, yes, negative, positive), is_mixed(all_no, all_yes, negative, positive))
    assume(not_(all_of(negative == 0, positive == 1)))
    return no * all_yes - yes * all_no == 0


def each_group_is_mixed(S, Y, negative, positive):
    return for_all(
        S.axis, lambda s: is_mixed(P(S == s, Y == 0), P(S == s, Y == 1), negative, positive)
    )


def group_by_group(S, Y, negative, positive):
    shared = {"all_no": P(Y == 0), "all_yes": P(Y == 1), "negative": negative, "positive": positive}

    def at(s):
        use(
            imperfect_scores_fix_the_base_rate,
            no=P(S == s, Y == 0),
            yes=P(S == s, Y == 1),
            **shared,
        )

    require(is_mixed(P(Y == 0), P(Y == 1), negative, positive))
    for_all(S.axis, at)
    require(has_no_covariance(Y, S))


@lemma(S=GROUPS, Y=BINARY, negative=reals(), positive=reals(), by=group_by_group)
def imperfect_scores_need_equal_base_rates(S, Y, negative, positive):
    """Groups that are calibrated by the same imperfect mean scores have equal base rates."""
    assume(each_group_is_mixed(S, Y, negative, positive))
    assume(not_(all_of(negative == 0, positive == 1)))
    return independent(Y, S)


def by_the_mean_score(S, Y, R, score, negative, positive):
    fair = all_of(is_calibrated(S, Y, R, score), is_balanced(S, Y, R, score, negative, positive))
    require(implies(fair, each_group_is_mixed(S, Y, negative, positive)))
    use(imperfect_scores_need_equal_base_rates, S=S, Y=Y, negative=negative, positive=positive)
    require(is_distribution(law(S, Y)))


@lemma(
    S=GROUPS,
    Y=BINARY,
    R=PREDICTIONS,
    score=vectors("l"),
    negative=reals(),
    positive=reals(),
    by=by_the_mean_score,
)
def kleinberg_mullainathan_raghavan_theorem(S, Y, R, score, negative, positive):
    """A score that is calibrated and balanced needs equal base rates or perfect prediction.

    Balance says that each class has one mean score in all groups. Prediction is perfect if those
    are 0 for the negative class and 1 for the positive.

    Known as: Kleinberg–Mullainathan–Raghavan impossibility theorem.
    """
    assume(has_full_support(S, Y))
    fair = all_of(is_calibrated(S, Y, R, score), is_balanced(S, Y, R, score, negative, positive))
    return implies(fair, any_of(independent(Y, S), all_of(negative == 0, positive == 1)))


def label_by_label(S, Y, R):
    def rate(s, *events):
        return P(*events, given=S == s)

    def wrong(s, y):
        """That just one of Y and R is y."""
        return rate(s, Y == y) + rate(s, R == y) - 2 * rate(s, Y == y, R == y)

    def is_covered(a, b, y):
        return abs(rate(a, Y == y) - rate(b, Y == y)) <= wrong(a, y) + wrong(b, y)

    pairs = S.axis, Y.axis
    require(for_all(pairs, lambda s, y: rate(s, R == y) == P(R == y)))
    require(for_all(pairs, lambda s, y: rate(s, Y == y, R == y) <= rate(s, Y == y)))
    require(for_all(pairs, lambda s, y: rate(s, Y == y, R == y) <= rate(s, R == y)))
    require(for_all((S.axis, *pairs), is_covered))
    require(
        for_all(S.axis, lambda s: sum_over(Y.axis, lambda y: wrong(s, y)) == 2 * rate(s, R != Y))
    )


@lemma(S=GROUPS, Y=LABELS, R=LABELS, by=label_by_label)
def zhao_gordon_bound(S, Y, R):
    """Under parity, two groups' error rates sum to at least the TV between their labels.

    Known as: Zhao–Gordon bound.
    """
    assume(has_full_support(S), independent(R, S))

    def is_bounded(a, b):
        distance = total_variation(law(Y, given=S == a), law(Y, given=S == b))
        return P(R != Y, given=S == a) + P(R != Y, given=S == b) >= distance

    return for_all((S.axis, S.axis), is_bounded)


def by_dobrushin(S, Z, R):
    as_a_channel(S, R)
    use(a_law_has_the_parity_gap_of_its_channel, X=S, Y=R)
    use(dobrushin_caps_the_parity_gap, channel=law(R, given=S))
    use(a_markov_chain_lowers_dobrushin, X=S, Y=Z, Z=R)


@lemma(S=GROUPS, Z=random_variables("m"), R=PREDICTIONS, by=by_dobrushin)
def a_representation_caps_every_parity_gap(S, Z, R):
    """A classifier on Z has a parity gap of at most the largest TV between groups' laws of Z."""
    assume(markov_chain(S, Z, R), has_full_support(S))
    return parity_gap(law(S, R)) <= dobrushin(law(Z, given=S))
