"""A claim, and a point on which it fails, line by line. Printed from the trace that is verified."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Any

from qifproof.checker.points import evaluate
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law
from qifproof.kernel.tables import Table
from qifproof.lemmas.laws import packed
from qifproof.lemmas.tracing import Trace
from qifproof.logic.recording import Entry
from qifproof.notation import random_variables
from qifproof.notation.abbreviations import Writer
from qifproof.notation.domains import as_set, interval
from qifproof.notation.indices import dimensions
from qifproof.notation.lambdas import REAL
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    Layout,
    Line,
    infix,
    joined,
    number,
    parts_of,
    row,
    table,
    value,
    words,
)
from qifproof.notation.lines import defined
from qifproof.notation.outcomes import legibly
from qifproof.notation.pieces import sign_of
from qifproof.notation.relations import chained
from qifproof.notation.side_conditions import says_something, simplified
from qifproof.notation.text import text
from qifproof.verification.counterexamples import Counterexample, narrow_gap, shown

_LEADS = {"assume": "assume", "require": "claim", "use": "by", "conclusion": "claim"}
_SHORT_LINE = 48


class Statement:
    """`lines` state the claim. `side_conditions` are proved too: that no divisor is 0, and that
    the tables built are distributions. `printed` are the nodes of the writer's graph that `lines`
    have, and `claimed` those outside the lemmas that are used.
    """

    def __init__(self, traced: Trace, sizes: tuple[str, ...] = (), field: bool = False) -> None:
        self._traced = traced
        steps = [entry for entry in traced.entries if entry.kind != "domain"]
        stated = [entry for entry in steps if not entry.implicit or entry is steps[-1]]
        roots = {e: e.call if e.condition is None else e.condition for e in stated}
        every_size = tuple(dict.fromkeys([*sizes, *traced.statement.sizes]))
        self.writer = Writer(traced, list(roots.values()), every_size, field)
        graph = self.writer.graph
        parts = [(e, node) for e in stated for node in graph.conjuncts(graph.closed(roots[e]))]
        implicit = (e for e in steps if e not in stated and says_something(e.condition))
        sides = [
            (e, graph.closed(simplified(e.condition))) for e in implicit if e.condition is not None
        ]
        known: set[int] = set()
        self.lines = [*self._quantifiers(), *self._witnesses(known), *self._lines(parts, known)]
        self.printed = sorted(known)
        self.side_conditions = list(self._lines(sides, known))
        self.claimed = list(graph.under(node for entry, node in parts if entry.kind != "use"))

    def _quantifiers(self) -> Iterator[Line]:
        claim, symbols = self._traced.claim, self.writer.symbols
        sizes = joined(COMMA, (symbols.sizes[size] for size in claim.sizes))
        ranges: list[Layout] = [row(sizes, sign_of("ge"), number(1))] if claim.sizes else []
        for domain, names in groupby(claim.domains, key=claim.domains.__getitem__):
            if domain.labels:
                each = [dimensions([size], symbols) for size in domain.sizes]
                ranges.append(random_variables.declared(each, symbols))
                continue
            variables = joined(COMMA, (symbols[name] for name in names))
            if domain.interval:
                ranges.append(row(variables, words(" convex on "), interval(*domain.interval)))
                continue
            ranges.append(row(variables, infix("∈"), as_set(domain, symbols)))
        return _under("for all", ranges)

    def _witnesses(self, known: set[int]) -> Iterator[Line]:
        """Those that a part takes for the variables of its whole."""
        writer, definitions = self.writer, list[Layout]()
        for name, witness in self._traced.variables.witnesses if self._traced.claim.whole else ():
            node = writer.graph.add(witness)
            definitions += [each for _, each in writer.definitions_under(node, known)]
            if writer.witness_names.get(node) != name:
                definitions.append(row(writer.symbols.any(name), EQUALS, writer.written(node)))
        return _under("take", definitions)

    def _lines(self, parts: Iterable[tuple[Entry, int]], known: set[int]) -> Iterator[Line]:
        """Steps stay in their order. Each run of one kind comes after the names that it needs."""
        writer = self.writer
        for lead, run in groupby(parts, key=lambda pair: _LEADS.get(pair[0].kind, "claim")):
            members = [part for _, part in run]
            names = [name for part in members for _, name in writer.definitions_under(part, known)]
            yield from _under("let", names)
            formulas = _packed(chained([writer.written(part) for part in members]))
            yield from (Line("and" if i else lead, line) for i, line in enumerate(formulas))

    def sizes(self, found: Counterexample) -> list[Layout]:
        """The line that gives the named sizes, if there are any."""
        symbols = self.writer.symbols.sizes
        each = [row(symbols[name], EQUALS, number(size)) for name, size in found.sizes.items()]
        return [joined(COMMA, each)] if each else []

    def point(self, found: Counterexample) -> list[Line]:
        """The sizes, and the variables' values. An irrational one is cut short."""
        return list(_under("at", [*self.sizes(found), *self.values(found.values)]))

    def values(self, arguments: Mapping[str, Any], briefly: bool = False) -> Iterator[Layout]:
        """Those that the lemma receives. A law has words if it can, and a table; `briefly`, one."""
        symbols = self.writer.symbols
        for name, given in with_bound_variables(self._traced, arguments).items():
            if isinstance(given, Law):
                said = legibly(given, symbols)
                yield from said[:1] if briefly else said
            elif isinstance(given, ConvexFunction):
                yield self.function(name, given)
            else:
                yield row(symbols[name], EQUALS, value(given))

    def function(self, name: str, given: ConvexFunction) -> Layout:
        argument = self.writer.letters.choose(REAL, ())
        return defined(self.writer.symbols[name], given, argument)

    def failure(self, found: Counterexample) -> list[Line]:
        """The comparisons that decide the failing step, with the values of their parts."""
        named, compared, known = list[Layout](), list[Line](), set[int]()
        values = self._values_at(found)
        for sides in found.sides:
            for node, definition in self.writer.definitions(sides.comparison, known):
                named.append(self._evaluated(node, definition, values))
            formula = self.writer.formula(sides.comparison)
            sign = sign_of(sides.comparison.op)
            numbers = row(number(sides.left), sign, number(sides.right))
            reading: tuple[Layout, ...] = (
                () if numbers == formula else (words(", that is "), numbers)
            )
            if values and (gap := narrow_gap(self._traced, sides, values)):
                apart = words(" with a difference of "), number(gap)
                reading += (words(" with equal sides"),) if gap == "0" else apart
            outcome = words(f"{',' * bool(reading)} is {'true' if sides.holds else 'false'}")
            compared.append(Line("and" if compared else "so", row(formula, *reading, outcome)))
        if found.omitted:
            rest = f"{found.omitted} more comparison{'s' * (found.omitted > 1)}, not shown"
            compared.append(Line("and", words(rest)))
        return [*_under("with", named), *compared]

    def _values_at(self, found: Counterexample) -> list[Any]:
        if self._traced.is_quantified:
            return []
        tables = packed(self._traced.claim.domains, found.values)
        point = [entry for given in tables.values() for entry in _entries(given)]
        rational = all(isinstance(entry, Fraction) for entry in point)
        return evaluate(self._traced.statement, point) if rational else []

    def _evaluated(self, node: int, definition: Layout, values: list[Any]) -> Layout:
        graph, positions = self.writer.graph, self._traced.positions
        given = graph.values[node]
        terms = _entries(given)
        plain = graph.nodes[node].op == "var" or graph.is_condition(node)
        if plain or not values or not all(term in positions for term in terms):
            return definition
        numbers = [number(shown(values[positions[term]])) for term in terms]
        result = table(given.shape, numbers) if isinstance(given, Table) else numbers[0]
        same = parts_of(definition)[2:] == parts_of(result)
        return definition if same else row(definition, EQUALS, result)


@lru_cache(maxsize=1024)
def statement(traced: Trace, *, field: bool = False) -> Statement:
    return Statement(traced, field=field)


def at_counterexample(found: Counterexample, *, field: bool = False) -> Statement:
    """The claim at the sizes at which it fails."""
    if found.sizes:
        return Statement(found.traced, tuple(found.sizes), field)
    return statement(found.traced, field=field)


def counterexample(found: Counterexample) -> list[Line]:
    written = at_counterexample(found, field=True)
    return [*written.point(found), *written.failure(found)]


def with_bound_variables(traced: Trace, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A value for each variable of the claim, and for each that it binds and that has one here."""
    bound = {name: given for name, given in arguments.items() if name in traced.variables.each}
    return packed(traced.claim.domains, arguments) | bound


def _under(lead: str, formulas: Iterable[Layout]) -> Iterator[Line]:
    return (Line("" if index else lead, formula) for index, formula in enumerate(formulas))


def _entries(given: Any) -> Any:
    return given.entries if isinstance(given, Table) else [given]


def _packed(conditions: Iterable[Layout]) -> list[Layout]:
    """Short comparisons share a line."""
    lines: list[Layout] = []
    for condition in conditions:
        both = row(*lines[-1:], words(" and "), condition)
        if lines and len(written := text(both)) <= _SHORT_LINE and not set(written) & set("∧∨⇒⇔∀∃"):
            lines[-1] = both
        else:
            lines.append(condition)
    return lines
