"""The rule that cites a theorem, used rightly and then misused."""

import copy
import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof import assume, distributions, lemma, max_over, min_over, reals, sum_over
from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import certify, check, check_proofs
from qifproof.checker.polynomials import Rejected
from qifproof.cli import main
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import carried_data
from qifproof.provers.expansion import expand_identities
from qifproof.provers.jobs import find_proofs
from qifproof.verification import citations, store
from qifproof.verification.replay import Replay

FOLDER = Path(__file__).parent / "version_5"
CLAIMS = {claim.id: claim for claim in select([str(FOLDER)])}
OF_THE_LIBRARY, FOR_EACH_TERM = "by_a_lemma_of_the_library", "by_its_own_lemma_for_each_term"
OPEN = [{"identity": []}]


def sample(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.read(store.certificate_path(claim)))


def statement_of(function, **domains):
    return trace(lemma(**domains)(function).claims[0]).statement


def own_lemma(function, **domains):
    """A true one, as a certificate carries it."""
    statement = statement_of(function, **domains)
    found = find_proofs(statement, (), 2)
    assert found.open is None
    return carried_data(statement) | {"proofs": found.proofs}


def citing(statement, theorem, terms=(), **citation):
    """Proofs that cite the theorem before the conclusion, as far as the search finds any."""
    laws = [{"before": len(statement.steps) - 1, "cite": 0, **citation}]
    parts = {"theorems": [theorem], "terms": list(terms), "laws": laws}
    extended = extension_of(statement, parts)
    found = find_proofs(extended, (), 0.3).proofs
    return parts | {"proofs": found + [OPEN] * (len(extended.obligations) - len(found))}


def extension_of(statement, parts):
    for count in range(len(statement.obligations), len(statement.obligations) + 2):
        try:
            return Argument(statement, parts | {"proofs": [OPEN] * count}).statement
        except Rejected as rejection:
            if "not one for each" not in str(rejection):
                raise
    raise AssertionError("a citation adds at most one obligation")


@pytest.fixture(scope="module")
def pinsker():
    return Replay().theorems(select(["pinsker_inequality"]), 30)


@pytest.mark.parametrize("name", CLAIMS)
def test_each_kind_of_theorem_can_be_cited(name, pinsker):
    statement, certificate = sample(name)
    assert certificate["version"] == 5
    assert any("cite" in law for law in certificate["proofs"]["laws"])
    assert certify(statement, certificate, pinsker).statement is statement


class TestALemmaOfTheLibrary:
    def test_it_needs_a_theorem(self):
        with pytest.raises(Rejected, match="no accepted certificate"):
            check(*sample(OF_THE_LIBRARY))

    def test_a_wrong_digest_finds_none(self, pinsker):
        statement, certificate = sample(OF_THE_LIBRARY)
        certificate["proofs"]["theorems"][0]["digest"] = "0" * 64
        with pytest.raises(Rejected, match="no accepted certificate with this digest"):
            check(statement, certificate, pinsker)

    def test_the_digest_of_another_theorem_does_not_serve(self, pinsker):
        statement, certificate = sample(OF_THE_LIBRARY)
        other = certify(*sample("by_a_law"))
        certificate["proofs"]["theorems"][0]["digest"] = other.statement.digest
        with pytest.raises(Rejected, match="does not say what the certificate carries"):
            check(statement, certificate, [*pinsker, other])

    def test_none_of_its_hypotheses_can_be_left_out(self, pinsker):
        statement, certificate = sample(OF_THE_LIBRARY)
        del certificate["proofs"]["theorems"][0]["steps"][0]
        with pytest.raises(Rejected, match="does not say what the certificate carries"):
            check(statement, certificate, pinsker)

    def test_replay_fetches_it_by_its_id(self):
        claim = CLAIMS[OF_THE_LIBRARY]
        found = Replay().with_all_that_they_need([claim])
        assert {c.id: each.outcome for c, each in found.items()}.items() >= {
            (OF_THE_LIBRARY, "proved"),
            ("pinsker_inequality", "proved"),
        }
        _, certificate = sample(OF_THE_LIBRARY)
        certificate["proofs"]["theorems"][0]["lemma"] = "miracle"
        replayed = Replay({claim: json.dumps(certificate).encode()})(claim)
        assert (replayed.outcome, replayed.theorem) == ("rejected", None)
        assert "no lemma 'miracle' with this digest" in replayed.reason

    @pytest.mark.parametrize("length", [1, 2])
    def test_a_circle_proves_nothing(self, length, monkeypatch):
        def first(x):
            return x <= 0

        def second(x):
            return 2 * x <= 0

        claims = [lemma(x=reals(0, 1))(each).claims[0] for each in (first, second)][:length]
        monkeypatch.setattr(citations, "_in_the_library", lambda _: claims)
        given = {}
        for claim, cited in zip(claims, reversed(claims), strict=True):
            ours, theirs = trace(claim).statement, trace(cited).statement
            theorem = carried_data(theirs) | {"lemma": cited.id, "digest": theirs.digest}
            proofs = citing(ours, theorem, at=[0])
            assert OPEN not in proofs["proofs"], "only the circle is wrong with it"
            certificate = sample("by_a_law")[1] | {"statement": ours.digest, "proofs": proofs}
            given[claim] = json.dumps(certificate | {"example": {"values": [0]}}).encode()
        replay = Replay(given)
        for claim in claims:
            assert replay(claim).theorem is None
            assert "no accepted certificate" in replay(claim).reason


class TestALemmaOfItsOwn:
    def test_its_proof_is_checked(self):
        statement, certificate = sample(FOR_EACH_TERM)
        certificate["proofs"]["theorems"][0]["proofs"] = [OPEN]
        with pytest.raises(Rejected, match="identity"):
            check(statement, certificate)

    def test_sympy_expands_its_identities_too(self):
        statement, certificate = sample(FOR_EACH_TERM)
        proofs = certificate["proofs"]
        assert all(expand_identities(statement, proofs))
        proofs["theorems"][0]["proofs"] = [[{"identity": [[1, [0]]]}]]
        assert not all(expand_identities(statement, proofs))

    def test_it_cannot_cite_itself(self):
        false = statement_of(lambda x: x <= 0, x=reals(0, 1))
        theorem = carried_data(false)
        by_itself = citing(false, theorem | {"proofs": [OPEN]}, at=[0])
        inner = {key: by_itself[key] for key in ("terms", "laws", "proofs")}
        by_itself["theorems"][0]["proofs"] = inner
        with pytest.raises(Rejected, match="carries no such theorem"):
            check_proofs(false, by_itself)

    @pytest.mark.parametrize("kind", ["use", "law", "axiom"])
    def test_it_has_no_step_that_goes_unproved(self, kind):
        false = statement_of(lambda x: x <= 0, x=reals(0, 1))
        theorem = carried_data(false) | {"proofs": []}
        theorem["steps"][-1][0] = kind
        with pytest.raises(Rejected, match="a step of this kind is not read"):
            citing(false, theorem, at=[0])

    def test_it_does_not_see_the_hypotheses_of_the_claim(self):
        claim = statement_of(lambda x: x >= 0, x=reals(0))
        true = own_lemma(lambda x: x >= 0, x=reals(0))
        unconditional = true | {"steps": true["steps"][1:]}
        with pytest.raises(Rejected, match=r"citation|identity"):
            check_proofs(claim, citing(claim, unconditional, at=[0]))


class TestItsHypotheses:
    @property
    def square(self):
        return own_lemma(lambda t: t * t <= t, t=reals(0, 1))

    def test_they_are_an_obligation(self):
        inside = statement_of(lambda x: x * x <= x, x=reals(0, 1))
        check_proofs(inside, citing(inside, self.square, at=[0]))
        outside = statement_of(lambda x: x * x <= x, x=reals(0, 2))
        with pytest.raises(Rejected, match="identity"):
            check_proofs(outside, citing(outside, self.square, at=[0]))

    def test_that_obligation_cannot_be_skipped(self):
        inside = statement_of(lambda x: x * x <= x, x=reals(0, 1))
        proofs = citing(inside, self.square, at=[0])
        with pytest.raises(Rejected, match="not one for each obligation"):
            check_proofs(inside, proofs | {"proofs": proofs["proofs"][1:]})

    def test_a_later_hypothesis_does_not_meet_them(self):
        def late(x):
            assume(x <= 1)
            return x * x <= x

        statement = statement_of(late, x=reals(0))
        check_proofs(statement, citing(statement, self.square, at=[0]))
        with pytest.raises(Rejected, match="identity"):
            check_proofs(statement, citing(statement, self.square, at=[0], before=1))


class TestItsArguments:
    host = statement_of(
        lambda p, q: sum_over(p.axes, lambda x: p[x]) <= 1,
        p=distributions("n"),
        q=distributions("m"),
    )
    NEXT = len(host.nodes)
    TERMS = (["bound", 0], ["at", 0, 0, NEXT], ["at", 0, 1, NEXT], ["const", 1], ["bound", 1])
    TERMS += (["at", 0, 0, NEXT + 4], ["le", 0, NEXT + 3, NEXT + 3])
    INDEX, P_X, Q_Y, ONE, _, P_OUTER, CONDITION = range(NEXT, NEXT + 7)
    N, M = [{"axis": 0}], [{"axis": 1}]

    def cite(self, **citation):
        # With p[x] for c and x captured, this would say that every distribution is uniform.
        constant = own_lemma(
            lambda c, p: max_over(p.axes, lambda x: c) <= min_over(p.axes, lambda x: c),
            c=reals(),
            p=distributions("n"),
        )
        return citing(self.host, constant, copy.deepcopy(self.TERMS), **citation)

    @pytest.mark.parametrize(
        "citation",
        [
            {"at": [ONE, P_X], "sizes": [N]},
            {"at": [ONE, Q_Y], "sizes": [M]},
            {"at": [P_X, Q_Y], "sizes": [M], "for": [0]},
            {"at": [ONE, ONE], "sizes": [[1]]},
        ],
        ids=str,
    )
    def test_they_may_have_the_indices_that_are_theirs(self, citation):
        check_proofs(self.host, self.cite(**citation))

    @pytest.mark.parametrize(
        "citation",
        [
            {"at": [P_X, P_X], "sizes": [N]},
            {"at": [ONE, P_OUTER], "sizes": [N]},
            {"at": [P_OUTER, P_X], "sizes": [N], "for": [0]},
            {"at": [ONE, P_X, P_X], "sizes": [[2]]},
        ],
        ids=str,
    )
    def test_no_binder_captures_an_index(self, citation):
        with pytest.raises(Rejected, match="no number at its indices"):
            self.cite(**citation)

    @pytest.mark.parametrize(
        ("citation", "reason"),
        [
            ({"at": [ONE, P_X], "sizes": [M]}, "wrong arguments"),
            ({"at": [Q_Y, P_X], "sizes": [N], "for": [0]}, "wrong arguments"),
            ({"at": [ONE, P_X], "sizes": []}, "one size for each"),
            ({"at": [ONE, P_X], "sizes": [N, N]}, "one size for each"),
            ({"at": [ONE], "sizes": [[0]]}, "no product of positive sizes"),
            ({"at": [ONE, ONE], "sizes": [[-1, -1]]}, "no product of positive sizes"),
            ({"at": [ONE, ONE], "sizes": [[]]}, "no product of positive sizes"),
            ({"at": [ONE, ONE], "sizes": [[True]]}, "no product of positive sizes"),
            ({"at": [ONE, P_X], "sizes": [["n"]]}, "no product of positive sizes"),
            ({"at": [ONE, P_X], "sizes": [[{"axis": 2}]]}, "no such axis"),
            ({"at": [ONE, P_X], "sizes": [[{"axis": -1}]]}, "no such axis"),
            ({"at": [ONE, ONE], "sizes": [[10**9]]}, "too large a size"),
            ({"at": [ONE, ONE], "sizes": [[2]]}, "has no argument"),
            ({"at": [ONE, ONE, ONE], "sizes": [[1]]}, "more arguments"),
        ],
        ids=str,
    )
    def test_a_wrong_size_is_rejected(self, citation, reason):
        with pytest.raises(Rejected, match=reason):
            self.cite(**citation)

    @pytest.mark.parametrize("argument", [0, CONDITION, -1, NEXT + 7, True, "0", None])
    def test_each_is_a_number(self, argument):
        with pytest.raises(Rejected, match="no number"):
            self.cite(at=[argument, self.P_X], sizes=[self.N])

    @pytest.mark.parametrize("cited", ["no such law", 1, -1, None, False])
    def test_the_theorem_must_exist(self, cited):
        with pytest.raises(Rejected, match="no such"):
            self.cite(at=[self.ONE, self.P_X], sizes=[self.N], cite=cited)


def test_every_command_takes_a_certificate_that_cites(tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__*"))
    monkeypatch.chdir(tmp_path)

    def output(*arguments):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return " ".join(result.output.split())

    output("verify", "citations.py", "--strict", "--frozen")
    assert "(by pinsker_inequality(p, q))" in output("show", "citations.py", OF_THE_LIBRARY)
    assert "(as q sums to 1)" in output("show", "citations.py", FOR_EACH_TERM)
    output("export", "citations.py", "--coq", "-o", "coq")
    assert "pinsker_inequality" in Path("coq", f"{OF_THE_LIBRARY}.v").read_text()
