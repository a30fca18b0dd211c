"""No symbol of a printed claim has two meanings, and no formula two readings."""

import functools
import re
from fractions import Fraction
from itertools import count, cycle
from typing import NamedTuple

import numpy as np
import pytest

import qifproof as q
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import glossary
from qifproof.notation.latex import latex
from qifproof.notation.mathml import mathml
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.statements import statement
from qifproof.notation.text import proof_lines, text
from qifproof.verification.counterexamples import describe

R, PRIOR, JOINT = q.reals(), q.distributions(2), q.joints(2, 2)


def traced(function, **domains):
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    return trace(q.lemma(**(dict.fromkeys(names, R) | domains))(function).claims[0])


def said(function, **domains):
    """The lines after the quantifiers. A variable without a domain is real."""
    lines = statement(traced(function, **domains)).lines
    return [text(line.formula) for line in lines if " ∈ " not in text(line.formula)]


def called(name, function):
    function.__name__ = name
    return q.named(function)


@pytest.mark.parametrize(
    ("function", "domains", "expected"),
    [
        (lambda p, p0: p[0] < p0, {"p": PRIOR}, "p[0] < p0"),
        (lambda prior, prior0: prior[0] < prior0, {"prior": PRIOR}, "prior[0] < prior0"),
        (lambda p1, p10: p1[0] < p10, {"p1": PRIOR}, "p1[0] < p10"),
        (lambda p1, x1: p1[0] < x1, {"p1": PRIOR}, "p₁[0] < x₁"),
        (lambda c, c01: c[0, 1] < c01, {"c": JOINT}, "c[0,1] < c01"),
        (lambda p0, p_0, p1: p0 < p_0 + p1, {}, "p0 < p_0 + p₁"),
        (lambda x1, x01: x1 < x01, {}, "x1 < x01"),
        (lambda alpha, α, beta: alpha < α * beta, {}, "alpha < αβ"),
        (lambda A, Α: A < Α, {}, "A < Α′"),
        (lambda max, true: q.maximum(max, 1) < true, {}, "max(max′, 1) < true′"),
        (lambda lift, j: q.lift(j) < lift, {"j": JOINT}, "lift(j) < lift′"),
        (lambda lift, ratio: lift < ratio, {}, "lift < ratio"),
        (lambda j, prior: j.prior == prior, {"j": JOINT, "prior": PRIOR}, "j.prior = prior"),
        (lambda a, b, c, ab: a * b + a * c < ab, {}, "a·b + ac < ab"),
        (lambda a, b1, ab: a * b1 < ab[1], {"ab": PRIOR}, "a·b₁ < ab₁"),
        (lambda m, a, x: m * a * x * (x + 1) < 1, {}, "ma·x(x + 1) < 1"),
        (lambda a, b, c, d: a * d - b * c < 3 * a / (a + 1), {}, "ad − bc < 3a/(a + 1)"),
        (lambda a, b, c: a / b * c < a / (b * c), {}, "(a/b)·c < a/(bc)"),
        (lambda a, b, c: -(a / b) * c < Fraction(-1, 2) * c, {}, "−(a/b)·c < −(1/2)·c"),
        (lambda x: -(x**2) < (-x) ** 2 + (x**2) ** 3, {}, "−x² < (−x)² + (x²)³"),
        (lambda x: 0 * (1 / x) == 0 * (x / 2), {}, "0·(1/x) = 0"),
        (lambda x: q.Gain([[2]])[0, 0] * 3 < x * Fraction(1, 2), {}, "2·3 < x·(1/2)"),
        (lambda x, y: abs(x) * y * abs(x) < abs(x * abs(y) * x), {}, "|x|·y·|x| < |x·|y|·x|"),
        (lambda x: q.Gain([[x, 1]]) == q.Gain([[1, x]]), {}, "[[x, 1]] = [[1, x]]"),
    ],
)
def test_a_formula_has_one_reading(function, domains, expected):
    assert said(function, **domains) == [expected]


def test_latex_and_mathml_keep_the_same_things_apart():
    written = statement(traced(lambda a, b, ab, p, p0: a * b * p[0] < ab + p0, p=PRIOR))
    formula = written.lines[-1].formula
    assert latex(formula) == r"a\cdot b\cdot p[0] < \mathrm{ab} + \mathrm{p0}"
    assert re.sub("<.*?>", "", mathml(formula)) == "a·b·p[0]&lt;ab+p0"


def test_a_local_that_would_mislead_is_not_used():
    def misleading(p, j):
        p1, p2 = p
        vulnerability, max, true = p1 + 1, p2 + 2, p1 + 3
        return q.vulnerability(j.prior) + vulnerability < q.maximum(max, true)

    assert said(misleading, p=PRIOR, j=JOINT) == [
        "vulnerability(j.prior) + p₀ + 1 < max(p₁ + 2, p₀ + 3)"
    ]


def test_a_fresh_name_is_no_entry():
    def repeated(t):
        _long = sum(k * t[0] for k in range(2, 8))
        return _long <= _long + t[1]

    assert said(repeated, t=PRIOR)[-1] == "t′₁ ≤ t′₁ + t₁"


def test_a_named_implication_is_bracketed():
    def twice(x):
        step = q.implies(x > 1, x > 0)
        return q.any_of(step, q.not_(step))

    assert said(twice)[0] == "step ⇔ (x > 1 ⇒ x > 0)"


@pytest.mark.parametrize("name", ["max", "ratio", "bayes_flow", "x", "<lambda>"])
def test_a_function_whose_name_is_taken_is_unfolded(name):
    function = called(name, lambda t: t + 1)
    assert said(lambda x: function(x) > 0) == ["x + 1 > 0"]


def test_only_the_kernel_has_signs_for_its_functions():
    one, two = called("T", lambda t: t + 1), called("from_channel", lambda s, t: s - t)
    assert said(lambda x: one(x) > two(x, 1)) == ["T(x) > from_channel(x, 1)"]


def test_a_wrapper_does_not_pass_for_the_measure():
    doubled = q.named(functools.wraps(q.lift)(lambda joint: 2 * q.lift(joint)))
    assert said(lambda j: doubled(j) > 0, j=JOINT) == ["2·lift(j) > 0"]


def test_two_functions_of_one_name_are_unfolded():
    one, two = called("bound", lambda t: 2 * t), called("bound", lambda t: 3 * t)
    assert said(lambda x: one(x) < two(x)) == ["2x < 3x"]
    assert said(lambda x: one(x) < one(x + 1)) == ["bound(x) < bound(x + 1)"]


def test_a_function_that_closes_over_a_variable_is_unfolded():
    assert said(lambda y: called("near", lambda t: t * y)(y) > 0) == ["y² > 0"]


@pytest.mark.parametrize("factors", [lambda: count(2), lambda: cycle([2, 3])])
def test_a_function_with_state_is_unfolded(factors):
    state = factors()
    scaled = called("scaled", lambda t: next(state) * t)
    assert said(lambda x, y: scaled(x) < scaled(y)) == ["2x < 3y"]


def test_a_function_that_tells_apart_what_looks_the_same_is_unfolded():
    pick = called("pick", lambda row: row[isinstance(row, list)])
    assert said(lambda x, y: pick((x, y)) < pick([x, y])) == ["x < y"]


class Pair(NamedTuple):
    first: list
    second: list


@pytest.mark.parametrize("holder", [list, tuple, Pair._make])
def test_lists_are_printed_as_they_were_at_the_call(holder):
    def growing(x):
        rows = holder([[x], [1 - x]])
        before = q.is_distribution(rows=rows)
        rows[0][0] = 2 * x
        return q.iff(before, q.is_distribution(rows))

    assert said(growing) == [
        "is_distribution(rows = [[x], [1 − x]]) ⇔ is_distribution([[2x], [1 − x]])"
    ]


def test_a_function_may_change_its_argument():
    last = called("last", lambda row: row.pop())
    assert said(lambda x: last([1, x]) == x) == ["last([1, x]) = x"]


def holding_itself(x):
    row = [x]
    row.append(row)
    return row


@pytest.mark.parametrize(
    "holder", [lambda x: {0: x}, lambda x: np.array([x], dtype=object), holding_itself]
)
def test_other_containers_are_unfolded(holder):
    head = called("head", lambda values: values[0] + 1)
    assert said(lambda x: head(holder(x)) > 0) == ["x + 1 > 0"]


def test_an_option_is_bare_only_where_that_is_clear():
    f = called("f", lambda j=0, k=0, flag=False: q.where(flag, j + 1, k))
    assert said(lambda j, k: f(j=j, k=k, flag=True) < f(k=k)) == ["f(j, k, flag) < f(k = k)"]
    assert said(lambda flag: f(flag, flag=True) < 1) == ["f(flag, flag = True) < 1"]


def test_arguments_do_not_pass_for_options_or_variables():
    f = called("f", lambda k, unit: q.where(k, len(unit), 0))
    assert said(lambda k: f(k == 1, "k") < 1) == ['f((k = 1), "k") < 1']


def test_used_lemmas_and_their_arguments_are_told_apart():
    one = q.lemma(a=R, b=R)(called("fact", lambda a, b: a + b >= b + a).__wrapped__)
    two = q.lemma(a=R, b=R)(called("fact", lambda a, b: a * b >= b * a).__wrapped__)

    def both(a, b):
        q.use(one, a=a, b=b)
        q.use(two, b=b, a=a)
        return a >= a

    assert said(both)[0] == "fact(a, b) and fact′(b = b, a = a)"


def test_the_glossary_explains_each_method_of_one_name():
    claim = traced(lambda s: s.given(0) == s.T.marginal.T, s=q.stratified_joints(2, 2, 2))
    assert text(statement(claim).lines[-1].formula) == "s.given(0) = (sᵀ.marginal)ᵀ"
    meanings = {each.function: each.meaning for each in glossary(claim)}
    assert "groups and outcomes exchanged" in meanings["Joint.T"]
    assert "strata and outcomes exchanged" in meanings["StratifiedJoint.T"]


def test_a_counterexample_uses_the_symbols_of_the_statement():
    claim = traced(lambda p, p0: p[0] < p0, p=PRIOR)
    found, written = describe(claim, {"values": ["1", "0", "0"]}), statement(claim)
    assert [text(line.formula) for line in (*written.point(found), *written.failure(found))] == [
        "p = [1, 0]",
        "p0 = 0",
        "p[0] < p0, that is 1 < 0, is false",
    ]


def test_a_derivation_leaves_the_names_of_the_statement_alone():
    @q.lemma(prior=PRIOR)
    def larger(prior):
        M1 = 2 * prior[1]
        return prior[0] + M1 <= 3 * q.maximum(
            *prior, *(k * prior[0] * prior[1] for k in range(2, 8))
        )

    certificate = q.verify(larger).evidence.certificate
    proof = "\n".join(
        proof_lines(derivation(trace(larger.claims[0]), certificate, full=True).lines)
    )
    assert re.findall(r"Let (\S+) =", proof) == ["M₂"]
