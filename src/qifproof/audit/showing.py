"""One claim with its source, verdict and evidence, as text or as LaTeX."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from qifproof.audit.ledger import Observed
from qifproof.audit.remarks import paragraphs
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.sources import Role, Source
from qifproof.lemmas.tracing import trace
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import mentions
from qifproof.notation.derivation import derivation, how_to_read, is_summed
from qifproof.notation.latex import latex_lines, latex_sentence, prose
from qifproof.notation.layout import Line
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import discovery, exact_values, next_steps
from qifproof.notation.text import text_lines
from qifproof.verification.results import Result

ROLES: dict[Role, str] = {
    "printed": "our statement of it",
    "reading": "one reading of it",
    "step": "a step of its proof",
    "correction": "what holds in its place",
    "disproof": "a disproof",
    "related": "related",
}
_MOST_LINES = 60


def side_conditions(claim: Claim) -> str:
    irrational = mentions(trace(claim).statement, *IRRATIONAL)
    defined = "every logarithm and root is defined, " * irrational
    return f"No divisor is 0, {defined}and every prior, channel or joint that it builds is valid."


class Section(NamedTuple):
    """Sentences, then formulas. In a `proof`, each line is a sentence of its own."""

    heading: str
    sentences: Sequence[str] = ()
    lines: Sequence[Line] = ()
    proof: bool = False
    wrapped: bool = False


def claim_account(result: Result, *, full: bool, brief: bool) -> list[Section]:
    """If `brief`, as for a paper, the glossary and a fixed size's derivation need `full`."""
    claim, written = result.claim, statement(trace(result.claim))
    sections = [
        Section(claim.id, [*paragraphs(claim.doc), *_cited(claim.sources)]),
        Section("Statement", lines=written.lines),
    ]
    if written.side_conditions:
        lines = written.side_conditions if full else []
        sections.append(Section("Also claimed", [side_conditions(claim)], lines))
    glossary = [f"{name}: {summary}" for name, summary in written.measures.items() if summary]
    if glossary and (full or not brief):
        sections.append(Section("Definitions", glossary))
    sections.append(Section("Verdict", [verdict_in_words(result), *next_steps(result)]))
    if found := result.counterexample:
        sentences = [f"At this point {found.failure}.", *exact_values(found), *discovery(result)]
        sections.append(Section("Counterexample", sentences, counterexample(found)))
    summed = is_summed(trace(claim), result.evidence.certificate)
    if result.certified and (full or not brief or summed):
        sections += _proof(result, full)
    return sections


def _proof(result: Result, full: bool) -> Iterator[Section]:
    traced, certificate = trace(result.claim), result.evidence.certificate
    steps, summed = derivation(traced, certificate, full=full), is_summed(traced, certificate)
    lines = list(islice(steps, None if full else _MOST_LINES))
    yield Section(
        "Derivation", [how_to_read(traced, certificate)], lines, proof=True, wrapped=summed
    )
    if next(steps, None):
        yield Section("", ["… --full prints the rest."])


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
    for heading, sentences, lines, proof, wrapped in account:
        prose_lines = [
            part
            for sentence in sentences
            for part in textwrap.wrap(
                sentence, 98, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
            )
        ]
        formulas = text_lines(lines, aligned=not proof, wrapped=wrapped)
        body = [f"  {line}" for line in (*prose_lines, *formulas)]
        blocks.append("\n".join([heading, *body] if heading else body))
    return "\n\n".join(blocks)


def as_latex(account: Sequence[Section]) -> str:
    blocks = []
    for heading, sentences, lines, proof, _ in account:
        title = rf"\paragraph{{{prose(heading)}}}" if heading else ""
        text = "\n\\par ".join(map(prose, sentences))
        if proof:
            formulas = "\n".join(map(latex_sentence, lines))
        else:
            formulas = latex_lines(lines, "align*") if lines else ""
        blocks.append("\n".join(filter(None, (title, text, formulas))))
    return "\n\n".join(blocks)
