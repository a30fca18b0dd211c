"""A page for each claim."""

import inspect
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FunctionType
from typing import Any

from qifproof.audit.showing import side_conditions
from qifproof.report import dependencies
from qifproof.report.alternatives import Alternatives
from qifproof.report.checks import JOBS, checks
from qifproof.report.downloads import Files
from qifproof.report.pages import Pages
from qifproof.report.printouts import InCoq, Printouts
from qifproof.report.rechecks import Evidence

# In lines. MathML takes far more room than text.
_MOST_TYPESET = 40


def claim_pages(pages: Pages, printed: Printouts, evidence: Evidence, *, quick: bool) -> Files:
    alternatives = Alternatives(pages.results, pages.audit)
    for claim, result in pages.results.items():
        page = pages.render(
            "claim.html",
            root="../",
            result=result,
            rows=[row for row in pages.audit.rows if any(c is claim for _, c in row.citations)],
            instead=alternatives.of(claim) if result.counterexample else {},
            code=list(_source_code(claim.definition)),
            diagram=dependencies.around(claim, pages.uses),
            checks=list(checks(result, pages.results, quick=quick)),
            jobs=JOBS,
            rechecks=list(evidence.rechecks(claim)),
            not_in_coq=printed.in_coq.get(claim, InCoq()).failed,
            targets=evidence.targets(claim),
            notes=result.notes if result.verdict not in ("proved", claim.expect) else (),
            side_conditions=side_conditions(claim),
            proofs=printed.proofs,
            most_typeset=_MOST_TYPESET,
        )
        yield f"claims/{pages.names[claim]}.html", page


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
