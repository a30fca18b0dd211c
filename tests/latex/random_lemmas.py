"""Each form that a claim on random variables prints in."""

from qifproof import assume, entropy, for_all, lemma, max_over, rv, vectors
from qifproof.rv import E, P, independent, law, random_variables

BIT = random_variables(2)


@lemma(S=random_variables("n"), Y=random_variables("m"), Yhat=random_variables("l"))
def parity(S, Y, Yhat):
    assume(independent(Yhat, S, given=Y), independent(S, Y))
    return independent(S, Yhat)


@lemma(H=BIT, I=BIT, expect="refuted")
def entropies_agree(H, I):  # noqa: E741
    assume(rv.is_function(I, of=H))
    return rv.H(H, base=2) <= rv.I(H, I, base=2)


@lemma(X=random_variables("n"), v=vectors("n"), expect="refuted")
def mean_is_largest(X, v):
    largest = max_over(X.axis, lambda x: v[x], where=lambda x: P(x == X) > 0)
    return for_all(
        X.axis,
        lambda x: largest + entropy(law(X)) <= E(lambda z: v[z] * P(z == X), X),
        where=lambda x: v[x] > 0,
    )
