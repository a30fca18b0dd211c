"""Shannon's basic inequalities, and when each is tight.

Every Shannon-type inequality is a sum of these, at groups of random variables.

Topic: Shannon's measures.
"""

from qifproof import assume, iff, implies, is_distribution, lemma, log, require, use
from qifproof.rv import H, I, independent, is_function, law, random_variables

ONE = {"X": random_variables("n")}
TWO = ONE | {"Y": random_variables("m")}
THREE = TWO | {"Z": random_variables("l")}


@lemma(**TWO)
def marginal_is_a_distribution(X, Y):
    """Summing Y out of the law of X and Y leaves a distribution."""
    return is_distribution(law(X))


@lemma(**ONE)
def entropy_is_not_negative(X):
    """H(X) ≥ 0."""
    return H(X) >= 0


@lemma(**ONE)
def entropy_is_at_most_log_size(X):
    """H(X) ≤ log n, where X has n values.

    Known as: Maximum entropy bound.
    """
    return H(X) <= log(X.axis.size)


@lemma(**TWO)
def conditional_entropy_is_not_negative(X, Y):
    """H(X | Y) ≥ 0."""
    return H(X, given=Y) >= 0


@lemma(**TWO)
def information_is_not_negative(X, Y):
    """I(X;Y) ≥ 0.

    Known as: Mutual information is not negative.
    """
    return I(X, Y) >= 0


@lemma(**THREE)
def conditional_information_is_not_negative(X, Y, Z):
    """I(X;Y | Z) ≥ 0.

    Known as: Shannon's basic inequality; strong subadditivity of entropy; submodularity of entropy.
    """
    return I(X, Y, given=Z) >= 0


@lemma(**TWO)
def a_function_has_no_conditional_entropy(X, Y):
    """If X is a function of Y, then H(X | Y) = 0."""
    assume(is_function(X, of=Y))
    return H(X, given=Y) == 0


@lemma(**TWO)
def no_conditional_entropy_makes_a_function(X, Y):
    """If H(X | Y) = 0, then X is a function of Y."""
    assume(H(X, given=Y) <= 0)
    return is_function(X, of=Y)


def both_ways_for_a_function(X, Y):
    use(a_function_has_no_conditional_entropy, X=X, Y=Y)
    use(no_conditional_entropy_makes_a_function, X=X, Y=Y)


@lemma(**TWO, by=both_ways_for_a_function)
def zero_conditional_entropy_iff_function(X, Y):
    """H(X | Y) = 0 exactly if X is a function of Y."""
    return iff(H(X, given=Y) == 0, is_function(X, of=Y))


def in_both_directions(quantity, condition):
    require(implies(condition, quantity == 0))
    require(implies(quantity == 0, condition))


@lemma(**ONE, by=lambda X: in_both_directions(H(X), is_function(X, of=())))
def zero_entropy_iff_constant(X):
    """H(X) = 0 exactly if X is a constant."""
    return iff(H(X) == 0, is_function(X, of=()))


@lemma(**TWO, by=lambda X, Y: in_both_directions(I(X, Y), independent(X, Y)))
def zero_information_iff_independent(X, Y):
    """I(X;Y) = 0 exactly if X and Y are independent."""
    return iff(I(X, Y) == 0, independent(X, Y))


@lemma(**THREE)
def independence_leaves_no_information(X, Y, Z):
    """If X and Y are independent given Z, then I(X;Y | Z) = 0."""
    assume(independent(X, Y, given=Z))
    return I(X, Y, given=Z) == 0


@lemma(**THREE)
def no_information_gives_independence(X, Y, Z):
    """If I(X;Y | Z) = 0, then X and Y are independent given Z."""
    assume(I(X, Y, given=Z) <= 0)
    return independent(X, Y, given=Z)


def both_ways_for_independence(X, Y, Z):
    use(independence_leaves_no_information, X=X, Y=Y, Z=Z)
    use(no_information_gives_independence, X=X, Y=Y, Z=Z)


@lemma(**THREE, by=both_ways_for_independence)
def zero_conditional_information_iff_independent(X, Y, Z):
    """I(X;Y | Z) = 0 exactly if X and Y are independent given Z."""
    return iff(I(X, Y, given=Z) == 0, independent(X, Y, given=Z))
