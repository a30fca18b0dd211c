"""Only the checker makes a theorem, and nothing else passes for one."""

import copy
import pickle
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import qifproof
from qifproof import lemma, reals, use, verify
from qifproof.checker.certificate import check_proofs
from qifproof.checker.polynomials import Rejected
from qifproof.checker.theorems import Theorem
from qifproof.lemmas.tracing import trace
from qifproof.logic.statement import Step
from qifproof.provers.jobs import find_proofs
from qifproof.verification import examination


@lemma(x=reals(0, 1))
def square_is_less(x):
    return x * x <= x


@lemma(x=reals(0, 1))
def user(x):
    use(square_is_less, x=x)
    return x * x <= 1


USED, USER = (trace(each.claims[0]).statement for each in (square_is_less, user))


@pytest.fixture(scope="module")
def theorem():
    return check_proofs(USED, find_proofs(USED, (), 2).proofs)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda theorem: Theorem(USER),
        lambda theorem: setattr(theorem, "statement", USER),
        lambda theorem: delattr(theorem, "statement"),
        lambda theorem: copy.copy(theorem),
        lambda theorem: pickle.dumps(theorem),
        lambda theorem: type("Mine", (Theorem,), {}),
    ],
    ids=["made", "changed", "emptied", "copied", "pickled", "derived"],
)
def test_nothing_else_makes_one(attempt, theorem):
    with pytest.raises(TypeError, match="only the checker makes"):
        attempt(theorem)


def test_one_line_of_the_source_makes_them():
    files = Path(qifproof.__file__).parent.rglob("*.py")
    making = [file.name for file in files if "__new__(Theorem)" in file.read_text("utf-8")]
    assert making == ["certificate.py"]


@pytest.mark.parametrize("instead", [USED.digest, USED, SimpleNamespace(statement=USED)])
def test_a_use_needs_one(instead, theorem):
    proofs = find_proofs(USER, (), 2).proofs
    assert check_proofs(USER, proofs, [theorem]).statement is USER
    with pytest.raises(Rejected, match="is no theorem"):
        check_proofs(USER, proofs, [instead])


def test_a_statement_cannot_bring_a_law_of_its_own():
    conclusion = USED.steps[-1]
    begging = replace(USED, steps=(Step("law", conclusion.condition), conclusion))
    with pytest.raises(Rejected, match="a step of this kind is not read"):
        check_proofs(begging, find_proofs(begging, (), 2).proofs)


def test_a_verdict_is_certified_only_by_a_theorem_of_its_own_statement(theorem, monkeypatch):
    @lemma(x=reals(0, 1))
    def other(x):
        return x * x * x <= x

    assert verify(other).certified
    monkeypatch.setattr(examination, "certify", lambda *_: theorem)
    assert not verify(other).certified
