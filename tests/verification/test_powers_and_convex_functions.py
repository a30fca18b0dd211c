"""Counterexamples, variants and repairs of claims with powers, convex functions and ε."""

from fractions import Fraction

import pytest

from qifproof import (
    any_of,
    assume,
    channels,
    convex_functions,
    distributions,
    dobrushin,
    exp,
    f_divergence,
    is_ldp,
    ldp_ratio,
    lemma,
    log,
    reals,
    renyi_divergence,
    renyi_entropy,
    repair,
    use,
    verify,
)
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.changes import described
from qifproof.provers.sampling.edges import failure_at_an_edge
from qifproof.provers.sampling.points import failed_obligation, sample
from qifproof.provers.work import Work
from qifproof.repairs import recovery
from qifproof.repairs.conditions import usual_conditions
from qifproof.repairs.source import LemmaFile
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.variants import variants

UNIT, POSITIVE, ABOVE_ONE = reals(0, 1), reals(0, exclusive=True), reals(1, exclusive=True)
PRIORS, FULL = distributions("n"), distributions("n", full_support=True)
NEARLY = Fraction(99, 100)


def drawn(stated, count=100):
    traced = trace(stated.claims[0])
    return traced.statement, sample(traced.statement, traced.domains, count)


def test_drawn_functions_bend_where_they_are_called():
    @lemma(f=convex_functions())
    def is_straight_somewhere(f):
        return any_of(*(2 * f(k) == f(k - 1) + f(k + 1) for k in (1000, 2000)))

    statement, points = drawn(is_straight_somewhere)
    assert sum(failed_obligation(statement, point) is not None for point in points) > 10


def test_drawn_functions_meet_equations():
    @lemma(f=convex_functions(0), x=UNIT)
    def pinned(f, x):
        assume(f(0) == 1, f(1) == 0, f(2) == 7)
        return f(x) <= 1

    assert len(drawn(pinned)[1]) > 50


def test_a_function_may_fall_steeply_beside_an_end():
    @lemma(f=convex_functions(0, 1), x=reals(0, Fraction(1, 2)))
    def is_lipschitz(f, x):
        assume(f(0) == 1, f(1) == 0)
        return any_of(f(x) >= 1 - 10**4 * x, f(x) < 0)

    statement, points = drawn(is_lipschitz, 20)
    domains = trace(is_lipschitz.claims[0]).domains
    each = (failure_at_an_edge(statement, domains, points, Work.worth(1), k) for k in range(5))
    assert any(each)


def test_a_counterexample_has_a_plain_function():
    @lemma(f=convex_functions(0), p=FULL, q=FULL)
    def is_symmetric(f, p, q):
        assume(f(1) == 0)
        return f_divergence(p, q, f) == f_divergence(q, p, f)

    found = verify(is_symmetric).counterexample.values
    f, p, q = (found[name] for name in "fpq")
    assert f_divergence(p, q, f) != f_divergence(q, p, f)
    assert len(f.lines) == 2


@lemma(p=FULL, q=FULL, r=FULL, a=ABOVE_ONE)
def triangle(p, q, r, a):
    return renyi_divergence(p, r, a) <= renyi_divergence(p, q, a) + renyi_divergence(q, r, a)


@lemma(c=channels(2, 2), eps=reals(0), a=ABOVE_ONE)
def at_a_large_order(c, eps, a):
    assume(is_ldp(c, epsilon=eps))
    return renyi_divergence(c[0], c[1], a) <= NEARLY * eps


@lemma(p=distributions(2), a=reals(0, 1, exclusive=True))
def at_a_small_order(p, a):
    assume(10 * p[0] <= 1)
    return renyi_entropy(p, a) <= NEARLY * log(2)


@pytest.mark.parametrize("stated", [triangle, at_a_large_order, at_a_small_order])
def test_a_false_claim_about_an_order_is_refuted(stated):
    assert verify(stated).verdict == "refuted"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("renyi_entropy(p, a) >= 0", "assume(order != 1)"),
        ("renyi_entropy(p, a - 2) >= 0", "assume(order > 0"),
        ("renyi_divergence(p, q, a + 1) >= 0", "assume(is_dominated(p, q))"),
        ("f_divergence(p, q, abs) >= 0", "assume(is_dominated(p, q))"),
        ("f(a) >= f(a) - 1", "Widen the interval"),
        ("p[0] ** -a >= 0", "assume(x > 0)"),
    ],
)
def test_an_undefined_claim_is_told_what_to_assume(write, text, advice):
    domains = "p=P, q=P, a=reals(0, 2, exclusive=True), f=convex_functions(0, 1)"
    source = f"P = distributions(2)\n@lemma({domains})\ndef claim(p, q, a, f):\n    return {text}\n"
    result = verify(*select([str(write(source))]))
    assert result.verdict == "undefined"
    assert any(advice in note for note in result.notes)


@lemma(f=convex_functions(0, 1), x=UNIT, y=UNIT)
def midpoint(f, x, y):
    return 2 * f((x + y) / 2) <= f(x) + f(y)


@lemma(t=UNIT, y=UNIT, a=reals(1))
def at_a_formula(t, y, a):
    use(midpoint, f=lambda s: (s + t) ** a, x=t, y=y)
    return 2 * ((t + y) / 2 + t) ** a <= (t + t) ** a + (y + t) ** a


@lemma(g=convex_functions(0, 1), h=convex_functions(-1), p=PRIORS, q=FULL)
def at_variables(g, h, p, q):
    use(midpoint, f=g, x=p[0], y=q[0])
    use(midpoint, f=h, x=p[0], y=q[0])
    return f_divergence(p, q, h) >= h(1)


@pytest.mark.parametrize("stated", [at_a_formula, at_variables, at_a_large_order])
def test_a_claim_that_is_run_again_or_written_out_says_the_same(stated, tmp_path):
    traced, file = trace(stated.claims[0]), LemmaFile("Written.")
    name = file.add(Draft(traced), "written", "")
    (path := tmp_path / "written.py").write_text(file.text(), encoding="utf-8")
    assert trace(*select([str(path), name])).statement.digest == traced.statement.digest
    ours, again = (
        [step.lemma.digest for step in each.statement.steps if step.lemma]
        for each in (traced, trace(Draft(traced).claim("again")))
    )
    assert ours == again


def test_variants_leave_a_functions_interval_alone():
    traced = trace(midpoint.claims[0])
    changes = [change for change, _ in variants(traced.claim) if change.kind == "constant"]
    assert len(changes) == 4
    assert all("/50" in described(traced, change) for change in changes)


def repairs(stated, kind):
    return [each for each in repair(stated, timeout=4) if each and each.kind == kind]


def test_a_bound_comes_back_in_epsilon():
    @lemma(c=channels(2, 2), eps=reals(0))
    def contracts(c, eps):
        assume(is_ldp(c, epsilon=eps))
        return dobrushin(c) <= eps / 3

    found = repairs(contracts, "bound")[0]
    assert (found.bound, found.attained) == ("(exp(eps) - 1)/(exp(eps) + 1)", True)
    c, eps = found.point["c"], found.point["eps"]
    assert is_ldp(c, epsilon=eps)
    assert dobrushin(c) == (exp(eps) - 1) / (exp(eps) + 1)


def test_a_bound_that_is_a_multiple_of_epsilon():
    @lemma(c=channels(2, 2, full_support=True), eps=reals(0))
    def level(c, eps):
        assume(is_ldp(c, epsilon=eps))
        return log(ldp_ratio(c)) <= eps / 2

    assert repairs(level, "bound")[0].bound == "eps"


def test_epsilon_times_a_function_of_its_exponential_is_guessed():
    samples = [((Fraction(k),), float(log(k) * (k - 1) / (k + 1))) for k in range(2, 9)]
    guess = next(recovery.guesses(samples, recovery.CLOSE, logarithms=True, levels=(0,)))
    assert guess.times_levels == (0,)
    assert guess.pieces[0].at([Fraction(19)]) == pytest.approx(0.9)


@lemma(x=reals(0), a=POSITIVE)
def bernoulli(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(f=convex_functions(0), x=reals(0))
def chord(f, x):
    return 2 * f((1 + x) / 2) <= f(x)


@pytest.mark.parametrize(("stated", "line"), [(bernoulli, "a >= 1"), (chord, "f(1) == 0")])
def test_a_missing_hypothesis_is_found(stated, line):
    lines = [each.python for each in repairs(stated, "hypothesis")]
    assert lines == [(f"assume({line})  # before the other lines",)]


def test_an_order_and_a_domination_are_among_the_usual_conditions():
    @lemma(p=PRIORS, q=PRIORS, a=POSITIVE)
    def careless(p, q, a):
        return renyi_divergence(p, q, a) >= 0

    traced = trace(careless.claims[0])
    said = {described(traced, each.changes[0]) for each in usual_conditions(traced)}
    assert said >= {"assume a > 1", "assume a ≠ 1", "assume is_dominated(p, q)"}
