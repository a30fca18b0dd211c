"""The cache of proofs in words and of Coq's files. It may only ever save time."""

import pytest

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.report import printouts as module
from qifproof.report.printouts import printouts
from qifproof.verification.replay import Replay


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("QIFPROOF_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "report"


@pytest.fixture(scope="module")
def results():
    claims = select(["sum_is_at_least_each_term", "total_variation_is_symmetric"])
    return {claim: Replay().result(claim, 30) for claim in claims}


def forbid_printing(monkeypatch):
    monkeypatch.delattr(module, "derivation")
    monkeypatch.delattr(module, "Project")


def test_a_second_report_prints_nothing_anew(results, monkeypatch):
    first = printouts(results, print)
    forbid_printing(monkeypatch)
    assert printouts(results, print) == first
    assert list(first.proofs) == list(results)


def test_workers_print_the_same(results, monkeypatch, tmp_path):
    alone, announced = printouts(results, print), []
    monkeypatch.setenv("QIFPROOF_CACHE_DIR", str(tmp_path / "other"))
    monkeypatch.setattr(module, "_LEAST_FOR_WORKERS", 1)
    forbid_printing(monkeypatch)
    assert printouts(results, announced.append) == alone
    assert announced == [3]


def test_a_damaged_or_unwritable_cache_changes_nothing(results, cache, monkeypatch):
    first = printouts(results, print)
    for file in cache.glob("*/*"):
        file.write_bytes(file.read_bytes()[:-3])
    assert printouts(results, print) == first
    monkeypatch.setenv("QIFPROOF_CACHE_DIR", str(file))
    monkeypatch.setattr(module, "_LEAST_FOR_WORKERS", 1)
    assert printouts(results, print) == first


def test_another_version_has_its_own_and_old_ones_go(results, cache, monkeypatch):
    for version in "abcde":
        monkeypatch.setattr("qifproof.report.cache._version", version.strip)
        printouts(results, print)
        assert len(list((cache / version).iterdir())) == 3
    assert len(list(cache.iterdir())) == 3


def test_an_authors_lemma_is_never_cached(cache):
    @q.lemma(x=q.reals(0, 1))
    def shrinks(x):
        return x * x <= x

    [claim] = shrinks.claims
    printed = printouts({claim: Replay().searched(claim, 30)}, print)
    assert printed.proofs[claim].short
    assert not cache.exists()
