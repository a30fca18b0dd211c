"""A printed statement says what the claim says."""

import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
import sympy
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.recording import recording
from qifproof.logic.terms import Term
from qifproof.notation.formulas import plain
from qifproof.notation.latex import latex, latex_lines
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import statement
from qifproof.notation.text import text, text_lines
from qifproof.verification.counterexamples import describe

R = q.reals()


def lines(function, **domains):
    written = statement(trace(q.lemma(**domains)(function).claims[0]))
    return [" ".join(line.split()) for line in text_lines(written.lines)]


def random_term(rng, variables, depth):
    if depth == 0:
        return rng.choice(variables)
    constant = rng.choice([1, 2, -3, Fraction(1, 2), Fraction(-2, 5)])
    a, b = (random_term(rng, variables, rng.randrange(depth)) for _ in range(2))
    operations = [
        *(lambda: a + b, lambda: a - b, lambda: a * b, lambda: a / (b + 7), lambda: -a),
        *(lambda: constant * a, lambda: a * constant, lambda: a + constant, lambda: a / constant),
        lambda: a * 0 + b,
        *(lambda: a**2, lambda: a / (2 * variables[0]), lambda: constant / variables[1] * b),
    ]
    return rng.choice(operations)()


def test_text_reads_back_as_the_same_number():
    point = {"x": Fraction(3, 11), "y": Fraction(-5, 13), "z": Fraction(17, 19)}
    names = {name: sympy.Symbol(name) for name in point}
    for seed in range(300):
        with recording():
            term = random_term(random.Random(seed), [Term("var", value=n) for n in point], 4)
        printed = text(plain(term))
        source = printed.replace("−", "-").replace("·", "*").replace("²", "**2 ")
        rules = (*standard_transformations, implicit_multiplication)
        parsed = parse_expr(re.sub("[xyz]", r" \g<0> ", source), names, rules)
        expected = random_term(random.Random(seed), list(point.values()), 4)
        assert parsed.subs(point) == expected, printed


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda x: q.any_of(q.all_of(x > 0, x <= 1), x == 2), "(0 < x ≤ 1) ∨ x = 2"),
        (lambda x: q.not_(q.any_of(x > 0, x < 0)), "¬(x > 0 ∨ x < 0)"),
        (lambda x: q.implies(q.implies(x > 1, x > 0), x != 2), "(x > 1 ⇒ x > 0) ⇒ x ≠ 2"),
        (lambda x: q.all_of(x >= 0, x >= 1, 2 * x <= 3), "x ≥ 0 and x ≥ 1 and 2x ≤ 3"),
        (lambda x: q.all_of(x >= 0, x <= 1, x <= 2), "0 ≤ x ≤ 1 and x ≤ 2"),
        (lambda x: q.where(x > 0, x, 1) == abs(x - 1), "(x if x > 0, else 1) = |x − 1|"),
        (
            lambda x: q.ratio(1, x, if_zero=0) <= q.maximum(x, 1),
            "ratio(1, x, if_zero = 0) ≤ max(x, 1)",
        ),
    ],
)
def test_conditions(function, expected):
    assert lines(function, x=R) == ["for all x ∈ ℝ", f"claim {expected}"]


def test_measures_keep_their_names_and_locals_abbreviate_them():
    def capped(joint):
        (a, b), (c, d) = joint
        q.assume(a + b >= c + d)
        alpha, beta = q.bayes_flow(joint), q.bayes_flow(joint.T, additive=True)
        return beta <= 3 * alpha / (alpha + 1)

    assert lines(capped, joint=q.joints(2, 2, full_support=True)) == [
        "for all joint ∈ 2×2 joints without zeros",
        "let joint = [ a b ]",
        "[ c d ]",
        "assume a + b ≥ c + d",
        "let β = bayes_flow(jointᵀ, additive)",
        "α = bayes_flow(joint)",
        "claim β ≤ 3α/(α + 1)",
    ]


def test_tables_are_compared_whole():
    def pushed(prior, channel):
        q.assume(channel != q.Channel([[1, 0], [0, 1]]))
        return q.Joint.from_channel(prior, channel).prior == prior

    assert lines(pushed, prior=q.distributions(2), channel=q.channels(2, 2))[2:] == [
        "assume ¬(channel = [1, 0; 0, 1])",
        "claim (prior ▷ channel).prior = prior",
    ]


def test_a_name_never_stands_for_two_things():
    def shadowing(alpha, α):
        alpha = alpha + 1
        return alpha >= α

    assert lines(shadowing, alpha=q.reals(0, 1, exclusive=True), α=q.reals(high=2)) == [
        "for all alpha ∈ (0, 1)",
        "α ∈ (−∞, 2]",
        "claim alpha + 1 ≥ α",
    ]


def test_steps_stay_in_their_order():
    def ordered(x):
        q.require(x * x >= 0)
        q.assume(x > 0)
        return x >= 0

    assert lines(ordered, x=R)[1:] == ["claim x² ≥ 0", "assume x > 0", "claim x ≥ 0"]


def test_a_call_that_cannot_be_written_is_unfolded():
    assert lines(lambda x: q.is_distribution(v for v in (x, 1 - x)), x=R)[1:] == [
        "claim x ≥ 0 and 1 − x ≥ 0 and x + 1 − x = 1"
    ]


@pytest.mark.parametrize("step", [lambda t: t + t, lambda t: 1 - t])
def test_shared_and_deep_terms_cost_in_proportion(step):
    def large(x):
        for _ in range(3000):
            x = step(x)
        return x >= 0

    assert sum(map(len, lines(large, x=R))) < 60 * 3000


def test_latex_and_mathml():
    with recording():
        alpha, rate = Term("var", value="alpha"), Term("var", value="base_rate")
        layout = plain((alpha + 1) / rate < (alpha / 2) ** 2)
    assert (
        latex(layout)
        == r"\frac{\alpha + 1}{\mathrm{base\_rate}} < \left(\frac{\alpha}{2}\right)^{2}"
    )
    root = ElementTree.fromstring(f"<p>{mathml(layout)}</p>")
    assert ["".join(part.itertext()) for part in root.find(".//mfrac")] == ["α+1", "base_rate"]


def test_every_claim_of_the_library_prints_in_every_format():
    for claim in select([], slow=True):
        written = statement(trace(claim))
        assert written.lines[-1].lead in ("claim", "and")
        source = latex_lines(written.lines)
        assert source.isascii(), claim.id
        assert source.count(r"\left") == len(re.findall(r"\\right\b", source)), claim.id
        for line in written.lines:
            ElementTree.fromstring(f"<p>{mathml(line.formula)}</p>")


def test_a_counterexample_gives_the_values_of_the_names():
    @q.lemma(p=q.reals(0, 1))
    def no_flow(p):
        joint = q.Joint([[p, 0], [0, 1 - p]])
        alpha = q.bayes_flow(joint)
        return alpha == 1

    traced = trace(no_flow.claims[0])
    failure = statement(traced).failure(describe(traced, {"values": ["1/3"]}))
    assert [text(line.formula) for line in failure] == [
        "joint = [p, 0; 0, 1 − p] = [1/3, 0; 0, 2/3]",
        "α = bayes_flow(joint) = 3/2",
        "α = 1, that is 3/2 = 1, is false",
    ]


def test_a_notebook_displays_tables_lemmas_and_results():
    @q.lemma(x=q.reals(0, 1))
    def halved(x):
        return x <= Fraction(1, 2)

    prior = r"$\begin{bmatrix} \frac{1}{4} & \frac{3}{4} \end{bmatrix}$"
    assert q.Prior(["1/4", "3/4"])._repr_latex_() == prior
    assert q.Prior.uniform(1000)._repr_latex_() is None
    assert r"x \le \frac{1}{2}" in halved._repr_latex_() == halved.claims[0]._repr_latex_()
    result = q.verify(halved)._repr_latex_()
    assert r"\mathrm{halved}\text{ is refuted}" in result
    assert r"\text{at}\quad & x = 1" in result
