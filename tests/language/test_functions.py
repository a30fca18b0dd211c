"""Powers, convex functions and privacy in ε, as an author writes them and gets them wrong."""

from fractions import Fraction

import numpy as np
import pytest

import qifproof
from qifproof import QifproofError, channels, convex_functions, distributions, lemma, reals, rv
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.testing import in_turn, run_examples

NAMES = {name: getattr(module, name) for module in (qifproof, rv) for name in module.__all__}
NAMES |= {"Fraction": Fraction, "np": np}
DOMAINS = {
    "a": reals(-3, 50),
    "x": reals(0, 1),
    "p": distributions("n"),
    "q": distributions("n", full_support=True),
}


@lemma(f=convex_functions(0, 1), x=reals(0, 1), y=reals(0, 1))
def midpoint(f, x, y):
    return 2 * f((x + y) / 2) <= f(x) + f(y)


def traced(text, **domains):
    function = eval(f"lambda {', '.join(domains)}: {text}", NAMES | {"midpoint": midpoint})
    return trace(lemma(**domains)(function).claims[0])


def on_numbers(claim):
    sizes = [(size,) * len(claim.claim.sizes) for size in (2, 3, 1)]
    return run_examples(claim, dict.fromkeys(sizes, ()), driver=in_turn)


@pytest.mark.parametrize(
    "text",
    [
        "2**a / 3**a == Fraction(2, 3) ** a",
        "(2**a + 1) / 3 == Fraction(1, 3) + 1 / (3 * Fraction(1, 2) ** a)",
        "(3**a) ** -1 == 3**-a",
        "np.int64(7) ** a == 7**a",
        "(x + 1) ** np.int64(-2) * (x + 1) ** 2 == 1",
        "p.axes[0].size ** a / p.axes[0].size ** (a - 1) == p.axes[0].size",
        "2 ** p.axes[0].size / 3 ** p.axes[0].size <= Fraction(2, 3)",
        "where(2 * x > 1, 2, 3) ** a * where(2 * x > 1, 2, 3) ** -a == 1",
        "f_divergence(p, q, lambda t: 2**t / 3) >= Fraction(2, 3)",
        "f_divergence(p, q, lambda t: (t - 1) ** 2) == chi_squared(p, q)",
        "renyi_divergence(p, q, x + 2) >= renyi_divergence(p, q, 2)",
    ],
)
def test_a_true_claim_says_the_same_on_numbers(text):
    claim = traced(text, **DOMAINS)
    found = on_numbers(claim)
    assert (found.outcome, found.mismatch, found.undecided, claim.remarks) == ("holds", None, 0, ())


def test_a_mean_of_a_convex_function_says_the_same_on_numbers():
    domains = {"X": rv.random_variables("n"), "v": qifproof.vectors("n"), "f": convex_functions()}
    claim = traced("E(lambda x: f(v[x]), X) >= f(E(lambda x: v[x], X))", **domains)
    found = on_numbers(claim)
    assert (found.outcome, found.mismatch, claim.remarks) == ("holds", None, ())


@pytest.mark.parametrize(
    "text",
    [
        "x ** (x * x) >= 0",
        "(x - 1) ** (x - x + 2) >= 0",
        "sum_over(p.axes, lambda i: p[i] ** x, where=lambda i: q[i] > 0) >= 0",
        "renyi_entropy(p, 1 + x) >= 0",
    ],
)
def test_a_variable_is_not_taken_for_the_constant_that_it_equals(text):
    found = on_numbers(traced(text, **DOMAINS))
    assert (found.outcome, found.mismatch) == ("undefined", None)


def test_a_whole_power_of_a_size_still_counts():
    claim = traced(
        "all_of(*(x <= k + 1 for k in range(2 ** p.axes[0].size - 1)))",
        x=reals(0, 1),
        p=distributions(2),
    )
    assert on_numbers(claim).mismatch is None


def test_outside_a_lemma_fractions_are_as_python_has_them():
    assert type(Fraction(2) ** Fraction(1, 2)) is float
    assert type(2 ** Fraction(3)) is int


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("f == g", "call it, as f"),
        ("f[0][0] >= 0", "call it, as f"),
        ("(2 * f)(x) >= 0", "call it first"),
        ("(f + g)(x) >= 0", "call it first"),
        ("(-f)(x) >= 0", "call it first"),
        ("f(g) >= 0", "takes a single number"),
        ("use(midpoint, f=3, x=x, y=x)", "'f': 'function'"),
        ("use(midpoint, f=g, x=f, y=x)", "'x': \\(\\)"),
        ("use(midpoint, f=sqrt, x=x, y=x)", "`sqrt\\(t\\)` is convex"),
        ("use(midpoint, f=lambda t: 1 / t, x=x, y=x)", "`t` is positive"),
        ("use(midpoint, f=lambda t: t**3 - t**2, x=x, y=x)", "`t\\*\\*2` is concave"),
        ("use(midpoint, f=lambda t: -g(t), x=x, y=x)", "is concave"),
        ("use(midpoint, f=lambda t: g(2 * t), x=x, y=x)", "is not negative"),
        ("use(midpoint, f=lambda t: t + 1 // 0, x=x, y=x)", "divides by zero"),
        ("use(midpoint, f=lambda t: require(t > 2) or t, x=x, y=x)", "only computes a value"),
        ("use(midpoint, f=lambda t: assume(x > 2) or t, x=x, y=x)", "only computes a value"),
        ("is_ldp(c)", "one level of privacy"),
        ("is_ldp(c, 2, epsilon=x)", "one level of privacy"),
        ("is_dp(c, x)", "a function of two rows"),
        ("is_dp(c, lambda x, z: False, 2)", "no two rows are adjacent"),
    ],
)
def test_a_misuse_is_refused(text, words):
    f = convex_functions(0, 1)
    with pytest.raises(QifproofError, match=words):
        traced(text, f=f, g=f, x=reals(0, 1), c=channels("n", "m"))


@pytest.mark.parametrize(
    ("call", "low", "is_misstated"),
    [
        ("is_ldp(c, eps)", 0, True),
        ("is_ldp(c, k=eps)", 0, True),
        ("is_dp(c, lambda x, z: x != z, eps)", 0, True),
        ("is_ldp(c, epsilon=eps)", 0, False),
        ("is_ldp(c, exp(eps))", 0, False),
        ("is_ldp(c, eps)", 1, False),
    ],
)
def test_epsilon_in_the_place_of_k(write, call, low, is_misstated):
    path = write(f"""
        @lemma(c=channels(2, 2), eps=reals({low}))
        def claim(c, eps):
            assume({call})
            return dobrushin(c) <= eps / 4
    """)
    remarks = [remark.text for remark in trace(*select([str(path)])).remarks]
    assert len(remarks) == is_misstated
    assert all("write epsilon=eps" in remark for remark in remarks)
