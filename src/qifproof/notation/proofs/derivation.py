"""A certificate that the checker has accepted, as the proof that a paper would give."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.naming import trace_for
from qifproof.lemmas.tracing import Trace, trace
from qifproof.notation.glossary import Definition, glossary
from qifproof.notation.layout import (
    COMMA,
    INDICATOR,
    Atom,
    Fenced,
    Layout,
    Line,
    Row,
    joined,
    listed,
    parts_of,
    row,
    sentence,
    symbol,
    words,
)
from qifproof.notation.proofs.dependence import GLANCE, ROUTINE
from qifproof.notation.proofs.laws import UNNAMED
from qifproof.notation.proofs.scopes import Page, Style, TooLong
from qifproof.notation.proofs.steps import Steps
from qifproof.notation.proofs.unknowns import ANY_INDEX
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.shannon.proofs import shannon_proof
from qifproof.notation.text import proof_lines, text
from qifproof.provers.smt.script import at
from qifproof.verification.citations import claims_cited

# How deeply steps are argued, the effort that is routine, and the lines that this may take.
_STYLES = ((3, GLANCE, 12), (3, ROUTINE, 16), (2, ROUTINE, 16), (1, ROUTINE, 24))
_LONGEST_BY_CITATION = 10
# In characters.
_LONGEST_DEFINITIONS = 90
_INDICATOR = Definition(row(INDICATOR, Fenced(symbol("P"), "[]")), "1 if P holds, and otherwise 0.")


class Derivation(NamedTuple):
    """`symbols` are those in its lines that the claim's statement lacks."""

    lines: list[Line]
    symbols: list[Definition]


def derivation(traced: Trace, certificate: Any, *, full: bool = False) -> Derivation:
    """Unless it is `full`, its steps are argued only as deeply as fits in a few lines."""
    if shannon := shannon_proof(traced, certificate["proofs"], full=full):
        lines, used = shannon
        known = {each[:2] for each in glossary(traced)}
        return Derivation(lines, [each for each in dict.fromkeys(used) if each[:2] not in known])
    cited = claims_cited(traced.claim, certificate)
    written = partial(_written, traced, Argument(traced.statement, certificate["proofs"]), cited)
    if full:
        return written(Style(full=True))
    for deep, routine, most in _STYLES:
        room = min(most, _LONGEST_BY_CITATION) if cited else most
        with suppress(TooLong):
            if length(found := written(Style(False, deep, routine, room))) <= room:
                return found
    found = written(Style())
    return found if length(found) <= room else min(found, written(Style(terse=True)), key=length)


def length(proof: Derivation) -> int:
    """In lines of text."""
    return len(list(proof_lines(proof.lines)))


def _written(traced: Trace, argument: Argument, cited: Sequence[Claim], style: Style) -> Derivation:
    general = trace_for(traced.claim, argument.stated) if argument.sizes else traced
    vocabulary = Vocabulary(general, stated=general is traced)
    lemmas = {(claim.id, trace(claim).statement.digest): claim for claim in cited}
    page = Page(vocabulary, style, lemmas)
    Steps(page, argument, general.argued_entries).prove()
    opening = []
    if argument.sizes:
        sizes = at(argument.stated, argument.sizes)
        case = f"The proof is for every size, and the claim is its case {sizes}"
        opening.append(Line("", sentence(case)))
    definitions = _packed(_mentioned(vocabulary.definitions, page.lines))
    lines = [*definitions, *_without_an_echo(page.lines)]
    lines = [*opening, *lines, *_closing(page, lines, [*traced.uses, *cited])]
    return Derivation(lines, _new_symbols(traced, vocabulary, lines))


def _without_an_echo(lines: Sequence[Line]) -> Sequence[Line]:
    """The conclusion need not follow from a line just above it that says the same."""
    match lines:
        case [*earlier, step, Line("" | "So", formula, 0, reason)] if reason and not step.depth:
            if (text(formula), text(reason)) == (text(step.formula), f"by {step.lead}"):
                return [*earlier, step._replace(lead="")]
    return lines


def _new_symbols(traced: Trace, vocabulary: Vocabulary, lines: Sequence[Line]) -> list[Definition]:
    """A measure may have been written for a formula that was then dropped."""
    said, known = _as_text(lines), {each[:2] for each in glossary(traced)}
    found = {each[:2]: each for each in (*vocabulary.measures(), _INDICATOR)}
    return [each for key, each in found.items() if key not in known and _mark(each.symbol) in said]


def _mark(measure: Layout) -> str:
    """What any use of it has: the sign of an operator, or the first letter of a function."""
    parts = parts_of(measure)
    is_operator = parts[1:] and isinstance(parts[1], Atom) and parts[1].kind == "infix"
    return text(parts[1]) if is_operator else text(measure)[0 if parts[1:] else -1]


def _as_text(lines: Sequence[Line]) -> str:
    return "\n".join(text(row(line.formula, line.reason or row())) for line in lines)


def _mentioned(definitions: Sequence[Layout], lines: Sequence[Line]) -> list[Layout]:
    """A formula that was tried and then dropped may have named something."""
    said = _as_text(lines)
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
        ids = (claim.id for claim in lemmas if claim.id not in UNNAMED)
        names = dict.fromkeys(Atom("lemma", name) for name in ids)
        others = [name for name in names if name not in named]
        by = [words(", by "), listed(others)] if others else []
        notes.append(row(sentence("The side conditions are routine"), *by))
    said = " ".join(text(line.formula) for line in lines)
    if "/" in said and any(notation.divides for notation in page.notations):
        notes.append(sentence("A quotient by 0 counts as 0"))
    if notes:
        yield Line("", joined(words(". "), notes))
