"""The report's files, by name. Templates escape everything but the MathML made here."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.metadata import version
from importlib.resources import files
from itertools import islice
from pathlib import Path
from types import FunctionType
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from qifproof.audit.errata import errata, paragraphs, works
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import MEANINGS, Row, tally
from qifproof.audit.showing import ROLES, side_conditions, verdict_in_words
from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import LIBRARY, load
from qifproof.lemmas.sources import slug
from qifproof.lemmas.tracing import LemmaError, explain, trace
from qifproof.notation.derivation import derivation, how_to_read
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import discovery, exact_values
from qifproof.notation.text import text_lines
from qifproof.regions.boundary import find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.regions.notation import MATHEMATICS
from qifproof.regions.status import proved_by
from qifproof.report import dependencies
from qifproof.report.figures import RegionFigure, ShapeFigure
from qifproof.report.plots import draw_figure, draw_shape
from qifproof.verification import store
from qifproof.verification.results import PASSING, Result

Files = Iterator[tuple[str, str | bytes]]

_LINES_ON_A_PAGE = 150


def claims_needed(folder: Folder) -> list[Claim]:
    """The folder's claims, and those from elsewhere that they or its figures rest on."""
    drawn = [claim for figure in load(folder.path, RegionFigure) for claim in figure.region.claims]
    return list(dependencies.uses_of([*folder.claims, *drawn]))


def build_site(
    folder: Folder, results: Mapping[Claim, Result], rows: Sequence[Row]
) -> dict[str, bytes]:
    site = _Site(folder, results, rows)
    parts = (*site.overview(), *site.claim_pages(), *site.figures(), *site.shapes())
    return {name: data.encode() if isinstance(data, str) else data for name, data in parts}


class _Site:
    def __init__(
        self, folder: Folder, results: Mapping[Claim, Result], rows: Sequence[Row]
    ) -> None:
        self._folder, self._results, self._rows = folder, results, rows
        self._uses = dependencies.uses_of(results)
        self._figures = _distinct(load(folder.path, RegionFigure))
        self._shapes = _distinct(load(folder.path, ShapeFigure))
        self._names = _file_names(list(results))
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= {
            "math": lambda layout: Markup(mathml(layout)),
            "remarks": lambda claim: trace(claim).remarks,
            "statement": lambda claim: statement(trace(claim)),
            "point_and_failure": counterexample,
            "as_text": lambda lines: "\n".join(text_lines(lines, aligned=False)),
            "page": lambda claim: f"claims/{quote(self._names[claim])}.html",
            "anchor": self._anchor,
            "paragraphs": paragraphs,
            "with_code": _with_code,
            "breakable": _breakable,
            "local": self._local,
            "verdict_in_words": verdict_in_words,
            "exact_values": exact_values,
            "discovery": discovery,
            "curve": MATHEMATICS.curve,
        }
        cited = works(rows, folder.misprints)
        self._templates.globals |= {
            "subject": cited[0].name if cited else folder.path.stem,
            "works": cited,
            "results": results,
            "meanings": MEANINGS,
            "roles": ROLES,
            "has_figures": bool(self._figures),
            "has_shapes": bool(self._shapes),
            "version": version("qifproof"),
        }

    def _render(self, template: str, **values: Any) -> str:
        return self._templates.get_template(template).render({"root": ""} | values)

    def _anchor(self, row: Row) -> str:
        shared = sum(other.key == row.key for other in self._rows) > 1
        return slug(f"{row.work.name} {row.key}" if shared else row.key)

    def _local(self, words: object) -> str:
        """Without the paths of this machine."""
        plain = str(words)
        for root in (self._folder.path.parent, LIBRARY.parent):
            plain = plain.replace(str(root / "_")[:-1], "") if root.name else plain
        return plain

    def overview(self) -> Files:
        for static in (files(__package__) / "static").iterdir():
            yield static.name, static.read_bytes()
        rows, results = self._rows, self._results.values()
        yield (
            "index.html",
            self._render(
                "index.html",
                rows=rows,
                counts=tally(rows),
                errata=errata(rows),
                misprints=self._folder.misprints,
                certified=sum(result.certified for result in results),
                fourfold=sum(result.checks == PASSING for result in results),
            ),
        )
        yield (
            "claims.html",
            self._render("claims.html", diagrams=dependencies.components(self._uses)),
        )

    def claim_pages(self) -> Files:
        for claim, result in self._results.items():
            name, (certificate, script) = self._names[claim], result.evidence
            script = script or (store.read_script(claim) if certificate else "")
            steps = (
                derivation(trace(claim), certificate, full=False) if result.certified else iter(())
            )
            proof = list(islice(steps, _LINES_ON_A_PAGE))
            evidence = {
                "Certificate": (".json", certificate and store.certificate_text(certificate)),
                "SMT-LIB script": (".smt2", script),
            }
            links = {}
            for label, (suffix, content) in evidence.items():
                if content:
                    links[label] = f"evidence/{quote(name)}{suffix}"
                    yield f"evidence/{name}{suffix}", content
            yield (
                f"claims/{name}.html",
                self._render(
                    "claim.html",
                    root="../",
                    result=result,
                    rows=[row for row in self._rows if any(c is claim for _, c in row.citations)],
                    code=list(_source_code(claim.definition)),
                    diagram=dependencies.around(claim, self._uses),
                    links=links,
                    how_to_read=how_to_read(trace(claim), certificate),
                    side_conditions=side_conditions(claim),
                    proof=proof,
                    goes_on=next(steps, None) is not None,
                ),
            )

    def figures(self) -> Files:
        drawings = []
        for figure in self._figures:
            proved = all(self._results[claim] for claim in figure.region.claims)
            drawings.append((figure, proved, drawn := draw_figure(figure, proved=proved)))
            yield f"figures/{figure.name}.png", drawn.png
        if drawings:
            yield "figures.html", self._render("figures.html", drawings=drawings)

    def shapes(self) -> Files:
        regions = []
        for figure in self._shapes:
            try:
                region = find_region(*figure.shape, additive=figure.additive)
            except QifproofError as error:
                raise explain(error, figure.location) from None
            regions.append((figure.name, region, proved_by(region)))
            yield f"regions/{figure.name}.png", draw_shape(region)
            # As .py, pytest and `verify .` would take these for the user's own lemmas.
            yield f"regions/{figure.name}.txt", lemma_file(region)
        if regions:
            yield "regions.html", self._render("regions.html", regions=regions)


def _distinct(figures: Sequence[Any]) -> Sequence[Any]:
    by_name: dict[str, Any] = {}
    for figure in figures:
        if (other := by_name.setdefault(figure.name, figure)) is not figure:
            raise LemmaError(figure.location, f"{figure.name} is also declared at {other.location}")
    return figures


def _file_names(claims: Sequence[Claim]) -> dict[Claim, str]:
    """Distinct even where a file system ignores case, or a used lemma has a namesake."""
    names: dict[Claim, str] = {}
    taken: set[str] = set()
    for claim in claims:
        name = re.sub(r"[^\w.-]", "_", ".".join(filter(None, (claim.name, claim.variant))))
        while name.casefold() in taken:
            name += "-"
        taken.add(name.casefold())
        names[claim] = name
    return names


def _breakable(name: str) -> Markup:
    return Markup("<wbr>").join(re.split(r"(?<=_)|(?=\[)", name))


def _with_code(paragraph: str) -> Markup:
    parts = enumerate(re.split(r"`([^`]+)`", paragraph))
    return Markup().join(Markup("<code>{}</code>").format(p) if i % 2 else p for i, p in parts)


def _source_code(definition: Callable[..., Any]) -> Iterator[str]:
    """The lemma, and then the author's functions that it names, directly or not."""
    found = [inspect.unwrap(definition)]
    for function in found:
        try:
            source = inspect.getsource(function)
        except OSError:
            continue
        yield source
        # The text, unlike the code object, includes the decorator's arguments.
        for name in re.findall(r"\w+", source):
            value = inspect.unwrap(function.__globals__.get(name))
            same_folder = isinstance(value, FunctionType) and (
                Path(value.__code__.co_filename).parent
                == Path(found[0].__code__.co_filename).parent
            )
            if same_folder and value not in found:
                found.append(value)
