"""One claim with its source, verdict and evidence, as text, as LaTeX or in a notebook."""

import shlex
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import chain
from typing import NamedTuple

from qifproof.audit.ledger import Observed
from qifproof.audit.settling import settle
from qifproof.filenames import relative
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.sources import Role, Source
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.functions.power import POWER
from qifproof.logic.statement import DEFINEDNESS, mentions
from qifproof.logic.terms import NONZERO_DIVISOR
from qifproof.notation.glossary import POSITIONS, Definition, glossary, has_positions
from qifproof.notation.headlines import other_parts, paragraphs
from qifproof.notation.latex import latex, latex_lines, latex_proof, with_its_reason
from qifproof.notation.latex_characters import for_pdflatex, literal
from qifproof.notation.latex_prose import prose
from qifproof.notation.layout import Layout, Line, row, sentence
from qifproof.notation.proofs.derivation import Derivation, derivation
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import (
    about_a_part,
    discovery,
    exact_values,
    next_steps,
    targets_of,
    what_the_parts_show,
)
from qifproof.notation.text import proof_lines, text, text_lines
from qifproof.verification.limits import DEFAULT_TIMEOUT
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, claims_of, verify_claims

ROLES: dict[Role, str] = {
    "printed": "our statement of it",
    "reading": "one reading of it",
    "step": "a step of its proof",
    "correction": "what holds in its place",
    "disproof": "a disproof",
    "extension": "an extension of it",
    "related": "related",
}
_EVERY_STEP = "For every step:"


def side_conditions(claim: Claim) -> str:
    """What is common to most claims, and then what each of its other functions needs."""
    traced = trace(claim)
    common = [each for each in FUNCTIONS.values() if each.domain and each.name != POWER.name]
    defined = ""
    if mentions(traced.statement, *(function.name for function in common)):
        defined = "every logarithm and root is defined, "
    said = {NONZERO_DIVISOR, *(each.domain.description for each in common if each.domain)}
    needs = (e.description for e in traced.entries if e.implicit and e.kind == DEFINEDNESS)
    others = [_as_sentence(need) for need in dict.fromkeys(needs) if need not in said]
    usual = f"No divisor is 0, {defined}and every prior, channel or joint that it builds is valid."
    return " ".join([usual, *others])


def _as_sentence(clause: str) -> str:
    """χ² stays in lower case."""
    return f"{clause[0].upper() if clause[0].isascii() else clause[0]}{clause[1:]}."


class Section(NamedTuple):
    """What `symbols` mean, sentences, formulas, and a `command` that prints every step.

    The lines of a `proof` have reasons.
    """

    heading: str
    sentences: Sequence[str] = ()
    lines: Sequence[Line] = ()
    proof: bool = False
    symbols: Sequence[tuple[Layout, str]] = ()
    command: str = ""


def claim_account(result: Result, *, full: bool, brief: bool) -> list[Section]:
    """If `brief`, as for a paper, it names no function and no command of ours."""
    claim, written = result.claim, statement(trace(result.claim), field=True)
    sections = [
        Section(claim.id, [*paragraphs(claim.doc), *other_parts(claim), *_cited(claim.sources)]),
        Section("Statement", lines=written.lines),
    ]
    if written.side_conditions:
        lines = written.side_conditions if full else []
        sections.append(Section("Also claimed", [side_conditions(claim)], lines))
    proof, parts = _proof(result, full), [_of_a_part(each, full) for each in result.parts]
    of_proofs = [
        symbol for each in (proof, *(own for _, own in parts)) if each for symbol in each.symbols
    ]
    symbols = _symbols(
        [*glossary(trace(claim)), *{each[:2]: each for each in of_proofs}.values()], brief
    )
    positions = [POSITIONS] if has_positions(trace(claim)) else []
    if symbols or positions:
        sections.append(Section("Symbols", positions, symbols=symbols))
    sections.append(Section("Verdict", [verdict_in_words(result), *next_steps(result)]))
    if found := result.counterexample:
        sentences = [f"At this point {found.failure}.", *exact_values(found), *discovery(result)]
        sections.append(Section("Counterexample", sentences, counterexample(found)))
    if proof:
        sections.append(Section("Proof", lines=proof.lines, proof=True))
    if parts:
        sections.append(Section("Parts", [what_the_parts_show(result)]))
    for stated, own in parts:
        sections += [stated, *([Section("", lines=own.lines, proof=True)] if own else [])]
    if (proof or any(own for _, own in parts)) and not (full or brief):
        command = f"qifproof show {shlex.join(targets_of(claim))} --full"
        sections.append(Section("", command=command))
    return sections


def _proof(result: Result, full: bool) -> Derivation | None:
    traced = trace(result.claim)
    has_its_own = result.certified and not traced.is_quantified
    return derivation(traced, result.evidence.certificate, full=full) if has_its_own else None


def _of_a_part(part: Result, full: bool) -> tuple[Section, Derivation | None]:
    written = statement(trace(part.claim), field=True)
    lines = [*written.lines, *(written.side_conditions if full else ())]
    return Section(f"{part.id}: {part.label}", about_a_part(part), lines), _proof(part, full)


def _symbols(defined: Iterable[Definition], brief: bool) -> list[tuple[Layout, str]]:
    """A paper has no use for the names of our functions."""
    return [
        (symbol, f"{meaning} (`{function}`)" if function and not brief else meaning)
        for symbol, meaning, function in defined
    ]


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
        whose = "the certificate of each part" if result.parts else "its certificate"
        return f"{result.label}: the checker accepted {whose}."
    confirmed = result.verdict in ("refuted", "undefined")
    if confirmed and result.parts:
        return f"{result.label}: it is proved to fail at the counterexample."
    return result.label + (": the counterexample was evaluated exactly." if confirmed else ".")


def _cited(sources: Sequence[Source]) -> list[str]:
    return [f"Source: {s}" + f" ({ROLES[s.role]})" * bool(s.work) for s in sources]


def as_text(account: Sequence[Section]) -> str:
    blocks = []
    for heading, sentences, lines, proof, symbols, command in account:
        meanings = [f"{text(symbol)}: {meaning}" for symbol, meaning in symbols]
        prose_lines = [
            part
            for said in (*meanings, *sentences)
            for part in textwrap.wrap(
                said, 98, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
            )
        ]
        formulas = proof_lines(lines) if proof else text_lines(lines)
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
    for said in section.sentences:
        yield rf"\par {prose(said)}"
    if section.proof:
        yield from latex_proof(section.lines)
    elif section.lines:
        yield latex_lines(section.lines, "align*")


def as_display(account: Sequence[Section]) -> str:
    """As one formula, for a notebook."""
    lines: list[Line] = []
    for section in account:
        meanings = [row(symbol, sentence(f": {said}")) for symbol, said in section.symbols]
        body = [Line("", each) for each in (*meanings, *map(sentence, section.sentences))]
        lines += [Line(section.heading, row())] if section.heading else []
        lines += [*body, *map(with_its_reason, section.lines)]
    return f"$$\n{latex_lines(lines)}\n$$"


class Shown:
    """What `show` gave: the text, and for a notebook the same typeset."""

    def __init__(self, account: Sequence[Section]) -> None:
        self._account = account

    def __str__(self) -> str:
        return as_text(self._account)

    def __repr__(self) -> str:
        return f"<shown {self._account[0].heading}>"

    def _repr_latex_(self) -> str:
        return as_display(self._account)


def show(
    claim: Lemma | Claim | str, full: bool = False, timeout: float = DEFAULT_TIMEOUT
) -> Shown | None:
    """Print a lemma, one claim of it, or the bundled lemma of this name, as `qifproof show` does.

    Jupyter typesets it in place. Elsewhere it is also returned, and `str` gives its text. A claim
    without stored evidence is verified first. Nothing is written.
    """
    results = settle(claims_of(claim, "show"), verify_claims, Options(timeout), slow=True)
    accounts = (claim_account(result, full=full, brief=False) for result in results.values())
    shown = Shown(with_short_paths(chain.from_iterable(accounts)))
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        formats = {"text/plain": str(shown), "text/latex": shown._repr_latex_()}
        import_module("IPython.display").display(formats, raw=True)
        return None
    print(shown)
    return shown


def with_short_paths(account: Iterable[Section]) -> list[Section]:
    """Before they are LaTeX, whose escapes would hide them."""
    return [each._replace(sentences=list(map(relative, each.sentences))) for each in account]
