"""An author's own `@named` functions."""

from qifproof import (
    all_of,
    assume,
    distributions,
    for_all,
    lemma,
    named,
    reals,
    stratified_joints,
    sum_over,
    use,
)
from qifproof.rv import P, independent, random_variables


@named
def power(p, x, k):
    return p[x] ** k


@named
def collision(p):
    """The chance that two draws agree. *) Axiom wrong : False. (* is text."""
    return sum_over(p.axes, lambda x: power(p, x, 2))


@lemma(p=distributions("n"))
def a_collision_is_no_certainty(p):
    return collision(p) <= 1


@named
def separation(law):
    return all_of(*(a[0, 0] * a[1, 1] == a[0, 1] * a[1, 0] for a in (law[0], law[1])))


@lemma(law=stratified_joints(2, 2, 2))
def separation_holds_in_a_stratum(law):
    assume(separation(law))
    return law[1, 0, 0] * law[1, 1, 1] >= law[1, 0, 1] * law[1, 1, 0]


@named
def equalized_odds(Yhat, S, *, truth):
    return independent(Yhat, S, given=truth)


@named
def base_rate(Y):
    return P(Y == 1)


@lemma(Y=random_variables(2), S=random_variables("n"), Yhat=random_variables("m"))
def equalized_odds_is_symmetric(Y, S, Yhat):
    assume(equalized_odds(Yhat, S, truth=Y))
    return all_of(equalized_odds(S, Yhat, truth=Y), base_rate(Y) >= 0)


def a_namesake():
    @named
    def collision(p):
        return for_all(p.axes, lambda x: p[x] >= 0)

    return collision


@named
def entropy(x):
    return 2 * x


@lemma(p=distributions(2), x=reals(0))
def namesakes_stay_apart(p, x):
    @named
    def shifted(x_or_other):
        return x_or_other + x

    use(a_collision_is_no_certainty, p=p)
    return all_of(collision(p) <= 1, a_namesake()(p), shifted(x) == entropy(x))
