"""A certificate that the checker has accepted, as the proof that a paper would give."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from qifproof.checker.arguments import Argument
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.naming import trace_for
from qifproof.lemmas.tracing import Trace, trace
from qifproof.notation.layout import (
    COMMA,
    Atom,
    Layout,
    Line,
    Row,
    joined,
    parts_of,
    row,
    sentence,
    words,
)
from qifproof.notation.proofs.dependence import GLANCE, ROUTINE
from qifproof.notation.proofs.grounds import listed
from qifproof.notation.proofs.scopes import Page, Style, TooLong
from qifproof.notation.proofs.steps import Steps
from qifproof.notation.proofs.unknowns import ANY_INDEX
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.text import proof_lines, text
from qifproof.provers.smt.script import at
from qifproof.verification.citations import claims_cited

# How deeply steps are argued, the effort that is routine, and the lines that this may take.
_STYLES = ((3, GLANCE, 12), (3, ROUTINE, 16), (2, ROUTINE, 16), (1, ROUTINE, 24))
_LONGEST_BY_CITATION = 10
# In characters.
_LONGEST_DEFINITIONS = 90


def derivation(traced: Trace, certificate: Any, *, full: bool = False) -> list[Line]:
    """Unless it is `full`, its steps are argued only as deeply as fits in a few lines."""
    argument, cited = (
        Argument(traced.statement, certificate["proofs"]),
        claims_cited(traced.claim, certificate),
    )
    lines = partial(_lines, traced, argument, cited)
    if full:
        return lines(Style(full=True))
    for deep, routine, most in _STYLES:
        room = min(most, _LONGEST_BY_CITATION) if cited else most
        with suppress(TooLong):
            if _length(found := lines(Style(False, deep, routine, room))) <= room:
                return found
    found = lines(Style())
    return found if _length(found) <= room else min(found, lines(Style(terse=True)), key=_length)


def _length(lines: Sequence[Line]) -> int:
    return len(list(proof_lines(lines)))


def _lines(traced: Trace, argument: Argument, cited: Sequence[Claim], style: Style) -> list[Line]:
    general = trace_for(traced.claim, argument.stated) if argument.sizes else traced
    vocabulary = Vocabulary(general, stated=general is traced)
    page = Page(
        vocabulary, style, {(claim.id, trace(claim).statement.digest): claim for claim in cited}
    )
    Steps(page, argument, general.argued_entries).prove()
    opening = []
    if argument.sizes:
        sizes = at(argument.stated, argument.sizes)
        case = f"The proof is for every size, and the claim is its case {sizes}"
        opening.append(Line("", sentence(case)))
    definitions = _packed(_mentioned(vocabulary.definitions, page.lines))
    lines = [*definitions, *page.lines]
    return [*opening, *lines, *_closing(page, lines, [*traced.uses, *cited])]


def _mentioned(definitions: Sequence[Layout], lines: Sequence[Line]) -> list[Layout]:
    """A formula that was tried and then dropped may have named something."""
    said = "\n".join(text(row(line.formula, line.reason or row())) for line in lines)
    kept: list[Layout] = []
    for definition in reversed(definitions):
        head = text(definition).partition(" be ")[0].partition(" = ")[0].partition(" ⇔ ")[0]
        names = head.partition("(")[0].partition("[")[0].split(", ")
        if any(name in said for name in names):
            kept.insert(0, definition)
            said += text(definition)
    return kept


def _packed(definitions: Sequence[Layout]) -> list[Line]:
    """Short ones share a line, and so do all the indices that are arbitrary."""
    free = [Row(parts_of(each)[:-1]) for each in definitions if parts_of(each)[-1] == ANY_INDEX]
    lines: list[list[Layout]] = (
        [[row(joined(COMMA, free), words(" be any indices") if free[1:] else ANY_INDEX)]]
        if free
        else []
    )
    for definition in (each for each in definitions if parts_of(each)[-1] != ANY_INDEX):
        both = text(listed([*lines[-1], definition])) if lines else " be "
        if len(both) <= _LONGEST_DEFINITIONS and " be " not in both:
            lines[-1].append(definition)
        else:
            lines.append([definition])
    return [Line("Let", listed(each)) for each in lines]


def _closing(page: Page, lines: Sequence[Line], lemmas: Sequence[Claim]) -> Iterator[Line]:
    """All that is routine, in one line."""
    notes: list[Layout] = []
    if page.left_out and not page.style.full:
        named = {part for line in page.lines for part in parts_of(line.reason or row())}
        names = dict.fromkeys(Atom("lemma", claim.id) for claim in lemmas)
        others = [name for name in names if name not in named]
        by = [words(", by "), listed(others)] if others else []
        notes.append(row(sentence("The side conditions are routine"), *by))
    said = " ".join(text(line.formula) for line in lines)
    if "/" in said and any(notation.divides for notation in page.notations):
        notes.append(sentence("A quotient by 0 counts as 0"))
    if notes:
        yield Line("", joined(words(". "), notes))
