"""The report as a reader uses it. Screenshots go to pytest's tmp_path."""

import shlex

import pytest
from click.testing import CliRunner

from qifproof.cli import main

pytestmark = pytest.mark.browser

PHONE, DESKTOP = 360, 1280
either_way = pytest.mark.parametrize("served", [False, True], ids=["file", "served"])
CUT_OFF = """() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const boxes = document.querySelectorAll("html, .formula, .step, pre");
    const wide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return wide.map((box) => box.textContent.slice(0, 60));
}"""


def shown(page):
    return page.locator("#passages > li:not([hidden]) .name b").all_text_contents()


def follow(page, link, address):
    link.click()
    page.wait_for_url(f"**/{address}")


def test_search_and_filter_narrow_the_ledger(visit, paper):
    page = visit(paper / "index.html")
    assert len(shown(page)) == 7
    page.get_by_label("Search").fill("SQUARING twice")
    assert shown(page) == ["Lemma 10"]
    page.get_by_label("Show").select_option("false")
    assert shown(page) == []
    assert page.locator("output").inner_text() == "0 of 7"


def test_a_count_in_the_summary_shows_its_rows(visit, paper):
    page = visit(paper / "index.html")
    page.locator(".tally a", has_text="boundary").click()
    assert shown(page) == ["Lemma 2", "Lemma 10"]


@either_way
def test_going_back_keeps_the_search_and_the_open_rows(visit, library, served):
    page = visit(library / "index.html", served=served)
    page.get_by_label("Search").fill("Lemma")
    page.get_by_label("Show").select_option("false")
    before, row = shown(page), page.locator("#row-conjecture-1")
    assert 1 < len(before) < 20
    row.locator("summary").click()
    follow(page, row.get_by_role("link", name="Every b from 0"), "conjecture_as_printed.html")
    page.evaluate("history.back()")
    page.wait_for_selector("#row-conjecture-1 > details[open]")
    assert (shown(page), page.get_by_label("Search").input_value()) == (before, "Lemma")
    assert page.locator("#passages details[open]").count() == 1


@pytest.mark.parametrize("passage", ["Lemma 2", "theorem  1", "Lemma 1", "Table 6.4"])
def test_the_passage_searched_for_comes_first(visit, library, passage):
    page = visit(library / "index.html")
    page.get_by_label("Search").fill(passage)
    assert shown(page)[0].lower().split() == passage.lower().split()


@pytest.mark.parametrize(
    ("passage", "count"),
    [("Lemma 11", 3), ("Definition 12", 1), ("Definition 13", 1), ("Lemma 19", 1)],
)
def test_a_passage_is_found_with_its_misprints(visit, library, passage, count):
    page = visit(library / "index.html")
    page.get_by_label("Search").fill(passage)
    first = page.locator("#passages > li:not([hidden])").first
    assert f"{count} misprint" in first.locator("summary").inner_text()
    assert first.locator(".slip").count() == count


@either_way
def test_a_row_and_a_refuted_claim_lead_to_their_fix(visit, library, served):
    page = visit(library / "claims" / "conjecture_as_printed.html", served=served)
    fix = "errata.html#erratum-conjecture-1"
    follow(page, page.get_by_role("link", name="The fix"), fix)
    page.wait_for_selector("#erratum-conjecture-1 details[open]")
    assert "new lower limit" in page.locator(":target").inner_text()
    page = visit(library / "claims" / "conjecture_as_printed.html", served=served)
    follow(page, page.get_by_role("link", name="2023, Conjecture 1"), "index.html#row-conjecture-1")
    follow(page, page.locator("#row-conjecture-1").get_by_role("link", name="The fix"), fix)


@either_way
def test_a_downloaded_certificate_passes_the_command_beside_it(
    visit, library, download, served, monkeypatch
):
    page = visit(library / "claims" / "average_additive_region.bound.html", served=served)
    address, section = page.url, page.locator(".recheck").first
    monkeypatch.chdir(download(page, section.get_by_role("link", name="Certificate")).parent)
    _, *arguments = shlex.split(section.locator("kbd").inner_text())
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, result.stdout.strip()) == (0, section.locator("samp").inner_text())
    assert "(check-sat)" in download(page, page.get_by_role("link", name="SMT-LIB")).read_text()
    theorem = download(page, page.get_by_role("link", name="Coq theorem"))
    assert f"\nTheorem {theorem.stem} :" in theorem.read_text(encoding="utf-8")
    assert page.url == address


def test_a_proof_starts_as_an_outline_and_unfolds_whole(visit, library):
    page = visit(library / "claims" / "upper_curve_flows.html")
    short = page.locator(".proof").first.inner_text()
    assert "Case 1:" in short
    assert page.locator(".proof").first.locator(".step").count() < 20
    page.locator("#proof > summary").click()
    page.get_by_role("button", name="Unfold the whole proof").click()
    _, *arguments = shlex.split(page.locator("code", has_text="qifproof show").inner_text())
    whole = CliRunner().invoke(main, arguments).stdout
    assert page.locator("#proof").inner_text().count("Case ") == whole.count("Case ") > 9


def test_a_region_has_its_real_status_and_its_lemma_file(visit, library, download):
    page = visit(library / "regions.html")
    assert {badge.strip() for badge in page.locator("figure .badge").all_inner_texts()} == {
        "✓ proved"
    }
    file = download(page, page.locator("[id='3x3-additive']").get_by_role("link"))
    assert (file.name, "additive_region_3x3" in file.read_text()) == (
        "region_3x3_additive.py",
        True,
    )


def test_without_scripts_the_whole_ledger_shows(visit, paper, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright cannot query a stock Firefox without scripts")
    page = visit(paper / "index.html", java_script_enabled=False)
    assert page.locator("#passages > li:visible").count() == 7
    assert not page.get_by_label("Search").is_visible()


@pytest.mark.parametrize("name", ["index.html", "claims.html", "claims/square_is_smaller.html"])
def test_docstrings_and_names_stay_text(visit, paper, name):
    page = visit(paper / name, served=True)
    assert page.title().endswith("Test <i>2025</i>")
    assert "<img src=x onerror=" in page.locator("main").text_content()
    assert page.locator("main img, main script, main i").count() == 0


def test_fractions_are_typeset(visit, paper):
    page = visit(paper / "claims" / "quotient_as_printed.html")
    top, bottom = (page.locator("mfrac > mi").nth(n).bounding_box() for n in (0, 1))
    assert top["y"] + top["height"] <= bottom["y"]


@pytest.mark.parametrize(("width", "side_by_side"), [(DESKTOP, True), (PHONE, False)])
def test_an_erratum_is_side_by_side_where_there_is_room(visit, paper, width, side_by_side):
    erratum = visit(paper / "errata.html", width).locator("#erratum-theorem-1")
    erratum.locator("summary").click()
    headings = erratum.locator("h4")
    assert headings.all_text_contents() == ["Our statement", "Counterexample", "What holds"]
    heights = {round(heading.bounding_box()["y"]) for heading in headings.all()}
    assert len(heights) == (1 if side_by_side else 3)


def test_a_status_never_rests_on_colour(visit, paper):
    for row in visit(paper / "index.html").locator("#passages > li").all():
        assert row.get_attribute("data-status") in row.locator(".marks").inner_text()


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("name", ["index", "errata", "claims", "figures", "regions"])
def test_the_librarys_pages_are_whole(visit, library, tmp_path, name, width):
    page = visit(library / f"{name}.html", width)
    page.screenshot(path=tmp_path / f"{name}.png")
    if name == "index":
        assert page.locator("#ledger").bounding_box()["y"] < 3 * 900
    keys = [text for text in page.locator("a").all_text_contents() if text == text.lower()]
    assert not [key for key in keys if " " not in key and {"_", "-"} & set(key)]
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")


def test_every_claims_page_is_whole_on_a_phone(visit, library, browser):
    page = visit(library / "claims.html", PHONE)
    files = sorted((library / "claims").iterdir())
    assert len(files) == page.locator("#claims > li").count()
    # Firefox is slower to drive, and gets a sample.
    for file in files[:: 1 if browser.browser_type.name == "chromium" else 10]:
        page.goto(file.as_uri())
        assert page.evaluate(CUT_OFF) == [], file.name
