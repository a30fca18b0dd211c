"""Finding a theorem in the report."""

import json
from functools import cache

import pytest
from click.testing import CliRunner

from qifproof.cli import main

pytestmark = pytest.mark.browser

QUERIES = [
    *("Pinsker's inequality", "data processing inequality", "mutual information"),
    *("local differential privacy", "Lemma 2,", "3x3", "3 × 3", "Renyi", "Rényi’s", "χ²", "ε-LDP"),
    *("Thm. 3", "§5.1.1", "Table 6", "appendix B", "Definition 13", "chain rule", "Fano's theorem"),
    *("Cauchy-Schwartz", "convexity of entropy", "equalised odds", "postprocessing", "KL", "2"),
    *("the", "inequality", "misprint", "Nogueira 2023, Lemma 14", "giraffe", "?!", "Σ ℒ", "5.1"),
]
ON_SHOW = """() => ({
    theorems: [...document.querySelectorAll("#claims > li")]
        .filter((item) => item.checkVisibility())
        .map((item) => item.id.replace("theorem-", "")),
    passages: [...document.querySelectorAll("#passages > li")]
        .filter((item) => item.checkVisibility())
        .map((item) => item.querySelector("b").textContent),
})"""


@cache
def listed(query):
    found = json.loads(CliRunner().invoke(main, ["list", "--json", "--", query]).stdout)
    names = dict.fromkeys(claim["id"].partition("[")[0] for claim in found["claims"])
    return list(names), [(each["work"], each["passage"]) for each in found["passages"]]


def test_the_report_and_list_find_the_same_in_the_same_order(visit, library):
    page = visit(library / "index.html")
    first_work = page.get_by_label("Work").locator("option").nth(1).text_content()
    for query in QUERIES:
        page.get_by_label("Search").fill(query)
        theorems, passages = listed(query)
        labels = [label if work == first_work else f"{work}, {label}" for work, label in passages]
        assert page.evaluate(ON_SHOW) == {"theorems": theorems, "passages": labels}, query


@pytest.mark.parametrize(
    ("query", "heading"), [("Pinsker's inequality", "Lemmas"), ("Lemma 2,", "Ledger")]
)
def test_the_best_match_is_on_the_first_screen(visit, library, query, heading):
    page = visit(library / "index.html", 390)
    page.get_by_label("Search").fill(query)
    assert page.locator("h2:visible").first.inner_text() == heading
    best = page.locator(".listing .name:visible").first
    assert best.inner_text().startswith(query.rstrip(","))
    assert best.bounding_box()["y"] < 600


@pytest.mark.parametrize("served", [False, True], ids=["file", "served"])
def test_any_page_can_search(visit, library, served):
    page = visit(library / "claims" / "miracle.html", served=served)
    page.get_by_label("Search").fill("Cauchy-Schwartz")
    page.get_by_label("Search").press("Enter")
    page.wait_for_selector("#theorem-cauchy_schwarz:visible")
    assert "so this is for “schwarz”" in page.locator("#found").inner_text()
    page.get_by_role("link", name="Reference", exact=True).click()
    page.wait_for_selector("#reference:visible")


def test_claims_has_each_name_once_and_the_same_search(visit, library):
    page = visit(library / "claims.html")
    names = page.locator("#claims .name").all_text_contents()
    assert len(set(names)) == len(names) > 500
    page.get_by_label("Search").fill("Lemma 2")
    assert page.evaluate(ON_SHOW)["theorems"] == listed("Lemma 2")[0]
    page.get_by_role("link", name="1 passage").click()
    page.wait_for_selector("#row-lemma-2:visible")
    assert page.evaluate(ON_SHOW)["passages"] == ["Lemma 2"]


def test_an_entry_has_its_statement_proof_citations_and_use(visit, library):
    page = visit(library / "index.html")
    page.get_by_role("link", name="Distances and divergences").first.click()
    page.wait_for_url("**/distances-and-divergences.html")
    entry = page.locator("#le_cam_inequality")
    assert entry.locator("h3").inner_text() == "Le Cam's inequality ✓ proved"
    assert "Hel" in entry.locator(".formulas").inner_text()
    entry.locator("summary").click()
    assert entry.locator(".step:visible").count()
    cites, cited_by = entry.locator(".citations").all_inner_texts()
    assert "Cauchy–Schwarz" in cites
    assert "Bretagnolle–Huber inequality" in cited_by
    assert entry.locator(".use").inner_text().splitlines() == [
        "from qifproof import bundled, use",
        'le_cam_inequality = bundled("le_cam_inequality")',
        "use(le_cam_inequality, p=p, q=q)",
    ]


def test_every_arrow_can_be_clicked_and_leads_to_its_theorem(visit, library):
    page = visit(library / "bounds.html")
    page.set_viewport_size({"width": 1280, "height": 2000})
    reachable = """arrows => arrows.map((arrow) => {
        const line = arrow.querySelector(".line"), length = line.getTotalLength();
        const points = [...Array(20).keys()].map((n) => line.getPointAtLength((length * n) / 20));
        return points
            .map((point) => new DOMPoint(point.x, point.y).matrixTransform(line.getScreenCTM()))
            .filter(({ x, y }) => document.elementFromPoint(x, y)?.closest("a") === arrow)
            .map(({ x, y }) => [x, y]);
    })"""
    arrows = page.locator(".arrow")
    points = dict(zip(arrows.all_text_contents(), arrows.evaluate_all(reachable), strict=True))
    assert len(points) > 40
    assert [title for title, found in points.items() if not found] == []
    found = points["squared Hellinger distance bounds total variation: Le Cam's inequality"]
    page.mouse.click(*found[len(found) // 2])
    page.wait_for_url("**/distances-and-divergences.html#le_cam_inequality")
