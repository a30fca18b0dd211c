"""Whole certificates: the stored ones of version 1, and what becomes of them when damaged."""

import ast
import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from qifproof import assume, checker, lemma, reals
from qifproof.checker.certificate import MAX_BYTES, VERSION, certify, check, check_proofs, parse
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data
from qifproof.provers.jobs import find_proofs
from qifproof.provers.smt.script import routes_in
from qifproof.verification import store
from qifproof.verification.replay import Replay

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "version_1")])}


def stored(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.certificate_path(claim).read_bytes())


def statement_of(body, domain=None):
    return trace(lemma(p=domain or reals(0, 1))(body).claims[0]).statement


@pytest.mark.parametrize("name", CLAIMS)
def test_evidence_of_version_1_still_opens(name):
    claim = CLAIMS[name]
    replayed = Replay()(claim)
    assert (replayed.outcome, replayed.reason) == (claim.expect, "")
    routes = routes_in(store.read_script(claim))
    assert routes and set(routes) <= set(trace(claim).statement.obligations)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": "other"}, "not a qifproof certificate"),
        ({"version": 0}, "unknown version 0"),
        ({"version": VERSION + 1}, "unknown version"),
        ({"version": "1"}, "unknown version '1'"),
        ({"version": True}, "unknown version"),
        ({"version": 1.0}, "unknown version"),
        ({"statement": "0" * 64}, "made for another statement"),
        ({"proofs": []}, "not one for each obligation"),
        ({"proofs": [[]]}, "left open"),
        ({"proofs": "x"}, "left open"),
        ({"proofs": None}, "malformed"),
        ({"proofs": [[{}]]}, "malformed"),
        ({"proofs": [["cases"]]}, "malformed"),
        ({"proofs": [[{"identity": [[1, [], {"0": 2, "": -1}], [2, [2]]]}]]}, "sum is not 0"),
        ({"proofs": [[{"identity": [["__import__('os')", []]]}]]}, "not an exact number"),
        ({"proofs": [[{"identity": [[1, [], {"x": 1}]]}]]}, "malformed"),
        ({"example": {"values": [2]}}, "example: it fails a hypothesis"),
        ({"example": {}}, "malformed"),
        ({"counterexample": {"values": [0]}}, "fails no obligation"),
    ],
)
def test_an_altered_certificate_is_rejected_with_the_reason(change, reason):
    statement, certificate = stored("variance_is_small")
    with pytest.raises(Rejected, match=reason):
        check(statement, certificate | change)


@pytest.mark.parametrize("key", ["format", "version", "statement", "example", "proofs"])
def test_no_field_may_be_left_out(key):
    statement, certificate = stored("variance_is_small")
    del certificate[key]
    with pytest.raises(Rejected, match=f"malformed.*{key}"):
        check(statement, certificate)


@pytest.mark.parametrize("text", [b"null", b"[]", b"7", b'"proved"'])
def test_other_json_is_no_certificate(text):
    with pytest.raises(Rejected, match="malformed"):
        check(stored("variance_is_small")[0], parse(text))


def test_every_truncation_is_rejected():
    text = store.certificate_path(CLAIMS["variance_is_small"]).read_bytes().strip()
    for length in range(len(text)):
        with pytest.raises(Rejected, match="truncated"):
            parse(text[:length])


@pytest.mark.parametrize(
    "text", [b"\xff\xfe\xfd", b"[" * 1_000_000, b"9" * 100_000], ids=["binary", "deep", "long"]
)
def test_what_cannot_be_parsed_is_rejected(text):
    with pytest.raises(Rejected, match="not JSON"):
        parse(text)


def test_an_oversized_file_is_not_parsed():
    with pytest.raises(Rejected, match="larger than"):
        parse(b"{}" + b" " * MAX_BYTES)


def test_a_proof_deeper_than_the_stack_is_rejected():
    statement, certificate = stored("variance_is_small")
    proof = []
    for _ in range(2 * sys.getrecursionlimit()):
        proof = [{"have": {}, "is": ">", "by": proof}, {"identity": []}]
    with pytest.raises(Rejected, match="RecursionError"):
        check(statement, certificate | {"proofs": [proof]})


def assuming_more(p):
    assume(p > 1)
    return 4 * p * (1 - p) <= 1


@pytest.mark.parametrize(
    "other",
    [
        statement_of(lambda p: 4 * p * (1 - p) < 1),
        statement_of(lambda p: 5 * p * (1 - p) <= 1),
        statement_of(lambda p: 4 * p * (1 - p) <= 1, reals(0, "1/2")),
        statement_of(assuming_more),
    ],
)
def test_a_certificate_proves_no_other_statement_even_under_its_digest(other):
    _, certificate = stored("variance_is_small")
    with pytest.raises(Rejected, match="made for another statement"):
        check(other, certificate)
    with pytest.raises(Rejected, match=r"identity|example"):
        check(other, certificate | {"statement": other.digest})


def test_the_digest_ignores_names():
    renamed = trace(lemma(q=reals(0, 1))(lambda q: 4 * q * (1 - q) <= 1).claims[0]).statement
    assert check(renamed, stored("variance_is_small")[1]) == "proved"


def test_a_division_needs_a_proof_of_its_own():
    statement, certificate = stored("share_is_at_most_one")
    with pytest.raises(Rejected, match="not one for each obligation"):
        check(statement, certificate | {"proofs": certificate["proofs"][1:]})


def test_a_quotient_does_not_show_that_its_divisor_is_nonzero():
    statement = statement_of(lambda p: 1 / p > 0)
    # From q·p = 1 and p = 0 follows 1 = 0. But fact 0 is only "p = 0 or q·p = 1".
    quotient = str(next(i for i, node in enumerate(statement.nodes) if node.op == "div"))
    forged = [{"identity": [[1, []]], "modulo": [[0, {"": 1}], [3, {quotient: 1}]]}]
    certificate = certificate_data(statement, example={"values": [1]}, proofs=[forged, forged])
    with pytest.raises(Rejected, match="a cited fact is not of the form p = 0"):
        check(statement, certificate)


class TestUse:
    statement, certificate = stored("variance_of_a_product_is_small")
    used = certify(*stored("variance_is_small"))

    def check_with(self, proved, **change):
        steps = tuple(s._replace(**change) if s.kind == "use" else s for s in self.statement.steps)
        statement = replace(self.statement, steps=steps)
        return check(statement, self.certificate | {"statement": statement.digest}, proved)

    def test_it_rests_on_an_accepted_proof(self):
        assert self.check_with([self.used]) == "proved"
        for proved in [], [certify(self.statement, self.certificate, [self.used])]:
            with pytest.raises(Rejected, match="no accepted certificate"):
                self.check_with(proved)

    def test_it_is_the_instance_at_its_arguments(self):
        with pytest.raises(Rejected, match="no instance"):
            self.check_with([self.used], arguments=(0,))

    def test_extra_arguments_cannot_stand_for_the_lemmas_nodes(self):
        with pytest.raises(Rejected, match="wrong arguments"):
            self.check_with([self.used], arguments=(0, 1))

    def test_it_is_an_instance_of_that_lemma(self):
        weaker = statement_of(lambda p: p <= 1)
        theorem = check_proofs(weaker, find_proofs(weaker, (), 1).proofs)
        with pytest.raises(Rejected, match="no instance"):
            self.check_with([theorem], lemma=weaker)


def test_the_checker_imports_only_the_standard_library_and_the_term_definitions():
    folder = Path(checker.__file__).parent
    logic = ("instances", "operators", "statement", "folding", "reals", "irrationals", "spelling")
    logic += ("substitution", "curvature", "integers")
    beneath = ["errors", *(f"logic/{module}" for module in logic)]
    files = [*folder.glob("*.py"), *(folder.parent / f"{module}.py" for module in beneath)]
    files += (folder.parent / "logic" / "functions").glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    others = {name for name in modules if name.partition(".")[0] not in sys.stdlib_module_names}
    packages = ("qifproof.checker.", "qifproof.logic.functions")
    allowed = {"qifproof.logic", *(f"qifproof.{module.replace('/', '.')}" for module in beneath)}
    assert {name for name in others if not name.startswith(packages)} <= allowed
