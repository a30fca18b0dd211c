"""One claim with its source, verdict and evidence, as text or as LaTeX."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qifproof.audit.ledger import Observed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.sources import Role, Source
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import mentions
from qifproof.notation.derivation import derivation, how_to_read, is_summed
from qifproof.notation.glossary import POSITIONS, glossary, has_positions
from qifproof.notation.headlines import other_parts, paragraphs
from qifproof.notation.latex import latex, latex_lines, latex_sentence
from qifproof.notation.latex_characters import for_pdflatex, literal
from qifproof.notation.latex_prose import code, prose
from qifproof.notation.layout import Layout, Line
from qifproof.notation.outlines import as_tree, outline
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import discovery, exact_values, next_steps, targets_of
from qifproof.notation.text import text, text_lines
from qifproof.verification.results import Result

ROLES: dict[Role, str] = {
    "printed": "our statement of it",
    "reading": "one reading of it",
    "step": "a step of its proof",
    "correction": "what holds in its place",
    "disproof": "a disproof",
    "related": "related",
}
_EVERY_STEP = "For every step:"
_MOST_LINES, _OUTLINE_LINES = 60, 30


def side_conditions(claim: Claim) -> str:
    statement = trace(claim).statement
    partial = [each for each in PRIMITIVES.values() if each.domain]
    defined = ""
    if mentions(statement, *(function.name for function in partial)):
        defined = f"every {' and '.join(function.noun for function in partial)} is defined, "
    return f"No divisor is 0, {defined}and every prior, channel or joint that it builds is valid."


class Section(NamedTuple):
    """What `symbols` mean, sentences, formulas, and a `command` that prints every step.

    In a `proof`, each line is a sentence of its own.
    """

    heading: str
    sentences: Sequence[str] = ()
    lines: Sequence[Line] = ()
    proof: bool = False
    wrapped: bool = False
    symbols: Sequence[tuple[Layout, str]] = ()
    command: str = ""


def claim_account(result: Result, *, full: bool, brief: bool) -> list[Section]:
    """If `brief`, as for a paper, a fixed size's derivation needs `full`."""
    claim, written = result.claim, statement(trace(result.claim), field=True)
    sections = [
        Section(claim.id, [*paragraphs(claim.doc), *other_parts(claim), *_cited(claim.sources)]),
        Section("Statement", lines=written.lines),
    ]
    if written.side_conditions:
        lines = written.side_conditions if full else []
        sections.append(Section("Also claimed", [side_conditions(claim)], lines))
    symbols, positions = _symbols(claim, brief), [POSITIONS] if has_positions(trace(claim)) else []
    if symbols or positions:
        sections.append(Section("Symbols", positions, symbols=symbols))
    sections.append(Section("Verdict", [verdict_in_words(result), *next_steps(result)]))
    if found := result.counterexample:
        sentences = [f"At this point {found.failure}.", *exact_values(found), *discovery(result)]
        sections.append(Section("Counterexample", sentences, counterexample(found)))
    summed = is_summed(trace(claim), result.evidence.certificate)
    if result.certified and (full or not brief or summed):
        sections += _proof(result, full)
    return sections


def _symbols(claim: Claim, brief: bool) -> list[tuple[Layout, str]]:
    """A paper has no use for the names of our functions."""
    return [
        (symbol, f"{meaning} (`{function}`)" if function and not brief else meaning)
        for symbol, meaning, function in glossary(trace(claim))
    ]


def _proof(result: Result, full: bool) -> Iterator[Section]:
    """A long proof is given in outline, unless `full`."""
    traced, certificate = trace(result.claim), result.evidence.certificate
    lines = list(derivation(traced, certificate, full=full))
    summed, long = is_summed(traced, certificate), not full and len(lines) > _MOST_LINES
    if long:
        whole = derivation(traced, certificate) if summed else lines
        lines = outline(as_tree(whole), _OUTLINE_LINES)
    heading = "Derivation, in outline" if long else "Derivation"
    yield Section(heading, [how_to_read(traced, certificate)], lines, proof=True, wrapped=summed)
    if long or (summed and not full):
        command = f"qifproof show {shlex.join(targets_of(result.claim))} --full"
        yield Section("", command=command)


def observation_account(observed: Observed) -> list[Section]:
    observation, comparisons = observed
    lines = [
        f"{c.quantity}: printed {c.printed}, measured {c.measured}; "
        f"{'agrees' if c.agrees else 'differs'}"
        for c in comparisons
    ]
    about = [*paragraphs(observation.doc), *_cited(observation.sources)]
    return [Section(observation.id, about), Section("Comparisons", lines)]


def verdict_in_words(result: Result) -> str:
    if result.certified:
        return f"{result.label}: the checker accepted its certificate."
    confirmed = result.verdict in ("refuted", "undefined")
    return result.label + (": the counterexample was evaluated exactly." if confirmed else ".")


def _cited(sources: Sequence[Source]) -> list[str]:
    return [f"Source: {s}" + f" ({ROLES[s.role]})" * bool(s.work) for s in sources]


def as_text(account: Sequence[Section]) -> str:
    blocks = []
    for heading, sentences, lines, proof, wrapped, symbols, command in account:
        meanings = [f"{text(symbol)}: {meaning}" for symbol, meaning in symbols]
        prose_lines = [
            part
            for sentence in (*meanings, *sentences)
            for part in textwrap.wrap(
                sentence, 98, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
            )
        ]
        formulas = text_lines(lines, aligned=not proof, wrapped=wrapped)
        offer = [f"{_EVERY_STEP} {command}"] if command else []
        body = [f"  {line}" for line in (*prose_lines, *formulas, *offer)]
        blocks.append("\n".join([heading, *body] if heading else body))
    return "\n\n".join(blocks)


def as_latex(account: Sequence[Section]) -> str:
    """Long formulas run on to the next page, and a line that cannot be filled is left short."""
    body = "\n\n".join("\n".join(_latex_parts(section)) for section in account)
    return for_pdflatex(f"\\begingroup\\allowdisplaybreaks\\raggedright\n{body}\n\\par\\endgroup")


def _latex_parts(section: Section) -> Iterator[str]:
    if section.heading:
        yield rf"\paragraph{{{literal(section.heading)}}}\leavevmode"
    for symbol, meaning in section.symbols:
        yield rf"\par ${latex(symbol).strip()}$: {prose(meaning)}"
    for sentence in section.sentences:
        yield rf"\par {prose(sentence)}"
    if section.proof:
        yield from map(latex_sentence, section.lines)
    elif section.lines:
        yield latex_lines(section.lines, "align*")
    if section.command:
        yield rf"\par {_EVERY_STEP} {code(section.command)}"
