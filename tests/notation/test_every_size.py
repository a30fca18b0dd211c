"""Claims on named sizes, and fixed-size ones that use the binders, as they are printed."""

from fractions import Fraction
from xml.etree import ElementTree

import pytest

import qifproof as q
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import glossary
from qifproof.notation.latex import latex
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.text import text
from qifproof.verification.counterexamples import describe

DOMAINS = {"p": q.distributions("n"), "c": q.channels("n", "m"), "k": q.reals()}


def written(function, by=None, **domains):
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    chosen = {name: (DOMAINS | domains)[name] for name in names}
    return statement(trace(q.lemma(by=by, **chosen)(function).claims[0]))


def said(function, **options):
    """The lines after the variables."""
    lines = [text(line.formula) for line in written(function, **options).lines]
    return lines[max(place for place, line in enumerate(lines) if " ∈ " in line) + 1 :]


def mass(p):
    return q.sum_over(p.axes[0], lambda x: p[x])


def top(p):
    return q.max_over(p.axes[0], lambda x: p[x])


def test_the_sizes_come_first():
    lines = written(lambda p, c, g: top(p) > 0, g=q.gains(2, "n", low=0)).lines
    assert [(line.lead, text(line.formula)) for line in lines] == [
        ("for all", "n, m ≥ 1"),
        ("", "p ∈ distributions of size n"),
        ("", "c ∈ n×m channels"),
        ("", "g ∈ 2×n gain functions with values in [0, ∞)"),
        ("claim", "max_{x<n} p[x] > 0"),
    ]


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda p, k: mass(p) + k < k + mass(p), "(Σ_{x<n} p[x]) + k < k + Σ_{x<n} p[x]"),
        (lambda p, k: top(p) * k < k * top(p) - k, "(max_{x<n} p[x])k < (k·max_{x<n} p[x]) − k"),
        (lambda p, k: top(p) / k < mass(p) ** 2, "(max_{x<n} p[x])/k < (Σ_{x<n} p[x])²"),
        (lambda p, k: q.min_over(p.axes[0], lambda i: p[i] / k) < 1, "min_{i<n} (p[i]/k) < 1"),
        (lambda p, k: q.sum_over(p.axes[0], lambda i: p[i] + k) < 1, "Σ_{i<n} (p[i] + k) < 1"),
        (
            lambda c: q.sum_over(c.axes, lambda a, b: c[a, b]) == c.axes[0].size,
            "Σ_{a<n,b<m} c[a,b] = n",
        ),
        (
            lambda p: q.for_some(p.axes[0], lambda x: q.any_of(x == 0, p[0] < p[x])),
            "∃x<n: x = 0 ∨ p[0] < p[x]",
        ),
        (
            lambda p: q.implies(q.for_all(p.axes[0], lambda x: x != 0), p[0] < 0),
            "(∀x<n: x ≠ 0) ⇒ p[0] < 0",
        ),
        (
            lambda p: q.sum_over(p.axes[0], lambda x: p[x] * mass(p)) < 1,
            "Σ_{x<n} p[x]·Σ_{x′<n} p[x′] < 1",
        ),
        (
            lambda c: q.for_all(c.axes[0], lambda x: q.total_variation(c[x], c[0]) < 1),
            "∀x<n: total_variation(c[x,·], c[0,·]) < 1",
        ),
        (
            lambda c, p: q.for_all(c.axes[1], lambda y: q.chi_squared(p, c[:, y]) < 1),
            "∀y<m: chi_squared(p, c[·,y]) < 1",
        ),
        (
            lambda c: q.for_all(c.axes[1], lambda y: q.parity_gap(c, y) < 1),
            "∀y<m: parity_gap(c, y) < 1",
        ),
        (
            lambda p, k: q.is_ldp(q.randomized_response(p.axes[0], k), k),
            "is_ldp(randomized_response(n, k), k)",
        ),
        (lambda p: p == q.Prior.uniform(p.axes[0]), "p = [1/n]_{x<n}"),
        (lambda p, c: q.pushforward(p, c)[0] < 1, "Σ_{x<n} p[x]·c[x,0] < 1"),
    ],
)
def test_a_formula(function, expected):
    assert said(function) == [expected]


def test_a_quantified_bound_is_not_chained_to_the_next():
    def bounds(p, k):
        return q.all_of(q.for_all(p.axes[0], lambda x: p[x] <= k), k <= 1)

    assert said(bounds) == ["∀x<n: p[x] ≤ k", "k ≤ 1"]


def test_no_letter_is_a_variable_or_a_size_or_on_two_sizes():
    def clashing(c, x):
        xs, ys = c.axes
        return q.sum_over(xs, lambda m: c[m, 0]) + q.max_over(ys, lambda x: c[0, x]) < x

    def reused(c):
        xs, ys = c.axes
        return q.sum_over(xs, lambda i: c[i, 0]) < q.max_over(ys, lambda i: c[0, i])

    assert said(clashing, x=q.reals()) == ["(Σ_{i<n} c[i,0]) + max_{y<m} c[0,y] < x"]
    assert said(reused) == ["Σ_{i<n} c[i,0] < max_{y<m} c[0,y]"]


@pytest.mark.parametrize(("size", "shown"), [("max", "max′"), ("n'", "n′"), ("alpha", "α")])
def test_a_size_looks_like_nothing_else(size, shown):
    assert said(lambda p: p.axes[0].size > 0, p=q.distributions(size)) == [f"{shown} > 0"]


def test_indices_that_met_apart_in_earlier_steps_do_not_capture_each_other():
    def stepwise(p):
        def outer(x):
            q.require(p[x] >= 0)
            first = p[x]
            return q.sum_over(p.axes[0], lambda x: q.require(p[x] <= 1) or first * p[x])

        return q.sum_over(p.axes[0], outer) == 1

    assert said(stepwise)[-1] == "Σ_{x<n,x′<n} p[x]·p[x′] = 1"


def test_an_abbreviation_carries_its_indices():
    def spread(p, c):
        def term(x):
            gap = c[x, 0] - 2 * p[x]
            return gap * gap + gap

        return q.sum_over(p.axes[0], term) >= -1

    assert said(spread) == ["gap(x) = c[x,0] − 2·p[x] for x<n", "Σ_{x<n} (gap(x)² + gap(x)) ≥ −1"]


def test_an_argmax_is_named_and_explained():
    def guessed(p, c):
        xs, ys = c.axes
        best = q.argmax_over(xs, lambda x: p[x])
        return q.for_all(ys, lambda y: c[best, y] <= c[q.argmax_over(xs, lambda x: c[x, y]), y])

    assert said(guessed) == [
        "best = argmax_{x<n} p[x]",
        "i₁(y) = argmax_{x<n} c[x,y] for y<m",
        "∀y<m: c[best,y] ≤ c[i₁(y),y]",
    ]
    meanings = {text(each.symbol): each.meaning for each in glossary(written(guessed)._traced)}
    assert "first index" in meanings["argmax"]


def test_tables_from_functions_and_on_products():
    def built(c):
        xs = c.axes[0]
        identity = q.Channel.from_function(xs, xs, lambda x, z: q.where(x == z, 1, 0))
        return q.capacity(identity) >= q.vulnerability(q.Prior(q.parallel(c, c)[0]))

    assert said(built) == [
        "identity = [(1 if x = z, else 0)]_{x<n,z<n}",
        "M₁ = [c[0,y]·c[0,y′]]_{(y,y′)<m×m}",
        "capacity(identity) ≥ vulnerability(M₁)",
    ]


@q.lemma(p=q.distributions("n"))
def at_most_one(p):
    return top(p) <= 1


def test_a_use_under_a_binder_is_for_all_its_indices():
    def rows(c):
        q.for_all(c.axes[0], lambda x: q.use(at_most_one, p=q.Prior(c[x])) or x == x)
        return c[0, 0] <= 1

    assert said(rows) == ["∀x<n: at_most_one(p = c[x,·])", "c[0,0] ≤ 1"]


def test_hints_and_their_names_are_no_part_of_the_statement():
    def hints(p):
        hinted = p[0] * p[0] + p[0]
        q.use(at_most_one, p=p)
        q.require(hinted >= 0)

    def twice(p):
        _part = p[0] * p[0] + p[0]
        return _part <= 2 * _part

    assert said(twice, by=hints) == said(twice) == ["p[0]² + p[0] ≤ 2(p[0]² + p[0])"]


def test_a_function_keeps_its_name_only_if_its_arguments_decide_it():
    named_mass = q.named(mass)

    def closing(p):
        def body(x):
            def is_here(row):
                return q.sum_over(row.axes[0], lambda z: q.where(z == x, row[z], 0))

            return q.named(is_here)(p) <= named_mass(p)

        return q.for_all(p.axes[0], body)

    assert said(closing) == ["∀x<n: Σ_{z<n} (p[z] if z = x, else 0) ≤ mass(p)"]


def test_a_caller_that_makes_no_term_still_gives_its_names():
    def compare(a, b):
        return a <= b

    def delegating(p):
        peak, whole = top(p), mass(p)
        return compare(peak, whole)

    assert said(delegating)[-1] == "peak ≤ whole"


def test_at_a_fixed_size_settled_cases_are_left_out_and_rows_are_whole():
    def apart(c):
        xs = c.axes[0]
        return q.for_all(
            (xs, xs), lambda x, z: q.implies(x != z, q.hockey_stick(c[x], c[z], 2) < 1)
        )

    assert said(apart, c=q.channels(2, 3)) == [
        "hockey_stick(c[0,·], c[1,·], 2) < 1",
        "hockey_stick(c[1,·], c[0,·], 2) < 1",
    ]
    assert said(lambda c: q.is_distribution(c[0][:2]), c=q.channels(2, 3)) == [
        "is_distribution([c[0,0], c[0,1]])"
    ]


def test_latex_and_mathml():
    def mean(c):
        xs, ys = c.axes
        return q.for_all(xs, lambda x: q.sum_over(ys, lambda y: c[x, y]) >= top(c[:, 0]))

    formula = written(mean).lines[-1].formula
    assert latex(formula) == (
        r"\forall x<n\colon \sum_{y<m} c[x,y] \ge \operatorname*{max}_{x'<n} c[x',0]"
    )
    root = ElementTree.fromstring(f"<p>{mathml(formula)}</p>")
    assert ["".join(each.itertext()) for each in root.iter("munder")] == ["∑y<m", "maxx′<n"]


def test_a_counterexample_gives_the_sizes_first_and_keeps_their_names_free():
    @q.lemma(p=q.distributions("n"))
    def concentrated(p):
        n = top(p)
        return n > Fraction(1, 2)

    found = describe(trace(concentrated.claims[0]), {"sizes": [2], "values": ["1/2", "1/2"]})
    assert [text(line.formula) for line in counterexample(found)] == [
        "n = 2",
        "p = [1/2, 1/2]",
        "max(p₀, p₁) > 1/2, that is 1/2 > 1/2, is false",
    ]
