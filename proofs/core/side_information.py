"""Random variables beside the measures of a joint or a channel. X is the secret.

Along a Markov chain X → Y → Z, the side information Z tells no more about X than Y does.

Topic: Markov chains.
"""

from functools import partial

from qifproof import (
    Gain,
    Vector,
    all_of,
    assume,
    bayes_flow,
    capacity,
    cascade,
    chi_squared,
    conditional_entropy,
    entropy,
    for_all,
    g_flow,
    gains,
    is_dominated,
    lemma,
    lift,
    log,
    max_case_vulnerability,
    max_over,
    min_over,
    mutual_information,
    posterior_vulnerability,
    ratio,
    reals,
    require,
    sum_over,
    tensor,
    total_variation,
    use,
    vectors,
    vulnerability,
)
from qifproof.rv import H, I, P, has_full_support, law, markov_chain

from .basics import weighted_engel_inequality
from .shannon import ONE, THREE, TWO

GAINS = gains("w", "n")


@lemma(**ONE)
def entropy_of_a_law(X):
    """H(X) is the entropy of the law of X."""
    return H(X) == entropy(law(X))


@lemma(**TWO)
def conditional_entropy_of_a_law(X, Y):
    """H(X | Y) is the conditional entropy of the joint law."""
    return H(X, given=Y) == conditional_entropy(law(X, Y))


@lemma(**TWO)
def information_of_a_law(X, Y):
    """I(X;Y) is the mutual information of the joint law."""
    return I(X, Y) == mutual_information(law(X, Y))


@lemma(**TWO)
def capacity_of_a_law_caps_information(X, Y):
    """I(X;Y) ≤ log ML, for the capacity ML of the joint law."""
    return I(X, Y) <= log(capacity(law(X, Y)))


@lemma(**TWO)
def marginals_keep_full_support(X, Y):
    """If every pair of values occurs, so does every value of each."""
    assume(has_full_support(X, Y))
    return all_of(has_full_support(X), has_full_support(Y))


@lemma(**THREE)
def pairs_keep_full_support(X, Y, Z):
    """If every triple of values occurs, so does every pair."""
    assume(has_full_support(X, Y, Z))
    return all_of(has_full_support(X, Y), has_full_support(X, Z), has_full_support(Y, Z))


def link(Y, Z, y, z):
    """P(z | y), or 0 if y never occurs."""
    return ratio(P(Y == y, Z == z), P(Y == y), if_zero=0)


@lemma(**THREE)
def a_markov_chain_is_a_cascade(X, Y, Z):
    """If X → Y → Z, then P(x, z) = Σ_y P(x, y)·P(z | y), over the y that occur."""
    assume(markov_chain(X, Y, Z))

    def through_the_middle(x, z):
        return sum_over(Y.axis, lambda y: P(X == x, Y == y) * link(Y, Z, y, z))

    return for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) == through_the_middle(x, z))


@lemma(**THREE)
def channels_of_a_markov_chain_form_a_cascade(X, Y, Z):
    """If X → Y → Z, then the channel from X to Z is the cascade of the two links."""
    assume(markov_chain(X, Y, Z), has_full_support(X), has_full_support(Y))
    return law(Z, given=X) == cascade(law(Y, given=X), law(Z, given=Y))


def row(Y, Z, y):
    return sum_over(Z.axis, lambda z: link(Y, Z, y, z))


def as_a_cascade(X, Y, Z):
    pairs = Y.axis, Z.axis
    require(for_all(pairs, lambda y, z: link(Y, Z, y, z) >= 0))
    require(for_all(pairs, lambda y, z: P(Y == y) * link(Y, Z, y, z) == P(Y == y, Z == z)))
    use(a_markov_chain_is_a_cascade, X=X, Y=Y, Z=Z)


def as_a_cascade_of_rows(X, Y, Z):
    """Each row of the second link sums to at most 1."""
    as_a_cascade(X, Y, Z)
    require(for_all(Y.axis, lambda y: row(Y, Z, y) <= 1))


@lemma(**THREE, by=as_a_cascade_of_rows)
def a_markov_chain_lowers_bayes_vulnerability(X, Y, Z):
    """If X → Y → Z, then Z leaves X no more posterior Bayes vulnerability than Y does.

    Known as: Data processing inequality for Bayes vulnerability, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return posterior_vulnerability(law(X, Z)) <= posterior_vulnerability(law(X, Y))


def gained(X, Y, gain, w, y):
    return sum_over(X.axis, lambda x: P(X == x, Y == y) * gain[w, x])


def by_the_best_actions(X, Y, Z, gain):
    actions = gain.axes[0]

    def best(y):
        return max_over(actions, lambda w: gained(X, Y, gain, w, y))

    def bound(z):
        return sum_over(Y.axis, lambda y: best(y) * link(Y, Z, y, z))

    as_a_cascade(X, Y, Z)
    require(for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) * (1 - row(Y, Z, y)) == 0))
    require(for_all(Y.axis, lambda y: best(y) * (1 - row(Y, Z, y)) >= 0))
    require(for_all((actions, Z.axis), lambda w, z: gained(X, Z, gain, w, z) <= bound(z)))


@lemma(**THREE, gain=GAINS, by=by_the_best_actions)
def a_markov_chain_lowers_vulnerability(X, Y, Z, gain):
    """If X → Y → Z, then Z leaves X no more posterior g-vulnerability than Y does.

    Known as: Data processing inequality for g-vulnerability, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return posterior_vulnerability(law(X, Z), gain) <= posterior_vulnerability(law(X, Y), gain)


@lemma(**THREE)
def a_markov_chain_lowers_bayes_flow(X, Y, Z):
    """If X → Y → Z, then Z has no more Bayes flow about X than Y has, of either kind.

    Known as: Data processing inequality for Bayes flow, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    far, near = law(X, Z), law(X, Y)
    return all_of(
        bayes_flow(far) <= bayes_flow(near),
        bayes_flow(far, additive=True) <= bayes_flow(near, additive=True),
    )


@lemma(**THREE, gain=GAINS)
def a_markov_chain_lowers_g_flow(X, Y, Z, gain):
    """If X → Y → Z, then Z has no more multiplicative g-flow about X than Y has.

    Known as: Data processing inequality for g-flow, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z), vulnerability(law(X), gain) > 0)
    return g_flow(law(X, Z), gain) <= g_flow(law(X, Y), gain)


@lemma(**THREE, gain=GAINS)
def a_markov_chain_lowers_additive_g_flow(X, Y, Z, gain):
    """If X → Y → Z, then Z has no more additive g-flow about X than Y has.

    Known as: Data processing inequality for additive g-flow, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return g_flow(law(X, Z), gain, additive=True) <= g_flow(law(X, Y), gain, additive=True)


def by_the_worst_posterior(X, Y, Z):
    worst = max_case_vulnerability(law(X, Y))
    require(worst >= 0)
    require(for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) <= worst * P(Y == y)))
    as_a_cascade(X, Y, Z)
    require(for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) <= worst * P(Z == z)))


@lemma(**THREE, by=by_the_worst_posterior)
def a_markov_chain_lowers_max_case_bayes_vulnerability(X, Y, Z):
    """If X → Y → Z, then Z leaves X no more max-case Bayes vulnerability than Y does.

    Known as: Data processing inequality for max-case Bayes vulnerability, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return max_case_vulnerability(law(X, Z)) <= max_case_vulnerability(law(X, Y))


def has_no_posterior_above(X, Y, gain, k):
    pairs = gain.axes[0], Y.axis
    return for_all(pairs, lambda w, y: gained(X, Y, gain, w, y) <= k * P(Y == y))


@lemma(**TWO, gain=GAINS, k=reals())
def a_cap_on_each_posterior_caps_max_case_vulnerability(X, Y, gain, k):
    """If no action gains more than k after any y, then max-case g-vulnerability is at most k."""
    assume(has_no_posterior_above(X, Y, gain, k))
    return max_case_vulnerability(law(X, Y), gain) <= k


def by_the_worst_gain(X, Y, Z, gain):
    worst = max_case_vulnerability(law(X, Y), gain)
    require(has_no_posterior_above(X, Y, gain, worst))
    as_a_cascade(X, Y, Z)
    require(has_no_posterior_above(X, Z, gain, worst))
    use(a_cap_on_each_posterior_caps_max_case_vulnerability, X=X, Y=Z, gain=gain, k=worst)


@lemma(**THREE, gain=GAINS, by=by_the_worst_gain)
def a_markov_chain_lowers_max_case_vulnerability(X, Y, Z, gain):
    """If X → Y → Z, then Z leaves X no more max-case g-vulnerability than Y does.

    Known as: Data processing inequality for max-case g-vulnerability, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return max_case_vulnerability(law(X, Z), gain) <= max_case_vulnerability(law(X, Y), gain)


def is_within_a_factor(X, Y, k):
    return for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) <= k * P(X == x) * P(Y == y))


@lemma(**TWO)
def lift_is_a_factor_over_independence(X, Y):
    """P(x, y) ≤ lift·P(x)·P(y)."""
    return is_within_a_factor(X, Y, lift(law(X, Y)))


@lemma(**TWO, k=reals(0))
def lift_is_the_least_factor_over_independence(X, Y, k):
    """If P(x, y) ≤ k·P(x)·P(y) for all values, then the lift is at most k."""
    assume(is_within_a_factor(X, Y, k))
    return lift(law(X, Y)) <= k


def by_the_greatest_ratio(X, Y, Z):
    most = lift(law(X, Y))
    require(most >= 0)
    use(lift_is_a_factor_over_independence, X=X, Y=Y)
    as_a_cascade(X, Y, Z)
    require(is_within_a_factor(X, Z, most))
    use(lift_is_the_least_factor_over_independence, X=X, Y=Z, k=most)


@lemma(**THREE, by=by_the_greatest_ratio)
def a_markov_chain_lowers_lift(X, Y, Z):
    """If X → Y → Z, then X and Z have no more lift than X and Y.

    Known as: Data processing inequality for lift, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return lift(law(X, Z)) <= lift(law(X, Y))


def greatest(X, Y, y):
    """Of P(y | x), over the x that occur."""
    return max_over(X.axis, lambda x: link(X, Y, x, y))


def least(X, Y, y):
    """Of P(y | x), over the x that occur."""
    return min_over(X.axis, lambda x: ratio(P(X == x, Y == y), P(X == x), if_zero=1))


def below_the_greatest(X, Y):
    require(for_all(Y.axis, lambda y: greatest(X, Y, y) >= 0))
    require(
        for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) <= P(X == x) * greatest(X, Y, y))
    )


def above_the_least(X, Y):
    require(for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) >= P(X == x) * least(X, Y, y)))
    require(for_all(Y.axis, lambda y: least(X, Y, y) <= P(Y == y)))


def by_the_greatest_of_the_first_link(X, Y, Z):
    def bound(z):
        return sum_over(Y.axis, lambda y: greatest(X, Y, y) * link(Y, Z, y, z))

    below_the_greatest(X, Y)
    as_a_cascade_of_rows(X, Y, Z)
    require(for_all(Z.axis, lambda z: bound(z) >= 0))
    require(for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) <= P(X == x) * bound(z)))
    require(for_all((X.axis, Z.axis), lambda x, z: link(X, Z, x, z) <= bound(z)))


@lemma(**THREE, by=by_the_greatest_of_the_first_link)
def a_markov_chain_has_at_most_the_capacity_of_its_first_link(X, Y, Z):
    """If X → Y → Z, then ML from X to Z is at most ML from X to Y."""
    assume(markov_chain(X, Y, Z))
    return capacity(law(X, Z)) <= capacity(law(X, Y))


def by_the_greatest_of_the_last_link(X, Y, Z):
    require(for_all(Z.axis, lambda z: greatest(Y, Z, z) >= 0))
    use(a_markov_chain_is_a_cascade, X=X, Y=Y, Z=Z)
    require(
        for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) <= P(X == x) * greatest(Y, Z, z))
    )
    require(for_all((X.axis, Z.axis), lambda x, z: link(X, Z, x, z) <= greatest(Y, Z, z)))


@lemma(**THREE, by=by_the_greatest_of_the_last_link)
def a_markov_chain_has_at_most_the_capacity_of_its_last_link(X, Y, Z):
    """If X → Y → Z, then ML from X to Z is at most ML from Y to Z."""
    assume(markov_chain(X, Y, Z))
    return capacity(law(X, Z)) <= capacity(law(Y, Z))


def only_empty_rows_lose_mass(X, Y, f):
    require(for_all(X.axis, lambda x: row(X, Y, x) <= 1))
    require(for_all(X.axis, lambda x: P(X == x) * (1 - row(X, Y, x)) == 0))


@lemma(**TWO, f=vectors("n", low=0), by=only_empty_rows_lose_mass)
def a_link_keeps_mass(X, Y, f):
    """Σ f[x]·P(y | x) = Σ f, where 0 ≤ f[x] ≤ P(x)."""
    assume(for_all(X.axis, lambda x: f[x] <= P(X == x)))
    passed = sum_over((Y.axis, X.axis), lambda y, x: f[x] * link(X, Y, x, y))
    return passed == sum_over(X.axis, lambda x: f[x])


def below_the_least(X, Y, floor):
    require(for_all(Y.axis, lambda y: floor[y] <= P(Y == y)))
    require(for_all(Y.axis, lambda y: floor[y] <= 1))
    require(for_all(Y.axis, lambda y: floor[y] <= least(X, Y, y)))


@lemma(**TWO, floor=vectors("m"), by=below_the_least)
def doeblin_minorization(X, Y, floor):
    """If P(y | x) ≥ f[y] for each x that occurs, then ML⁺ ≤ 1 − Σ f.

    Known as: Doeblin's minorization.
    """
    assume(for_all((X.axis, Y.axis), lambda x, y: P(X == x, Y == y) >= P(X == x) * floor[y]))
    return capacity(law(X, Y), additive=True) <= 1 - sum_over(Y.axis, lambda y: floor[y])


def by_the_least_of_the_first_link(X, Y, Z):
    def passed(z):
        return sum_over(Y.axis, lambda y: least(X, Y, y) * link(Y, Z, y, z))

    above_the_least(X, Y)
    as_a_cascade_of_rows(X, Y, Z)
    require(for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) >= P(X == x) * passed(z)))
    require(for_all(Y.axis, lambda y: least(X, Y, y) >= 0))
    use(a_link_keeps_mass, X=Y, Y=Z, f=Vector.from_function(Y.axis, partial(least, X, Y)))
    require(sum_over(Z.axis, passed) == sum_over(Y.axis, partial(least, X, Y)))
    use(doeblin_minorization, X=X, Y=Z, floor=Vector.from_function(Z.axis, passed))
    require(capacity(law(X, Z), additive=True) <= 1 - sum_over(Z.axis, passed))


@lemma(**THREE, by=by_the_least_of_the_first_link)
def a_markov_chain_has_at_most_the_additive_capacity_of_its_first_link(X, Y, Z):
    """If X → Y → Z, then ML⁺ from X to Z is at most ML⁺ from X to Y."""
    assume(markov_chain(X, Y, Z))
    return capacity(law(X, Z), additive=True) <= capacity(law(X, Y), additive=True)


def by_the_least_of_the_last_link(X, Y, Z):
    def is_above(x, y, z):
        return P(X == x, Y == y) * (link(Y, Z, y, z) - least(Y, Z, z)) >= 0

    above_the_least(Y, Z)
    require(for_all((X.axis, Y.axis, Z.axis), is_above))
    use(a_markov_chain_is_a_cascade, X=X, Y=Y, Z=Z)
    require(for_all((X.axis, Z.axis), lambda x, z: P(X == x, Z == z) >= P(X == x) * least(Y, Z, z)))
    require(for_all(Z.axis, lambda z: least(Y, Z, z) <= 1))
    require(for_all(Z.axis, lambda z: least(X, Z, z) >= least(Y, Z, z)))


@lemma(**THREE, by=by_the_least_of_the_last_link)
def a_markov_chain_has_at_most_the_additive_capacity_of_its_last_link(X, Y, Z):
    """If X → Y → Z, then ML⁺ from X to Z is at most ML⁺ from Y to Z."""
    assume(markov_chain(X, Y, Z))
    return capacity(law(X, Z), additive=True) <= capacity(law(Y, Z), additive=True)


def pair_and_product(X, Y):
    return law((X, Y)), tensor(law(X), law(Y))


def excess(X, Y, x, y):
    return P(X == x, Y == y) - P(X == x) * P(Y == y)


def the_excess_passes_the_link(X, Y, Z):
    def passed(x, z):
        return sum_over(Y.axis, lambda y: link(Y, Z, y, z) * excess(X, Y, x, y))

    as_a_cascade_of_rows(X, Y, Z)
    require(for_all((X.axis, Z.axis), lambda x, z: excess(X, Z, x, z) == passed(x, z)))


def by_the_triangle_inequality(X, Y, Z):
    def bound(x, z):
        return sum_over(Y.axis, lambda y: link(Y, Z, y, z) * abs(excess(X, Y, x, y)))

    the_excess_passes_the_link(X, Y, Z)
    require(for_all((X.axis, Z.axis), lambda x, z: abs(excess(X, Z, x, z)) <= bound(x, z)))


@lemma(**THREE, by=by_the_triangle_inequality)
def a_markov_chain_lowers_total_variation_from_the_product(X, Y, Z):
    """If X → Y → Z, then X and Z are no further from independence in TV than X and Y.

    Known as: Data processing inequality for TV from independence, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return total_variation(*pair_and_product(X, Z)) <= total_variation(*pair_and_product(X, Y))


@lemma(**TWO)
def the_product_of_the_marginals_dominates_a_law(X, Y):
    """P(x, y) is 0 wherever P(x)·P(y) is."""
    return is_dominated(*pair_and_product(X, Y))


def square(X, Y, x, y):
    """A term of χ² between the law and the product of its marginals."""
    return ratio(excess(X, Y, x, y) ** 2, P(X == x) * P(Y == y), if_zero=0)


def by_engel(X, Y, Z):
    def at(x, z):
        w = Vector.from_function(Y.axis, lambda y: link(Y, Z, y, z))
        a = Vector.from_function(Y.axis, lambda y: excess(X, Y, x, y))
        b = Vector.from_function(Y.axis, lambda y: P(X == x) * P(Y == y))
        use(weighted_engel_inequality, w=w, a=a, b=b)

    the_excess_passes_the_link(X, Y, Z)
    for_all((X.axis, Z.axis), at)


@lemma(**THREE, by=by_engel)
def a_markov_chain_averages_the_terms_of_chi_squared(X, Y, Z):
    """If X → Y → Z, each term of χ² for X and Z is at most Σ_y P(z | y) times those for X and Y."""
    assume(markov_chain(X, Y, Z))

    def passed(x, z):
        return sum_over(Y.axis, lambda y: link(Y, Z, y, z) * square(X, Y, x, y))

    return for_all((X.axis, Z.axis), lambda x, z: square(X, Z, x, z) <= passed(x, z))


@lemma(near=gains("n", "m", low=0), far=gains("n", "l"), weights=gains("m", "l"))
def a_substochastic_matrix_adds_no_mass(near, far, weights):
    """If B ≤ A·W, with A ≥ 0 and each row of W summing to at most 1, then Σ B ≤ Σ A."""
    middle, ends = weights.axes
    assume(for_all(middle, lambda y: sum_over(ends, lambda z: weights[y, z]) <= 1))

    def passed(x, z):
        return sum_over(middle, lambda y: weights[y, z] * near[x, y])

    def whole(table):
        return sum_over(table.axes, lambda x, y: table[x, y])

    assume(for_all(far.axes, lambda x, z: far[x, z] <= passed(x, z)))
    return whole(far) <= whole(near)


def term_by_term(X, Y, Z):
    def table(entry, A, B):
        return Gain.from_function(A.axis, B.axis, partial(entry, A, B))

    require(for_all(Y.axis, lambda y: row(Y, Z, y) <= 1))
    require(for_all((X.axis, Y.axis), lambda x, y: square(X, Y, x, y) >= 0))
    use(a_markov_chain_averages_the_terms_of_chi_squared, X=X, Y=Y, Z=Z)
    near, far = table(square, X, Y), table(square, X, Z)
    use(a_substochastic_matrix_adds_no_mass, near=near, far=far, weights=table(link, Y, Z))


@lemma(**THREE, by=term_by_term)
def a_markov_chain_lowers_chi_squared_from_the_product(X, Y, Z):
    """If X → Y → Z, then X and Z are no further from independence in χ² than X and Y.

    Known as: Data processing inequality for χ² from independence, along a Markov chain.
    """
    assume(markov_chain(X, Y, Z))
    return chi_squared(*pair_and_product(X, Z)) <= chi_squared(*pair_and_product(X, Y))
