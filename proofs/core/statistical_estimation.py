"""How often an estimate G of X must be wrong."""

from qifproof import (
    all_of,
    assume,
    lemma,
    log,
    posterior_vulnerability,
    reals,
    require,
    total_variation,
    use,
    xlogy,
)
from qifproof.rv import H, P, law, markov_chain, random_variables

from .guessing import fano_inequality
from .side_information import a_markov_chain_lowers_bayes_vulnerability

VALUES, EVIDENCE = random_variables("n"), random_variables("m")


@lemma(X=VALUES, G=VALUES)
def coupling_inequality(X, G):
    """TV(law of X, law of G) ≤ P(X ≠ G)."""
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
    """If X → Y → G, then H(X | Y) ≤ log 2 + P(X ≠ G)·log(n − 1)."""
    assume(markov_chain(X, Y, G), X.axis.size >= 2)
    return H(X, given=Y) <= log(2) + P(X != G) * log(X.axis.size - 1)
