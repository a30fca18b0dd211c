"""A counterexample shows its convex function as a formula, and exact numbers have one reading."""

import random
from fractions import Fraction

import pytest

import qifproof as q
from qifproof.notation.changes import with_their_law
from qifproof.notation.lines import formula
from qifproof.notation.notebook import as_latex
from qifproof.notation.statements import counterexample
from qifproof.notation.summary import explanation
from qifproof.notation.text import text

THIRD = Fraction(1, 3)


def function(entries, *interval):
    return q.convex_functions(*interval).build(list(map(Fraction, entries)))


@pytest.mark.parametrize(
    ("entries", "interval", "expected"),
    [
        ([-2, 1, 0, 0, 0, -1, -2, 1], (), "max(0, 1 − 2t)"),
        ([-2, 1, 0, 0, 1, -1, 0, 0], (0, 1), "max(0, 1 − 2t)"),
        ([-2, 1, 0, 0, 1, -1, 0, 0], (1,), "t − 1"),
        ([-1, 0, 0, 0, 1, 0, 0, 0], (), "max(−t, t)"),
        ([-1, 0, 0, 0, 1, 0, 0, 0], (2, 2), "t"),
        (["-2/3", -1, "1/2", "1/3", 0, -9, 0, -9], (), "max(−2t/3 − 1, t/2 + 1/3)"),
    ],
)
def test_only_the_lines_that_matter_are_shown(entries, interval, expected):
    assert text(formula(function(entries, *interval))) == expected


def test_what_is_shown_is_the_function_on_its_interval(reader):
    rng = random.Random(0)
    for _ in range(100):
        low, high = sorted(rng.randint(-3, 3) for _ in range(2))
        f = function([Fraction(rng.randint(-4, 4), 2) for _ in range(8)], low, high)
        python = repr(f).partition("↦ ")[2].partition(" on ")[0]
        for t in (low + Fraction(k, 12) * (high - low) for k in range(13)):
            assert reader({"t": t}).read(text(formula(f)))({}) == f(t)
            assert eval(python, {"t": t}) == pytest.approx(f(t))


def test_a_refutation_never_shows_the_table():
    @q.lemma(f=q.convex_functions(0, 1), t=q.reals(0, 1))
    def concave(f, t):
        return 2 * f(t / 2) >= f(0) + f(t)

    result = q.verify(concave, timeout=5)
    found = result.counterexample
    f, t = found.values["f"], found.values["t"]
    assert 2 * f(t / 2) < f(0) + f(t)
    assert f(t) == max(Fraction(a) * t + Fraction(b) for a, b in found.exact["f"])
    assert explanation(result)[0].startswith("f(u) = max(")
    assert text(counterexample(found)[0].formula) == explanation(result)[0]
    assert with_their_law(found.values)["f(t)"] == text(formula(f))
    assert "<convex function t ↦ max(" in repr(result)
    assert as_latex(f).startswith(r"$f(t) = \mathrm{max}")


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (q.power(2, 2 * THIRD), "2^(2/3)"),
        (q.power(2, -THIRD), "2^(−1/3)"),
        (q.power(6, 5 * THIRD), "6^(5/3)"),
        (q.power(2 * THIRD, THIRD), "(2/3)^(1/3)"),
        (3 * q.power(2, THIRD), "3·2^(1/3)"),
        (q.power(1 + q.log(2), THIRD), "(1 + log 2)^(1/3)"),
        (q.exp(1) / (1 + q.exp(1)), "e/(1 + e)"),
        (q.exp(2) * q.log(3), "exp(2)·log 3"),
        (q.log(2) / (1 + q.log(2)), "(log 2)/(1 + log 2)"),
        (q.log(2) * q.sqrt(3), "√3·log 2"),
    ],
)
def test_an_exact_number_has_one_reading(number, expected):
    assert repr(number).partition(" ≈ ")[0] == expected
