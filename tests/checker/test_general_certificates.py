"""Whole certificates of version 2: the stored ones, their sizes, their hints and their uses."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from qifproof import argmax_over, distributions, for_all, gains, lemma, require, sum_over, use
from qifproof.checker.arguments import translated
from qifproof.checker.certificate import certify, check
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data
from qifproof.verification import store

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "certificates_2")])}


def stored(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.certificate_path(claim).read_bytes())


PROVED = [certify(*stored("no_probability_is_above_one"))]


def statement_of(body, **options):
    return trace(lemma(prior=distributions("n"), **options)(body).claims[0]).statement


@pytest.mark.parametrize("name", CLAIMS)
def test_a_certificate_of_version_2_still_opens(name):
    statement, certificate = stored(name)
    assert certificate["version"] == 2
    assert check(statement, certificate, PROVED) == CLAIMS[name].expect


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 99}, "unknown version 99"),
        ({"proofs": [[{"identity": [[1, [], {"0 0": 1}]]}]]}, "no such axis"),
        ({"example": {"values": [1]}}, "malformed.*sizes"),
        ({"example": {"sizes": [2], "values": [1, 1]}}, "it fails a hypothesis"),
        ({"example": {"sizes": [2], "values": [1]}}, "wrong number of coordinates"),
        ({"counterexample": {"sizes": [1], "values": [2]}}, "or a hypothesis first"),
        ({"counterexample": {"sizes": [201], "values": []}}, "limit: .* 200 real variables"),
        ({"counterexample": {"sizes": [10**1000], "values": []}}, "limit: .* 200 real variables"),
    ],
)
def test_an_altered_certificate_is_rejected_with_the_reason(change, reason):
    statement, certificate = stored("no_probability_is_above_one")
    with pytest.raises(Rejected, match=reason):
        check(statement, certificate | change)


@pytest.mark.parametrize("sizes", [[], [0], [-1], [1, 1], [True], [1.0], ["1"], [[1]], "1"])
def test_a_point_has_one_positive_integer_for_each_size(sizes):
    statement, certificate = stored("odds_are_not_negative")
    with pytest.raises(Rejected, match="no positive size for each name"):
        check(statement, certificate | {"counterexample": {"sizes": sizes, "values": [1]}})


def test_a_small_point_cannot_ask_for_a_huge_instance():
    def cubic(prior):
        return sum_over(prior.axes * 3, lambda x, y, z: prior[x] * prior[y] * prior[z]) < 1

    statement, point = statement_of(cubic), {"sizes": [200], "values": [1] + [0] * 199}
    with pytest.raises(Rejected, match=r"limit: .* 100,000 operations"):
        check(statement, certificate_data(statement, counterexample=point))


def test_a_proof_at_one_size_is_none_for_every_size():
    def is_certain(prior):
        return prior[0] >= 1

    fixed = trace(lemma(prior=distributions(1))(is_certain).claims[0]).statement
    proofs = [[{"identity": [[1, [2]]], "modulo": [[1, {"": -1}]]}]]
    assert check(fixed, certificate_data(fixed, example={"values": [1]}, proofs=proofs)) == "proved"
    general, example = statement_of(is_certain), {"sizes": [1], "values": [1]}
    with pytest.raises(Rejected, match=r"index|malformed"):
        check(general, certificate_data(general, example=example, proofs=proofs))


def test_the_digest_tells_which_sizes_are_one():
    def digest(*sizes):
        stated = lemma(gain=gains(*sizes))(lambda gain: gain[0, 0] >= 0)
        return trace(stated.claims[0]).statement.digest

    assert digest("n", "m") == digest("a", "b")
    assert len({digest("n", "m"), digest("n", "n"), digest("n", 1), digest(1, "n")}) == 4


def test_maxima_share_a_witness_only_if_they_are_the_same_function():
    def witnesses(other):
        def same_best(gain):
            xs = gain.axes[0]
            return for_all(
                xs,
                lambda y: (
                    argmax_over(xs, lambda x: gain[x, y])
                    == argmax_over(xs, lambda x: other(gain, x, y))
                ),
            )

        statement = trace(lemma(gain=gains("n", "n"))(same_best).claims[0]).statement
        return sum(symbol.kind == "best" for symbol in translated(statement).symbols)

    assert witnesses(lambda gain, x, y: gain[x, 0]) == 1
    assert witnesses(lambda gain, x, y: gain[y, x]) == 2
    assert witnesses(lambda gain, x, y: gain[x, x]) == 2


class TestHints:
    statement, certificate = stored("a_pair_is_no_more_than_certain")

    def check_with(self, position, **change):
        hints = list(self.statement.hints)
        hints[position] = hints[position]._replace(**change)
        return check(replace(self.statement, hints=tuple(hints)), self.certificate, PROVED)

    def test_the_digest_does_not_cover_them(self):
        assert replace(self.statement, hints=(), hint_nodes=()).digest == self.statement.digest

    def test_each_needs_a_proof(self):
        with pytest.raises(Rejected, match="not one for each obligation"):
            without = self.certificate | {"proofs": self.certificate["proofs"][1:]}
            check(self.statement, without, PROVED)

    @pytest.mark.parametrize("kind", ["assume", "domain"])
    def test_none_is_a_hypothesis(self, kind):
        with pytest.raises(Rejected, match="it is a hypothesis"):
            self.check_with(1, kind=kind)

    def test_a_lemma_that_they_use_is_proved(self):
        with pytest.raises(Rejected, match="no accepted certificate"):
            check(self.statement, self.certificate)

    @pytest.mark.parametrize(
        "change",
        [{"axes": (("m", "n"),)}, {"axes": (("n", "n"),)}, {"within": ("n",)}],
        ids=["exchanged", "other", "within"],
    )
    def test_a_use_is_the_instance_on_its_axes(self, change):
        with pytest.raises(Rejected, match="no instance"):
            self.check_with(0, **change)

    def test_a_false_one_neither_refutes_its_lemma_nor_leaves_it_by_use(self):
        def harmless(prior):
            return prior[0] >= 0

        def using(**options):
            used = lemma(prior=distributions("n"), **options)(harmless)
            return statement_of(lambda prior: use(used, prior=prior) or prior[0] <= 1)

        def wrongly(prior):
            require(prior[0] < 0)

        assert using(by=wrongly).nodes == using().nodes
        statement, point = statement_of(harmless, by=wrongly), {"sizes": [1], "values": [1]}
        with pytest.raises(Rejected, match="fails no obligation"):
            check(statement, certificate_data(statement, counterexample=point))
