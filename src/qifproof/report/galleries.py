"""The pages of figures, and of regions for larger shapes."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from qifproof.audit.folder import Folder
from qifproof.errors import QifproofError
from qifproof.lemmas.loading import load, select
from qifproof.lemmas.tracing import LemmaError, explain
from qifproof.regions.boundary import Region, find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.regions.notation import MATHEMATICS
from qifproof.report.figures import RegionFigure, ShapeFigure
from qifproof.report.pages import Files, Pages, downloadable
from qifproof.report.plots import draw_figure, draw_shape
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, Verifier


def declared(folder: Folder, kind: type[Any]) -> list[Any]:
    by_name: dict[str, Any] = {}
    for figure in load(folder.path, kind):
        if (other := by_name.setdefault(figure.name, figure)) is not figure:
            raise LemmaError(figure.location, f"{figure.name} is also declared at {other.location}")
    return list(by_name.values())


def figures(pages: Pages, wanted: Sequence[RegionFigure]) -> Files:
    drawings = []
    for figure in wanted:
        proved = all(pages.results[claim] for claim in figure.region.claims)
        drawings.append((figure, proved, drawn := draw_figure(figure, proved=proved)))
        yield f"figures/{figure.name}.png", drawn.png
    if drawings:
        yield "figures.html", pages.render("figures.html", drawings=drawings)


def shapes(
    pages: Pages, wanted: Sequence[ShapeFigure], verifier: Verifier, options: Options
) -> Files:
    regions = {figure.name: _region(figure) for figure in wanted}
    texts = {name: lemma_file(region) for name, region in regions.items()}
    shown = []
    for (name, region), results in zip(
        regions.items(), _verified(list(texts.values()), verifier, options), strict=True
    ):
        proved, saved_as = all(r.certified for r in results), f"region_{name.replace('-', '_')}.py"
        shown.append((name, region, proved, results, saved_as))
        yield f"regions/{name}.png", draw_shape(region, proved=proved)
        # As .py, pytest and `verify .` would take these for the user's own lemmas.
        yield from downloadable(f"regions/{name}.txt", texts[name], saved_as)
    if shown:
        yield "regions.html", pages.render("regions.html", regions=shown, curve=MATHEMATICS.curve)


def _region(figure: ShapeFigure) -> Region:
    try:
        return find_region(*figure.shape, additive=figure.additive)
    except QifproofError as error:
        raise explain(error, figure.location) from None


def _verified(texts: Sequence[str], verifier: Verifier, options: Options) -> list[list[Result]]:
    """The results for each lemma file: the very text that the page offers."""
    with TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"region_{number}.py") for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        claims = [select([str(path)]) for path in paths]
        results = iter(verifier([c for each in claims for c in each], options) if claims else ())
        return [[next(results) for _ in each] for each in claims]
