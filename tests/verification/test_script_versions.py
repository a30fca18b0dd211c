"""A script of an earlier version stands beside its certificate, in whatever words it has."""

from pathlib import Path

import pytest

from qifproof.lemmas.loading import select
from qifproof.provers.smt.script import HEADER, VERSION, version_of
from qifproof.seals import sealed, unsealed
from qifproof.verification.store import read_script

LEMMA = "@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return x * x <= x\n"
SCRIPT = Path("smt/lemmas/shrinks.smt2")


@pytest.fixture
def reworded(qifproof, write):
    """Stores the script as a version might that gave the variable another name."""
    write(LEMMA)
    qifproof("verify", "lemmas.py")

    def store(version, *, seal=True, change=("", "")):
        text = unsealed(SCRIPT.read_bytes()).decode().replace("x0", "v0").replace(*change)
        data = text.replace(HEADER, f"; qifproof-script version {version}").encode()
        SCRIPT.write_bytes(sealed(data, "lemmas/shrinks.smt2") if seal else data)

    return store


def is_stale(qifproof):
    done = qifproof("verify", "lemmas.py", "--frozen")
    assert done.exit_code == ("shrinks.smt2 is stale" in done.stderr)
    return bool(done.exit_code)


@pytest.mark.parametrize(("version", "seal"), [(1, False), (2, True)])
def test_it_passes_frozen_and_is_renewed_only_by_a_fresh_run(qifproof, reworded, version, seal):
    reworded(version, seal=seal)
    assert not is_stale(qifproof)
    before = SCRIPT.read_bytes()
    assert qifproof("verify", "lemmas.py").exit_code == 0
    assert SCRIPT.read_bytes() == before
    assert qifproof("verify", "lemmas.py", "--fresh").exit_code == 0
    assert version_of(SCRIPT.read_text(encoding="utf-8")) == VERSION


@pytest.mark.parametrize("version", [VERSION, VERSION + 1])
def test_any_other_must_have_the_text_of_today(qifproof, reworded, version):
    reworded(version)
    assert is_stale(qifproof)


@pytest.mark.parametrize("seal", [True, False])
def test_an_edit_makes_it_stale(qifproof, reworded, seal):
    reworded(2, seal=seal)
    SCRIPT.write_bytes(SCRIPT.read_bytes().replace(b"(check-sat)", b"(exit)"))
    assert is_stale(qifproof)


@pytest.mark.parametrize(
    "change",
    [
        ("; shrinks:", "; grows:"),
        ("every answer is unsat", "the last answer is sat"),
        ("; step 1,", "; step 2,"),
    ],
)
def test_it_must_have_the_claims_title_outcome_and_steps(qifproof, reworded, change):
    reworded(2, change=change)
    assert is_stale(qifproof)


def test_it_is_stale_once_its_certificate_is(qifproof, write, reworded):
    reworded(2)
    write(LEMMA.replace("x * x", "x**3"))
    assert is_stale(qifproof)


def test_the_bundled_scripts_are_all_compared_with_the_text_of_today():
    """After raising VERSION, delete smt/ and run `nox -s evidence`."""
    assert {version_of(read_script(claim)) for claim in select([], slow=True)} == {VERSION}
