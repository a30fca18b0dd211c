"""The pages of figures, and of regions for larger shapes."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from qifproof.audit.folder import Folder
from qifproof.audit.settling import Settler
from qifproof.errors import QifproofError
from qifproof.files import contents
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load, select
from qifproof.lemmas.tracing import LemmaError, explain
from qifproof.regions.boundary import Region, find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.regions.notation import MATHEMATICS
from qifproof.report import cache
from qifproof.report.downloads import Files, downloadable
from qifproof.report.figures import RegionFigure, ShapeFigure
from qifproof.report.pages import Pages
from qifproof.report.plots import draw_figure, draw_shape
from qifproof.seals import unsealed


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
        # An author's own figure may be drawn from anything.
        is_bundled = Path(figure.location.file).resolve().is_relative_to(LIBRARY)
        place = _place(figure, proved) if is_bundled else None
        drawn = cache.kept(place, partial(draw_figure, figure, proved=proved))
        drawings.append((figure, proved, drawn))
        yield f"figures/{figure.name}.png", drawn.png
    if drawings:
        yield "figures.html", pages.render("figures.html", drawings=drawings)


def shapes(pages: Pages, wanted: Sequence[ShapeFigure], settle: Settler, verify: Settler) -> Files:
    """`settle` is for the lemma files that are kept with their evidence, `verify` for others."""
    shown = []
    with TemporaryDirectory() as scratch:
        regions = {figure: _region(figure) for figure in wanted}
        texts = {figure: lemma_file(region) for figure, region in regions.items()}
        kept = [figure for figure, text in texts.items() if _has_text(figure.kept_file, text)]
        claims: dict[ShapeFigure, list[Claim]] = {}
        for figure, text in texts.items():
            path = figure.kept_file if figure in kept else Path(scratch, figure.kept_file.name)
            if figure not in kept:
                path.write_text(text, encoding="utf-8")
            claims[figure] = select([str(path)])
        results = {
            **settle([claim for figure in kept for claim in claims[figure]]),
            **verify([claim for f in wanted if f not in kept for claim in claims[f]]),
        }
    for figure, region in regions.items():
        name, saved_as = figure.name, figure.kept_file.name
        checked = [results[claim] for claim in claims[figure]]
        proved = all(result.certified for result in checked)
        shown.append((name, region, proved, checked, saved_as))
        yield (
            f"regions/{name}.svg",
            cache.kept(_place(figure, proved), partial(draw_shape, region, proved=proved)),
        )
        # As .py, pytest and `verify .` would take these for the user's own lemmas.
        yield from downloadable(f"regions/{name}.txt", texts[figure], saved_as)
    if shown:
        yield "regions.html", pages.render("regions.html", regions=shown, curve=MATHEMATICS.curve)


def _place(figure: RegionFigure | ShapeFigure, proved: bool) -> Path:
    key = type(figure).__name__, figure.name, str(proved), version("matplotlib")
    return cache.place_of(*key)


def _has_text(path: Path, text: str) -> bool:
    """Only the very text that the page offers can stand for its region."""
    return unsealed(contents(path)).strip() == text.encode().strip()


def _region(figure: ShapeFigure) -> Region:
    try:
        return find_region(*figure.shape, additive=figure.additive)
    except QifproofError as error:
        raise explain(error, figure.location) from None
