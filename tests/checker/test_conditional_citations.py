"""A conditional citation has no premise to prove, and so gives only an implication."""

import json
from pathlib import Path

import pytest

from qifproof import assume, implies, lemma, reals
from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import check, check_proofs
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import carried_data
from qifproof.provers.jobs import find_proofs
from qifproof.verification import store
from qifproof.verification.replay import Replay

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "version_6")])}


def sample(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.read(store.certificate_path(claim)))


def statement_of(function):
    return trace(lemma(x=reals())(function).claims[0]).statement


def grows_from_1(x):
    assume(x >= 1)
    return x * x >= x


def citing(statement, proof):
    """Proofs that cite `grows_from_1` at x, with the condition."""
    cited = statement_of(grows_from_1)
    theorem = carried_data(cited) | {"proofs": find_proofs(cited, (), 2).proofs}
    law = {"before": len(statement.steps) - 1, "cite": 0, "at": [0], "conditional": True}
    return {"theorems": [theorem], "laws": [law], "proofs": [proof]}


def clash(one, other):
    return [{"identity": [[1, [one]], [1, [other]]]}]


@pytest.mark.parametrize("name", CLAIMS)
def test_evidence_of_version_6_still_opens(name):
    assert sample(name)[1]["version"] == 6
    assert Replay()(CLAIMS[name]).outcome == "proved"


def test_it_proves_the_implication_with_no_further_obligation():
    statement = statement_of(lambda x: implies(x >= 1, x * x >= x))
    # Fact 0 is the citation's. Facts 1 and 2 deny the claim, and fact 3 is the case's.
    proofs = citing(statement, [{"cases": 0, "each": [clash(1, 3), clash(2, 3)]}])
    assert len(Argument(statement, proofs).statement.obligations) == 1
    assert check_proofs(statement, proofs)


@pytest.mark.parametrize(
    "proof",
    [
        clash(0, 1),
        [{"cases": 0, "each": [clash(1, 2)]}],
        [{"cases": 0, "each": [clash(1, 2), clash(1, 2)]}],
    ],
    ids=["as if it were the conclusion", "without the case that the hypothesis fails", "in both"],
)
def test_it_does_not_give_the_conclusion_alone(proof):
    statement = statement_of(lambda x: x * x >= x)
    with pytest.raises(Rejected, match=r"^(citation|cases|identity): "):
        check_proofs(statement, citing(statement, proof))


def test_without_the_flag_the_premise_needs_a_proof():
    statement, certificate = sample("with_a_condition")
    assert certificate["proofs"]["laws"][0].pop("conditional") is True
    with pytest.raises(Rejected, match="not one for each obligation"):
        check(statement, certificate)


def test_it_is_refused_for_all_indices():
    statement, certificate = sample("one_term_at_a_time")
    next(law for law in certificate["proofs"]["laws"] if "for" in law)["conditional"] = True
    with pytest.raises(Rejected, match="a conditional citation is for no axis"):
        check(statement, certificate)
