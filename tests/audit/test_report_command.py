import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from qifproof.checker.certificate import check
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.regions.lemma_file import lemma_file
from qifproof.verification.results import unexamined
from qifproof.verification.store import mirror


@pytest.fixture(scope="module")
def site(run, paper, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert run("report", paper, "-o", folder).exit_code == 0
    return folder


def page(site, name):
    return (site / name).read_text(encoding="utf-8")


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def test_every_link_leads_somewhere_in_the_site(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) == 18
    for file in pages:
        for address in re.findall(r'(?:href|src)="(?!data:)([^"]*)"', page(site, file)):
            _, _, name, _, anchor = urlsplit(address)
            target = file.parent / unquote(name) if name else file
            assert target.is_file(), (file, address)
            assert not anchor or f'id="{anchor}"' in page(site, target), (file, address)


def test_no_file_names_a_path_of_this_machine(site, paper):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert not [file for file in files if bytes(paper.parent) in file.read_bytes()]


def test_a_claims_page_has_its_checks_code_and_evidence(site, paper):
    shown = words(page(site, "claims/square_is_smaller.html"))
    assert "z3✓ proved1 direct" in shown
    assert "hypothesis✓ passed" in shown
    assert "return x * x <= x" in shown
    [claim] = select([str(paper), "square_is_smaller"])
    certificate = json.loads(page(site, "evidence/square_is_smaller.json"))
    assert check(trace(claim).statement, certificate) == "proved"
    assert "(check-sat)" in page(site, "evidence/square_is_smaller.smt2")


def test_dependencies_come_from_the_proofs(site):
    arrow = "Fourth power is smaller uses Square is smaller"
    for name in ("claims.html", "claims/square_is_smaller.html"):
        assert arrow in words(page(site, name))
    proof = page(site, "claims/fourth_power_is_smaller.html").partition("<h2>Proof")[2]
    assert 'href="../claims/square_is_smaller.html"' in proof.partition("<details")[0]
    assert "Dependencies" not in page(site, "claims/double_is_at_most_two.html")


def test_figures_count_their_joints_and_regions_have_their_real_status(site):
    assert "969 joints of precision 1/16" in page(site, "figures.html")
    assert "3×2, multiplicative Bayes flow ✓ proved" in words(page(site, "regions.html"))


def test_a_region_whose_lemma_file_fails_is_not_called_proved(run, paper, tmp_path, monkeypatch):
    def spoiled(region):
        return lemma_file(region).replace("alpha >= 1", "alpha > 1")

    monkeypatch.setattr("qifproof.report.galleries.lemma_file", spoiled)
    run("report", paper, "-o", tmp_path / "site", "--quick")
    assert "Bayes flow ✗ refuted" in words(page(tmp_path / "site", "regions.html"))


def test_a_kept_region_is_rechecked_and_never_believed(run, copy, tmp_path, monkeypatch):
    def status():
        run("report", copy, "-o", tmp_path / "site", "--quick")
        return re.search(r"Bayes flow . (\w+)", words(page(tmp_path / "site", "regions.html")))[1]

    kept = shutil.copytree(LIBRARY / "thesis/_regions", copy / "_regions") / "region_3x2.py"
    stored = shutil.copytree(
        mirror(LIBRARY / "thesis/_regions" / kept.name, "symbolic"), mirror(kept, "symbolic")
    )

    def no_prover(claims, options):
        return [unexamined(claim, "unknown", ()) for claim in claims]

    monkeypatch.setattr("qifproof.cli.report.verify_with_progress", no_prover)
    monkeypatch.setattr("qifproof.audit.settling.searching_first", lambda verifier: no_prover)
    assert status() == "proved"
    kept.write_text(f"# Not the text on offer.\n{(text := kept.read_text())}")
    assert status() == "conjecture"
    kept.write_text(text)
    first, second, *_ = sorted(stored.iterdir())
    shutil.copy(first, second)
    assert status() == "conjecture"


def test_a_failing_claim_leads_to_its_correction(site):
    instead = page(site, "claims/double_stays_in_range.html").partition('id="instead"')[2]
    links = re.findall(r'href="\S*/(\w+).html"', instead.partition("</section>")[0])
    assert links == ["double_is_at_most_two"]


def test_a_large_sites_commands_unpack_its_downloads(run, paper, tmp_path, monkeypatch):
    monkeypatch.setattr("qifproof.report.downloads._MOST_IN_ALL", 0)
    for _ in range(2):  # The second run must know the files of the first by their seals.
        assert run("report", paper / "claims.py", "-o", tmp_path, "--quick").exit_code == 0
    shown = page(tmp_path, "claims/square_is_smaller.html")
    replaying, solving, _ = map(unescape, re.findall(r"<kbd>((?:qif|gunzip).*?)</kbd>", shown))
    file = tmp_path / "evidence" / replaying.split()[-1]
    assert run("replay", paper, "--certificate", file).stdout == "1 proved; all as expected\n"
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    printed = subprocess.check_output(solving, shell=True, cwd=file.parent, env={"PATH": path})
    assert set(printed.split()) == {b"unsat"}


def test_each_recheck_prints_what_its_page_says(run, site, paper, monkeypatch):
    monkeypatch.chdir(paper.parent)
    shown = r"<kbd>qifproof (replay .*?)</kbd>\n<samp>(.*?)</samp>"
    found = [re.findall(shown, page(site, file)) for file in site.glob("claims/*.html")]
    assert len(found) == 10
    for [(command, output)] in found:
        arguments = shlex.split(unescape(command))
        files = [site / "evidence" / a if a.endswith(".json") else a for a in arguments]
        assert run(*files).stdout == f"{output}\n"


def test_without_stored_evidence_a_page_offers_that_of_the_lemmas_used(run, copy, tmp_path):
    shutil.rmtree(copy / "symbolic")
    (copy / "figures.py").unlink()
    run("report", copy, "-o", tmp_path / "site")
    shown = words(page(tmp_path / "site", "claims/fourth_power_is_smaller.html"))
    names = re.findall(r"--certificate (\S+)", shown)
    assert names == ["fourth_power_is_smaller.json", "square_is_smaller.json"]
    own, used = (("--certificate", tmp_path / "site/evidence" / name) for name in names)
    assert run("replay", copy, "fourth_power_is_smaller", *own, *used).exit_code == 0
    assert run("replay", copy, "fourth_power_is_smaller", *own).exit_code == 1


def test_a_given_certificate_is_checked_in_place_of_the_stored_one(run, site, paper, tmp_path):
    good, bad = site / "evidence/square_is_smaller.json", tmp_path / "bad.json"
    assert run("replay", paper, "--certificate", good).stdout == "1 proved; all as expected\n"
    other = run("replay", paper, "double_is_at_most_two", "--certificate", good)
    whose = "it is another claim's certificate, that of square_is_smaller"
    assert (other.exit_code, whose in other.stdout) == (1, True)
    for version in 2, 99:
        bad.write_text(json.dumps(json.loads(good.read_text()) | {"version": version}))
        assert whose in run("replay", paper, "double_is_at_most_two", "--certificate", bad).stdout
    nobodys = run("replay", "miracle", "--certificate", good)
    assert (nobodys.exit_code, "made for another statement" in nobodys.stdout) == (1, True)
    bad.write_text(json.dumps(json.loads(good.read_text()) | {"proofs": []}))
    damaged = run("replay", paper, "--certificate", bad)
    assert (damaged.exit_code, "square_is_smaller: rejected" in damaged.stdout) == (1, True)
    assert (
        "one at a time" in run("replay", paper, "--certificate", bad, "--certificate", good).stderr
    )
    bad.write_text("[1")
    foreign = run("replay", paper, "--certificate", bad)
    assert (foreign.exit_code, "no certificate of any" in foreign.stderr) == (2, True)


def test_a_regions_lemmas_are_a_download_that_no_test_run_collects(site, tmp_path):
    assert not list(site.rglob("*.py"))
    [(address, name)] = re.findall(r'href="(\S*)" download="(\S*)"', page(site, "regions.html"))
    (tmp_path / name).write_bytes((site / address).read_bytes())
    assert select([str(tmp_path / name)])[0].id == "multiplicative_region_3x2[bound]"


def test_quick_says_which_checks_did_not_run_and_a_rerun_drops_old_pages(run, copy, tmp_path):
    site = tmp_path / "site"
    run("report", copy, "-o", site, "--quick")
    assert "z3– skippednot run" in words(page(site, "claims/square_is_smaller.html"))
    assert "passed all four checks" not in page(site, "index.html")
    (site / "CNAME").write_text("mine")
    (copy / "figures.py").unlink()
    assert run("report", copy, "-o", site, "--quick").exit_code == 0
    assert not list(site.rglob("triangle*"))
    assert page(site, "CNAME") == "mine"


def test_a_boundary_that_is_refuted_is_not_called_proved(run, copy, tmp_path):
    text = (copy / "figures.py").read_text()
    (copy / "figures.py").write_text(text.replace("a + b <= 1", "a + 2 * b <= 1"))
    run("report", copy, "-o", tmp_path / "site", "--quick")
    assert "? not proved" in words(page(tmp_path / "site", "figures.html"))


def test_a_folder_with_other_files_is_refused(run, paper, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = run("report", paper, "-o", tmp_path)
    assert (result.exit_code, page(tmp_path, "index.html")) == (2, "mine")
    assert "new or empty folder" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("precision=16", "precision=10**6", "from 1 to 512"),
        ("region=triangle", "region=first_row", "@exact_region"),
        ("shape_figure(3, 2)", "shape_figure(30, 20)", "past the limit"),
        ("shape_figure(3, 2)", "shape_figure(3, 2); shape_figure(3, 2)", "also declared"),
        ("]]), 0, 1)", "]]), 0, 2)", "is at least 0"),
    ],
)
def test_a_wrong_figure_is_placed(run, copy, tmp_path, old, new, message):
    (copy / "figures.py").write_text((copy / "figures.py").read_text().replace(old, new))
    result = run("report", copy, "-o", tmp_path / "site", "--quick")
    assert result.exit_code == 2
    assert re.search(rf"figures\.py:\d+: .*{message}", result.stderr)
    assert not (tmp_path / "site").exists()
