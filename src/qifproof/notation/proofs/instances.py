"""The arguments at which lemmas are used or cited, as tables that a reader would know.

A step has only a node for each entry. So its table is sought among those that the claim has, those
that the other lemmas build, and their cascades, marginals and rows. Each lemma is then run on its
arguments, for the names of the measures that only it mentions. A name is used only for a
polynomial that equals its own, so a mistake here could not make a printed line false.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import chain, islice
from operator import mul
from typing import Any, NamedTuple

from qifproof.kernel.composition import pushforward
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel, Joint, Prior, cascade
from qifproof.kernel.parts import each_entry, factors_of, is_named, tabulated
from qifproof.kernel.random_variables import joint_law
from qifproof.kernel.tables import Table
from qifproof.lemmas.lemma import Claim
from qifproof.logic.axes import Axis, Index
from qifproof.logic.expressions import Expression, Formula, IndexTerm
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.observed import Observed
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.recording import recording
from qifproof.logic.statement import Size, Step
from qifproof.logic.substitution import count_of_parameters
from qifproof.logic.terms import Term
from qifproof.notation.formulas import compose
from qifproof.notation.graph import Written
from qifproof.notation.indices import entry
from qifproof.notation.layout import COMMA, EQUALS, Atom, Fenced, Layout, joined, row, symbol, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.formulas import function_of
from qifproof.notation.proofs.laws import groupings
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import Indices, key_of, new_variable

# How often the operations on tables are applied to their own results, and the most that are tried.
_ROUNDS, _MOST_TRIED = 2, 600


class Instance(NamedTuple):
    """A lemma at its `arguments`, which have the indices `within`.

    Those that are `unnamed` are numbers, or tables that must be written entry by entry. If its law
    is that of some of the claim's random variables, `groups` has them for each of its own.
    """

    lemma: Claim
    within: tuple[IndexTerm, ...]
    arguments: dict[str, Any]
    unnamed: set[str]
    groups: dict[str, Any]


class Instances:
    """`found` has one for each of the citations, in order."""

    def __init__(self, notation: Notation, citations: Sequence[tuple[Claim, Step]]) -> None:
        self._notation, self._vocabulary = notation, notation.vocabulary
        self._variables: dict[tuple[int, str], Any] = {}
        self.found = [self._entry_by_entry(lemma, step) for lemma, step in citations]
        for each in self.found:
            self._recognize_groups(each)
        originals = {id(each): dict(each.arguments) for each in self.found}
        waiting, rounds = list(self.found), 0
        while waiting:
            # What one lemma builds may be the argument of another.
            ready = [each for each in waiting if self._recognize(each, rounds)]
            if not ready and rounds < _ROUNDS:
                rounds += 1
                continue
            for each in ready or waiting[:1]:
                self._run(each, originals[id(each)])
                waiting = [other for other in waiting if other is not each]
            rounds = 0

    def written(self, instance: Instance) -> Layout:
        """As a call. An argument that looks like its parameter stands alone."""
        arguments = []
        with self._notation.apart(indices := self._indices(instance.within)) as letters:
            for name, value in _as_declared(instance, instance.arguments).items():
                if name in instance.unnamed:
                    given = self._spelled_out(value, instance.within, indices).layout
                else:
                    at = [letter.layout for letter in letters]
                    write = self._vocabulary.function if callable(value) else self._vocabulary.piece
                    given = write(value, instance.within, at).layout
                own = self._vocabulary.symbols[name] if name in self._vocabulary.variables else None
                alone = given in (symbol(name), own)
                arguments.append(given if alone else row(symbol(name), EQUALS, given))
        each: list[Layout] = (
            [words(" for each "), joined(COMMA, (x.layout for x in letters))] if letters else []
        )
        return row(Atom("lemma", instance.lemma.id), Fenced(joined(COMMA, arguments)), *each)

    def functions(self, citation: Step, instance: Instance | None = None) -> list[Piece]:
        """The names of the formulas at which it is cited. Jensen's law has no `instance`."""
        if instance:
            within = instance.within
            given = [value for value in instance.arguments.values() if isinstance(value, Observed)]
        else:
            within = tuple(IndexTerm("bound", value=size) for size in citation.within)
            given = [
                self._function(f, citation.arguments[::-1][: count_of_parameters(f)][::-1], within)
                for f in formulas_of(citation)
                if f is not None
            ]
        with self._notation.apart(self._indices(within)) as letters:
            at = [letter.layout for letter in letters]
            return [self._vocabulary.function(each, within, at) for each in given]

    def is_at_the_variables(self, citation: Step) -> bool:
        """Whether the lemma is on the claim's own variables, and is cited at just those."""
        statement, lemma = self._notation.values.statement, citation.lemma
        if not lemma or citation.within or lemma.shapes != statement.shapes:
            return False
        if not self._notation.shares_names:
            return False
        entries = (
            entry for given in self._vocabulary.variables.values() for entry in each_entry(given)
        )
        return citation.arguments == tuple(
            self._notation.lowering.position(*entry) for entry in entries
        )

    def _indices(self, terms: Sequence[IndexTerm]) -> Indices:
        """The same variables for any terms on the same sizes."""
        sizes = self._notation.sizes
        return tuple(
            self._variables.setdefault((place, x.value), new_variable(sizes.index(x.value)))
            for place, x in enumerate(terms)
        )

    def _entry_by_entry(self, lemma: Claim, step: Step) -> Instance:
        nodes, arguments = iter(step.arguments), dict[str, Any]()
        formulas = formulas_of(step) or (None,) * len(lemma.domains)
        with recording():
            within = tuple(IndexTerm("bound", value=size) for size in step.within)
            for (name, domain), formula in zip(lemma.domains.items(), formulas, strict=True):
                if formula is not None:
                    own = islice(nodes, count_of_parameters(formula))
                    arguments[name] = self._function(formula, list(own), within)
                    continue
                sizes = (
                    step.axes[lemma.sizes.index(size)] if isinstance(size, str) else (size,)
                    for size in domain.sizes
                )
                axes = [reduce(mul, (Axis((size,)) for size in factors)) for factors in sizes]

                def next_entry(*indices: Any) -> Expression:
                    parts = (part for i in indices if isinstance(i, Index) for part in i.parts)
                    own = [part for part in parts if isinstance(part, IndexTerm)]
                    return self._expression(next(nodes), (*within, *own), {})

                kind = domain.kind
                arguments[name] = (
                    kind._trusted(tabulated(axes, next_entry)) if kind else next_entry()
                )
        unnamed = {name for name, value in arguments.items() if not isinstance(value, Observed)}
        return Instance(lemma, within, arguments, unnamed, {})

    def _function(
        self, formula: Pattern, parameters: Sequence[int], within: tuple[IndexTerm, ...]
    ) -> Observed:
        return function_of(formula, [self._expression(node, within, {}) for node in parameters])

    def _expression(
        self, node: int, around: tuple[IndexTerm, ...], done: dict[int, Expression]
    ) -> Expression:
        """One that is lowered to this node, under these indices from the outside in."""
        if node in done:
            return done[node]
        (op, args, value), sizes = self._notation.values.table.nodes[node], self._notation.sizes
        kind = {"number": Term, "condition": Formula, "index": IndexTerm}[OPERATORS[op].sort]
        if op == "var":
            return self._vocabulary.traced.log.variables[int(value)]  # type: ignore[no-any-return]
        if op == "bound":
            return around[-1 - int(value)]
        if op in BINDERS:
            index = IndexTerm("bound", value=sizes[int(value)])
            done[node] = kind(op, self._expression(args[0], (*around, index), {}), value=index)
        else:
            parts = [self._expression(arg, around, done) for arg in args]
            label = (
                sizes[int(value)] if op in ("size", "first") else value if op == "const" else None
            )
            done[node] = kind(op, *parts, value=label)
        return done[node]

    def _key(self, table: Any, within: Sequence[IndexTerm]) -> object:
        notation, entries = self._notation, []
        for term, own in each_entry(table):
            node = notation.lowering.position(term, (*within, *own))
            entries.append(key_of(notation.values.of(node, self._indices((*within, *own))[::-1])))
        return entries

    def _recognize_groups(self, instance: Instance) -> None:
        for name, domain in instance.lemma.domains.items():
            if not domain.labels or instance.within:
                continue
            table = instance.arguments[name]
            wanted = self._key(table, ())
            for groups in groupings(self._vocabulary.random_variables, table):
                with recording():
                    candidate = joint_law(groups)
                if self._key(candidate, ()) == wanted:
                    instance.groups.update(zip(domain.labels, groups, strict=True))
                    instance.unnamed.remove(name)
                    break

    def _recognize(self, instance: Instance, rounds: int) -> bool:
        """Whether all its tables are now known ones."""
        arguments, within = instance.arguments, instance.within
        wanted = {
            name: self._key(table, within)
            for name, table in arguments.items()
            if name in instance.unnamed and isinstance(table, Table)
        }
        for table in self._candidates(within, rounds) if wanted else ():
            fitting = [name for name in wanted if _sizes(arguments[name]) == _sizes(table)]
            key = self._key(table, within) if fitting else None
            for name in fitting:
                if wanted[name] == key:
                    arguments[name] = table
                    instance.unnamed.remove(name)
                    del wanted[name]
        return not wanted

    def _candidates(self, within: Sequence[IndexTerm], rounds: int) -> list[Any]:
        tables: list[Any] = sorted(self._vocabulary.tables, key=self._vocabulary.rank)
        # P_{X,(Y,Z)} says more than P does.
        tables.sort(key=lambda table: isinstance(table, Law))
        with recording() as log:
            log.binding = tuple(within)
            tables += [line for table in tables for line in _rows(table, within)]
            for _ in range(rounds):
                built = list(islice(_built_from(tables), _MOST_TRIED))
                tables += chain(built, (line for table in built for line in _rows(table, within)))
        graph = self._vocabulary.writer.graph
        return [t for t in tables if not within or self._vocabulary.can_write(graph.add(t))]

    def _run(self, instance: Instance, entry_by_entry: Mapping[str, Any]) -> None:
        given = {
            name: value
            if isinstance(value, Observed) or factors_of(value) == factors_of(entry_by_entry[name])
            else entry_by_entry[name]
            for name, value in instance.arguments.items()
        }
        for name, domain in instance.lemma.domains.items():
            if isinstance(given[name], Observed):
                continue
            if domain.kind and name in instance.unnamed and not instance.within:
                self._give_a_name(name, instance)
            elif domain.kind and type(value := given[name]) is not domain.kind:
                table = domain.kind._trusted(getattr(value, "items", value))
                given[name] = table.written_as(getattr(value, "origin", None))  # type: ignore[arg-type]
        given = _as_declared(instance, given)
        roots = list(given.values())
        for name, domain in instance.lemma.domains.items():
            if domain.labels and not instance.groups:
                given |= zip(domain.labels, given.pop(name).variables, strict=True)
        # A lemma that fails on these arguments only leaves its measures unnamed.
        with recording() as log, suppress(Exception):
            log.binding = instance.within
            roots.append(instance.lemma.function(**given))
        self._vocabulary.learn([*roots, *(step.condition for step in log.entries)])

    def _give_a_name(self, parameter: str, instance: Instance) -> None:
        notation, table = self._notation, instance.arguments[parameter]
        name = notation.symbols.local(parameter, True) or notation.symbols.fresh(parameter[0])
        [first, *others] = each_entry(table)
        if others or len(first.indices) != len(table.axes):
            notation.define(name, self._spelled_out(table, (), ()))
        else:
            with notation.apart(indices := self._indices(first.indices)) as letters:
                node = notation.lowering.position(first.term, first.indices)
                meaning = notation.node(node, indices[::-1])
            notation.define(entry(name, [letter.layout for letter in letters]), meaning)
        self._vocabulary.writer.declare(table, name)
        instance.unnamed.remove(parameter)

    def _spelled_out(self, value: Any, within: Sequence[IndexTerm], indices: Indices) -> Piece:
        notation, entries = self._notation, []
        for term, own in each_entry(value):
            node = notation.lowering.position(term, (*within, *own))
            variables = self._indices((*within, *own))[len(within) :]
            with notation.opened(variables) as letters:
                entries.append(notation.node(node, (*indices, *variables)[::-1]))
        if not isinstance(value, Table):
            return entries[0]
        if is_named(value):
            written = Written("family", factors_of(value))
            return compose(written, [*letters, *entries], notation.symbols)
        return compose(Written("table", value.shape), entries, notation.symbols)


def formulas_of(citation: Step) -> Sequence[Pattern | None]:
    """For each variable of the lemma, if any of them has a formula in its place."""
    origin = citation.lemma and citation.lemma.origin
    return origin.formulas if origin else ()


def _as_declared(instance: Instance, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """With the groups of random variables in place of their law, if they are known."""
    declared: dict[str, Any] = {}
    for name, domain in instance.lemma.domains.items():
        is_grouped = domain.labels and instance.groups
        declared |= instance.groups if is_grouped else {name: arguments[name]}
    return declared


def _sizes(table: Any) -> list[Size]:
    """A joint may be given for a distribution on pairs."""
    return [size for factors in factors_of(table) for size in factors]


def _rows(table: Any, within: Sequence[IndexTerm]) -> Iterator[Any]:
    if isinstance(table, Table) and len(table.axes) == 2:
        axis = table.axes[0]
        named = [Index(axis, [index]) for index in within if axis.factors == (index.value,)]
        yield from (table[index] for index in [*named, *(axis.places or ())])


def _built_from(tables: Sequence[Any]) -> Iterator[Table]:
    for table in tables:
        if isinstance(table, Joint):
            yield from (table.T, table.prior, table.T.prior)
        for channel in tables:
            if isinstance(channel, Channel) and factors_of(table)[-1] == factors_of(channel)[0]:
                if isinstance(table, Channel):
                    yield cascade(table, channel)
                elif len(factors_of(table)) == 1:
                    prior = (
                        table
                        if isinstance(table, Prior)
                        else Prior._trusted(getattr(table, "items", table))
                    )
                    yield from (pushforward(prior, channel), Joint.from_channel(prior, channel))
