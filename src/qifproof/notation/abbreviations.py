"""Writing a claim's expressions, with names for the parts that are long or repeated."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from qifproof.notation.calls import symbols_for
from qifproof.notation.formulas import Binds, Piece, compose, named
from qifproof.notation.graph import Graph, Written, is_table
from qifproof.notation.layout import EQUALS, Layout, infix, row, symbol, table
from qifproof.notation.names import Local, as_authored

if TYPE_CHECKING:
    from qifproof.lemmas.tracing import Trace

# In symbols. A repeated part is named from the first size on, and any part from the second:
# that keeps the output, and its depth, in proportion to the number of distinct parts.
_WORTH_A_NAME, _LONGEST = 16, 120


class Writer:
    """Writes any expression of one claim. `stated` are those that make up its statement."""

    def __init__(self, traced: Trace, stated: Sequence[object]) -> None:
        names, equations = as_authored(traced), traced.log.equations
        self._domains = domains = traced.claim.domains
        steps = [entry.call or entry.condition for entry in traced.entries]
        shapes = {name: domain.shape for name, domain in domains.items()}
        self.symbols = symbols_for(shapes, [*steps, *equations])
        self.graph = graph = Graph(self.symbols.functions, equations)
        self._roots = {node for root in stated for node in graph.conjuncts(graph.add(root))}
        self._uses = Counter(p for n in graph.under(self._roots) for p in graph.nodes[n].parts)
        self._pieces: dict[int, Piece] = {}
        self._sizes: dict[int, int] = {}
        self._definitions: dict[int, Layout] = {}
        self._spelled_out: dict[int, Layout] = {}

        self._authored: dict[int, tuple[Layout, Local]] = {}
        for local in names:
            self._consider(local)
        for name, domain in domains.items():
            if domain.kind:
                self._name_entries(domain.entry_names(name), domain.shape, self.symbols[name])

    def formula(self, value: object) -> Layout:
        root = self.graph.add(value)
        for node in self.graph.under([root], self._pieces):
            self._write(node)
        return self._pieces[root].layout

    def definitions(self, value: object, known: set[int]) -> Iterator[tuple[int, Layout]]:
        """What the names in a formula stand for, but for `known` parts. Those grow as it goes."""
        self.formula(value)
        for node in list(self.graph.under([self.graph.add(value)], known)):
            if node not in known and node in self._definitions:
                definition = self._definitions[node]
                yield node, definition
                known.update(n for n, same in self._spelled_out.items() if same is definition)
            known.add(node)

    def _consider(self, local: Local) -> None:
        node = self.graph.add(local.value)
        written = self.graph.nodes[node]
        has_name = written.op == "var" and written.label in self._domains
        if has_name or written.op == "const" or node in self._authored or not self._uses[node]:
            return
        if self.symbols.take(local.name):
            self._authored[node] = symbol(local.name), local

    def _name_entries(self, entries: Sequence[str], shape: Sequence[int], whole: Layout) -> None:
        """`(a, b), (c, d) = joint` is one definition, not four."""
        given = {self.graph.nodes[node]: node for node in self._authored}
        nodes = [given[key] for name in entries if (key := Written("var", name)) in given]
        if len(nodes) == len(entries):
            letters = [self._authored[node][0] for node in nodes]
            definition = row(whole, EQUALS, table(shape, letters))
            for node, letter in zip(nodes, letters, strict=True):
                self._pieces[node], self._sizes[node] = named(letter), 1
                self._definitions[node] = self._spelled_out[node] = definition

    def _write(self, node: int) -> None:
        written = self.graph.nodes[node]
        piece = compose(written, [self._pieces[part] for part in written.parts], self.symbols)
        size = 1 + sum(self._sizes[part] for part in written.parts)
        if name := self._abbreviation(node, size):
            sign = infix("⇔") if self.graph.is_condition(node) else EQUALS
            self._definitions[node] = row(name, sign, piece.within(Binds.JUNCTION).layout)
            piece, size = named(name)._replace(partial=piece.partial), 1
        self._pieces[node], self._sizes[node] = piece, size

    def _abbreviation(self, node: int, size: int) -> Layout | None:
        op, repeated = self.graph.nodes[node].op, self._uses[node] > 1
        condition, matrix = self.graph.is_condition(node), op == "table"
        if node in self._authored:
            layout, local = self._authored[node]
            if (local.own and not condition) or matrix or (repeated and (size > 3 or op == "call")):
                return layout
        inside_another = self._uses[node] > 0 and size > 5
        if size > _LONGEST or (repeated and size >= _WORTH_A_NAME) or (matrix and inside_another):
            letter = "P" if condition else "M" if is_table(self.graph.values[node]) else "t"
            return None if node in self._roots else self.symbols.fresh(letter)
        return None
