"""Changes as lines of Python, and repairs as a lemma file that stands alone."""

import inspect
import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from qifproof import rv
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim, Expectation
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.tracing import trace
from qifproof.logic.recording import Entry
from qifproof.notation.names import own_locals
from qifproof.notation.python import Python, Unwritable
from qifproof.provers.sampling.points import Sizes
from qifproof.verification.mutation.changes import Assumption
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.obligations import is_stated

_WIDTH = 100


def changed_lines(draft: Draft) -> list[str]:
    """In the author's names. Each ends with where it goes."""
    traced, lines = draft.traced, list[str]()

    def add(python: Python, line: str, where: str) -> None:
        lines.extend([*python.lines, f"{line}  # {where}"])

    before_changes = as_declared(traced.claim.domains)
    for name, domain in as_declared(draft.domains).items():
        if domain != before_changes[name]:
            python = Python(traced, defined=True)
            add(python, f"{name}={python.domain(domain)}", "in @lemma(...)")
    with suppress(Unwritable):
        for change in (change for change in draft.changes if isinstance(change, Assumption)):
            python, before = Python(traced, defined=True), traced.entries[change.entry]
            first = traced.entries[change.entry - 1].kind == "domain"
            where = "before the other lines" if first else f"before line {before.location.line}"
            add(python, _assumption(python, change), where)
        for entry, old in zip(draft.rewritten, traced.entries, strict=True):
            if entry is old or not is_stated(entry):
                continue
            # Only at the `return` is it known what each name stands for.
            names = own_locals(traced) if entry.kind == "conclusion" else {}
            python = Python(traced, names, defined=True)
            where = (
                "its return"
                if entry.kind == "conclusion"
                else f"that of line {entry.location.line}"
            )
            add(python, _step(python, entry), f"in place of {where}")
    return lines


def sizes_option(sizes: Sequence[Sizes]) -> str:
    return f"sizes={[each if len(each) > 1 else each[0] for each in sizes]}"


def _assumption(python: Python, change: Assumption) -> str:
    table = change.positive
    said = python(change.condition) if table is None else python.positive(table)
    return f"{python.public('assume')}({said})"


def _step(python: Python, entry: Entry) -> str:
    said = python(entry.condition)
    return (
        f"return {said}" if entry.kind == "conclusion" else f"{python.public(entry.kind)}({said})"
    )


def _witnesses(python: Python, witnesses: Sequence[tuple[str, Any]]) -> str:
    """By the names of their variables, if the author gave those."""
    each: dict[str, list[str]] = {}
    for name, value in witnesses:
        each.setdefault(name, []).append(python(value))
    listed = {name: f"({', '.join(own)})" if own[1:] else own[0] for name, own in each.items()}
    if "" in listed:
        return listed[""]
    return "{" + ", ".join(f"{python(name)}: {text}" for name, text in listed.items()) + "}"


class LemmaFile:
    """A lemma that is used comes from the library, or else is written here too."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._blocks: list[str] = []
        self._imports = {"lemma"}
        self._names: set[str] = set()
        self._used: dict[Claim, str] = {}

    def add(
        self,
        draft: Draft,
        suffix: str,
        doc: str,
        sizes: Sequence[Sizes] = (),
        expect: Expectation = "proved",
    ) -> str:
        """The name of the new lemma."""
        traced, options = draft.traced, [sizes_option(sizes)] * bool(sizes)
        options += [f'expect="{expect}"'] * (expect != "proved")
        declared = as_declared(draft.domains)
        name, parameters = self._name(traced.claim, suffix), ", ".join(declared)
        python = Python(traced, own_locals(traced), defined=False)
        body, blocks = self._body(python, draft, draft.entries), []
        helps = traced.variables.witnesses or (traced.hints and not sizes)
        if helps and draft.claim("written").by:
            with suppress(Unwritable):
                blocks.append(self._steps(f"steps_for_{name}", draft))
                options.append(f"by=steps_for_{name}")
        python = Python(traced, defined=False)
        domains = [f"{n}={python.domain(domain)}" for n, domain in declared.items()]
        self._imports |= python.imports
        # Whatever the text is, it stays inside the string.
        words = "".join(c if c.isprintable() else " " for c in doc).split()
        quoted = '"""' + re.sub(r'[\\"]', r"\\\g<0>", " ".join(words)) + '"""'
        function = _function(f"{name}({parameters})", [quoted, *body])
        self._blocks += [*blocks, _listing("@lemma(", [*domains, *options], ")") + function]
        return name

    def text(self) -> str:
        names = self._imports - {"Fraction", "qifproof", "qifproof.rv"}
        of_rv = names.intersection(rv.__all__)
        ours = _import("qifproof", names - of_rv) + _import("qifproof.rv", of_rv)
        head = f'"""{self._title}"""\n\n'
        head += "from fractions import Fraction\n\n" * ("Fraction" in self._imports)
        head += "".join(f"import {m}\n" for m in ("qifproof", "qifproof.rv") if m in self._imports)
        return "\n\n".join([head + ours, *self._blocks])

    def _name(self, claim: Claim, suffix: str) -> str:
        given = "_".join(filter(None, (claim.name, claim.variant, suffix)))
        # Python reads identifiers in this normal form.
        stem = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", given))
        stem = stem if stem.isidentifier() else f"claim_{len(self._names)}"
        each = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        self._names.add(name := next(name for name in each if name not in self._names))
        return name

    def _steps(self, name: str, draft: Draft) -> str:
        """The lemma's `by`. It takes the bound variables that the author's took."""
        traced, declared = draft.traced, as_declared(draft.domains)
        assert traced.claim.by
        further = [n for n in inspect.signature(traced.claim.by).parameters if n not in declared]
        python = Python(traced, own_locals(traced), defined=False, parameters=further)
        lines = self._body(python, draft, traced.hints)
        if witnesses := traced.variables.witnesses:
            lines.append(f"return {_witnesses(python, witnesses)}")
            self._imports |= python.imports
        return _function(f"{name}({', '.join([*declared, *further])})", lines or ["pass"])

    def _body(self, python: Python, draft: Draft, entries: Iterable[Entry]) -> list[str]:
        """What is implicit comes back by itself."""
        added = {id(c.condition): c for c in draft.changes if isinstance(c, Assumption)}
        for entry in entries:
            if entry.call:
                lemma = self._lemma(entry.call.function, python)  # type: ignore[arg-type]
                line = python.use(lemma, entry.call.options, entry.within)
            elif entry.kind == "assume" and id(entry.condition) in added:
                line = _assumption(python, added[id(entry.condition)])
            elif entry.kind in ("assume", "conclusion") or (
                entry.kind == "require" and entry.by_author and not entry.implicit
            ):
                line = _step(python, entry)
            else:
                continue
            python.lines.append(line)
        self._imports |= python.imports
        return python.lines

    def _lemma(self, claim: Claim, python: Python) -> str:
        if Path(claim.location.file).resolve().is_relative_to(LIBRARY):
            return f"{python.public('bundled')}({python(claim.id)})"
        if claim not in self._used:
            self._used[claim] = self.add(Draft(trace(claim)), "restated", claim.doc or claim.id)
        return self._used[claim]


def _import(module: str, names: Iterable[str]) -> str:
    if not (listed := sorted(names)):
        return ""
    line = f"from {module} import {', '.join(listed)}\n"
    return line if len(line) <= _WIDTH else _listing(f"from {module} import (", listed, ")")


def _listing(opening: str, items: Sequence[str], closing: str) -> str:
    """On one line if it fits, and otherwise with a line for each item."""
    line = f"{opening}{', '.join(items)}{closing}\n"
    tall = f"{opening}\n" + "".join(f"    {item},\n" for item in items) + f"{closing}\n"
    return line if len(line) <= _WIDTH else tall


def _function(head: str, lines: Sequence[str]) -> str:
    return f"def {head}:\n" + "".join(f"    {line}\n" for line in lines)
