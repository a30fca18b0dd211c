"""Claims with exp, from exact numbers to the verdict and the printed proof."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

from qifproof import QifproofError, exp, lemma, log, reals, sqrt, verify
from qifproof.cli import main

TANGENT = """
from qifproof import exp, lemma, reals

@lemma(x=reals())
def tangent(x):
    return exp(x) >= 1 + x
"""


def test_equal_values_cancel_exactly():
    assert exp(0) == 1
    assert exp(1) * exp(Fraction(1, 2)) == exp(Fraction(3, 2))
    assert exp(1) / exp(3) == exp(-2)
    assert exp(3 * log(2) + 1) == 8 * exp(1)
    assert exp(-log(2) / 2) ** 2 == Fraction(1, 2)
    assert log(5 * exp(sqrt(2))) == log(5) + sqrt(2)


def test_values_that_differ_late_are_told_apart():
    tiny = Fraction(1, 10**200)
    assert 1 + tiny < exp(tiny) < 1 + tiny + tiny**2
    assert 0 < exp(-1000) < Fraction(1, 10**434)
    assert repr(exp(Fraction(-1, 2))) == "exp(−1/2) ≈ 0.60653"


def test_a_huge_argument_is_refused():
    with pytest.raises(QifproofError, match="past the limit of 10,000"):
        exp(10**9) > 1  # noqa: B015


def test_a_true_claim_passes_all_four_checks():
    result = verify(lemma(x=reals())(lambda x: exp(x) >= 1 + x))
    assert result.as_expected(strict=True)
    assert "Each exponential is an unknown here" in result.evidence.script


def test_a_false_claim_gets_an_exact_counterexample():
    result = verify(lemma(x=reals(0, 1))(lambda x: exp(x) <= 1 + x + x**2 / 2))
    assert result.verdict == "refuted"
    assert 0 < result.counterexample.values["x"] <= 1


def test_the_printed_proof_names_the_law(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tangent.py").write_text(TANGENT)
    output = " ".join(CliRunner().invoke(main, ["show", "tangent.py"]).output.split())
    assert "claim e^x ≥ 1 + x" in output
    assert "lies above its tangent at 0" in output
