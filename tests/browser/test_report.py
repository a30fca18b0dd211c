"""The report as a reader uses it. Screenshots go to pytest's tmp_path."""

import gzip
import shlex

import pytest
from click.testing import CliRunner

from qifproof.cli import main

pytestmark = pytest.mark.browser

PHONE, DESKTOP = 360, 1280
either_way = pytest.mark.parametrize("served", [False, True], ids=["file", "served"])
CUT_OFF = """async () => {
    await unpacked;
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
    page.get_by_label("Search").fill("")
    page.get_by_label("Show").select_option("boundary")
    assert shown(page) == ["Lemma 2", "Lemma 10"]
    assert page.locator("output").inner_text() == "2 of 7, with 2 findings"


def test_a_count_in_the_summary_shows_its_findings(visit, paper):
    page = visit(paper / "index.html")
    follow(page, page.locator(".tally a", has_text="boundary"), "errata.html?*")
    headings = page.locator("article:visible h3").all_inner_texts()
    assert headings == ["Lemma 2 boundary", "Lemma 10 boundary, in the proof only"]


def test_each_count_in_the_summary_shows_that_many(visit, library):
    page = visit(library / "index.html")
    kinds = set()
    for number, said in enumerate(page.locator(".tally a").all_inner_texts()):
        link, (count, kind) = page.locator(".tally a").nth(number), said.split(maxsplit=1)
        kinds.add(kind)
        if "errata" in link.get_attribute("href"):
            follow(page, link, "errata.html?*")
            assert page.locator("article:visible").count() == int(count), said
            page.goto((library / "index.html").as_uri())
        elif kind.startswith("extension"):
            link.click()
            assert f", with {count} extension" in page.locator("output").inner_text()
        else:
            link.click()
            assert len(shown(page)) == int(count), said
    assert kinds >= {"misprint", "boundary", "misprint without a proof", "extension holds"}


def test_each_misprint_is_in_the_ledger_once(visit, library):
    page = visit(library / "index.html")
    links = page.locator(".slip a").evaluate_all("links => links.map(link => link.href)")
    counts = page.locator(".tally a", has_text="without a proof").locator("b").all_inner_texts()
    assert len(links) == len(set(links)) == sum(map(int, counts))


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


@either_way
def test_after_going_back_the_keyboard_is_in_the_row_that_was_open(visit, library, served):
    page = visit(library / "index.html", served=served)
    row = page.locator("#row-conjecture-1")
    row.locator("summary").press("Enter")
    row.get_by_role("link", name="Every b from 0").press("Enter")
    page.wait_for_url("**/conjecture_as_printed.html")
    page.evaluate("history.back()")
    page.wait_for_selector("#row-conjecture-1 > details[open]")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('li')?.id") == "row-conjecture-1"
    assert 0 < row.locator("summary").bounding_box()["y"] < 900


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
    first = page.locator("#passages > li:not([hidden])", has=page.locator(".slip")).first
    assert passage.split()[1] in first.locator("b").inner_text()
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
    script = download(page, page.get_by_role("link", name="SMT-LIB"))
    assert "(check-sat)" in text_of(script)
    assert script.name in page.locator(".recheck kbd").nth(1).inner_text()
    theorem = download(page, page.get_by_role("link", name="Coq theorem"))
    assert f"\nTheorem {theorem.name.partition('.')[0]} :" in text_of(theorem)
    assert page.url == address


def text_of(file):
    return (gzip.decompress if file.suffix == ".gz" else bytes)(file.read_bytes()).decode()


def test_a_small_reports_downloads_need_no_unpacking(visit, paper, download):
    page = visit(paper / "claims" / "square_is_smaller.html")
    assert download(page, page.get_by_role("link", name="Coq theorem")).suffix == ".v"


def test_the_checks_say_who_gave_the_verdict_and_why_one_did_not_run(visit, library):
    page = visit(library / "claims" / "pinsker_inequality.html")
    checker, *others = (
        " ".join(r.split()) for r in page.locator("#checks tbody tr").all_inner_texts()
    )
    assert checker.startswith("checker ✓ accepted gave the verdict")
    assert [row.split()[0] for row in others] == ["sympy", "z3", "cvc5", "hypothesis"]
    assert all("not run: with --quick" in row for row in others[:3])
    assert "random testing" in others[3]


def test_needing_qifproof_leads_to_how_to_install_it(visit, paper):
    page = visit(paper / "claims" / "square_is_smaller.html")
    follow(page, page.get_by_role("link", name="You need qifproof"), "about.html#install")
    assert "pip install ." in page.locator("kbd").all_inner_texts()


def test_a_refuted_claim_outside_the_thesis_leads_to_what_holds(visit, library):
    page = visit(library / "claims" / "intersection_rule_without_full_support.html")
    follow(page, page.locator("#instead a").first, "intersection_rule.html")
    assert page.locator(".badge").first.inner_text() == "✓ proved"


def test_another_claims_certificate_is_called_that(visit, library, download):
    page = visit(library / "claims" / "miracle.html")
    file = download(page, page.get_by_role("link", name="Certificate", exact=True))
    done = CliRunner().invoke(main, ["replay", "bayes_miracle", "--certificate", str(file)])
    assert done.exit_code == 1
    assert "it is another claim's certificate, that of miracle;" in done.stdout


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_printed_errata_have_all_and_only_what_paper_needs(
    visit, library, browser, tmp_path, scheme
):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright cannot have a stock Firefox print")
    page = visit(library / "errata.html", 720, color_scheme=scheme)
    page.emulate_media(media="print")
    assert not page.locator("nav:visible, select:visible, summary:visible").count()
    style = "(box, name) => getComputedStyle(box)[name]"
    assert page.locator("body").evaluate(style, "backgroundColor") == "rgb(255, 255, 255)"
    assert page.locator("h3").first.evaluate(style, "breakAfter") == "avoid"
    assert page.locator("article p").first.evaluate(style, "breakInside") == "avoid"
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    counterexamples = page.locator("h4", has_text="Counterexample")
    assert counterexamples.locator("visible=true").count() == counterexamples.count() > 20
    page.screenshot(path=tmp_path / "errata.png")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert not page.locator("details[open]").count()


def test_a_regions_columns_lie_apart_on_a_phone(visit, library):
    gaps = """rows => rows.map((row) => {
        const [bound, range] = [...row.cells].map((cell) => {
            const text = new Range();
            text.selectNodeContents(cell);
            return text.getBoundingClientRect();
        });
        return range.left - bound.right;
    })"""
    page = visit(library / "regions.html", 390)
    assert min(page.locator("figure tbody tr").evaluate_all(gaps)) >= 20
    assert page.locator("figure td").nth(1).inner_text().startswith("for ")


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


@pytest.mark.parametrize(
    "name",
    ["index.html", "claims.html", "claims/square_is_smaller.html", "reference/test-i-2025-i.html"],
)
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
        status = row.get_attribute("data-kinds").split("|")[0].removesuffix(" without a proof")
        assert status in row.locator(".marks").inner_text()


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize(
    "name", ["index", "errata", "claims", "figures", "regions", "bounds", "about"]
)
def test_the_librarys_pages_are_whole(visit, library, tmp_path, name, width):
    page = visit(library / f"{name}.html", width)
    page.screenshot(path=tmp_path / f"{name}.png")
    if name == "index":
        assert page.locator("#reference").bounding_box()["y"] < 900 / 2
    keys = [text for text in page.locator("a").all_text_contents() if text == text.lower()]
    assert not [key for key in keys if " " not in key and {"_", "-"} & set(key)]
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")


def test_a_papers_ledger_is_near_the_top(visit, paper):
    assert visit(paper / "index.html", PHONE).locator("#ledger").bounding_box()["y"] < 3 * 900


def test_every_claims_page_and_topic_is_whole_on_a_phone(visit, library, browser):
    page = visit(library / "claims.html", PHONE)
    files = sorted([*(library / "claims").iterdir(), *(library / "reference").iterdir()])
    links = page.locator("#claims a").evaluate_all("all => all.map(a => a.href.split('#')[0])")
    assert set(links) == {file.as_uri() for file in files}
    # Firefox is slower to drive, and gets a sample.
    for file in files[:: 1 if browser.browser_type.name == "chromium" else 10]:
        page.goto(file.as_uri())
        assert page.evaluate(CUT_OFF) == [], file.name
