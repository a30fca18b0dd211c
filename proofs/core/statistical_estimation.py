"""How often an estimate G of X must be wrong.

Topic: Vulnerability and estimation.
"""

from qifproof import (
    Gain,
    all_of,
    assume,
    for_all,
    gains,
    joints,
    lemma,
    log,
    posterior_vulnerability,
    reals,
    require,
    sum_over,
    total_variation,
    use,
    where,
    xlogy,
)
from qifproof.rv import H, P, law, markov_chain, random_variables

from .guessing import fano_inequality
from .side_information import a_markov_chain_lowers_bayes_vulnerability

VALUES, EVIDENCE = random_variables("n"), random_variables("m")


@lemma(X=VALUES, G=VALUES)
def coupling_inequality(X, G):
    """TV(law of X, law of G) ≤ P(X ≠ G).

    Known as: Coupling inequality.
    """
    return total_variation(law(X), law(G)) <= P(X != G)


@lemma(X=VALUES, G=VALUES)
def bayes_vulnerability_caps_a_guess(X, G):
    """P(X = G) is at most the posterior Bayes vulnerability of X given G."""
    return P(X == G) <= posterior_vulnerability(law(X, G))


def through_the_guess(X, Y, G):
    use(bayes_vulnerability_caps_a_guess, X=X, G=G)
    use(a_markov_chain_lowers_bayes_vulnerability, X=X, Y=Y, Z=G)


@lemma(X=VALUES, Y=EVIDENCE, G=VALUES, by=through_the_guess)
def no_estimator_beats_the_bayes_guess(X, Y, G):
    """If X → Y → G, then P(X = G) is at most the posterior Bayes vulnerability of X given Y."""
    assume(markov_chain(X, Y, G))
    return P(X == G) <= posterior_vulnerability(law(X, Y))


def surprise(joint, share):
    """The part of H(X | Y) that falls in an event, which has this share of each entry."""

    def at(x, y):
        weight = share[x, y] * joint[x, y]
        return xlogy(weight, joint.T.prior[y]) - xlogy(weight, joint[x, y])

    return sum_over(joint.axes, at)


@lemma(joint=joints("n", "m"), share=gains("n", "m", low=0, high=1), count=reals(1))
def uncertainty_within_an_event(joint, share, count):
    """An event of chance c, with at most k rows per column, adds at most c·log(k/c) to H(X|Y)."""
    secrets, outcomes = joint.axes
    chance = sum_over(joint.axes, lambda x, y: share[x, y] * joint[x, y])
    assume(for_all(outcomes, lambda y: sum_over(secrets, lambda x: share[x, y]) <= count))
    assume(for_all(joint.axes, lambda x, y: share[x, y] * joint[x, y] <= chance))
    return surprise(joint, share) <= chance * log(count) - xlogy(chance, chance)


def missed(X, G, x, g):
    return where(x == g, 0, P(X == x, G == g))


def row_by_row(X, G):
    def in_row(x):
        return sum_over(G.axis, lambda g: missed(X, G, x, g))

    require(for_all((X.axis, G.axis), lambda x, g: missed(X, G, x, g) >= 0))
    require(for_all(X.axis, lambda x: in_row(x) >= 0))
    require(for_all(X.axis, lambda x: in_row(x) <= P(X != G)))


@lemma(X=VALUES, G=VALUES, by=row_by_row)
def each_wrong_guess_is_part_of_the_error(X, G):
    """P(X = x, G = g) ≤ P(X ≠ G), for x ≠ g."""
    return for_all((X.axis, G.axis), lambda x, g: missed(X, G, x, g) <= P(X != G))


def guesses(X, G, *, right):
    return Gain.from_function(X.axis, G.axis, lambda x, g: where(x == g, right, 1 - right))


def wrong_guesses_add_little(X, G):
    error, others = P(X != G), X.axis.size - 1
    return surprise(law(X, G), guesses(X, G, right=0)) <= error * log(others) - xlogy(error, error)


def as_an_event(X, G):
    use(each_wrong_guess_is_part_of_the_error, X=X, G=G)
    wrong = guesses(X, G, right=0)
    use(uncertainty_within_an_event, joint=law(X, G), share=wrong, count=X.axis.size - 1)


@lemma(X=VALUES, G=VALUES, by=as_an_event)
def uncertainty_of_wrong_guesses(X, G):
    """The wrong guesses add at most e·log((n − 1)/e) to H(X | G), where e = P(X ≠ G)."""
    assume(X.axis.size >= 2)
    return wrong_guesses_add_little(X, G)


def right_guesses_add_little(X, G):
    chance = 1 - P(X != G)
    return surprise(law(X, G), guesses(X, G, right=1)) <= -xlogy(chance, chance)


@lemma(X=VALUES, G=VALUES)
def each_right_guess_is_part_of_the_accuracy(X, G):
    """P(X = g, G = g) ≤ P(X = G)."""
    right = guesses(X, G, right=1)
    return for_all((X.axis, G.axis), lambda x, g: right[x, g] * P(X == x, G == g) <= P(X == G))


@lemma(a=reals(0), b=reals(0))
def equal_chances_surprise_alike(a, b):
    """If a = b, then a·log a = b·log b."""
    assume(a == b)
    return xlogy(a, a) == xlogy(b, b)


def on_the_diagonal(X, G):
    right, accuracy = guesses(X, G, right=1), P(X == G)
    use(each_right_guess_is_part_of_the_accuracy, X=X, G=G)
    use(uncertainty_within_an_event, joint=law(X, G), share=right, count=1)
    require(surprise(law(X, G), right) <= -xlogy(accuracy, accuracy))
    use(equal_chances_surprise_alike, a=accuracy, b=1 - P(X != G))


@lemma(X=VALUES, G=VALUES, by=on_the_diagonal)
def uncertainty_of_right_guesses(X, G):
    """The right guesses add at most −c·log c to H(X | G), where c = P(X = G)."""
    return right_guesses_add_little(X, G)


def fano_bound(X, G):
    error = P(X != G)
    return -xlogy(error, error) - xlogy(1 - error, 1 - error) + error * log(X.axis.size - 1)


def right_or_wrong(X, G):
    use(uncertainty_of_wrong_guesses, X=X, G=G)
    require(wrong_guesses_add_little(X, G))
    use(uncertainty_of_right_guesses, X=X, G=G)
    require(right_guesses_add_little(X, G))


@lemma(X=VALUES, G=VALUES, by=right_or_wrong)
def fano_inequality_for_a_guess(X, G):
    """H(X | G) ≤ h(e) + e·log(n − 1), where e = P(X ≠ G).

    Known as: Fano's inequality for a guess.
    """
    assume(X.axis.size >= 2)
    return H(X, given=G) <= fano_bound(X, G)


def by_data_processing(X, Y, G):
    require(H(X, given=Y) <= H(X, given=G))
    use(fano_inequality_for_a_guess, X=X, G=G)
    require(H(X, given=G) <= fano_bound(X, G))


@lemma(X=VALUES, Y=EVIDENCE, G=VALUES, by=by_data_processing)
def fano_inequality_for_any_estimator(X, Y, G):
    """If X → Y → G, then H(X | Y) ≤ h(e) + e·log(n − 1), where e = P(X ≠ G).

    Known as: Fano's inequality for any estimator.
    """
    assume(markov_chain(X, Y, G), X.axis.size >= 2)
    return H(X, given=Y) <= fano_bound(X, G)


@lemma(e=reals(0, 1))
def binary_entropy_is_at_most_log_two(e):
    """h(e) ≤ log 2."""
    return -xlogy(e, e) - xlogy(1 - e, 1 - e) <= log(2)


def by_the_best_guess(X, Y, G):
    least = 1 - posterior_vulnerability(law(X, Y))
    use(no_estimator_beats_the_bayes_guess, X=X, Y=Y, G=G)
    require(all_of(0 <= least, least <= 1, least <= P(X != G)))
    require(log(X.axis.size - 1) >= 0)
    use(fano_inequality, joint=law(X, Y))
    use(binary_entropy_is_at_most_log_two, e=least)


@lemma(X=VALUES, Y=EVIDENCE, G=VALUES, by=by_the_best_guess)
def weak_fano_inequality(X, Y, G):
    """If X → Y → G, then H(X | Y) ≤ log 2 + P(X ≠ G)·log(n − 1).

    Known as: Fano's inequality in its weak form.
    """
    assume(markov_chain(X, Y, G), X.axis.size >= 2)
    return H(X, given=Y) <= log(2) + P(X != G) * log(X.axis.size - 1)
