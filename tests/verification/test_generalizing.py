"""A claim of fixed size gets the proof for every size, where it can be traced on named axes."""

from pathlib import Path

import pytest

import qifproof as q
from qifproof.checker.arguments import is_general
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.text import proof_lines
from qifproof.provers.smt.queries import GUIDED
from qifproof.provers.smt.script import script_text
from qifproof.verification import generalizing, workers
from qifproof.verification.replay import Replay
from qifproof.verification.workers import Stop

VERSION_3 = Path(__file__).parents[1] / "checker" / "version_3"


def observing_helps(prior, channel):
    joint = q.Joint.from_channel(prior, channel)
    return q.vulnerability(prior) <= q.posterior_vulnerability(joint)


def row_by_row(prior, channel):
    return sum(p * sum(row) for p, row in zip(prior, channel, strict=True)) <= 1


def true_at_this_size_only(prior, channel):
    return 3 * q.vulnerability(prior) >= 1


def stated(body, n=3, m=3):
    return q.lemma(prior=q.distributions(n), channel=q.channels(n, m))(body)


def proofs_of(claim):
    return generalizing.Generalizer(trace(claim), None, 60, Stop()).briefly()


def test_the_certificate_is_the_same_at_any_size():
    small, large = (proofs_of(stated(observing_helps, *s).claims[0]) for s in [(3, 4), (11, 12)])
    assert small | {"sizes": {"n": 11, "m": 12}} == large
    check_proofs(trace(stated(observing_helps, 11, 12).claims[0]).statement, large, ())


def test_the_reader_is_told_what_was_proved_and_what_was_rechecked():
    result = q.verify(stated(observing_helps, 5, 4))
    traced, certificate = trace(result.claim), result.evidence.certificate
    assert result.certified
    assert is_general(certificate["proofs"])
    assert set(result.checks.values()) == {"proved", "passed"}
    proof = "\n".join(proof_lines(derivation(traced, certificate).lines))
    assert "the claim is its case at n = 5, m = 4" in proof


def test_a_guided_script_says_which_instance_it_rechecks():
    [claim] = select([str(VERSION_3), "general_security"])
    statement, certificate = trace(claim).statement, Replay()(claim).certificate
    routes = dict.fromkeys(statement.obligations, GUIDED)
    script = script_text("claim", statement, routes, certificate["proofs"])
    assert "rechecks the statement for every size, at n = 2, m = 2." in script


@pytest.mark.parametrize(
    "hopeless", [stated(row_by_row), stated(true_at_this_size_only), stated(observing_helps, 2, 2)]
)
def test_no_search_starts_where_it_cannot_pay(hopeless, monkeypatch):
    monkeypatch.setattr(workers, "run", lambda *_, **__: pytest.fail("it searched"))
    assert proofs_of(hopeless.claims[0]) is None
