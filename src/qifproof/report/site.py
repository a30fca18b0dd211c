"""The report's files, by name."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

from qifproof.audit.errata import errata, summary
from qifproof.audit.findings import Audit
from qifproof.audit.fixes import Fix
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import Row
from qifproof.audit.passages import Passage, passages
from qifproof.audit.settling import Settler
from qifproof.catalogue.search import Index, Subject
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import load
from qifproof.lemmas.tracing import uses_of
from qifproof.report import dependencies, galleries
from qifproof.report.checks import JOBS
from qifproof.report.claim_pages import claim_pages
from qifproof.report.downloads import Files
from qifproof.report.figures import RegionFigure, ShapeFigure
from qifproof.report.pages import Pages
from qifproof.report.printouts import printouts
from qifproof.report.rechecks import Evidence
from qifproof.report.reference import reference
from qifproof.verification.results import PASSING, Result


class LedgerLine(NamedTuple):
    """A passage that has only misprints has no `row`."""

    passage: Passage
    row: Row | None
    slips: list[Fix]
    anchor: str


def results_needed(folder: Folder, settle: Settler) -> dict[Claim, Result]:
    """Of the folder's claims, and of those from elsewhere that they or its figures rest on.

    They are in the order of their files. What a proof cites is known only once it is settled.
    """
    drawn = [claim for figure in load(folder.path, RegionFigure) for claim in figure.region.claims]
    results, wanted = dict[Claim, Result](), [*folder.claims, *drawn]
    while missing := [claim for claim in uses_of(wanted) if claim not in results]:
        results |= (settled := settle(missing))
        wanted = [claim for used in dependencies.relied_on(settled).values() for claim in used]
    others = sorted(results.keys() - set(folder.claims), key=lambda c: (c.location, c.serial))
    return {claim: results[claim] for claim in (*folder.claims, *others)}


@dataclass(frozen=True)
class Means:
    """How the report is made. `settle` uses stored evidence, and `verify` is for claims with none.

    `announce` is told how many proofs have to be written out, if that will take long.
    """

    settle: Settler
    verify: Settler
    quick: bool
    announce: Callable[[int], object]


def build_site(
    folder: Folder, results: Mapping[Claim, Result], audit: Audit, means: Means
) -> dict[str, bytes]:
    figures, shapes = (galleries.declared(folder, kind) for kind in (RegionFigure, ShapeFigure))
    pages = Pages(folder, results, audit, has_figures=bool(figures), has_shapes=bool(shapes))
    drawn = [
        *galleries.figures(pages, figures),
        *galleries.shapes(pages, shapes, means.settle, means.verify),
    ]
    printed = printouts(results, means.announce)
    evidence = Evidence(pages, printed)
    pages.is_large = evidence.downloads.are_packed
    parts = chain(
        drawn,
        evidence.downloads.files(),
        _overview(pages),
        reference(pages, printed),
        claim_pages(pages, printed, evidence, quick=means.quick),
    )
    return {name: data.encode() if isinstance(data, str) else data for name, data in parts}


def _overview(pages: Pages) -> Files:
    for static in (files(__package__) / "static").iterdir():
        yield static.name, static.read_bytes()
    audit, results, ledger = pages.audit, pages.results.values(), _ledger(pages)
    of_works = {
        "errata": {work: errata(audit, work) for work in audit.works},
        "summaries": {work: summary(audit, work) for work in audit.works},
    }
    index = pages.render(
        "index.html",
        **of_works,
        ledger=ledger,
        is_an_audit=pages.is_an_audit,
        certified=sum(result.certified for result in results),
        fourfold=sum(result.checks == PASSING for result in results),
    )
    yield "index.html", index
    yield "search-index.js", _search_index(pages, ledger)
    yield "errata.html", pages.render("errata.html", **of_works)
    yield "claims.html", pages.render("claims.html", diagrams=dependencies.components(pages.uses))
    yield "about.html", pages.render("about.html", jobs=JOBS)


def _ledger(pages: Pages) -> list[LedgerLine]:
    """Each row with its misprints, and among them the passages that have only misprints."""
    folder, audit = pages.folder, pages.audit
    rows = {(row.work, row.key): row for row in audit.rows}
    lines = []
    for passage in passages([*folder.claims, *folder.observations], folder.fixes):
        row = rows[passage.work, passage.key] if passage.key else None
        slips = [fix for fix in passage.fixes if fix in audit.slips]
        lines.append(LedgerLine(passage, row, slips, f"row-{pages.anchor(row or slips[0])}"))
    return sorted(lines, key=lambda e: (audit.works.index(e.passage.work), e.passage.place))


def _search_index(pages: Pages, ledger: Sequence[LedgerLine]) -> str:
    """A script, since a page that is opened as a file can fetch no data."""
    keys: dict[Subject, str] = {line.passage: line.anchor for line in ledger}
    for entry in (entry for topic in pages.topics for entry in topic.entries):
        keys |= dict.fromkeys(entry.claims, f"theorem-{pages.names[entry]}")
    index = Index(list(pages.results), [line.passage for line in ledger])
    return f"const searchIndex = {json.dumps(index.to_json(keys), separators=(',', ':'))};\n"
