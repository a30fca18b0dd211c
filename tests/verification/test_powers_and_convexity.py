"""The search proves claims on powers, convex functions and Rényi's measures with no middle step."""

from fractions import Fraction

import pytest

from qifproof import (
    all_of,
    assume,
    channels,
    convex_functions,
    distributions,
    exp,
    f_divergence,
    for_all,
    is_dominated,
    is_ldp,
    lemma,
    log,
    maximum,
    named,
    parallel,
    pushforward,
    reals,
    renyi_divergence,
    sum_over,
    vectors,
)
from qifproof.checker.arguments import lemmas_cited
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.mentions import mentions_in
from qifproof.lemmas.tracing import trace
from qifproof.provers.citing.index import Background
from qifproof.provers.jobs import find_proofs
from qifproof.provers.sampling.points import sample
from qifproof.verification.citations import claims_cited
from qifproof.verification.replay import Replay

PRIORS, FULL = distributions("n"), distributions("n", full_support=True)
CHANNELS, OPEN_CHANNELS = channels("n", "m"), channels("n", "m", full_support=True)
SIZES, POSITIVE, ORDERS = reals(0), reals(0, exclusive=True), reals(1, exclusive=True)


def mean(p, f):
    return sum_over(p.axes, lambda x: p[x] * f(x))


def between_rows(channel, condition):
    return for_all(channel.axes[:1] * 2, lambda x, z: condition(channel[x], channel[z]))


@lemma(x=SIZES, y=POSITIVE, a=POSITIVE)
def a_power_of_a_quotient(x, y, a):
    return y * (x / y) ** a == x**a * y ** (1 - a)


@lemma(x=SIZES)
def a_cube_root(x):
    return (x ** Fraction(1, 3)) ** 3 == x


@lemma(x=SIZES, a=reals(1))
def bernoulli(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(p=PRIORS, a=reals(1))
def powers_of_probabilities(p, a):
    return sum_over(p.axes, lambda x: p[x] ** a) <= 1


@lemma(f=convex_functions(0, 1), p=PRIORS, v=vectors("n", 0, 1))
def jensen_on_an_interval(f, p, v):
    return f(mean(p, lambda x: v[x])) <= mean(p, lambda x: f(v[x]))


@lemma(f=convex_functions(0, 1), x=reals(0, 1))
def greatest_at_an_end(f, x):
    return f(x) <= maximum(f(0), f(1))


@lemma(f=convex_functions(0), x=SIZES, y=SIZES)
def superadditive(f, x, y):
    assume(f(0) <= 0)
    return f(x) + f(y) <= f(x + y)


@named
def gap(f, x, y):
    return f(x) + f(y) - 2 * f((x + y) / 2)


@lemma(f=convex_functions(), x=reals(), y=reals())
def within_a_definition(f, x, y):
    return gap(f, x, y) >= 0


@lemma(f=convex_functions(), p=PRIORS, q=PRIORS, c=CHANNELS)
def on_a_wider_interval(f, p, q, c):
    assume(is_dominated(p, q), f(1) == 0)
    after = f_divergence(pushforward(p, c), pushforward(q, c), f)
    return all_of(after >= 0, after <= f_divergence(p, q, f))


def processing_lowers(p, q, c, f):
    assume(is_dominated(p, q))
    return f_divergence(pushforward(p, c), pushforward(q, c), f) <= f_divergence(p, q, f)


@lemma(p=PRIORS, q=PRIORS, c=CHANNELS, a=ORDERS)
def at_a_python_function(p, q, c, a):
    return processing_lowers(p, q, c, lambda t: (t**a - 1) / (a - 1))


@lemma(c=CHANNELS, d=channels("n", "l"), e1=SIZES, e2=SIZES)
def levels_add_up(c, d, e1, e2):
    assume(is_ldp(c, epsilon=e1), is_ldp(d, epsilon=e2))
    return is_ldp(parallel(c, d), epsilon=e1 + e2)


@lemma(c=OPEN_CHANNELS, r=channels("m", "l"), a=ORDERS, e=SIZES)
def renyi_privacy_of_a_cascade(c, r, a, e):
    assume(between_rows(c, lambda p, q: renyi_divergence(p, q, a) <= e))
    return between_rows(c @ r, lambda p, q: renyi_divergence(p, q, a) <= e)


@lemma(p=FULL, r=FULL, q=FULL, a=ORDERS)
def a_constant_in_the_order(p, r, q, a):
    first = (a - Fraction(1, 2)) / (a - 1) * renyi_divergence(p, r, 2 * a)
    return renyi_divergence(p, q, a) <= first + renyi_divergence(r, q, 2 * a - 1)


@lemma(x=SIZES, a=POSITIVE)
def bernoulli_at_every_order(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(f=convex_functions(0), x=SIZES, y=SIZES)
def superadditive_without_its_hypothesis(f, x, y):
    return f(x) + f(y) <= f(x + y)


@lemma(p=PRIORS, q=PRIORS, c=CHANNELS, a=POSITIVE)
def at_a_function_that_may_be_concave(p, q, c, a):
    return processing_lowers(p, q, c, lambda t: t**a)


@lemma(x=POSITIVE, a=reals())
def a_power_as_an_exponential(x, a):
    return x**a == exp(a * log(x))


def cited_by(stated, seconds=20):
    """The lemmas that its checked proof cites, or None if the search finds none."""
    [claim] = stated.claims
    traced = trace(claim)
    points = () if claim.sizes else sample(traced.statement, traced.domains, 60)
    background = Background(mentions_in(traced))
    found = find_proofs(traced.statement, points, seconds, traced.domains, background)
    if found.open:
        return None
    theorems = Replay().theorems(claims_cited(claim, {"proofs": found.proofs}), seconds)
    check_proofs(traced.statement, found.proofs, theorems)
    return {name for name, _, _ in lemmas_cited(found.proofs)}


def name_of(value):
    return getattr(value, "name", "")


@pytest.mark.parametrize(
    "stated",
    [
        a_power_of_a_quotient,
        a_cube_root,
        a_power_as_an_exponential,
        bernoulli,
        powers_of_probabilities,
        jensen_on_an_interval,
        greatest_at_an_end,
        superadditive,
        within_a_definition,
    ],
    ids=name_of,
)
def test_the_laws_give_it(stated):
    assert cited_by(stated) is not None


@pytest.mark.parametrize(
    ("stated", "theorem"),
    [
        (on_a_wider_interval, "data_processing_for_f_divergence"),
        (at_a_python_function, "data_processing_for_f_divergence"),
        (levels_add_up, "pure_ldp_composes"),
        (renyi_privacy_of_a_cascade, "data_processing_for_renyi_divergence"),
        (a_constant_in_the_order, "weak_triangle_inequality"),
    ],
    ids=name_of,
)
def test_it_cites_the_theorem_that_a_paper_would(stated, theorem):
    assert theorem in cited_by(stated)


@pytest.mark.parametrize(
    "stated",
    [
        bernoulli_at_every_order,
        superadditive_without_its_hypothesis,
        at_a_function_that_may_be_concave,
    ],
    ids=name_of,
)
def test_a_false_neighbour_gets_no_proof(stated):
    assert cited_by(stated, seconds=2) is None
