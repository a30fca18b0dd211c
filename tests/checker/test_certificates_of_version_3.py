"""Whole certificates with mixtures, quotients and recalls: the stored ones, and damaged ones."""

import json
import sys
from pathlib import Path

import pytest

from qifproof import distributions, lemma, reals, require, sum_over
from qifproof.checker.arguments import Argument, translated
from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.checker.proofs import InfeasibleCore, Mixture, Quotient, Recall
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data
from qifproof.verification import store

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "certificates_3")])}
ALL_FOUR = "geometric_mean_is_the_lesser"

OPEN = {"identity": []}
NEW_RULES = "mix", "quotient", "absurd", "recall"


def new_rules(position, zero):
    return {
        "mix": [{"mix": position}, OPEN],
        "quotient": [{"quotient": zero, "over": position}, OPEN],
        "absurd": [{"absurd": [], "by": [OPEN]}, OPEN],
        "recall": [{"recall": 0, "renaming": [], "facts": []}],
    }


def stored(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.certificate_path(claim).read_bytes())


def forged(stated, proofs, **change):
    statement = trace(stated.claims[0]).statement
    return statement, certificate_data(statement, example={"values": [1]}, proofs=proofs) | change


@pytest.mark.parametrize("name", CLAIMS)
def test_a_certificate_of_version_3_still_opens(name):
    statement, certificate = stored(name)
    assert certificate["version"] == 3
    assert check(statement, certificate) == "proved"


def test_a_stored_certificate_uses_every_new_rule():
    statement, certificate = stored(ALL_FOUR)
    [(_, _, proof)] = Argument(statement, certificate["proofs"]).obligations()
    assert {InfeasibleCore, Mixture, Quotient, Recall} <= set(map(type, proof.parts()))


@pytest.mark.parametrize("rule", NEW_RULES)
def test_named_sizes_have_no_rule_that_names_an_unknown(rule):
    stated = lemma(p=distributions("n"))(lambda p: sum_over(p.axes[0], lambda i: p[i]) <= 1)
    [(_, known, _)] = translated(trace(stated.claims[0]).statement).obligations()
    # It cites the failure of the claim, which is strict and takes no index.
    proof = new_rules(len(known), zero=[])[rule]
    with pytest.raises(Rejected, match="only a proof at a fixed size"):
        check(*forged(stated, [proof]))


def test_an_infeasible_core_is_not_kept_for_the_next_obligation():
    @lemma(x=reals(0))
    def twice(x):
        require(x >= 0)
        return x >= 0

    facts = [[">=", {"0": 1}], [">", {"0": -1}]]
    absurd = {"absurd": facts, "by": [{"identity": [[1, [0]], [1, [1]]]}]}
    first, second = ({"recall": 0, "renaming": [], "facts": [0, k]} for k in (1, 2))
    assert check(*forged(twice, [[absurd, first], [absurd, second]])) == "proved"
    with pytest.raises(Rejected, match="no such infeasible core"):
        check(*forged(twice, [[absurd, first], [second]]))


def test_a_new_unknown_is_no_node_of_the_statement_or_its_hints():
    def hint(x):
        require(abs(x - 1) >= 0)

    stated = lemma(x=reals(0, exclusive=True), by=hint)(lambda x: x >= 0)
    statement, proof = trace(stated.claims[0]).statement, new_rules(3, zero={})["quotient"]
    read = [each for _, _, each in Argument(statement, [proof, proof]).obligations()]
    first = len(statement.argued.nodes)
    assert first > len(statement.nodes)
    assert [each.steps[0].unknown for each in read] == [first, first + 1]


@pytest.mark.parametrize(
    "step",
    [
        "mix",
        ["mix"],
        {"mix": None},
        {"mix": [2]},
        {"mix": 2.0},
        {"quotient": {}},
        {"quotient": [], "over": 3},
        {"quotient": {"x": 1}, "over": 3},
        {"quotient": {"-1": 1}, "over": 3},
        {"quotient": {"": 0.5}, "over": 3},
        {"absurd": []},
        {"absurd": None, "by": [OPEN]},
        {"absurd": [">="], "by": [OPEN]},
        {"absurd": [[">"]], "by": [OPEN]},
        {"absurd": [[[], {}]], "by": [OPEN]},
        {"absurd": [["or", 1]], "by": [OPEN]},
        {"absurd": [["every", []]], "by": [OPEN]},
        {"recall": 0, "renaming": [], "facts": [3, 4, 6]},
    ],
    ids=json.dumps,
)
def test_a_malformed_step_is_rejected(step):
    statement, certificate = stored(ALL_FOUR)
    certificate["proofs"][0].insert(-1, step)
    with pytest.raises(Rejected, match=r"^(format|citation|absurd):"):
        check(statement, certificate)


@pytest.mark.parametrize(
    "change",
    [
        {"recall": "0"},
        {"recall": 0.0},
        {"renaming": None},
        {"renaming": {"0": 1}},
        {"renaming": [0, 1]},
        {"renaming": [[0, 1, 2]]},
        {"renaming": [[[0], 1]]},
        {"renaming": [[0, [1]]]},
        {"facts": None},
        {"facts": "358"},
    ],
    ids=json.dumps,
)
def test_a_malformed_recall_is_rejected(change):
    statement, certificate = stored(ALL_FOUR)
    certificate["proofs"][0][2]["by"][0] |= change
    with pytest.raises(Rejected, match=r"^(format|citation|recall):"):
        check(statement, certificate)


def test_an_absurd_fact_deeper_than_the_stack_is_rejected():
    statement, certificate = stored(ALL_FOUR)
    fact = ["or", []]
    for _ in range(2 * sys.getrecursionlimit()):
        fact = ["or", [fact]]
    certificate["proofs"][0][0]["absurd"].append(fact)
    with pytest.raises(Rejected, match="RecursionError"):
        check(statement, certificate)
