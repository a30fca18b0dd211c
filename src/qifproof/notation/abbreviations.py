"""Writing a claim's expressions, with names for the parts that are long or repeated."""

from collections import Counter
from collections.abc import Iterator, Sequence

from qifproof.kernel.laws import Law
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import as_written
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.tracing import Trace
from qifproof.logic.quantifiers import OVER_DOMAINS
from qifproof.logic.statement import Parameter
from qifproof.notation.calls import symbols_for
from qifproof.notation.formulas import compose
from qifproof.notation.graph import Graph, Written
from qifproof.notation.indices import WHOLE_AXIS, at_indices, dimensions, entry, ranges
from qifproof.notation.lambdas import REAL
from qifproof.notation.layout import EQUALS, Fenced, Layout, number, row, table, to_the, words
from qifproof.notation.letters import Lettering, Letters
from qifproof.notation.names import Local, as_authored
from qifproof.notation.pieces import Binds, Piece, named, sign_of

# In symbols. A repeated part is named from the first size on, and any part from the second:
# that keeps the output, and its depth, in proportion to the number of distinct parts.
_WORTH_A_NAME, _LONGEST = 16, 120


class Writer:
    """Writes any expression of one claim. `stated` are those that make up its statement.

    The names of the `sizes` stand for nothing else.
    """

    def __init__(
        self, traced: Trace, stated: Sequence[object], sizes: Sequence[str], field: bool
    ) -> None:
        names, equations = as_authored(traced), traced.log.equations
        variables = traced.variables
        self._domains = domains = {name: each.domain for name, each in variables.each.items()}
        powers = {name: as_written(each) for name, each in variables.each.items() if each.power}
        witnesses = variables.witnesses if traced.claim.whole else []
        steps = [entry.call or entry.condition for entry in traced.entries]
        steps += [*powers.values(), *(value for _, value in witnesses)]
        law = next((each for each in traced.claim.parameters if domains[each.name].labels), None)
        shapes = {
            name: () if domain.kind is Law or domain.interval else domain.factors
            for name, domain in as_declared(domains).items()
        }
        random = domains[law.name] if law else None
        self.symbols = symbols_for(shapes, [*steps, *equations], sizes, field, random)
        self.symbols.convex_functions |= {self.symbols[n] for n, d in domains.items() if d.interval}
        for name, (base, exponent) in variables.powers_of_axes.items():
            size, count = (
                dimensions(base.factors, self.symbols),
                self.symbols[exponent.variable.name],
            )
            count = (
                row(count, sign_of("add"), number(exponent.offset)) if exponent.offset else count
            )
            self.symbols.sizes[name] = to_the(Fenced(size) if base.factors[1:] else size, count)
        self.graph = graph = Graph(self.symbols.functions, equations, law, powers)
        self._bound = {
            term.value: each.name
            for each in variables.each.values()
            if each.name not in traced.claim.domains and not each.power
            for term in each.terms
        }
        self._bound |= {name: name for name in self._bound.values()}
        # For each node, the variables in it that a quantifier around it binds.
        self._bound_in: dict[int, dict[str, None]] = {}
        self._roots = {node for root in stated for node in graph.conjuncts(graph.closed(root))}
        self._uses = Counter(p for n in graph.under(self._roots) for p in graph.nodes[n].parts)
        self._pieces: dict[int, Piece] = {}
        self._sizes: dict[int, int] = {}
        self.names: dict[int, Layout] = {}
        self._definitions: dict[int, Layout] = {}
        self._spelled_out: dict[int, Layout] = {}
        self._lines: dict[tuple[Written, ...], Layout] = {}

        self._authored: dict[int, tuple[Layout, Local]] = {}
        self.witness_names: dict[int, str] = {}
        for name, value in witnesses:
            if isinstance(value, Table) and value.origin is None:
                self._consider(Local(name, value, own=True))
                if (node := graph.add(value)) in self._authored:
                    self.witness_names.setdefault(node, name)
        for local in names:
            self._consider(local)
        self.letters = Letters(self.symbols, domains)
        self._lettering = Lettering(graph, self.letters, self._wishes(names))
        for parameter in traced.claim.parameters:
            if shapes.get(parameter.name) and parameter != law and not traced.statement.sizes:
                self._name_entries(parameter)

    def formula(self, value: object) -> Layout:
        return self.written(self.graph.add(value))

    def piece(self, value: object) -> Piece:
        """The formula, for use inside another."""
        return self.piece_at(self.graph.add(value))

    def piece_at(self, node: int) -> Piece:
        self.written(node)
        return self._pieces[node]

    def declare(self, value: object, name: Layout) -> None:
        """From now on it goes by this name, which the caller defines."""
        node = self.graph.add(value)
        self.names[node], self._pieces[node], self._sizes[node] = name, named(name), 1

    def entry_letters(self) -> set[int]:
        """The nodes of the entries that the author named all at once."""
        return set(self._spelled_out)

    def definitions(self, value: object, known: set[int]) -> Iterator[tuple[int, Layout]]:
        """What the names in a formula stand for, but for `known` parts. Those grow as it goes."""
        return self.definitions_under(self.graph.add(value), known)

    def written(self, root: int) -> Layout:
        new = list(self.graph.under([root], self._pieces))
        for node in new:
            self._measure(node)
        if any(self.graph.free[node] for node in new):
            self._lettering.extend(new, self.names)
        for node in new:
            self._write(node)
        return self._pieces[root].layout

    def definitions_under(self, root: int, known: set[int]) -> Iterator[tuple[int, Layout]]:
        self.written(root)
        for node in list(self.graph.under([root], known)):
            if node not in known and node in self._definitions:
                definition = self._definitions[node]
                yield node, definition
                known.update(n for n, same in self._spelled_out.items() if same is definition)
            known.add(node)

    def parts(self, node: int) -> list[Piece]:
        self.written(node)
        return [self._pieces[part] for part in self.graph.nodes[node].parts]

    def _consider(self, local: Local) -> None:
        node = self.graph.add(local.value)
        op, label, _ = self.graph.nodes[node]
        has_name = op in ("const", "size", "bound") or (op == "var" and label in self._domains)
        if has_name or node in self._authored or not self._uses[node]:
            return
        if name := self.symbols.local(local.name, isinstance(local.value, Table)):
            self._authored[node] = name, local

    def _wishes(self, names: Sequence[Local]) -> dict[int, str]:
        """The author's name for each index that is printed, by the id of its term."""
        written = (self.graph.nodes[node] for node in self._uses)
        sizes = {label.source: label.size for op, label, _ in written if op == "bound"}
        wishes: dict[int, str] = {}
        for name, value, _ in names:
            new = id(value) in sizes and id(value) not in wishes
            if new and self.letters.reserve(name, sizes[id(value)]):
                wishes[id(value)] = name
        return wishes

    def _name_entries(self, parameter: Parameter) -> None:
        """`(a, b), (c, d) = joint` is one definition, not four. Else a row is `joint[0,·]`."""
        whole, shape = self.symbols[parameter.name], list(map(int, parameter.shape))
        entries = [Written("var", name) for name in parameter.entries]
        given = {self.graph.nodes[node]: node for node in self._authored}
        nodes = [given[key] for key in entries if key in given]
        if len(nodes) == len(entries):
            letters = [self._authored[node][0] for node in nodes]
            definition = row(whole, EQUALS, table(shape, letters))
            for node, letter in zip(nodes, letters, strict=True):
                self._pieces[node], self._sizes[node] = named(letter), 1
                self._definitions[node] = self._spelled_out[node] = definition
        elif len(shape) == 2 and not nodes:
            rows, columns = shape
            for x in range(rows):
                line = entries[x * columns : (x + 1) * columns]
                self._lines[tuple(line)] = entry(whole, [number(x), WHOLE_AXIS])
            for y in range(columns):
                self._lines[tuple(entries[y::columns])] = entry(whole, [WHOLE_AXIS, number(y)])

    def _line(self, node: int) -> Layout | None:
        """A list that is a whole row or column of a variable."""
        op, _, parts = self.graph.nodes[node]
        return self._lines.get(tuple(self.graph.nodes[p] for p in parts)) if op == "list" else None

    def _measure(self, node: int) -> None:
        op, label, parts = self.graph.nodes[node]
        bound = {name: None for part in parts for name in self._bound_in.get(part, ())}
        if op == "var" and label in self._bound:
            bound[self._bound[label]] = None
        elif op in OVER_DOMAINS:
            bound.pop(label.name, None)
        self._bound_in[node] = bound
        is_short = op in ("at", "mass", "event", "group") or self._line(node)
        size = 1 if is_short else 1 + sum(self._sizes[p] for p in parts)
        if name := self._abbreviation(node, size):
            self.names[node], size = name, 1
        self._sizes[node] = size

    def _write(self, node: int) -> None:
        written = self.graph.nodes[node]
        if written.op == "bound":
            letter, size = self._lettering.chosen[node], written.label.size
            piece = named(letter) if size == REAL else Piece(letter, size=self.symbols.sizes[size])
        elif line := self._line(node):
            piece = Piece(line)
        else:
            piece = compose(written, [self._pieces[part] for part in written.parts], self.symbols)
        if name := self.names.get(node):
            indices = [self._pieces[index] for index in sorted(self.graph.free[node])]
            bound = [self.symbols[each] for each in self._bound_in[node]]
            name = at_indices(name, [*bound, *(index.layout for index in indices)])
            defined, body = name, node
            if written.op == "lambda" and not indices:
                *parameters, body = written.parts
                defined = at_indices(name, [self._pieces[each].layout for each in parameters])
                piece = self._pieces[body]
            sign = sign_of("iff") if self.graph.is_condition(body) else EQUALS
            ranged = [index for index in indices if index.size]
            scope = [words(" for "), ranges(ranged)] if ranged else []
            meaning = piece.within(Binds.JUNCTION).layout
            self._definitions[node] = row(defined, sign, meaning, *scope)
            piece = named(name)._replace(partial=piece.partial)
        self._pieces[node] = piece

    def _abbreviation(self, node: int, size: int) -> Layout | None:
        op, repeated = self.graph.nodes[node].op, self._uses[node] > 1
        condition, matrix = self.graph.is_condition(node), op in ("table", "family")
        if node in self._authored:
            layout, local = self._authored[node]
            always = matrix or op == "argmax_over" or (local.own and not condition)
            if always or (repeated and (size > 3 or op == "call")):
                return layout
        if op in ("lambda", "pairs"):
            is_relation = op == "pairs" or self.graph.is_condition(self.graph.nodes[node].parts[-1])
            return self.symbols.first_of(["adj"] if is_relation else ["f", "φ", "ψ"])
        if op == "among":
            return None
        if op == "argmax_over":
            return self.symbols.fresh("i")
        inside_another = self._uses[node] > 0 and size > 5
        if size > _LONGEST or (repeated and size >= _WORTH_A_NAME) or (matrix and inside_another):
            whole = matrix or isinstance(self.graph.values[node], Table)
            proposition = "Φ" if self.symbols.random_variables else "P"
            letter = proposition if condition else "M" if whole else "t"
            return None if node in self._roots else self.symbols.fresh(letter)
        return None
