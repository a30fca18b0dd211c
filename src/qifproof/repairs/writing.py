"""A file of the repairs whose lemmas, just as they are written, pass `verify --strict`."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import LemmaError
from qifproof.notation.python import Unwritable
from qifproof.repairs.results import Repair, Repairs
from qifproof.repairs.source import LemmaFile
from qifproof.verification.limits import DEFAULT_TIMEOUT
from qifproof.verification.runner import Options, verify_claims


def verified_file(found: Sequence[Repairs], options: Options) -> tuple[str, list[str]]:
    """Its text, which is empty if it has no lemma; and each repair that it lacks, with why."""
    options = replace(options, timeout=max(options.timeout, DEFAULT_TIMEOUT))
    kept, left_out = list[tuple[Repairs, Repair]](), []
    for each in found:
        # A bound may be the very claim that another repair gave.
        for repair in {repair.claims: repair for repair in each}.values():
            why = _fault(each, repair, options) if repair.certified else "it is not certified"
            if why:
                left_out.append(f"a {repair.kind} repair of {each.id}, as {why}")
            else:
                kept.append((each, repair))
    return _text(kept) if kept else "", left_out


def _text(repairs: Sequence[tuple[Repairs, Repair]]) -> str:
    file = LemmaFile("Repaired claims, as `qifproof repair` found them.")
    for each, repair in repairs:
        for draft in repair._drafts:
            doc = f"Repairs {each.id}: {'; '.join(repair._mathematics)}."
            file.add(draft, "repaired", doc, repair._sizes)
    return file.text()


def _fault(each: Repairs, repair: Repair, options: Options) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repaired.py")
        try:
            path.write_text(_text([(each, repair)]), encoding="utf-8")
            results = verify_claims(select([str(path)]), options)
        except (Unwritable, LemmaError):
            return "it cannot be written without the code around it; change your own lemma"
    passes = all(result.as_expected(strict=True) for result in results)
    return "" if passes else "`verify --strict` would not accept it"
