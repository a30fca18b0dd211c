"""`verify(claim)` where a worker process could not import the lemma, or must not rerun it."""

import sys
from fractions import Fraction
from types import ModuleType

import pytest

from qifproof import QifproofError, bayes_flow, lemma, reals, verify

SCRIPT = """
from qifproof import lemma, reals, verify

open("runs.txt", "a").write("run ")

@lemma(x=reals(0, 1))
def square_is_smaller(x):
    return x * x <= x

result = verify(square_is_smaller)
print(result.verdict, *result.checks.values())
"""


@pytest.mark.parametrize("source", ["script.py", "-"])
def test_a_script_needs_no_main_guard(python, tmp_path, source):
    (tmp_path / "script.py").write_text(SCRIPT)
    done = python(source, stdin=SCRIPT)
    assert done.stdout.split() == ["proved"] * 4 + ["passed"]
    assert (done.stderr, done.returncode) == ("", 0)
    assert (tmp_path / "runs.txt").read_text() == "run "
    assert not {"symbolic", "smt"} & {path.name for path in tmp_path.iterdir()}


@pytest.fixture
def cell(monkeypatch):
    """Runs code as a notebook does: in a `__main__` that has no file."""
    notebook = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", notebook)

    def run(code):
        exec(compile(code, f"<cell {len(vars(notebook))}>", "exec"), vars(notebook))
        return notebook

    run("from qifproof import *")
    return run


def test_a_lemma_redefined_in_a_notebook_gets_a_new_verdict(cell):
    cell("def flows(joint): return bayes_flow(joint), bayes_flow(joint.T)")
    guess = "@lemma(joint=joints(2, 2))\ndef guess(joint):\n    a, b = flows(joint)\n    return {}"
    refuted = verify(cell(guess.format("b <= a")).guess)
    joint = refuted.counterexample.values["joint"]
    assert not refuted
    assert bayes_flow(joint.T) > bayes_flow(joint)
    assert verify(cell(guess.format("b >= 1")).guess).certified


def test_a_lemma_is_judged_by_what_its_helpers_are_now(cell):
    cell("def bound(): return 1")
    notebook = cell("@lemma(x=reals(0, 1))\ndef small(x):\n    return x <= bound()")
    assert verify(notebook.small).verdict == "proved"
    cell("def bound(): return 0")
    assert verify(notebook.small).verdict == "refuted"


def test_a_slip_in_a_notebook_names_the_cell_and_line(cell):
    notebook = cell("@lemma(x=reals(0, 1))\ndef misuse(x):\n    return 0 <= x <= 1")
    with pytest.raises(QifproofError, match=r"<cell \d+>:3: .*all_of"):
        verify(notebook.misuse)


def test_a_closure_verifies():
    def at_most(bound):
        return lemma(p=reals(0, 1))(lambda p: p * (1 - p) <= bound)

    assert verify(at_most(Fraction(1, 4)))
    assert verify(at_most(Fraction(1, 5))).verdict == "refuted"


def test_only_lemmas_verify():
    with pytest.raises(QifproofError, match="decorated with @lemma"):
        verify(lambda x: x >= 0)
