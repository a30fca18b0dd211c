"""What the symbols of one claim mean."""

import inspect
from collections.abc import Iterator
from typing import NamedTuple

from qifproof.kernel.random_variables import E
from qifproof.lemmas.tracing import Trace
from qifproof.logic.functions import ABBREVIATIONS, PRIMITIVES
from qifproof.logic.functions.exponential import EXP
from qifproof.logic.functions.power import POWER
from qifproof.logic.quantifiers import OVER_DOMAINS
from qifproof.notation import measures, random_variables
from qifproof.notation.abbreviations import Writer
from qifproof.notation.calls import is_method
from qifproof.notation.domains import kind_of
from qifproof.notation.headlines import paragraphs
from qifproof.notation.layout import COMMA, Atom, Layout, joined, sentence, to_the
from qifproof.notation.statements import Statement, statement

_TABLES = {
    "Prior": "A distribution: one probability for each value.",
    "Channel": "A channel: its row x has the probability of each outcome y, given the group x.",
    "Joint": "A joint distribution, with a row for each group (the secret) and a column for each "
    "outcome.",
    "StratifiedJoint": "A three-way joint distribution, indexed by stratum, group and outcome.",
    "Gain": "A gain function: its entry [w,x] is the gain of action w if the secret is x.",
    "Table": "A table of real numbers.",
    "Vector": "A vector: one real number for each index.",
    "Event": "An event: its entry is 1 for each value in it, and 0 for each other.",
    "Mapping": "A function, as a channel: its row x has a 1 at the image of x, and 0 elsewhere.",
    "ConvexFunction": "Any real function that is convex on its interval. It need have no tangent, "
    "and may jump at an end. Outside the interval it is undefined.",
    "Law": "Random variables with one joint law, in which any outcome may have probability 0.",
}
_OPERATORS = {
    "among": ("(a if c)", "In a maximum or a minimum, a term that counts only if c holds."),
    "argmax_over": ("argmax", "The first index at which the term is largest."),
    **{name: (name, each.glossary) for name, each in PRIMITIVES.items() if each.glossary},
    **{name: (each.heading, each.glossary) for name, each in ABBREVIATIONS.items()},
    "supremum": ("sup", "The least upper bound, which need not be attained."),
    "infimum": ("inf", "The greatest lower bound, which need not be attained."),
    "ratio": ("ratio(a, b; c)", "a/b, and c where b is 0."),
}
POSITIONS = "Rows, columns and other positions are counted from 0."


class Definition(NamedTuple):
    """`function` is what a lemma calls it, if that is not the symbol."""

    symbol: Layout
    meaning: str
    function: str = ""


_EXPONENTIAL = Definition(
    to_the(Atom("name", "e"), Atom("name", "x")), "The exponential function, also written exp(x)."
)
_POWER = Definition(
    to_the(Atom("name", "x"), Atom("name", "a")),
    "A real power, for x > 0. If a > 0, it is also defined at x = 0, where it is 0.",
)


def glossary(traced: Trace) -> list[Definition]:
    """The variables that are tables, and then each function where it first appears."""
    written, tables = statement(traced, field=True), dict[str, list[Layout]]()
    nodes = (written.writer.graph.nodes[node] for node in written.printed)
    bound = {label.name: label.domain for op, label, _ in nodes if op in OVER_DOMAINS}
    for name, domain in {**traced.claim.domains, **bound}.items():
        if domain.kind:
            symbols = (written.writer.symbols[each] for each in domain.labels or [name])
            tables.setdefault(kind_of(domain), []).extend(symbols)
    found = [Definition(joined(COMMA, names), _TABLES[kind]) for kind, names in tables.items()]
    return list({each[:2]: each for each in (*found, *_functions(written))}.values())


def has_positions(traced: Trace) -> bool:
    written = statement(traced, field=True)
    built = any(
        written.writer.graph.nodes[node].op in ("table", "list") for node in written.printed
    )
    # The values of a random variable on a named size are never numbered.
    domains = [domain for domain in traced.claim.domains.values() if not domain.interval]
    is_fixed = any(isinstance(size, int) for domain in domains for size in domain.sizes)
    return built or is_fixed or any(domain.kind and not domain.labels for domain in domains)


def _functions(written: Statement) -> Iterator[Definition]:
    writer, claimed = written.writer, set(written.claimed)
    extremes = (each for each in writer.graph.nodes if each.op in ("max_over", "min_over"))
    restricted = {each.parts[1] for each in extremes}
    for node in (*written.claimed, *written.printed):
        op, callee, _ = writer.graph.nodes[node]
        if op == "among" and node in restricted:
            continue
        if op == POWER.name:
            yield _POWER
        elif op == EXP.name and writer.symbols.has_euler:
            yield _EXPONENTIAL
        elif op in _OPERATORS:
            yield Definition(sentence(_OPERATORS[op][0]), _OPERATORS[op][1])
        elif measure := measure_at(writer, node):
            yield measure
        elif op == "call" and node in claimed and callee.function not in random_variables.FUNCTIONS:
            function = callee.function
            if summary := paragraphs(inspect.getdoc(function) or ""):
                name = function.__qualname__ if is_method(function) else function.__name__
                yield Definition(Atom("name", name), summary[0])


def measure_at(writer: Writer, node: int) -> Definition | None:
    """If the node is a call that is written with a symbol of the field."""
    op, callee, _ = writer.graph.nodes[node]
    if op == "mass":
        return Definition(*random_variables.mass_defined(writer.symbols))
    if op == "mean" or (op == "call" and callee.function in random_variables.FUNCTIONS):
        function, options = (E, ("given",)) if op == "mean" else callee
        settings = dict(zip(options[::-1], writer.parts(node)[::-1], strict=False))
        is_conditional = "given" in settings and bool(settings["given"].members)
        found = random_variables.defined(function, is_conditional, writer.symbols)
        return found and Definition(*found, function.__name__)
    measure = writer.symbols.measures.get(callee.function) if op == "call" else None
    given = measure and measures.arguments(callee.function, callee.options, writer.parts(node))
    if not (measure and given):
        return None
    return Definition(*measures.defined(measure, given), callee.function.__qualname__)
