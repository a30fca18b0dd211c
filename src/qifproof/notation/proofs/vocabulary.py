"""What a claim has names for: its measures, its tables' entries, and its author's own terms."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from qifproof.kernel.composition import pushforward
from qifproof.kernel.laws import Law, RandomVariable
from qifproof.kernel.matrices import Joint
from qifproof.kernel.parts import each_entry, factors_of
from qifproof.kernel.random_variables import E, H, law
from qifproof.kernel.tables import Table
from qifproof.lemmas.laws import unpacked
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import GUARDED, Expression, Formula, IndexTerm
from qifproof.logic.operators import BINDERS
from qifproof.logic.recording import recording
from qifproof.logic.terms import Term
from qifproof.notation.calls import admit, parts_in, upright
from qifproof.notation.formulas import compose
from qifproof.notation.glossary import Definition, measure_at
from qifproof.notation.graph import bound_by, call_of, is_mean
from qifproof.notation.indices import at_indices, entry
from qifproof.notation.layout import Layout, number
from qifproof.notation.pieces import Binds, Piece
from qifproof.notation.proofs.laws import sets_to_name
from qifproof.notation.statements import Statement

# The rank of a marginal such as P(x,z), which no other name for it is to replace.
OF_THE_LAW = -1


class Name(NamedTuple):
    """How to `write` the `term`, given a letter for each of its `indices`.

    Of names for one value, that of the least `rank` is the one to use. The author's have rank 0.
    """

    term: Expression
    indices: tuple[IndexTerm, ...]
    write: Callable[[Sequence[Layout]], Piece]
    rank: int
    is_entry: bool = False


class Vocabulary:
    """`definitions` are those of the names that have been written, and that the reader lacks.

    The reader has those of the statement, if it is `stated` above.
    """

    def __init__(self, traced: Trace, *, field: bool = True, stated: bool = True) -> None:
        # A statement of its own, as the names that are made here use up its symbols.
        written = Statement(traced, field=field)
        self.traced, self.writer, self.symbols = traced, written.writer, written.writer.symbols
        # Each size gets its letter in the order of the statement.
        for size in traced.claim.sizes:
            self.writer.letters.choose(size, ())
        self.definitions: list[Layout] = []
        self.names: list[Name] = []
        self.tables: list[Table] = []
        self._defined = set(written.printed if stated else ())
        self._written: dict[int, None] = {}
        self._seen: set[int] = set()
        self.variables = self._variables()
        steps = [step.call or step.condition for step in traced.argued_entries]
        self.learn([*self.variables.values(), *steps])
        self.random_variables: list[RandomVariable] = []
        for name, domain in traced.claim.domains.items():
            if domain.labels:
                own = unpacked({name: domain}, self.variables)
                self.random_variables = list(own.values())
                self._learn_marginals(self.variables[name])

    def _learn_marginals(self, whole: Law) -> None:
        """Their entries, as in P(x,z), and their entropies."""
        known: list[object] = []
        with recording():
            for places in sets_to_name(self.traced):
                variables = [self.random_variables[place] for place in places]
                known += [H(*variables), law(*variables)] if len(places) < 3 else [H(*variables)]
                if len(places) < len(self.random_variables):
                    write = partial(self.symbols.mass, places)
                    self.names += _entries_of(whole.marginal(places), write, OF_THE_LAW)
        self.learn(known)

    def _variables(self) -> dict[str, Any]:
        claim, terms = self.traced.claim, self.traced.log.variables
        with recording():
            pairs = zip(claim.domains.items(), terms, strict=False)
            given = (
                {name: domain.of_variable(term) for (name, domain), term in pairs}
                if claim.sizes
                else claim.tables(terms)
            )
        return {
            name: v.written_as(name) if isinstance(v, Table) else v for name, v in given.items()
        }

    def learn(self, roots: Iterable[object]) -> None:
        """Take in the names of all that these expressions and tables are made of."""
        parts = list(parts_in(roots))
        parts += parts_in(_marginals(parts))
        admit(self.symbols, parts)
        graph = self.writer.graph
        indices = {id(p): p for p in parts if isinstance(p, IndexTerm) and p.op == "bound"}
        authored = {id(graph.values[node]) for node in self.writer.names}
        for part in parts:
            call = call_of(part)
            by_name = id(part) in authored or (call and call.function in self.symbols.functions)
            by_name = by_name or (E in self.symbols.functions and is_mean(part))
            if not (by_name or isinstance(part, Table) or _is_restricted(part)):
                continue
            node = graph.add(part)
            if node in self._seen or not self.can_write(node):
                continue
            self._seen.add(node)
            if isinstance(part, Table) and not graph.free[node]:
                self.tables.append(part)
                if node in self.writer.names or (by_name and not _is_a_product(part)):
                    self.names += self._entries(part, node)
            elif isinstance(part, Expression) and not (isinstance(part, Formula) and part.free):
                self.names.append(self._name(part, [indices[i] for i in indices if i in part.free]))
        self.names += self._spelled_out()

    def _spelled_out(self) -> Iterator[Name]:
        """The letters in `(a, b), (c, d) = joint`."""
        for node in self.writer.entry_letters() - self._seen:
            self._seen.add(node)
            yield self._name(self.writer.graph.values[node], [])._replace(rank=0)

    def rank(self, value: object) -> int:
        graph, names = self.writer.graph, self.writer.names
        return len(list(graph.under([graph.add(value)], names)))

    def _name(self, term: Expression, indices: Sequence[IndexTerm]) -> Name:
        def write(letters: Sequence[Layout]) -> Piece:
            return self.piece(term, indices, letters)

        return Name(term, tuple(indices), write, self.rank(term))

    def _entries(self, table: Table, node: int) -> Iterator[Name]:
        def at(indices: Sequence[Layout]) -> Layout:
            return entry(self._piece(node, {}).within(Binds.ATOM).layout, indices)

        return _entries_of(table, at, self.rank(table))

    def measures(self) -> list[Definition]:
        """Those in all that has been written."""
        nodes = self.writer.graph.under(self._written)
        return list(filter(None, (measure_at(self.writer, node) for node in list(nodes))))

    def can_write(self, node: int) -> bool:
        """At any indices. The letter of a binder in it could be the letter of one of those."""
        graph = self.writer.graph
        if not graph.free[node] or node in self.writer.names:
            return True
        written = graph.nodes[node]
        return not bound_by(written) and all(map(self.can_write, written.parts))

    def piece(
        self, value: object, indices: Sequence[IndexTerm] = (), letters: Sequence[Layout] = ()
    ) -> Piece:
        """An expression or a table, with these letters for its free indices."""
        graph = self.writer.graph
        given = dict(zip(map(graph.add, indices), letters, strict=True))
        return self._piece(graph.add(value), given)

    def function(
        self, value: object, indices: Sequence[IndexTerm], letters: Sequence[Layout]
    ) -> Piece:
        """A formula goes by a name, which it gets once it is written."""
        self.writer.formula(value)
        return self.piece(value, indices, letters)

    def _piece(self, node: int, letters: Mapping[int, Layout]) -> Piece:
        writer, free = self.writer, sorted(self.writer.graph.free[node])
        self._written[node] = None
        if node in letters:
            return Piece(letters[node])
        if free and node not in writer.names:
            written = writer.graph.nodes[node]
            return compose(written, [self._piece(p, letters) for p in written.parts], self.symbols)
        self.definitions += [line for _, line in writer.definitions_under(node, self._defined)]
        if free:
            return Piece(at_indices(writer.names[node], [letters[index] for index in free]))
        return writer.piece_at(node)


def _entries_of(table: Any, at: Callable[[Sequence[Layout]], Layout], rank: int) -> Iterator[Name]:
    axes = factors_of(table)
    if any(len(factors) > 1 for factors in axes):
        return
    ranges = ([None] if isinstance(size, str) else range(size) for [size] in axes)
    for (term, indices), places in zip(each_entry(table), product(*ranges), strict=True):

        def write(letters: Sequence[Layout], places: Sequence[int | None] = places) -> Piece:
            given = iter(letters)
            return Piece(at([next(given) if place is None else number(place) for place in places]))

        if isinstance(term, Expression):
            yield Name(term, indices, write, rank, is_entry=True)


def _is_restricted(part: Any) -> bool:
    """A sum or an extreme with `where=` keeps the form that the statement gave it."""
    body = part
    while isinstance(body, Term) and body.op in BINDERS:
        [body] = body.args
    return body is not part and body.value is GUARDED


def _is_a_product(table: Table) -> bool:
    """π[x]·C[x,y] is clearer than an entry of π ▷ C."""
    call = call_of(upright(table)[0])
    return call is not None and call.function is Joint.from_channel


def _marginals(parts: Iterable[object]) -> list[Table]:
    """Those of each joint. The column marginal of π ▷ C is better known as π · C."""
    found: list[Table] = []
    with recording():
        for joint in (part for part in parts if isinstance(part, Joint)):
            call = call_of(joint)
            if call and call.function is Joint.from_channel and not call.options:
                found.append(pushforward(*call.args))
            elif joint.origin and not upright(joint)[1]:
                found += joint.prior, joint.T.prior
    return found
