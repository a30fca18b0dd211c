"""What the symbols of one claim mean."""

import inspect
from collections.abc import Iterator
from typing import NamedTuple

from qifproof.lemmas.tracing import Trace
from qifproof.logic.functions import ABBREVIATIONS, PRIMITIVES
from qifproof.notation import measures
from qifproof.notation.abbreviations import Writer
from qifproof.notation.calls import is_method
from qifproof.notation.headlines import paragraphs
from qifproof.notation.layout import COMMA, Atom, Layout, joined, sentence
from qifproof.notation.statements import Statement, statement

_TABLES = {
    "Prior": "A distribution: one probability for each value.",
    "Channel": "A channel: its row x has the probability of each outcome y, given the group x.",
    "Joint": "A joint distribution, with a row for each group (the secret) and a column for each "
    "outcome.",
    "StratifiedJoint": "A three-way joint distribution, indexed by stratum, group and outcome.",
    "Gain": "A gain function: its entry [w,x] is the gain of action w if the secret is x.",
    "Vector": "A vector: one real number for each index.",
}
_OPERATORS = {
    "argmax_over": ("argmax", "The first index at which the term is largest."),
    **{name: (name, each.glossary) for name, each in PRIMITIVES.items() if each.glossary},
    **{name: (each.heading, each.glossary) for name, each in ABBREVIATIONS.items()},
    "ratio": ("ratio(a, b; c)", "a/b, and c where b is 0."),
}
POSITIONS = "Rows, columns and other positions are counted from 0."


class Definition(NamedTuple):
    """`function` is what a lemma calls it, if that is not the symbol."""

    symbol: Layout
    meaning: str
    function: str = ""


def glossary(traced: Trace) -> list[Definition]:
    """The variables that are tables, and then each function where it first appears."""
    written, tables = statement(traced, field=True), dict[str, list[Layout]]()
    for name, domain in traced.claim.domains.items():
        if domain.kind:
            tables.setdefault(domain.kind.__name__, []).append(written.writer.symbols[name])
    found = [Definition(joined(COMMA, names), _TABLES[kind]) for kind, names in tables.items()]
    return list({each[:2]: each for each in (*found, *_functions(written))}.values())


def has_positions(traced: Trace) -> bool:
    written = statement(traced, field=True)
    built = any(
        written.writer.graph.nodes[node].op in ("table", "list") for node in written.printed
    )
    return built or any(domain.kind for domain in traced.claim.domains.values())


def _functions(written: Statement) -> Iterator[Definition]:
    writer, claimed = written.writer, set(written.claimed)
    for node in (*written.claimed, *written.printed):
        op, callee, _ = writer.graph.nodes[node]
        if op in _OPERATORS:
            yield Definition(sentence(_OPERATORS[op][0]), _OPERATORS[op][1])
        elif measure := measure_at(writer, node):
            yield measure
        elif op == "call" and node in claimed:
            function = callee.function
            if summary := paragraphs(inspect.getdoc(function) or ""):
                name = function.__qualname__ if is_method(function) else function.__name__
                yield Definition(Atom("name", name), summary[0])


def measure_at(writer: Writer, node: int) -> Definition | None:
    """If the node is a call that is written with a symbol of the field."""
    op, callee, _ = writer.graph.nodes[node]
    measure = writer.symbols.measures.get(callee.function) if op == "call" else None
    given = measure and measures.arguments(callee.function, callee.options, writer.parts(node))
    if not (measure and given):
        return None
    return Definition(*measures.defined(measure, given), callee.function.__qualname__)
