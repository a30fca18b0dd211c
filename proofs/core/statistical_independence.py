"""Independence: what it does to each measure, and how conditional probabilities state it.

Topic: Independence.
"""

from qifproof import (
    all_of,
    assume,
    bayes_flow,
    capacity,
    dobrushin,
    for_all,
    g_flow,
    iff,
    implies,
    kl_divergence,
    lemma,
    lift,
    max_over,
    parity_gap,
    posterior_vulnerability,
    reals,
    require,
    tensor,
    use,
    vulnerability,
)
from qifproof.rv import I, P, has_full_support, independent, is_function, law, random_variables

from .dobrushin import dobrushin_is_zero_iff_the_channel_is_null
from .parity import parity_holds_iff_the_channel_is_null
from .shannon import (
    THREE,
    TWO,
    zero_conditional_information_iff_independent,
    zero_information_iff_independent,
)
from .side_information import GAINS
from .side_information_channels import a_law_has_the_parity_gap_of_its_channel


def conditionals_agree(X, Y):
    axes = X.axis, X.axis, Y.axis
    return for_all(axes, lambda a, b, y: P(Y == y, given=X == a) == P(Y == y, given=X == b))


@lemma(**TWO)
def independence_makes_conditionals_agree(X, Y):
    """If X ⊥ Y, then P(y | x) is the same for every x."""
    assume(has_full_support(X), independent(X, Y))
    return conditionals_agree(X, Y)


@lemma(**TWO)
def agreeing_conditionals_give_independence(X, Y):
    """If P(y | x) is the same for every x, then X ⊥ Y."""
    assume(has_full_support(X))
    assume(conditionals_agree(X, Y))
    return independent(X, Y)


def conditionals_agree_given(X, Y, Z):
    def agree(a, b, y, z):
        return P(Y == y, given=(X == a, Z == z)) == P(Y == y, given=(X == b, Z == z))

    return for_all((X.axis, X.axis, Y.axis, Z.axis), agree)


def each_is_that_given_z(X, Y, Z):
    require(for_all(Z.axis, lambda z: P(Z == z) > 0))
    require(forget_x(X, Y, Z))


@lemma(**THREE, by=each_is_that_given_z)
def conditional_independence_makes_conditionals_agree(X, Y, Z):
    """If X ⊥ Y | Z, then P(y | x, z) is the same for every x."""
    assume(has_full_support(X, Z), independent(X, Y, given=Z))
    return conditionals_agree_given(X, Y, Z)


@lemma(**THREE)
def agreeing_conditionals_give_conditional_independence(X, Y, Z):
    """If P(y | x, z) is the same for every x, then X ⊥ Y | Z."""
    assume(has_full_support(X, Z))
    assume(conditionals_agree_given(X, Y, Z))
    return independent(X, Y, given=Z)


def through_independence(X, Y):
    use(zero_information_iff_independent, X=X, Y=Y)
    use(independence_makes_conditionals_agree, X=X, Y=Y)
    use(agreeing_conditionals_give_independence, X=X, Y=Y)


@lemma(**TWO, by=through_independence)
def zero_information_iff_conditionals_agree(X, Y):
    """I(X;Y) = 0 exactly if P(y | x) is the same for every x."""
    assume(has_full_support(X))
    return iff(I(X, Y) == 0, conditionals_agree(X, Y))


def through_conditional_independence(X, Y, Z):
    use(zero_conditional_information_iff_independent, X=X, Y=Y, Z=Z)
    use(conditional_independence_makes_conditionals_agree, X=X, Y=Y, Z=Z)
    use(agreeing_conditionals_give_conditional_independence, X=X, Y=Y, Z=Z)


@lemma(**THREE, by=through_conditional_independence)
def zero_conditional_information_iff_conditionals_agree(X, Y, Z):
    """I(X;Y | Z) = 0 exactly if P(y | x, z) is the same for every x."""
    assume(has_full_support(X, Z))
    return iff(I(X, Y, given=Z) == 0, conditionals_agree_given(X, Y, Z))


def are_the_marginal(X, Y):
    return for_all((X.axis, Y.axis), lambda x, y: P(Y == y, given=X == x) == P(Y == y))


def by_multiplying_out(X, Y):
    use(zero_information_iff_independent, X=X, Y=Y)
    require(implies(independent(X, Y), are_the_marginal(X, Y)))
    require(implies(are_the_marginal(X, Y), independent(X, Y)))


@lemma(**TWO, by=by_multiplying_out)
def zero_information_iff_conditionals_are_the_marginal(X, Y):
    """I(X;Y) = 0 exactly if P(y | x) = P(y) for all values."""
    assume(has_full_support(X))
    return iff(I(X, Y) == 0, are_the_marginal(X, Y))


def forget_x(X, Y, Z):
    def at(x, y, z):
        return P(Y == y, given=(X == x, Z == z)) == P(Y == y, given=Z == z)

    return for_all((X.axis, Y.axis, Z.axis), at)


def by_multiplying_out_given(X, Y, Z):
    use(zero_conditional_information_iff_independent, X=X, Y=Y, Z=Z)
    require(implies(independent(X, Y, given=Z), forget_x(X, Y, Z)))
    require(implies(forget_x(X, Y, Z), independent(X, Y, given=Z)))


@lemma(**THREE, by=by_multiplying_out_given)
def zero_conditional_information_iff_conditionals_forget(X, Y, Z):
    """I(X;Y | Z) = 0 exactly if P(y | x, z) = P(y | z) for all values."""
    assume(has_full_support(X, Z))
    return iff(I(X, Y, given=Z) == 0, forget_x(X, Y, Z))


def predict_alike(X, Y, Z):
    """P(x | y) = P(x | z) for all values, multiplied out."""

    def at(x, y, z):
        return P(X == x, Y == y) * P(Z == z) == P(X == x, Z == z) * P(Y == y)

    return for_all((X.axis, Y.axis, Z.axis), at)


@lemma(**dict.fromkeys(("xyz", "xy", "xz", "yz", "y", "z"), reals()))
def intersection_for_one_cell(xyz, xy, xz, yz, y, z):
    """The intersection rule's two hypotheses at one cell, with each marginal as a number."""
    assume(yz > 0, xyz * z == xz * yz, xyz * y == xy * yz)
    return xy * z == xz * y


def cell_by_cell(X, Y, Z):
    def at(x, y, z):
        events = {"x": X == x, "y": Y == y, "z": Z == z}
        names = "xyz", "xy", "xz", "yz", "y", "z"
        use(intersection_for_one_cell, **{name: P(*map(events.get, name)) for name in names})

    for_all((X.axis, Y.axis, Z.axis), at)


@lemma(**THREE, by=cell_by_cell)
def two_sufficient_variables_predict_alike(X, Y, Z):
    """If X ⊥ Y | Z and X ⊥ Z | Y, and every pair (y, z) occurs, then P(x | y) = P(x | z)."""
    assume(has_full_support(Y, Z), independent(X, Y, given=Z), independent(X, Z, given=Y))
    return predict_alike(X, Y, Z)


@lemma(**THREE)
def predicting_alike_gives_independence(X, Y, Z):
    """If P(x | y) = P(x | z) for all values, then X ⊥ Y."""
    assume(predict_alike(X, Y, Z))
    return independent(X, Y)


def by_summing_out(X, Y, Z):
    use(two_sufficient_variables_predict_alike, X=X, Y=Y, Z=Z)
    use(predicting_alike_gives_independence, X=X, Y=Y, Z=Z)
    require(independent(X, Y))


@lemma(**THREE, by=by_summing_out)
def intersection_rule(X, Y, Z):
    """If X ⊥ Y | Z and X ⊥ Z | Y, and every pair (y, z) occurs, then X ⊥ (Y, Z).

    Known as: Intersection rule; graphoid axiom of intersection.
    """
    assume(has_full_support(Y, Z), independent(X, Y, given=Z), independent(X, Z, given=Y))
    return independent(X, (Y, Z))


FOUR = THREE | {"W": random_variables("r")}


def predict_alike_given(X, Y, Z, W):
    """P(x | y, w) = P(x | z, w) for all values, multiplied out."""

    def at(x, y, z, w):
        return P(X == x, Y == y, W == w) * P(Z == z, W == w) == P(X == x, Z == z, W == w) * P(
            Y == y, W == w
        )

    return for_all((X.axis, Y.axis, Z.axis, W.axis), at)


def cell_by_cell_given(X, Y, Z, W):
    def at(x, y, z, w):
        events = {"x": X == x, "y": Y == y, "z": Z == z}
        names = "xyz", "xy", "xz", "yz", "y", "z"
        cells = {name: P(W == w, *map(events.get, name)) for name in names}
        use(intersection_for_one_cell, **cells)

    for_all((X.axis, Y.axis, Z.axis, W.axis), at)


def assume_that_either_suffices(X, Y, Z, W):
    assume(has_full_support(Y, Z, W))
    assume(independent(X, Y, given=(Z, W)), independent(X, Z, given=(Y, W)))


@lemma(**FOUR, by=cell_by_cell_given)
def two_sufficient_variables_predict_alike_given_a_third(X, Y, Z, W):
    """If X ⊥ Y | Z, W and X ⊥ Z | Y, W, and every (y, z, w) occurs, P(x | y, w) = P(x | z, w)."""
    assume_that_either_suffices(X, Y, Z, W)
    return predict_alike_given(X, Y, Z, W)


@lemma(**FOUR)
def predicting_alike_gives_conditional_independence(X, Y, Z, W):
    """If P(x | y, w) = P(x | z, w) for all values, then X ⊥ Y | W."""
    assume(predict_alike_given(X, Y, Z, W))
    return independent(X, Y, given=W)


def by_summing_out_given(X, Y, Z, W):
    use(two_sufficient_variables_predict_alike_given_a_third, X=X, Y=Y, Z=Z, W=W)
    use(predicting_alike_gives_conditional_independence, X=X, Y=Y, Z=Z, W=W)
    require(independent(X, Y, given=W))


@lemma(**FOUR, by=by_summing_out_given)
def conditional_intersection_rule(X, Y, Z, W):
    """If X ⊥ Y | Z, W and X ⊥ Z | Y, W, and every (y, z, w) occurs, then X ⊥ (Y, Z) | W."""
    assume_that_either_suffices(X, Y, Z, W)
    return independent(X, (Y, Z), given=W)


def column_by_column(X, Y):
    def best(y):
        return max_over(X.axis, lambda x: P(X == x, Y == y))

    require(for_all(Y.axis, lambda y: P(Y == y) ** 2 <= best(y) * P(Y == y)))
    require(for_all(Y.axis, lambda y: P(Y == y) <= best(y)))


@lemma(**TWO, by=column_by_column)
def a_function_of_the_evidence_is_always_guessed(X, Y):
    """If X is a function of Y, then its posterior Bayes vulnerability is 1."""
    assume(is_function(X, of=Y))
    return posterior_vulnerability(law(X, Y)) == 1


@lemma(**TWO)
def information_is_the_divergence_from_independence(X, Y):
    """I(X;Y) is the divergence of the joint law from the product of its marginals."""
    return I(X, Y) == kl_divergence(law((X, Y)), tensor(law(X), law(Y)))


@lemma(**TWO)
def independence_keeps_bayes_vulnerability(X, Y):
    """If X ⊥ Y, then observing Y leaves the Bayes vulnerability of X as it is."""
    assume(independent(X, Y))
    return posterior_vulnerability(law(X, Y)) == vulnerability(law(X))


@lemma(**TWO, gain=GAINS)
def independence_keeps_vulnerability(X, Y, gain):
    """If X ⊥ Y, then observing Y leaves the g-vulnerability of X as it is."""
    assume(independent(X, Y))
    return posterior_vulnerability(law(X, Y), gain) == vulnerability(law(X), gain)


@lemma(**TWO)
def independence_leaves_no_bayes_flow(X, Y):
    """If X ⊥ Y, then multiplicative Bayes flow is 1, and additive Bayes flow is 0."""
    assume(independent(X, Y))
    return all_of(bayes_flow(law(X, Y)) == 1, bayes_flow(law(X, Y), additive=True) == 0)


@lemma(**TWO, gain=GAINS)
def independence_leaves_no_g_flow(X, Y, gain):
    """If X ⊥ Y, then multiplicative g-flow is 1, wherever it is defined."""
    assume(independent(X, Y), vulnerability(law(X), gain) != 0)
    return g_flow(law(X, Y), gain) == 1


@lemma(**TWO)
def capacity_is_one_iff_independent(X, Y):
    """The joint law of X and Y has ML = 1 exactly if X ⊥ Y."""
    return iff(capacity(law(X, Y)) == 1, independent(X, Y))


@lemma(**TWO)
def additive_capacity_is_zero_iff_independent(X, Y):
    """The joint law of X and Y has ML⁺ = 0 exactly if X ⊥ Y."""
    return iff(capacity(law(X, Y), additive=True) == 0, independent(X, Y))


@lemma(**TWO)
def lift_of_a_law_is_one_iff_independent(X, Y):
    """The joint law of X and Y has lift 1 exactly if X ⊥ Y."""
    return iff(lift(law(X, Y)) == 1, independent(X, Y))


def as_equal_rows(X, Y):
    use(independence_makes_conditionals_agree, X=X, Y=Y)
    use(agreeing_conditionals_give_independence, X=X, Y=Y)


def by_a_null_channel(X, Y):
    as_equal_rows(X, Y)
    use(a_law_has_the_parity_gap_of_its_channel, X=X, Y=Y)
    use(parity_holds_iff_the_channel_is_null, channel=law(Y, given=X))


@lemma(**TWO, by=by_a_null_channel)
def parity_gap_is_zero_iff_independent(X, Y):
    """The parity gap of Y between the values of X is 0 exactly if X ⊥ Y."""
    assume(has_full_support(X))
    return iff(parity_gap(law(X, Y)) == 0, independent(X, Y))


def by_the_rows(X, Y):
    as_equal_rows(X, Y)
    use(dobrushin_is_zero_iff_the_channel_is_null, channel=law(Y, given=X))


@lemma(**TWO, by=by_the_rows)
def dobrushin_is_zero_iff_independent(X, Y):
    """The channel from X to Y has η = 0 exactly if X ⊥ Y."""
    assume(has_full_support(X))
    return iff(dobrushin(law(Y, given=X)) == 0, independent(X, Y))
