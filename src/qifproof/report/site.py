"""The report's files, by name."""

from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files

from qifproof.audit.errata import errata, summary
from qifproof.audit.findings import Audit
from qifproof.audit.fixes import Fix
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import Row
from qifproof.audit.passages import place
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import load
from qifproof.lemmas.sources import Work
from qifproof.lemmas.tracing import uses_of
from qifproof.report import dependencies, galleries
from qifproof.report.claim_pages import claim_pages
from qifproof.report.figures import RegionFigure, ShapeFigure
from qifproof.report.pages import Files, Pages
from qifproof.verification.results import PASSING, Result
from qifproof.verification.runner import Options, Verifier


def results_needed(
    folder: Folder, settle: Callable[[Sequence[Claim]], Mapping[Claim, Result]]
) -> dict[Claim, Result]:
    """Of the folder's claims, and of those from elsewhere that they or its figures rest on.

    What a proof cites is known only once the claim is settled.
    """
    drawn = [claim for figure in load(folder.path, RegionFigure) for claim in figure.region.claims]
    results, wanted = dict[Claim, Result](), [*folder.claims, *drawn]
    while missing := [claim for claim in uses_of(wanted) if claim not in results]:
        results |= (settled := settle(missing))
        wanted = [claim for used in dependencies.relied_on(settled).values() for claim in used]
    return results


def build_site(
    folder: Folder,
    results: Mapping[Claim, Result],
    audit: Audit,
    verifier: Verifier,
    options: Options,
) -> dict[str, bytes]:
    """The verifier is for the lemma files of the regions that it shows."""
    figures, shapes = (galleries.declared(folder, kind) for kind in (RegionFigure, ShapeFigure))
    pages = Pages(folder, results, audit, has_figures=bool(figures), has_shapes=bool(shapes))
    parts = (
        *galleries.figures(pages, figures),
        *galleries.shapes(pages, shapes, verifier, options),
        *_overview(pages),
        *claim_pages(pages),
    )
    return {name: data.encode() if isinstance(data, str) else data for name, data in parts}


def _overview(pages: Pages) -> Files:
    for static in (files(__package__) / "static").iterdir():
        yield static.name, static.read_bytes()
    audit, results = pages.audit, pages.results.values()
    of_works = {
        "errata": {work: errata(audit, work) for work in audit.works},
        "summaries": {work: summary(audit, work) for work in audit.works},
    }
    index = pages.render(
        "index.html",
        **of_works,
        entries=[entry for work in audit.works for entry in _ledger(audit, work)],
        certified=sum(result.certified for result in results),
        fourfold=sum(result.checks == PASSING for result in results),
    )
    yield "index.html", index
    yield "errata.html", pages.render("errata.html", **of_works)
    diagrams = dependencies.components(dependencies.relied_on(pages.results))
    yield "claims.html", pages.render("claims.html", diagrams=diagrams)


def _ledger(audit: Audit, work: Work) -> list[tuple[Row | None, list[Fix]]]:
    """Each row with its misprints, and among them the passages that have only misprints."""
    rows = {row: audit.slips_in(row) for row in audit.rows_of(work)}
    alone: dict[str, list[Fix]] = {}
    for slip in audit.slips:
        if slip.work == work and not any(slip in slips for slips in rows.values()):
            alone.setdefault(slip.passage, []).append(slip)
    entries: list[tuple[Row | None, list[Fix]]] = [*rows.items()]
    entries += [(None, slips) for slips in alone.values()]
    return sorted(
        entries,
        key=lambda e: e[0].place if e[0] else place(work, e[1][0].passage, e[1][0].position),
    )
