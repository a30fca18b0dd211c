"""`show`, `audit` and `report` on claims about every size, proved and refuted."""

import re

import pytest

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.notation.summary import explanation

SOURCE = '''
from qifproof import Work, capacity, channels, lemma

PAPER = Work("A paper", "A. Author. A paper. 2020.")


@lemma(channel=channels("n", "m"), source=PAPER.states("Lemma 1"))
def capacity_is_at_least_one(channel):
    """No channel hides more than everything."""
    return capacity(channel) >= 1


@lemma(channel=channels("n", "m"), source=PAPER.states("Lemma 2"), expect="refuted")
def nothing_leaks(channel):
    """Every channel is silent."""
    return capacity(channel) <= 1
'''
COROLLARY = """
from qifproof import distributions, kl_divergence, lemma, total_variation

FULL = distributions("n", full_support=True)


@lemma(p=FULL, q=FULL)
def weaker_pinsker(p, q):
    return total_variation(p, q) ** 2 <= kl_divergence(p, q)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, run):
    path = tmp_path_factory.mktemp("general")
    (path / "claims.py").write_text(SOURCE, encoding="utf-8")
    verified = run("verify", path)
    assert verified.exit_code == 0, verified.output
    return path


def test_show_prints_the_proof_also_as_latex(run, folder):
    shown = run("show", folder, "capacity_is_at_least_one").stdout
    assert "for all n, m ≥ 1" in shown
    assert "ℳℒ^×(C) ≥ 1   (by " in shown
    source = run("show", folder, "capacity_is_at_least_one", "--latex").stdout
    assert r"\mathrm{\mathcal{M}\mathcal{L}}^{\times}(C) & \ge 1." in source
    assert r"\tag*{" in source
    assert source.isascii()


def test_each_counterexample_starts_with_the_sizes(run, folder, tmp_path):
    assert "at n = 2, m = 2\n     C = [" in run("show", folder, "nothing_leaks").stdout
    run("audit", folder, "--errata", errata := tmp_path / "errata.md")
    assert "at n = 2, m = 2, channel = [" in errata.read_text(encoding="utf-8")
    [claim] = select([str(folder), "nothing_leaks"])
    result = q.verify(claim)
    assert r"\text{at}\quad & n = 2,m = 2" in result._repr_latex_()
    assert explanation(result)[0] == "n = 2, m = 2"


def test_the_report_typesets_both(run, folder, tmp_path):
    assert run("report", folder, "-o", tmp_path / "site").exit_code == 0
    pages = {p.stem: p.read_text(encoding="utf-8") for p in tmp_path.glob("site/claims/*.html")}
    assert "≥</mo>" in pages["capacity_is_at_least_one"].partition("<h2>Proof")[2]
    assert "badge open" not in pages["capacity_is_at_least_one"]
    point = pages["nothing_leaks"].partition("<h2>Counterexample")[2]
    assert point.index("<mi>n</mi>") < point.index("<mi>C</mi>")


def test_the_report_links_a_claim_and_the_core_lemma_that_it_cites(run, tmp_path):
    (tmp_path / "claims.py").write_text(COROLLARY, encoding="utf-8")
    assert run("report", tmp_path / "claims.py", "-o", tmp_path / "site", "--quick").exit_code == 0
    pages = {p.stem: p.read_text(encoding="utf-8") for p in tmp_path.glob("site/claims/*.html")}
    proof, _, rest = pages["weaker_pinsker"].partition("<h2>Proof")[2].partition("<h2>Checks")
    cited = re.search(r'<a class="id" href="../claims/(\w+).html"', proof)[1]
    assert f"claims/{cited}.html" in rest.partition("<h2>Dependencies")[2]
    assert "claims/weaker_pinsker.html" in pages[cited].partition("<h2>Dependencies")[2]
