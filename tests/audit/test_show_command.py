import shlex
import sys
from types import SimpleNamespace

import pytest

import qifproof as q
from qifproof.errors import QifproofError
from qifproof.lemmas.loading import select


def test_a_proved_claim_has_its_source_formula_and_proof(run, paper):
    shown = run("show", paper, "fourth_power_is_smaller").stdout
    assert "Lemma 10 (our statement of it)" in shown
    assert "square_is_smaller(x = x²)" in shown
    assert "claim   x⁴ ≤ x" in shown
    assert "(1) x² ≤ x   (by square_is_smaller(x))" in shown.partition("Proof")[2]


def test_a_refuted_claim_has_its_counterexample(run, paper):
    shown = run("show", paper, "double_stays_in_range").stdout
    assert "at   α = 1\n  with twice = 2α = 2\n  so   twice ≤ 1, that is 2 ≤ 1, is false" in shown
    assert "Proof" not in shown


def test_full_adds_the_side_conditions(run, paper):
    def side_conditions(*options):
        shown = run("show", paper, "quotient_away_from_zero", *options).stdout
        return shown.partition("Also claimed")[2].partition("Verdict")[0]

    assert "x ≠ 0" in side_conditions("--full")
    assert "x ≠ 0" not in side_conditions()


def test_the_command_that_is_offered_prints_every_step(run, paper):
    shown = run("show", paper, "quotient_away_from_zero").stdout
    assert "Side condition:" not in shown
    offered = shlex.split(shown.partition("For every step: qifproof ")[2])
    assert "Side condition:" in run(*offered).stdout


@pytest.mark.parametrize("name", ["miracle", "conjecture_as_printed"])
def test_python_prints_what_the_command_does(name, run, capsys):
    [claim] = select([name])
    for given in name, claim, q.bundled(name):
        shown = q.show(given)
        assert capsys.readouterr().out == f"{shown}\n" == run("show", name).stdout


def test_a_notebook_gets_it_typeset(monkeypatch, capsys):
    displayed = []
    ipython = SimpleNamespace(get_ipython=lambda: SimpleNamespace(kernel=None))
    display = SimpleNamespace(display=lambda formats, raw: displayed.append(formats))
    monkeypatch.setitem(sys.modules, "IPython", ipython)
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    q.show("divergence_is_not_negative")
    [formats] = displayed
    assert not capsys.readouterr().out
    assert formats["text/latex"].startswith("$$")
    assert r"\sum_{x} w(x)" in formats["text/latex"]
    assert "Gibbs's inequality" in formats["text/plain"]


def test_show_says_what_it_takes():
    with pytest.raises(QifproofError, match=r"show\(\) takes a function decorated"):
        q.show(lambda x: x >= 0)


def test_latex_keeps_a_docstring_as_text(run, paper):
    shown = run("show", paper, "square_is_smaller", "--latex").stdout
    assert r"\text{claim}\quad & x^{2} \le x" in shown
    assert r"100\% \textbackslash{}input\{x\}" in shown
    assert shown.isascii()


def test_an_observation_shows_its_comparisons(run, paper):
    assert "printed 2, measured 3; differs" in run("show", paper, "more_letters").stdout


def test_a_mistyped_id_gets_a_suggestion(run, paper):
    result = run("show", paper, "square_is_smaler")
    assert result.exit_code == 2
    assert "did you mean square_is_smaller" in result.stderr
