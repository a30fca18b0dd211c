"""A page for each claim, with its evidence and the commands that recheck it."""

import inspect
import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple
from urllib.parse import quote

from qifproof.audit.errata import counted
from qifproof.audit.showing import side_conditions
from qifproof.coq.project import COMPILE, PRELUDE, SETTLED, Project
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.notation.outlines import as_tree
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.summary import targets_of
from qifproof.provers.smt.queries import BY_LEMMAS
from qifproof.provers.smt.script import expected_answers, routes_in
from qifproof.report import dependencies
from qifproof.report.pages import Files, Pages, downloadable
from qifproof.verification import store
from qifproof.verification.replay import Replay, tallied
from qifproof.verification.results import Result
from qifproof.verification.stored import Replayed

_MOST_ANSWERS = 3
# In lines. MathML takes far more room than text.
_MOST_TYPESET = 40


class Recheck(NamedTuple):
    """The files to download, by label; a command that reads them; and what it prints."""

    downloads: dict[str, str]
    about: str
    command: str
    output: str


def claim_pages(pages: Pages) -> Files:
    uses = dependencies.relied_on(pages.results)
    certificates = {
        claim: store.certificate_text(result.evidence.certificate)
        for claim, result in pages.results.items()
        if result.evidence.certificate
    }
    stored, project = Replay(), _in_coq([pages.results[claim] for claim in certificates])
    for name, text in project.sources().items() if project.exported else ():
        yield from downloadable(f"evidence/coq/{name}", text)
    for claim, result in pages.results.items():
        name, rechecks = pages.names[claim], []
        targets = shlex.join(targets_of(claim, pages.folder.path.parent))
        if claim in certificates:
            yield from downloadable(f"evidence/{name}.json", certificates[claim])
            used = (each for each in dependencies.below(claim, uses) if each is not claim)
            missing = [c for c in used if c in certificates and stored(c).outcome != "proved"]
            files = {f"Certificate of {c.id}": f"{pages.names[c]}.json" for c in missing}
            rechecks.append(_replaying({"Certificate": f"{name}.json"} | files, targets, result))
        if script := result.evidence.script or (claim in certificates and store.read_script(claim)):
            yield from downloadable(f"evidence/{name}.smt2", script)
            rechecks.append(_solving(f"{name}.smt2", script, result))
        if claim in project.exported:
            rechecks.append(_compiling(claim, project))
        page = pages.render(
            "claim.html",
            root="../",
            result=result,
            rows=[row for row in pages.audit.rows if any(c is claim for _, c in row.citations)],
            code=list(_source_code(claim.definition)),
            diagram=dependencies.around(claim, uses),
            lemmas={each.id: each for each in uses[claim]},
            rechecks=rechecks,
            not_in_coq=project.failed.get(claim),
            targets=targets,
            notes=result.notes if result.verdict not in ("proved", claim.expect) else (),
            side_conditions=side_conditions(claim),
            proof=_proof(result) if result.certified else None,
        )
        yield f"claims/{name}.html", page


def _addresses(files: dict[str, str]) -> dict[str, str]:
    return {label: f"evidence/{quote(name)}" for label, name in files.items()}


def _replaying(files: dict[str, str], targets: str, result: Result) -> Recheck:
    options = shlex.join(part for name in files.values() for part in ("--certificate", name))
    output = tallied({result.claim: Replayed(result.verdict)})
    about = "The independent checker redoes it in exact arithmetic, with no solver."
    return Recheck(_addresses(files), about, f"qifproof replay {targets} {options}", output)


def _solving(file: str, script: str, result: Result) -> Recheck:
    scope = " It is the claim at one size only." * bool(result.claim.sizes)
    about = (
        "Each query asks for an input on which one step fails, so “unsat” confirms that step and "
        f"“sat” refutes it.{scope} These are the answers to expect."
    )
    if set(BY_LEMMAS).intersection(routes_in(script).values()):
        about = (
            "Each query asks how a step of the proof by lemmas could fail, so “unsat” confirms it. "
            "The script's first lines say what it checks, and what it takes on trust. These are "
            "the answers to expect."
        )
    *earlier, last = [answer or "…" for answer in expected_answers(script)] or [""]
    if len(earlier) > _MOST_ANSWERS:
        earlier = [earlier[0], f"… {len(earlier) - 1} more"]
    output = "\n".join([*earlier, last])
    return Recheck(_addresses({"SMT-LIB script": file}), about, f"z3 {shlex.quote(file)}", output)


def _in_coq(results: Sequence[Result]) -> Project:
    settled = {r.claim: r.evidence.certificate for r in results if r.verdict in SETTLED}
    project = Project(settled)
    for claim in settled:
        project.add(claim)
    return project


def _compiling(claim: Claim, project: Project) -> Recheck:
    *used, own = project.needed_for(claim)
    files = {"Coq theorem": own} | {name: name for name in used}
    negation = ", as the negation of the claim" * project.exported[claim].negated
    about = (
        f"Coq 8.16 checks the theorem at the end of the first file{negation}, with no help from "
        f"qifproof. {PRELUDE} has the definitions. The command prints nothing if all is accepted. "
        "With Rocq 9, which is untested, write “rocq compile” for “coqc”."
    )
    addresses = _addresses({label: f"coq/{name}" for label, name in files.items()})
    return Recheck(addresses, about, " && ".join(f"{COMPILE} {f}" for f in (*used, own)), "")


def _proof(result: Result) -> dict[str, object]:
    traced, certificate = trace(result.claim), result.evidence.certificate
    short, whole = derivation(traced, certificate), derivation(traced, certificate, full=True).lines
    return {
        "short": short.lines,
        "symbols": short.symbols,
        "parts": as_tree(whole),
        "length": counted(len(whole), "line"),
        "typeset": len(whole) <= _MOST_TYPESET,
    }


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
