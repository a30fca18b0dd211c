"""The output says which check did what."""

import json
from pathlib import Path

import pytest

from qifproof import all_of, lemma, not_, reals, verify
from qifproof.lemmas.tracing import trace
from qifproof.notation.summary import explanation
from qifproof.provers.expansion import expand_identities
from qifproof.provers.smt.script import HEADER, routes_in
from qifproof.verification import examination

TRUE = "@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return x * x <= x\n"
RARE = "@lemma(x=reals(0, 1))\ndef rare(x):\n    return 7919 * x != 1234\n"
SCRIPT = Path("smt/lemmas/shrinks.smt2")
VERSION_1 = "; qifproof-script version 1"


def first_claim(done):
    return json.loads(done.stdout)["claims"][0]


def columns(done):
    headings, row = (line.split() for line in done.stdout.splitlines()[:2])
    return dict(zip(headings[::-1], row[::-1], strict=False))


def test_a_solver_that_needs_the_certificate_only_rechecks(qifproof, write, mock_solvers):
    write(TRUE)
    mock_solvers(cvc5="needs_a_guide")
    done = qifproof("verify", "lemmas.py", "--strict")
    assert (done.exit_code, columns(done)["z3"], columns(done)["cvc5"]) == (
        0,
        "proved",
        "rechecked",
    )
    assert "rechecked: the solver confirmed the certificate's cases" in done.stdout
    script = SCRIPT.read_text(encoding="utf-8")
    assert [routes_in(script, name) for name in ("z3", "cvc5")] == [{1: "direct"}, {1: "guided"}]
    again = first_claim(qifproof("verify", "lemmas.py", "--json", "--frozen"))
    assert again["routes"] == {"z3": "direct", "cvc5": "guided"}
    assert (again["checks"]["cvc5"], again["details"]["cvc5"]) == ("proved", "1 guided")
    qifproof("report", "lemmas.py", "-o", "site")
    assert "rechecked</span>" in Path("site/claims/shrinks.html").read_text(encoding="utf-8")


def test_a_guided_script_of_version_1_is_current_and_guides_no_one_needlessly(
    qifproof, write, mock_solvers
):
    write(TRUE)
    mock_solvers(cvc5="needs_a_guide")
    qifproof("verify", "lemmas.py")
    lines = SCRIPT.read_text(encoding="utf-8").replace(HEADER, VERSION_1).splitlines(True)
    newer = ("; closed directly", "; qifproof wrote")
    SCRIPT.write_text(old := "".join(line for line in lines if not line.startswith(newer)))
    done = qifproof("verify", "lemmas.py", "--json", "--frozen", "--strict")
    assert (done.exit_code, first_claim(done)["routes"]) == (0, {"z3": "direct", "cvc5": "guided"})
    qifproof("verify", "lemmas.py")
    assert SCRIPT.read_text(encoding="utf-8") == old


def test_sympy_expands_a_stored_certificate(qifproof, write):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    stored = first_claim(qifproof("verify", "lemmas.py", "--json"))
    assert (stored["checks"]["sympy"], stored["details"]["sympy"]) == (
        "proved",
        "stored certificate",
    )
    identities = Path("symbolic/lemmas/shrinks.json").read_text().count('"identity"')
    assert stored["identities_expanded"] == identities > 0
    qifproof("report", "lemmas.py", "-o", "site", "--quick")
    page = Path("site/claims/shrinks.html").read_text(encoding="utf-8")
    assert "skipped</span></td><td>not run" in page.partition("<td>sympy</td>")[2].split("\n")[0]


def test_a_sympy_that_does_not_run_is_not_said_to_prove(qifproof, write, monkeypatch):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    monkeypatch.setattr(examination, "PROVER", "not_installed")
    done = qifproof("verify", "lemmas.py", "--strict")
    assert (done.exit_code, columns(done)["verdict"], columns(done)["sympy"]) == (
        1,
        "proved",
        "unknown",
    )
    assert "sympy: it did not finish expanding" in done.stdout


def test_sympy_catches_an_identity_that_a_broken_checker_accepts(qifproof, write, monkeypatch):
    write(TRUE)
    qifproof("verify", "lemmas.py")
    path = Path("symbolic/lemmas/shrinks.json")
    path.write_text(path.read_text().replace('"identity":[[', '"identity":[[1,[]],['))
    monkeypatch.setattr("qifproof.checker.certificate.identity", lambda *_: None)
    found = first_claim(qifproof("verify", "lemmas.py", "--json"))
    assert (found["verdict"], found["checks"]["sympy"]) == ("conflict", "conflict")


@pytest.mark.parametrize(("weight", "is_zero"), [(1, True), ("3/2", False)])
def test_the_expansion_has_squares_and_equalities(weight, is_zero):
    statement = trace(lemma(x=reals(1, 1))(lambda x: x * x >= 0).claims[0]).statement
    square = {"identity": [[weight, [], {"0": 1}], [1, [2]]]}
    spare = {"have": {"1": 1}, "is": "=", "by": [square]}
    both = {"identity": square["identity"], "modulo": [[3, {"0 2": 1}], [3, {"0 2": -1}]]}
    assert expand_identities(statement, [[spare, both]]) == [is_zero, is_zero]


def test_a_refutation_says_what_found_it(qifproof, write):
    write(RARE)
    done = qifproof("verify", "lemmas.py")
    assert columns(done)["hypothesis"] == "passed"
    assert "Found by z3, and confirmed" in done.stdout or "Found by cvc5" in done.stdout
    assert "hypothesis passed only because its" in done.stdout
    again = first_claim(qifproof("verify", "lemmas.py", "--json"))
    assert "stored" in again["failure"]["found_by"]
    assert (
        verify(lemma(x=reals(0, 1))(lambda x: x < 0)).counterexample.found_by == "random sampling"
    )


def test_a_long_table_explains_passed_beside_refuted(qifproof, write, monkeypatch):
    write(RARE.replace("1))", '1), expect="refuted")'))
    monkeypatch.setattr("qifproof.cli.verify._FEW_CLAIMS", 0)
    assert "passed, beside a counterexample" in qifproof("verify", "lemmas.py").stdout


@pytest.mark.parametrize(("count", "omitted"), [(6, 0), (9, 3)])
def test_a_cut_list_of_comparisons_says_so(count, omitted):
    claim = lemma(x=reals(0, 1))(lambda x: not_(all_of(*(x < k + 2 for k in range(count)))))
    result = verify(claim)
    assert result.to_json()["failure"]["comparisons_omitted"] == omitted
    assert ("3 more comparisons, not shown" in "".join(explanation(result))) == bool(omitted)
