"""A certificate that the checker has accepted, as the proof that a paper would give."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.naming import trace_for
from qifproof.lemmas.tracing import Trace
from qifproof.notation.layout import Atom, Layout, Line, parts_of, row, sentence, words
from qifproof.notation.proofs.grounds import listed
from qifproof.notation.proofs.refutations import Style, TooLong
from qifproof.notation.proofs.steps import Page, Steps
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.text import text
from qifproof.provers.smt.script import at
from qifproof.verification.stored import claims_cited

# In lines: a proof from first principles, and one that cites lemmas.
_LONGEST, _LONGEST_BY_CITATION = 16, 10
_DEEPEST = 3


def derivation(traced: Trace, certificate: Any, *, full: bool = False) -> list[Line]:
    """Unless it is `full`, its steps are argued only as deeply as fits in a few lines."""
    argument, cited = Argument(traced.statement, certificate["proofs"]), claims_cited(certificate)
    for deep in range(_DEEPEST, 0, -1):
        most = _LONGEST_BY_CITATION if cited else _LONGEST
        try:
            lines = _lines(traced, argument, cited, Style(full, deep, None if full else most))
        except TooLong:
            continue
        if full or len(lines) <= most:
            return lines
    return _lines(traced, argument, cited, Style(full=False))


def _lines(traced: Trace, argument: Argument, cited: Sequence[Claim], style: Style) -> list[Line]:
    general = trace_for(traced.claim, argument.stated) if argument.sizes else traced
    vocabulary = Vocabulary(general, stated=general is traced)
    page = Page(vocabulary, style, {claim.id: claim for claim in cited})
    steps = Steps(page, argument, general.argued_entries)
    steps.conclude()
    steps.finish()
    opening = []
    if argument.sizes:
        case = f"The claim is the case {at(argument.stated, argument.sizes)} of one for every size"
        opening.append(Line("", sentence(case)))
    definitions = _mentioned(vocabulary.definitions, page.lines)
    return [*opening, *definitions, *page.lines, *_closing(page, [*traced.uses, *cited])]


def _mentioned(definitions: Sequence[Layout], lines: Sequence[Line]) -> list[Line]:
    """A formula that was tried and then dropped may have named something."""
    said = "\n".join(text(row(line.formula, line.reason or row())) for line in lines)
    kept: list[Line] = []
    for definition in reversed(definitions):
        head = text(definition).partition(" be ")[0].partition(" = ")[0].partition(" ⇔ ")[0]
        names = head.partition("(")[0].partition("[")[0].split(", ")
        if any(name in said for name in names):
            kept.insert(0, Line("Let", definition))
            said += text(definition)
    return kept


def _closing(page: Page, lemmas: Sequence[Claim]) -> Iterator[Line]:
    """All that is routine, in one line."""
    parts: list[Layout] = []
    if page.left_out and not page.style.full:
        named = {part for line in page.lines for part in parts_of(line.reason or row())}
        others = [
            name for name in dict.fromkeys(Atom("lemma", c.id) for c in lemmas) if name not in named
        ]
        parts = [
            sentence("The side conditions are routine"),
            *([words(", by "), listed(others)] if others else []),
        ]
    if any(notation.divides for notation in page.notations):
        parts.append(sentence(f"{'. ' * bool(parts)}A quotient by 0 counts as 0"))
    if parts:
        yield Line("", row(*parts))
