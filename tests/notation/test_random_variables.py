"""Random variables, restricted binders and laws of numbers print as the field writes them."""

from fractions import Fraction
from itertools import product

import pytest

import qifproof as q
from qifproof import rv
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import glossary
from qifproof.notation.latex import latex
from qifproof.notation.layout import Line
from qifproof.notation.mathml import mathml
from qifproof.notation.outcomes import legibly
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import explanation
from qifproof.notation.text import text, text_lines
from qifproof.rv import E, H, I, P, independent, law, random_variables

DOMAINS = {
    "X": random_variables("n"), "Y": random_variables("m"), "Z": random_variables("n"),
    "v": q.vectors("n"), "p": q.distributions("n"), "c": q.channels("n", "m"),
}  # fmt: skip


def traced(function, **domains):
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    given = {name: domains.get(name, DOMAINS.get(name, random_variables("n"))) for name in names}
    return trace(q.lemma(**given)(function).claims[0])


def claimed(function, **domains):
    return statement(traced(function, **domains), field=True).lines[-1].formula


@q.named
def separation(S, Y, R):
    """The prediction says no more of the group than the label does."""
    return independent(R, S, given=Y)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda X, Y, Z: I(X, (Y, Z)) <= H(X, Y, given=Z), "I(X;Y,Z) ≤ H(X,Y | Z)"),
        (lambda X, Y, Z: I(X, Y=Y, given=[Z], base=2) >= 0, "I(X;Y | Z; base 2) ≥ 0"),
        (lambda X, Y: H(X, given=()) >= H(X, given=None) - H(Y), "H(X) ≥ H(X) − H(Y)"),
        (lambda X, Y, Z: independent((X, Z), Y), "(X,Z) ⊥ Y"),
        (lambda X, Y, Z: q.not_(independent(X, Y, given=Z)), "¬(X ⊥ Y | Z)"),
        (lambda X, Y, Z: rv.markov_chain(X, (X, Y), Z), "X → (X,Y) → Z"),
        (lambda X, Y: rv.is_function(Y, of=X), "Y is a function of X"),
        (lambda X: rv.is_function(X, of=()), "X is constant"),
        (lambda X, Y: rv.has_full_support(X, Y), "P_{X,Y} has no zeros"),
        (lambda X, Y, Z: P(X != Z, given=Y == 0) <= 1, "P(X ≠ Z | Y = 0) ≤ 1"),
        (lambda X, Y, Z: q.bayes_flow(law(X, (Y, Z))) >= 1, "ℒ^×(P_{X,(Y,Z)}) ≥ 1"),
        (lambda X, Y: q.capacity(law(Y, given=X)) >= 1, "ℳℒ^×(P_{Y|X}) ≥ 1"),
        (lambda X, Y: q.entropy(law(X, given=Y == 0)) <= H(X), "H(P_{X|Y=0}) ≤ H(X)"),
        (
            lambda X, Y: q.for_all(Y.axis, lambda y: law(Y)[y] <= P(y == Y)),
            "∀y<m: P(y) ≤ P(Y = y)",
        ),
        (lambda X, Z: q.for_all(Z.axis, lambda x: law(Z)[x] <= 1), "∀x<n: P_Z(x) ≤ 1"),
        (lambda X, Y, v: E(lambda x: v[x] ** 2, X, given=Y == 0) >= 0, "E[v[X]² | Y = 0] ≥ 0"),
        (lambda X: E(lambda x: P(x == X), X) <= 1, "E_{x∼X}[P(X = x)] ≤ 1"),
        (lambda X, Y, Z: separation(X, (Y, X), Z), "separation(X, (Y,X), Z)"),
        (lambda S, Yhat, Y_hat, X_hat: I(S, X_hat) <= I(Yhat, Y_hat), "I(S;X̂) ≤ I(Yhat;Y_hat)"),
        (lambda S, Yhat: independent(Yhat, S), "Ŷ ⊥ S"),
        (lambda H, I, P: rv.H(H) <= rv.I(I, P) + rv.P(P == H), "ℍ(H) ≤ 𝕀(I;P) + ℙ(P = H)"),  # noqa: E741
        (
            lambda p: q.sum_over(p.axes, lambda x: 1 / p[x], where=lambda x: p[x] > 0) >= 1,
            "Σ_{x<n: p[x] > 0} (1/p[x]) ≥ 1",
        ),
        (
            lambda c: q.min_over(c.axes, lambda x, y: c[x, y], where=lambda x, y: c[x, y] > 0) > 0,
            "min_{x<n,y<m: c[x,y] > 0} c[x,y] > 0",
        ),
        (
            lambda p, v: q.for_some(p.axes, lambda x: v[x] > 0, where=lambda x: p[x] > 0),
            "∃x<n with p[x] > 0: v[x] > 0",
        ),
    ],
)
def test_a_statement_prints_as_the_field_writes_it(function, expected):
    formula = claimed(function)
    assert text(formula) == expected
    assert latex(formula).isascii()
    assert "<math" in mathml(formula)


def test_a_sum_of_one_term_restricts_no_maximum_around_it():
    def claim(g):
        xs, ys = g.axes
        positive = lambda x: q.sum_over(ys, lambda y: g[x, y], where=lambda y: g[x, y] > 0)  # noqa: E731
        return q.max_over(xs, positive) >= 0

    assert text(claimed(claim, g=q.gains("n", 1))) == "max_{x<n} (g[x,0] if g[x,0] > 0, else 0) ≥ 0"


def test_entries_of_a_fixed_law_are_marginals():
    bits = dict.fromkeys("XYZ", random_variables(2))
    said = claimed(lambda X, Y, Z: law(X, Z)[0, 1] <= law(X, Y, Z)[0, 0, 1] + law(Y)[1], **bits)
    assert text(said) == "P_{X,Z}(0,1) ≤ P_{X,Y,Z}(0,0,1) + P_Y(1)"


def test_variables_are_declared_without_a_table():
    domains = {"e": q.events("n"), "f": q.mappings("n", "m")}
    claim = traced(lambda X, Y, e, f: H(X, given=Y) >= e[0] - f[0, 0], **domains)
    assert [text(line.formula) for line in statement(claim).lines[1:-1]] == [
        "random variables X, Y with n, m values",
        "e ∈ events on n values",
        "f ∈ n×m deterministic channels",
    ]
    assert [text(each.symbol) for each in glossary(claim)] == ["X, Y", "e", "f", "H(X | Y)"]


def test_a_used_lemma_has_its_groups():
    bound = q.lemma(X=DOMAINS["X"], Y=DOMAINS["Y"])(lambda X, Y: I(X, Y) <= H(X))

    def claim(A, B, C):
        q.use(bound, X=A, Y=(B, C))
        return I(A, (B, C)) <= H(A)

    assert text(statement(traced(claim)).lines[-2].formula).endswith("(X = A, Y = (B,C))")


def test_latex_has_a_bar_with_space_and_a_hat():
    said = latex(claimed(lambda S, X_hat, Y: independent(X_hat, S, given=Y)))
    assert said == r"\hat{X} \perp S \mid Y"


def described(outcome_of, weights=(1, 1, 1, 1)):
    """The law of four variables that are functions of two bits."""
    counts = [[[[0] * 4 for _ in range(2)] for _ in range(2)] for _ in range(2)]
    for bits, weight in zip(product((0, 1), repeat=2), weights, strict=True):
        x, y, z, w = outcome_of(*bits)
        counts[x][y][z][w] += weight
    symbols = statement(traced(lambda X, Y, Z, W: H(X, Y, Z, W) >= 0)).writer.symbols
    return legibly(rv.Law.from_counts(counts), symbols)


@pytest.mark.parametrize(
    ("outcome_of", "expected"),
    [
        (lambda a, b: (a, b, a ^ b, 0), "Z = X xor Y, W is constant"),
        (lambda a, b: (a, b, a & b, a | b), "Z = X and Y, W = X or Y"),
        (lambda a, b: (a, b, 1 - a, b), "Z = not X, W = Y"),
        (lambda a, b: (a, b, a & (1 - b), 2 * b + a), "Z = X and (not Y), W is (X, Y) relabelled"),
    ],
)
def test_functions_of_fair_bits_are_put_in_words(outcome_of, expected):
    said, _ = described(outcome_of)
    assert text(said) == f"X and Y are independent fair bits, {expected}"


@pytest.mark.parametrize(
    ("outcome_of", "weights"),
    [
        (lambda a, b: (a, b, a ^ b, 0), (1, 1, 1, 2)),
        (lambda a, b: (a, b, 0, 0), (1, 1, 1, 0)),
        (lambda a, b: (a, b, 0, a + b), (1, 1, 1, 1)),
    ],
)
def test_any_other_law_has_only_its_table(outcome_of, weights):
    [table] = described(outcome_of, weights)
    assert len(table.rows) == 1 + sum(map(bool, weights))


def test_a_table_has_only_the_outcomes_that_occur():
    [table] = described(lambda a, b: (a, a, 0, 3), (1, 0, 0, Fraction(1, 2)))
    assert text_lines([Line("", table)]) == [
        "X   Y   Z   W     P",
        "0   0   0   3   2/3",
        "1   1   0   3   1/3",
    ]
    assert text(table) == "P(X,Y,Z,W) = 2/3 at (0,0,0,3), 1/3 at (1,1,0,3)"
    assert r"X & Y & Z & W & P \\ \hline" in latex(table)


def test_a_counterexample_has_the_table_in_the_terminal_and_on_a_page():
    bits = dict.fromkeys("XY", random_variables(2))
    result = q.verify(q.lemma(**bits)(lambda X, Y: P(X == Y) <= P(X != Y)).claims[0])
    assert ["X", "Y", "P"] in [line.split() for line in explanation(result)]
    assert any("outcomes" in mathml(line.formula) for line in counterexample(result.counterexample))
