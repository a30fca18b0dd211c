"""A claim, and a point on which it fails, line by line. Printed from the trace that is verified."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from qifproof.checker.points import evaluate
from qifproof.logic.recording import Entry
from qifproof.notation.abbreviations import Writer
from qifproof.notation.calls import is_method
from qifproof.notation.formulas import RELATIONS, chained
from qifproof.notation.graph import is_table
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    Atom,
    Fenced,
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
from qifproof.notation.text import text

if TYPE_CHECKING:
    from qifproof.lemmas.domains import Domain
    from qifproof.lemmas.tracing import Trace
    from qifproof.verification.counterexamples import Counterexample

_LEADS = {"assume": "assume", "require": "claim", "use": "by", "conclusion": "claim"}
_SHORT_LINE = 48
_KINDS = {
    "Prior": "distributions of size {}",
    "Channel": "{} channels",
    "Joint": "{} joints",
    "StratifiedJoint": "{} joints",
    "Gain": "{} gain functions",
}


class Statement:
    """`lines` state the claim. `side_conditions` are proved too: that no divisor is 0, and that
    the tables built are distributions. `measures` explains the functions that are kept by name.
    """

    def __init__(self, traced: Trace) -> None:
        self._traced = traced
        steps = [entry for entry in traced.entries if entry.kind != "domain"]
        stated = [entry for entry in steps if not entry.implicit or entry is steps[-1]]
        roots = {e: e.call if e.condition is None else e.condition for e in stated}
        self.writer = Writer(traced, list(roots.values()))
        graph = self.writer.graph
        parts = [(e, graph.values[n]) for e in stated for n in graph.conjuncts(graph.add(roots[e]))]
        known: set[int] = set()
        self.lines = [*self._quantifiers(), *self._lines(parts, known)]
        implicit = [(e, e.condition) for e in steps if e not in stated and _has_variable(e)]
        self.side_conditions = list(self._lines(implicit, known))
        nodes = graph.under(graph.add(part) for entry, part in parts if entry.kind != "use")
        calls = (graph.nodes[node].label for node in nodes if graph.nodes[node].op == "call")
        self.measures = {_headword(call.function): _summary(call.function) for call in calls}

    def _quantifiers(self) -> Iterator[Line]:
        domains = self._traced.claim.domains
        for index, (domain, names) in enumerate(groupby(domains, key=domains.__getitem__)):
            symbols = joined(COMMA, (self.writer.symbols[name] for name in names))
            yield Line("" if index else "for all", row(symbols, infix("∈"), _set(domain)))

    def _lines(self, parts: Iterable[tuple[Entry, object]], known: set[int]) -> Iterator[Line]:
        """Steps stay in their order. Each run of one kind comes after the names that it needs."""
        for lead, run in groupby(parts, key=lambda pair: _LEADS.get(pair[0].kind, "claim")):
            members = [part for _, part in run]
            names = [name for part in members for _, name in self.writer.definitions(part, known)]
            yield from (Line("" if i else "let", name) for i, name in enumerate(names))
            formulas = _packed(chained([self.writer.formula(part) for part in members]))
            yield from (Line("and" if i else lead, line) for i, line in enumerate(formulas))

    def point(self, found: Counterexample) -> list[Line]:
        """The variables' values. An irrational one is cut short."""
        return [
            Line("" if index else "at", row(self.writer.symbols[name], EQUALS, value(given)))
            for index, (name, given) in enumerate(found.values.items())
        ]

    def failure(self, found: Counterexample) -> list[Line]:
        """The comparisons that decide the failing step, with the values of their parts."""
        named, compared, known = list[Layout](), list[Line](), set[int]()
        values = self._values_at(found)
        for sides in found.sides:
            for node, definition in self.writer.definitions(sides.comparison, known):
                named.append(self._evaluated(node, definition, values))
            formula = self.writer.formula(sides.comparison)
            sign = infix(RELATIONS[sides.comparison.op])
            numbers = row(number(sides.left), sign, number(sides.right))
            reading = () if numbers == formula else (words(", that is "), numbers)
            outcome = words(f"{',' * bool(reading)} is {'true' if sides.holds else 'false'}")
            compared.append(Line("and" if compared else "so", row(formula, *reading, outcome)))
        if found.omitted:
            rest = f"{found.omitted} more comparison{'s' * (found.omitted > 1)}, not shown"
            compared.append(Line("and", words(rest)))
        return [Line("" if i else "with", layout) for i, layout in enumerate(named)] + compared

    def _values_at(self, found: Counterexample) -> list[Any]:
        point = [e for v in found.values.values() for e in (v.entries if is_table(v) else [v])]
        rational = all(isinstance(entry, Fraction) for entry in point)
        return evaluate(self._traced.statement, point) if rational else []

    def _evaluated(self, node: int, definition: Layout, values: list[Any]) -> Layout:
        graph, positions = self.writer.graph, self._traced.positions
        given = graph.values[node]
        terms = given.entries if is_table(given) else [given]
        plain = graph.nodes[node].op == "var" or graph.is_condition(node)
        if plain or not values or not all(term in positions for term in terms):
            return definition
        numbers = [number(values[positions[term]]) for term in terms]
        shown = table(given.shape, numbers) if is_table(given) else numbers[0]
        same = parts_of(definition)[2:] == parts_of(shown)
        return definition if same else row(definition, EQUALS, shown)


@lru_cache(maxsize=1024)
def statement(traced: Trace) -> Statement:
    return Statement(traced)


def _has_variable(entry: Entry) -> bool:
    return entry.condition is not None and entry.condition.degree > 0


def _packed(conditions: Iterable[Layout]) -> list[Layout]:
    """Short comparisons share a line."""
    lines: list[Layout] = []
    for condition in conditions:
        both = row(*lines[-1:], words(" and "), condition)
        if lines and len(written := text(both)) <= _SHORT_LINE and not set(written) & set("∧∨⇒⇔"):
            lines[-1] = both
        else:
            lines.append(condition)
    return lines


def _headword(function: Any) -> str:
    """Two kinds of table can each have a method of one name, as with `T`."""
    return str(function.__qualname__ if is_method(function) else function.__name__)


def _summary(function: Any) -> str:
    return " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())


def _set(domain: Domain) -> Layout:
    if domain.kind is None:
        return _interval(domain)
    kind = domain.kind.__name__
    name = words(_KINDS.get(kind, "{} tables").format("×".join(map(str, domain.shape))))
    if domain.simplices:
        return row(name, words(" without zeros")) if domain.exclusive else name
    return row(name, words(" with values in "), _interval(domain))


def _interval(domain: Domain) -> Layout:
    if domain.low is None and domain.high is None:
        return Atom("name", "ℝ")
    low = Atom("mark", "−∞") if domain.low is None else number(domain.low)
    high = Atom("mark", "∞") if domain.high is None else number(domain.high)
    left = "(" if domain.exclusive or domain.low is None else "["
    right = ")" if domain.exclusive or domain.high is None else "]"
    return Fenced(row(low, COMMA, high), left + right)
